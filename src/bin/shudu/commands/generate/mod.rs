//! `shudu generate`

mod classic;
mod values;
mod variants;
mod wanted;
mod watch;

use std::ffi::OsString;
use std::time::Duration;

use shudu::{Generator, Grid, variant};

use self::wanted::Wanted;
pub use self::wanted::level_parser;
use self::watch::Watch;
use super::making;
use crate::shell::{Common, Failure, Input, Result, Run, Status, say, time_limit};

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// How many puzzles to make
    #[arg(short = 'n', long, value_name = "N", default_value_t = 1)]
    number: u64,
    /// The same seed and options give the same puzzles [default: a random one, which is reported]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
    /// Leave out the seed's first K puzzles, to go on with a job or to split it
    #[arg(long, value_name = "K", default_value_t = 0)]
    skip: u64,
    /// Stop after this long without a new puzzle; 0 never stops
    #[arg(long, value_name = "SECONDS", default_value = "60", value_parser = time_limit)]
    #[arg(allow_negative_numbers = true)]
    timeout: Duration,
    /// Search among puzzles a few clues away from those in this file, or from this one
    #[arg(long, value_name = "FILE", allow_hyphen_values = true, conflicts_with = "pattern")]
    near: Option<OsString>,
    #[command(flatten)]
    wanted: Wanted,
    /// Add these fields to csv, json or grid output
    #[arg(long, value_name = "FIELDS", value_delimiter = ',', help_heading = "Output")]
    with: Vec<Extra>,
    #[command(flatten)]
    common: Common,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Extra {
    Level,
    Rating,
    Time,
}

const EXAMPLES: &str = "\
Examples:
  shudu generate --level hard --symmetry rotate180      One puzzle, as a newspaper would print it
  shudu generate -n 20 --technique x-wing               Practice for one technique
  shudu generate --size 6 --rules killer,diagonal       Another size, and more rules
  shudu generate -n 10 --near hard.txt --rating 10.5..  Harder puzzles from hard ones
  shudu generate -n 1000000 --seed 1 --format csv -o puzzles.csv
  shudu generate -n 100 --level hard | shudu print -o book.pdf --solutions";

enum Maker {
    Classic(Generator),
    Variant(variant::Generator),
}

pub fn run(args: &Args) -> Result<Status> {
    let (starts, read) = starts(args)?;
    let maker = |seed| match args.wanted.is_classic() {
        true => classic::generator(args, starts.as_deref(), seed).map(Maker::Classic),
        false => variants::generator(args, seed).map(Maker::Variant),
    };
    let end = args.skip.checked_add(args.number);
    let indexes = args.skip..end.ok_or_else(|| Failure::new("--skip and -n go past 2^64"))?;
    let common =
        if args.with.is_empty() { args.common.clone() } else { args.common.with_fields()? };
    // A refusal comes before any word of a seed.
    maker(0)?;
    let maker = maker(making::seed_or_any(args.seed))?;

    let mut fields = vec!["solution", "clues"];
    fields.extend(args.with.contains(&Extra::Level).then_some("level"));
    fields.extend(args.with.contains(&Extra::Rating).then_some("rating"));
    fields.extend(args.with.contains(&Extra::Time).then_some("seconds"));
    let status = Run::new(&common, &fields).whole(args.number, |out, progress| {
        let (watch, indexes) = (Watch::new(args.timeout, progress), indexes.clone());
        let (mut written, mut first_missing) = (0, args.skip);
        let note = |index| {
            first_missing += u64::from(index == first_missing);
            written += 1;
        };
        match &maker {
            Maker::Classic(it) => classic::write_all(it, indexes, args, &watch, note, out),
            Maker::Variant(it) => variants::write_all(it, indexes, args, &watch, note, out)?,
        }
        if written < args.number {
            out.fail();
            progress.clear();
            say(&shortfall(args, &watch, written, first_missing));
        }
        Ok(())
    })?;
    Ok(status.max(read))
}

/// The puzzles of `--near`, and whether all could be read.
fn starts(args: &Args) -> Result<(Option<Vec<Grid>>, Status)> {
    let Some(file) = &args.near else { return Ok((None, Status::Success)) };
    let mut starts = Vec::new();
    let status = Input::of(file).for_each_batch(|items| starts.extend(items.grids()))?;
    Ok((Some(starts), status))
}

fn shortfall(args: &Args, watch: &Watch, written: u64, first_missing: u64) -> String {
    let gaps = match first_missing - args.skip < written {
        true => format!(" (number {} is the first that is missing)", first_missing + 1),
        false => String::new(),
    };
    watch.patience.shortfall(written, args.number, &gaps, "--timeout")
}
