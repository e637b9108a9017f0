//! The library's errors as Python's exceptions and status codes.

use std::fmt::Display;
use std::str::FromStr;

use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use shudu::LogicError;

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

pub fn refusal(error: LogicError) -> PyErr {
    let text = error.to_string();
    match error {
        LogicError::NoSolution => classes::NoSolutionError::new_err(text),
        LogicError::MultipleSolutions => classes::MultipleSolutionsError::new_err(text),
        LogicError::Stopped => classes::OutOfTimeError::new_err(text),
        _ => classes::MistakeError::new_err(text),
    }
}

/// The level, technique, symmetry or language that has this id.
pub fn named<T: FromStr<Err: Display>>(id: &str) -> PyResult<T> {
    id.parse().map_err(wrong_value)
}
