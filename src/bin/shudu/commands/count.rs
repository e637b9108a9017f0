//! `shudu count`

use shudu::Count;

use super::search::{self, Search, Searcher};
use crate::shell::{Common, Format, Input, Item, Out, Pace, Result, Run, Status};

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// Stop counting at this many solutions of a puzzle; 0 is no limit
    #[arg(long, value_name = "N", default_value_t = 1_000_000)]
    limit: u64,
    #[command(flatten)]
    search: Search,
    #[command(flatten)]
    input: Input,
    #[command(flatten)]
    common: Common,
}

const EXAMPLES: &str = "\
Examples:
  shudu count puzzles.txt            Print each puzzle's count, or 1000000+ at the limit
  shudu count --limit 2 puzzles.txt  Only tell none, one and several apart
  shudu count --limit 0 sparse.txt   Count to the end";

/// With a higher limit, one puzzle can take as long as a whole batch should.
const QUICK_LIMIT: u64 = 1000;

pub fn run(args: &Args) -> Result<Status> {
    let (searcher, limit) = (Searcher::new(&args.search), search::limit(args.limit));
    let pace = match searcher.pace() {
        Pace::Lanes if limit > QUICK_LIMIT => Pace::Timed { fewest: 1, most: 4096 },
        pace => pace,
    };
    let run = Run::new(&args.common, &["count", "exact"]).pace(pace);
    let status = run.batches(&args.input, |items, out| {
        let found = searcher.batch(items, limit);
        items.each(out, |item, out| {
            if out.format() == Format::Grid {
                out.heading(item);
            }
            match &found[item.slot] {
                Ok(found) => write(item, found.count, out),
                Err(error) => search::give_up(item, *error, out),
            }
            Ok(())
        })
    })?;
    searcher.report();
    Ok(status)
}

fn write(item: Item, count: Count, out: &mut Out) {
    let (number, exact) = match count {
        Count::Exactly(number) => (number, true),
        Count::AtLeast(number) => (number, false),
    };
    let (status, sentence) = match (number, exact) {
        (0, _) => ("none", "No solution."),
        (1, true) => ("unique", "Exactly one solution."),
        (1, false) => ("solved", "At least one solution."),
        _ => ("multiple", ""),
    };
    match out.format() {
        Format::Line => {
            out.number(number);
            out.line(if exact { "" } else { "+" });
        }
        Format::Json | Format::Csv => out.row(item, status, &[&number, &exact]),
        Format::Grid if number < 2 => out.line(sentence),
        Format::Grid if exact => writeln!(out, "Exactly {number} solutions."),
        Format::Grid => writeln!(out, "At least {number} solutions; --limit counts further."),
    }
}
