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

mod embed;
mod file;
mod font;
mod front;
mod layout;
mod objects;
mod order;
mod outline;
mod pages;
mod paper;
mod pen;
mod plan;
mod press;
mod puzzle;
mod typeset;

use std::collections::BTreeSet;
use std::num::{NonZeroU8, NonZeroU32};

pub use font::Font;
pub use paper::{Length, Paper};
pub use puzzle::{Entry, Puzzle};
use typeset::{Typesetter, one_line};

use crate::Language;
use crate::wording::Catalogue;

static WORDS: Catalogue = crate::catalogue!["book"];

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
    /// The puzzles on a page; fewer where a variant or large print needs more room. `None` is as
    /// many as leave room to write: up to four, or six small ones.
    pub per_page: Option<NonZeroU8>,
    /// Whether the solutions follow the puzzles.
    pub solutions: bool,
    /// More margin at the spine: on the left of odd pages and on the right of even ones.
    pub gutter: Length,
    /// The number of the first page.
    pub first_page: NonZeroU32,
    /// The font of the title, in place of the built-in one, which has Latin, Greek and Cyrillic.
    pub font: Option<Font>,
    /// Fonts for the characters that the others lack. Of those that have one, the nearest in weight
    /// to the text is used.
    pub fallback_fonts: Vec<Font>,
    /// The language of all but the title and the puzzles' names. Chinese needs a fallback font.
    pub language: Language,
    /// Whether the puzzles are grouped by kind and then by level, each group under a heading.
    pub sections: bool,
    /// Whether the quickest puzzles come first, within each section. Variants go by their level.
    pub sort: bool,
    /// Whether a title page, the contents and how to play come first.
    pub front: bool,
    /// The name on the title page.
    pub author: Option<String>,
    /// Whether all type is 16 points or larger.
    pub large: bool,
    /// Whether each page of puzzles has lines for a name, a class and a date, and states the rules.
    pub worksheet: bool,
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
            language: Language::default(),
            sections: false,
            sort: false,
            front: false,
            author: None,
            large: false,
            worksheet: false,
        }
    }
}

impl Book {
    /// A book in this language, with its word for Sudoku as the title.
    pub fn in_language(language: Language) -> Self {
        Self { title: WORDS.phrase("title").text(language), language, ..Self::default() }
    }

    /// The bytes of a PDF file of classic puzzles: see [`print`](Self::print).
    ///
    /// # Errors
    /// As for `print`.
    pub fn to_pdf(&self, entries: &[Entry]) -> Result<Vec<u8>, BookError> {
        self.print(&entries.iter().map(|&entry| entry.into()).collect::<Vec<_>>())
    }

    /// The bytes of a PDF file. The same book and puzzles give the same bytes.
    ///
    /// # Errors
    /// If there are no puzzles or too many, or the grids or the title do not fit the page, or no
    /// font has some character of the title or of the book's language.
    pub fn print(&self, puzzles: &[Puzzle]) -> Result<Vec<u8>, BookError> {
        if !(1..=MOST_PUZZLES).contains(&puzzles.len()) {
            return Err(BookError::Puzzles(puzzles.len()));
        }
        pages::write(self, puzzles)
    }

    /// The characters of the puzzles' names and of their setters' words that none of the book's
    /// fonts has. They are printed as `?`.
    pub fn missing_characters(&self, puzzles: &[Puzzle]) -> BTreeSet<char> {
        let texts = puzzles.iter().flat_map(|it| [it.title(), it.setter(), it.prose()]).flatten();
        let used: BTreeSet<_> =
            texts.flat_map(|text| Vec::from_iter(one_line(text).chars())).collect();
        let types = Typesetter::new(self);
        used.into_iter().filter(|&character| !types.has(character)).collect()
    }

    /// The number of the page with this index.
    fn page_number(&self, page: usize) -> u64 {
        u64::from(self.first_page.get()) + page as u64
    }

    fn is_bound(&self) -> bool {
        self.gutter.points() > 0.0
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
    /// No font has this character of the title, or of the book's language.
    #[error("no font has the character {0:?} (U+{code:04X})", code = u32::from(*.0))]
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
    /// The puzzle with this number, from 1, does not fit the page in large print.
    #[error("puzzle {0} needs larger paper for all its type to be 16 pt")]
    SmallType(usize),
    /// The rules of the puzzle with this number, from 1, leave no room for its grid.
    #[error("the rules of puzzle {0} are too long for a page of this size")]
    LongRules(usize),
}
