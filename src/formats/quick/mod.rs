//! The short cut for the plain lines, table rows, objects and grids that fill large files.
//!
//! It takes only lines about which the parser could have no doubt, and stops at the first other.
//! A property test compares the two.

mod fields;
mod grids;

use super::Batch;
use crate::Grid;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Layout {
    /// A puzzle at the start of each line, and perhaps `remarks` after it that nobody wants.
    Lines {
        remarks: bool,
    },
    Table {
        delimiter: u8,
        column: usize,
    },
    /// JSON Lines.
    Objects,
    /// Nine rows each.
    Grids,
}

impl Layout {
    /// Whether to try. The parser has to give up what it holds before grids, so they are tried first.
    pub fn may_begin(self, text: &[u8]) -> bool {
        self != Self::Grids || grids::first(text).is_some()
    }
}

/// Adds up to `most` records to `batch`. Returns the bytes and the lines that it took.
pub(super) fn read(text: &[u8], layout: Layout, batch: &mut Batch, most: usize) -> (usize, u64) {
    match layout {
        Layout::Lines { remarks } => read_each(text, batch, most, |text| line(text, remarks)),
        Layout::Table { delimiter, column } => {
            read_each(text, batch, most, |text| fields::row(text, delimiter, column))
        }
        Layout::Objects => read_each(text, batch, most, fields::object),
        Layout::Grids => grids::read(text, batch, most),
    }
}

/// `next` gives the cells of the first line and the length of that line, its ending included.
#[inline]
fn read_each<'a>(
    text: &'a [u8],
    batch: &mut Batch,
    most: usize,
    next: impl Fn(&'a [u8]) -> Option<(&'a [u8; 81], usize)>,
) -> (usize, u64) {
    let (mut taken, mut lines) = (0, 0);
    while lines < most
        && let Some((cells, length)) = next(&text[taken..])
        && let Some(grid) = plain_grid(cells)
    {
        batch.push_grid(grid);
        taken += length;
        lines += 1;
    }
    (taken, lines as u64)
}

#[inline]
fn line(text: &[u8], remarks: bool) -> Option<(&[u8; 81], usize)> {
    let (cells, rest) = text.split_first_chunk()?;
    let length = match rest {
        [b'\n', ..] => 1,
        [b'\r', b'\n', ..] => 2,
        // Three digits may be a candidate that is ruled out.
        [b':', b' ' | b'0'..=b'9', b'0'..=b'9', b'0'..=b'9', ..]
            if !rest[1..].first_chunk().is_some_and(is_solution) =>
        {
            return None;
        }
        [b' ' | b'\t' | b',' | b';' | b':', after @ ..] if remarks && has_blank(cells) => {
            let end = memchr::memchr2(b'\n', b'\r', after)?;
            // What is left after a solution must be too short to be a second puzzle.
            let solution = after.first_chunk().filter(|cells| is_solution(cells)).map_or(0, |_| 81);
            (end - solution < 81 && after[..end].is_ascii()).then_some(())?;
            1 + end + ending(&after[end..])
        }
        _ => return None,
    };
    Some((cells, 81 + length))
}

fn ending(text: &[u8]) -> usize {
    1 + usize::from(text.starts_with(b"\r\n"))
}

// These three have no branches, so that they vectorise.

#[inline]
fn has_blank(cells: &[u8; 81]) -> bool {
    cells.iter().fold(u8::MAX, |least, &byte| least.min(byte)) < b'1'
}

#[inline]
fn is_solution(cells: &[u8; 81]) -> bool {
    cells.iter().fold(0, |most, &byte| byte.wrapping_sub(b'1').max(most)) < 9
}

#[inline]
fn plain_grid(cells: &[u8; 81]) -> Option<Grid> {
    let mut values = [0; 81];
    let mut highest = 0;
    for (value, &byte) in values.iter_mut().zip(cells) {
        *value = if byte == b'.' { 0 } else { byte.wrapping_sub(b'0') };
        highest = highest.max(*value);
    }
    (highest <= 9).then(|| Grid::from_values(values))
}
