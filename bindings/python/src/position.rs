//! One puzzle, from Python and back.

use pyo3::prelude::*;
use pyo3::types::PyString;
use shudu::formats::Reader;
use shudu::{Grid, Position};

use crate::errors::invalid;

/// The clues and entries as 81 characters, and the pencil marks as 729.
pub type Parts = (String, Option<String>, Option<String>);

/// Reads a text in any format, or [`Parts`].
pub fn position(puzzle: &Bound<'_, PyAny>) -> PyResult<Position> {
    if let Ok(text) = puzzle.cast::<PyString>() {
        return from_text(&text.to_string_lossy());
    }
    let (clues, entries, marks): Parts = puzzle.extract()?;
    let mut position = Position::from(from_text(&clues)?.clues);
    position.entries = entries.map_or(Ok(Grid::EMPTY), |text| text.parse()).map_err(invalid)?;
    position.marks = marks.map(|text| from_text(&text)).transpose()?.map(|it| it.candidates());
    Ok(position)
}

fn from_text(text: &str) -> PyResult<Position> {
    if let Some(grid) = plain_line(text) {
        return Ok(grid.into());
    }
    let mut records = Reader::new(text.as_bytes());
    match (records.next(), records.next()) {
        (Some(Ok(record)), None) => Ok(record.position),
        (Some(Ok(_)), Some(_)) => Err(invalid("the text holds several puzzles; use shudu.read")),
        (Some(Err(error)), _) if error.line().is_some() => match text.trim_end().contains('\n') {
            true => Err(invalid(error)),
            false => Err(invalid(error.cause())),
        },
        _ => text.parse::<Grid>().map(Position::from).map_err(invalid),
    }
}

/// The usual case, without the cost of a [`Reader`].
fn plain_line(text: &str) -> Option<Grid> {
    let line = <[u8; 81]>::try_from(text.as_bytes()).ok()?;
    line.map(|byte| if byte == b'.' { 0 } else { byte.wrapping_sub(b'0') }).try_into().ok()
}

pub fn line(grid: &Grid) -> String {
    String::from_utf8_lossy(&grid.to_ascii()).into_owned()
}

pub fn parts(position: &Position) -> Parts {
    (
        line(&position.clues),
        (position.entries != Grid::EMPTY).then(|| line(&position.entries)),
        position.marks.is_some().then(|| position.candidates().to_string()),
    )
}

/// The clues, if they can stand for the puzzle.
pub fn clues_alone(position: &Position) -> Result<Grid, &'static str> {
    match position.is_sukaku() {
        true => Err("this puzzle is made of pencil marks, which a grid of digits cannot hold"),
        false => Ok(position.clues),
    }
}

#[pyfunction]
pub fn parse(puzzle: &Bound<'_, PyAny>) -> PyResult<Parts> {
    Ok(parts(&position(puzzle)?))
}

#[pyfunction]
pub fn clues(puzzle: &Bound<'_, PyAny>) -> PyResult<String> {
    Ok(line(&clues_alone(&position(puzzle)?).map_err(invalid)?))
}

#[pyfunction]
pub fn digits(puzzle: &Bound<'_, PyAny>) -> PyResult<String> {
    Ok(line(&position(puzzle)?.digits()))
}
