//! Grids that sites pack into a code: Sudoku Exchange's and SudokuPad's clues, and SudokuWiki's games.

use crate::formats::cells::{self, Parsed};
use crate::formats::error::Fault;
use crate::formats::marks;
use crate::{Cell, Digit, DigitSet, Position};

/// Each character is a digit and up to five blanks after it: digit + 10 × blanks, in `0-9A-Za-x`.
pub fn clues(packed: &str) -> Parsed {
    let mut text = String::new();
    for (offset, character) in packed.char_indices() {
        let code = match character {
            '0'..='9' => character as u8 - b'0',
            'A'..='Z' => character as u8 - b'A' + 10,
            'a'..='x' => character as u8 - b'a' + 36,
            '.' | '_' | '-' => 0,
            _ => return Err(cells::not_a_cell("the link", character).blaming(&packed[offset..])),
        };
        text.push(char::from(b'0' + code % 10));
        text.push_str(&"0".repeat(usize::from(code / 10)));
    }
    cells::grid(&text).map(Into::into)
}

/// SudokuWiki's two characters for each cell, if the word is such a code.
pub fn sudokuwiki(word: &str) -> Option<Parsed> {
    if let Some(code) = word.strip_prefix("S9B").filter(|code| code.len() > 100) {
        let damaged =
            || Fault::new("this SudokuWiki code is damaged: it takes 162 letters and digits");
        return Some(game(code, 36, current_cell).ok_or_else(damaged));
    }
    // Without a letter, 162 characters are two lines that ran together.
    let has_letter = word.len() == 162 && word.contains(|c: char| c.is_ascii_alphabetic());
    has_letter.then(|| game(word, 32, older_cell).map(Ok))?
}

/// A cell's clue, entry and pencil marks.
type Contents = (Option<Digit>, Option<Digit>, DigitSet);

fn game(code: &str, base: u32, contents: fn(u16) -> Option<Contents>) -> Option<Position> {
    let (mut position, mut notes) = (Position::default(), [DigitSet::EMPTY; 81]);
    (code.len() == 162).then_some(())?;
    for cell in Cell::all() {
        let number = u16::from_str_radix(code.get(2 * cell.index()..)?.get(..2)?, base).ok()?;
        let (clue, entry, marks) = contents(number)?;
        position.clues.set(cell, clue);
        position.entries.set(cell, entry);
        notes[cell.index()] = marks;
    }
    Some(marks::with_notes(position, notes))
}

fn current_cell(number: u16) -> Option<Contents> {
    match number {
        0..=9 => Some((Digit::new(number as u8), None, DigitSet::EMPTY)),
        10..=18 => Some((None, Digit::new(number as u8 - 9), DigitSet::EMPTY)),
        19..=529 => Some((None, None, DigitSet::from_bits(number - 18))),
        _ => None,
    }
}

/// The lowest bit marks a clue, and the others are the cell's digits.
fn older_cell(number: u16) -> Option<Contents> {
    let marks = DigitSet::from_bits(number >> 1);
    match (number & 1 == 1, marks.single()) {
        (true, None) => None,
        (true, clue) => Some((clue, None, marks)),
        (false, entry) => Some((None, entry, marks)),
    }
}
