//! What a command reads a record from, and what it writes the answer to.

use std::fmt::{self, Display};
use std::io::Write;
use std::sync::OnceLock;

use shudu::formats::{Column, ReadError, Record};
use shudu::{Grid, Position};

use super::input::describe;
use super::order::{Chunk, OrderedWriter};
use super::style::{self, Palette};
use super::{Field, Format, Status};

/// Output goes out in pieces of this size where it can, which keeps the buffer in the cache.
const PIECE: usize = 60 << 10;

/// A record that was read as a puzzle.
#[derive(Clone, Copy)]
pub struct Item<'a> {
    /// The record's number over all the inputs, from 1.
    pub index: u64,
    /// Where `clues` is in [`Items::grids`](super::Items::grids).
    pub slot: usize,
    pub clues: &'a Grid,
    /// The whole record, if it is more than clues.
    pub record: Option<&'a Record>,
}

impl<'a> Item<'a> {
    /// For a puzzle that was made rather than read.
    pub fn new(index: u64, clues: &'a Grid) -> Self {
        Self { index, slot: 0, clues, record: None }
    }

    pub fn position(&self) -> Position {
        self.record.map_or_else(|| Position::from(*self.clues), |record| record.position)
    }

    /// The position, if it has entries or pencil marks.
    #[inline]
    pub fn in_play(&self) -> Option<&'a Position> {
        let position = &self.record?.position;
        (position.marks.is_some() || position.entries != Grid::EMPTY).then_some(position)
    }

    #[inline]
    pub fn is_sukaku(&self) -> bool {
        self.record.is_some_and(|record| record.position.is_sukaku())
    }
}

/// How a run's output looks.
pub struct Layout {
    pub format: Format,
    pub palette: Palette,
    pub fields: Vec<&'static str>,
    pub numbered_lines: bool,
    /// What stands for an unreadable record in `line` output.
    pub invalid_line: &'static str,
    /// The names of the kept columns, which in CSV the first record settles for all.
    pub kept: OnceLock<Vec<String>>,
    /// The most output that a thread holds before it waits for its turn.
    pub most_held: usize,
}

/// The output of one batch. A failed write ends the process, so no method returns an error.
pub struct Out<'a> {
    layout: &'a Layout,
    writer: &'a OrderedWriter,
    pub(super) batch: u64,
    pub(super) chunk: Chunk,
    /// The bytes that have left the chunk before the end of a batch.
    sent: u64,
}

impl<'a> Out<'a> {
    pub(super) fn new(layout: &'a Layout, writer: &'a OrderedWriter) -> Self {
        Self { layout, writer, batch: 0, chunk: Chunk::default(), sent: 0 }
    }

    #[inline]
    pub fn format(&self) -> Format {
        self.layout.format
    }

    pub fn palette(&self) -> Palette {
        self.layout.palette
    }

    /// Makes the exit status 1.
    #[inline]
    pub fn fail(&mut self) {
        self.chunk.status = self.chunk.status.max(Status::BadRecord);
    }

    /// Says something about a record on standard error. After ten, messages are only counted.
    pub fn message(&mut self, item: Item, text: impl Display) {
        self.chunk.messages.push(|| format!("puzzle {}: {text}", item.index));
    }

    /// Writes `text` and a newline.
    #[inline]
    pub fn line(&mut self, text: impl AsRef<[u8]>) {
        self.chunk.bytes.extend_from_slice(text.as_ref());
        self.end_line();
    }

    /// Writes a grid's 81 characters and a newline.
    #[inline]
    pub fn grid_line(&mut self, grid: &Grid) {
        self.line(grid.to_ascii());
    }

    /// Writes a number as part of a line.
    #[inline]
    pub fn number(&mut self, number: u64) {
        number.json(&mut self.chunk.bytes);
    }

    /// Begins a line with the puzzle's number and a tab.
    #[inline]
    pub fn prefix(&mut self, item: Item) {
        self.number(item.index);
        self.chunk.bytes.push(b'\t');
    }

    /// Lets `write!` and `writeln!` work, with no result to check.
    pub fn write_fmt(&mut self, text: fmt::Arguments) {
        self.chunk.bytes.write_fmt(text).expect("memory takes every write");
        if self.chunk.bytes.len() >= PIECE && self.chunk.bytes.ends_with(b"\n") {
            self.spill();
        }
    }

    /// Begins a record in `grid` output: a gap after the one before, its number and its name.
    pub fn heading(&mut self, item: Item) {
        self.titled_heading(item, format_args!("Puzzle {}", item.index));
    }

    pub fn titled_heading(&mut self, item: Item, title: impl Display) {
        let labels = item.record.into_iter().flat_map(|record| [&record.name, &record.comment]);
        let labels: Vec<_> = labels.flatten().map(|text| style::printable(text)).collect();
        let gap = if item.index > 1 { "\n" } else { "" };
        let title = self.palette().paint(style::STRONG, title);
        match labels.is_empty() {
            true => writeln!(self, "{gap}{title}"),
            false => writeln!(self, "{gap}{title}: {}", labels.join(", ")),
        }
    }

    /// Writes a JSON object or a CSV row. `values` follow the run's field names; any that are
    /// left off the end are null.
    pub fn row(&mut self, item: Item, status: &str, values: &[&dyn Field]) {
        let columns = item.record.map_or(&[][..], |record| &record.columns);
        match item.record.filter(|_| item.is_sukaku()) {
            Some(record) => {
                let puzzle = record.position.candidates().to_string();
                self.any_row([&item.index, &puzzle, &status], values, columns);
            }
            None => self.any_row([&item.index, item.clues, &status], values, columns),
        }
    }

    /// Waits until every earlier record is written, and writes what there is. The rest of the
    /// batch then runs in input order, as a filter that remembers earlier records needs.
    pub fn wait_turn(&mut self) {
        self.sent += self.chunk.bytes.len() as u64;
        self.writer.write_part(self.batch, &mut self.chunk);
    }

    /// Shows the lines so far now, unless earlier records are still being answered.
    pub fn flush(&mut self) {
        if self.writer.is_turn_of(self.batch) {
            self.wait_turn();
        }
    }

    /// A number that grows with each byte of the batch's output.
    pub(super) fn written(&self) -> u64 {
        self.sent + self.chunk.bytes.len() as u64
    }

    /// The answer to a record that could not be read.
    #[cold]
    pub(super) fn invalid(&mut self, index: u64, source: &str, error: &ReadError) {
        self.fail();
        self.chunk.messages.push(|| describe(source, error));
        let item = Item::new(index, &Grid::EMPTY);
        match self.format() {
            Format::Line => {
                if self.layout.numbered_lines {
                    self.prefix(item);
                }
                self.line(self.layout.invalid_line);
            }
            Format::Grid => {
                self.heading(item);
                self.line(self.palette().paint(style::BAD, "invalid"));
            }
            Format::Json | Format::Csv => {
                self.any_row([&index, &None::<Grid>, &"invalid"], &[], error.columns());
            }
        }
    }

    pub(super) fn csv_header(&mut self) {
        let kept = self.layout.kept.get().into_iter().flatten();
        let kept = kept.map(|name| self.layout.name_for_kept(name));
        for name in self.layout.fields.iter().map(|&name| name.to_owned()).chain(kept) {
            name.csv(&mut self.chunk.bytes);
            self.chunk.bytes.push(b',');
        }
        self.chunk.bytes.pop();
        self.end_line();
    }

    fn any_row(&mut self, common: [&dyn Field; 3], own: &[&dyn Field], columns: &[Column]) {
        let Self { layout, chunk: Chunk { bytes, .. }, .. } = self;
        debug_assert!(common.len() + own.len() <= layout.fields.len());
        let mut values = common.iter().chain(own);
        let fields = layout.fields.iter().map(|name| (name, values.next()));
        if layout.format == Format::Csv {
            let find = |name| columns.iter().find(|column| column.name == name);
            for (_, value) in fields {
                value.csv(bytes);
                bytes.push(b',');
            }
            for name in layout.kept.get().into_iter().flatten() {
                find(name.as_str()).csv(bytes);
                bytes.push(b',');
            }
            bytes.pop();
        } else {
            bytes.push(b'{');
            fields.for_each(|(name, value)| member(name, &value, bytes));
            for column in columns {
                member(&layout.name_for_kept(&column.name), column, bytes);
            }
            bytes.pop();
            bytes.push(b'}');
        }
        self.end_line();
    }

    #[inline]
    fn end_line(&mut self) {
        self.chunk.bytes.push(b'\n');
        if self.chunk.bytes.len() >= PIECE {
            self.spill();
        }
    }

    #[inline]
    fn spill(&mut self) {
        if self.writer.is_turn_of(self.batch) || self.chunk.bytes.len() >= self.layout.most_held {
            self.wait_turn();
        }
    }
}

impl Layout {
    /// A kept column gives way to a field of the same name.
    fn name_for_kept(&self, name: &str) -> String {
        if self.fields.contains(&name) { format!("input_{name}") } else { name.to_owned() }
    }
}

fn member(name: &str, value: &dyn Field, bytes: &mut Vec<u8>) {
    name.json(bytes);
    bytes.push(b':');
    value.json(bytes);
    bytes.push(b',');
}
