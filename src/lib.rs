//! Exact answers for three families of puzzles.

// The engines have crate-private entry points that only the command calls.
#![cfg_attr(not(feature = "cli"), allow(dead_code, unused_imports))]

mod arith;
mod context;
mod error;
mod text;

pub mod gears;
pub mod hanoi;
pub mod tiling;

#[cfg(feature = "cli")]
mod cli;
#[cfg(feature = "cli")]
mod draw;
#[cfg(feature = "cli")]
mod judge;
#[cfg(feature = "cli")]
mod problems;

#[cfg(test)]
mod testing;

pub use arith::{Integer, Modulus, Natural};
pub use context::{Context, Progress};
pub use error::{Error, ErrorKind, Result};

#[cfg(feature = "cli")]
#[doc(hidden)]
pub use cli::run as run_command;
