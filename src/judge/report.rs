//! What the judge found. The fields are those of `puri judge --json`.

use serde::{Serialize, Serializer};

use super::Solution;
use crate::problems::Problem;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Verdict {
    Accepted,
    WrongAnswer,
    TimeLimit,
    MemoryLimit,
    OutputLimit,
    RuntimeError,
    CompileError,
}

impl Verdict {
    pub(crate) fn word(self) -> &'static str {
        match self {
            Self::Accepted => "accepted",
            Self::WrongAnswer => "wrong-answer",
            Self::TimeLimit => "time-limit",
            Self::MemoryLimit => "memory-limit",
            Self::OutputLimit => "output-limit",
            Self::RuntimeError => "runtime-error",
            Self::CompileError => "compile-error",
        }
    }

    pub(super) fn is_over_limit(self) -> bool {
        matches!(
            self,
            Self::TimeLimit | Self::MemoryLimit | Self::OutputLimit
        )
    }
}

impl Serialize for Verdict {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.word())
    }
}

#[derive(Serialize)]
pub(crate) struct Report {
    pub(crate) problem: &'static str,
    pub(crate) solution: String,
    pub(crate) language: &'static str,
    /// That of the first case that failed.
    pub(crate) verdict: Verdict,
    pub(crate) cases: Vec<Case>,
    pub(crate) failure: Option<Failure>,
    pub(crate) warnings: Vec<Warning>,
}

#[derive(Serialize)]
pub(crate) struct Case {
    pub(crate) name: String,
    pub(crate) verdict: Verdict,
    pub(crate) cpu_ms: u64,
    pub(crate) memory_kib: u64,
    /// The time inside a function solution, without its start-up.
    pub(crate) call_us: Option<u64>,
}

/// The shrunk input, and what happened on it. After a compile error only the reason, which is
/// the compiler's words, and the hint have any text.
#[derive(Serialize)]
pub(crate) struct Failure {
    pub(crate) input: String,
    /// One right output, and the solution's. Long ones are cut to the lines around `line`.
    pub(crate) expected: String,
    pub(crate) got: String,
    pub(crate) reason: String,
    /// A smaller input may fail in another way than the case that it came from.
    pub(crate) verdict: Verdict,
    /// The case that failed first.
    pub(crate) case: Option<String>,
    pub(crate) shrinking: Shrinking,
    /// The first line of the output that is at fault.
    pub(crate) line: Option<usize>,
    /// The number of the first line of `expected` and of `got`.
    pub(crate) first_line: usize,
    pub(crate) stderr: String,
    /// What a function solution printed.
    pub(crate) printed: String,
    pub(crate) explanation: Option<String>,
    pub(crate) hint: Option<String>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Shrinking {
    /// No simpler input fails.
    Complete,
    /// The budget ended first.
    OutOfTime,
    NotTried,
}

/// A sanitizer's finding.
#[derive(Debug, Serialize)]
pub(crate) struct Warning {
    /// It starts with the file and the line.
    pub(crate) message: String,
    pub(crate) line: usize,
    /// The text of that line.
    pub(crate) source: String,
    pub(crate) input: String,
}

impl Report {
    pub(super) fn new(problem: &dyn Problem, solution: &Solution) -> Self {
        Self {
            problem: problem.facts().id,
            solution: solution.name().to_owned(),
            language: solution.language_name(),
            verdict: Verdict::Accepted,
            cases: Vec::new(),
            failure: None,
            warnings: Vec::new(),
        }
    }

    pub(super) fn fail(&mut self, verdict: Verdict, failure: Failure) {
        (self.verdict, self.failure) = (verdict, Some(failure));
    }
}

impl Failure {
    pub(super) fn to_compile(reason: String, hint: Option<String>) -> Self {
        Self {
            input: String::new(),
            expected: String::new(),
            got: String::new(),
            reason,
            verdict: Verdict::CompileError,
            case: None,
            shrinking: Shrinking::NotTried,
            line: None,
            first_line: 1,
            stderr: String::new(),
            printed: String::new(),
            explanation: None,
            hint,
        }
    }
}
