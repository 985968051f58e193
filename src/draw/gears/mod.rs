//! Pictures of gear trains.

mod text;
mod vector;
mod words;

pub(crate) use text::{explain, frames};
pub(crate) use vector::{figure, page};

use super::palette::{Colour, ORANGE, SKY};

fn colour_of(pole: &str) -> Colour {
    if pole == "S" { SKY } else { ORANGE }
}
