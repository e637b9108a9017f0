//! What each input format costs, beside plain lines.

use std::io::{BufWriter, Write};

use anyhow::{Context, Result, ensure};
use shudu::formats::Format;
use shudu::{Grid, Outcome};
use tempfile::NamedTempFile;

use crate::harness::{Program, Set, figure, print_header, print_row, race};

/// `solve` and `convert` on the same puzzles in several formats
#[derive(clap::Args)]
pub struct Args {
    /// A file of proper puzzles; without one, the benchmark makes easy ones
    file: Option<std::path::PathBuf>,
    /// Repeat the puzzles to this many
    #[arg(long, default_value_t = 1_000_000)]
    count: usize,
    /// Take the median of this many runs
    #[arg(long, default_value_t = 5)]
    rounds: usize,
}

/// A name, a header, and the text for a puzzle's number, its clues and its solution.
type Layout = (&'static str, &'static str, fn(usize, &Grid, &Grid) -> String);

const LAYOUTS: [Layout; 7] = [
    ("Plain lines", "", |_, puzzle, _| format!("{puzzle}\n")),
    ("Lines with ratings", "", |_, puzzle, _| format!("{puzzle} ED=7.2/1.2/1.2\r\n")),
    ("Kaggle CSV, 2 columns", "quizzes,solutions\n", |_, puzzle, solution| {
        format!("{puzzle},{solution}\n").replace('.', "0")
    }),
    ("Kaggle CSV, 5 columns", "id,puzzle,solution,clues,difficulty\n", |id, puzzle, solution| {
        format!("{id},{puzzle},{solution},{},2.2\n", puzzle.clue_count())
    }),
    ("Quoted CSV", "\"id\",\"puzzle\"\n", |id, puzzle, _| format!("\"{id}\",\"{puzzle}\"\n")),
    ("JSON Lines", "", |id, puzzle, _| format!("{{\"id\":{id},\"puzzle\":\"{puzzle}\"}}\n")),
    ("Nine-row grids", "", |_, puzzle, _| Format::Sdk.write(&(*puzzle).into()) + "\n"),
];

pub fn run(args: &Args) -> Result<()> {
    let shudu = Program::shudu()?;
    let set = match &args.file {
        Some(file) => Set::read(file)?,
        None => Set::generated("easy", &shudu, &["-n", "10000", "--clues", "34..36"])?,
    };
    let solution = |outcome| if let Outcome::Unique(grid) = outcome { Some(grid) } else { None };
    let solutions = shudu::solve_batch(&set.puzzles).into_iter().map(solution);
    let solutions = solutions.collect::<Option<Vec<_>>>().context("a puzzle is not proper")?;
    let write = |layout| write(layout, &set.puzzles, &solutions, args.count);
    let files = LAYOUTS.iter().map(write).collect::<Result<Vec<_>>>()?;
    let programs = ["solve", "convert"].map(|name| shudu.with(&[name, "--threads", "1", "{}"]));
    let expected = programs[0].run(Some(files[0].path()))?.output()?;
    for (place, file) in files.iter().enumerate() {
        let answers = programs[0].run(Some(file.path()))?.output()?;
        ensure!(answers == expected, "{} is misread", LAYOUTS[place].0);
    }
    let entrants =
        files.iter().flat_map(|file| programs.iter().map(|it| it.entrant(Some(file.path()))));
    let times = race(args.rounds, entrants.collect())?;
    print_header(&["Input", "Puzzles", "`solve`, ns each", "ratio", "`convert`, ns each"]);
    let each = |place: usize, program: usize| times[2 * place + program] * 1e9 / args.count as f64;
    for (place, (name, ..)) in LAYOUTS.iter().enumerate() {
        let ratio = format!("{:.2}x", each(place, 0) / each(0, 0));
        let [count, solve, convert] =
            [args.count as f64, each(place, 0), each(place, 1)].map(figure);
        print_row(&[(*name).to_owned(), count, solve, ratio, convert]);
    }
    Ok(())
}

fn write(
    layout: &Layout,
    puzzles: &[Grid],
    solutions: &[Grid],
    count: usize,
) -> Result<NamedTempFile> {
    let (_, header, record) = layout;
    let file = NamedTempFile::new()?;
    let mut text = BufWriter::new(file.as_file());
    text.write_all(header.as_bytes())?;
    for (id, (puzzle, solution)) in (1..=count).zip(puzzles.iter().zip(solutions).cycle()) {
        text.write_all(record(id, puzzle, solution).as_bytes())?;
    }
    text.into_inner().map_err(|error| error.into_error())?.sync_all()?;
    Ok(file)
}
