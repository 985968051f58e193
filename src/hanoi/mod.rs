//! The Tower of Hanoi on 3 to 26 pegs.
//!
//! Disk 1 is the smallest. Pegs are counted from 0 and shown as `A`, `B`, ... A tower goes from
//! the first peg to the last.
//!
//! ```
//! use puri::{Context, hanoi};
//!
//! assert_eq!(hanoi::count(15, 4, &Context::new())?, 129);
//! let first = hanoi::moves(15, 4)?.next().unwrap();
//! assert_eq!(first.disk(), 1);
//! # Ok::<(), puri::Error>(())
//! ```

mod count;
mod explain;
mod explore;
mod format;
mod moves;
mod notation;
mod path;
mod position;
mod rules;
mod search;
#[cfg(test)]
mod testing;
mod tower;
mod verify;

pub use count::{count, count_mod};
pub(crate) use explain::{Explanation, explain};
pub use explore::{Exploration, explore};
pub(crate) use format::Format;
pub use moves::{Moves, moves, state};
pub(crate) use path::solution;
pub use path::{distance, path};
pub use position::Position;
pub use rules::{IllegalMove, Move};
pub(crate) use rules::{MAX_DISKS, PEGS, peg_letter};
pub use verify::{Outcome, Verdict, Verifier};
