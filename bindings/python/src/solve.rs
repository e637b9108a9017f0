//! Solving, counting and checking.

use std::ops::{ControlFlow, Range};

use numpy::PyArray1;
use pyo3::prelude::*;
use shudu::formats::Record;
use shudu::variant::{Search, Sudoku};
use shudu::{Candidates, Check, Count, Grid, LogicError, Outcome, Stop, Stopped};

use crate::batch::{Array, Batch, Puzzles, filled};
use crate::errors::{Refusal, Status, wrong_value};
use crate::position::{filling, line, record, sudoku};
use crate::{variant, work};

/// A count that goes no further than this uses no other thread.
const QUICK_LIMIT: u64 = 256;
/// Ends any search that is not over in a moment. One that is may keep the GIL.
const AT_ONCE: Stop = &|| true;

/// Runs a search that may be long, on all cores.
fn patiently<T: Send>(
    py: Python<'_>,
    timeout: Option<f64>,
    search: impl Fn(Stop) -> Result<T, Stopped> + Sync,
) -> PyResult<T> {
    let found = work::one(py, |stop| search(&work::or_after(work::duration(timeout), stop)))?;
    Ok(found.map_err(Refusal::from)?)
}

/// The solution, and the puzzle's line.
#[pyfunction]
pub fn solve(
    py: Python<'_>,
    puzzle: &Bound<'_, PyAny>,
    timeout: Option<f64>,
) -> PyResult<(String, String)> {
    let Record { position, variant, .. } = record(puzzle)?;
    let refuse = |error: LogicError| Err(Refusal::from(error).into());
    if let Some(sudoku) = variant {
        let found = patiently(py, timeout, |stop| Search::new(&sudoku).stop_when(stop).run(2))?;
        return match &found.solutions[..] {
            [solution] => Ok((solution.to_text(sudoku.about.symbols), variant::line(&sudoku))),
            [] => refuse(LogicError::NoSolution),
            _ => refuse(LogicError::MultipleSolutions),
        };
    }
    let solve = |stop: Stop| match position == position.clues.into() {
        true => shudu::solve_until(&position.clues, stop),
        false => shudu::solve_until(&position.puzzle(), stop),
    };
    match solve(AT_ONCE).or_else(|Stopped| patiently(py, timeout, solve))? {
        Outcome::Unique(solution) => Ok((line(&solution), line(&position.clues))),
        Outcome::None => refuse(LogicError::NoSolution),
        Outcome::Multiple => refuse(LogicError::MultipleSolutions),
    }
}

/// The candidates of these rows, if any of them is more than clues.
fn marked(puzzles: &Puzzles, rows: Range<usize>) -> PyResult<Option<Vec<Candidates>>> {
    let is_marked = puzzles.in_play.range(rows.clone()).next().is_some();
    is_marked.then(|| rows.map(|row| Ok(puzzles.position(row)?.puzzle())).collect()).transpose()
}

#[pyfunction]
pub fn solve_batch<'py>(
    py: Python<'py>,
    batch: Batch<'py>,
    threads: Option<usize>,
) -> PyResult<(Array<'py, u8>, Array<'py, u8>)> {
    let puzzles = batch.puzzles()?;
    let mut statuses = vec![0; puzzles.len()];
    let solutions = filled(py, 81 * puzzles.len(), |cells| {
        let split = puzzles.split(threads);
        let places = cells.as_chunks_mut().0.chunks_mut(split.size);
        split.run(
            py,
            places.zip(statuses.chunks_mut(split.size)),
            |rows, (solutions, statuses), stop| {
                let outcomes = match marked(&puzzles, rows.clone())? {
                    Some(marks) => shudu::solve_batch_until(&marks, stop),
                    None => shudu::solve_batch_until(&puzzles.grids(rows)?, stop),
                }
                .map_err(Refusal::from)?;
                for ((outcome, place), status) in outcomes.iter().zip(solutions).zip(statuses) {
                    *status = match outcome {
                        Outcome::None => Status::None,
                        Outcome::Multiple => Status::Multiple,
                        Outcome::Unique(solution) => {
                            *place = *solution.values();
                            Status::Unique
                        }
                    } as u8;
                }
                Ok(())
            },
        )
    })?;
    Ok((solutions, PyArray1::from_vec(py, statuses)))
}

#[pyfunction]
pub fn solutions(py: Python<'_>, puzzle: &Bound<'_, PyAny>, limit: usize) -> PyResult<Vec<String>> {
    let (record, mut lines) = (record(puzzle)?, Vec::new());
    let mut take = |line| {
        lines.push(line);
        if lines.len() < limit { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    };
    // Only Ctrl-C stops these, and that is then the error.
    work::run(py, 1, |stop| match &record.variant {
        Some(sudoku) => (Search::new(sudoku).stop_when(stop))
            .for_each_solution(|it| take(it.to_text(sudoku.about.symbols)))
            .ok(),
        None => shudu::Solver::default()
            .for_each_solution_until(&record.position.puzzle(), stop, |it| take(line(it)))
            .ok(),
    })?;
    Ok(lines)
}

fn number(count: Count) -> u64 {
    let (Count::Exactly(number) | Count::AtLeast(number)) = count;
    number
}

#[pyfunction]
pub fn count(
    py: Python<'_>,
    puzzle: &Bound<'_, PyAny>,
    limit: u64,
    timeout: Option<f64>,
) -> PyResult<u64> {
    let record = record(puzzle)?;
    let marks = record.position.puzzle();
    let count = patiently(py, timeout, |stop| match &record.variant {
        Some(sudoku) => Ok(Search::new(sudoku).stop_when(stop).run(limit)?.count),
        None => shudu::count_until(&marks, limit, stop),
    });
    count.map(number)
}

#[pyfunction]
pub fn count_batch<'py>(
    py: Python<'py>,
    batch: Batch<'py>,
    limit: u64,
    threads: Option<usize>,
) -> PyResult<Array<'py, u64>> {
    let (puzzles, quick) = (batch.puzzles()?, limit.min(QUICK_LIMIT));
    filled(py, puzzles.len(), |counts: &mut [u64]| {
        let split = puzzles.split(threads);
        split.run(py, counts.chunks_mut(split.size), |rows, places, stop| {
            let counts = match marked(&puzzles, rows.clone())? {
                Some(marks) => shudu::count_batch_until(&marks, quick, stop),
                None => shudu::count_batch_until(&puzzles.grids(rows)?, quick, stop),
            }
            .map_err(Refusal::from)?;
            places.iter_mut().zip(counts).for_each(|(place, count)| *place = number(count));
            Ok(())
        })?;
        if quick == limit || !counts.contains(&quick) {
            return Ok(());
        }
        let unfinished = counts.iter_mut().enumerate().filter(|(_, count)| **count == quick);
        work::share(py, work::threads_or_all(threads), unfinished, |(row, count), stop| {
            let counted = shudu::count_until(&puzzles.position(row)?.puzzle(), limit, stop);
            *count = number(counted.map_err(Refusal::from)?);
            Ok(())
        })
    })
}

fn status(check: &Check) -> u8 {
    (match check {
        Check::Solved => Status::Solved,
        Check::Incomplete => Status::Incomplete,
        Check::Conflict(_) => Status::Conflict,
    }) as u8
}

#[pyfunction]
pub fn check(
    grid: &Bound<'_, PyAny>,
    puzzle: Option<&Bound<'_, PyAny>>,
) -> PyResult<(&'static str, Vec<String>)> {
    let (rules, digits): (Sudoku, _) = match puzzle {
        Some(puzzle) => {
            let rules = sudoku(&record(puzzle)?);
            let digits = variant::answer(&rules, grid)?;
            (rules, digits)
        }
        None => record(grid).map(|it| (sudoku(&it), filling(&it)))?,
    };
    let check = rules.check(&digits);
    let conflicts = match &check {
        shudu::variant::Check::Conflict(all) => all.iter().map(ToString::to_string).collect(),
        _ => Vec::new(),
    };
    Ok((check.status(), conflicts))
}

#[pyfunction]
pub fn check_batch<'py>(
    py: Python<'py>,
    batch: Batch<'py>,
    puzzles: Option<Batch<'py>>,
    threads: Option<usize>,
) -> PyResult<Array<'py, u8>> {
    let (grids, puzzles) = (batch.puzzles()?, puzzles.as_ref().map(Batch::puzzles).transpose()?);
    if let Some(count) = puzzles.as_ref().map(Puzzles::len).filter(|&it| it != grids.len()) {
        return Err(wrong_value(format_args!(
            "there are {} grids but {count} puzzles",
            grids.len()
        )));
    }
    filled(py, grids.len(), |statuses| {
        let split = grids.split(threads);
        split.run(py, statuses.chunks_mut(split.size), |rows, places, _| {
            let mut filled = grids.grids(rows.clone())?;
            for (row, position) in grids.in_play.range(rows.clone()) {
                filled[row - rows.start] = position.digits();
            }
            let clues = match &puzzles {
                Some(puzzles) => puzzles.grids(rows)?,
                None => vec![Grid::EMPTY; rows.len()],
            };
            for ((grid, clues), place) in filled.iter().zip(&clues).zip(places) {
                *place = status(&grid.check_against(clues));
            }
            Ok(())
        })
    })
}
