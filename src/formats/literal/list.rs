//! What a list amounts to: a row, a grid, or nothing.

use crate::formats::error::Fault;
use crate::formats::grid::{Kind, Row, Square, classify, fit};
use crate::formats::symbol::Symbol;
use crate::formats::text::fold;
use crate::formats::{Found, Gist, ReadError, ReadOptions, cells, relation, sized};
use crate::variant::{Boxes, Symbols};

/// Enough to tell the size of any puzzle.
const MOST_KEPT: usize = 1024;
const MOST_ROWS: usize = 32;

/// What a scalar or a closed bracket is to the bracket around it.
pub enum Value {
    Square(Square),
    Row(Row),
    Puzzle(Box<Found>),
    /// A grid of nothing but 0 and 1, which may be one layer of a one-hot array.
    Plane(Box<Found>),
    /// A scalar that is none of these.
    Word(String),
    Nothing,
}

#[derive(Default)]
pub struct List {
    row: Row,
    words: usize,
    rows: Vec<Row>,
    /// The planes among its last elements, until it is known whether they are layers.
    pub planes: Vec<Found>,
}

impl List {
    pub fn is_empty(&self) -> bool {
        self.row.squares.is_empty() && self.rows.is_empty()
    }

    pub fn has_rows(&self) -> bool {
        !self.rows.is_empty()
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
            _ if self.row.squares.len() >= MOST_KEPT || self.rows.len() >= MOST_ROWS => {}
            Value::Square(square) => self.row.push(Some(square), ""),
            Value::Row(row) => self.rows.push(row),
            Value::Word(word) => {
                self.words += usize::from(
                    Symbol::from_word(&word).is_none() && word.parse::<u8>().is_err()
                        || word.len() == 1 && !word.starts_with(char::is_uppercase),
                );
                self.row.push(None, &word);
            }
            Value::Puzzle(_) | Value::Plane(_) | Value::Nothing => {}
        }
    }

    /// The records that its planes stand for: one error for all the layers of an array.
    pub fn take_planes(&mut self, line: u64) -> Vec<Found> {
        let is_empty = |plane: &Found| plane.as_ref().is_ok_and(|it| relation::clue_count(it) == 0);
        let planes = std::mem::take(&mut self.planes);
        match planes.len() {
            9 | 10 if !planes.iter().all(is_empty) => vec![Err(not_digits(line))],
            _ => planes,
        }
    }

    /// Round brackets with one thing in them, as in `Some(5)`, only wrap it.
    pub fn close(mut self, line: u64, is_round: bool, options: &ReadOptions) -> Value {
        let length = self.row.squares.len();
        let is_grid = self.rows.len() >= 4
            || self.rows.len() >= 2 && self.rows.iter().all(|row| row.squares.len() >= 9);
        match (self.rows.len(), length) {
            (1, _) => self.rows.pop().map_or(Value::Nothing, Value::Row),
            _ if is_grid => self.grid(line, options),
            (0, 1) if is_round && self.row.fault.is_none() => Value::Square(self.row.squares[0]),
            _ if !self.rows.is_empty() || self.words * 3 > length => Value::Nothing,
            (_, 4..40) => Value::Row(Row { line, is_spaced: true, ..self.row }),
            (_, 40..) => self.flat(line, options),
            _ => Value::Nothing,
        }
    }

    fn grid(mut self, line: u64, options: &ReadOptions) -> Value {
        let side = self.rows.len();
        let squares = self.rows.iter().flat_map(|row| &row.squares);
        let is_square = self.rows.iter().all(|row| row.squares.len() == side);
        let is_other = is_square && side != 9 && side <= 25;
        let is_binary = side >= 9 && is_binary(squares.clone());
        let found = match is_other.then(|| symbols(squares)).flatten() {
            Some(symbols) => {
                let samurai = (side == 21).then(|| sized::line(&symbols, options)).flatten();
                let square = || sized::grid(&symbols, Boxes::usual(side as u8), options);
                samurai.unwrap_or_else(square).map_err(|fault| fault.on(line, ""))
            }
            None if side == MOST_ROWS => Err(too_long(line)),
            None => fit(&mut self.rows, true).map(Into::into),
        };
        puzzle(found, is_binary, line)
    }

    fn flat(self, line: u64, options: &ReadOptions) -> Value {
        let Row { squares, fault, .. } = self.row;
        let sized = || sized::line(&symbols(squares.iter())?, options);
        let found = match (squares.len(), fault) {
            (81, None) => {
                let rows =
                    squares.chunks(9).map(|row| Row { line, ..Row::new(row.to_vec(), true) });
                let grid = fit(&mut rows.collect::<Vec<_>>(), true);
                grid.and_then(|it| cells::unless_triples(it).map_err(|it| it.on(line, "")))
                    .map(Into::into)
            }
            (81, Some(fault)) => Err(fault.on(line, "")),
            (MOST_KEPT, _) => Err(too_long(line)),
            (length, _) => sized()
                .unwrap_or_else(|| Err(cells::wrong_length(length)))
                .map_err(|it| it.on(line, "")),
        };
        puzzle(found, is_binary(squares.iter()), line)
    }
}

/// The small puzzle that a short list is, where no list around it makes it a row.
pub fn small_puzzle(row: &Row, options: &ReadOptions) -> Option<Found> {
    let record = sized::line(&symbols(row.squares.iter())?, options)?.ok()?;
    (!relation::is_weak(&record) || options.size.is_some()).then_some(Ok(record))
}

/// A scalar in a list: a cell, or a string that is a whole row.
pub fn element(text: &str, line: u64, is_quoted: bool) -> Value {
    let folded = fold(text);
    if let Some(square) = Square::from_field(&folded) {
        return Value::Square(square);
    }
    let kind = (folded.len() >= 7).then(|| classify(&folded));
    let is_cells = |row: &Vec<Symbol>| {
        let fits = |symbol: &Symbol| symbol.value(Symbols::FromOne, row.len() as u8).is_some();
        let has_blank = folded.contains(['.', '0']);
        match row.len() {
            4..9 => row.iter().all(fits),
            length => length > 9 && (has_blank || row.iter().all(fits)),
        }
    };
    let may_be_other = is_quoted && !matches!(&kind, Some(Kind::Row(row)) if row.is_sound());
    match (may_be_other.then(|| sized::symbols_of_row(&folded)).flatten().filter(is_cells), kind) {
        (Some(symbols), _) => {
            let mut row = Row { line, text: text.to_owned(), ..Row::default() };
            symbols
                .iter()
                .map(|it| it.text())
                .for_each(|it| row.push(Square::from_field(&it), &it));
            Value::Row(row)
        }
        (_, Some(Kind::Row(row))) => Value::Row(Row { line, text: text.to_owned(), ..row }),
        (_, Some(Kind::Rule)) => Value::Nothing,
        _ => Value::Word(text.chars().take(20).collect()),
    }
}

fn symbols<'a>(squares: impl Iterator<Item = &'a Square>) -> Option<Vec<Symbol>> {
    squares.map(|&square| sized::symbol_of(square)).collect()
}

fn is_binary<'a>(mut squares: impl Iterator<Item = &'a Square> + Clone) -> bool {
    let is_one = |square: &Square| matches!(square, Square::Clue(digit) if digit.get() == 1);
    squares.clone().any(|square| !is_one(square))
        && squares.all(|it| *it == Square::Blank('0') || is_one(it))
}

/// More ones than a grid has rows are a mask.
fn puzzle(found: Found, is_binary: bool, line: u64) -> Value {
    match found {
        found if !is_binary => Value::Puzzle(found.into()),
        Ok(record) if relation::clue_count(&record) <= 9 => Value::Plane(Ok(record).into()),
        _ => Value::Plane(Err(not_digits(line)).into()),
    }
}

fn too_long(line: u64) -> ReadError {
    Fault::new("this list is too long to be a puzzle").of_kind(Gist::NotCells).on(line, "")
}

fn not_digits(line: u64) -> ReadError {
    let cause = "this array of 0 and 1 is one-hot or a mask; give each cell's digit instead";
    Fault::new(cause).of_kind(Gist::NotCells).on(line, "")
}
