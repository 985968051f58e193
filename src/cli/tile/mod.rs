//! `puri tile`.

mod args;
mod count;
mod recurrence;
mod table;

use super::{App, Done};

#[derive(clap::Subcommand)]
pub(super) enum Command {
    /// Count the tilings of a board
    Count(count::Args),
    /// Count the tilings of a board in n for each n, as an OEIS b-file
    Table(table::Args),
    /// Find and prove the shortest linear recurrence of a strip
    Recurrence(recurrence::Args),
}

impl Command {
    pub(super) fn run(self, app: &mut App) -> Done {
        match self {
            Self::Count(args) => args.run(app),
            Self::Table(args) => args.run(app),
            Self::Recurrence(args) => args.run(app),
        }
    }
}
