//! `shudu rate`

mod histogram;

use std::io::{IsTerminal, Write};
use std::time::{Duration, Instant};

use histogram::Histogram;
use shudu::{Givens, Language, Level, LogicError, Rater, Rating, Settled, SolvingTime, variant};

use crate::shell::{
    Common, Field, Format, Input, Item, Out, Result, Run, Status, style, time_limit,
};

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// Which scale to rate on
    #[arg(long, default_value = "both")]
    scale: Scale,
    /// Give up on a puzzle after this long, and mark the rating reached with `+`; 0 is no limit
    #[arg(long, value_name = "SECONDS", value_parser = time_limit, allow_negative_numbers = true)]
    timeout: Option<Duration>,
    #[command(flatten)]
    input: Input,
    #[command(flatten)]
    common: Common,
}

const EXAMPLES: &str = "\
Examples:
  shudu rate puzzles.txt                     A line such as `expert 7.2/1.2/1.2` for each puzzle
  shudu rate puzzles.txt --scale level       The level alone
  shudu rate puzzles.txt --scale time        The seconds that each would take a regular player
  shudu rate hardest.txt --scale se --timeout 1
  shudu rate puzzles.csv --keep-columns -o rated.csv";

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Scale {
    /// The level, then the Sudoku Explainer rating
    Both,
    /// The Sudoku Explainer 1.2.1 rating, ER/EP/ED
    Se,
    /// The level, from beginner to extreme
    Level,
    /// The seconds that a regular player would take, estimated from timed games of easy 9x9 puzzles
    Time,
}

/// A puzzle's place on the scales that were asked for.
#[derive(Clone, Copy)]
struct Grade {
    level: Option<Level>,
    rating: Option<Rating>,
    time: Option<SolvingTime>,
}

pub fn run(args: &Args) -> Result<Status> {
    let fields: &[&str] = match args.scale {
        Scale::Both => &["level", "er", "ep", "ed"],
        Scale::Se => &["er", "ep", "ed"],
        Scale::Level => &["level"],
        Scale::Time => &["seconds", "extrapolated"],
    };
    let histogram = std::io::stderr().is_terminal().then(Histogram::new);
    let status = Run::new(&args.common, fields).variants().each(&args.input, |item, out| {
        if item.variant().is_some() && matches!(args.scale, Scale::Se | Scale::Time) {
            out.refuse(item, "that scale serves only classic 9x9; --scale level serves any puzzle");
            return Ok(());
        }
        match grade(item, args) {
            Ok(grade) => {
                histogram.iter().for_each(|histogram| histogram.add(grade));
                answer(item, grade, out);
            }
            Err(error) => refuse(item, &error, out),
        }
        Ok(())
    })?;
    if let Some(histogram) = histogram {
        // The results are out; a terminal that has gone away is no failure.
        let _ = write!(std::io::stderr(), "{histogram}");
    }
    Ok(status)
}

fn grade(item: Item, args: &Args) -> std::result::Result<Grade, LogicError> {
    let deadline = args.timeout.and_then(|timeout| Instant::now().checked_add(timeout));
    let is_late = || deadline.is_some_and(|deadline| Instant::now() >= deadline);
    if let Some((sudoku, _)) = item.variant() {
        let level =
            variant::Explainer::new().stop_when(&is_late).level(sudoku, &Default::default());
        let level = level.map_err(|error| match error {
            variant::LogicError::MultipleSolutions => LogicError::MultipleSolutions,
            variant::LogicError::Stopped => LogicError::Stopped,
            _ => LogicError::NoSolution,
        })?;
        return Ok(Grade { level: Some(level), rating: None, time: None });
    }
    let position = Givens::of(&item.position()).position();
    let rater = Rater::new().stop_when(&is_late);
    let wants = |scale| args.scale == scale || args.scale == Scale::Both && scale != Scale::Time;
    Ok(Grade {
        level: wants(Scale::Level).then(|| rater.level(position)).transpose()?,
        rating: wants(Scale::Se).then(|| rater.rate(position)).transpose()?,
        time: wants(Scale::Time).then(|| rater.solving_time(position)).transpose()?,
    })
}

fn answer(item: Item, grade: Grade, out: &mut Out) {
    let timed_out = grade.rating.is_some_and(|rating| !rating.is_complete());
    if timed_out {
        out.fail();
    }
    let (level, seconds) = (grade.level.map(Level::id), grade.time.map(|it| u64::from(it.seconds)));
    match out.format() {
        Format::Line => {
            let rating = grade.rating.map(|it| it.to_string());
            let parts = [level.map(String::from), rating, seconds.map(|it| it.to_string())];
            out.line(parts.into_iter().flatten().collect::<Vec<_>>().join(" "));
        }
        Format::Json | Format::Csv => {
            let scores = grade.rating.map(scores);
            let mut values: Vec<&dyn Field> = level.iter().map(|it| it as _).collect();
            values.extend(scores.iter().flatten().map(|it| it as &dyn Field));
            values.extend(seconds.iter().map(|it| it as &dyn Field));
            values.extend(grade.time.iter().map(|it| &it.is_extrapolated as &dyn Field));
            out.row(item, if timed_out { "timeout" } else { "rated" }, &values);
        }
        Format::Grid => show(item, grade, out),
    }
}

/// The status tells whether ER is a lower bound. EP and ED are given only if they are final.
fn scores(rating: Rating) -> [Option<f64>; 3] {
    let settled = |score, needed| (rating.settled >= needed).then(|| f64::from(score));
    [
        Some(rating.er.into()),
        settled(rating.ep, Settled::FirstPlacement),
        settled(rating.ed, Settled::FirstStep),
    ]
}

/// One line a puzzle, so that a file reads as a table.
fn show(item: Item, grade: Grade, out: &mut Out) {
    let palette = out.palette();
    write!(out, "{}", palette.paint(style::FAINT, label(item)));
    if let Some(level) = grade.level {
        let width = if grade.rating.is_some() { 8 } else { 0 };
        let name = format!("{:width$}", level.name(Language::English));
        write!(out, "  {}", palette.paint(style::STRONG, name));
    }
    if let Some(rating) = grade.rating {
        let text = rating.to_string();
        for (label, score) in ["ER", "EP", "ED"].into_iter().zip(text.split('/')) {
            let emphasis = if label == "ER" { style::STRONG } else { style::PLAIN };
            write!(out, "  {label} {}", palette.paint(emphasis, format_args!("{score:>4}")));
        }
        if !rating.is_complete() {
            write!(out, "  {}", palette.paint(style::BAD, "timed out"));
        }
    }
    if let Some(SolvingTime { seconds, is_extrapolated, .. }) = grade.time {
        let time = format!("{:3}:{:02}", seconds / 60, seconds % 60);
        write!(out, "  {} minutes", palette.paint(style::STRONG, time));
        if is_extrapolated {
            write!(out, "  {}", palette.paint(style::FAINT, "(extrapolated)"));
        }
    }
    end_line(item, out);
}

/// A classic puzzle's clues, or the kind of a variant.
fn label(item: Item) -> String {
    let kind = |(sudoku, _)| shudu::scene::kind(sudoku, Language::English);
    item.variant().map_or_else(|| item.clues.to_string(), kind)
}

fn end_line(item: Item, out: &mut Out) {
    match item.record.and_then(|record| record.name.as_deref()) {
        Some(name) => writeln!(out, "  {}", style::printable(name)),
        None => out.line(""),
    }
}

fn refuse(item: Item, error: &LogicError, out: &mut Out) {
    out.fail();
    let status = match error {
        LogicError::MultipleSolutions => "multiple",
        LogicError::Stopped => "timeout",
        _ => "none",
    };
    match out.format() {
        Format::Line => out.line(status),
        Format::Json | Format::Csv => out.row(item, status, &[]),
        Format::Grid => {
            let (puzzle, palette) = (label(item), out.palette());
            let verdict = palette.paint(style::BAD, "Not rated:");
            write!(out, "{}  {verdict} {error}", palette.paint(style::FAINT, puzzle));
            end_line(item, out);
        }
    }
}
