//! The characters that stand for cells.

use super::error::Fault;
use super::{Gist, Record};
use crate::{Cell, Check, Digit, Grid, Position};

/// A puzzle, or what is wrong with text that was meant as one.
pub(super) type Parsed = Result<Position, Fault>;

/// The same for a puzzle of any size and rules.
pub(super) type Puzzle = Result<Record, Fault>;

/// The digit that a folded character stands for, or 0 for a blank.
pub(super) fn value(character: char) -> Option<u8> {
    match character {
        '0'..='9' => Some(character as u8 - b'0'),
        '.' | '_' | '*' | 'x' | 'X' | '-' | '?' => Some(0),
        _ => None,
    }
}

pub(super) fn is_cell(character: char) -> bool {
    value(character).is_some()
}

/// The grid of exactly 81 characters.
pub(super) fn grid(text: &str) -> Result<Grid, Fault> {
    let length = text.chars().count();
    if length != 81 {
        return Err(wrong_length(length));
    }
    let mut values = [0; 81];
    for (cell, (offset, character)) in Cell::all().zip(text.char_indices()) {
        let wrong = || not_a_cell(cell, character).blaming(&text[offset..]);
        values[cell.index()] = value(character).ok_or_else(wrong)?;
    }
    Ok(Grid::from_values(values))
}

pub(super) fn not_a_cell(place: impl std::fmt::Display, found: impl std::fmt::Debug) -> Fault {
    Fault::new(format_args!("{place} holds {found:?}, which is not a digit or a blank"))
}

pub(super) fn wrong_length(length: usize) -> Fault {
    Fault::new(format_args!("this puzzle has {length} cells instead of 81"))
        .of_kind(Gist::CellCount(length))
}

/// Whether `later` keeps every digit of `earlier`, as a solution or a game in play does.
pub(super) fn continues(earlier: &Grid, later: &Grid) -> bool {
    earlier.digits().all(|(cell, digit)| later.get(cell) == Some(digit))
}

/// The digits of `all` that are not among `clues`.
pub(super) fn entries(clues: &Grid, all: &Grid) -> Grid {
    let mut entries = *all;
    clues.digits().for_each(|(cell, _)| entries.set(cell, None));
    entries
}

/// Refuses 81 numbers that are no grid, but make one as 27 rows, columns and digits.
pub(super) fn unless_triples(position: Position) -> Parsed {
    let values = position.clues.values();
    let keeps_rules = |grid: &Grid| !matches!(grid.check(), Check::Conflict(_));
    let placed = |first: u8| {
        let mut grid = Grid::EMPTY;
        for &[row, column, digit] in values.as_chunks().0 {
            let cell = Cell::new(row + 1 - first, column + 1 - first)?;
            grid.set(cell, Digit::new(digit));
        }
        Some(grid).filter(|grid| grid.clue_count() == 27)
    };
    if keeps_rules(&position.clues)
        || ![0, 1].into_iter().filter_map(placed).any(|it| keeps_rules(&it))
    {
        return Ok(position);
    }
    let cause = "these numbers are a list of rows, columns and digits; give the 81 cells instead";
    Err(Fault::new(cause).of_kind(Gist::NotCells))
}
