#![no_main]

// With nothing before the bytes, this also tries every encoding and the choice of format.
libfuzzer_sys::fuzz_target!(|bytes: &[u8]| banmen_fuzz::check(b"", bytes));
