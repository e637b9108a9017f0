//! Steps, and pictures of them.

use std::time::Duration;

use pyo3::prelude::*;
use shudu::formats::Record;
use shudu::scene::{Overlay, Scene};
use shudu::variant::{self as any, Progress, Square, Sudoku};
use shudu::{Cell, Ending, Explainer, Language, Level, Position, Rater, Stop, Technique};

use crate::batch::Batch;
use crate::errors::{Refusal, named, wrong_value};
use crate::position::{Parts, parts, record};
use crate::{variant, work};

/// Steps as JSON, and the positions before each and after all.
type Path = (Vec<String>, Vec<Parts>);
/// The status, the level and the steps.
type Explained = (&'static str, Option<&'static str>, Path);

#[derive(FromPyObject)]
#[pyo3(from_item_all)]
pub struct Choices {
    up_to: String,
    timeout: Option<f64>,
    language: String,
    without: Vec<String>,
    short: bool,
}

struct Options {
    classic: Explainer<'static>,
    variant: any::Explainer<'static>,
    timeout: Option<Duration>,
    language: Language,
    short: bool,
}

impl Options {
    fn new(choices: Choices) -> PyResult<Self> {
        let up_to: Level = named(&choices.up_to)?;
        let (mut classic, mut variant) =
            (Explainer::new().up_to(up_to), any::Explainer::new().up_to(up_to));
        for id in &choices.without {
            // A technique that only one kind of puzzle has is left out of that kind.
            let (of_classic, of_variants) = (named::<Technique>(id), id.parse::<any::Technique>());
            variant = of_variants.iter().fold(variant, |it, &technique| it.without(technique));
            match of_classic {
                Ok(technique) => classic = classic.without(technique),
                Err(error) if of_variants.is_err() => return Err(error),
                Err(_) => {}
            }
        }
        let (timeout, language) = (work::duration(choices.timeout), named(&choices.language)?);
        Ok(Self { classic, variant, timeout, language, short: choices.short })
    }

    fn path(&self, mut position: Position, steps: &[shudu::Step]) -> Path {
        let mut path = (Vec::new(), vec![parts(&position)]);
        for step in steps {
            step.apply(&mut position);
            path.0.push(json(serde_json::to_string(&step.worded(self.language))));
            path.1.push(parts(&position));
        }
        path
    }

    fn variant_path(&self, sudoku: &Sudoku, start: &Progress, steps: &[any::Step]) -> Path {
        let (line, mut progress) = (variant::line(sudoku), start.clone());
        let mut path = (Vec::new(), vec![variant::parts(line.clone(), sudoku, &progress)]);
        for step in steps {
            step.apply(sudoku, &mut progress);
            path.0.push(json(serde_json::to_string(&step.worded(self.language))));
            path.1.push(variant::parts(line.clone(), sudoku, &progress));
        }
        path
    }

    fn explain(&self, record: &Record, stop: Stop) -> Result<Explained, Refusal> {
        let late = work::or_after(self.timeout, stop);
        let (ending, level, path) = if let Some(sudoku) = &record.variant {
            let (explainer, start) = (self.variant.stop_when(&late), &record.progress);
            let made = match self.short {
                true => explainer.explain_short(sudoku, start),
                false => explainer.explain(sudoku, start),
            }?;
            (made.ending, made.level, self.variant_path(sudoku, start, &made.steps))
        } else {
            let (explainer, start) = (self.classic.stop_when(&late), record.position);
            let made =
                if self.short { explainer.explain_short(start) } else { explainer.explain(start) }?;
            (made.ending, made.level, self.path(start, &made.steps))
        };
        // Unless they solve it, the steps do not show how hard the puzzle is.
        let level = match (ending, &record.variant) {
            (Ending::Solved, _) => Some(level),
            (_, Some(it)) => {
                any::Explainer::new().stop_when(&late).level(it, &record.progress).ok()
            }
            _ => Some(Rater::new().stop_when(stop).level(record.position)?),
        };
        let status = match ending {
            Ending::Solved => "solved",
            Ending::Stuck => "stuck",
            _ => "timeout",
        };
        Ok((status, level.map(Level::id), path))
    }

    fn hints(&self, record: &Record, wanted: Wanted, stop: Stop) -> Result<Path, Refusal> {
        let late = work::or_after(self.timeout, stop);
        if let Some(sudoku) = &record.variant {
            let (explainer, start) = (self.variant.stop_when(&late), &record.progress);
            let steps = match wanted {
                Wanted::Cell(square) => explainer.hint_cell(sudoku, start, square),
                _ if self.short => explainer.hint_short(sudoku, start),
                Wanted::All => explainer.hints(sudoku, start),
                Wanted::Easiest => explainer.hint(sudoku, start).map(Vec::from_iter),
            };
            return Ok(self.variant_path(sudoku, start, &steps?));
        }
        let (explainer, start) = (self.classic.stop_when(&late), record.position);
        let steps = match wanted {
            Wanted::Cell(Square { row, column }) => Cell::new(row + 1, column + 1)
                .map_or(Ok(Vec::new()), |cell| explainer.hint_cell(start, cell)),
            _ if self.short => explainer.hint_short(start),
            Wanted::All => explainer.hints(start),
            Wanted::Easiest => explainer.hint(start).map(Vec::from_iter),
        };
        Ok(self.path(start, &steps?))
    }
}

#[derive(Clone, Copy)]
enum Wanted {
    Easiest,
    All,
    Cell(Square),
}

fn json(written: serde_json::Result<String>) -> String {
    written.expect("a step's keys are strings")
}

/// The cell that `name`, such as `r4c7`, stands for in this puzzle.
pub fn square(sudoku: &Sudoku, name: &str) -> PyResult<Square> {
    let square = name.parse().ok().filter(|&square| sudoku.layout().index(square).is_some());
    square.ok_or_else(|| wrong_value(format_args!("the puzzle has no cell {name:?}")))
}

#[pyfunction]
pub fn explain(py: Python<'_>, puzzle: &Bound<'_, PyAny>, choices: Choices) -> PyResult<Explained> {
    let (record, options) = (record(puzzle)?, Options::new(choices)?);
    Ok(work::run(py, 1, |stop| options.explain(&record, stop))??)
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
        let refused = |refusal: Refusal| (refusal.status(), None, options.path(start, &[]));
        *place = options.explain(&start.into(), stop).unwrap_or_else(refused);
    })?;
    Ok(all)
}

/// The easiest step, every step, or the steps that lead to a digit.
#[pyfunction]
pub fn hints(
    py: Python<'_>,
    puzzle: &Bound<'_, PyAny>,
    choices: Choices,
    technique: Option<&str>,
    every: bool,
    cell: Option<&str>,
) -> PyResult<Path> {
    let (record, mut options) = (record(puzzle)?, Options::new(choices)?);
    match (technique, &record.variant) {
        (Some(id), Some(_)) => options.variant = options.variant.only(named(id)?),
        (Some(id), None) => options.classic = options.classic.only(named(id)?),
        (None, _) => {}
    }
    let wanted = match cell {
        Some(name) => Wanted::Cell(square(&crate::position::sudoku(&record), name)?),
        None if every => Wanted::All,
        None => Wanted::Easiest,
    };
    Ok(work::run(py, 1, |stop| options.hints(&record, wanted, stop))??)
}

/// A position as SVG, with a step's JSON and text drawn on it.
#[pyfunction]
pub fn draw(
    puzzle: &Bound<'_, PyAny>,
    step: Option<(String, String)>,
    language: &str,
) -> PyResult<String> {
    let (record, language) = (record(puzzle)?, named::<Language>(language)?);
    let Some((step, text)) = step else {
        let picture = match &record.variant {
            Some(sudoku) => shudu::Picture::variant(sudoku).progress(&record.progress),
            None => shudu::Picture::new(record.position),
        };
        return Ok(picture.language(language).to_string());
    };
    let scene = match &record.variant {
        Some(sudoku) => Scene::variant(sudoku, &record.progress),
        None => Scene::classic(&record.position),
    };
    let overlay: Overlay = serde_json::from_str(&step).map_err(wrong_value)?;
    Ok(scene.step(overlay).svg(&text, language))
}
