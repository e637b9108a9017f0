//! `shudu count`

use shudu::{Count, Language};

use super::search::{self, Answer, Search, Searcher};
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
  shudu count puzzles.txt             Print each puzzle's count, or 1000000+ at the limit
  shudu count --limit 2 puzzles.txt   Only tell none, one and several apart
  shudu count --limit 0 sparse.txt    Count to the end
  shudu count --timeout 5 killer.txt  Any size and rules, five seconds at most for each";

/// With a higher limit, one puzzle can take as long as a whole batch should.
const QUICK_LIMIT: u64 = 1000;

pub fn run(args: &Args) -> Result<Status> {
    let searcher = Searcher::new(&args.search, args.common.threads);
    let (limit, with_guesses) = (search::limit(args.limit), args.search.wants_guesses());
    let pace = match searcher.pace() {
        Pace::Lanes if limit > QUICK_LIMIT => Pace::Timed { fewest: 1, most: 4096 },
        pace => pace,
    };
    let common = if with_guesses { args.common.with_fields()? } else { args.common.clone() };
    let fields = &["count", "exact", "guesses"][..2 + usize::from(with_guesses)];
    let status =
        Run::new(&common, fields).variants().pace(pace).batches(&args.input, |items, out| {
            searcher.each(items, limit, out, |item, found, out| {
                if out.format() == Format::Grid {
                    out.heading(item);
                }
                match found {
                    Ok(Answer { count, guesses, .. }) => {
                        write(item, count, guesses.filter(|_| with_guesses), out)
                    }
                    Err(error) => search::give_up(item, error, Language::English, out),
                }
            })
        })?;
    searcher.report(Language::English);
    Ok(status)
}

fn write(item: Item, count: Count, guesses: Option<u64>, out: &mut Out) {
    let (number, exact) = match count {
        Count::Exactly(number) => (number, true),
        Count::AtLeast(number) => (number, false),
    };
    match (out.format(), guesses) {
        (Format::Line, _) => {
            out.number(number);
            out.line(if exact { "" } else { "+" });
        }
        (Format::Grid, _) => {
            match count {
                Count::Exactly(0) => out.line("No solution."),
                Count::Exactly(1) => out.line("Exactly one solution."),
                Count::AtLeast(1) => out.line("At least one solution."),
                Count::Exactly(_) => writeln!(out, "Exactly {number} solutions."),
                _ => writeln!(out, "At least {number} solutions; --limit counts further."),
            }
            guesses.into_iter().for_each(|guesses| writeln!(out, "Guesses: {guesses}."));
        }
        (_, Some(guesses)) => out.row(item, count.status(), &[&number, &exact, &guesses]),
        (_, None) => out.row(item, count.status(), &[&number, &exact]),
    }
}
