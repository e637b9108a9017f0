//! Tables with a puzzle column: CSV, TSV and their like.

mod header;
mod slot;
mod split;
mod wide;

use self::header::Header;
use self::split::split;
use super::cells::Puzzle;
use super::error::Fault;
use super::quick::Layout;
use super::text::fold;
use super::{Column, Found, LONGEST_LINE, ReadOptions, fields, line};

pub(super) use slot::Slot;

pub(super) struct Table {
    header: Header,
    options: ReadOptions,
    /// A row whose quoted field goes on in the next line, and where it began.
    open: Option<(u64, String)>,
    /// The open row is past the limit, and has had its error.
    is_overlong: bool,
    pub found: Vec<Found>,
}

impl Table {
    /// The table whose header, among the lines `above`, names a puzzle column for `row`; and how
    /// many of those lines come before its first row.
    pub fn named(
        above: &[(u64, String)],
        row: &str,
        options: &ReadOptions,
    ) -> Option<(Self, usize)> {
        let (header, first_row) = headers(above, row, options).rfind(|(it, _)| it.is_certain)?;
        Some((Self::new(header, options), first_row))
    }

    /// The same for a table that only its shape or the options show to be one.
    pub fn unnamed(
        above: &[(u64, String)],
        row: &str,
        options: &ReadOptions,
    ) -> Result<Option<(Self, usize)>, Fault> {
        let fits = |header: &Header| header.names.len() == split(row, header.delimiter).0.len();
        let found = headers(above, row, options).find(|(header, _)| fits(header));
        let is_wanted = options.column.is_some() || options.keep_columns;
        let found = found.or_else(|| is_wanted.then(|| (Header::numbered(row), above.len())));
        let Some((mut header, first_row)) = found else { return Ok(None) };
        options.column.iter().try_for_each(|wanted| header.choose(wanted))?;
        Ok(Some((Self::new(header, options), first_row)).filter(|(it, _)| !it.would_cut(row)))
    }

    /// The table that this line heads, if it has a column for each cell.
    pub fn wide(text: &str, options: &ReadOptions) -> Option<Self> {
        Some(Self::new(Header::wide(text, options)?, options))
    }

    fn new(header: Header, options: &ReadOptions) -> Self {
        Self { header, options: options.clone(), open: None, is_overlong: false, found: Vec::new() }
    }

    /// The layout of the next row, if its puzzle's column is all that need be read.
    pub fn quick_layout(&self) -> Option<Layout> {
        let Header { delimiter, ref names, column, .. } = self.header;
        let is_plain = self.header.runs.is_empty() && !names.iter().any(|it| fields::matters(it));
        let delimiter = u8::try_from(delimiter).ok().filter(|&delimiter| delimiter != b' ')?;
        (self.open.is_none() && is_plain).then_some(Layout::Table { delimiter, column: column? })
    }

    /// Whether a header or an option says that every line is a row.
    pub fn is_certain(&self) -> bool {
        self.header.is_certain || self.is_within_row()
    }

    /// Whether the line has a notation whose own spaces, commas or colons would be taken to part
    /// columns, so that some of its rules would be lost.
    fn would_cut(&self, text: &str) -> bool {
        let Some(hit) = line::notation::find(text) else { return false };
        let folded = fold(text);
        let is_quoted = folded.get(..hit.span.start).is_some_and(|before| before.ends_with('"'));
        let (notation, delimiter) =
            (folded.get(hit.span).unwrap_or_default(), self.header.delimiter);
        // A link cannot show where it ends, and only a killer's has a comma of its own.
        let may_run_on =
            notation.contains("://") && !notation.contains("killer") && ",;|".contains(delimiter);
        !is_quoted && !may_run_on && notation.contains(delimiter)
    }

    pub fn is_within_row(&self) -> bool {
        self.open.is_some()
    }

    /// Takes the line if it is a row of the table, or part of one.
    pub fn line(&mut self, number: u64, text: &str) -> bool {
        let delimiter = self.header.delimiter;
        let starts_anew = self.is_within_row() && self.is_whole_row(text);
        if let Some((_, joined)) = &mut self.open
            && !starts_anew
        {
            if joined.len() + text.len() < LONGEST_LINE && !self.is_overlong {
                joined.extend(["\n", text]);
            } else {
                self.refuse_row();
            }
            let (_, stays_open) = split(&format!("\"{text}"), delimiter);
            if !stays_open {
                self.end_row();
            }
            return true;
        }
        self.end_row();
        if self.would_cut(text) {
            return false;
        }
        let (values, is_open) = self.header.split(text);
        self.open = is_open.then(|| (number, text.to_owned()));
        is_open || self.row(number, text, values)
    }

    /// Takes a line that is past the limit, of which only the start and the number of quotes are known.
    pub fn long_line(&mut self, number: u64, start: &str, quotes: usize) {
        let was_open = self.is_within_row();
        self.open.get_or_insert_with(|| (number, start.to_owned()));
        self.refuse_row();
        if was_open == (quotes % 2 == 1) {
            self.end_row();
        }
    }

    /// Gives the open row its error, once. Its first fields, such as an id, are still kept.
    fn refuse_row(&mut self) {
        if let Some((number, text)) = self.open.as_ref().filter(|_| !self.is_overlong) {
            let mut values = self.header.split(text).0;
            values.pop();
            let fault = Fault::new("this row is longer than the limit of 1 MiB");
            let column = self.header.column.unwrap_or(usize::MAX);
            self.found.push(self.record((column, Err(fault)), values, |it| it.on(*number, "")));
            self.is_overlong = true;
        }
    }

    /// Ends a row that spans lines.
    pub fn end_row(&mut self) {
        if let Some((number, text)) = self.open.take()
            && !std::mem::take(&mut self.is_overlong)
            && !self.row(number, &text, self.header.split(&text).0)
        {
            self.found.push(Err(Fault::new("this row holds no puzzle").on(number, &text)));
        }
    }

    /// Whether a line is a row by itself, so that the quote before it was never meant to span it.
    fn is_whole_row(&self, text: &str) -> bool {
        let (values, is_open) = self.header.split(text);
        let first = text.split(self.header.delimiter).next().unwrap_or_default();
        let closes_quote = first.matches('"').count() % 2 == 1;
        let has_puzzle = || values.iter().any(|value| line::field(value, &self.options).is_some());
        !is_open && !closes_quote && values.len() == self.header.names.len() && has_puzzle()
    }

    fn row(&mut self, number: u64, text: &str, values: Vec<String>) -> bool {
        if values.len() > 1 && values.iter().all(String::is_empty) {
            return true;
        } else if !self.header.runs.is_empty()
            && let Some(header) = Header::wide(text, &self.options)
        {
            self.header = header;
            return true;
        }
        let found = match self.header.find_puzzle(&values, &self.options) {
            Ok(Some(found)) => found,
            Err(fault) => {
                self.found.push(Err(fault.on(number, "").fatal()));
                return true;
            }
            Ok(None) if self.take_new_header(text, &values) => return true,
            Ok(None) => match self.missing_puzzle(&values) {
                Some(missing) => missing,
                None => return false,
            },
        };
        let record = self.record(found, values, |fault| fault.on(number, text));
        self.found.push(record);
        true
    }

    /// Files that were joined repeat their header, perhaps in another order.
    fn take_new_header(&mut self, text: &str, values: &[String]) -> bool {
        let is_number = |value: &String| value.starts_with(|c: char| c.is_ascii_digit());
        let header = Header::parse(text, text, &self.options);
        match header.filter(|header| header.is_certain && !values.iter().any(is_number)) {
            Some(header) => self.header = header,
            None => return values == self.header.names,
        }
        true
    }

    /// The fault of a row that lacks its puzzle, unless it is no row but a sentence or a title.
    fn missing_puzzle(&self, values: &[String]) -> Option<(usize, Puzzle)> {
        let Header { ref names, column, is_certain, .. } = self.header;
        let is_prose = matches!(values, [words] if words.contains(' '));
        let column = column.filter(|_| is_certain && !is_prose || values.len() == names.len())?;
        let value = values.get(column).map_or("", String::as_str);
        Some((column, fields::no_puzzle(&names[column], value)))
    }

    fn record(
        &self,
        (column, puzzle): (usize, Puzzle),
        mut values: Vec<String>,
        place: impl Fn(Fault) -> super::ReadError + Copy,
    ) -> Found {
        let width = self.header.names.len();
        values.resize(values.len().max(width), String::new());
        let is_other =
            |(at, value): &(usize, String)| *at != column && (*at < width || !value.is_empty());
        let other = |(at, value)| Column { name: self.header.name(at), value, is_json: false };
        let others = values.into_iter().enumerate().filter(is_other).map(other);
        fields::record(puzzle.map_err(place), others.collect(), &self.options, place)
    }
}

/// Each line that could head `row`, with the number of lines up to and including it.
fn headers<'a>(
    above: &'a [(u64, String)],
    row: &'a str,
    options: &'a ReadOptions,
) -> impl DoubleEndedIterator<Item = (Header, usize)> + 'a {
    let header =
        |(at, (_, text)): (usize, &(_, String))| Some((Header::parse(text, row, options)?, at + 1));
    above.iter().enumerate().filter_map(header)
}
