//! Tilings of a board: how many there are, the tilings themselves, and verdicts on them.
//!
//! A question is a [`Board`] and a set of [`Tiles`]. [`count`], [`list`] and [`sample`] each pick
//! the method that suits it.
//!
//! ```
//! use puri::tiling::{self, Board, Tiles};
//!
//! let (board, tiles): (Board, Tiles) = ("4x4".parse()?, "tetromino".parse()?);
//! let context = puri::Context::new();
//! assert_eq!(tiling::count(&board, &tiles, &context)?, 117);
//! for tiling in tiling::list(&board, &tiles, &context)? {
//!     let text = tiling?.to_string();
//!     assert!(tiling::verify(&board, &tiles, text.as_bytes(), &context)?.is_valid());
//! }
//! # Ok::<(), puri::Error>(())
//! ```

mod blocks;
mod board;
mod count;
mod domino;
mod double_check;
mod grid;
mod hashing;
mod layout;
mod list;
mod obstacle;
pub(crate) mod picture;
mod rectangle;
mod sample;
mod search;
mod shape;
mod strip;
mod sweep;
#[cfg(test)]
pub(crate) mod testing;
#[cfg(test)]
mod tests;
mod tiles;
mod verify;

pub use board::Board;
pub use count::{count, count_distinct, count_mod};
pub use layout::{Tile, Tiling};
pub use list::{Tilings, find, list, list_distinct, list_from};
pub use sample::{Samples, sample};
pub use strip::{BoardSequence, Recurrence, Table, recurrence, table};
pub use tiles::{Motions, Tiles};
pub use verify::{Verdict, verify};

pub(crate) use blocks::Derivation;
pub(crate) use board::{Outline, split_sides};
pub(crate) use count::Question;
pub(crate) use grid::Grid;
pub(crate) use layout::Placement;
pub(crate) use list::find_or_explain;
pub(crate) use shape::Shape;
