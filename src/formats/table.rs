//! Tables with a puzzle column: CSV, TSV and their like.
//!
//! Rows are split here rather than by a CSV library, because a table shares its lines with titles
//! and comments, and because one stray quote must not swallow the rows after it.

use super::error::Fault;
use super::text::Line;
use super::{Column, Found, LONGEST_LINE, ReadError, ReadOptions, cells, fields, line};

const DELIMITERS: [char; 6] = [',', ';', '\t', '|', '，', '；'];

pub(super) struct Table {
    delimiter: char,
    names: Vec<String>,
    /// The puzzle's column, once it is known.
    column: Option<usize>,
    /// Whether a name or an option gave the column, which makes every line a row.
    is_certain: bool,
    /// A row whose quoted field goes on in the next line, and where it began.
    open: Option<(u64, String)>,
}

impl Table {
    /// The table that `row`, the first line with a puzzle, belongs to, and how many of the lines
    /// of text `above` it come before its first row.
    pub fn detect(
        above: &[(u64, String)],
        Line { number, text: row, .. }: Line,
        options: &ReadOptions,
    ) -> Result<Option<(Self, usize)>, ReadError> {
        let headers = above.iter().enumerate().rev();
        let headers =
            headers.filter_map(|(at, (_, text))| Some((Self::headed(text, row, options)?, at + 1)));
        let (named, unnamed): (Vec<_>, Vec<_>) = headers.partition(|(table, _)| table.is_certain);
        let fits =
            |(table, _): &(Self, usize)| table.names.len() == split(row, table.delimiter).0.len();
        let found = named.into_iter().next().or_else(|| unnamed.into_iter().rfind(fits));
        let wanted = options.column.is_some() || options.keep_columns;
        let found = found.or_else(|| wanted.then(|| (Self::headless(row), above.len())));
        let Some((mut table, first_row)) = found else { return Ok(None) };
        if let Some(name) = options.column.as_ref().filter(|_| !table.is_certain) {
            let place =
                name.parse::<usize>().ok().filter(|place| (1..=table.names.len()).contains(place));
            let names = table.names.join(", ");
            let missing =
                || ReadError::new(number, format!("there is no column {name:?}, only {names}"));
            table.column = Some(place.ok_or_else(|| missing().fatal())? - 1);
            table.is_certain = true;
        }
        Ok(Some((table, first_row)))
    }

    fn headed(header: &str, row: &str, options: &ReadOptions) -> Option<Self> {
        // A row that begins inside a quoted field need not show the delimiter.
        let shared = DELIMITERS
            .into_iter()
            .filter(|&mark| header.contains(mark) && row.contains([mark, '"']));
        let delimiter = shared.rev().max_by_key(|&mark| split(header, mark).0.len());
        let delimiter = delimiter.or(options.column.as_ref().map(|_| ','))?;
        let names = distinct(split(header.trim_start_matches('\u{feff}'), delimiter).0);
        let ranks = names
            .iter()
            .enumerate()
            .filter_map(|(at, name)| Some((fields::rank(name, options)?, at)));
        let column = ranks.min().map(|(_, at)| at);
        Some(Self { delimiter, names, column, is_certain: column.is_some(), open: None })
    }

    fn headless(row: &str) -> Self {
        let delimiter =
            DELIMITERS.into_iter().chain([':']).find(|&mark| row.contains(mark)).unwrap_or(' ');
        let names = distinct(vec![String::new(); split(row, delimiter).0.len()]);
        Self { delimiter, names, column: None, is_certain: false, open: None }
    }

    /// The delimiter and the puzzle's column, if the next row can be read by those alone.
    pub fn plain_layout(&self) -> Option<(u8, usize)> {
        let holds_play =
            self.names.iter().any(|name| matches!(&*fields::plain(name), "entries" | "marks"));
        let delimiter = u8::try_from(self.delimiter).ok().filter(|&delimiter| delimiter != b' ');
        delimiter.zip(self.column).filter(|_| self.open.is_none() && !holds_play)
    }

    pub fn is_certain(&self) -> bool {
        self.is_certain
    }

    pub fn is_within_row(&self) -> bool {
        self.open.is_some()
    }

    /// Takes the line if it is a row of the table, or part of one.
    pub fn line(
        &mut self,
        number: u64,
        text: &str,
        options: &ReadOptions,
        out: &mut Vec<Found>,
    ) -> bool {
        if let Some((first, mut joined)) = self.open.take() {
            if self.is_whole_row(text) || joined.len() + text.len() > LONGEST_LINE {
                self.end_row(first, &joined, options, out);
            } else {
                joined.push('\n');
                joined.push_str(text);
                if !text.contains('"') || split(&joined, self.delimiter).1 {
                    self.open = Some((first, joined));
                } else {
                    self.end_row(first, &joined, options, out);
                }
                return true;
            }
        }
        let (values, is_open) = split(text, self.delimiter);
        if is_open {
            self.open = Some((number, text.to_owned()));
            return true;
        }
        self.row(number, text, values, options, out)
    }

    pub fn end(&mut self, options: &ReadOptions, out: &mut Vec<Found>) {
        if let Some((number, text)) = self.open.take() {
            self.end_row(number, &text, options, out);
        }
    }

    fn end_row(&mut self, number: u64, text: &str, options: &ReadOptions, out: &mut Vec<Found>) {
        if !self.row(number, text, split(text, self.delimiter).0, options, out) {
            out.push(Err(Fault::new("this row holds no puzzle").on(number, text)));
        }
    }

    /// Whether a line is a row by itself, so that the quote before it was never meant to span it.
    fn is_whole_row(&self, text: &str) -> bool {
        let (values, is_open) = split(text, self.delimiter);
        let puzzle = values.get(self.column.unwrap_or(0)).and_then(|value| line::field(value));
        let closes_first = text
            .split(self.delimiter)
            .next()
            .is_some_and(|first| first.matches('"').count() % 2 == 1);
        !is_open && !closes_first && values.len() == self.names.len() && puzzle.is_some()
    }

    fn row(
        &mut self,
        number: u64,
        text: &str,
        mut values: Vec<String>,
        options: &ReadOptions,
        out: &mut Vec<Found>,
    ) -> bool {
        if values.iter().all(String::is_empty) {
            return true;
        }
        let (column, puzzle) = match (self.find_puzzle(&values, options), self.column) {
            (Err(fault), _) => {
                out.push(Err(fault.on(number, "").fatal()));
                return true;
            }
            (Ok(Some(found)), _) => found,
            // Files that were joined repeat their header, perhaps in another order.
            _ if values.len() > 1
                && values.iter().any(|value| fields::rank(value, options).is_some()) =>
            {
                if let Some(table) = Self::headed(text, text, options) {
                    *self = table;
                }
                return true;
            }
            (_, Some(column)) if self.is_certain || values.len() == self.names.len() => {
                let value = values.get(column).map_or("", String::as_str);
                (column, fields::no_puzzle(&self.names[column], value))
            }
            _ => return false,
        };
        values.resize(values.len().max(self.names.len()), String::new());
        let name =
            |at: usize| self.names.get(at).cloned().unwrap_or_else(|| format!("column{}", at + 1));
        let others = values.into_iter().enumerate();
        let others = others
            .filter(|(at, value)| *at != column && (*at < self.names.len() || !value.is_empty()));
        let others = others.map(|(at, value)| Column { name: name(at), value, is_json: false });
        let place = |fault: Fault| fault.on(number, text);
        out.push(fields::record(puzzle.map_err(place), others.collect(), options, place));
        true
    }

    /// The puzzle and its column. Where nothing names that, the first row with blanks settles it.
    fn find_puzzle(
        &mut self,
        values: &[String],
        options: &ReadOptions,
    ) -> Result<Option<(usize, cells::Parsed)>, Fault> {
        if let Some(column) = self.column {
            let found = values.get(column).and_then(|value| line::field(value));
            let is_full = matches!(&found, Some(Ok(position)) if cells::is_full(position));
            let is_regular = values.len() == self.names.len();
            // In a row with a field too many or too few, another may have moved into the column.
            if options.column.is_some() || found.is_some() && (is_regular || !is_full) {
                return Ok(found.map(|puzzle| (column, puzzle)));
            }
        }
        let is_companion =
            |at: usize| values.len() == self.names.len() && fields::is_companion(&self.names[at]);
        let puzzles =
            values.iter().enumerate().filter_map(|(at, value)| Some((at, line::field(value)?)));
        let (open, mut rest): (Vec<_>, Vec<_>) = puzzles.partition(|(at, puzzle)| {
            puzzle.as_ref().is_ok_and(|position| !cells::is_full(position)) && !is_companion(*at)
        });
        match (&open[..], self.column) {
            ([], None) => {
                rest.sort_by_key(|(at, puzzle)| (is_companion(*at), puzzle.is_ok()));
                Ok(rest.into_iter().next())
            }
            ([(at, _)], None) if *at < self.names.len() => {
                self.column = Some(*at);
                Ok(open.into_iter().next())
            }
            ([_], _) => Ok(open.into_iter().next()),
            ([(first, _), (second, _), ..], None) if *second < self.names.len() => {
                Err(Fault::new(format_args!(
                    "the columns {:?} and {:?} both hold puzzles; choose one with --column",
                    self.names[*first], self.names[*second]
                )))
            }
            _ => Ok(None),
        }
    }
}

/// Gives a name to each column that has none, or that shares one.
fn distinct(mut names: Vec<String>) -> Vec<String> {
    let mut seen = std::collections::HashSet::new();
    for (place, name) in (1..).zip(&mut names) {
        if name.is_empty() || !seen.insert(name.clone()) {
            *name = format!("column{place}");
        }
    }
    names
}

/// No table is wider; the rest of a row stays in its last field.
const MOST_COLUMNS: usize = 4096;

/// The fields of a row, and whether the last is in a quote that is still open.
fn split(mut text: &str, delimiter: char) -> (Vec<String>, bool) {
    let mut values = Vec::new();
    loop {
        let (mut value, mut rest) = (String::new(), text.trim_start_matches(' '));
        // `="007"` is how a spreadsheet is told to keep leading zeros.
        if let Some(quoted) = rest.strip_prefix('"').or_else(|| rest.strip_prefix("=\"")) {
            let Some(after) = unquote(quoted, &mut value) else {
                values.push(value);
                return (values, true);
            };
            rest = after;
        }
        let next = rest.split_once(delimiter).filter(|_| values.len() < MOST_COLUMNS);
        value.push_str(next.map_or(rest, |(field, _)| field).trim_end());
        // An apostrophe keeps a spreadsheet from running text as a formula.
        if value
            .strip_prefix('\'')
            .is_some_and(|text| text.trim_start().starts_with(['=', '+', '-', '@']))
        {
            value.remove(0);
        }
        values.push(value);
        match next {
            Some((_, after)) => text = after,
            None => return (values, false),
        }
    }
}

/// Copies a quoted field to `value`, and returns what follows its closing quote if it has one.
fn unquote<'a>(mut text: &'a str, value: &mut String) -> Option<&'a str> {
    while let Some((part, after)) = text.split_once('"') {
        value.push_str(part);
        let Some(more) = after.strip_prefix('"') else { return Some(after) };
        value.push('"');
        text = more;
    }
    value.push_str(text);
    None
}
