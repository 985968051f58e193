//! Tilings of a board.

mod board;
mod domino;
mod grid;
mod layout;
pub(crate) mod picture;
mod rectangle;
mod shape;
mod strip;
mod sweep;
#[cfg(test)]
pub(crate) mod testing;
mod tiles;

pub use board::Board;
pub use layout::{Tile, Tiling};
pub use tiles::{Motions, Tiles};

pub(crate) use board::{Outline, split_sides};
pub(crate) use grid::Grid;
pub(crate) use layout::{Placement, Toward};
pub(crate) use shape::Shape;
