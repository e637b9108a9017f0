//! HoDoKu's library lines: `:technique:digits:grid:removed candidates:...`.

use crate::formats::cells::{self, Parsed};
use crate::formats::error::Fault;
use crate::formats::marks;
use crate::{Candidates, Cell, Digit, Position};

pub fn parse(text: &str) -> Option<Parsed> {
    let [technique, _, grid, removed, ..] =
        text.strip_prefix(':')?.split(':').collect::<Vec<_>>()[..]
    else {
        return None;
    };
    let is_code = technique.len() >= 4 && technique.bytes().take(4).all(|b| b.is_ascii_digit());
    is_code.then(|| position(grid, removed))
}

fn position(grid: &str, removed: &str) -> Parsed {
    let digits = cells::grid(&grid.replace('+', ""))?;
    let mut clues = digits;
    // A `+` marks the next cell as entered; the signs before it take up no cell.
    for (signs, (offset, _)) in grid.match_indices('+').enumerate() {
        if let Some(cell) = Cell::all().nth(offset - signs) {
            clues.set(cell, None);
        }
    }
    let mut candidates = Candidates::ALL;
    for word in removed.split_whitespace() {
        let wrong = || Fault::new(format_args!("{word:?} is not a digit, a row and a column"));
        let (digit, cell) = candidate(word).ok_or_else(wrong)?;
        candidates[cell].remove(digit);
    }
    let position = Position { clues, entries: cells::entries(&clues, &digits), marks: None };
    Ok(marks::with(position, &candidates))
}

fn candidate(word: &str) -> Option<(Digit, Cell)> {
    let bytes = <[u8; 3]>::try_from(word.as_bytes()).ok()?;
    let [digit, row, column] = bytes.map(|byte| byte.wrapping_sub(b'0'));
    Digit::new(digit).zip(Cell::new(row, column))
}
