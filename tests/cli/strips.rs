//! `puri tile table` and `puri tile recurrence`.

use serde_json::json;

use crate::support::{answer, assert_refused, json, outcome, puri};

#[test]
fn a_table_is_a_b_file() {
    assert_eq!(
        answer(&mut puri("tile table 3 --to 4")),
        "0 1\n1 0\n2 3\n3 0\n4 11\n"
    );
    let part = "tile table 3x2n --from 3 --to 4 --mod 100";
    assert_eq!(answer(&mut puri(part)), "3 41\n4 53\n");
    assert_eq!(
        json(&mut puri("tile table aztec:n --from 2 --to 3 --json"), 0),
        json!({ "terms": [{ "n": 2, "count": "8" }, { "n": 3, "count": "64" }] })
    );
}

#[test]
fn a_table_can_be_checked() {
    let command = "tile table 4 --from 4 --to 5 --tiles tetromino --double-check";
    let (output, message) = outcome(&mut puri(command), 0);
    assert_eq!(output, "4 117\n5 454\n");
    assert!(message.contains("agrees"));
}

#[test]
fn a_table_keeps_the_lines_before_a_refusal() {
    let (output, message) = outcome(
        &mut puri("tile table 100nx100n --to 2 --tiles pentomino"),
        2,
    );
    assert_eq!(output, "0 1\n");
    assert!(message.contains("at n = 1") && message.contains("too wide"));
}

#[test]
fn bad_tables_are_refused() {
    assert_refused(&mut puri("tile table 3x4 --to 5"), &["no n", "3x2n"]);
    assert_refused(&mut puri("tile table 3 --from 6 --to 5"), &["--from 6"]);
    assert_refused(&mut puri("tile table 3 --to -5"), &["negative"]);
    assert_refused(
        &mut puri("tile table 3x(n-1) --to 5"),
        &["negative", "--from"],
    );
    assert_refused(
        &mut puri("tile table 40 --to 99 --tiles tetromino"),
        &["too wide"],
    );
}

#[test]
fn a_recurrence_comes_with_its_first_terms_and_its_fraction() {
    assert_eq!(
        json(&mut puri("tile recurrence 3 --json"), 0),
        json!({
            "order": 4,
            "coefficients": ["0", "4", "0", "-1"],
            "initial": ["1", "0", "3", "0"],
            "numerator": ["1", "0", "-1"],
            "denominator": ["1", "0", "-4", "0", "1"],
        })
    );
    let text = answer(&mut puri("tile recurrence 2"));
    assert!(text.starts_with("a(n) = a(n-1) + a(n-2) for n >= 2\n"));
}

#[test]
fn a_wide_strip_of_great_length_is_refused() {
    let command = "tile count 12x10^18 --tiles tetromino --mod 1e9+7";
    assert_refused(&mut puri(command), &["additions"]);
}

#[test]
fn recurrences_out_of_reach_are_refused() {
    assert_refused(
        &mut puri("tile recurrence 5 --tiles pentomino:1"),
        &["unlimited"],
    );
    assert_refused(&mut puri("tile recurrence 24"), &["patterns", "fewer rows"]);
    assert_refused(&mut puri("tile recurrence 10^18"), &["wide"]);
}
