//! `puri tile list`.

use std::io::Write;

use serde_json::Map;

use super::args::{BoardArgs, TileArgs};
use super::print;
use crate::Natural;
use crate::cli::{App, Done};
use crate::tiling::{Tilings, find_or_explain};

#[derive(clap::Args)]
#[command(
    allow_negative_numbers = true,
    after_help = "Examples:\n  puri tile list 3x4\n  puri tile list 3x200 --skip 10^30 --take 1\n  puri tile list 3x20 --tiles pentomino:1 --distinct"
)]
pub(in crate::cli) struct Args {
    #[command(flatten)]
    board: BoardArgs,
    #[command(flatten)]
    tiles: TileArgs,
    /// Leave out the first K tilings
    #[arg(long, value_name = "K", default_value = "0")]
    skip: Natural,
    /// Print at most C tilings
    #[arg(long, value_name = "C")]
    take: Option<Natural>,
    /// Print one of each class of tilings that symmetries turn into each other
    #[arg(long)]
    distinct: bool,
    /// Print one tiling, whichever is quickest to find
    #[arg(long, conflicts_with = "skip")]
    any: bool,
}

impl Args {
    pub(super) fn run(self, app: &mut App) -> Done {
        let (board, tiles) = (self.board.load(app)?, self.tiles.load(app)?);
        // No list gets as far as 2^64 tilings.
        let take = self.take.and_then(|take| take.to_u64()).unwrap_or(u64::MAX);
        if self.any {
            return match find_or_explain(&board, &tiles, &app.context)? {
                Ok(tiling) => print::tilings(
                    app,
                    Map::new(),
                    (take > 0).then_some(Ok(tiling)).into_iter(),
                ),
                Err(reason) => print::no_tiling(app, &reason),
            };
        }
        let tilings = Tilings::new(&board, &tiles, &self.skip.0, self.distinct, &app.context)?;
        if let Some(reason) = tilings.obstacle() {
            return print::no_tiling(app, reason);
        }
        if app.json {
            return print::tilings(
                app,
                Map::new(),
                (0..take).zip(tilings).map(|(_, tiling)| tiling),
            );
        }
        tilings.write_letters(take, &mut |block| {
            app.out.write_all(block)?;
            block.clear();
            Ok(app.out.flush()?)
        })
    }
}
