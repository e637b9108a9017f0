//! Named values beside a puzzle: the columns of a table's row, or the members of a JSON object.

use super::cells::{self, Parsed, Puzzle};
use super::error::Fault;
use super::text::fold;
use super::{Column, Found, ReadError, ReadOptions, Record, marks, relation};
use crate::Position;

/// What a puzzle's field is called, the likeliest first.
const PUZZLE_NAMES: [&str; 15] = [
    "puzzle",
    "puzzles",
    "quiz",
    "quizzes",
    "question",
    "questions",
    "problem",
    "mission",
    "题目",
    "谜题",
    "grid",
    "board",
    "sudoku",
    "sudokus",
    "数独",
];

const MATTERS: [&str; 3] = ["entries", "marks", "rules"];
const NAMES: [&str; 3] = ["name", "title", "id"];
const COMMENTS: [&str; 5] = ["comment", "note", "difficulty", "level", "rating"];

/// A name without its case, its spaces or its width.
pub(super) fn plain(name: &str) -> String {
    fold(name).trim_matches([' ', '\t', '"', '#']).to_lowercase()
}

/// How well a name fits the puzzle's field, 0 being best. With `--column`, only that name does.
pub(super) fn rank(name: &str, options: &ReadOptions) -> Option<usize> {
    let name = plain(name);
    match &options.column {
        Some(column) => (plain(column) == name).then_some(0),
        None => PUZZLE_NAMES.iter().position(|&known| known == name),
    }
}

/// Whether a field of this name goes with a puzzle rather than being one.
pub(super) fn is_companion(name: &str) -> bool {
    let name = plain(name);
    let parts = ["solution", "solved", "answer", "entries", "marks", "candidates", "答案"];
    parts.iter().any(|part| name.contains(part))
}

/// Whether a field of this name bears on the puzzle itself.
pub(super) fn matters(name: &str) -> bool {
    MATTERS.contains(&&*plain(name))
}

/// Whether a name is a puzzle's, if that can be told at a glance and it does not [matter](matters).
pub(super) fn is_puzzle_name(name: &[u8]) -> Option<bool> {
    let is_among = |names: &[&str]| names.iter().any(|it| it.as_bytes().eq_ignore_ascii_case(name));
    let is_plain = name.iter().all(|&byte| byte.is_ascii_alphanumeric() || byte == b'_');
    (is_plain && !is_among(&MATTERS)).then(|| is_among(&PUZZLE_NAMES))
}

/// Whether a record takes something from a field of this name, even if no columns are kept.
pub(super) fn is_read(name: &str) -> bool {
    let name = plain(name);
    NAMES.contains(&&*name) || COMMENTS.contains(&&*name) || matters(&name)
}

pub(super) fn no_puzzle(name: &str, text: &str) -> Puzzle {
    let cells = Some(text.trim()).filter(|text| text.chars().all(cells::is_cell));
    Err(match cells {
        Some("") => Fault::new(format_args!("the field {name:?} is empty")),
        Some(cells) => cells::wrong_length(cells.len()),
        None => Fault::new(format_args!("the field {name:?} holds no puzzle")).blaming(text),
    })
}

/// The record of a puzzle and the fields beside it. `place` turns a fault into an error.
pub(super) fn record(
    puzzle: Found,
    others: Vec<Column>,
    options: &ReadOptions,
    place: impl Fn(Fault) -> ReadError,
) -> Found {
    let names: Vec<_> = others.iter().map(|column| plain(&column.name)).collect();
    let text = |wanted: &[&str]| {
        let columns =
            wanted.iter().filter_map(|wanted| names.iter().position(|name| name == wanted));
        let mut columns = columns.map(|place| &others[place]);
        let is_null = |column: &Column| column.is_json && column.value == "null";
        let found = columns.find(|column| !column.value.is_empty() && !is_null(column));
        found.map(|column| column.value.as_str())
    };
    let record = puzzle.and_then(|mut record| {
        if record.variant.is_none() && !(options.column.is_some() && relation::is_full(&record)) {
            let game = with_play(record.position, text(&["entries"]), text(&["marks"]));
            record.position = game.map_err(place)?;
        }
        record.name = text(&NAMES).map(str::to_owned).or(record.name);
        record.comment = text(&COMMENTS).map(str::to_owned).or(record.comment);
        if text(&["rules"]).is_some_and(says_more) && !relation::has_rules(&record) {
            record
                .warnings
                .push("its field \"rules\" may hold rules that are not applied".to_owned());
        }
        Ok(record)
    });
    let columns = if options.keep_columns { others } else { Vec::new() };
    match record {
        Ok(record) => Ok(Record { columns, ..record }),
        Err(error) => Err(error.with_columns(columns)),
    }
}

/// Whether the words of some rules go beyond "Normal sudoku rules apply."
fn says_more(rules: &str) -> bool {
    let usual = ["normal", "standard", "classic", "usual", "sudoku", "rules", "apply", "null"];
    let mut words = rules.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty());
    words.any(|word| !usual.iter().any(|known| known.eq_ignore_ascii_case(word)))
}

/// Adds the fields in which `shudu convert` keeps a game in play. Short ones mean something else.
fn with_play(mut position: Position, entries: Option<&str>, notes: Option<&str>) -> Parsed {
    if let Some(entries) = entries.filter(|text| text.len() > 40) {
        position.entries = cells::entries(&position.clues, &cells::grid(entries.trim())?);
    }
    match notes.filter(|text| text.len() > 40) {
        Some(notes) => Ok(marks::with(position, &marks::sukaku(notes.trim())?)),
        None => Ok(position),
    }
}
