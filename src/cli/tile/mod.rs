//! `puri tile`.

mod args;

use super::{App, Done};

#[derive(clap::Subcommand)]
pub(super) enum Command {}

impl Command {
    pub(super) fn run(self, _app: &mut App) -> Done {
        match self {}
    }
}
