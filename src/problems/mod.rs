//! Problems from online judges: for each, its limits, input, reference answer, checker and cases.
//!
//! A problem is one [`Entry`](entry::Entry) in its family's file. Its [`Grammar`](entry::Grammar)
//! holds the bounds of the input, once, and from them reads, describes, generates and shrinks
//! inputs. Its answer comes from an engine.

mod compare;
mod entry;
mod facts;
mod gears;
mod hanoi;
mod lookup;
mod numbers;
mod reader;
mod tilings;

#[cfg(test)]
mod tests;

use std::io::Read;
use std::ops::ControlFlow;

pub(crate) use compare::Rejection;
pub(crate) use facts::{Facts, Function, Returns};
pub(crate) use lookup::{find, search};

use crate::{Context, Result};

/// Every problem, family by family.
pub(crate) fn all() -> impl Iterator<Item = &'static dyn Problem> {
    (hanoi::ALL.into_iter())
        .chain(tilings::ALL)
        .chain(gears::ALL)
}

/// All that the judge knows of a problem.
pub(crate) trait Problem: Sync {
    fn facts(&self) -> &Facts;

    /// The format and bounds of the input, in words.
    fn input_format(&self) -> String;

    /// Reads an input as a person saved it, with notes on what was skipped.
    fn read(&self, source: &mut dyn Read) -> Result<(Input, Vec<String>)>;

    /// One right output.
    fn answer(&self, input: &Input, context: &Context) -> Result<String>;

    /// Why `output` is not a right answer, or `None` if it is one.
    fn check(&self, input: &Input, output: &[u8], context: &Context) -> Result<Option<Rejection>>;

    /// What happens in a small input, for a run that gave no output to explain.
    fn explain(&self, input: &Input) -> Result<Option<String>>;

    fn samples(&self) -> Vec<Input>;

    /// The samples, and then other cases, small ones first. No input comes twice. With
    /// `exhaustive`, they are all the inputs if [`can_exhaust`](Self::can_exhaust).
    fn cases(&self, seed: u64, exhaustive: bool) -> Vec<Group>;

    fn can_exhaust(&self) -> bool;

    /// Offers inputs that are simpler than `input`, the boldest first, until `visit` breaks.
    /// Every chain of simpler inputs ends.
    fn simpler(&self, input: &Input, visit: &mut dyn FnMut(Input) -> ControlFlow<()>)
    -> Result<()>;
}

/// A valid input, as the problem's judge would write it.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(crate) struct Input(String);

impl Input {
    pub(crate) fn text(&self) -> &str {
        &self.0
    }
}

/// Cases with one purpose.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Group<T = Input> {
    pub(crate) name: &'static str,
    /// Whether any sound solution takes no time on them.
    pub(crate) small: bool,
    pub(crate) inputs: Vec<T>,
}

impl<T> Group<T> {
    pub(crate) fn small(name: &'static str, inputs: impl IntoIterator<Item = T>) -> Self {
        Self {
            small: true,
            ..Self::large(name, inputs)
        }
    }

    pub(crate) fn large(name: &'static str, inputs: impl IntoIterator<Item = T>) -> Self {
        Self {
            name,
            small: false,
            inputs: inputs.into_iter().collect(),
        }
    }

    /// Such as `small-07`. The names of a group sort in its order.
    pub(crate) fn case_name(&self, index: usize) -> String {
        let digits = self.inputs.len().to_string().len();
        format!("{}-{:0digits$}", self.name, index + 1)
    }
}
