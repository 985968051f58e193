//! A way in to the readers of source code, for the fuzzer. Nothing is built or run.

use std::path::{Path, PathBuf};

use super::language::{self, Order};
use super::source::Source;
use crate::problems;

/// Plans the build of `text` in one language, for one problem.
pub fn solution_source(language: u8, problem: u8, text: &str) {
    let language = language::ALL[usize::from(language) % language::ALL.len()];
    let functions = Vec::from_iter(problems::all().filter_map(|problem| problem.facts().function));
    let function = functions.get(usize::from(problem) % (functions.len() + 1));
    (language.recipe)(&Order {
        source: &Source::new(text.to_owned(), language.comments),
        extension: language.extensions[0],
        call: function.map(|&function| language.call(function)),
        tools: &vec![PathBuf::new(); language.tools.len()],
        folder: Path::new(""),
        memory: 1 << 28,
    });
}
