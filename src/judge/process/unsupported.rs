//! Stands in for process control on systems that are not Unix.

use std::path::Path;
use std::process::ExitCode;

use super::{Job, Limits, Run};
use crate::{Context, Error, Result};

pub(crate) fn launch_if_asked() -> Option<ExitCode> {
    None
}

pub(crate) fn run(_: &Job, _: &Path, _: &[u8], _: Limits, _: &Context) -> Result<Run> {
    Err(
        Error::invalid("the judge runs programs only on Linux, macOS and other Unix systems")
            .hint("on Windows, run puri inside WSL; `solve`, `check` and `export` work anywhere"),
    )
}
