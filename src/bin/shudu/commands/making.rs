//! What the commands that make or rewrite puzzles share.

use std::hash::{BuildHasher, RandomState};

use clap::builder::{PossibleValuesParser, TypedValueParser};
use shudu::formats::{self, Record};
use shudu::{Grid, Language, Symmetry};

use crate::shell::{Format, Item, Out, draw, say, style};

/// Seeds that are chosen stay below this, to be easy to copy and exact as JSON numbers.
const CHOSEN_SEEDS: u64 = 1_000_000_000_000;

/// The seed that was given, or else a random one, which is reported.
pub fn seed_or_any(given: Option<u64>) -> u64 {
    given.unwrap_or_else(|| {
        let seed = RandomState::new().hash_one(()) % CHOSEN_SEEDS;
        say(&format!("using --seed {seed}"));
        seed
    })
}

pub fn symmetry_parser() -> impl TypedValueParser<Value = Symmetry> {
    PossibleValuesParser::new(Symmetry::ALL.iter().map(|it| it.id())).try_map(|id| id.parse())
}

/// Answers `item` with a word in place of a puzzle.
pub fn refuse(item: Item, status: &str, out: &mut Out) {
    out.fail();
    match out.format() {
        Format::Line => out.line(status),
        Format::Json | Format::Csv => out.row(item, status, &[]),
        Format::Grid => {
            out.heading(item);
            out.line(out.palette().paint(style::BAD, status));
        }
    }
}

/// Whether `item` is a puzzle of clues. If it is one of pencil marks, it is answered as invalid.
pub fn has_clues(item: Item, out: &mut Out) -> bool {
    let is_marks = item.is_sukaku();
    if is_marks {
        out.message(item, "it is given as pencil marks, and this command works on clues");
        refuse(item, "invalid", out);
    }
    !is_marks
}

/// Answers `item` with `puzzle`, the one field of its own.
pub fn answer(item: Item, status: &str, puzzle: &Grid, out: &mut Out) {
    match out.format() {
        Format::Line => out.grid_line(puzzle),
        Format::Json | Format::Csv => out.row(item, status, &[puzzle]),
        Format::Grid => show(item, puzzle, &format!("{} clues", puzzle.clue_count()), out),
    }
}

/// Draws `puzzle` for people, over `caption` and the line that other commands take.
pub fn show(item: Item, puzzle: &Grid, caption: &str, out: &mut Out) {
    out.heading(item);
    out.line(draw::grid(puzzle, out.palette(), |_| style::PLAIN));
    out.line(caption);
    out.grid_line(puzzle);
}

/// The line that other commands take for a puzzle of any size and rules.
pub fn line(record: &Record) -> String {
    formats::Format::Line.write(record).trim_end().to_owned()
}

/// Writes that line, and for people a drawing and `caption` before it.
pub fn show_variant(item: Item, record: &Record, caption: &str, out: &mut Out) {
    if out.format() == Format::Grid {
        let sudoku = Item::made(item.index, record).sudoku();
        out.heading(item);
        out.line(draw::variant(&sudoku, sudoku.givens(), &[], out.palette()));
        draw::rules(&sudoku, Language::English).into_iter().for_each(|line| out.line(line));
        out.line(caption);
    }
    out.line(line(record));
}

/// Whether the output has named fields, the input's puzzle among them.
pub fn has_fields(out: &Out) -> bool {
    matches!(out.format(), Format::Json | Format::Csv)
}
