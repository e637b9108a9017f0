//! Hands each piece of text to the part that reads its shape.
//!
//! No format is chosen for the input as a whole. This file serves XML and brackets, which pay no
//! heed to line ends. `long` joins a line that comes in pieces, `passages` takes what spans lines,
//! `lines` says what any other line is, and `titles` keeps the text between the puzzles.

mod lines;
mod long;
mod passages;
mod titles;

use self::long::LongLine;
use self::titles::Titles;
use super::grid::{Block, Labels, Saved};
use super::html::HtmlTable;
use super::literal::Literal;
use super::quick::Layout;
use super::sized::{self, Rows};
use super::table::{Slot, Table};
use super::text::{Line, Piece, fold};
use super::variant::Passage;
use super::xml::Document;
use super::{Found, ReadError, ReadOptions, Shape};

#[derive(Default)]
pub(super) struct Parser {
    options: ReadOptions,
    /// The number of the line that is being read.
    number: u64,
    long_line: Option<LongLine>,
    html: Option<HtmlTable>,
    /// A variant's text that spans lines, and the number of its first.
    passage: Option<(Passage, u64)>,
    /// The input is a web page, whose links and scripts are not meant as puzzles.
    is_page: bool,
    /// What may be the rows of a grid of another size.
    rows: Option<Rows>,
    /// Whether a classic puzzle has come on a line.
    has_classic: bool,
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
    /// The last line was an object of JSON Lines.
    is_in_objects: bool,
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
        let ReadOptions { shape, skip_labels, keep_columns, .. } = self.options;
        let is_open = self.long_line.is_some()
            || self.is_in_literal
            || self.literal.is_open()
            || self.is_in_passage()
            || self.document.is_some();
        let clues_only = skip_labels && !keep_columns;
        let is_between_grids = self.block.is_empty() && self.saved.is_plain();
        match &self.table {
            _ if is_open || !self.options.rules.is_empty() => None,
            Some(table) => {
                table.quick_layout().filter(|_| clues_only && self.is_in_lines && self.has_classic)
            }
            None if self.is_in_lines => self
                .has_classic
                .then_some(Layout::Lines { remarks: clues_only && shape != Some(Shape::Bare) }),
            None if !clues_only => None,
            None if self.is_in_objects => {
                (self.options.column.is_none() && self.has_classic).then_some(Layout::Objects)
            }
            None => {
                (is_between_grids && self.options.allows(&[Shape::Grid])).then_some(Layout::Grids)
            }
        }
    }

    /// Gives up what is held, since a grid that needs no parser comes next.
    pub fn pass_grid(&mut self) {
        self.end_grids();
        self.titles.take();
    }

    pub fn piece(&mut self, Piece { number, text, ends_line }: &Piece) {
        let (number, ends_line, is_first) = (*number, *ends_line, self.long_line.is_none());
        (self.number, self.is_in_objects) = (number, false);
        let start = text.trim_start_matches([' ', '\t', '\u{feff}']);
        let begins_document = match self.options.shape {
            None => Document::begins(start),
            Some(shape) => shape == Shape::OpenSudoku && start.starts_with('<'),
        };
        let is_in_literal = self.is_in_literal || self.literal.is_open();
        if self.document.is_none() && is_first && !is_in_literal && begins_document {
            self.end_grids();
            self.document = Some(Document::new(number, &self.options));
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
        match &self.rows {
            _ if self.passage.is_some() => self.passage.iter().all(|(it, _)| !it.needs_end()),
            Some(rows) => rows.may_be_all(self.is_in_lines),
            None => self.block.may_be_whole() || is_between_grids && !self.saved.is_empty(),
        }
    }

    /// Gives up the records that are held back or incomplete.
    pub fn end_grids(&mut self) {
        self.end_passage();
        self.end_rows();
        self.block.end();
        self.take_grids();
        self.saved.release(&mut self.found);
    }

    pub fn end(&mut self) {
        self.end_html();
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
        let is_variant = |at: usize| at > 0 && Passage::begin(&text[..=at]).is_some();
        is_allowed
            && !self.is_in_passage()
            && text.find(['[', '{']).is_some_and(|at| at < 64 && !is_variant(at))
    }

    /// Whether the brackets hold anything, or may yet.
    fn feed_literal(&mut self, number: u64, text: &str, ends_line: bool) -> bool {
        self.literal.feed(number, text, ends_line);
        self.name = self.name.take().or_else(|| self.literal.name.clone());
        let mut rows = std::mem::take(&mut self.literal.rows);
        // One list in a line of code is no row, but a list that begins its line is.
        rows.retain(|_| text.trim_start_matches([' ', '\t', '-']).starts_with(['[', '{', '(']));
        let has_record = !self.literal.found.is_empty();
        let is_taken = self.literal.is_open() || !rows.is_empty() || has_record;
        rows.into_iter().for_each(|row| self.row(row, Line { number, text, folded: "" }));
        std::mem::take(&mut self.literal.found).into_iter().for_each(|found| self.record(found));
        self.is_in_lines &= !is_taken;
        self.is_in_objects = has_record && self.literal.is_json_lines;
        is_taken
    }

    /// Adds a record that is not a grid, after any grids that came before it.
    fn record(&mut self, found: Found) {
        self.end_grids();
        let Labels { name, comment } = self.titles.take();
        // Among 9x9 lines, one whose size is in doubt is a damaged one.
        let found = found.and_then(|record| match sized::doubt(&record) {
            Some(doubt) if self.has_classic => Err(ReadError::new(self.number, doubt)),
            _ => Ok(record),
        });
        self.has_classic |= found.as_ref().is_ok_and(|record| record.variant.is_none());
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
