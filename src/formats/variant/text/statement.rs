//! The text as statements of words.

use crate::formats::variant::json::quoted_length;
use crate::formats::variant::sketch::number;
use crate::formats::variant::{LARGEST_TEXT, Reading, Refusal, refuse};
use crate::variant::Square;

/// No board has more cells than this.
const MOST_SQUARES: usize = 2000;

/// A name and the words that follow it.
pub struct Statement<'a> {
    pub name: &'a str,
    pub words: Vec<&'a str>,
    line: usize,
}

impl Statement<'_> {
    /// Says where a fault in this statement lies.
    pub fn place<T>(&self, result: Reading<T>) -> Reading<T> {
        result.map_err(|refusal| Refusal { line: self.line, ..refusal.blaming(self.name) })
    }
}

/// The size as it is written, and what follows the opening brace.
fn heading(text: &str) -> Option<(&str, &str)> {
    let (word, rest) = text.split_at_checked("sudoku".len())?;
    let rest = word.eq_ignore_ascii_case("sudoku").then_some(rest)?.trim_start();
    let after = rest.trim_start_matches(|c: char| c.is_ascii_digit() || c == 'x');
    Some((&rest[..rest.len() - after.len()], after.trim_start().strip_prefix('{')?))
}

/// Whether `text` begins as a puzzle does.
pub fn opens(text: &str) -> bool {
    heading(text).is_some()
}

/// Whether this line has the brace that ends a puzzle.
pub fn closes(line: &str) -> bool {
    tokens(line).any(|token| token == "}")
}

/// The words, quoted texts and punctuation of a line, up to its comment.
fn tokens(mut rest: &str) -> impl Iterator<Item = &str> {
    let is_mark = |c| matches!(c, ';' | '}' | '(' | ')' | '=' | '"' | '#');
    std::iter::from_fn(move || {
        rest = rest.trim_start();
        let length = match rest.chars().next().filter(|&first| first != '#')? {
            '"' => Some(quoted_length(rest, '"')),
            first if is_mark(first) => Some(1),
            _ => rest.find(|c: char| c.is_whitespace() || is_mark(c)),
        };
        let token;
        (token, rest) = rest.split_at(length.unwrap_or(rest.len()));
        Some(token)
    })
}

/// The size and the statements of a puzzle.
pub fn split(text: &str) -> Reading<(u8, Vec<Statement<'_>>)> {
    if text.len() > LARGEST_TEXT {
        refuse!("this puzzle is over 1 MiB long, which is the limit");
    }
    let Some((size, body)) = heading(text) else { refuse!("a puzzle begins as `sudoku 9x9 {{`") };
    let size = match size.split_once('x') {
        Some((rows, columns)) if rows != columns => refuse!("a grid is square, and {size} is not"),
        Some((rows, _)) => number(rows)?,
        None if size.is_empty() => 9,
        None => number(size)?,
    };
    let mut statements = Vec::<Statement>::new();
    let (mut is_within, mut is_bracketed, mut is_closed) = (false, false, false);
    for (line, text) in body.lines().enumerate() {
        is_within &= is_bracketed;
        for token in tokens(text) {
            let fault = |cause| Err(Refusal { line, ..Refusal::new(cause) });
            match (token, statements.last_mut()) {
                _ if is_closed => return fault("only a comment may follow the closing brace"),
                (";" | "}" | "(", _) if is_bracketed => return fault("a `(` lacks its `)`"),
                (")", _) if !is_bracketed => return fault("a `)` lacks its `(`"),
                ("(" | ")", _) => is_bracketed = token == "(",
                (";", _) => is_within = false,
                ("}", _) => is_closed = true,
                (_, Some(statement)) if is_within => statement.words.push(token),
                (name, _) => {
                    statements.push(Statement { name, words: Vec::new(), line });
                    is_within = true;
                }
            }
        }
    }
    if !is_closed {
        refuse!("this puzzle lacks its closing brace, so some rules may be missing");
    }
    Ok((size, statements))
}

/// Cells such as `r1c1`, and straight or diagonal runs of them such as `r1c1-r4c4`.
pub fn squares(words: &[&str]) -> Reading<Vec<Square>> {
    let mut squares = Vec::new();
    for word in words {
        let square =
            |text: &str| text.parse::<Square>().map_err(|it| Refusal::from(it).blaming(word));
        let (first, last) = word.split_once('-').unwrap_or((word, word));
        let (first, last) = (square(first)?, square(last)?);
        let (down, across) = (first.row.abs_diff(last.row), first.column.abs_diff(last.column));
        if down != 0 && across != 0 && down != across {
            let cause = format_args!("{word} is not along a row, a column or a diagonal");
            return Err(Refusal::new(cause).blaming(word));
        }
        let step = (last.row.cmp(&first.row) as i8, last.column.cmp(&first.column) as i8);
        let run = std::iter::successors(Some(first), |square| square.offset(step));
        squares.extend(run.take(usize::from(down.max(across)) + 1));
        if squares.len() > MOST_SQUARES {
            refuse!("this lists over {MOST_SQUARES} cells, which is the limit");
        }
    }
    Ok(squares)
}
