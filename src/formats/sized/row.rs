//! Reads one line as cells of any size.

use super::symbol_of;
use crate::formats::grid::Square;
use crate::formats::symbol::Symbol;

/// The most cells that a line is read for: those of a 25x25 grid.
const MOST_CELLS: usize = 625;

/// The cells of a line that could be one row of a grid.
pub fn symbols_of_row(text: &str) -> Option<Vec<Symbol>> {
    // Most lines hold a whole puzzle, which this rules out at little cost.
    let mut runs = text.as_bytes().split(|&byte| !byte.is_ascii_digit() && byte != b'.');
    let may_be_row = text.len() <= 200 && runs.all(|run| run.len() <= 26);
    may_be_row.then(|| symbols_of_line(text))?.filter(|row| (3..=26).contains(&row.len()))
}

/// The cells of a folded line: its fields, its words, or else its characters in equal groups.
pub fn symbols_of_line(text: &str) -> Option<Vec<Symbol>> {
    if text.len() > 8 * MOST_CELLS {
        return None;
    }
    let delimiter = [',', ';', '\t', '|'].into_iter().find(|&it| text.matches(it).count() >= 3);
    let fields = delimiter.and_then(|delimiter| {
        let inner = text.trim().strip_prefix('|').and_then(|text| text.strip_suffix('|'));
        cells(inner.unwrap_or(text).split(delimiter))
    });
    let words =
        text.split([' ', '\t', '|', '!', ',', ';', '/', '[', ']']).filter(|it| !it.is_empty());
    let characters = || {
        let length = words.clone().next()?.len();
        // A samurai's canvas may have `#` between its grids.
        let symbol = |c| Symbol::from_character(if c == '#' && length == 21 { '.' } else { c });
        let symbols = words.clone().flat_map(str::chars).map(symbol);
        words.clone().all(|word| word.len() == length).then(|| symbols.collect())?
    };
    fields.or_else(|| cells(words.clone())).or_else(characters)
}

/// A cell for each piece. Below ten pieces, two digits are two cells and not a number.
fn cells<'a>(pieces: impl Iterator<Item = &'a str>) -> Option<Vec<Symbol>> {
    let symbol = |piece: &str| match piece.trim_matches([' ', '"', '\'']) {
        "-1" | ".." | "--" | "__" => Some(Symbol::Character('.')),
        piece => Square::from_field(piece).and_then(symbol_of).or_else(|| Symbol::from_word(piece)),
    };
    let pieces: Vec<_> = pieces.take(MOST_CELLS + 1).collect();
    let is_pair = |piece: &&str| piece.trim().len() == 2 && !matches!(piece.trim(), "-1" | "\"\"");
    let is_few = pieces.len() < 10 && pieces.iter().any(is_pair);
    pieces.into_iter().map(symbol).collect::<Option<_>>().filter(|_| !is_few)
}

/// How many cells stand before the first bar or wide space within a row.
pub fn first_stack(text: &str) -> usize {
    let text = text.trim_matches([' ', '|']);
    let is_spaced = text.split([' ', '|']).all(|word| word.len() <= 2);
    let end = text.find(['|', '!']).or_else(|| text.find(if is_spaced { "  " } else { " " }));
    let words = text[..end.unwrap_or(0)].split_whitespace();
    if is_spaced && text.contains(' ') { words.count() } else { words.map(str::len).sum() }
}
