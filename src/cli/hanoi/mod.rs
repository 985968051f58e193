//! `puri hanoi`.

mod args;
mod count;
mod moves;
mod state;

use super::{App, Done};

#[derive(clap::Subcommand)]
pub(super) enum Command {
    /// The number of moves that a tower takes
    Count(count::Args),
    /// The moves that take a tower from the first peg to the last
    Moves(moves::Args),
    /// The position after some of those moves
    State(state::Args),
}

impl Command {
    pub(super) fn run(self, app: &mut App) -> Done {
        match self {
            Self::Count(args) => args.run(app),
            Self::Moves(args) => args.run(app),
            Self::State(args) => args.run(app),
        }
    }
}
