//! What the page's requests and their answers are made of.
//!
//! A cell is its index in reading order, a house its index in [`House::all`](crate::House::all),
//! and a set of digits a bit mask.

use std::fmt::Display;

use base64::prelude::{BASE64_STANDARD, Engine};
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::solve::Stopped;
use crate::{Candidate, Candidates, Cell, CellSet, DigitSet, Grid};
use crate::{Level, LogicError, Outcome};

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "code", content = "message", rename_all = "lowercase")]
pub(super) enum Refusal {
    Refused(String),
    Timeout,
}

impl Refusal {
    pub(super) fn because(cause: impl Display) -> Self {
        Self::Refused(cause.to_string())
    }
}

impl From<LogicError> for Refusal {
    fn from(error: LogicError) -> Self {
        if error == LogicError::Stopped { Self::Timeout } else { Self::because(error) }
    }
}

impl From<Stopped> for Refusal {
    fn from(Stopped: Stopped) -> Self {
        Self::Timeout
    }
}

/// A file comes as bytes, because only the reader knows its encoding.
pub(super) fn bytes_of(base64: &str) -> Result<Vec<u8>, Refusal> {
    (BASE64_STANDARD.decode(base64))
        .map_err(|error| Refusal::because(format_args!("the file is not base 64: {error}")))
}

/// A puzzle with exactly one solution.
#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Proper {
    pub clues: Line,
    pub solution: Line,
    #[cfg_attr(test, ts(type = "Level"))]
    pub level: Level,
}

/// The one solution of `clues`.
pub(super) fn solution_of(clues: &Grid) -> Result<Grid, LogicError> {
    match crate::solve(clues) {
        Outcome::Unique(solution) => Ok(solution),
        Outcome::None => Err(LogicError::NoSolution),
        Outcome::Multiple => Err(LogicError::MultipleSolutions),
    }
}

/// A grid as 81 characters.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(test, derive(ts_rs::TS), ts(type = "string"))]
pub(super) struct Line(pub Grid);

impl<'de> Deserialize<'de> for Line {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        String::deserialize(from)?.parse().map(Self).map_err(Error::custom)
    }
}

impl Serialize for Line {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        to.collect_str(&self.0)
    }
}

/// A set of digits for each cell.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(test, derive(ts_rs::TS), ts(type = "Array<number>"))]
pub(super) struct Notes(pub Candidates);

impl Notes {
    /// The candidates of the blank cells of `digits`.
    pub(super) fn of_blanks(mut candidates: Candidates, digits: &Grid) -> Self {
        digits.digits().for_each(|(cell, _)| candidates[cell] = DigitSet::EMPTY);
        Self(candidates)
    }
}

impl<'de> Deserialize<'de> for Notes {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        <[u16; 81]>::try_from(Vec::deserialize(from)?)
            .ok()
            .filter(|masks| masks.iter().all(|&mask| mask <= DigitSet::ALL.bits()))
            .map(|masks| Self(masks.map(DigitSet::from_bits).into()))
            .ok_or_else(|| Error::custom("notes are 81 sets of digits"))
    }
}

impl Serialize for Notes {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        to.collect_seq(self.0.cells().iter().map(|digits| digits.bits()))
    }
}

/// A digit in a cell.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Spot {
    pub cell: usize,
    pub digit: u8,
}

impl From<Candidate> for Spot {
    fn from(Candidate { cell, digit }: Candidate) -> Self {
        Self { cell: cell.index(), digit: digit.get() }
    }
}

pub(super) fn indices(cells: CellSet) -> Vec<usize> {
    cells.iter().map(Cell::index).collect()
}
