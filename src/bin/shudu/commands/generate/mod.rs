//! `shudu generate`

mod values;
mod watch;

use std::ffi::OsString;
use std::ops::{Range, RangeInclusive};
use std::time::Duration;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use rayon::prelude::*;
use shudu::{CellSet, Generated, Generator, Grid, Level, Recipe, Score, Symmetry, Technique};

use super::making;
use crate::shell::{
    Common, Failure, Field, Format, Input, Item, Json, Out, Progress, Result, Run, Status, say,
    time_limit,
};
use watch::Watch;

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

#[derive(clap::Args)]
struct Wanted {
    /// How hard the puzzles are
    #[arg(long, help_heading = "Puzzles", value_parser = level_parser())]
    level: Option<Level>,
    /// A technique, such as x-wing, that the explanation uses, with nothing of a higher level
    #[arg(long, value_name = "ID", help_heading = "Puzzles")]
    technique: Option<Technique>,
    /// The Sudoku Explainer rating, as in 7.2, 4.5..6 or 9..
    #[arg(long, value_name = "A..B", help_heading = "Puzzles", value_parser = values::ratings)]
    rating: Option<RangeInclusive<Score>>,
    /// The number of clues, as in 24 or 28..32 [default: none to spare; 36..40 for beginner]
    #[arg(long, value_name = "A..B", help_heading = "Puzzles", value_parser = values::clues)]
    clues: Option<RangeInclusive<usize>>,
    /// The symmetry of the clues' places
    #[arg(long, help_heading = "Puzzles", default_value = "none", value_parser = making::symmetry_parser())]
    symmetry: Symmetry,
    /// The clues' places: 81 cells or a file of them, with . or 0 for a blank and x for a clue
    #[arg(long, value_name = "GRID", help_heading = "Puzzles", allow_hyphen_values = true, value_parser = values::pattern)]
    pattern: Option<CellSet>,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Extra {
    Level,
    Rating,
}

const EXAMPLES: &str = "\
Examples:
  shudu generate --level hard --symmetry rotate180      One puzzle, as a newspaper would print it
  shudu generate -n 20 --technique x-wing               Practice for one technique
  shudu generate -n 10 --near hard.txt --rating 10.5..  Harder puzzles from hard ones
  shudu generate -n 1000000 --seed 1 --format csv -o puzzles.csv
  shudu generate -n 100 --level hard | shudu print -o book.pdf --solutions";

pub fn level_parser() -> impl TypedValueParser<Value = Level> {
    PossibleValuesParser::new(Level::ALL.map(Level::id)).try_map(|id| id.parse())
}

impl Wanted {
    fn recipe(&self) -> Recipe {
        let mut recipe = Recipe::default();
        recipe.level = self.level;
        recipe.technique = self.technique;
        recipe.rating.clone_from(&self.rating);
        recipe.clues = self.clues.clone().unwrap_or(recipe.clues);
        recipe.symmetry = self.symmetry;
        recipe.pattern = self.pattern;
        recipe
    }
}

pub fn run(args: &Args) -> Result<Status> {
    let recipe = args.wanted.recipe();
    let (starts, read) = starts(args)?;
    let generator = |seed| match &starts {
        Some(starts) => Generator::near(&recipe, seed, starts).map_err(Failure::new),
        None => Generator::new(&recipe, seed).map_err(Failure::new),
    };
    let end = args.skip.checked_add(args.number);
    let indexes = args.skip..end.ok_or_else(|| Failure::new("--skip and -n go past 2^64"))?;
    let common =
        if args.with.is_empty() { args.common.clone() } else { args.common.with_fields()? };
    // A refusal comes before any word of a seed.
    generator(0)?;
    let generator = generator(making::seed_or_any(args.seed))?;

    let mut fields = vec!["solution", "clues"];
    fields.extend(args.with.contains(&Extra::Level).then_some("level"));
    fields.extend(args.with.contains(&Extra::Rating).then_some("rating"));
    let status = Run::new(&common, &fields).whole(args.number, |out, progress| {
        write_all(&generator, indexes.clone(), args, out, progress);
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

fn write_all(
    generator: &Generator,
    indexes: Range<u64>,
    args: &Args,
    out: &mut Out,
    progress: &Progress,
) {
    let watch = Watch::new(args.timeout, progress);
    let stop = |effort| watch.is_out_of_time(effort);
    let mut puzzles = generator.puzzles(indexes.clone()).stop_when(&stop);
    let (mut written, mut first_missing) = (0, indexes.start);
    loop {
        let batch = puzzles.next_batch();
        let extras: Vec<_> = batch.par_iter().map(|made| extras(made, &args.with)).collect();
        for (made, extras) in batch.iter().zip(extras) {
            write(made, extras, out);
            first_missing += u64::from(made.index == first_missing);
            written += 1;
        }
        out.flush();
        if batch.is_empty() {
            break;
        }
        // The time that a slow reader takes is not the search's.
        watch.reset();
    }
    if written < args.number {
        out.fail();
        progress.clear();
        say(&shortfall(args, &watch, written, first_missing));
    }
}

fn shortfall(args: &Args, watch: &Watch, written: u64, first_missing: u64) -> String {
    let gaps = match first_missing - args.skip < written {
        true => format!(" (number {} is the first that is missing)", first_missing + 1),
        false => String::new(),
    };
    watch.patience.shortfall(written, args.number, &gaps, "--timeout")
}

/// The fields that `--with` adds.
#[derive(Clone, Copy)]
struct Extras {
    level: Option<Level>,
    rating: Option<Score>,
}

fn extras(made: &Generated, with: &[Extra]) -> Extras {
    let level = with.contains(&Extra::Level).then(|| shudu::level(made.puzzle).ok());
    let rating = with.contains(&Extra::Rating).then(|| shudu::rate(made.puzzle).ok());
    Extras { level: level.flatten(), rating: rating.flatten().map(|rating| rating.er) }
}

fn write(made: &Generated, Extras { level, rating }: Extras, out: &mut Out) {
    let item = Item::new(made.index + 1, &made.puzzle);
    let clues = made.puzzle.clue_count() as u64;
    match out.format() {
        Format::Line => out.grid_line(&made.puzzle),
        Format::Json | Format::Csv => {
            let (level, rating) = (level.map(Level::id), rating.map(Json));
            let mut values: Vec<&dyn Field> = vec![&made.solution, &clues];
            values.extend(level.iter().map(|level| level as &dyn Field));
            values.extend(rating.iter().map(|rating| rating as &dyn Field));
            out.row(item, "unique", &values);
        }
        Format::Grid => {
            let level = level.map(|level| format!(", {level}")).unwrap_or_default();
            let rating = rating.map(|rating| format!(", rated {rating}")).unwrap_or_default();
            making::show(item, &made.puzzle, &format!("{clues} clues{level}{rating}"), out);
        }
    }
}
