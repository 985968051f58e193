//! Tilings of a board.

mod domino;
mod rectangle;
mod strip;
mod sweep;
