//! Levels, ratings and solving times.

use numpy::PyArray1;
use pyo3::prelude::*;
use shudu::{Givens, LogicError, Position, Rater, Rating, Settled, Stop, variant};

use crate::batch::{Array, Batch};
use crate::errors::{Refusal, Status};
use crate::position::{position, record};
use crate::work;

/// A player's entries and pencil marks do not change how hard the puzzle is.
fn puzzle_of(position: &Position) -> Position {
    Givens::of(position).position()
}

fn rating(puzzle: Position, timeout: Option<f64>, stop: Stop) -> Result<Rating, LogicError> {
    Rater::new().stop_when(&work::or_after(work::duration(timeout), stop)).rate(puzzle)
}

#[pyfunction]
pub fn level(
    py: Python<'_>,
    puzzle: &Bound<'_, PyAny>,
    timeout: Option<f64>,
) -> PyResult<&'static str> {
    let record = record(puzzle)?;
    let level = work::run(py, 1, |stop| -> Result<_, Refusal> {
        let late = work::or_after(work::duration(timeout), stop);
        Ok(match &record.variant {
            Some(sudoku) => {
                variant::Explainer::new().stop_when(&late).level(sudoku, &Default::default())?
            }
            None => Rater::new().stop_when(&late).level(puzzle_of(&record.position))?,
        })
    })??;
    Ok(level.id())
}

#[pyfunction]
pub fn solving_time(py: Python<'_>, puzzle: &Bound<'_, PyAny>) -> PyResult<u32> {
    let position = position(puzzle)?;
    let time = |stop: Stop| Rater::new().stop_when(stop).solving_time(puzzle_of(&position));
    Ok(work::run(py, 1, time)?.map_err(Refusal::from)?.seconds)
}

/// The level, ER, EP and ED, and whether they are final.
#[pyfunction]
pub fn rate(
    py: Python<'_>,
    puzzle: &Bound<'_, PyAny>,
    timeout: Option<f64>,
) -> PyResult<(&'static str, f64, f64, f64, bool)> {
    let puzzle = puzzle_of(&position(puzzle)?);
    let (level, rating) = work::one(py, |stop| -> Result<_, Refusal> {
        Ok((Rater::new().stop_when(stop).level(puzzle)?, rating(puzzle, timeout, stop)?))
    })??;
    Ok((level.id(), rating.er.into(), rating.ep.into(), rating.ed.into(), rating.is_complete()))
}

/// A row for each puzzle: the status, the level's number from 1, and ER, EP and ED in tenths.
/// What is not known is `u8::MAX`, or 0 for the level.
#[pyfunction]
pub fn rate_batch<'py>(
    py: Python<'py>,
    batch: Batch<'py>,
    by_level: bool,
    by_se: bool,
    timeout: Option<f64>,
    threads: Option<usize>,
) -> PyResult<Array<'py, u8>> {
    const UNKNOWN: u8 = u8::MAX;
    let grade = |puzzle, row: &mut [u8; 5], stop: Stop| {
        if by_level {
            row[1] = Rater::new().stop_when(stop).level(puzzle)? as u8 + 1;
        }
        if !by_se {
            return Ok(Status::Rated);
        }
        let Rating { er, ep, ed, settled, .. } = rating(puzzle, timeout, stop)?;
        row[2] = er.tenths();
        row[3] = if settled >= Settled::FirstPlacement { ep.tenths() } else { UNKNOWN };
        row[4] = if settled >= Settled::FirstStep { ed.tenths() } else { UNKNOWN };
        Ok(if settled == Settled::All { Status::Rated } else { Status::Timeout })
    };
    let puzzles = batch.puzzles()?;
    let mut rows = vec![[0, 0, UNKNOWN, UNKNOWN, UNKNOWN]; puzzles.len()];
    puzzles.each(py, threads, rows.iter_mut(), |position, row, stop| {
        row[0] = grade(puzzle_of(&position), row, stop).unwrap_or_else(|error| match error {
            LogicError::MultipleSolutions => Status::Multiple,
            LogicError::Stopped => Status::Timeout,
            _ => Status::None,
        }) as u8;
    })?;
    Ok(PyArray1::from_vec(py, rows.into_flattened()))
}
