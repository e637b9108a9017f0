//! The values of `generate`'s options.

use std::io::Read;
use std::ops::RangeInclusive;
use std::str::FromStr;

use shudu::{Cell, CellSet, Score};

/// A pattern's file is not read beyond this.
const LONGEST_PATTERN: u64 = 1 << 16;

/// `A..B`, `A..`, `..B` or `A`. An end that is left out is that of `widest`.
fn range<T: FromStr + Copy>(text: &str, widest: RangeInclusive<T>) -> Option<RangeInclusive<T>> {
    let end = |text: &str, usual: &T| match text.trim() {
        "" => Some(*usual),
        number => number.parse().ok(),
    };
    let (low, high) = text.split_once("..").unwrap_or((text, text));
    let range = end(low, widest.start())?..=end(high, widest.end())?;
    (!text.trim().is_empty() && !text.contains("...")).then_some(range)
}

pub fn clues(text: &str) -> Result<RangeInclusive<usize>, &'static str> {
    range(text, 0..=usize::MAX).ok_or("give a number or a range, as in 24, 22..26, 30.. or ..21")
}

pub fn ratings(text: &str) -> Result<RangeInclusive<Score>, &'static str> {
    let widest = Score::default()..=Score::from_tenths(200);
    range(text, widest).ok_or("give a rating or a range, as in 7.2, 4.5..6, 9.. or ..2.3")
}

/// Minutes, as seconds. One number stands for the times that round to it.
pub fn minutes(text: &str) -> Result<RangeInclusive<u32>, &'static str> {
    let is_sound = |it: &RangeInclusive<f64>| *it.start() >= 0.0 && *it.end() >= 0.0;
    let minutes = range(text, 0.0..=f64::INFINITY).filter(is_sound);
    let (low, high) = minutes.ok_or("give minutes, as in 10, 5..8, 20.. or ..2.5")?.into_inner();
    Ok(shudu::Recipe::seconds_in(low, text.contains("..").then_some(high)))
}

/// 81 cells, or a file of them. Lines that frame the boxes are skipped.
pub fn pattern(text: &str) -> Result<CellSet, String> {
    let in_place = cells(text);
    let file = match std::fs::File::open(text) {
        Ok(file) if in_place.is_err() => file,
        _ => return in_place.map_err(|cause| format!("{cause}, and it names no readable file")),
    };
    let mut content = String::new();
    match file.take(LONGEST_PATTERN).read_to_string(&mut content) {
        Ok(_) => cells(content.trim_start_matches('\u{feff}')),
        Err(error) => Err(format!("cannot read the file: {error}")),
    }
}

fn cells(text: &str) -> Result<CellSet, String> {
    let marks = |frame: &str| -> Vec<char> {
        let is_frame = |&mark: &char| frame.contains(mark) || ('─'..='╿').contains(&mark);
        text.chars().filter(|mark| !mark.is_whitespace() && !is_frame(mark)).collect()
    };
    // A dash may be a blank or part of a frame.
    let marks = Some(marks("|")).filter(|marks| marks.len() == 81).unwrap_or_else(|| marks("|+-"));
    if marks.len() != 81 {
        return Err(format!("a pattern has 81 cells, not {}", marks.len()));
    }
    let clues = Cell::all().zip(marks).filter(|&(_, mark)| !".0_-·".contains(mark));
    Ok(clues.map(|(cell, _)| cell).collect())
}
