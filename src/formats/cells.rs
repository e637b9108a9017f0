//! The characters that stand for cells.

use crate::Grid;

/// The grid of 81 bytes that are all digits or dots. It has no branch, so that it vectorises.
#[inline]
pub(super) fn plain_grid(text: &[u8; 81]) -> Option<Grid> {
    let mut values = [0; 81];
    let mut highest = 0;
    for (value, &byte) in values.iter_mut().zip(text) {
        *value = if byte == b'.' { 0 } else { byte.wrapping_sub(b'0') };
        highest = highest.max(*value);
    }
    (highest <= 9).then(|| Grid::from_values(values))
}

/// The digit that `character` stands for, or 0 for a blank.
pub(super) fn value(character: char) -> Option<u8> {
    match character {
        '0'..='9' => Some(character as u8 - b'0'),
        '.' | '_' | '*' | 'x' | 'X' | '-' | '?' | '·' => Some(0),
        _ => None,
    }
}
