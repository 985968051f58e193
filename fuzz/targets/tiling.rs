//! Tilings as grids of letters. One that is valid is also one of those listed.

#![no_main]

use puri::tiling::{Board, Tiles, list, verify};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let context = puri::Context::new();
    let tiles: Tiles = "domino,L3,monomino:1".parse().unwrap();
    for board in ["2x3", "aztec:1"].map(|text| text.parse::<Board>().unwrap()) {
        let verdict = verify(&board, &tiles, bytes, &context);
        if let Some(tiling) = verdict.iter().find_map(|verdict| verdict.tiling()) {
            let mut all = list(&board, &tiles, &context).unwrap();
            assert!(all.any(|listed| listed.as_ref() == Ok(tiling)));
        }
    }
});
