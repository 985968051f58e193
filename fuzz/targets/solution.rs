//! Source code, as the judge reads it. The first two bytes pick the language and the problem.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let [language, problem, rest @ ..] = bytes {
        puri::fuzzing::solution_source(*language, *problem, &String::from_utf8_lossy(rest));
    }
});
