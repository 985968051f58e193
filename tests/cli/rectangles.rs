//! `tile count` for dominoes on rectangles.

use crate::support::{answer, assert_refused, json, puri};

#[test]
fn each_kind_of_board_gets_its_method_and_passes_the_double_check() {
    for (arguments, method) in [
        ("3x5000", "doubling"),
        ("100x100", "orbits"),
        ("100x101", "ladders"),
        ("100x10^18 --mod 1e9+7", "conjugates"),
        ("10^18x101 --mod 2^63", "conjugates"),
    ] {
        let report = json(
            &mut puri(&format!("tile count {arguments} --double-check --json")),
            0,
        );
        assert_eq!(report["method"], method, "{arguments}");
    }
}

#[test]
fn threads_and_vector_code_change_no_digit() {
    for board in ["3x400000", "420x420", "420x421", "2100x10^9 --mod 1e9"] {
        let plain =
            answer(puri(&format!("tile count {board} --threads 1")).env("PURI_SIMD", "scalar"));
        assert!(
            answer(&mut puri(&format!("tile count {board} --threads 3"))) == plain,
            "{board}"
        );
    }
}

#[test]
fn what_cannot_fit_is_refused_with_its_size() {
    assert_refused(
        &mut puri("tile count 1000000x1000000"),
        &["1.3e11 digits", "--mod"],
    );
    assert_refused(
        &mut puri("tile count 3x10^8 --memory 10M"),
        &["digits", "--memory"],
    );
    assert_refused(&mut puri("tile count 10^9x10^18 --mod 7"), &["10,000,000"]);
}
