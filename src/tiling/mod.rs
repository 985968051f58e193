//! Tilings of a board.

mod board;
mod count;
mod domino;
mod double_check;
mod grid;
mod layout;
mod obstacle;
pub(crate) mod picture;
mod rectangle;
mod search;
mod shape;
mod strip;
mod sweep;
#[cfg(test)]
pub(crate) mod testing;
mod tiles;

pub use board::Board;
pub use count::{count, count_distinct, count_mod};
pub use layout::{Tile, Tiling};
pub use strip::{BoardSequence, Recurrence, Table, recurrence, table};
pub use tiles::{Motions, Tiles};

pub(crate) use board::{Outline, split_sides};
pub(crate) use count::Question;
pub(crate) use grid::Grid;
pub(crate) use layout::{Placement, Toward};
pub(crate) use shape::Shape;
