//! Exact answers, at any size, for three families of puzzles.
//!
//! | Module | Puzzle |
//! |---|---|
//! | [`hanoi`] | The Tower of Hanoi on 3 to 26 pegs: counts, moves, shortest paths, verdicts, complete search |
//! | [`tiling`] | Tilings of any board by any polyominoes: counts, recurrences, lists, uniform samples |
//! | [`gears`] | Trains of magnetic gears |
//!
//! ```
//! use puri::{Context, hanoi, tiling};
//!
//! let context = Context::new();
//! assert_eq!(hanoi::count(64, 4, &context)?, 18_433);
//!
//! let floors = tiling::count(&"12x12".parse()?, &"domino".parse()?, &context)?;
//! assert_eq!(floors.to_string(), "53060477521960000");
//! # Ok::<(), puri::Error>(())
//! ```
//!
//! Counts are [`Natural`]s, or residues under a [`Modulus`]. Long computations take a [`Context`],
//! which holds their threads, memory budget, progress callback and cancellation flag. Bad input
//! and work that cannot fit give an [`Error`], never a panic. The library prints nothing and starts
//! no process.
//!
//! The default feature `cli` builds the `puri` command, with its judge and pictures. A program that
//! needs only the engines can set `default-features = false`.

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

#[cfg(all(fuzzing, feature = "cli"))]
#[doc(hidden)]
pub mod fuzzing;
#[cfg(test)]
mod testing;

pub use arith::{Integer, Modulus, Natural};
pub use context::{Context, Progress};
pub use error::{Error, ErrorKind, Result};

#[cfg(feature = "cli")]
#[doc(hidden)]
pub use cli::run as run_command;
