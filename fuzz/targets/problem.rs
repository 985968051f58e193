//! Names, inputs and outputs of the judge's problems. The first byte picks the problem.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let [choice, rest @ ..] = bytes {
        puri::fuzzing::problem(*choice, rest);
    }
});
