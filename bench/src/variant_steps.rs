//! Other sizes and rules: how many puzzles are explained, and how long a hint takes.

use std::fs::File;
use std::hint::black_box;
use std::path::{Path, PathBuf};
use std::time::Instant;

use anyhow::{Context, Result};
use shudu::formats::{ReadOptions, Reader};
use shudu::variant::{Progress, Step, Sudoku, explain, hint};
use shudu::{Ending, Language, Level};

use crate::harness::{figure, percentile, print_header, print_row};

/// The share of variant puzzles that are explained, and the time for a hint in a 9x9 one
#[derive(clap::Args)]
pub struct Args {
    /// Files of proper puzzles in any format
    #[arg(required = true)]
    files: Vec<PathBuf>,
    /// Time a hint at every Nth position of each solve
    #[arg(long, value_name = "N", default_value = "1")]
    every: std::num::NonZeroUsize,
}

pub fn run(args: &Args) -> Result<()> {
    let shares = ["Set", "Puzzles", "Without a supposition, %", "To the end, %"];
    print_header(&[shares, ["Hints", "Median, ms", "99th percentile, ms", "Worst, ms"]].concat());
    args.files.iter().try_for_each(|file| measure(file, args.every.get()))
}

fn measure(path: &Path, every: usize) -> Result<()> {
    let file = File::open(path).with_context(|| format!("cannot read {}", path.display()))?;
    let mut options = ReadOptions::default();
    options.variants = true;
    let (mut all, mut plain, mut solved, mut times) = (0, 0, 0, Vec::new());
    for record in Reader::with_options(file, options) {
        let record = record?;
        let sudoku = record.variant.map_or_else(|| Sudoku::from(&record.position.clues), |it| *it);
        let explanation = explain(&sudoku).with_context(|| sudoku.to_string())?;
        let is_solved = explanation.ending == Ending::Solved;
        all += 1;
        solved += u32::from(is_solved);
        plain += u32::from(is_solved && explanation.level < Level::Extreme);
        if sudoku.layout().squares().len() == 81 {
            times.extend(hint_times(&sudoku, &explanation.steps, every)?);
        }
    }
    let name = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
    let mut row = vec![name, all.to_string()];
    row.extend([plain, solved].map(|it| figure(f64::from(it) * 100.0 / f64::from(all))));
    row.push(times.len().to_string());
    let mut time =
        |it| if times.is_empty() { String::new() } else { figure(percentile(&mut times, it)) };
    row.extend([50, 99, 100].map(&mut time));
    print_row(&row);
    Ok(())
}

/// The milliseconds for a worded hint, the proof of uniqueness included.
fn hint_times(sudoku: &Sudoku, steps: &[Step], every: usize) -> Result<Vec<f64>> {
    let (mut progress, mut times) = (Progress::default(), Vec::new());
    for chunk in steps.chunks(every) {
        let started = Instant::now();
        black_box(hint(sudoku, &progress)?.map(|step| step.text(Language::English)));
        times.push(started.elapsed().as_secs_f64() * 1e3);
        chunk.iter().for_each(|step| step.apply(sudoku, &mut progress));
    }
    Ok(times)
}
