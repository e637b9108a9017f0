//! Solving, counting and checking.

use std::ops::Range;
use std::time::{Duration, Instant};

use numpy::PyArray1;
use pyo3::prelude::*;
use shudu::{Candidates, Check, Conflict, Count, Grid, LogicError, Outcome};

use crate::batch::{Array, Batch, Puzzles, filled};
use crate::errors::{Status, refusal, wrong_value};
use crate::position::{line, position};
use crate::work::{self, Stop};

/// A whole part of a batch can be counted this far between two looks for Ctrl-C.
const QUICK_LIMIT: u64 = 256;
/// The last recount takes up to eight times this long, and Ctrl-C waits for it.
const RECOUNTING_TIME: Duration = Duration::from_millis(100);

/// The solution, and the clues. This takes microseconds, so it keeps the GIL.
#[pyfunction]
pub fn solve(puzzle: &Bound<'_, PyAny>) -> PyResult<(String, String)> {
    let position = position(puzzle)?;
    let outcome = match position.marks {
        Some(_) => shudu::solve(&position.puzzle()),
        None => shudu::solve(&position.clues),
    };
    match outcome {
        Outcome::Unique(solution) => Ok((line(&solution), line(&position.clues))),
        Outcome::None => Err(refusal(LogicError::NoSolution)),
        Outcome::Multiple => Err(refusal(LogicError::MultipleSolutions)),
    }
}

/// The candidates of these rows, if any of them has pencil marks.
fn marked(puzzles: &Puzzles, rows: Range<usize>) -> PyResult<Option<Vec<Candidates>>> {
    let is_marked = puzzles.in_play.range(rows.clone()).any(|(_, it)| it.marks.is_some());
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
        split.run(py, places.zip(statuses.chunks_mut(split.size)), |rows, (solutions, statuses)| {
            let outcomes = match marked(&puzzles, rows.clone())? {
                Some(marks) => shudu::solve_batch(&marks),
                None => shudu::solve_batch(&puzzles.grids(rows)?),
            };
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
        })
    })?;
    Ok((solutions, PyArray1::from_vec(py, statuses)))
}

#[pyfunction]
pub fn solutions(py: Python<'_>, puzzle: &Bound<'_, PyAny>, limit: usize) -> PyResult<Vec<String>> {
    let marks = position(puzzle)?.puzzle();
    work::run(py, 1, |stop| {
        shudu::solutions(&marks).take(limit).take_while(|_| !stop()).map(|it| line(&it)).collect()
    })
}

fn number(count: Count) -> u64 {
    let (Count::Exactly(number) | Count::AtLeast(number)) = count;
    number
}

/// A count cannot be stopped, so it is made afresh with ever higher limits while that is quick.
/// After that the solutions are listed, which is slower but can stop at any one.
fn count_until(marks: &Candidates, limit: u64, stop: Stop) -> u64 {
    let (start, mut reached) = (Instant::now(), QUICK_LIMIT);
    while start.elapsed() < RECOUNTING_TIME {
        match shudu::count(marks, reached.saturating_mul(8).min(limit)) {
            Count::AtLeast(more) if more < limit => reached = more,
            count => return number(count),
        }
    }
    shudu::solutions(marks).zip(0..limit).take_while(|_| !stop()).count() as u64
}

#[pyfunction]
pub fn count(py: Python<'_>, puzzle: &Bound<'_, PyAny>, limit: u64) -> PyResult<u64> {
    let marks = position(puzzle)?.puzzle();
    match work::run(py, 1, |_| shudu::count(&marks, limit.min(QUICK_LIMIT)))? {
        Count::AtLeast(reached) if reached < limit => {
            work::run(py, work::threads_or_all(None), |stop| count_until(&marks, limit, stop))
        }
        count => Ok(number(count)),
    }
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
        split.run(py, counts.chunks_mut(split.size), |rows, places| {
            let counts = match marked(&puzzles, rows.clone())? {
                Some(marks) => shudu::count_batch(&marks, quick),
                None => shudu::count_batch(&puzzles.grids(rows)?, quick),
            };
            places.iter_mut().zip(counts).for_each(|(place, count)| *place = number(count));
            Ok(())
        })?;
        if quick == limit || !counts.contains(&quick) {
            return Ok(());
        }
        let unfinished = counts.iter_mut().enumerate().filter(|(_, count)| **count == quick);
        work::share(py, work::threads_or_all(threads), unfinished, |(row, count), stop| {
            *count = count_until(&puzzles.position(row)?.puzzle(), limit, stop);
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
) -> PyResult<(u8, Vec<String>)> {
    let clues = puzzle.map(position).transpose()?.unwrap_or_default().clues;
    let check = position(grid)?.digits().check_against(&clues);
    let conflicts = match &check {
        Check::Conflict(conflicts) => conflicts.iter().map(Conflict::to_string).collect(),
        _ => Vec::new(),
    };
    Ok((status(&check), conflicts))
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
        split.run(py, statuses.chunks_mut(split.size), |rows, places| {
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
