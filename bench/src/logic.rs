//! Levels, hints and explanations.

use std::hint::black_box;
use std::path::PathBuf;
use std::time::Instant;

use anyhow::{Result, ensure};
use shudu::{
    Ending, Explainer, Explanation, Grid, Language, Level, LogicError, Position, Technique,
};

use crate::harness::{Program, Set, figure, percentile, print_header, print_row, race};

/// The time for a puzzle's level, for a hint and for a whole explanation
#[derive(clap::Args)]
pub struct Args {
    /// What to measure
    part: Part,
    /// A file of puzzles; without one, the benchmark makes its own
    file: Option<PathBuf>,
    /// Use every Nth puzzle
    #[arg(long, value_name = "N", default_value = "1")]
    every: std::num::NonZeroUsize,
    /// Take the median of this many runs, for levels
    #[arg(long, default_value_t = 3)]
    rounds: usize,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Part {
    /// `rate --scale level`, against the time that the `sudoku` crate takes to solve
    Levels,
    /// A hint in each position of each solve, and lists of one technique's steps
    Hints,
    /// Whole explanations, with their text
    Explanations,
    /// Short explanations with their text, by level
    Short,
    /// A short hint wherever singles run out, by level
    ShortHints,
    /// Estimates of solving time, by level
    Times,
}

pub fn run(args: &Args) -> Result<()> {
    let shudu = Program::shudu()?;
    let set = match &args.file {
        Some(file) => Set::read(file)?,
        None => Set::generated("minimal", &shudu, &["-n", "5000"])?,
    };
    let puzzles: Vec<_> = set.puzzles.into_iter().step_by(args.every.get()).collect();
    match args.part {
        Part::Levels => levels(&shudu, puzzles, args.rounds),
        Part::Hints => hints(&puzzles),
        Part::Explanations => explanations(&puzzles),
        Part::Short => by_level(&puzzles, short_explanation),
        Part::ShortHints => by_level(&puzzles, short_hints),
        Part::Times => by_level(&puzzles, |it| Ok(vec![clocked(|| shudu::solving_time(it)).1])),
    }
}

fn levels(shudu: &Program, puzzles: Vec<Grid>, rounds: usize) -> Result<()> {
    let ours = shudu.with(&["rate", "--scale", "level", "--threads", "1"]);
    let theirs = Program::sudoku_crate()?.with(&["solve"]);
    let all = Set::new("all", puzzles)?;
    let levels = ours.run(Some(all.path()))?.output()?;
    let up_to_hard = |level: &str| level.parse().is_ok_and(|level: Level| level <= Level::Hard);
    let easier = all.puzzles.iter().zip(levels.lines()).filter(|(_, level)| up_to_hard(level));
    let easier = Set::new("up to `hard`", easier.map(|(&puzzle, _)| puzzle).collect())?;
    print_header(&["Puzzles", "Count", "Level, µs each", "Crate's solve, µs each", "Ratio"]);
    for set in [all, easier] {
        let (input, count) = (Some(set.path()), set.puzzles.len());
        let times = race(rounds, vec![ours.entrant(input), theirs.entrant(input)])?;
        let [a, b] = [0, 1].map(|entrant| figure(times[entrant] * 1e6 / count as f64));
        print_row(&[set.name, count.to_string(), a, b, figure(times[0] / times[1])]);
    }
    Ok(())
}

fn hints(puzzles: &[Grid]) -> Result<()> {
    let (mut easier, mut chains, mut extreme, mut lists) = (vec![], vec![], vec![], vec![]);
    let mut techniques = Technique::ALL.iter().cycle();
    for &puzzle in puzzles {
        let mut position = Position::from(puzzle);
        loop {
            let worded =
                || shudu::hint(position).map(|it| it.map(|it| (it.text(Language::English), it)));
            let (hint, time) = clocked(worded);
            let Some((_, step)) = hint? else { break };
            if step.level() == Level::Extreme { &mut extreme } else { &mut easier }.push(time);
            if step.level() == Level::Expert {
                chains.push(time);
                let listings = techniques.next().map(|&it| Explainer::new().only(it));
                lists.extend(listings.map(|explainer| clocked(|| explainer.hints(position)).1));
            }
            step.apply(&mut position);
        }
    }
    print_times([
        ("Hint, up to `expert`", easier),
        ("Hint, `expert` alone", chains),
        ("Hint, `extreme`", extreme),
        ("All steps of one technique, in an `expert` position", lists),
    ]);
    Ok(())
}

fn explanations(puzzles: &[Grid]) -> Result<()> {
    let times = puzzles.iter().map(|&puzzle| worded_solve(puzzle, Explainer::explain));
    print_times([("Explanation", times.collect::<Result<_>>()?)]);
    Ok(())
}

/// The milliseconds that `explain` takes, with the words of its steps.
fn worded_solve(
    puzzle: Grid,
    explain: impl Fn(&Explainer<'static>, Grid) -> Result<Explanation, LogicError>,
) -> Result<f64> {
    let (ending, time) = clocked(|| {
        let explanation = explain(&Explainer::new(), puzzle)?;
        for step in &explanation.steps {
            black_box((step.text(Language::English), step.details(Language::English)));
        }
        anyhow::Ok(explanation.ending)
    });
    ensure!(ending? == Ending::Solved, "{puzzle} was not solved");
    Ok(time)
}

/// Prints the times that `measure` gives, for the puzzles of each level.
fn by_level(puzzles: &[Grid], measure: fn(Grid) -> Result<Vec<f64>>) -> Result<()> {
    let mut rows = Level::ALL.map(|level| (level.id(), Vec::new()));
    for &puzzle in puzzles {
        rows[shudu::level(puzzle)? as usize].1.extend(measure(puzzle)?);
    }
    print_times(rows);
    Ok(())
}

fn short_explanation(puzzle: Grid) -> Result<Vec<f64>> {
    Ok(vec![worded_solve(puzzle, Explainer::explain_short)?])
}

fn short_hints(puzzle: Grid) -> Result<Vec<f64>> {
    let (mut position, mut times) = (Position::from(puzzle), Vec::new());
    while position.digits().clue_count() < 81 {
        let (steps, time) = clocked(|| Explainer::new().hint_short(position));
        let steps = steps?;
        ensure!(!steps.is_empty(), "{puzzle} was not solved");
        times.extend((steps[0].level() > Level::Easy).then_some(time));
        steps.iter().for_each(|step| step.apply(&mut position));
    }
    Ok(times)
}

/// The result of `work`, and its time in milliseconds.
fn clocked<T>(work: impl FnOnce() -> T) -> (T, f64) {
    let started = Instant::now();
    (black_box(work()), started.elapsed().as_secs_f64() * 1e3)
}

fn print_times<const ROWS: usize>(rows: [(&str, Vec<f64>); ROWS]) {
    print_header(&["What", "Count", "Median, ms", "99th percentile, ms", "Worst, ms"]);
    for (name, mut times) in rows.into_iter().filter(|row| !row.1.is_empty()) {
        let [median, high, worst] = [50, 99, 100].map(|it| figure(percentile(&mut times, it)));
        print_row(&[name, &times.len().to_string(), &median, &high, &worst]);
    }
}
