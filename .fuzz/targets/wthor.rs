#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| banmen_fuzz::check(
    b"\x14\x18\x01\x01\x02\0\0\0\0\0",
    bytes
));
