//! Rectangles with any unlimited pieces.

use super::sweep::{Anchor, Plan, area_gcd, breadth, fitting, longest};
use super::{Shape, Tiles};
use crate::arith::Big;
use crate::{Context, Modulus, Result};

/// Up to this many lengths of the longest piece, a rectangle is planned as a whole, since near
/// its two ends few patterns are alive. A longer one repeats the plan of an endless strip.
const SHORT_IN_PIECES: u64 = 4;

/// How a rectangle was counted.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Method {
    Sweep,
    Recurrence,
}

/// The number of tilings of a rectangle, or its residue. Numbers of copies are not looked at.
pub(crate) fn count(
    rows: u64,
    columns: u64,
    tiles: &Tiles,
    modulus: Option<Modulus>,
    context: &Context,
) -> Result<(Big, Method)> {
    count_from((rows, columns), tiles, Anchor::Middle, modulus, context)
}

/// The residue again, from the other end and through other patterns.
pub(crate) fn recount(
    rows: u64,
    columns: u64,
    tiles: &Tiles,
    modulus: Modulus,
    context: &Context,
) -> Result<u64> {
    let (frame, tiles) = ((rows, columns), tiles.mirrored());
    let (residue, _) = count_from(frame, &tiles, Anchor::Later, Some(modulus), context)?;
    Ok(modulus.reduce(&residue))
}

fn count_from(
    (rows, columns): (u64, u64),
    tiles: &Tiles,
    anchor: Anchor,
    modulus: Option<Modulus>,
    context: &Context,
) -> Result<(Big, Method)> {
    let shapes = fitting(tiles, (rows, columns));
    let turned: Vec<_> = shapes.iter().map(Shape::transposed).collect();
    let (rows, columns, shapes) = match breadth(columns, &turned) < breadth(rows, &shapes) {
        true => (columns, rows, turned),
        false => (rows, columns, shapes),
    };
    let period = period(rows, &shapes);
    if rows == 0 || shapes.is_empty() || !columns.is_multiple_of(period) {
        let count = u64::from(rows == 0 || columns == 0);
        return Ok((
            modulus.map_or(count, |m| count % m.get()).into(),
            Method::Sweep,
        ));
    }
    if columns <= SHORT_IN_PIECES * longest(&shapes) as u64 {
        let plan = Plan::rectangle((rows, columns as usize), &shapes, anchor, context)?;
        return Ok((plan.count(1, modulus, context)?, Method::Sweep));
    }
    let plan = Plan::strip((rows, period as usize), &shapes, anchor, context)?;
    Ok((
        plan.count(columns / period, modulus, context)?,
        Method::Sweep,
    ))
}

/// The area of a tiling allows only lengths that are multiples of this.
fn period(rows: u64, shapes: &[Shape]) -> u64 {
    let unit = area_gcd(shapes) as u64;
    unit / malachite_base::num::arithmetic::traits::Gcd::gcd(unit, rows)
}
