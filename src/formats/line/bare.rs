//! The bare form: 81 characters, in which anything but 1 to 9 is a blank.

use crate::formats::cells::{self, Parsed};
use crate::{Check, Grid};

pub fn bare(text: &str) -> Parsed {
    let value = |character| cells::value(character).unwrap_or(0);
    let values: Vec<_> = text.chars().map(value).collect();
    let values =
        <[u8; 81]>::try_from(values).map_err(|values| cells::wrong_length(values.len()))?;
    Ok(Grid::from_values(values).into())
}

/// The puzzle, if the line can hardly be anything else. Any 81 characters can be read this way, so
/// a slip among ordinary blanks, a comment after too few cells and a sentence must all be ruled out.
pub fn detect_bare(text: &str) -> Option<Parsed> {
    let is_odd = |&(_, character): &(usize, char)| !cells::is_cell(character);
    if text.len() < 81 || text.chars().count() != 81 || text.contains('|') {
        return None;
    }
    let odd: Vec<_> = text.chars().enumerate().filter(is_odd).collect();
    let (&(first, blank), &(last, _)) = (odd.first()?, odd.last()?);
    let position = bare(text).ok()?;
    let (clues, blanks) = (position.clues.clue_count(), 81 - position.clues.clue_count());
    let is_one_blank = odd.len() == blanks && odd.iter().all(|&(_, other)| other == blank);
    let is_sound = clues >= 17 && !matches!(position.clues.check(), Check::Conflict(_));
    let is_bare = match is_one_blank {
        true => is_sound && blanks >= 2 || blanks >= 40 && clues >= 10,
        false => is_sound && odd.len() >= 9 && first < 27 && last >= 54,
    };
    is_bare.then_some(Ok(position))
}
