//! Gear files. What reads also runs, and its result reads back.

#![no_main]

use puri::Context;
use puri::gears::Script;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let context = Context::new();
    for teeth in [4, 8, 64] {
        if let Ok(script) = Script::read(bytes, teeth, &context) {
            let (mut train, commands) = script.into_parts();
            train.run(&commands, &context).unwrap();
            assert_eq!(train.to_string().parse(), Ok(train));
        }
    }
});
