//! `shudu rate`

mod histogram;

use std::io::{IsTerminal, Write};
use std::time::{Duration, Instant};

use histogram::Histogram;
use shudu::{Language, Level, LogicError, Position, Rater, Rating, Settled};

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
}

/// A puzzle's place on the scales that were asked for.
#[derive(Clone, Copy)]
struct Grade {
    level: Option<Level>,
    rating: Option<Rating>,
}

pub fn run(args: &Args) -> Result<Status> {
    let fields: &[&str] = match args.scale {
        Scale::Both => &["level", "er", "ep", "ed"],
        Scale::Se => &["er", "ep", "ed"],
        Scale::Level => &["level"],
    };
    let histogram = std::io::stderr().is_terminal().then(Histogram::new);
    let status = Run::new(&args.common, fields).each(&args.input, |item, out| {
        match grade_puzzle(item, args) {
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

/// A player's entries and pencil marks do not change what the puzzle is. Marks count only where
/// the clues alone leave it open, as in a sukaku.
fn grade_puzzle(item: Item, args: &Args) -> std::result::Result<Grade, LogicError> {
    match (grade((*item.clues).into(), args), item.in_play()) {
        (Err(LogicError::MultipleSolutions), Some(position)) if position.marks.is_some() => {
            grade(*position, args)
        }
        (result, _) => result,
    }
}

fn grade(position: Position, args: &Args) -> std::result::Result<Grade, LogicError> {
    let deadline = args.timeout.and_then(|timeout| Instant::now().checked_add(timeout));
    let is_late = || deadline.is_some_and(|deadline| Instant::now() >= deadline);
    let level = (args.scale != Scale::Se).then(|| shudu::level(position)).transpose()?;
    let rate = || Rater::new().stop_when(&is_late).rate(position);
    Ok(Grade { level, rating: (args.scale != Scale::Level).then(rate).transpose()? })
}

fn answer(item: Item, grade: Grade, out: &mut Out) {
    let timed_out = grade.rating.is_some_and(|rating| !rating.is_complete());
    if timed_out {
        out.fail();
    }
    match (out.format(), grade.level, grade.rating) {
        (Format::Line, Some(level), Some(rating)) => writeln!(out, "{level} {rating}"),
        (Format::Line, Some(level), None) => out.line(level.id()),
        (Format::Line, None, rating) => writeln!(out, "{}", rating.unwrap_or_default()),
        (Format::Json | Format::Csv, level, rating) => {
            let level = level.map(Level::id);
            let scores = rating.map(scores);
            let level = level.iter().map(|level| level as &dyn Field);
            let values: Vec<_> = level.chain(scores.iter().flatten().map(|it| it as _)).collect();
            out.row(item, if timed_out { "timeout" } else { "rated" }, &values);
        }
        (Format::Grid, ..) => show(item, grade, out),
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
    write!(out, "{}", palette.paint(style::FAINT, item.clues));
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
    end_line(item, out);
}

fn end_line(item: Item, out: &mut Out) {
    match item.record.and_then(|record| record.name.as_deref()) {
        Some(name) => writeln!(out, "  {}", style::printable(name)),
        None => out.line(""),
    }
}

fn refuse(item: Item, error: &LogicError, out: &mut Out) {
    out.fail();
    let status = if *error == LogicError::MultipleSolutions { "multiple" } else { "none" };
    match out.format() {
        Format::Line => out.line(status),
        Format::Json | Format::Csv => out.row(item, status, &[]),
        Format::Grid => {
            let (puzzle, palette) = (item.clues, out.palette());
            let verdict = palette.paint(style::BAD, "Not rated:");
            write!(out, "{}  {verdict} {error}", palette.paint(style::FAINT, puzzle));
            end_line(item, out);
        }
    }
}
