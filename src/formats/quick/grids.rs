//! Grids of nine rows, plain or framed, with a blank line, a rule or a short title between them.

use super::plain_grid;
use crate::Grid;
use crate::formats::Batch;

/// The most lines between two grids.
const MOST_BETWEEN: usize = 6;

pub fn read(text: &[u8], batch: &mut Batch, most: usize) -> (usize, u64) {
    let (mut taken, mut lines) = (0, 0);
    for _ in 0..most {
        let Some((grid, bytes, count)) = first(&text[taken..]) else { break };
        batch.push_grid(grid);
        (taken, lines) = (taken + bytes, lines + count);
    }
    (taken, lines)
}

/// The first grid, and the bytes and lines up to its end. The next grid must have begun, since
/// until then more of a saved game could follow.
pub fn first(text: &[u8]) -> Option<(Grid, usize, u64)> {
    let mut lines = Cursor { rest: text, count: 0 };
    let mut cells = [0; 81];
    let rows = cells.as_chunks_mut().0;
    let form = lines.skip_to_row(&mut rows[0])?;
    let mut divider = None;
    for (place, row) in rows.iter_mut().enumerate().skip(1) {
        let mut line = lines.next()?;
        // The bands are divided alike, or not at all.
        if place == 3 && (line.is_empty() || is_rule(line)) {
            divider = Some(line);
        }
        if place % 3 == 0
            && let Some(divider) = divider
        {
            (line == divider).then_some(())?;
            line = lines.next()?;
        }
        (read_row(line, row)? == form).then_some(())?;
    }
    let (bytes, count) = (text.len() - lines.rest.len(), lines.count);
    lines.skip_to_row(&mut [0; 9]).filter(|_| lines.count > count + 1)?;
    Some((plain_grid(&cells)?, bytes, count))
}

struct Cursor<'a> {
    rest: &'a [u8],
    count: u64,
}

impl<'a> Cursor<'a> {
    fn next(&mut self) -> Option<&'a [u8]> {
        let end = self.rest.iter().take(64).position(|&byte| byte == b'\n')?;
        let line = &self.rest[..end];
        (self.rest, self.count) = (&self.rest[end + 1..], self.count + 1);
        Some(line.strip_suffix(b"\r").unwrap_or(line))
    }

    /// Reads the first row of a grid, past what may stand before it.
    fn skip_to_row(&mut self, row: &mut [u8; 9]) -> Option<(usize, usize)> {
        for _ in 0..=MOST_BETWEEN {
            let line = self.next()?;
            match read_row(line, row) {
                None if line.is_empty() || is_rule(line) || is_title(line) => {}
                form => return form,
            }
        }
        None
    }
}

/// Takes nine cells from between spaces and bars. Returns the line's length and its bars.
fn read_row(line: &[u8], row: &mut [u8; 9]) -> Option<(usize, usize)> {
    let (mut cells, mut bars) = (0, 0);
    for &byte in line {
        match byte {
            b'0'..=b'9' | b'.' => (*row.get_mut(cells)?, cells) = (byte, cells + 1),
            b'|' => bars += 1,
            b' ' => {}
            _ => return None,
        }
    }
    (cells == 9 && bars <= 4).then_some((line.len(), bars))
}

/// Nine dashes could be a row of blanks, so a rule has more, or a corner.
fn is_rule(line: &[u8]) -> bool {
    let count = |wanted: u8| line.iter().filter(|&&byte| byte == wanted).count();
    let (dashes, corners, bars) = (count(b'-'), count(b'+'), count(b'|'));
    dashes + corners + bars == line.len() && bars <= 4 && (dashes > 9 || dashes > 2 && corners > 0)
}

/// A word and a number, such as `Grid 01`.
fn is_title(line: &[u8]) -> bool {
    let is_letter = |byte: &&u8| byte.is_ascii_alphabetic() && !b"xX".contains(byte);
    let (word, rest) = line.split_at(line.iter().take_while(is_letter).count());
    let is_number =
        |digits: &[u8]| (1..=7).contains(&digits.len()) && digits.iter().all(u8::is_ascii_digit);
    (4..=12).contains(&word.len()) && rest.strip_prefix(b" ").is_some_and(is_number)
}
