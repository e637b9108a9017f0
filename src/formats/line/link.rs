//! Share links that carry the grid.

use std::ops::Range;

use percent_encoding::percent_decode_str;

use super::{Hit, packed, spread, word, words};
use crate::formats::ReadOptions;
use crate::formats::error::Fault;

/// The first link of a line, if it is a link to a puzzle. One that merely cites a source is not.
pub fn find(text: &str, options: &ReadOptions) -> Option<Hit> {
    let span = span(text)?;
    // Mail programs and chats escape blanks and separators.
    let link = percent_decode_str(&text[span.clone()]).decode_utf8_lossy();
    let in_word = |(span, _): (Range<usize>, _)| {
        (span.len() >= 60).then(|| word::hit(&link, span, 60, options))?
    };
    let in_parts =
        || link.split(['=', '&', '?', '#', '/']).find_map(|it| spread::find(it, options));
    let grid = words(&link).find_map(in_word).or_else(in_parts).map(|hit| hit.parsed);
    let is_alone = text[span.clone()] == *text.trim();
    let parsed = match (packed_part(&link), grid) {
        (_, Some(grid @ Ok(_))) | (None, Some(grid)) => grid,
        (Some(packed), _) => packed::clues(packed).map(Into::into),
        (None, None) if is_alone && names_a_puzzle(&link) => Err(no_grid()),
        (None, None) => return None,
    };
    Some(Hit { parsed, span })
}

/// Where the first link of a line stands. A comma ends it, unless the commas are between cells.
pub fn span(text: &str) -> Option<Range<usize>> {
    let is_edge = |c: char| c.is_whitespace() || "\"'<>()[],;|".contains(c);
    let anchor = ["://", "#p=", "sudokupad.app/", "sudokuexchange.com/"];
    let anchor = anchor.into_iter().find_map(|anchor| text.find(anchor))?;
    let start = text[..anchor].trim_end_matches(|c| !is_edge(c)).len();
    let end = |is_end: &dyn Fn(char) -> bool| {
        text[anchor..].find(is_end).map_or(text.len(), |at| anchor + at)
    };
    let (short, long) = (end(&is_edge), end(&|c| is_edge(c) && !",;|".contains(c)));
    let is_listed = text[..short].rsplit(['=', '/']).next().is_some_and(|first| first.len() <= 9)
        && text[short..long].matches([',', ';', '|']).count() >= 8
        && !text[short..long]
            .split([',', ';', '|', '&'])
            .take(9)
            .any(|cells| cells.len() > 9 || cells.contains(char::is_alphabetic));
    Some(start..if is_listed { long } else { short })
}

pub fn no_grid() -> Fault {
    Fault::new("this link holds no plain grid; copy the puzzle from the site as text instead")
}

pub fn names_a_puzzle(link: &str) -> bool {
    let signs = [
        "#p=",
        "?bd=",
        "sudokupad.app/",
        "sudoku.coach/",
        "f-puzzles.com/?",
        "sudokumaker.app/?",
        "cryptic.com/sudoku/",
        "cryptic.web.app/",
    ];
    signs.iter().any(|sign| link.contains(sign))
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
