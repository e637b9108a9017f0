//! Solving files of puzzles, and one puzzle a call.

use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Result, ensure};
use shudu::{CodePath, Grid};

use crate::harness::{
    Entrant, Program, Set, chart, figure, print_header, print_row, race, speedup, timed,
};

/// Solving with the proof of uniqueness, as a whole process and one puzzle a call
#[derive(clap::Args)]
pub struct Args {
    /// Files of puzzles; without any, the benchmark makes its own
    files: Vec<PathBuf>,
    /// Another solver, as NAME=COMMAND; the puzzles are its standard input, and the file `{}`
    #[arg(long)]
    peer: Vec<Program>,
    /// Repeat each set, in equivalent forms, to at least this many puzzles
    #[arg(long, default_value_t = 25_000)]
    puzzles: usize,
    /// Take the median of this many runs
    #[arg(long, default_value_t = 5)]
    rounds: usize,
    /// Also draw the whole-process speeds in this SVG file
    #[arg(long)]
    chart: Option<PathBuf>,
}

pub fn run(args: &Args) -> Result<()> {
    let (shudu, sudoku) = (Program::shudu()?, Program::sudoku_crate()?);
    let sets = match &args.files[..] {
        [] => own_sets(&shudu)?,
        files => files.iter().map(|file| Set::read(file)).collect::<Result<_>>()?,
    };
    let mut programs =
        vec![shudu.with(&["solve", "--threads", "1", "{}"]), sudoku.with(&["solve"])];
    programs.extend_from_slice(&args.peer);

    println!("Thousands of puzzles a second, one thread, code path {}.\n", CodePath::current()?);
    let peers = programs[1..].iter().flat_map(|peer| [peer.name.clone(), "ratio".to_owned()]);
    let calls = ["shudu, a call", "crate, a call", "ratio"].map(String::from);
    print_header(&[vec!["Set".into(), "shudu".into()], peers.collect(), calls.to_vec()].concat());
    let mut multiples = Vec::new();
    for set in sets {
        let set = set.shuffled(args.puzzles)?;
        ensure_same_answers(&programs[0], &programs[1], &set)?;
        let mut entrants: Vec<_> = programs.iter().map(|it| it.entrant(Some(set.path()))).collect();
        entrants.extend([our_calls(&set.puzzles), crate_calls(&sudoku, &set)]);
        let times = race(args.rounds, entrants)?;
        let rate = |seconds: f64| figure(set.puzzles.len() as f64 / seconds / 1000.0);
        let mut row = vec![set.name.clone()];
        for group in times.chunks(programs.len()) {
            row.push(rate(group[0]));
            row.extend(group[1..].iter().flat_map(|&time| [rate(time), speedup(group[0], time)]));
        }
        print_row(&row);
        multiples
            .push((set.name, times[..programs.len()].iter().map(|time| times[1] / time).collect()));
    }
    if let Some(file) = &args.chart {
        let names: Vec<_> = programs.iter().map(|program| program.name.as_str()).collect();
        let title = "Puzzles a second on one thread, as a multiple of the sudoku crate";
        std::fs::write(file, chart::bars(title, &names, &multiples))?;
    }
    Ok(())
}

fn own_sets(shudu: &Program) -> Result<Vec<Set>> {
    let minimal = Set::generated("minimal", shudu, &["-n", "25000"])?;
    let without_first_clue = |&(mut puzzle): &Grid| {
        puzzle.filled().first().into_iter().for_each(|cell| puzzle.set(cell, None));
        puzzle
    };
    let multiple = Set::new("multiple", minimal.puzzles.iter().map(without_first_clue).collect())?;
    let easy = Set::generated("beginner", shudu, &["-n", "5000", "--level", "beginner"])?;
    Ok(vec![easy, minimal, multiple])
}

/// A time counts only for right answers.
pub fn ensure_same_answers(ours: &Program, theirs: &Program, set: &Set) -> Result<()> {
    let [ours, theirs] = [ours, theirs].map(|program| program.run(Some(set.path()))?.output());
    ensure!(ours? == theirs?, "the answers for {} differ from the crate's", set.name);
    Ok(())
}

pub fn our_calls(puzzles: &[Grid]) -> Entrant<'_> {
    timed(move || {
        for puzzle in puzzles {
            std::hint::black_box(shudu::solve(puzzle));
        }
    })
}

/// The crate times its own calls, so that neither its start nor its reading counts.
fn crate_calls<'a>(sudoku: &'a Program, set: &'a Set) -> Entrant<'a> {
    Box::new(|| {
        let seconds = sudoku.with(&["calls"]).run(Some(set.path()))?.output()?;
        Ok(Duration::from_secs_f64(seconds.trim().parse()?))
    })
}
