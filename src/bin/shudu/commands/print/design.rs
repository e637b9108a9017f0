//! The options that say how a book looks.

use std::num::{NonZeroU8, NonZeroU32};
use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use shudu::Language;
use shudu::pdf::{Book, Length, Paper};

#[derive(clap::Args)]
#[group(requires = "output", multiple = true)]
pub struct Design {
    /// The heading of every page [default: the collection's name, or Sudoku]
    #[arg(long, help_heading = "Book")]
    title: Option<String>,
    /// The title's font: a TrueType or OpenType file, or the name of an installed family
    #[arg(long, help_heading = "Book")]
    pub font: Option<PathBuf>,
    /// The puzzles on a page [default: as many as leave room to write]
    #[arg(long, value_name = "N", help_heading = "Book", value_parser = per_page_parser())]
    per_page: Option<NonZeroU8>,
    /// a3, a4, a5, a6, letter, legal, or a size such as 6x9in or 170x240mm
    #[arg(long, value_name = "SIZE", help_heading = "Book", default_value = "a4")]
    paper: Paper,
    /// More margin at the spine, as in 6mm or 0.25in; page numbers go to the outer edge
    #[arg(long, value_name = "LENGTH", help_heading = "Book", default_value = "0")]
    gutter: Length,
    /// The number of the first page; odd pages are on the right
    #[arg(long, value_name = "N", help_heading = "Book", default_value = "1")]
    first_page: NonZeroU32,
    /// Group the puzzles by kind and level, each group under a heading
    #[arg(long, help_heading = "Book")]
    sections: bool,
    /// Put the quickest puzzles first, within each section
    #[arg(long, help_heading = "Book")]
    pub sort: bool,
    /// Begin with a title page, the contents and how to play
    #[arg(long, help_heading = "Book")]
    front: bool,
    /// The name on the title page
    #[arg(long, value_name = "NAME", help_heading = "Book")]
    author: Option<String>,
    /// Large print: nothing under 16 pt, solutions included
    #[arg(long, help_heading = "Book")]
    large: bool,
    /// Put lines for name, class and date, and the rules, on each page
    #[arg(long, help_heading = "Book")]
    worksheet: bool,
}

fn per_page_parser() -> impl TypedValueParser<Value = NonZeroU8> {
    PossibleValuesParser::new(["1", "2", "4", "6"]).try_map(|count| count.parse())
}

impl Design {
    /// `name` is that of the collection.
    pub fn book(&self, name: Option<String>, language: Language) -> Book {
        let mut book = Book::in_language(language);
        book.title = self.title.clone().or(name).unwrap_or(book.title);
        book.per_page = self.per_page;
        book.paper = self.paper;
        book.gutter = self.gutter;
        book.first_page = self.first_page;
        book.sections = self.sections;
        book.sort = self.sort;
        book.front = self.front;
        book.author.clone_from(&self.author);
        book.large = self.large;
        book.worksheet = self.worksheet;
        book
    }
}
