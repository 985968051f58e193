//! `puri gears`.

mod run;

use std::path::PathBuf;

use super::args::number_in;
use super::{App, Done};
use crate::Result;
use crate::gears::{self, Script, Train};

#[derive(clap::Subcommand)]
pub(super) enum Command {
    Run(run::Args),
}

impl Command {
    pub(super) fn run(self, app: &mut App) -> Done {
        match self {
            Self::Run(args) => args.run(app),
        }
    }
}

#[derive(clap::Args)]
struct GearFile {
    /// A gear a line, then `gear direction` lines; each part may start with its count [default: standard input]
    file: Option<PathBuf>,
    /// Teeth on each gear: a multiple of 4, up to 64
    #[arg(long, value_name = "T", default_value = "8", value_parser = teeth, allow_negative_numbers = true)]
    teeth: usize,
}

fn teeth(text: &str) -> Result<usize> {
    let teeth = number_in(4u8..=64)(text)?.into();
    gears::check_teeth(teeth).map(|()| teeth)
}

impl GearFile {
    fn read(&self, app: &App) -> Result<(Train, Vec<gears::Command>)> {
        let read = |source| Script::read(source, self.teeth, &app.context);
        let script = app.read(self.file.as_deref(), read)?;
        script.notes().iter().for_each(|note| app.note(note));
        Ok(script.into_parts())
    }
}
