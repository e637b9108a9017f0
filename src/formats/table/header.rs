//! What a table's columns are, and which of them holds the puzzle.

use std::collections::HashSet;

use super::split::split;
use super::wide::Runs;
use crate::formats::cells::Puzzle;
use crate::formats::error::Fault;
use crate::formats::{ReadOptions, fields, line, relation};

const DELIMITERS: [char; 6] = [',', ';', '\t', '|', '，', '；'];

pub struct Header {
    pub delimiter: char,
    pub names: Vec<String>,
    /// The puzzle's column, once it is known.
    pub column: Option<usize>,
    /// Whether a name or an option gave the column, which makes every line a row.
    pub is_certain: bool,
    /// Where a grid takes 81 columns. Each such run counts as one column.
    pub runs: Runs,
}

impl Header {
    /// The header that `text` would be for `row`, if they share a delimiter.
    pub fn parse(text: &str, row: &str, options: &ReadOptions) -> Option<Self> {
        // A row that ends inside a quoted field need not have shown the delimiter yet.
        let is_cut = row.matches('"').count() % 2 == 1;
        let is_shared = |&mark: &char| text.contains(mark) && (is_cut || row.contains(mark));
        let shared = DELIMITERS.into_iter().filter(is_shared);
        let delimiter = shared.rev().max_by_key(|&mark| split(text, mark).0.len());
        let delimiter = delimiter.or(options.column.as_ref().map(|_| ','))?;
        let names = distinct(split(text.trim_start_matches('\u{feff}'), delimiter).0);
        let rank = |(at, name): (usize, &String)| Some((fields::rank(name, options)?, at));
        let column = names.iter().enumerate().filter_map(rank).min().map(|(_, at)| at);
        Some(Self { delimiter, names, column, is_certain: column.is_some(), runs: Runs::default() })
    }

    /// The header that `text` is, if it has a column for each cell.
    pub fn wide(text: &str, options: &ReadOptions) -> Option<Self> {
        let has_many = |&mark: &char| text.len() > 160 && text.matches(mark).count() >= 80;
        let delimiter = DELIMITERS.into_iter().find(has_many)?;
        let (runs, names) = Runs::find(split(text.trim_start_matches('\u{feff}'), delimiter).0)?;
        let names = distinct(names);
        let column = names.iter().position(|name| fields::rank(name, options) == Some(0))?;
        Some(Self { delimiter, names, column: Some(column), is_certain: true, runs })
    }

    /// The fields of a row, and whether the last is in a quote that is still open.
    pub fn split(&self, text: &str) -> (Vec<String>, bool) {
        let (values, is_open) = split(text, self.delimiter);
        (self.runs.join(values), is_open)
    }

    /// Numbered columns, for a table that begins with `row`.
    pub fn numbered(row: &str) -> Self {
        let delimiter = DELIMITERS.into_iter().chain([':']).find(|&mark| row.contains(mark));
        let delimiter = delimiter.unwrap_or(' ');
        let names = distinct(vec![String::new(); split(row, delimiter).0.len()]);
        Self { delimiter, names, column: None, is_certain: false, runs: Runs::default() }
    }

    /// Takes a column that was asked for and is not a name as a number.
    pub fn choose(&mut self, wanted: &str) -> Result<(), Fault> {
        let place = wanted.parse().ok().filter(|place| (1..=self.names.len()).contains(place));
        let Some(place) = place else {
            let names = self.names.join(", ");
            return Err(Fault::new(format_args!("there is no column {wanted:?}, only {names}")));
        };
        (self.column, self.is_certain) = (Some(place - 1), true);
        Ok(())
    }

    pub fn name(&self, column: usize) -> String {
        self.names.get(column).cloned().unwrap_or_else(|| numbered_name(column))
    }

    /// A row's puzzle and its column. Where no name gives that, the first puzzle settles it.
    pub fn find_puzzle(
        &mut self,
        values: &[String],
        options: &ReadOptions,
    ) -> Result<Option<(usize, Puzzle)>, Fault> {
        let is_regular = values.len() == self.names.len();
        if let Some(column) = self.column {
            let found = values.get(column).and_then(|value| line::field(value, options));
            let is_full = matches!(&found, Some(Ok(record)) if relation::is_full(record));
            // In a row with a field too many or too few, a solution may have moved into the column.
            if options.column.is_some() || found.is_some() && (is_regular || !is_full) {
                return Ok(found.map(|puzzle| (column, puzzle)));
            }
        }
        let is_companion = |at: usize| is_regular && fields::is_companion(&self.names[at]);
        let is_puzzle = |(at, grid): &(usize, Puzzle)| {
            grid.as_ref().is_ok_and(|it| !relation::is_full(it) && !relation::is_weak(it))
                && !is_companion(*at)
        };
        let grids =
            (0..).zip(values).filter_map(|(at, value)| Some((at, line::field(value, options)?)));
        let (mut puzzles, others): (Vec<_>, Vec<_>) = grids.partition(is_puzzle);
        match (&puzzles[..], self.column) {
            ([], None) => Ok(others.into_iter().min_by_key(|(at, grid)| {
                (is_companion(*at), grid.as_ref().is_ok_and(relation::is_weak), grid.is_ok())
            })),
            (&[(at, _)], _) => {
                self.column = self.column.or(is_regular.then_some(at));
                Ok(puzzles.pop())
            }
            (&[(first, _), (second, _), ..], None) => Err(Fault::new(format_args!(
                "the columns {:?} and {:?} both hold puzzles; choose one with --column",
                self.name(first),
                self.name(second)
            ))),
            _ => Ok(None),
        }
    }
}

fn numbered_name(column: usize) -> String {
    format!("column{}", column + 1)
}

/// Gives a name to each column that has none, or that shares one.
fn distinct(mut names: Vec<String>) -> Vec<String> {
    let mut seen = HashSet::new();
    for (column, name) in names.iter_mut().enumerate() {
        if name.is_empty() || !seen.insert(name.clone()) {
            *name = numbered_name(column);
        }
    }
    names
}
