//! Requests and responses. `web/page/js/engine/messages.js` is the page's view of them.
//!
//! A cell is its index in reading order, a house its index in [`House::all`](crate::House::all),
//! and a set of digits a bit mask.

use std::fmt::Display;

use serde::{Deserialize, Serialize};

use super::coach::{Hint, PlayerPosition};
use super::collection::Contents;
use super::practice::{Exercise, Lesson};
use super::verdict::Verdict;
use crate::{Candidate, Candidates, Cell, CellSet, DigitSet, Grid};
use crate::{Language, Level, LogicError, Outcome, ParseGridError, Technique};

#[derive(Debug, Deserialize)]
#[serde(tag = "type", rename_all = "lowercase")]
pub(super) enum Request {
    /// A puzzle from the bank, with more clues revealed if it has fewer than `clues`.
    New {
        level: Level,
        seed: u64,
        clues: usize,
    },
    Daily {
        date: String,
    },
    /// Whether the clues have one solution, and if not, where they go wrong.
    Examine {
        clues: Line,
    },
    /// The puzzles in a file of any format.
    Read {
        base64: String,
    },
    Hint {
        position: Box<PlayerPosition>,
        language: Language,
    },
    Rate {
        clues: Line,
    },
    Techniques {
        language: Language,
    },
    Practice {
        technique: Technique,
        seed: u64,
        language: Language,
    },
}

#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Response {
    Answer(Answer),
    Error(Refusal),
}

#[derive(Serialize)]
#[serde(untagged)]
pub(super) enum Answer {
    Puzzle(Proper),
    Verdict(Verdict),
    Contents(Contents),
    Hint(Hint),
    Rating { rating: String },
    Lessons(Vec<Lesson>),
    Exercise(Box<Exercise>),
}

#[derive(Debug, Serialize)]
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

/// A puzzle with exactly one solution.
#[derive(Debug, PartialEq, Serialize)]
pub(super) struct Proper {
    pub clues: Line,
    pub solution: Line,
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
#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Serialize)]
#[serde(try_from = "String", into = "String")]
pub(super) struct Line(pub Grid);

impl TryFrom<String> for Line {
    type Error = ParseGridError;

    fn try_from(text: String) -> Result<Self, ParseGridError> {
        text.parse().map(Self)
    }
}

impl From<Line> for String {
    fn from(line: Line) -> Self {
        line.0.to_string()
    }
}

/// A set of digits for each cell.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Serialize)]
#[serde(try_from = "Vec<u16>", into = "Vec<u16>")]
pub(super) struct Notes(pub Candidates);

impl Notes {
    /// The candidates of the blank cells of `digits`.
    pub(super) fn of_blanks(mut candidates: Candidates, digits: &Grid) -> Self {
        digits.digits().for_each(|(cell, _)| candidates[cell] = DigitSet::EMPTY);
        Self(candidates)
    }
}

impl TryFrom<Vec<u16>> for Notes {
    type Error = &'static str;

    fn try_from(masks: Vec<u16>) -> Result<Self, Self::Error> {
        <[u16; 81]>::try_from(masks)
            .ok()
            .filter(|masks| masks.iter().all(|&mask| mask <= DigitSet::ALL.bits()))
            .map(|masks| Self(masks.map(DigitSet::from_bits).into()))
            .ok_or("notes are 81 sets of digits")
    }
}

impl From<Notes> for Vec<u16> {
    fn from(notes: Notes) -> Self {
        notes.0.cells().iter().map(|digits| digits.bits()).collect()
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
