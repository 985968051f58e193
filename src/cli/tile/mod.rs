//! `puri tile`.

mod args;
mod count;

use super::{App, Done};

#[derive(clap::Subcommand)]
pub(super) enum Command {
    /// Count the tilings of a board
    Count(count::Args),
}

impl Command {
    pub(super) fn run(self, app: &mut App) -> Done {
        match self {
            Self::Count(args) => args.run(app),
        }
    }
}
