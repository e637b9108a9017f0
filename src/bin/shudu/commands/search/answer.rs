//! What a search found, for a classic puzzle or a variant.

use shudu::variant::{Filling, Symbols};
use shudu::{Count, Found, Grid, Language, SearchError};

use crate::commands::words::WORDS;
use crate::shell::{Field, Format, Item, Out};

#[derive(Clone, Copy)]
pub enum Solution<'a> {
    Classic(&'a Grid),
    Variant(&'a Filling, Symbols),
}

impl Solution<'_> {
    pub fn to_filling(self) -> Filling {
        match self {
            Self::Classic(grid) => grid.into(),
            Self::Variant(filling, _) => filling.clone(),
        }
    }

    /// Writes it and a newline.
    #[inline]
    pub fn line(self, out: &mut Out) {
        match self {
            Self::Classic(grid) => out.grid_line(grid),
            Self::Variant(filling, symbols) => out.line(filling.to_text(symbols)),
        }
    }
}

impl Field for Solution<'_> {
    fn json(&self, out: &mut Vec<u8>) {
        out.push(b'"');
        self.csv(out);
        out.push(b'"');
    }

    fn csv(&self, out: &mut Vec<u8>) {
        match *self {
            Self::Classic(grid) => grid.csv(out),
            Self::Variant(filling, symbols) => out.extend(filling.to_text(symbols).bytes()),
        }
    }
}

/// What the search of one puzzle found.
#[derive(Clone, Copy)]
pub struct Answer<'a> {
    pub count: Count,
    /// The first solution, and for a variant the second too.
    pub solutions: [Option<Solution<'a>>; 2],
    /// Not known for a puzzle that was searched together with others.
    pub guesses: Option<u64>,
}

impl<'a> Answer<'a> {
    #[inline]
    pub(super) fn classic(found: &'a Found, guesses: Option<u64>) -> Self {
        Self {
            count: found.count,
            solutions: [found.solution.as_ref().map(Solution::Classic), None],
            guesses,
        }
    }
}

pub type Searched<'a> = Result<Answer<'a>, SearchError>;

/// Answers a record whose search had to stop.
#[cold]
pub fn give_up(item: Item, error: SearchError, language: Language, out: &mut Out) {
    out.fail();
    if let SearchError::QueueFull(error) = error {
        out.message(item, format_args!("{error}; try another --method"));
    }
    match out.format() {
        Format::Grid => {
            let id = if error == SearchError::Stopped { "timeout" } else { "stuck-searching" };
            out.line(WORDS.phrase(id).text(language));
        }
        Format::Line => out.line(error.status()),
        Format::Json | Format::Csv => out.row(item, error.status(), &[]),
    }
}
