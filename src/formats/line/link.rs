//! Share links that carry the grid.

use super::{Hit, parse_word, words};
use crate::formats::cells::{self, Parsed};
use crate::formats::error::Fault;

/// The first link of a line, if it is a link to a puzzle. One that merely cites a source is not.
pub fn find(text: &str) -> Option<Hit> {
    let is_edge = |c: char| c.is_whitespace() || "\"'<>()[],;|".contains(c);
    let anchor = ["://", "#p=", "sudokupad.app/", "sudokuexchange.com/"];
    let anchor = anchor.into_iter().find_map(|anchor| text.find(anchor))?;
    let start = text[..anchor].trim_end_matches(|c| !is_edge(c)).len();
    let end = text[anchor..].find(is_edge).map_or(text.len(), |length| anchor + length);
    let link = unescape(&text[start..end]);
    let grid = words(&link).find_map(|(_, word)| parse_word(word, 60));
    let is_alone = text[start..end] == *text.trim();
    let parsed = match (packed_part(&link), grid) {
        (_, Some(grid @ Ok(_))) | (None, Some(grid)) => grid,
        (Some(packed), _) => unpack(packed),
        (None, None) if is_alone && names_a_puzzle(&link) => Err(Fault::new(
            "this link holds no plain grid; copy the puzzle from the site as text instead",
        )),
        (None, None) => return None,
    };
    Some(Hit { parsed, span: start..end })
}

fn names_a_puzzle(link: &str) -> bool {
    let signs = ["#p=", "?bd=", "sudokupad.app/", "sudoku.coach/", "f-puzzles.com/?"];
    signs.iter().any(|sign| link.contains(sign))
}

/// Undoes the escapes that mail programs and chats put on blanks and separators.
fn unescape(link: &str) -> String {
    let mut parts = link.split('%');
    let first = parts.next().unwrap_or_default().to_owned();
    parts.fold(first, |plain, part| {
        match part.get(..2).and_then(|hex| u8::from_str_radix(hex, 16).ok()) {
            Some(byte) => format!("{plain}{}{}", char::from(byte), &part[2..]),
            None => plain + "%" + part,
        }
    })
}

fn packed_part(link: &str) -> Option<&str> {
    let after = |sign| Some(link.split_once(sign)?.1);
    let packed = if link.contains("sudokuexchange.com/") {
        after("?s=").or_else(|| after("&s="))
    } else if link.contains("sudokupad.") || link.contains("crackingthecryptic.") {
        after("/scf").or_else(|| after("=scf"))
    } else {
        None
    };
    packed?.split(['&', '?', '#', '/']).next()
}

/// Each character is a digit and up to five blanks after it: digit + 10 × blanks, in `0-9A-Za-x`.
fn unpack(packed: &str) -> Parsed {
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
