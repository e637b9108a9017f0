//! Puzzles that take one line.
//!
//! A puzzle is a whole word of the line, never digits gathered from several, so titles, dates, ids
//! and ratings cannot become cells. A word that is nearly a puzzle is a damaged one.

mod bare;
mod hodoku;
mod link;

use std::ops::Range;

use super::cells::{self, Parsed};
use super::error::Fault;
use super::text::{Line, fold};
use super::{Found, Record, marks};

pub(super) use bare::{bare, detect_bare};

/// What a line holds, and where.
pub(super) struct Hit {
    pub parsed: Parsed,
    pub span: Range<usize>,
}

impl Hit {
    pub fn whole(text: &str, parsed: Parsed) -> Self {
        Self { parsed, span: 0..text.len() }
    }

    /// The record, named by the text before the puzzle and with the text after it as its comment.
    pub fn record(self, line: Line, labels: bool) -> Found {
        let mut record = Record::from(self.parsed.map_err(|fault| line.error(fault))?);
        if labels {
            let (before, after) = line.around(&self.span);
            (record.name, record.comment) = (label(before), label(after));
        }
        Ok(record)
    }
}

/// The puzzle that is one word of a folded line, if it holds one or something meant as one.
pub(super) fn find(text: &str) -> Option<Hit> {
    if let Some(parsed) = hodoku::parse(text.trim()) {
        return Some(Hit::whole(text, parsed));
    }
    let plain = choose(words(text).filter_map(|(span, word)| {
        // Only at the start of a line is a short run of cells likelier a puzzle than an id.
        let shortest = if text[..span.start].trim_start().is_empty() { 20 } else { 40 };
        Some(Hit { parsed: parse_word(word, shortest)?, span })
    }));
    match (plain, link::find(text)) {
        (Some(plain), Some(link)) if !link.span.contains(&plain.span.start) => Some(plain),
        (plain, link) => link.or(plain).or_else(|| garbled(text)),
    }
}

/// The puzzle in a table's field or a JSON string.
pub(super) fn field(text: &str) -> Option<Parsed> {
    let text = fold(text);
    let text = text.trim();
    let hit = Some(text).filter(|text| text.len() >= 5).and_then(find).or_else(|| spread(text))?;
    Some(hit.parsed)
}

/// A puzzle in equal groups: single cells, triads, rows or bands, with separators between them.
pub(super) fn spread(text: &str) -> Option<Hit> {
    let delimiter = [',', ';', '\t'].into_iter().find(|&mark| text.matches(mark).count() >= 40);
    if let Some(delimiter) = delimiter {
        return Some(Hit::whole(text, one_cell_a_field(text, delimiter)?));
    }
    let groups = words(text).skip_while(|(_, word)| !word.chars().all(cells::is_cell));
    let groups: Vec<_> = groups.take_while(|(_, word)| word.chars().all(cells::is_cell)).collect();
    let joined: String = groups.iter().map(|(_, word)| *word).collect();
    if joined.len() < 40 || !joined.contains(|c: char| c.is_ascii_digit()) && !is_all_dots(&joined)
    {
        return None;
    }
    let ((first, word), (last, _)) = (groups.first()?, groups.last()?);
    let parsed = match groups.iter().all(|(_, other)| other.len() == word.len()) {
        false if joined.len() == 81 => Err(Fault::new("the cells are in groups of unequal length")),
        _ => cells::grid(&joined).map(Into::into),
    };
    Some(Hit { parsed, span: first.start..last.end })
}

fn one_cell_a_field(text: &str, delimiter: char) -> Option<Parsed> {
    let fields = text.split(delimiter).map(|field| field.trim_matches([' ', '"', '\'']));
    let mut fields: Vec<_> = fields.collect();
    let filled = fields.iter().filter(|field| !field.is_empty()).count();
    let digits = fields.iter().filter(|field| field.parse::<u8>().is_ok()).count();
    if digits * 8 <= filled || fields.iter().any(|field| field.len() > 2) {
        return None;
    }
    if fields.len() == 82 && filled == 81 && fields[81].is_empty() {
        fields.pop();
    }
    let cell =
        |field: &str| if field.len() > 1 { '#' } else { field.chars().next().unwrap_or('.') };
    Some(cells::grid(&fields.into_iter().map(cell).collect::<String>()).map(Into::into))
}

/// Where a line has several candidates, a puzzle comes before a damaged one, and both before a
/// full grid, which may be their solution.
fn choose(hits: impl Iterator<Item = Hit>) -> Option<Hit> {
    let rank =
        |hit: &Hit| hit.parsed.as_ref().map_or(1, |found| 2 * u8::from(cells::is_full(found)));
    let mut hits: Vec<_> = hits.collect();
    hits.sort_by_key(rank);
    if let [Hit { parsed: Ok(first), .. }, Hit { parsed: Ok(second), .. }, ..] = &hits[..]
        && !cells::is_full(second)
        && !cells::continues(&first.clues, &second.digits())
        && second.marks.is_none()
    {
        let cause = "this line holds two different puzzles; choose one with --column NUMBER";
        hits[0].parsed = Err(Fault::new(cause));
    }
    hits.into_iter().next()
}

/// The puzzle that a word is, or is meant to be if it has at least `shortest` cells.
fn parse_word(word: &str, shortest: usize) -> Option<Parsed> {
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
fn garbled(text: &str) -> Option<Hit> {
    let word = text.trim();
    let is_word = word.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'.');
    let is_meant = is_word && (80..=82).contains(&word.len());
    is_meant.then(|| Hit::whole(text, cells::grid(word).map(Into::into)))
}

/// What a program writes where it has no grid to give. It keeps that place in a pipeline.
pub(super) fn placeholder(text: &str) -> Option<Hit> {
    let word = text.trim().trim_start_matches(|c: char| c.is_ascii_digit() || c == '\t');
    let fault = || Fault::new(format_args!("`{word}` stands in the place of a puzzle"));
    let is_answer = matches!(word, "invalid" | "none" | "multiple" | "stuck" | "null" | "\"\"");
    is_answer.then(|| Hit::whole(text, Err(fault())))
}

fn is_all_dots(text: &str) -> bool {
    text.bytes().all(|byte| byte == b'.')
}

fn is_delimiter(character: char) -> bool {
    // A letter that touches the cells is damage, but Chinese is written without spaces.
    " \t,;:|\"'`=#/&()[]{}<>".contains(character)
        || character >= '\u{2e80}' && character != '\u{fffd}'
}

fn words(text: &str) -> impl Iterator<Item = (Range<usize>, &str)> {
    text.split(is_delimiter).filter(|word| !word.is_empty()).map(move |word| {
        let start = word.as_ptr().addr() - text.as_ptr().addr();
        (start..start + word.len(), word)
    })
}

/// The text beside a puzzle, without a solution or the punctuation that set it apart.
fn label(text: &str) -> Option<String> {
    let solution = words(text).find(|(_, word)| word.len() == 81 && cells::grid(word).is_ok());
    let text = solution.map_or(text.to_owned(), |(_, word)| text.replacen(word, "", 1));
    let is_edge = |c: char| c.is_whitespace() || "\u{feff},;:|\"'`=#/，；：".contains(c);
    let text = text.trim_matches(is_edge);
    text.contains(char::is_alphanumeric).then(|| text.to_owned())
}
