//! Counts moves, jumps into a huge solution, and judges a list of moves.

use puri::Context;
use puri::hanoi::{self, Position, Verifier};

fn main() -> puri::Result<()> {
    let context = Context::new();
    for pegs in 3..=6 {
        println!(
            "64 disks on {pegs} pegs: {} moves",
            hanoi::count(64, pegs, &context)?
        );
    }

    let mut moves = hanoi::moves(2000, 3)?;
    moves.advance(&"10^40".parse()?);
    println!("after 10^40 moves of 2,000 disks comes {:?}", moves.next());

    let (from, to): (Position, Position) = (Position::parse("BBA", 3)?, Position::parse("AAB", 3)?);
    println!(
        "from {from} to {to}: {} moves",
        hanoi::distance(&from, &to, &context)?
    );

    let verifier = Verifier::new(Position::tower(2, 3, 0)?, Position::tower(2, 3, 2)?)?;
    println!(
        "{}",
        verifier.verify("A -> B\nA -> C\nB -> C".as_bytes(), &context)?
    );
    Ok(())
}
