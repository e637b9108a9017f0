//! Lines that hold no puzzle that can be read, and are no titles either. Each keeps its place as an
//! error, so that record N still answers puzzle N.

use super::{link, words};
use crate::formats::Gist;
use crate::formats::error::Fault;

/// The fault of a line that looks like data: a link, a long code or mostly digits. `is_in_lines` is
/// whether the last record took one line.
pub fn data(text: &str, is_in_lines: bool) -> Option<Fault> {
    let text = text.trim();
    if let Some(span) = link::span(text) {
        let link = &text[span.clone()];
        let is_alone =
            !text[..span.start].contains(char::is_alphabetic) && span.end + 1 >= text.len();
        let path = link.splitn(4, '/').nth(3).unwrap_or_default();
        // A source is cited by a page's name, and a puzzle by an id.
        let has_id = path.contains('=') || words(path).any(|(_, word)| is_code(word, 5));
        let is_puzzle = link::names_a_puzzle(link) && !path.is_empty()
            || is_alone && (has_id || is_in_lines)
            || words(path).any(|(_, word)| is_code(word, 40));
        return is_puzzle.then(link::no_grid);
    }
    let shortest = if text.contains(' ') { 48 } else { 24 };
    let count = |test: fn(&char) -> bool| text.chars().filter(test).count();
    // Times and ratings are no cells.
    let is_decimal =
        |word: &str| word.contains('.') && word.parse::<f64>().is_ok_and(|it| it.fract() != 0.0);
    let whole = words(text).flat_map(|(_, word)| word.split('+')).filter(|word| !is_decimal(word));
    let digits = whole.flat_map(str::bytes).filter(u8::is_ascii_digit).count();
    if text.split(' ').any(|word| is_code(word, shortest) && !word.contains([',', ';', '\t']))
        || words(text).any(|(_, word)| {
            is_code(word, 48)
                || word.len() >= 80 && word.contains(char::is_alphabetic) && word.is_ascii()
        })
    {
        Some(Fault::new("this line holds a code that is in no known format"))
    } else {
        let is_numbers = digits >= 24 && digits * 5 >= count(|c| c.is_alphanumeric()) * 3;
        is_numbers.then(|| {
            Fault::new(format_args!("this line has {digits} digits, but they make no puzzle"))
        })
    }
}

/// Whether a word changes between digits, capitals and small letters too often to be language.
fn is_code(word: &str, shortest: usize) -> bool {
    let kind = |byte: &u8| (byte.is_ascii_digit(), byte.is_ascii_uppercase());
    let characters = word.bytes().filter(u8::is_ascii_alphanumeric).collect::<Vec<_>>();
    let changes = characters.windows(2).filter(|pair| kind(&pair[0]) != kind(&pair[1])).count();
    let is_number = characters.iter().all(u8::is_ascii_digit);
    characters.len() >= shortest && (changes * 3 >= characters.len() || is_number && shortest < 10)
}

/// The refusal of a format that is known and not read.
pub fn foreign(text: &str) -> Option<Fault> {
    let text = text.trim();
    let is_latex =
        ["\\begin{sudoku", "\\begin{lpsudoku", "\\setrow"].iter().any(|it| text.starts_with(it))
            || text.contains("\\\\") && text.matches('&').count() == 8 && text.len() < 80;
    let cause = match () {
        () if is_latex => {
            "this is LaTeX, which is not read; give the grid as nine rows, with . for a blank"
        }
        () if text.starts_with("<!DOCTYPE ksudoku") || text.starts_with("<ksudoku") => {
            "this is a KSudoku game, which is not read; give the grid as nine rows, with . for a blank"
        }
        () => return None,
    };
    Some(Fault::new(cause).of_kind(Gist::NotText))
}
