//! Encodings, line ends, numbers and sizes.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| puri::fuzzing::text(bytes));
