//! The reader and the writers, tested from text to records.

mod bytes;
mod grids;
mod lines;
mod literals;
mod notations;
mod others;
mod properties;
mod saved;
mod sizes;
mod tables;

use super::{Format, Found, ReadOptions, Reader, Record, Shape};

const P: &str = "3....51.9....1.67.1.64.....521..8..784759132.6..7..851.....621..18.5....26.1....8";
const SOLUTION: &str =
    "382675149459812673176439582521368497847591326693724851734986215918253764265147938";
/// Its first and fifth rows are empty, and so is its last column.
const SPARSE: &str =
    "...........9.1.67.1.64.....521..8............6..7..85......621..18.5....26.1.....";

fn read_with(text: impl AsRef<[u8]>, options: ReadOptions) -> Vec<Found> {
    Reader::with_options(text.as_ref(), options).collect()
}

/// Each record's clues, or its error.
fn summary(found: Vec<Found>) -> Vec<String> {
    let line = |record| Format::Line.write(&record).trim_end().to_owned();
    let show = |found: Found| found.map_or_else(|error| error.to_string(), line);
    found.into_iter().map(show).collect()
}

/// The options of the command, which serves every size and rule.
fn any_kind() -> ReadOptions {
    ReadOptions { variants: true, ..ReadOptions::default() }
}

fn read(text: impl AsRef<[u8]>) -> Vec<String> {
    summary(read_with(text, any_kind()))
}

fn read_as(text: &str, shape: Shape) -> Vec<String> {
    summary(read_with(text, ReadOptions { shape: Some(shape), ..ReadOptions::default() }))
}

fn read_column(text: &str, column: &str) -> Vec<String> {
    summary(read_with(text, ReadOptions { column: Some(column.into()), ..ReadOptions::default() }))
}

#[track_caller]
fn only(text: impl AsRef<[u8]>) -> Record {
    let [found] = <[_; 1]>::try_from(read_with(text, any_kind())).unwrap();
    found.unwrap()
}

/// Asserts the records: a puzzle's 81 characters, or part of an error's message.
#[track_caller]
fn expect(text: &str, expected: &[&str]) {
    let found = read(text);
    let agree = found.iter().zip(expected).all(|(found, expected)| found.contains(expected));
    assert!(agree && found.len() == expected.len(), "{text}\ngave {found:#?}\nnot {expected:#?}");
}

fn zeros(puzzle: &str) -> String {
    puzzle.replace('.', "0")
}

/// The rows of a puzzle, each written by putting its cells for the `#`s of `pattern`.
fn rows(puzzle: &str, pattern: &str, blank: &str) -> Vec<String> {
    let mut cells =
        puzzle.chars().map(|cell| if cell == '.' { blank.into() } else { cell.to_string() });
    let mut fill = |c: char| if c == '#' { cells.next().unwrap() } else { c.to_string() };
    (0..9).map(|_| pattern.chars().map(&mut fill).collect()).collect()
}

fn grid(puzzle: &str, pattern: &str, blank: &str) -> String {
    rows(puzzle, pattern, blank).join("\n")
}

fn banded(puzzle: &str, pattern: &str, blank: &str, rule: &str) -> String {
    let bands: Vec<_> =
        rows(puzzle, pattern, blank).chunks(3).map(|band| band.join("\n")).collect();
    bands.join(&format!("\n{rule}\n"))
}
