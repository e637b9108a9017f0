//! `shudu minimize`

use std::time::{Duration, Instant};

use shudu::formats::Record;
use shudu::variant::{self, Sudoku};
use shudu::{LogicError, Symmetry};

use super::making;
use crate::shell::{Common, Input, Item, Out, Pace, Result, Run, Status, time_limit};

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// Remove clues only together with their images, so that a symmetric puzzle stays so
    #[arg(long, default_value = "none", value_parser = making::symmetry_parser())]
    symmetry: Symmetry,
    /// Give up on a puzzle of another size or with more rules after this long; 0 is no limit
    #[arg(long, value_name = "SECONDS", value_parser = time_limit, allow_negative_numbers = true)]
    timeout: Option<Duration>,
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
    let run = Run::new(&args.common, &["minimal"]).variants().pace(Pace::Lanes);
    run.batches(&args.input, |items, out| {
        let results = shudu::minimize_batch(items.grids(), args.symmetry);
        items.each(out, |item, out| {
            if let Some((sudoku, _)) = item.variant() {
                answer_variant(item, sudoku, args, out);
                return Ok(());
            }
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

fn answer_variant(item: Item, sudoku: &Sudoku, args: &Args, out: &mut Out) {
    let started = Instant::now();
    let is_late = || args.timeout.is_some_and(|timeout| started.elapsed() > timeout);
    let minimal = match variant::minimize(sudoku, args.symmetry, &is_late) {
        Ok(minimal) => minimal,
        Err(variant::LogicError::MultipleSolutions) => {
            return making::refuse(item, "multiple", out);
        }
        Err(variant::LogicError::Stopped) => return making::refuse(item, "timeout", out),
        Err(_) => return making::refuse(item, "none", out),
    };
    let caption = format!("{} clues", minimal.givens().digits().count());
    let record = Record::from(minimal);
    match making::has_fields(out) {
        true => out.row(item, "unique", &[&making::line(&record)]),
        false => making::show_variant(item, &record, &caption, out),
    }
}
