//! What a command writes its answers to.

use std::fmt::{self, Display};
use std::io::Write;

use shudu::Grid;
use shudu::formats::{self, Column, Notation, ReadError};

use super::input::describe;
use super::layout::{Layout, Row};
use super::order::{Chunk, OrderedWriter};
use super::style::{self, Palette};
use super::{Field, Format, Item, Progress, Status};

/// Output goes out in pieces of this size where it can, which keeps the buffer in the cache.
const PIECE: usize = 60 << 10;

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

    pub fn progress(&self) -> &'a Progress {
        &self.writer.progress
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

    /// Says why a record may not be the puzzle that was meant, if it may not.
    #[inline]
    pub fn warn(&mut self, item: Item) {
        if let Some(record) = item.record {
            self.chunk.messages.warn(item.index, record);
        }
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
        let text = item.record.and_then(|record| match item.variant() {
            Some((sudoku, play))
                if play.marks.is_some() || play.entries.digits().next().is_some() =>
            {
                Notation::Rules.write(sudoku, play).ok()
            }
            Some(_) => Some(formats::Format::Line.write(record).trim_end().to_owned()),
            None => item.is_sukaku().then(|| record.position.candidates().to_string()),
        });
        let puzzle: &dyn Field = if text.is_some() { &text } else { item.clues };
        let row =
            Row { common: [&item.index, puzzle, &status], own: values, columns: item.columns() };
        self.layout.write(&row, item.record, &mut self.chunk.bytes);
        self.end_line();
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

    /// Answers a record that the command cannot serve with `invalid`, and says why.
    #[cold]
    pub fn refuse(&mut self, item: Item, cause: impl Display) {
        self.message(item, cause);
        self.write_invalid(item, item.columns());
    }

    /// The answer to a record that could not be read.
    #[cold]
    pub(super) fn invalid(&mut self, index: u64, source: &str, error: &ReadError) {
        self.chunk.messages.push(|| describe(source, error));
        self.write_invalid(Item::new(index, &Grid::EMPTY), error.columns());
    }

    fn write_invalid(&mut self, item: Item, columns: &[Column]) {
        self.fail();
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
                let row =
                    Row { common: [&item.index, &None::<Grid>, &"invalid"], own: &[], columns };
                self.layout.write(&row, None, &mut self.chunk.bytes);
                self.end_line();
            }
        }
    }

    pub(super) fn csv_header(&mut self) {
        self.layout.write_header(&mut self.chunk.bytes);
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
