//! What an object amounts to: one record, or a collection by name.

use crate::Position;
use crate::formats::error::Fault;
use crate::formats::{Column, Found, LONGEST_LINE, ReadError, ReadOptions, Record, cells, fields};

type Puzzle = Result<Position, ReadError>;

#[derive(Default)]
pub struct Object {
    /// The name whose value comes next.
    pub key: Option<String>,
    members: Vec<(Column, Option<Puzzle>)>,
    /// Roughly the bytes that the members take.
    size: usize,
    /// Whether a member is the puzzle by its name, so that grids deeper down are only details.
    has_puzzle: bool,
}

impl Object {
    /// Whether a puzzle inside the value that is being read is a record of its own.
    pub fn may_hold_records(&self, options: &ReadOptions) -> bool {
        let is_asked_for =
            |key: &String| options.column.is_some() && fields::rank(key, options).is_some();
        let is_detail =
            self.key.as_ref().is_some_and(|key| fields::is_companion(key) && !is_asked_for(key));
        !self.has_puzzle && !is_detail
    }

    pub fn title(&self) -> Option<String> {
        let is_title = |column: &&Column| matches!(&*fields::plain(&column.name), "name" | "title");
        self.members
            .iter()
            .map(|(column, _)| column)
            .find(is_title)
            .map(|column| column.value.clone())
    }

    /// Adds a member. An object too large to keep gives up the records that it has so far.
    pub fn push(
        &mut self,
        column: Column,
        puzzle: Option<Puzzle>,
        options: &ReadOptions,
    ) -> Vec<Found> {
        self.has_puzzle |= puzzle.is_some() && fields::rank(&column.name, options).is_some();
        self.size += size_of::<(Column, Option<Puzzle>)>() + column.name.len() + column.value.len();
        if self.size > 2 * LONGEST_LINE && self.has_puzzle && puzzle.is_none() {
            return Vec::new();
        }
        self.members.push((column, puzzle));
        if self.size <= 4 * LONGEST_LINE {
            return Vec::new();
        }
        self.size = 0;
        self.by_name(options)
    }

    /// The object's records. `must_hold` makes it an error to have none.
    pub fn close(mut self, line: u64, must_hold: bool, options: &ReadOptions) -> Vec<Found> {
        let rank = |(at, (column, puzzle)): (usize, &(Column, Option<Puzzle>))| {
            Some((puzzle.is_none(), fields::rank(&column.name, options)?, at))
        };
        let named = self.members.iter().enumerate().filter_map(rank).min();
        let unnamed = self.unnamed(options);
        let chosen = match (named, &unnamed[..]) {
            (Some((false, _, at)), _) | (_, &[at]) => Some(at),
            (_, [_, _, ..]) => return self.by_name(options),
            _ if !must_hold => return Vec::new(),
            _ => named.map(|(_, _, at)| at).or_else(|| self.lone_companion(options)),
        };
        let place = |fault: Fault| fault.on(line, "");
        let puzzle = match chosen.map(|at| self.members.remove(at)) {
            Some((_, Some(puzzle))) => puzzle,
            Some((Column { name, value, is_json }, None)) => {
                let value = if is_json && value == "null" { "" } else { &value };
                fields::no_puzzle(&name, value).map_err(place)
            }
            None => Err(match &options.column {
                Some(name) => {
                    ReadError::new(line, format_args!("this object has no field {name:?}"))
                }
                None => ReadError::new(line, "no field of this object holds a puzzle"),
            }),
        };
        let others = self.members.into_iter().map(|(column, _)| column).collect();
        vec![fields::record(puzzle, others, options, place)]
    }

    /// The members that are puzzles by their content, less those that continue another.
    fn unnamed(&self, options: &ReadOptions) -> Vec<usize> {
        let puzzles = self.members.iter().enumerate().filter_map(|(at, (column, puzzle))| {
            let is_eligible = options.column.is_none() && !fields::is_companion(&column.name);
            Some((at, puzzle.as_ref().filter(|_| is_eligible)?))
        });
        let clues =
            |puzzle: &Puzzle| puzzle.as_ref().map_or(0, |position| position.clues.clue_count());
        let Some((first, least)) = puzzles.clone().min_by_key(|(_, puzzle)| clues(puzzle)) else {
            return Vec::new();
        };
        let continues = |other: &Puzzle| match (least, other) {
            (Ok(least), Ok(other)) => cells::continues(&least.clues, &other.clues),
            (_, other) => other.as_ref().is_ok_and(cells::is_full),
        };
        puzzles
            .filter(|&(at, puzzle)| at == first || !continues(puzzle))
            .map(|(at, _)| at)
            .collect()
    }

    /// An object that has a solution and nothing else is about that grid.
    fn lone_companion(&self, options: &ReadOptions) -> Option<usize> {
        self.members.iter().position(|(_, puzzle)| puzzle.is_some() && options.column.is_none())
    }

    fn by_name(&mut self, options: &ReadOptions) -> Vec<Found> {
        let wanted = |name: &str| match options.column {
            Some(_) => fields::rank(name, options).is_some(),
            None => !fields::is_companion(name),
        };
        let record = |(Column { name, .. }, puzzle): (Column, Option<Puzzle>)| {
            let puzzle = puzzle.filter(|_| wanted(&name))?;
            Some(puzzle.map(|position| Record { name: Some(name), ..position.into() }))
        };
        self.members.drain(..).filter_map(record).collect()
    }
}
