//! `shudu canonical`

use std::collections::HashSet;
use std::ffi::OsString;
use std::sync::{Mutex, PoisonError};

use rayon::prelude::*;
use shudu::Grid;

use super::making;
use crate::shell::{Common, Input, Items, Result, Run, Status};

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// Write the puzzles as they are, but only the first of each set of equivalent ones
    #[arg(long)]
    unique: bool,
    /// Write the puzzles as they are, but none that is equivalent to one in this file
    #[arg(long, value_name = "FILE")]
    exclude: Vec<OsString>,
    #[command(flatten)]
    input: Input,
    #[command(flatten)]
    common: Common,
}

const EXAMPLES: &str = "\
Examples:
  shudu canonical puzzles.txt               Print the least equivalent form of each puzzle
  shudu canonical --unique old.txt new.txt  Merge collections, dropping disguised duplicates
  shudu canonical train.txt --exclude test.txt  Keep a test set from leaking into training";

pub fn run(args: &Args) -> Result<Status> {
    let seen = Mutex::new(HashSet::new());
    let (excluded, status) = excluded_forms(args)?;
    let is_filter = args.unique || !args.exclude.is_empty();
    let ending = Run::new(&args.common, &["canonical"]).batches(&args.input, |items, out| {
        let forms: Vec<_> = items.grids().iter().map(Grid::canonical).collect();
        let mut seen = args.unique.then(|| {
            out.wait_turn();
            seen.lock().unwrap_or_else(PoisonError::into_inner)
        });
        items.each(out, |item, out| {
            let form = &forms[item.slot];
            let is_dropped = !making::has_clues(item, out)
                || excluded.contains(form)
                || seen.as_mut().is_some_and(|seen| !seen.insert(*form));
            if !is_dropped {
                let as_it_is = is_filter && !making::has_fields(out);
                making::answer(item, "ok", if as_it_is { item.clues } else { form }, out);
            }
            Ok(())
        })
    })?;
    Ok(ending.max(status))
}

/// The status is no success if some record could not be read, since its equivalents stay in.
fn excluded_forms(args: &Args) -> Result<(HashSet<Grid>, Status)> {
    args.common.threads.size_pool()?;
    let (mut forms, mut status) = (HashSet::new(), Status::Success);
    for file in &args.exclude {
        let add = |items: Items| forms.par_extend(items.grids().par_iter().map(Grid::canonical));
        status = status.max(Input::of(file).for_each_batch(add)?);
    }
    Ok((forms, status))
}
