//! Turns a train of four gears, one command at a time.

use puri::gears::{Command, Train};

fn main() -> puri::Result<()> {
    let mut train: Train = "10101111\n01111101\n11001110\n00000010".parse()?;
    for command in [Command::anticlockwise(2), Command::clockwise(0)] {
        let turned = train.turn(command)?;
        println!("gear {} took gears {turned:?} along", command.gear());
    }
    println!("{train}\nscore {}", train.score());
    Ok(())
}
