//! Pictures of the engines' values: text for a terminal, SVG, PNG, and a page that plays.

pub(crate) mod gears;
pub(crate) mod hanoi;
pub(crate) mod tiling;

mod animation;
mod figure;
mod palette;
mod screen;

pub(crate) use screen::Screen;

use crate::text::wording::grouped;
use crate::{Error, Result};

/// Refuses a picture of more than `limit` things, which nobody could take in.
pub(crate) fn require_at_most(
    count: u128,
    limit: usize,
    things: &str,
    way_out: &str,
) -> Result<()> {
    if count <= limit as u128 {
        return Ok(());
    }
    let limit = grouped(limit as u64);
    let cause = format!("this kind of picture holds at most {limit} {things}, and there are more");
    Err(Error::too_large(cause).hint(way_out))
}
