//! Pencil marks: the 729-character line, and what marks say about clues.

use super::cells::{self, Parsed};
use super::error::Fault;
use crate::{Candidates, Cell, Digit, DigitSet, Position};

/// Reads nine characters for each cell: each digit in its place, or a blank.
pub(super) fn sukaku(text: &str) -> Result<Candidates, Fault> {
    if text.chars().count() != 729 {
        return Err(Fault::new("pencil marks take 729 characters"));
    }
    let mut marks = [DigitSet::EMPTY; 81];
    for (place, (offset, character)) in text.char_indices().enumerate() {
        let (cell, digit) = (Cell::from_index(place / 9), Digit::from_index(place % 9));
        match cells::value(character) {
            Some(0) => {}
            Some(value) if value == digit.get() => marks[cell.index()].insert(digit),
            _ => {
                let cause = format!("{cell} holds {character:?} in the place of the mark {digit}");
                return Err(Fault::new(cause).blaming(&text[offset..]));
            }
        }
    }
    Ok(marks.into())
}

pub(super) fn sukaku_position(text: &str) -> Parsed {
    sukaku(text).map(|marks| with_guessed_clues(&marks))
}

/// The position for marks in which clues and last candidates look alike. A lone digit is taken as
/// a clue unless a peer still lists it.
pub(super) fn with_guessed_clues(marks: &Candidates) -> Position {
    let mut clues = marks.singles();
    let is_unmarked = marks.cells().iter().all(|&cell| cell.len() == 1 || cell == DigitSet::ALL);
    for (cell, digit) in marks.singles().digits().filter(|_| !is_unmarked) {
        if cell.peers().iter().any(|peer| marks[peer].len() > 1 && marks[peer].contains(digit)) {
            clues.set(cell, None);
        }
    }
    with(clues.into(), marks)
}

/// Adds marks to a position, unless they rule out nothing that its digits allow.
pub(super) fn with(position: Position, marks: &Candidates) -> Position {
    let plain = Position { marks: None, ..position };
    let candidates = Position { marks: Some(*marks), ..position }.candidates();
    Position { marks: (candidates != plain.candidates()).then_some(candidates), ..position }
}

/// Adds a player's notes to a position. A cell without any is one that was not marked.
pub(super) fn with_notes(position: Position, notes: [DigitSet; 81]) -> Position {
    with(position, &notes.map(|cell| if cell.is_empty() { DigitSet::ALL } else { cell }).into())
}

/// The set for text such as `158`, if it is all digits from 1 to 9 and none comes twice.
pub(super) fn digit_set(text: &str) -> Option<DigitSet> {
    let digit = |byte: u8| Digit::new(byte.wrapping_sub(b'0'));
    text.bytes().map(digit).collect::<Option<DigitSet>>().filter(|set| set.len() == text.len())
}
