//! Classic 9x9 puzzles.

use std::ops::Range;

use rayon::prelude::*;
use shudu::{Effort, Generated, Generator, Grid, Level, Score};

use super::watch::Watch;
use super::{Args, Extra};
use crate::commands::making;
use crate::shell::{Failure, Field, Format, Item, Json, Out, Result};

pub fn generator(args: &Args, starts: Option<&[Grid]>, seed: u64) -> Result<Generator> {
    let recipe = args.wanted.recipe();
    match starts {
        Some(starts) => Generator::near(&recipe, seed, starts).map_err(Failure::new),
        None => Generator::new(&recipe, seed).map_err(Failure::new),
    }
}

/// Writes the puzzles that are found in time, and gives each one's index to `note`.
pub fn write_all(
    generator: &Generator,
    indexes: Range<u64>,
    args: &Args,
    watch: &Watch,
    mut note: impl FnMut(u64),
    out: &mut Out,
) {
    let stop = |effort: Effort| {
        watch.note_tries(effort.tries);
        watch.is_out_of_time(effort.found)
    };
    let mut puzzles = generator.puzzles(indexes).stop_when(&stop);
    loop {
        let batch = puzzles.next_batch();
        let extras: Vec<_> = batch.par_iter().map(|made| extras(made, &args.with)).collect();
        for (made, extras) in batch.iter().zip(extras) {
            note(made.index);
            write(made, extras, out);
        }
        out.flush();
        if batch.is_empty() {
            return;
        }
        // The time that a slow reader takes is not the search's.
        watch.reset();
    }
}

/// The fields that `--with` adds.
#[derive(Clone, Copy)]
struct Extras {
    level: Option<Level>,
    rating: Option<Score>,
    seconds: Option<u32>,
}

fn extras(made: &Generated, with: &[Extra]) -> Extras {
    let level = with.contains(&Extra::Level).then(|| shudu::level(made.puzzle).ok());
    let rating = with.contains(&Extra::Rating).then(|| shudu::rate(made.puzzle).ok());
    let time = with.contains(&Extra::Time).then(|| shudu::solving_time(made.puzzle).ok());
    Extras {
        level: level.flatten(),
        rating: rating.flatten().map(|rating| rating.er),
        seconds: time.flatten().map(|time| time.seconds),
    }
}

fn write(made: &Generated, Extras { level, rating, seconds }: Extras, out: &mut Out) {
    let item = Item::new(made.index + 1, &made.puzzle);
    let clues = made.puzzle.clue_count() as u64;
    match out.format() {
        Format::Line => out.grid_line(&made.puzzle),
        Format::Json | Format::Csv => {
            let (level, rating) = (level.map(Level::id), rating.map(Json));
            let mut values: Vec<&dyn Field> = vec![&made.solution, &clues];
            values.extend(level.iter().map(|level| level as &dyn Field));
            values.extend(rating.iter().map(|rating| rating as &dyn Field));
            values.extend(seconds.iter().map(|seconds| seconds as &dyn Field));
            out.row(item, "unique", &values);
        }
        Format::Grid => {
            let level = level.map(|level| format!(", {level}")).unwrap_or_default();
            let rating = rating.map(|rating| format!(", rated {rating}")).unwrap_or_default();
            let time =
                seconds.map(|it| format!(", about {} min", (it + 30) / 60)).unwrap_or_default();
            making::show(item, &made.puzzle, &format!("{clues} clues{level}{rating}{time}"), out);
        }
    }
}
