//! New puzzles, and new forms of old ones.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::{Duration, Instant};

use numpy::PyArrayMethods;
use pyo3::prelude::*;
use shudu::{Effort, Generator, Recipe, Score};

use crate::batch::{Array, Batch, filled};
use crate::errors::{invalid, named, refusal, wrong_value};
use crate::position::{clues_alone, line, position};
use crate::work::{self, Stop};

/// A [`Recipe`] as a dictionary.
#[derive(FromPyObject)]
#[pyo3(from_item_all)]
pub struct Wanted<'py> {
    level: Option<String>,
    technique: Option<String>,
    rating: Option<(String, String)>,
    clues: (usize, usize),
    symmetry: String,
    pattern: Option<Bound<'py, PyAny>>,
}

impl Wanted<'_> {
    fn recipe(&self) -> PyResult<Recipe> {
        let mut recipe = Recipe::default();
        recipe.level = self.level.as_deref().map(named).transpose()?;
        recipe.technique = self.technique.as_deref().map(named).transpose()?;
        if let Some((low, high)) = &self.rating {
            recipe.rating = Some(named::<Score>(low)?..=named(high)?);
        }
        recipe.clues = self.clues.0..=self.clues.1;
        recipe.symmetry = named(&self.symmetry)?;
        recipe.pattern =
            self.pattern.as_ref().map(position).transpose()?.map(|it| it.clues.filled());
        Ok(recipe)
    }
}

/// Gives up when `stop` does, or after `patience` without a new puzzle.
fn impatient(patience: Option<Duration>, stop: Stop<'_>) -> impl Fn(Effort) -> bool + Sync {
    let (start, found, last_news) = (Instant::now(), AtomicU64::new(0), AtomicU64::new(0));
    move |effort| {
        let now = start.elapsed().as_micros() as u64;
        if found.load(Relaxed) < effort.found {
            last_news.store(now, Relaxed);
            found.store(effort.found, Relaxed);
            return stop();
        }
        let waited = Duration::from_micros(now.saturating_sub(last_news.load(Relaxed)));
        stop() || patience.is_some_and(|patience| waited > patience)
    }
}

/// The puzzles from index `skip` on, and their solutions. One that was not found stays blank.
#[pyfunction]
pub fn generate<'py>(
    py: Python<'py>,
    wanted: Wanted<'py>,
    seed: u64,
    skip: u64,
    count: usize,
    timeout: Option<f64>,
    threads: Option<usize>,
) -> PyResult<(Array<'py, u8>, Array<'py, u8>)> {
    let generator = Generator::new(&wanted.recipe()?, seed).map_err(wrong_value)?;
    let end = skip.checked_add(count as u64).ok_or_else(|| wrong_value("skip + n passes 2**64"))?;
    let length = count.saturating_mul(81);
    let [puzzles, solutions] = [(); 2].map(|()| filled::<u8>(py, length, |_| Ok(())));
    let (puzzles, solutions) = (puzzles?, solutions?);
    let (mut puzzle_cells, mut solution_cells) = (puzzles.readwrite(), solutions.readwrite());
    let puzzle_rows = puzzle_cells.as_slice_mut()?.as_chunks_mut().0;
    let solution_rows = solution_cells.as_slice_mut()?.as_chunks_mut().0;
    work::run(py, work::threads_or_all(threads).min(count), |stop| {
        let stop = impatient(work::duration(timeout), stop);
        for made in generator.puzzles(skip..end).stop_when(&stop) {
            let row = (made.index - skip) as usize;
            puzzle_rows[row] = *made.puzzle.values();
            solution_rows[row] = *made.solution.values();
        }
    })?;
    Ok((puzzles, solutions))
}

#[pyfunction]
pub fn minimize(py: Python<'_>, puzzle: &Bound<'_, PyAny>, symmetry: &str) -> PyResult<String> {
    let (clues, symmetry) = (clues_alone(&position(puzzle)?).map_err(invalid)?, named(symmetry)?);
    Ok(line(&work::run(py, 1, |_| shudu::minimize(&clues, symmetry))?.map_err(refusal)?))
}

#[pyfunction]
pub fn canonical(puzzle: &Bound<'_, PyAny>) -> PyResult<String> {
    Ok(line(&clues_alone(&position(puzzle)?).map_err(invalid)?.canonical()))
}

#[pyfunction]
pub fn canonical_batch<'py>(
    py: Python<'py>,
    batch: Batch<'py>,
    threads: Option<usize>,
) -> PyResult<Array<'py, u8>> {
    batch.puzzles()?.map(py, threads, |_, grid| grid.canonical())
}

#[pyfunction]
pub fn shuffle(puzzle: &Bound<'_, PyAny>, seed: u64) -> PyResult<String> {
    Ok(line(&clues_alone(&position(puzzle)?).map_err(invalid)?.shuffled(seed, 0)))
}

#[pyfunction]
pub fn shuffle_batch<'py>(
    py: Python<'py>,
    batch: Batch<'py>,
    seed: u64,
    threads: Option<usize>,
) -> PyResult<Array<'py, u8>> {
    batch.puzzles()?.map(py, threads, |row, grid| grid.shuffled(seed, row as u64))
}
