//! The command line: arguments, files, progress bars and exit codes.

mod app;
mod args;
mod gears;
mod hanoi;
mod input;
mod judge;
mod output;
mod picture;
mod progress;
mod save;
mod tile;

use std::process::ExitCode;

use clap::{Parser, Subcommand};

use app::{App, Done};

#[derive(Parser)]
#[command(name = "puri", version, about)]
struct Cli {
    #[command(subcommand)]
    command: Command,
    #[command(flatten)]
    options: app::Options,
}

#[derive(Subcommand)]
enum Command {
    /// The Tower of Hanoi, on 3 to 26 pegs
    #[command(subcommand)]
    Hanoi(hanoi::Command),
    /// Tilings of a board
    #[command(subcommand)]
    Tile(tile::Command),
    /// Trains of magnetic gears
    #[command(subcommand)]
    Gears(gears::Command),
    #[command(flatten)]
    Judge(judge::Command),
}

/// Runs the command that the process's arguments give.
pub fn run() -> ExitCode {
    let cli = Cli::parse();
    App::run(&cli.options, |app| match cli.command {
        Command::Hanoi(command) => command.run(app),
        Command::Tile(command) => command.run(app),
        Command::Gears(command) => command.run(app),
        Command::Judge(command) => command.run(app),
    })
}
