//! `shudu shuffle`

use super::making;
use crate::shell::{Common, Input, Result, Run, Status};

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The same seed gives the same forms [default: a random one, which is reported]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
    /// How many forms of each puzzle to write
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..))]
    copies: u32,
    #[command(flatten)]
    input: Input,
    #[command(flatten)]
    common: Common,
}

const EXAMPLES: &str = "\
Examples:
  shudu shuffle puzzles.txt                  Rename the digits and reorder the rows and columns
  shudu shuffle --copies 30 --seed 1 a.sdk   The same puzzle for a class, each sheet different";

pub fn run(args: &Args) -> Result<Status> {
    let (seed, copies) = (making::seed_or_any(args.seed), u64::from(args.copies));
    Run::new(&args.common, &["shuffled"]).each(&args.input, |item, out| {
        if making::has_clues(item, out) {
            let first = (item.index - 1).wrapping_mul(copies);
            for copy in 0..copies {
                let shuffled = item.clues.shuffled(seed, first.wrapping_add(copy));
                making::answer(item, "ok", &shuffled, out);
            }
        }
        Ok(())
    })
}
