//! `shudu minimize`

use shudu::{LogicError, Symmetry};

use super::making;
use crate::shell::{Common, Input, Pace, Result, Run, Status};

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// Remove clues only together with their images, so that a symmetric puzzle stays so
    #[arg(long, default_value = "none", value_parser = making::symmetry_parser())]
    symmetry: Symmetry,
    #[command(flatten)]
    input: Input,
    #[command(flatten)]
    common: Common,
}

const EXAMPLES: &str = "\
Examples:
  shudu minimize puzzles.txt                     Print each puzzle without its spare clues
  shudu minimize --symmetry rotate180 grids.txt  Make symmetric puzzles from full grids";

pub fn run(args: &Args) -> Result<Status> {
    let run = Run::new(&args.common, &["minimal"]).pace(Pace::Lanes);
    run.batches(&args.input, |items, out| {
        let results = shudu::minimize_batch(items.grids(), args.symmetry);
        items.each(out, |item, out| {
            match &results[item.slot] {
                _ if !making::has_clues(item, out) => {}
                Ok(minimal) => making::answer(item, "unique", minimal, out),
                Err(LogicError::MultipleSolutions) => making::refuse(item, "multiple", out),
                Err(_) => making::refuse(item, "none", out),
            }
            Ok(())
        })
    })
}
