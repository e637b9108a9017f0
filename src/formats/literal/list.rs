//! What a list amounts to: a row, a grid, or nothing.

use crate::Position;
use crate::formats::grid::{Row, Square, fit};
use crate::formats::{ReadError, cells};

/// Enough to tell the size of any puzzle.
const MOST_KEPT: usize = 1024;

/// What a scalar or a closed bracket is to the bracket around it.
pub enum Value {
    Square(Square),
    Row(Row),
    Puzzle(Result<Position, ReadError>),
    /// A scalar that is none of these.
    Word(String),
    Nothing,
}

#[derive(Default)]
pub struct List {
    row: Row,
    words: usize,
    rows: Vec<Row>,
}

impl List {
    pub fn is_empty(&self) -> bool {
        self.row.squares.is_empty() && self.rows.is_empty()
    }

    /// Whether this is code or prose that happens to have a bracket.
    pub fn is_wordy(&self) -> bool {
        self.rows.is_empty() && self.words * 2 >= self.row.squares.len().max(1)
    }

    /// Forgets the words so far, and counts them.
    pub fn take_words(&mut self) -> usize {
        self.row = Row::default();
        std::mem::take(&mut self.words)
    }

    pub fn push(&mut self, value: Value) {
        match value {
            _ if self.row.squares.len() >= MOST_KEPT || self.rows.len() >= 32 => {}
            Value::Square(square) => self.row.push(Some(square), ""),
            Value::Row(row) => self.rows.push(row),
            Value::Word(word) => {
                self.words += usize::from(word.parse::<u8>().is_err());
                self.row.push(None, &word);
            }
            Value::Puzzle(_) | Value::Nothing => {}
        }
    }

    /// Round brackets with one thing in them, as in `Some(5)`, only wrap it.
    pub fn close(mut self, line: u64, is_round: bool) -> Value {
        let length = self.row.squares.len();
        let is_grid = self.rows.len() >= 4
            || self.rows.len() >= 2 && self.rows.iter().all(|row| row.squares.len() >= 9);
        match (self.rows.len(), length) {
            (1, _) => self.rows.pop().map_or(Value::Nothing, Value::Row),
            _ if is_grid => Value::Puzzle(fit(&mut self.rows, true)),
            (0, 1) if is_round && self.row.fault.is_none() => Value::Square(self.row.squares[0]),
            _ if !self.rows.is_empty() || self.words * 3 > length => Value::Nothing,
            (_, 4..40) => Value::Row(Row { line, is_spaced: true, ..self.row }),
            (_, 40..MOST_KEPT) => self.flat(line),
            _ => Value::Nothing,
        }
    }

    fn flat(self, line: u64) -> Value {
        let Row { squares, fault, .. } = self.row;
        Value::Puzzle(match (squares.len(), fault) {
            (81, None) => {
                let rows =
                    squares.chunks(9).map(|row| Row { line, ..Row::new(row.to_vec(), true) });
                fit(&mut rows.collect::<Vec<_>>(), true)
            }
            (81, Some(fault)) => Err(fault.on(line, "")),
            (length, _) => Err(cells::wrong_length(length).on(line, "")),
        })
    }
}
