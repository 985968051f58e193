//! Dominoes on diamonds and on drawn boards, at sizes that only their own methods reach.

use assert_cmd::Command;

use crate::support::{answer, assert_refused, json, outcome, puri};

/// `arguments` name `-` as the board: a rectangle less these cells.
fn on_board(arguments: &str, rows: usize, columns: usize, gaps: &[(usize, usize)]) -> Command {
    let mark = |row, column| {
        if gaps.contains(&(row, column)) {
            '.'
        } else {
            '#'
        }
    };
    let line = |row| {
        (0..columns)
            .map(move |column| mark(row, column))
            .chain(['\n'])
    };
    let mut command = puri(arguments);
    command.write_stdin((0..rows).flat_map(line).collect::<String>());
    command
}

#[test]
fn a_board_with_holes_has_the_count_that_flint_gives() {
    let count = |options| {
        let arguments = format!("tile count - --json --double-check {options}");
        json(&mut on_board(&arguments, 20, 20, &[(3, 3), (15, 16)]), 0)
    };
    let expected = "32655226075755605352442813869067883066796864000";
    assert_eq!(count("")["count"], expected);
    assert_eq!(count("")["method"], "determinant");
    assert_eq!(
        count("--mod 10^18")["count"],
        expected[expected.len() - 18..].trim_start_matches('0')
    );
}

#[test]
fn a_long_ribbon_is_swept_and_the_determinant_agrees() {
    let count = |options| {
        let arguments = format!("tile count - --json {options}");
        json(&mut on_board(&arguments, 4, 2000, &[(1, 700), (2, 700)]), 0)
    };
    let (exact, residue) = (count(""), count("--mod 10^9"));
    assert_eq!(
        [&exact["method"], &residue["method"]],
        ["sweep", "determinant"]
    );
    let last_digits = format!("{:0>9}", residue["count"].as_str().unwrap());
    assert!(exact["count"].as_str().unwrap().ends_with(&last_digits));
}

#[test]
fn diamonds_are_counted_at_any_order_or_refused_with_a_way_out() {
    assert_eq!(
        answer(&mut puri("tile count aztec:10 --double-check")),
        format!("{}\n", 1u64 << 55)
    );
    // The exponent is a multiple of 4, which is the order of 2 modulo 5.
    assert_eq!(
        answer(&mut puri("tile count aztec:10^18 --mod 5 --double-check")),
        "1\n"
    );
    assert_refused(&mut puri("tile count aztec:10^6"), &["digits", "--mod"]);
    assert_refused(&mut puri("tile sample aztec:10^6"), &["aztec:8192"]);
}

#[test]
fn balanced_colours_and_no_tiling_get_a_reason() {
    let gaps = [(0, 1), (1, 0), (5, 5), (7, 7)];
    assert_eq!(answer(&mut on_board("tile count -", 40, 40, &gaps)), "0\n");
    for arguments in ["tile list - --any", "tile sample -"] {
        let (output, message) = outcome(&mut on_board(arguments, 40, 40, &gaps), 1);
        assert_eq!(output, "");
        assert!(message.contains("row 1, column 1"), "{message}");
    }
}
