//! Tables that have a column for each cell, as data frames do.

use std::collections::HashSet;

use crate::formats::fields;
use crate::formats::grid::Square;

/// The first column of each run of 81, and the number of columns in all.
#[derive(Default)]
pub struct Runs {
    starts: Vec<usize>,
    width: usize,
}

impl Runs {
    /// The runs of names that differ only in their numbers, such as `0`, `r1c1` or `A1`; and the
    /// names once each run is one column. The first is the puzzle, unless it is called a solution.
    pub fn find(names: Vec<String>) -> Option<(Self, Vec<String>)> {
        let (mut starts, mut joined, mut place) = (Vec::new(), Vec::new(), 0);
        let mut has_puzzle = false;
        while let Some(name) = names.get(place) {
            let run = names.get(place..place + 81).filter(|run| {
                let is_alike = stem(name).is_some() && run.iter().all(|it| stem(it) == stem(name));
                is_alike && run.iter().collect::<HashSet<_>>().len() == 81
            });
            if run.is_some() {
                let is_puzzle = !has_puzzle && !fields::is_companion(name);
                joined.push(if is_puzzle { "puzzle" } else { "solution" }.to_owned());
                starts.push(place);
                has_puzzle |= is_puzzle;
            } else {
                joined.push(name.clone());
            }
            place += run.map_or(1, <[String]>::len);
        }
        // Cells left over show that the runs are something else, such as a larger grid's.
        let is_whole = joined.iter().filter(|name| stem(name).is_some()).count() < 9;
        (is_whole && !starts.is_empty()).then_some((Self { starts, width: names.len() }, joined))
    }

    pub fn is_empty(&self) -> bool {
        self.starts.is_empty()
    }

    /// Makes one field of each run. A row of another width has its cells in unknown places.
    pub fn join(&self, mut values: Vec<String>) -> Vec<String> {
        if values.iter().all(String::is_empty) {
            return values;
        }
        let (has_width, spare) = (values.len() == self.width, self.width.saturating_sub(81));
        for &start in self.starts.iter().rev().filter(|_| has_width) {
            let cells = values.drain(start..start + 81).map(|value| cell(&value)).collect();
            values.insert(start, cells);
        }
        if let Some(&start) = self.starts.first().filter(|_| !has_width && values.len() > spare + 9)
        {
            values = [&values[..start], &["?".repeat(values.len() - spare)]].concat();
        }
        values
    }
}

fn cell(value: &str) -> char {
    match Square::from_field(value) {
        Some(Square::Clue(digit)) => char::from(b'0' + digit.get()),
        Some(_) => '.',
        None => {
            value.chars().find(|c| c.is_ascii_alphabetic() && !"xX".contains(*c)).unwrap_or('~')
        }
    }
}

/// A name without its numbers, if it has any. A lone letter counts rows or columns too.
fn stem(name: &str) -> Option<String> {
    let stem = name.replace(|c: char| c.is_ascii_digit(), "");
    (stem.len() < name.len()).then(|| if stem.len() == 1 { "A".to_owned() } else { stem })
}
