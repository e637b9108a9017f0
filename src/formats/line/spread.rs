//! A puzzle whose cells are spread over a line.

use super::{Hit, words};
use crate::formats::cells::{self, Parsed};
use crate::formats::error::Fault;
use crate::formats::grid::Square;
use crate::formats::{ReadOptions, sized};

/// A puzzle in equal groups: single cells, triads, rows or bands, with separators between them.
pub fn find(text: &str, options: &ReadOptions) -> Option<Hit> {
    if let Some(puzzle) = sized::spread(text, options) {
        return Some(Hit::whole(text, puzzle));
    }
    let has_many = |mark| text.matches(mark).count() >= 40;
    // Arrays of floats are saved with spaces between them.
    let of_floats = || (text.matches(".0").count() >= 40).then_some(' ');
    let delimiter = [',', ';', '\t'].into_iter().find(|&mark| has_many(mark));
    let in_fields = delimiter.or_else(of_floats).and_then(|it| one_cell_a_field(text, it));
    match in_fields {
        Some(parsed) => Some(Hit::whole(text, parsed.map(Into::into))),
        None if delimiter.is_some() && !text.contains(['[', '(']) => None,
        None => in_groups(text),
    }
}

fn in_groups(text: &str) -> Option<Hit> {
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
        _ => cells::grid(&joined).and_then(|grid| cells::unless_triples(grid.into())),
    };
    Some(Hit { parsed: parsed.map(Into::into), span: first.start..last.end })
}

/// Words before or after the cells, such as a name or a level, are passed over.
fn one_cell_a_field(text: &str, delimiter: char) -> Option<Parsed> {
    let fields = text.split(delimiter).map(|field| field.trim_matches([' ', '"', '\'']));
    let fields: Vec<_> = fields.take(1000).collect();
    let is_label = |field: &&str| field.len() > 1 && Square::from_field(field).is_none();
    let before = fields.iter().take(8).rposition(is_label).map_or(0, |at| at + 1);
    let after = fields.iter().rev().take(8).rposition(is_label).map_or(0, |at| at + 1);
    let inner = fields.get(before..fields.len() - after).filter(|inner| inner.len() == 81);
    let mut fields = inner.unwrap_or(&fields);
    let cell = |field: &&str| match Square::from_field(field) {
        Some(Square::Clue(digit)) => Some(char::from(b'0' + digit.get())),
        Some(_) => Some('.'),
        None if field.len() == 1 => field.chars().next(),
        None => (field.len() == 2).then_some('#'),
    };
    let filled = fields.iter().filter(|field| !field.is_empty()).count();
    let digits =
        fields.iter().filter(|field| field.starts_with(|c: char| c.is_ascii_digit())).count();
    if fields.len() == 82 && filled == 81 && fields[81].is_empty() {
        fields = &fields[..81];
    }
    let cells =
        fields.iter().map(cell).collect::<Option<String>>().filter(|_| digits * 8 > filled)?;
    Some(cells::grid(&cells).and_then(|grid| cells::unless_triples(grid.into())))
}

fn is_all_dots(text: &str) -> bool {
    text.bytes().all(|byte| byte == b'.')
}
