//! The one error type: a place, a cause and a way out.

use std::fmt;

/// The result of anything in puri that can fail.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// The broad reason for an [`Error`].
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ErrorKind {
    /// The input is malformed, or outside the range in which the question makes sense.
    Invalid,
    /// The question is sound, but past a stated limit or the memory budget.
    TooLarge,
    /// The [`Context`](crate::Context) was cancelled.
    Cancelled,
    /// Reading or writing failed.
    Io,
    /// Two computations of one answer disagree: a fault in puri or in the machine.
    Mismatch,
}

/// Why a question was not answered.
///
/// It displays as one line: the place, the cause, and what to do.
///
/// ```
/// let error = "1e9+".parse::<puri::Natural>().unwrap_err();
/// assert_eq!(error.kind(), puri::ErrorKind::Invalid);
/// assert!(error.to_string().contains("is not a whole number"));
/// ```
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Error(Box<Details>);

#[derive(Debug, Clone, PartialEq, Eq)]
struct Details {
    kind: ErrorKind,
    cause: String,
    hint: Option<String>,
    origin: Option<String>,
    line: Option<u64>,
    column: Option<u64>,
}

impl Error {
    /// The broad reason.
    pub fn kind(&self) -> ErrorKind {
        self.0.kind
    }

    /// The line of the text that is at fault, counted from 1.
    pub fn line(&self) -> Option<u64> {
        self.0.line
    }

    /// The character within that line, counted from 1.
    pub fn column(&self) -> Option<u64> {
        self.0.column
    }

    #[cold]
    pub(crate) fn new(kind: ErrorKind, cause: impl Into<String>) -> Self {
        Self(Box::new(Details {
            kind,
            cause: cause.into(),
            hint: None,
            origin: None,
            line: None,
            column: None,
        }))
    }

    pub(crate) fn invalid(cause: impl Into<String>) -> Self {
        Self::new(ErrorKind::Invalid, cause)
    }

    pub(crate) fn too_large(cause: impl Into<String>) -> Self {
        Self::new(ErrorKind::TooLarge, cause)
    }

    /// `action` completes "cannot ...", as in "open the file".
    pub(crate) fn io(action: &str, error: &std::io::Error) -> Self {
        Self::new(ErrorKind::Io, format!("cannot {action}: {error}"))
    }

    /// Sets the way out.
    pub(crate) fn hint(mut self, hint: impl Into<String>) -> Self {
        self.0.hint = Some(hint.into());
        self
    }

    /// Names the file or argument, unless one is named already.
    pub(crate) fn within(mut self, origin: impl fmt::Display) -> Self {
        self.0.origin.get_or_insert_with(|| origin.to_string());
        self
    }

    pub(crate) fn at_line(mut self, line: u64) -> Self {
        self.0.line = Some(line);
        self
    }

    pub(crate) fn at_column(mut self, column: u64) -> Self {
        self.0.column = Some(column);
        self
    }

    /// The place and the cause, without the way out.
    pub(crate) fn headline(&self) -> String {
        let place: Vec<String> = (self.0.origin.clone().into_iter())
            .chain(self.0.line.map(|line| format!("line {line}")))
            .chain(self.0.column.map(|column| format!("column {column}")))
            .collect();
        if place.is_empty() {
            self.0.cause.clone()
        } else {
            format!("{}: {}", place.join(", "), self.0.cause)
        }
    }

    pub(crate) fn way_out(&self) -> Option<&str> {
        self.0.hint.as_deref()
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.headline())?;
        self.way_out().map_or(Ok(()), |hint| write!(f, "; {hint}"))
    }
}

impl std::error::Error for Error {}
