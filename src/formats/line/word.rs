//! A puzzle that is one word. A word that is nearly a puzzle is a damaged one.

use std::ops::Range;

use super::{Hit, packed, played};
use crate::formats::cells::{self, Parsed};
use crate::formats::error::Fault;
use crate::formats::{ReadOptions, marks, relation, sized};

/// The puzzle that the word at `span` is, or is meant to be if it has at least `shortest` cells.
pub fn hit(text: &str, span: Range<usize>, shortest: usize, options: &ReadOptions) -> Option<Hit> {
    let word = &text[span.clone()];
    if let Some((game, more)) =
        (word.len() >= 81).then(|| played::game(word, &text[span.end..])).flatten()
    {
        return Some(Hit { parsed: game.map(Into::into), span: span.start..span.end + more });
    }
    // After other words, a small grid that is only digits or only dots is an id or a leader.
    let is_marked = word.contains('.') && word.contains(|c: char| c.is_ascii_digit());
    let is_first = text[..span.start].trim_start().is_empty();
    let is_meant = |puzzle: &cells::Puzzle| {
        is_first || is_marked || !puzzle.as_ref().is_ok_and(relation::is_weak)
    };
    let classic =
        || Some(packed::sudokuwiki(word).or_else(|| plain(word, shortest))?.map(Into::into));
    Some(Hit { parsed: sized::word(word, options).filter(is_meant).or_else(classic)?, span })
}

fn plain(word: &str, shortest: usize) -> Option<Parsed> {
    if word.len() < shortest {
        return is_rounded(word).then(|| Err(Fault::new(ROUNDED)));
    }
    let count = |test: fn(char) -> bool| word.chars().filter(|&c| test(c)).count();
    let (length, cells) = (word.chars().count(), count(cells::is_cell));
    let digits = count(|c| c.is_ascii_digit());
    let is_meant = match length {
        // Without digits it is a banner, or the rule of a frame.
        _ if digits == 0 => length >= 60 && count(|c| c == '.') + 2 >= length,
        81 | 729 if cells == length => true,
        ..60 => cells == length && digits >= 4,
        76..=86 | 256 | 625 if digits >= 10 => true,
        _ => cells * 8 >= length * 7 && digits + count(|c| c == '.') >= 10,
    };
    is_meant.then(|| match length {
        729 => marks::sukaku_position(word),
        720..=738 => Err(Fault::new(format_args!("{length} pencil marks instead of 729"))),
        60..81 if digits == length && !word.starts_with('0') => Err(Fault::new(format_args!(
            "this puzzle has {length} cells instead of 81 (a spreadsheet drops leading zeros)"
        ))),
        _ => cells::grid(word).map(Into::into),
    })
}

const ROUNDED: &str = "a spreadsheet has rounded this puzzle to a number; keep the column as text";

/// Whether a word is like `4.3E+79`.
fn is_rounded(word: &str) -> bool {
    word.split_once(['E', 'e']).is_some_and(|(digits, power)| {
        digits.parse::<f64>().is_ok() && matches!(power.parse::<u8>(), Ok(50..=80))
    })
}

/// A lone word that is as long as a puzzle, whatever its letters.
pub fn garbled(text: &str) -> Option<Hit> {
    let word = text.trim();
    let is_word = word.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'.');
    let is_meant = is_word && (80..=82).contains(&word.len());
    is_meant.then(|| Hit::whole(text, cells::grid(word).map(Into::into)))
}
