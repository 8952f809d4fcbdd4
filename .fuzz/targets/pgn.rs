#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| banmen_fuzz::check(b"[Event \"", bytes));
