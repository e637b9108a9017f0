//! Games in play on one line: `+` before an entry, and after a colon the candidates that are ruled
//! out. HoDoKu's library lines, `:technique:digits:grid:removed candidates:...`, are one such form.

use crate::formats::cells::{self, Parsed};
use crate::formats::error::Fault;
use crate::formats::marks;
use crate::{Candidates, Cell, Count, Digit, Position};

pub fn hodoku(text: &str) -> Option<Parsed> {
    let [technique, _, grid, removed, ..] =
        text.strip_prefix(':')?.split(':').collect::<Vec<_>>()[..]
    else {
        return None;
    };
    let is_code = technique.len() >= 4 && technique.bytes().take(4).all(|b| b.is_ascii_digit());
    is_code.then(|| position(grid, removed))
}

/// Whether a word is a grid's cells, some with a `+`.
pub fn has_entries(word: &str) -> bool {
    let entries = word.split('+').skip(1);
    let is_entry = |part: &str| part.starts_with(|c: char| c.is_ascii_digit());
    let cells = word.chars().filter(|&character| cells::is_cell(character)).count();
    word.contains('+') && cells >= 60 && entries.clone().all(is_entry)
}

/// The game of a grid and the text `after` it, and how much of that text is part of it.
pub fn game(grid: &str, after: &str) -> Option<(Parsed, usize)> {
    let list = after.strip_prefix(':').map_or("", removals);
    let is_list = match candidate(list.trim()) {
        Some(only) => has_entries(grid) || is_removal(grid, only, list.trim()),
        None => list.split(' ').any(|word| candidate(word).is_some()),
    };
    match is_list {
        true => Some((position(grid, list), 1 + list.len())),
        false => has_entries(grid).then(|| (position(grid, ""), 0)),
    }
}

/// One number after a colon may also be a rating, or the number of solutions, as in test files. It
/// is a removal if it is not that number, and names a candidate that the puzzle can do without.
fn is_removal(grid: &str, (digit, cell): (Digit, Cell), number: &str) -> bool {
    let Ok(grid) = cells::grid(grid) else { return false };
    let mut candidates = Candidates::from(&grid);
    let is_open = grid.get(cell).is_none() && candidates[cell].contains(digit);
    candidates[cell].remove(digit);
    is_open
        && crate::count(&candidates, 1) != Count::Exactly(0)
        && crate::count(&grid, 1000).to_string() != number
}

/// The whole numbers, between spaces, with which a text begins.
fn removals(text: &str) -> &str {
    let end = text.find(|c: char| !c.is_ascii_digit() && c != ' ').unwrap_or(text.len());
    let is_cut = text[end..].starts_with(|c: char| c.is_alphanumeric() || ".-/".contains(c));
    let list = &text[..end];
    if is_cut { list.trim_end_matches(|c: char| c.is_ascii_digit()) } else { list }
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
