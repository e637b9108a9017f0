//! Grids that stall other solvers.

use std::time::Instant;

use anyhow::{Context, Result};
use rand::rngs::ChaCha8Rng;
use rand::seq::{IteratorRandom, SliceRandom};
use rand::{RngExt, SeedableRng};
use shudu::{Candidates, Cell, Digit, Grid, Solver};

use crate::harness::{Program, Set, figure, print_header, print_row, race, speedup, timed};
use crate::solve::{ensure_same_answers, our_calls};

const TRAPS: &str = include_str!("../../tests/data/traps.tsv");
const MARK_TRAPS: &str = include_str!("../../tests/data/mark-traps.tsv");
const FORMS: usize = 2000;

/// Known traps, random sparse and mistyped grids, and a search for the slowest grid
#[derive(clap::Args)]
pub struct Args {
    /// Search this many seconds for the slowest grid
    #[arg(long, default_value_t = 10)]
    seconds: u64,
    /// Take the median of this many runs
    #[arg(long, default_value_t = 3)]
    rounds: usize,
}

pub fn run(args: &Args) -> Result<()> {
    let mut random = ChaCha8Rng::seed_from_u64(1);
    let traps = known_traps(args.rounds)?;
    println!();
    mark_traps()?;
    println!();
    improper_files(&mut random, args.rounds)?;
    let slowest = search_for_slowest(&mut random, &traps, args.seconds);
    let time = race(args.rounds, vec![our_calls(&[slowest])])?[0];
    println!("\nThe slowest grid found takes {} ms: {slowest}", figure(time * 1e3));
    Ok(())
}

fn known_traps(rounds: usize) -> Result<Vec<Grid>> {
    print_header(&["Trap", "µs a call", "µs in a batch"]);
    let mut traps = Vec::new();
    for line in TRAPS.lines().skip(1) {
        let mut fields = line.split('\t');
        let (name, grid) = fields.next().zip(fields.next()).context("a trap without a grid")?;
        traps.push(grid.parse()?);
        let forms = Set::new(name, vec![grid.parse()?])?.shuffled(FORMS)?.puzzles;
        let times = race(rounds, vec![our_calls(&forms), timed(|| shudu::solve_batch(&forms))])?;
        let [call, batch] = [0, 1].map(|entrant| figure(times[entrant] * 1e6 / FORMS as f64));
        print_row(&[name, &call, &batch]);
    }
    Ok(traps)
}

/// Times each form by itself, since the slowest is what counts.
fn mark_traps() -> Result<()> {
    print_header(&["Trap of pencil marks", "ms, median form", "ms, slowest form", "ms in a batch"]);
    for line in MARK_TRAPS.lines().skip(1) {
        let mut fields = line.split('\t');
        let (name, marks) = fields.next().zip(fields.next()).context("a trap without marks")?;
        let forms: Vec<_> = (0..FORMS as u64).map(|index| shuffled_marks(marks, index)).collect();
        let time = |form: &Candidates| Ok(race(3, vec![timed(|| shudu::solve(form))])?[0]);
        let mut times = forms.iter().map(time).collect::<Result<Vec<f64>>>()?;
        times.sort_by(f64::total_cmp);
        let batch = race(1, vec![timed(|| shudu::solve_batch(&forms))])?[0] / FORMS as f64;
        let [a, b, c] = [times[FORMS / 2], times[FORMS - 1], batch].map(|time| figure(time * 1e3));
        print_row(&[name, &a, &b, &c]);
    }
    Ok(())
}

/// A form of 729 characters of pencil marks. One seed and index move every digit in the same way.
fn shuffled_marks(text: &str, index: u64) -> Candidates {
    let mut marks = Candidates::ALL;
    let candidates = Cell::all().flat_map(|cell| Digit::all().map(move |digit| (cell, digit)));
    for ((cell, digit), _) in candidates.zip(text.chars()).filter(|&(_, mark)| mark == '.') {
        let mut alone = Grid::EMPTY;
        alone.set(cell, Some(digit));
        alone.shuffled(1, index).digits().for_each(|(cell, digit)| marks[cell].remove(digit));
    }
    marks
}

fn improper_files(random: &mut ChaCha8Rng, rounds: usize) -> Result<()> {
    let shudu = Program::shudu()?;
    let sparse = (0..25_000).map(|index| sparse(random, 8 + index % 18)).collect();
    let mut mistyped = Set::generated("minimal", &shudu, &["-n", "25000"])?.puzzles;
    for puzzle in &mut mistyped {
        let cell = puzzle.filled().iter().choose(random).context("a puzzle without a clue")?;
        puzzle.set(cell, Digit::all().choose(random));
    }
    let ours = shudu.with(&["solve", "--threads", "1"]);
    let theirs = Program::sudoku_crate()?.with(&["solve"]);
    print_header(&["25,000 grids", "shudu, ms", "`sudoku` crate, ms", "ratio"]);
    for set in [Set::new("sparse", sparse)?, Set::new("mistyped", mistyped)?] {
        ensure_same_answers(&ours, &theirs, &set)?;
        let input = Some(set.path());
        let times = race(rounds, vec![ours.entrant(input), theirs.entrant(input)])?;
        let [a, b] = [0, 1].map(|entrant| figure(times[entrant] * 1e3));
        print_row(&[&set.name, &a, &b, &speedup(times[0], times[1])]);
    }
    Ok(())
}

/// Random clues that do not clash.
fn sparse(random: &mut ChaCha8Rng, clues: usize) -> Grid {
    let mut cells: Vec<_> = Cell::all().collect();
    cells.shuffle(random);
    let mut grid = Grid::EMPTY;
    for &cell in &cells[..clues] {
        grid.set(cell, Candidates::from(&grid)[cell].iter().choose(random));
    }
    grid
}

/// Climbs from traps and from random grids, a few cells at a time, towards more guesses.
fn search_for_slowest(random: &mut ChaCha8Rng, traps: &[Grid], seconds: u64) -> Grid {
    const PATIENCE: usize = 5000;
    let scored = |grid: Grid| {
        let mut solver = Solver::default();
        solver.search(&[grid], 2);
        (solver.guesses(), grid)
    };
    let (started, mut slowest) = (Instant::now(), scored(Grid::EMPTY));
    let mut starts = traps.iter().copied();
    while started.elapsed().as_secs() < seconds {
        let mut best = scored(starts.next().unwrap_or_else(|| sparse(random, 16)));
        let mut failures = 0;
        while failures < PATIENCE && started.elapsed().as_secs() < seconds {
            let changed = scored(change_cells(random, best.1));
            failures = if changed.0 > best.0 { 0 } else { failures + 1 };
            if changed.0 >= best.0 {
                best = changed;
            }
        }
        slowest = slowest.max(best);
    }
    slowest.1
}

fn change_cells(random: &mut ChaCha8Rng, mut grid: Grid) -> Grid {
    for _ in 0..random.random_range(1..=3) {
        let erase = random.random();
        let cells = if erase { grid.filled() } else { !grid.filled() };
        if let Some(cell) = cells.iter().choose(random) {
            let digit = Candidates::from(&grid)[cell].iter().choose(random);
            grid.set(cell, digit.filter(|_| !erase));
        }
    }
    grid
}
