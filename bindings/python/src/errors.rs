//! The library's errors as Python's exceptions and status codes.

use std::fmt::Display;
use std::str::FromStr;

use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use shudu::{Count, LogicError, SearchError, Stopped, variant};

mod classes {
    pyo3::import_exception!(shudu, InvalidPuzzleError);
    pyo3::import_exception!(shudu, NoSolutionError);
    pyo3::import_exception!(shudu, MultipleSolutionsError);
    pyo3::import_exception!(shudu, MistakeError);
    pyo3::import_exception!(shudu, OutOfTimeError);
}

/// The values of `shudu.Status`.
#[derive(Clone, Copy)]
pub enum Status {
    None = 0,
    Unique = 1,
    Multiple = 2,
    Solved = 3,
    Incomplete = 4,
    Conflict = 5,
    Rated = 6,
    Timeout = 7,
    Invalid = 8,
}

impl From<&variant::Check> for Status {
    fn from(check: &variant::Check) -> Self {
        match check {
            variant::Check::Solved => Self::Solved,
            variant::Check::Incomplete => Self::Incomplete,
            variant::Check::Conflict(_) => Self::Conflict,
        }
    }
}

pub fn invalid(cause: impl Display) -> PyErr {
    classes::InvalidPuzzleError::new_err(cause.to_string())
}

pub fn in_row(row: usize, cause: impl Display) -> String {
    format!("row {row} of the batch: {cause}")
}

pub fn wrong_value(cause: impl Display) -> PyErr {
    PyValueError::new_err(cause.to_string())
}

/// Why a puzzle of either kind gets no answer: a [`LogicError`] of that sort, and its words.
pub struct Refusal(LogicError, String);

impl Refusal {
    pub fn status(&self) -> &'static str {
        match self.0 {
            LogicError::NoSolution => Count::Exactly(0).status(),
            LogicError::MultipleSolutions => Count::AtLeast(2).status(),
            LogicError::Stopped => SearchError::Stopped.status(),
            _ => "mistake",
        }
    }
}

impl From<LogicError> for Refusal {
    fn from(error: LogicError) -> Self {
        let text = error.to_string();
        Self(error, text)
    }
}

impl From<variant::LogicError> for Refusal {
    fn from(error: variant::LogicError) -> Self {
        let sort = match error {
            variant::LogicError::NoSolution => LogicError::NoSolution,
            variant::LogicError::MultipleSolutions => LogicError::MultipleSolutions,
            variant::LogicError::Stopped => LogicError::Stopped,
            _ => LogicError::Mistakes(Vec::new()),
        };
        Self(sort, error.to_string())
    }
}

impl From<Stopped> for Refusal {
    fn from(Stopped: Stopped) -> Self {
        LogicError::Stopped.into()
    }
}

impl From<Refusal> for PyErr {
    fn from(Refusal(sort, text): Refusal) -> Self {
        match sort {
            LogicError::NoSolution => classes::NoSolutionError::new_err(text),
            LogicError::MultipleSolutions => classes::MultipleSolutionsError::new_err(text),
            LogicError::Stopped => out_of_time(text),
            _ => classes::MistakeError::new_err(text),
        }
    }
}

pub fn out_of_time(text: String) -> PyErr {
    classes::OutOfTimeError::new_err(text)
}

/// Says why a puzzle may not be the one that was meant.
pub fn warn(py: Python<'_>, text: &str) -> PyResult<()> {
    py.import("warnings")?.call_method1("warn", (text,)).map(drop)
}

/// The level, technique, symmetry or language that has this id.
pub fn named<T: FromStr<Err: Display>>(id: &str) -> PyResult<T> {
    id.parse().map_err(wrong_value)
}

/// The same for the one of `all` that has this id. `kind` is what they are.
pub fn chosen<T: Copy>(
    all: &[T],
    id_of: fn(T) -> &'static str,
    id: &str,
    kind: &str,
) -> PyResult<T> {
    all.iter().copied().find(|&it| id_of(it) == id).ok_or_else(|| {
        let choices = Vec::from_iter(all.iter().copied().map(id_of)).join(", ");
        wrong_value(format_args!("{id:?} is not {kind}; the choices are {choices}"))
    })
}
