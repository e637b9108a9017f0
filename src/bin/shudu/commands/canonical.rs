//! `shudu canonical`

use std::collections::HashSet;
use std::sync::{Mutex, PoisonError};

use shudu::Grid;

use super::making;
use crate::shell::{Common, Input, Result, Run, Status};

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// Write the puzzles as they are, but only the first of each set of equivalent ones
    #[arg(long)]
    unique: bool,
    #[command(flatten)]
    input: Input,
    #[command(flatten)]
    common: Common,
}

const EXAMPLES: &str = "\
Examples:
  shudu canonical puzzles.txt               Print the least equivalent form of each puzzle
  shudu canonical --unique old.txt new.txt  Merge collections, dropping disguised duplicates";

pub fn run(args: &Args) -> Result<Status> {
    let seen = Mutex::new(HashSet::new());
    Run::new(&args.common, &["canonical"]).batches(&args.input, |items, out| {
        let forms: Vec<_> = items.grids().iter().map(Grid::canonical).collect();
        let mut seen = args.unique.then(|| {
            out.wait_turn();
            seen.lock().unwrap_or_else(PoisonError::into_inner)
        });
        items.each(out, |item, out| {
            let form = &forms[item.slot];
            if !making::has_clues(item, out) {
                return Ok(());
            }
            match seen.as_mut().map(|seen| seen.insert(*form)) {
                Some(false) => {}
                Some(true) if !making::has_fields(out) => {
                    making::answer(item, "ok", item.clues, out);
                }
                _ => making::answer(item, "ok", form, out),
            }
            Ok(())
        })
    })
}
