//! Counts tilings, derives a recurrence, and draws a uniform sample.

use puri::Context;
use puri::tiling::{self, Board, Tiles};

fn main() -> puri::Result<()> {
    let (context, dominoes) = (Context::new(), Tiles::dominoes());
    let floor = Board::rectangle(20, 20)?;
    println!("20x20: {}", tiling::count(&floor, &dominoes, &context)?);

    let (strip, pentominoes) = (Board::rectangle(5, 10u64.pow(18))?, "pentomino".parse()?);
    let residue = tiling::count_mod(&strip, &pentominoes, "1e9+7".parse()?, &context)?;
    println!("5x10^18 by pentominoes, modulo 1e9+7: {residue}");
    println!("4 rows: {}", tiling::recurrence(4, &dominoes, &context)?);

    for tiling in tiling::sample(&Board::aztec(4)?, &dominoes, 1, &context)?.take(1) {
        print!("{}", tiling?);
    }
    Ok(())
}
