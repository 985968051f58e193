//! Shortest paths between any two positions: which method serves which question.

use super::three_pegs::Route;
use super::{Moves, Position};
use crate::{Context, Error, Natural, Result};

/// One of the shortest sequences of moves between two positions.
pub fn path(from: &Position, to: &Position, _context: &Context) -> Result<Moves> {
    Ok(match unsettled(from, to)? {
        ([], _) => Moves::of([]),
        (from, to) => Moves::of(Route::new(from, to).towers()),
    })
}

/// The length of [`path`].
pub fn distance(from: &Position, to: &Position, _context: &Context) -> Result<Natural> {
    Ok(match unsettled(from, to)? {
        ([], _) => Natural::default(),
        (from, to) => Natural(Route::new(from, to).length()),
    })
}

fn unsettled<'a>(from: &'a Position, to: &'a Position) -> Result<(&'a [u8], &'a [u8])> {
    if (from.disks(), from.pegs(), to.pegs()) != (to.disks(), 3, 3) {
        return Err(Error::invalid(
            "the positions must have the same disks, on three pegs",
        ));
    }
    let (from, to) = (from.disk_pegs(), to.disk_pegs());
    let disks = (0..from.len())
        .rfind(|&i| from[i] != to[i])
        .map_or(0, |i| i + 1);
    Ok((&from[..disks], &to[..disks]))
}
