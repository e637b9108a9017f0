//! Steps, levels and ratings.

use std::time::Duration;

use numpy::PyArray1;
use pyo3::prelude::*;
use shudu::{
    Ending, Explainer, Language, Level, LogicError, Picture, Position, Rater, Rating, Settled,
    Step, Technique,
};

use crate::batch::{Array, Batch};
use crate::errors::{Status, named, refusal};
use crate::position::{Parts, parts, position};
use crate::work::{self, Stop};

/// The status, the level, the steps as JSON, and the positions before each step and after all.
type Explained = (&'static str, Option<&'static str>, Vec<String>, Vec<Parts>);

/// The level, the timeout and the language.
#[derive(FromPyObject)]
pub struct Choices(String, Option<f64>, String);

struct Options {
    up_to: Level,
    timeout: Option<Duration>,
    language: Language,
}

impl Options {
    fn new(Choices(up_to, timeout, language): Choices) -> PyResult<Self> {
        let timeout = work::duration(timeout);
        Ok(Self { up_to: named(&up_to)?, timeout, language: named(&language)? })
    }

    fn json(&self, step: &Step) -> String {
        serde_json::to_string(&step.worded(self.language)).expect("a step's keys are strings")
    }

    fn explain(&self, start: Position, stop: Stop) -> Result<Explained, LogicError> {
        let stop = work::or_after(self.timeout, stop);
        let explanation = Explainer::new().up_to(self.up_to).stop_when(&stop).explain(start)?;
        // Unless they solve it, the steps do not show how hard the puzzle is.
        let (status, level) = match explanation.ending {
            Ending::Solved => ("solved", explanation.level),
            Ending::Stuck => ("stuck", shudu::level(start)?),
            _ => ("timeout", shudu::level(start)?),
        };
        let (mut position, mut positions) = (start, vec![parts(&start)]);
        for step in &explanation.steps {
            step.apply(&mut position);
            positions.push(parts(&position));
        }
        let steps = explanation.steps.iter().map(|step| self.json(step)).collect();
        Ok((status, Some(level.id()), steps, positions))
    }
}

#[pyfunction]
pub fn explain(py: Python<'_>, puzzle: &Bound<'_, PyAny>, choices: Choices) -> PyResult<Explained> {
    let (start, options) = (position(puzzle)?, Options::new(choices)?);
    work::run(py, 1, |stop| options.explain(start, stop))?.map_err(refusal)
}

#[pyfunction]
pub fn explain_batch(
    py: Python<'_>,
    batch: Batch<'_>,
    choices: Choices,
    threads: Option<usize>,
) -> PyResult<Vec<Explained>> {
    let (puzzles, options) = (batch.puzzles()?, Options::new(choices)?);
    let mut all = vec![Explained::default(); puzzles.len()];
    puzzles.each(py, threads, all.iter_mut(), |start, place, stop| {
        *place = options.explain(start, stop).unwrap_or_else(|error| {
            let status = match error {
                LogicError::NoSolution => "none",
                LogicError::MultipleSolutions => "multiple",
                _ => "mistake",
            };
            (status, None, Vec::new(), vec![parts(&start)])
        });
    })?;
    Ok(all)
}

/// The easiest step or all the steps, as JSON.
#[pyfunction]
pub fn hints(
    py: Python<'_>,
    puzzle: &Bound<'_, PyAny>,
    choices: Choices,
    technique: Option<&str>,
    every: bool,
) -> PyResult<Vec<String>> {
    let (position, options) = (position(puzzle)?, Options::new(choices)?);
    let technique = technique.map(named::<Technique>).transpose()?;
    let steps = work::run(py, 1, |stop| {
        let stop = work::or_after(options.timeout, stop);
        let explainer = Explainer::new().up_to(options.up_to).stop_when(&stop);
        let explainer = technique.map_or(explainer, |technique| explainer.only(technique));
        if every { explainer.hints(position) } else { explainer.hint(position).map(Vec::from_iter) }
    })?;
    Ok(steps.map_err(refusal)?.iter().map(|step| options.json(step)).collect())
}

/// A position as SVG. Python keeps a step as plain data, which pickles, so the step is found again
/// from its technique, its language and its text.
#[pyfunction]
pub fn draw(
    py: Python<'_>,
    puzzle: &Bound<'_, PyAny>,
    step: Option<(String, String, String)>,
) -> PyResult<String> {
    let position = position(puzzle)?;
    let picture = Picture::new(position);
    let Some((technique, language, text)) = step else { return Ok(picture.to_string()) };
    let (technique, language) = (named(&technique)?, named(&language)?);
    let step = work::run(py, 1, |stop| {
        let explainer = Explainer::new().only(technique).stop_when(stop);
        let is_wanted = |step: &Step| step.text(language) == text;
        let first = explainer.hint(position).ok()?.filter(is_wanted);
        first.or_else(|| explainer.hints(position).ok()?.into_iter().find(is_wanted))
    })?;
    Ok(step.as_ref().map_or(picture, |step| picture.step(step).language(language)).to_string())
}

/// A player's entries and pencil marks do not change what the puzzle is. Marks count only where
/// the clues alone leave it open, as in a sukaku.
fn of_puzzle<T>(
    position: Position,
    judge: impl Fn(Position) -> Result<T, LogicError>,
) -> Result<T, LogicError> {
    match judge(position.clues.into()) {
        Err(LogicError::MultipleSolutions) if position.marks.is_some() => judge(position),
        result => result,
    }
}

fn rating(position: Position, timeout: Option<f64>, stop: Stop) -> Result<Rating, LogicError> {
    let stop = work::or_after(work::duration(timeout), stop);
    of_puzzle(position, |position| Rater::new().stop_when(&stop).rate(position))
}

#[pyfunction]
pub fn level(py: Python<'_>, puzzle: &Bound<'_, PyAny>) -> PyResult<&'static str> {
    let position = position(puzzle)?;
    Ok(work::run(py, 1, |_| of_puzzle(position, shudu::level))?.map_err(refusal)?.id())
}

/// The level, ER, EP and ED, and whether they are final.
#[pyfunction]
pub fn rate(
    py: Python<'_>,
    puzzle: &Bound<'_, PyAny>,
    timeout: Option<f64>,
) -> PyResult<(&'static str, f64, f64, f64, bool)> {
    let position = position(puzzle)?;
    let (level, rating) = work::one(py, |stop| {
        Ok((of_puzzle(position, shudu::level)?, rating(position, timeout, stop)?))
    })?
    .map_err(refusal)?;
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
    let grade = |position, row: &mut [u8; 5], stop: Stop| {
        if by_level {
            row[1] = of_puzzle(position, shudu::level)? as u8 + 1;
        }
        if !by_se {
            return Ok(Status::Rated);
        }
        let Rating { er, ep, ed, settled, .. } = rating(position, timeout, stop)?;
        row[2] = er.tenths();
        row[3] = if settled >= Settled::FirstPlacement { ep.tenths() } else { UNKNOWN };
        row[4] = if settled >= Settled::FirstStep { ed.tenths() } else { UNKNOWN };
        Ok(if settled == Settled::All { Status::Rated } else { Status::Timeout })
    };
    let puzzles = batch.puzzles()?;
    let mut rows = vec![[0, 0, UNKNOWN, UNKNOWN, UNKNOWN]; puzzles.len()];
    puzzles.each(py, threads, rows.iter_mut(), |position, row, stop| {
        row[0] = grade(position, row, stop).unwrap_or_else(|error| match error {
            LogicError::MultipleSolutions => Status::Multiple,
            _ => Status::None,
        }) as u8;
    })?;
    Ok(PyArray1::from_vec(py, rows.into_flattened()))
}
