//! The puzzle among the fields of a table's row or a flat JSON object.

use super::{ending, has_blank};
use crate::formats::fields;

#[inline]
pub fn row(text: &[u8], delimiter: u8, column: usize) -> Option<(&[u8; 81], usize)> {
    let end = memchr::memchr3(b'\n', b'\r', b'"', text)?;
    if text[end] == b'"' {
        return quoted_row(text, delimiter, column);
    }
    let mut rest = &text[..end];
    // A comment begins with one of these, or with a space and then one.
    if column > 0
        && !rest.first().is_some_and(|&first| {
            first.is_ascii_alphanumeric() || first == delimiter && first != b'\t'
        })
    {
        return None;
    }
    for _ in 0..column {
        rest = &rest[memchr::memchr(delimiter, rest)? + 1..];
    }
    let (cells, after) = rest.strip_prefix(b" ").unwrap_or(rest).split_first_chunk()?;
    let is_field = after.first().is_none_or(|&next| next == delimiter);
    (is_field && has_blank(cells)).then(|| (cells, end + ending(&text[end..])))
}

fn quoted_row(text: &[u8], delimiter: u8, column: usize) -> Option<(&[u8; 81], usize)> {
    let end = memchr::memchr2(b'\n', b'\r', text)?;
    let (mut rest, mut cells) = (&text[..end], None);
    rest.first()
        .filter(|&&first| first == b'"' || first.is_ascii_alphanumeric() || first == b'.')?;
    for place in 0.. {
        let (field, after) = match rest.strip_prefix(b"\"") {
            Some(quoted) => until_quote(quoted)?,
            None => rest.split_at(memchr::memchr2(delimiter, b'"', rest).unwrap_or(rest.len())),
        };
        cells = if place == column { Some(<&[u8; 81]>::try_from(field).ok()?) } else { cells };
        match after.split_first() {
            Some((&next, more)) if next == delimiter => rest = more,
            Some(_) => return None,
            None => break,
        }
    }
    cells.filter(|cells| has_blank(cells)).map(|cells| (cells, end + ending(&text[end..])))
}

/// An object with one field that is named as a puzzle, and whose others are short and plain.
pub fn object(text: &[u8]) -> Option<(&[u8; 81], usize)> {
    let end = memchr::memchr3(b'\n', b'\r', b'\\', text).filter(|&end| text[end] != b'\\')?;
    let (mut rest, mut cells) = (text[..end].strip_prefix(b"{")?, None);
    loop {
        let (name, after) = until_quote(rest.trim_ascii_start().strip_prefix(b"\"")?)?;
        let after = after.strip_prefix(b":")?.trim_ascii_start();
        let is_bare = |byte: &&u8| byte.is_ascii_alphanumeric() || b"+-.".contains(byte);
        let (value, after) = match after.strip_prefix(b"\"") {
            Some(quoted) => until_quote(quoted)?,
            None => {
                after.split_at(after.iter().position(|byte| !is_bare(&byte)).filter(|&it| it > 0)?)
            }
        };
        match fields::is_puzzle_name(name)? {
            true if cells.is_none() => cells = Some(value.try_into().ok()?),
            // A longer value, or a link, may be the same puzzle with its rules.
            false
                if value.len() < 28
                    || value.len() <= 81 && memchr::memchr2(b':', b'/', value).is_none() => {}
            _ => return None,
        }
        match after {
            [b',', more @ ..] => rest = more,
            b"}" => return Some((cells?, end + ending(&text[end..]))),
            _ => return None,
        }
    }
}

/// What stands before and after the next quote.
fn until_quote(text: &[u8]) -> Option<(&[u8], &[u8])> {
    memchr::memchr(b'"', text).map(|quote| (&text[..quote], &text[quote + 1..]))
}
