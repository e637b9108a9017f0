//! Finds a variant's notation in a line: by itself, after a name, in a field, or as a link among words.

use super::{Hit, link};
use crate::formats::cells::{self, Puzzle};
use crate::formats::error::Fault;
use crate::formats::text::fold;
use crate::formats::variant::{self, Parsed, Refusal};
use crate::formats::{Record, marks};
use crate::variant::{Digits, Progress};
use crate::{Digit, DigitSet, Position};

/// The most words and fields of a line at which a notation is looked for.
const MOST_STARTS: usize = 12;

/// The first notation in a line that has not been folded.
pub fn find(text: &str) -> Option<Hit> {
    let is_separator = |c: char| c.is_whitespace() || "\u{feff},;\"'`(<[|：，".contains(c);
    let words = text.split(is_separator).filter(|word| !word.is_empty());
    let starts = words.map(|word| word.as_ptr().addr() - text.as_ptr().addr()).take(MOST_STARTS);
    starts.chain(link::span(text).map(|span| span.start)).find_map(|start| {
        let (before, rest) = text.split_at(start);
        if is_plain_word(rest) {
            return None;
        }
        let (puzzle, length) = if before.ends_with('"') { quoted(rest)? } else { leading(rest)? };
        let span = fold(before).len()..fold(&text[..start + length]).len();
        Some(Hit { parsed: puzzle, span })
    })
}

/// Whether a text begins with a classic grid, or with a word of letters that no brace follows. No
/// notation does, and most words are such, so this spares asking every reader.
fn is_plain_word(text: &str) -> bool {
    let word = text.as_bytes().split(u8::is_ascii_whitespace).next().unwrap_or_default();
    let is_grid =
        word.len() == 81 && word.iter().all(|&byte| byte.is_ascii_digit() || byte == b'.');
    is_grid || word.len() < 32 && word.iter().all(u8::is_ascii_alphabetic) && !text.contains('{')
}

/// The puzzle that is all of this text.
pub fn whole(text: &str) -> Option<Puzzle> {
    Some(variant::read(text)?.map(record).map_err(fault))
}

/// The puzzle that fills a quoted field, and its length.
fn quoted(rest: &str) -> Option<(Puzzle, usize)> {
    let length = rest.replace("\"\"", "  ").find('"')?;
    Some((whole(&rest[..length].replace("\"\"", "\""))?, length))
}

/// The puzzle with which a text begins, and its length. A comment or other fields may follow it.
fn leading(rest: &str) -> Option<(Puzzle, usize)> {
    let field =
        rest.split('\t').next().filter(|it| !it.contains('{') || it.contains('}')).unwrap_or(rest);
    let word = field.split(char::is_whitespace).next().unwrap_or_default();
    let word = word.trim_end_matches([')', ']', '>', '"', '`', '。']);
    let is_link = word.contains('/');
    let word = if is_link { word.trim_end_matches([')', ']', '>', '.', ',', ';']) } else { word };
    let commas = word.match_indices([',', ';']).take(3).map(|(at, _)| at);
    let mut ends =
        if is_link { vec![word.len(), field.len()] } else { vec![field.len(), word.len()] };
    ends.extend(
        field.rfind('}').map(|at| at + 1).into_iter().chain(field.find(" #")).chain(commas),
    );
    ends.dedup();
    let mut first_fault = None;
    // What is cut off must not be more of the puzzle.
    let is_remark = |text: &str| {
        let mut words = text.split_whitespace();
        !text.contains('~')
            && !words.any(|it| it.starts_with('.') && it.contains(char::is_uppercase))
    };
    for end in ends.into_iter().filter(|&end| is_link || is_remark(&field[end..])) {
        match whole(&field[..end]) {
            Some(Ok(record)) => return Some((Ok(record), end)),
            Some(fault) => first_fault = first_fault.or(Some((fault, end))),
            None => {}
        }
    }
    first_fault
}

pub fn record(Parsed { sudoku, progress, warnings }: Parsed) -> Record {
    let record = Record { warnings, ..sudoku.into() };
    match record.variant {
        Some(_) => Record { progress, ..record },
        None => Record { position: classic_game(record.position, &progress), ..record },
    }
}

pub fn fault(Refusal { cause, culprit, .. }: Refusal) -> Fault {
    culprit.iter().fold(Fault::new(cause), |fault, culprit| fault.blaming(culprit))
}

fn classic_game(clues: Position, progress: &Progress) -> Position {
    let entries = progress.entries.to_grid().unwrap_or_default();
    let game = Position { entries: cells::entries(&clues.clues, &entries), ..clues };
    let set = |digits: &Digits| digits.iter().filter_map(Digit::new).collect::<DigitSet>();
    let notes = progress.marks.iter().flatten().map(set).collect::<Vec<_>>();
    notes.try_into().map_or(game, |notes| marks::with_notes(game, notes))
}
