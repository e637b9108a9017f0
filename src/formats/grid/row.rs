//! Reads one line as a row of a grid.

use super::{Row, Square};
use crate::Digit;
use crate::formats::{cells, marks};

pub enum Kind {
    /// Cells, though perhaps not nine, and perhaps with a fault.
    Row(Row),
    /// Part of a frame, or nothing.
    Rule,
    Text,
}

/// What a folded line is, judged by itself.
pub fn classify(text: &str) -> Kind {
    let text = without_markup(without_comment(text));
    let kind = unlabelled(text);
    if matches!(&kind, Kind::Row(row) if row.is_sound()) || matches!(kind, Kind::Rule) {
        return kind;
    }
    // Text on either side is let pass only if what remains is exactly a row.
    let cores = [without_label(text), without_remark(text), within_frame(text)];
    let rows = cores.into_iter().flatten().map(unlabelled);
    rows.into_iter().find(|core| matches!(core, Kind::Row(row) if row.is_sound())).unwrap_or(kind)
}

fn unlabelled(text: &str) -> Kind {
    let has_bars = text.contains(['|', '!']);
    let row = fields(text).or_else(|| aligned(text));
    let row = match row.or_else(|| characters(text).filter(Row::is_sound)) {
        Some(row) => Some(row),
        None if is_rule(text) => return Kind::Rule,
        None if is_number_or_date(text.trim()) => None,
        None if is_placed(text) => {
            let square = |character| Square::from_character(character).unwrap_or(Square::EMPTY);
            Some(Row::new(text.chars().map(square).collect(), false))
        }
        None => pencil_marks(text, has_bars).or_else(|| damaged(text)),
    };
    row.map_or(Kind::Text, |row| Kind::Row(Row { has_bars, ..row }))
}

/// Whether a line is nine places, each with a digit or a space for a blank.
fn is_placed(text: &str) -> bool {
    text.len() == 9 && text.bytes().all(|byte| matches!(byte, b' ' | b'1'..=b'9'))
}

/// Pencil marks may be tagged with `#`, so it starts a comment only after the last bar.
fn without_comment(text: &str) -> &str {
    let after_bars = text.rfind('|').map_or(0, |bar| bar + 1);
    let hash = text[after_bars..].find(" #").map(|at| after_bars + at);
    let comment = [hash, text.find("//")].into_iter().flatten().min();
    &text[..comment.unwrap_or(text.len())]
}

/// Takes off what a forum or a mail program puts around pasted text.
fn without_markup(text: &str) -> &str {
    let start = ["[code]", "[CODE]", "<pre>"].iter().find_map(|tag| text.strip_prefix(tag));
    let text = start.unwrap_or(text).trim_start_matches("> ");
    let end = ["[/code]", "[/CODE]", "</pre>"].iter().find_map(|tag| text.strip_suffix(tag));
    end.unwrap_or(text)
}

/// A framed row, where words follow its frame.
fn within_frame(text: &str) -> Option<&str> {
    let (row, remark) = text.split_at(text.rfind('|')? + 1);
    (row.trim_start().starts_with('|') && remark.contains(char::is_alphabetic)).then_some(row)
}

/// The row after a label such as `A`, `r1` or `Row 1:`, or after the start of a declaration.
fn without_label(text: &str) -> Option<&str> {
    if let Some((_, value)) = text.split_once('=').filter(|(_, value)| value.contains(['"', '\'']))
    {
        return Some(value);
    }
    let text = text.trim_start_matches([' ', '|']);
    let prefix = ["Row ", "row ", "Row", "row", "R", "r"].iter().find_map(|p| text.strip_prefix(p));
    let rest = match prefix {
        Some(rest) => rest.strip_prefix(|c: char| c.is_ascii_digit()),
        None => text.strip_prefix(|c: char| matches!(c, 'A'..='K' | 'a'..='i')),
    };
    rest?.strip_prefix([' ', ':', '|', ',', ';', '\t'])
}

/// The row before a remark in words.
fn without_remark(text: &str) -> Option<&str> {
    let remark = text.find(|c: char| c.is_alphabetic() && !cells::is_cell(c))?;
    text[..remark].strip_suffix(' ').filter(|row| row.contains(['.', '_', '0', '|']))
}

/// A cell to a field, as in a sheet or in a frame around every cell.
fn fields(text: &str) -> Option<Row> {
    let delimiter =
        [',', ';', '\t', '|'].into_iter().find(|&mark| text.matches(mark).count() >= 6)?;
    let inner = (delimiter == '|').then(|| between_bars(text));
    let text = inner.as_deref().unwrap_or(text);
    let fields: Vec<_> = text.split(delimiter).take(MOST_CELLS + 1).collect();
    let mut row = Row::new(Vec::new(), true);
    let mut words = Vec::new();
    for field in &fields {
        let (square, text) = (Square::from_field(field), field.trim_matches([' ', '"', '\'']));
        // A number above 9 is a fault, but in a row of a larger puzzle it is no word.
        let is_number = text.len() <= 2 && text.parse::<u8>().is_ok();
        words.extend((square.is_none() && !is_number).then_some(text));
        row.push(square, text);
    }
    let clues = row.squares.iter().filter(|square| matches!(square, Square::Clue(_))).count();
    let is_letter = |word: &&str| word.len() <= 2 && word.contains(char::is_alphabetic);
    let is_cells =
        |area: &[Square]| area.len() >= 9 && area.iter().any(|it| matches!(it, Square::Clue(_)));
    let is_row = match words[..] {
        [] => true,
        // The words are labels beside the grid.
        _ if row.squares.split(|square| matches!(square, Square::Stray(_))).any(is_cells) => true,
        [_] if clues >= 2 && fields.len() >= 9 => true,
        _ => clues > 0 && words.len() <= 7 && words.iter().all(is_letter),
    };
    (is_row && fields.len() <= MOST_CELLS).then_some(row)
}

/// Two bars together are a thick line, unless the row has just the ten bars of nine cells.
fn between_bars(text: &str) -> String {
    let inner = text.trim().strip_prefix('|').and_then(|text| text.strip_suffix('|'));
    let nine = inner.filter(|inner| inner.matches('|').count() == 8).map(str::to_owned);
    nine.unwrap_or_else(|| text.trim().trim_matches('|').replace("||", "|"))
}

/// No row is wider, even of a 25x25 puzzle or of a sheet with a margin.
const MOST_CELLS: usize = 39;

/// Three triads between bars, where a blank may be a space and only its place shows it.
fn aligned(text: &str) -> Option<Row> {
    let triads: Vec<_> = text.trim().strip_prefix('|')?.strip_suffix('|')?.split('|').collect();
    let places: [usize; 3] = match triads[..] {
        [a, b, c] if a.len() == b.len() && b.len() == c.len() && text.is_ascii() => match a.len() {
            3 => [0, 1, 2],
            5 => [0, 2, 4],
            7 => [1, 3, 5],
            9 => [1, 4, 7],
            _ => return None,
        },
        _ => return None,
    };
    let mut squares = Vec::new();
    for (place, character) in triads.iter().flat_map(|triad| triad.char_indices()) {
        match (places.contains(&place), character) {
            (true, ' ') => squares.push(Square::EMPTY),
            (true, _) => squares.push(Square::from_character(character)?),
            (false, ' ') => {}
            (false, _) => return None,
        }
    }
    Some(Row::new(squares, triads[0].len() > 3))
}

fn tokens(text: &str) -> impl Iterator<Item = &str> + Clone {
    // Rows pasted from source code come quoted, and joined by a plus or a backslash.
    let text =
        if text.contains(['"', '\'']) { text.trim_matches([' ', '\t', '+', '\\']) } else { text };
    let words = text.split([' ', '\t', '|', '!', ',', ';', '"', '\'']);
    words.map(|word| word.trim_end_matches("\\n")).filter(|word| !word.is_empty() && *word != ":")
}

/// A cell to a character, whatever separates them.
fn characters(text: &str) -> Option<Row> {
    let mut row = Row::new(Vec::new(), true);
    for token in tokens(text) {
        row.is_spaced &= token.len() == 1;
        for (offset, character) in token.char_indices() {
            row.push(Square::from_character(character), &token[offset..][..character.len_utf8()]);
            if row.squares.len() > MOST_CELLS {
                return None;
            }
        }
    }
    Some(row)
}

/// What is mostly cells, and long enough not to be the number of a puzzle.
fn damaged(text: &str) -> Option<Row> {
    let row = characters(text)?;
    let cells = tokens(text).flat_map(str::chars).filter(|&c| cells::is_cell(c)).count();
    let fewest = if row.is_spaced { 4 } else { 5 };
    (cells >= fewest && cells * 4 >= row.squares.len() * 3).then_some(row)
}

/// A cell to a word: pencil marks, or `u4` for an entry. Between bars, posters add tags.
fn pencil_marks(text: &str, has_bars: bool) -> Option<Row> {
    let is_tag = |c: char| has_bars && !c.is_ascii_digit();
    let words = text.split([' ', '\t', '|', '!']).filter(|word| !matches!(*word, "" | ":"));
    let mut row = Row::new(Vec::new(), true);
    let are_floats = words.clone().all(|word| word.get(1..2) == Some("."));
    let mut sound = 0;
    for word in words.take(12) {
        let digits = word.replace(is_tag, "");
        let square = match (word.strip_prefix('u'), marks::digit_set(&digits)) {
            (Some(entry), _) => entry.parse().ok().and_then(Digit::new).map(Square::Entry),
            // Nine digits out of order are a row of a solution that is written on one line.
            (_, Some(marks)) if marks.len() == 9 && digits != "123456789" => return None,
            (_, Some(marks)) if marks.len() > 1 => Some(Square::Marks(marks)),
            (_, Some(marks)) if !marks.is_empty() => marks.single().map(Square::Clue),
            _ if word.len() == 1 || are_floats => Square::from_field(word),
            _ => None,
        };
        sound += usize::from(square.is_some());
        row.push(square, word);
    }
    let is_marked =
        text.contains(|c: char| c.is_ascii_digit()) && (row.is_sound() || row.has_marks());
    (is_marked && sound >= 7 && row.squares.len() < 12 && row.squares.len() - sound <= 2)
        .then_some(row)
}

fn is_rule(text: &str) -> bool {
    let is_frame = text.chars().all(|c| " \t-+=*_|!.:'`~^,;\"/\\<>o".contains(c));
    // Dots alone are a damaged row, unless they are as wide as a row with its two bars.
    let dots = text.matches('.').count();
    is_frame && (text.contains(['-', '+', '=', '*', '_', '~']) || dots < 5 || dots == 11)
}

/// Titles that consist of cells: `12.50`, `2024-01-31`, `31.01.2024 10:30`, `20240131`.
fn is_number_or_date(text: &str) -> bool {
    let word = text.split([' ', 'T']).next().unwrap_or_default();
    let Some(separator) = word.chars().find(|c| "-./".contains(*c)) else {
        let parts = text.parse::<u32>().map(|date| (date / 10_000, date / 100 % 100, date % 100));
        return text.len() == 8 && matches!(parts, Ok((1970..=2099, 1..=12, 1..=31)));
    };
    match word.split(separator).map(str::parse).collect::<Result<Vec<u32>, _>>().as_deref() {
        Ok([1900..=2099, 1..=12, 1..=31] | [1..=31, 1..=31, 1900..=2099]) => true,
        Ok([_, _]) => text.len() <= 6,
        _ => false,
    }
}
