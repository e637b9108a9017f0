//! Hands each piece of text to the part that reads its shape.
//!
//! No format is chosen for the input as a whole. This file serves XML and brackets, which pay no
//! heed to line ends. `lines` says what any other line is, and `titles` keeps the text between
//! the puzzles.

mod lines;
mod titles;

use self::titles::Titles;
use super::grid::{Block, Labels, Saved};
use super::literal::Literal;
use super::opensudoku::Document;
use super::quick::Layout;
use super::table::{Slot, Table};
use super::text::{Line, Piece, fold};
use super::{Found, LARGEST_DOCUMENT, LONGEST_LINE, ReadError, ReadOptions, Shape};

#[derive(Default)]
pub(super) struct Parser {
    options: ReadOptions,
    /// The pieces of a long line so far, and their length if they are too many to keep.
    long_line: (String, usize),
    document: Option<Document>,
    literal: Literal,
    /// A long line is being given to `literal`.
    is_in_literal: bool,
    table: Option<Table>,
    /// Where the first puzzle on a line stood, once there has been one.
    slot: Option<Option<Slot>>,
    block: Block,
    saved: Saved,
    titles: Titles,
    /// The last record took one line, and only blank lines and comments have come since.
    is_in_lines: bool,
    pub found: Vec<Found>,
    pub name: Option<String>,
}

impl Parser {
    pub fn new(options: ReadOptions) -> Self {
        let block = Block::new(options.shape == Some(Shape::Grid));
        Self { block, literal: Literal::new(options.clone()), options, ..Self::default() }
    }

    pub fn options(&self) -> &ReadOptions {
        &self.options
    }

    /// How the next lines can be read without the parser, if they are as plain as the last.
    pub fn quick_layout(&self) -> Option<Layout> {
        let is_open = self.long_line.1 > 0 || self.is_in_literal || self.literal.is_open();
        let clues_only = self.options.skip_labels && !self.options.keep_columns;
        let is_classic =
            self.options.rules.is_empty() && self.options.size.is_none_or(|it| it == 9);
        match &self.table {
            _ if is_open || !is_classic || !self.is_in_lines || self.document.is_some() => None,
            Some(table) => table.quick_layout().filter(|_| clues_only),
            None => Some(Layout::Lines {
                remarks: clues_only && self.options.shape != Some(Shape::Bare),
            }),
        }
    }

    pub fn piece(&mut self, Piece { number, text, ends_line }: &Piece) {
        let (number, ends_line, is_first) = (*number, *ends_line, self.long_line.1 == 0);
        let start = text.trim_start_matches([' ', '\t', '\u{feff}']);
        let begins_document = match self.options.shape {
            None => Document::begins(start),
            Some(shape) => shape == Shape::OpenSudoku && start.starts_with('<'),
        };
        let is_in_literal = self.is_in_literal || self.literal.is_open();
        if self.document.is_none() && is_first && !is_in_literal && begins_document {
            self.end_grids();
            self.document = Some(Document::new(number));
        }
        if let Some(document) = &mut self.document {
            document.feed(text, ends_line, &mut self.found);
            if self.name.is_none() && (document.is_closed() || !self.found.is_empty()) {
                self.name.clone_from(&document.name);
            }
            self.document.take_if(|document| document.is_closed() && ends_line);
        } else if is_in_literal || is_first && !ends_line && self.begins_long_literal(start) {
            self.is_in_literal = !ends_line;
            self.feed_literal(number, text, ends_line);
        } else if is_first && ends_line {
            self.line(Line { number, text, folded: &fold(text) });
        } else {
            self.long_piece(number, text, ends_line);
        }
    }

    /// Whether a record is held back only because more of it might follow.
    pub fn is_holding(&self) -> bool {
        let is_between_grids = self.block.is_empty() && !self.saved.is_in_section();
        self.block.may_be_whole() || is_between_grids && !self.saved.is_empty()
    }

    /// Gives up the records that are held back or incomplete.
    pub fn end_grids(&mut self) {
        self.block.end();
        self.take_grids();
        self.saved.release(&mut self.found);
    }

    pub fn end(&mut self) {
        self.end_grids();
        self.literal.end();
        self.found.append(&mut self.literal.found);
        if let Some(table) = &mut self.table {
            table.end_row();
            self.found.append(&mut table.found);
        }
        self.document.iter_mut().for_each(|document| document.end(&mut self.found));
    }

    fn begins_long_literal(&self, text: &str) -> bool {
        let is_allowed = self.table.is_none() && self.options.allows(&[Shape::Json]);
        is_allowed && text.find(['[', '{']).is_some_and(|at| at < 64)
    }

    fn long_piece(&mut self, number: u64, text: &str, ends_line: bool) {
        let (kept, length) = &mut self.long_line;
        let was_short = *length <= LONGEST_LINE;
        *length += text.len();
        let too_long = || ReadError::new(number, "this line is longer than the limit of 1 MiB");
        match *length {
            ..=LONGEST_LINE => kept.push_str(text),
            _ if was_short => self.record(Err(too_long())),
            // It may never end, so there is no record after it to save.
            LARGEST_DOCUMENT.. => self.found.push(Err(too_long().fatal())),
            _ => {}
        }
        if ends_line && let (text, ..=LONGEST_LINE) = std::mem::take(&mut self.long_line) {
            self.line(Line { number, text: &text, folded: &fold(&text) });
        }
    }

    /// Whether the brackets hold anything, or may yet.
    fn feed_literal(&mut self, number: u64, text: &str, ends_line: bool) -> bool {
        self.literal.feed(number, text, ends_line);
        self.name = self.name.take().or_else(|| self.literal.name.clone());
        let mut rows = std::mem::take(&mut self.literal.rows);
        // One list in a line of code is no row, but a list that begins its line is.
        rows.retain(|_| text.trim_start_matches([' ', '\t', '-']).starts_with(['[', '{', '(']));
        let is_taken = self.literal.is_open() || !rows.is_empty() || !self.literal.found.is_empty();
        rows.into_iter().for_each(|row| self.row(row, Line { number, text, folded: "" }));
        std::mem::take(&mut self.literal.found).into_iter().for_each(|found| self.record(found));
        self.is_in_lines &= !is_taken;
        is_taken
    }

    /// Adds a record that is not a grid, after any grids that came before it.
    fn record(&mut self, found: Found) {
        self.end_grids();
        let Labels { name, comment } = self.titles.take();
        self.found.push(found.map(|mut record| {
            record.name = record.name.or(name);
            record.comment = record.comment.or(comment);
            record
        }));
    }

    fn gap(&mut self) {
        self.block.gap();
        self.take_grids();
    }

    fn take_grids(&mut self) {
        self.block.drawn.drain(..).for_each(|drawn| self.saved.grid(drawn, &mut self.found));
    }
}
