//! Says what each line is, and hands it to the part that reads its shape.
//!
//! No format is chosen for the input as a whole. In order, a line is: the rest of something open
//! (a document, brackets, a section, a table), a comment, a puzzle, brackets, a row, or a title.

use super::error::Fault;
use super::grid::{Block, Kind, Labels, Row, Saved, classify};
use super::line::{self, Hit};
use super::literal::Literal;
use super::opensudoku::Document;
use super::quick::Layout;
use super::table::Table;
use super::text::{Line, Piece, fold};
use super::{Found, LARGEST_DOCUMENT, LONGEST_LINE, ReadError, ReadOptions, Shape, fields};

/// How many lines of text are kept in case one of them turns out to head a table.
const MOST_TITLES: usize = 256;

pub(super) struct Parser {
    options: ReadOptions,
    /// The pieces of a long line so far, and their length if they are too many to keep.
    long_line: (String, usize),
    document: Option<Document>,
    literal: Literal,
    /// A long line is being given to `literal`.
    is_in_literal: bool,
    table: Option<Table>,
    block: Block,
    saved: Saved,
    /// The lines of text since the last puzzle or row.
    titles: Vec<(u64, String)>,
    labels: Labels,
    /// The last record took one line, and only blank lines and comments have come since.
    is_in_lines: bool,
    pub found: Vec<Found>,
    pub name: Option<String>,
}

impl Parser {
    pub fn new(options: ReadOptions) -> Self {
        Self {
            block: Block::new(options.shape == Some(Shape::Grid)),
            options,
            long_line: (String::new(), 0),
            document: None,
            literal: Literal::default(),
            is_in_literal: false,
            table: None,
            saved: Saved::default(),
            titles: Vec::new(),
            labels: Labels::default(),
            is_in_lines: false,
            found: Vec::new(),
            name: None,
        }
    }

    pub fn options(&self) -> &ReadOptions {
        &self.options
    }

    /// How the next lines can be read without the parser, if they are as plain as the last.
    pub fn quick_layout(&self) -> Option<Layout> {
        let is_open = self.long_line.1 > 0 || self.is_in_literal || self.literal.is_open();
        let clues_only = self.options.skip_labels && !self.options.keep_columns;
        match &self.table {
            _ if is_open || !self.is_in_lines || self.document.is_some() => None,
            Some(table) if clues_only => {
                table.plain_layout().map(|(delimiter, column)| Layout::Table { delimiter, column })
            }
            Some(_) => None,
            None => Some(Layout::Lines {
                remarks: clues_only && self.options.shape != Some(Shape::Bare),
            }),
        }
    }

    pub fn piece(&mut self, Piece { number, text, ends_line }: &Piece) {
        let (number, ends_line, is_first) = (*number, *ends_line, self.long_line.1 == 0);
        let start = text.trim_start_matches([' ', '\t', '\u{feff}']);
        let begins_document = self.options.shape == Some(Shape::OpenSudoku)
            && start.starts_with('<')
            || self.options.shape.is_none() && Document::begins(start);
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
        self.table.iter_mut().for_each(|table| table.end(&self.options, &mut self.found));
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

    fn line(&mut self, line: Line) {
        let text = line.folded.trim();
        let bare = match self.options.shape {
            Some(Shape::Bare) => (!line.folded.is_empty()).then(|| line::bare(line.folded)),
            _ => line::detect_bare(line.folded).filter(|_| self.may_be_bare(text)),
        };
        // Eight tabs are an empty row of a sheet.
        let is_blank = text.is_empty() && line.folded.matches('\t').count() < 8;
        if self.table.as_ref().is_some_and(Table::is_within_row) {
            if !self.table_row(line.number, line.text) {
                self.content(line);
            }
        } else if let Some(bare) = bare {
            self.puzzle(line, Hit::whole(line.folded, bare));
        } else if is_blank || text.starts_with("```") {
            self.gap();
        } else if is_comment(text) {
            self.comment(line);
        } else if !self.saved_game(line) && !self.table_row(line.number, line.text) {
            self.content(line);
        }
    }

    /// Takes the line if it is a heading, a section's line or a move of a saved game.
    fn saved_game(&mut self, line: Line) -> bool {
        let text = line.folded.trim();
        if Saved::is_heading(text) {
            self.block.end();
            self.take_grids();
            self.saved.heading(line, &mut self.found);
            true
        } else if Saved::is_move(text) {
            self.gap();
            self.block.is_empty() && self.saved.play(line)
        } else {
            self.saved.section_line(line)
        }
    }

    fn may_be_bare(&self, text: &str) -> bool {
        let is_free = self.options.shape.is_none() && self.table.is_none() && self.block.is_empty();
        is_free && !(is_comment(text) && text.contains(char::is_alphabetic))
    }

    fn content(&mut self, line: Line) {
        let takes_lines = self.options.allows(&[Shape::Line, Shape::Csv]);
        let hit = takes_lines.then(|| line::find(line.folded)).flatten();
        let hit = hit.or_else(|| line::placeholder(line.folded));
        let is_bracketed = self.options.allows(&[Shape::Json]) && is_bracketed(line, hit.as_ref());
        // The first row of a table may be told by its puzzle, or by a quote that spans lines.
        let opens_quote = line.text.matches('"').count() % 2 == 1;
        let is_object = line.folded.trim_start().starts_with(['{', '[']);
        if (hit.is_some() || opens_quote)
            && !is_object
            && self.begin_table(line, hit.is_none() || is_bracketed)
        {
            return;
        }
        let takes_rows = hit.is_none() && self.options.allows(&[Shape::Grid, Shape::Csv]);
        let kind = if takes_rows { classify(line.folded) } else { Kind::Text };
        let is_row = |test: fn(&Row) -> bool| matches!(&kind, Kind::Row(row) if test(row));
        if !is_row(Row::is_sound) && is_bracketed && self.feed_literal(line.number, line.text, true)
        {
            return;
        }
        let may_be_spread = takes_lines && !is_row(Row::is_sound) && !is_row(Row::has_marks);
        match (hit.or_else(|| may_be_spread.then(|| line::spread(line.folded))?), kind) {
            (Some(hit), _) => self.puzzle(line, hit),
            (None, Kind::Row(row)) => self.row(row, line),
            (None, Kind::Rule) => {
                self.saved.rule(line.folded.trim());
                self.block.rule();
                self.take_grids();
            }
            (None, Kind::Text) => self.text(line),
        }
    }

    /// Whether the brackets hold anything, or may yet.
    fn feed_literal(&mut self, number: u64, text: &str, ends_line: bool) -> bool {
        self.literal.feed(number, text, ends_line, &self.options);
        self.name = self.name.take().or_else(|| self.literal.name.clone());
        let mut rows = std::mem::take(&mut self.literal.rows);
        // One list in a line of code is no row, but a list that begins its line is.
        rows.retain(|_| text.trim_start().starts_with(['[', '{', '(']));
        let is_taken = self.literal.is_open() || !rows.is_empty() || !self.literal.found.is_empty();
        rows.into_iter().for_each(|row| self.row(row, Line { number, text, folded: "" }));
        std::mem::take(&mut self.literal.found).into_iter().for_each(|found| self.record(found));
        self.is_in_lines &= !is_taken;
        is_taken
    }

    fn table_row(&mut self, number: u64, text: &str) -> bool {
        let Some(table) = &mut self.table else { return false };
        let mut found = Vec::new();
        let is_row = table.line(number, text, &self.options, &mut found);
        for found in found {
            self.record(found);
            self.is_in_lines = true;
        }
        is_row
    }

    /// Takes the line if it is the first row of a table. If `in_doubt`, a header has to say so.
    fn begin_table(&mut self, line: Line, in_doubt: bool) -> bool {
        if self.table.is_some() || !self.options.allows(&[Shape::Csv, Shape::Line]) {
            return false;
        }
        let (table, first_row) = match Table::detect(&self.titles, line, &self.options) {
            Ok(Some(found)) if found.0.is_certain() && found.1 > 0 || !in_doubt => found,
            Err(error) if !in_doubt => {
                self.record(Err(error));
                return true;
            }
            _ => return false,
        };
        (self.table, self.labels) = (Some(table), Labels::default());
        // Under a header, a line without a digit is more of the header.
        let is_row = |text: &str| text.contains(|c: char| c.is_ascii_digit() || c == '"');
        let rows = self.titles.split_off(first_row).into_iter();
        for (number, text) in rows.skip_while(|(_, text)| !is_row(text)) {
            self.table_row(number, &text);
        }
        self.table_row(line.number, line.text)
    }

    fn puzzle(&mut self, line: Line, hit: Hit) {
        self.record(hit.record(line, !self.options.skip_labels));
        self.is_in_lines = true;
    }

    /// Adds a record that is not a grid, after any grids that came before it.
    fn record(&mut self, found: Found) {
        self.end_grids();
        self.titles.clear();
        let Labels { name, comment } = std::mem::take(&mut self.labels);
        self.found.push(found.map(|mut record| {
            record.name = record.name.or(name);
            record.comment = record.comment.or(comment);
            record
        }));
    }

    fn row(&mut self, row: Row, line: Line) {
        let text = line.text.chars().take(200).collect();
        let is_spacer = row.filler().is_some();
        // Among whole puzzles, a few cells are the stump of one, and a writer may wait for its answer.
        if self.is_in_lines && !is_spacer && !row.is_sound() && !row.is_spaced && !row.has_bars {
            let fault = row.fault.unwrap_or_else(|| super::cells::wrong_length(row.squares.len()));
            return self.record(Err(line.error(fault)));
        }
        let labels = if is_spacer { self.labels.clone() } else { std::mem::take(&mut self.labels) };
        self.block.push(Row { line: line.number, text, labels, ..row });
        self.take_grids();
        self.is_in_lines = false;
        if !is_spacer {
            self.titles.clear();
        }
    }

    fn gap(&mut self) {
        self.block.gap();
        self.take_grids();
    }

    fn take_grids(&mut self) {
        self.block.drawn.drain(..).for_each(|drawn| self.saved.grid(drawn, &mut self.found));
    }

    /// The headers of an .sdk file are comments with a letter: `#D` describes, `#C` comments.
    fn comment(&mut self, line: Line) {
        self.gap();
        let text = line.text.trim_start_matches([' ', '\u{feff}']);
        let value = |header| {
            text.strip_prefix(header).filter(|rest: &&str| !rest.starts_with(char::is_lowercase))
        };
        let value = |header| {
            value(header).map(str::trim).filter(|value| !value.is_empty()).map(str::to_owned)
        };
        if !self.options.skip_labels {
            self.labels.name = value("#D").or(self.labels.name.take());
            self.labels.comment = value("#C").or(self.labels.comment.take());
            self.is_in_lines &= self.labels.name.is_none() && self.labels.comment.is_none();
        }
    }

    fn text(&mut self, line: Line) {
        if self.options.shape == Some(Shape::Line) {
            return self.record(Err(line.error(Fault::new("this line holds no puzzle"))));
        }
        self.block.title();
        self.take_grids();
        if !self.saved.is_in_section() {
            self.saved.release(&mut self.found);
        }
        self.is_in_lines = false;
        self.labels.name = title(line).or(self.labels.name.take());
        if self.titles.len() == MOST_TITLES {
            self.titles.remove(MOST_TITLES / 2);
        }
        self.titles.push((line.number, line.text.chars().take(16 << 10).collect()));
    }
}

/// Whether the line has brackets, and if it has a puzzle too, whether that is inside them.
fn is_bracketed(line: Line, puzzle: Option<&Hit>) -> bool {
    let Some(puzzle) = puzzle else { return line.folded.contains(['[', '{', '(']) };
    let before = &line.folded[..puzzle.span.start];
    let is_open = before.matches(['[', '{', '(']).count() > before.matches([']', '}', ')']).count();
    is_open || before.contains("{\"")
}

fn is_comment(text: &str) -> bool {
    text.starts_with('#') || text.starts_with("//")
}

/// The name that a line of text gives the next puzzle, unless it is plainly something else.
fn title(line: Line) -> Option<String> {
    let text =
        line.text.trim_matches(|c: char| c.is_whitespace() || "\u{feff},;:\"=*-".contains(c));
    let is_heading = fields::rank(text, &ReadOptions::default()).is_some();
    let is_code =
        line.folded.trim_end().ends_with(['=', '{', '}', '>']) || text.starts_with("sep=");
    (!is_heading && !is_code && (1..=200).contains(&text.len())).then(|| text.to_owned())
}
