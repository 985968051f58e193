//! Ways in to the parsers that are not public, for the targets in `fuzz/`.

use crate::{Context, problems, text, tiling};

pub use crate::judge::fuzzing::solution_source;

/// Whatever the bytes, the lines that come out are clean.
pub fn text(bytes: &[u8]) {
    let mut lines = text::Lines::new(bytes);
    while let Ok(Some(line)) = lines.next_line() {
        assert!(!line.text.contains(['\r', '\n', '\0']));
        assert_eq!(text::clean(line.text), line.text);
        let _ = (text::parse_u64(line.text), text::parse_bytes(line.text));
    }
}

/// A picture of a board whose cells have another mark.
pub fn marked_board(bytes: &[u8]) {
    let _ = tiling::picture::read_board(bytes, Some('X'), &mut drop);
}

/// The bytes as a problem's name, its input and a solution's output. An input that was read reads
/// again as itself.
pub fn problem(choice: u8, bytes: &[u8]) {
    let _ = problems::find(&String::from_utf8_lossy(bytes));
    let all = Vec::from_iter(problems::all());
    let problem = all[usize::from(choice) % all.len()];
    if let Ok((input, _)) = problem.read(&mut &bytes[..]) {
        assert_eq!(
            problem.read(&mut input.text().as_bytes()),
            Ok((input, Vec::new()))
        );
    }
    let verdict = problem.check(&problem.samples()[0], bytes, &Context::new());
    verdict.expect("any output gets a verdict");
}
