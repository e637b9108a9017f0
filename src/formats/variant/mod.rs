//! The notations that hold rules and layouts: our own text, and those of other programs.
//!
//! Each reader gathers a [`Sketch`](sketch::Sketch). No reader leaves a rule out in silence: one
//! that it does not know is refused by name, and words or drawings that may hold one are warned of.

mod fpuzzles;
mod iss;
mod json;
mod killer;
mod link;
mod packed;
mod passage;
mod prose;
mod sketch;
mod solo;
mod sudokupad;
#[cfg(test)]
mod tests;
mod text;

use std::fmt;

pub(super) use passage::Passage;

use crate::variant::{Progress, Rule, Sudoku, SudokuError};

/// The most bytes of one puzzle's text, packed or unpacked.
const LARGEST_TEXT: usize = 1 << 20;

/// A way to write a puzzle of any size and rules. The [`Reader`](super::Reader) takes each back.
///
/// ```
/// use shudu::formats::Notation;
/// use shudu::variant::{Progress, Sudoku};
///
/// let sudoku: Sudoku = "sudoku 4x4 { cage 3 r1c1 r1c2 }".parse()?;
/// assert_eq!(Notation::Iss.write(&sudoku, &Progress::default())?, ".Shape~4x4.Cage~3~R1C1~R1C2");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Notation {
    /// Our own text on one line. It holds everything.
    Rules,
    /// The same with a line for each rule, and the givens as a grid.
    RulesBlock,
    /// f-puzzles JSON on one line.
    FPuzzles,
    /// A SudokuPad link.
    SudokuPad,
    /// An Interactive Sudoku Solver string. It has no title, setter, prose or entries.
    Iss,
}

impl Notation {
    /// The puzzle with a player's progress, as far as the notation keeps that. No newline ends it.
    ///
    /// # Errors
    /// If the notation has no way to say one of the rules, or the layout.
    pub fn write(self, sudoku: &Sudoku, progress: &Progress) -> Result<String, WriteError> {
        match self {
            Self::Rules => Ok(text::line(sudoku, progress)),
            Self::RulesBlock => Ok(text::block(sudoku, progress)),
            Self::FPuzzles => fpuzzles::write(sudoku, progress),
            Self::SudokuPad => fpuzzles::write(sudoku, progress).map(|json| sudokupad::link(&json)),
            Self::Iss => iss::write(sudoku),
        }
    }
}

/// Why a puzzle cannot be written in a [`Notation`]. The message names the rule that it lacks.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("this format has no way to say {0}")]
pub struct WriteError(String);

impl WriteError {
    fn lacking(what: impl fmt::Display) -> Self {
        Self(what.to_string())
    }
}

impl From<&Rule> for WriteError {
    fn from(rule: &Rule) -> Self {
        Self::lacking(rule)
    }
}

/// A puzzle that was read. It may be a classic one.
#[derive(Debug)]
pub(super) struct Parsed {
    pub sudoku: Sudoku,
    pub progress: Progress,
    /// Why the puzzle may have more rules than were read.
    pub warnings: Vec<String>,
}

/// Why a text is no puzzle.
#[derive(Debug)]
pub(super) struct Refusal {
    pub cause: String,
    /// The line within the text, from 0.
    pub line: usize,
    /// The part of that line which is at fault.
    pub culprit: Option<String>,
}

type Reading<T = Parsed> = Result<T, Refusal>;

impl Refusal {
    /// A cause may quote the input, which can be of any length, so its middle is cut if need be.
    fn new(cause: impl fmt::Display) -> Self {
        const KEPT: usize = 120;
        let mut cause = cause.to_string();
        if cause.len() > 3 * KEPT {
            let end = cause.floor_char_boundary(cause.len() - KEPT);
            cause.replace_range(cause.floor_char_boundary(KEPT)..end, "...");
        }
        Self { cause, line: 0, culprit: None }
    }

    fn unknown_rule(name: &str) -> Self {
        Self::new(format_args!("the rule {name:?} is not supported"))
    }

    fn blaming(self, culprit: &str) -> Self {
        Self { culprit: self.culprit.or_else(|| Some(culprit.to_owned())), ..self }
    }
}

impl From<SudokuError> for Refusal {
    fn from(error: SudokuError) -> Self {
        Self::new(error)
    }
}

/// Returns a [`Refusal`] with this message.
macro_rules! refuse {
    ($($message:tt)+) => {
        return Err($crate::formats::variant::Refusal::new(format_args!($($message)+)))
    };
}

use refuse;

/// Reads a line, a field or a JSON object, if it is in one of these notations.
pub(super) fn read(text: &str) -> Option<Reading> {
    let readers = [text::read, json::read, link::read, sudokupad::read_code, read_string];
    readers.into_iter().find_map(|read| read(text.trim()))
}

/// Reads the notations that a link may also carry as they are.
fn read_string(text: &str) -> Option<Reading> {
    [iss::read, killer::read, solo::read].into_iter().find_map(|read| read(text))
}

/// What a key means, by a notation's table.
fn meaning<T: Copy>(table: &[(&str, T)], key: &str) -> Option<T> {
    table.iter().find(|(name, _)| *name == key).map(|&(_, meaning)| meaning)
}

/// The key that has this meaning in a notation's table.
fn key<T: PartialEq>(table: &[(&'static str, T)], meaning: &T) -> Option<&'static str> {
    table.iter().find(|(_, other)| other == meaning).map(|&(name, _)| name)
}
