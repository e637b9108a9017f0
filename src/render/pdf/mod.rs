//! Books of puzzles, as PDF: vector grids, embedded fonts and one black ink.
//!
//! ```
//! use shudu::pdf::{Book, Entry};
//! use shudu::{Generator, Recipe};
//!
//! let generator = Generator::new(&Recipe::default(), 1)?;
//! let entries: Vec<_> = generator.puzzles(0..8).map(|made| Entry::new(made.puzzle)).collect();
//! let mut book = Book::default();
//! book.title = "Sunday puzzles".to_owned();
//! book.paper = "6x9in".parse()?;
//! book.solutions = true;
//! assert!(book.to_pdf(&entries)?.starts_with(b"%PDF"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod font;
mod layout;
mod pages;
mod paper;
mod pen;

use std::num::{NonZeroU8, NonZeroU32};

pub use font::Font;
pub use paper::{Length, Paper};

use crate::{Grid, Level, Outcome, Position, level, solve};

/// The most puzzles in one book.
pub const MOST_PUZZLES: usize = 10_000;

/// How a book looks.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Book {
    /// The heading of every page.
    pub title: String,
    /// The size of the pages, once trimmed.
    pub paper: Paper,
    /// The puzzles on a page. `None` is as many, up to four, as leave room to write.
    pub per_page: Option<NonZeroU8>,
    /// Whether the solutions follow the puzzles.
    pub solutions: bool,
    /// More margin at the spine: on the left of odd pages and on the right of even ones.
    pub gutter: Length,
    /// The number of the first page.
    pub first_page: NonZeroU32,
    /// The font of the title, in place of the built-in one, which has Latin, Greek and Cyrillic.
    pub font: Option<Font>,
    /// Fonts for the characters of the title that the others lack.
    pub fallback_fonts: Vec<Font>,
}

impl Default for Book {
    fn default() -> Self {
        Self {
            title: "Sudoku".to_owned(),
            paper: Paper::default(),
            per_page: None,
            solutions: false,
            gutter: Length::default(),
            first_page: NonZeroU32::MIN,
            font: None,
            fallback_fonts: Vec::new(),
        }
    }
}

impl Book {
    /// The bytes of a PDF file. The same book and entries give the same bytes.
    ///
    /// # Errors
    /// If there are no entries or too many, or the grids or the title do not fit the page, or no
    /// font has some character of the title.
    pub fn to_pdf(&self, entries: &[Entry]) -> Result<Vec<u8>, BookError> {
        if !(1..=MOST_PUZZLES).contains(&entries.len()) {
            return Err(BookError::Puzzles(entries.len()));
        }
        pages::write(self, entries)
    }
}

/// A puzzle in a [`Book`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Entry {
    /// What is printed.
    pub position: Position,
    /// The level to print beside it.
    pub level: Option<Level>,
    /// The solution, if there is just one.
    pub solution: Option<Grid>,
}

impl Entry {
    /// Solves and grades a [`Grid`] or a [`Position`]. Entries and pencil marks count only if the
    /// clues alone leave several solutions.
    pub fn new(puzzle: impl Into<Position>) -> Self {
        let position: Position = puzzle.into();
        let (puzzle, outcome) = match solve(&position.clues) {
            Outcome::Multiple => (position, solve(&position.candidates())),
            outcome => (position.clues.into(), outcome),
        };
        let solution = if let Outcome::Unique(solution) = outcome { Some(solution) } else { None };
        Self { position, level: solution.and_then(|_| level(puzzle).ok()), solution }
    }
}

/// Why a book cannot be made.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BookError {
    /// There are this many entries.
    #[error("a book has 1 to {MOST_PUZZLES} puzzles, not {0}")]
    Puzzles(usize),
    /// This text is not a [`Length`].
    #[error("{0:?} is not a length such as 8mm, 1cm, 0.25in or 18pt, of at most 200in")]
    Length(String),
    /// This text is not a [`Paper`].
    #[error("{0:?} is not a3, a4, a5, a6, letter, legal or a size such as 6x9in, of at most 200in")]
    Paper(String),
    /// The margins leave no room for this many grids on a page.
    #[error("with {0} on a page of this size, a grid would be under 25 mm wide")]
    NoRoom(usize),
    /// The title does not fit the page, even in small type.
    #[error("the title is too long for the page")]
    LongTitle,
    /// No font has this character of the title.
    #[error("no font has the title's character {0:?} (U+{code:04X})", code = u32::from(*.0))]
    MissingGlyph(char),
    /// The bytes are not a font.
    #[error("not a TrueType or OpenType font")]
    NotAFont,
    /// The font is marked as not to be embedded.
    #[error("the font's licence forbids embedding it")]
    RestrictedFont,
    /// The PDF could not be put together, for this reason.
    #[error("cannot write the PDF: {0}")]
    Pdf(String),
}
