//! The strings of Interactive Sudoku Solver, as in `.Shape~6x6.Cage~7~R1C1~R1C2.~R3C3_5`.

mod read;
mod rules;
mod write;

pub use read::parse;
pub use write::write;

use super::{Reading, refuse};
use crate::variant::{Direction, Global, Layout, LineKind, Rule, Square};

const LARGEST_SIZE: u8 = 16;
/// A cell's row and column are one character each.
const RADIX: u32 = 17;
/// The characters of a table of pairs, six bits each.
const KEY_SYMBOLS: &[u8] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

/// The lines that take no value.
const LINES: [(&str, LineKind); 8] = [
    ("Thermo", LineKind::Thermo),
    ("Renban", LineKind::Renban),
    ("Palindrome", LineKind::Palindrome),
    ("Between", LineKind::Between),
    ("Zipper", LineKind::Zipper),
    ("DoubleArrow", LineKind::DoubleArrow),
    ("RegionSumLine", LineKind::RegionSum),
    ("Entropic", LineKind::Entropic),
];

const SWITCHES: [(&str, Global); 5] = [
    ("AntiKnight", Global::AntiKnight),
    ("AntiKing", Global::AntiKing),
    ("AntiConsecutive", Global::NonConsecutive),
    ("Windoku", Global::Windoku),
    ("DisjointSets", Global::Disjoint),
];

/// The other items that have no `~`, and so might be taken for a word after a full stop.
const OTHER_SWITCHES: [&str; 5] =
    ["NoBoxes", "StrictKropki", "StrictXV", "GlobalEntropy", "GlobalMod"];

pub fn read(text: &str) -> Option<Reading> {
    begins(text).then(|| parse(text))
}

fn begins(text: &str) -> bool {
    let rest = text.trim_start_matches('.');
    let name = &rest[..rest.bytes().take_while(u8::is_ascii_alphabetic).count()];
    let is_item = match rest[name.len()..].strip_prefix('~') {
        Some(arguments) => !name.is_empty() || arguments.starts_with(['R', 'r']),
        None if name.len() < 2 => false,
        None => {
            SWITCHES.iter().any(|(known, _)| *known == name)
                || OTHER_SWITCHES.contains(&name)
                || rest.contains("~R")
        }
    };
    text.starts_with('.') && is_item
}

/// Whether the line is a single constraint, as when each has a line to itself.
pub fn is_one_item(line: &str) -> bool {
    begins(line) && !line.trim_matches('.').contains('.')
}

/// Whether one constraint has enough givens or pairs to be a puzzle by itself.
pub fn is_grid(line: &str) -> bool {
    line.starts_with(".~") && line.matches('~').nth(7).is_some()
}

fn square(text: &str) -> Reading<Square> {
    let index = |symbol: u8| char::from(symbol).to_digit(RADIX)?.checked_sub(1).map(|it| it as u8);
    let place = match *text.as_bytes() {
        [b'R' | b'r', row, b'C' | b'c', column] => index(row).zip(index(column)),
        _ => None,
    };
    let Some((row, column)) = place else { refuse!("{text:?} is not a cell such as R4C7") };
    Ok(Square::new(row, column))
}

fn each_once(cells: &[Square]) -> Vec<Square> {
    let mut cells = cells.to_vec();
    cells.sort();
    cells.dedup();
    cells
}

/// ISS names a little killer's diagonal by its first cell alone.
fn diagonal_from(first: Square, size: u8) -> Direction {
    match first {
        Square { column: 0, .. } => Direction::DownRight,
        Square { row: 0, .. } => Direction::DownLeft,
        _ if first.column == size - 1 => Direction::UpLeft,
        _ => Direction::UpRight,
    }
}

/// Whether a rule adds the same houses to `layout` as in ISS, whose windows and disjoint groups
/// follow the usual boxes whatever the regions are.
fn has_usual_houses(rule: &Rule, layout: &Layout) -> bool {
    let houses = |layout: &Layout| rule.validate(layout).ok().map(|()| rule.houses(layout));
    Layout::new(layout.size()).is_ok_and(|usual| houses(&usual) == houses(layout))
}
