//! What an object amounts to: one record, or a collection.
//!
//! The puzzles in an object, at any depth, are held until it closes, since only then can a puzzle be
//! told from its solution. An object that holds very many is a collection, and passes them on.

use super::members::{self, Member};
use crate::formats::error::Fault;
use crate::formats::{Column, Found, LONGEST_LINE, ReadError, ReadOptions, fields};

const MOST_HELD: usize = 1024;
const MOST_BYTES: usize = 2 * LONGEST_LINE;
/// A field this short, such as an id, is kept even in a record that is past the limit.
const SHORT: usize = 256;

#[derive(Default)]
pub struct Object {
    /// The name whose value comes next.
    pub key: Option<String>,
    members: Vec<Member>,
    /// The records from inside the value that is being read.
    inner: Vec<Found>,
    held: usize,
    /// Roughly the bytes that the members take.
    size: usize,
    /// Whether a member is the puzzle by its name, so that grids deeper down are only details.
    has_puzzle: bool,
    pub is_collection: bool,
    /// Whether a member that was wanted could not be kept.
    pub is_overlong: bool,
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
        self.value_of(&["name", "title"]).map(str::to_owned)
    }

    /// Whether it may be a variant editor's file: a grid that is not one of digits, and its shape.
    pub fn may_be_variant(&self) -> bool {
        let has =
            |name| self.members.iter().any(|it| it.column.name == name && it.puzzle.is_none());
        has("size") && has("grid") || has("cells") && has("regions")
    }

    /// Who speaks, if the object is a turn of a conversation with a language model.
    pub fn speaker(&self) -> Option<&str> {
        let speakers =
            ["system", "developer", "user", "human", "assistant", "gpt", "model", "tool"];
        self.value_of(&["role", "from"]).filter(|speaker| speakers.contains(speaker))
    }

    fn value_of(&self, names: &[&str]) -> Option<&str> {
        let columns = self.members.iter().map(|member| &member.column);
        let mut named =
            columns.filter(|it| names.iter().any(|name| it.name.eq_ignore_ascii_case(name)));
        named.next().map(|column| column.value.as_str())
    }

    /// Keeps records from inside the value that is being read.
    pub fn hold(&mut self, mut records: Vec<Found>) {
        self.held += records.len();
        self.inner.append(&mut records);
    }

    /// Whether it is known to describe one puzzle.
    pub fn is_row(&self) -> bool {
        self.has_puzzle
    }

    pub fn is_crowded(&self) -> bool {
        self.held > MOST_HELD && !self.has_puzzle || self.is_collection && self.held > 0
    }

    /// Gives up the records so far, as those of a collection.
    pub fn spill(&mut self, options: &ReadOptions) -> Vec<Found> {
        (self.is_collection, self.held, self.size) = (true, 0, 0);
        let members =
            self.members.drain(..).filter(|it| it.puzzle.is_none() || it.is_wanted(options));
        members.flat_map(Member::into_records).chain(self.inner.drain(..)).collect()
    }

    pub fn push(&mut self, column: Column, puzzle: Option<Found>, options: &ReadOptions) {
        let is_named = fields::rank(&column.name, options).is_some();
        let size = size_of::<Column>() + column.name.len() + column.value.len();
        let is_needed = || is_named && !self.has_puzzle || fields::is_read(&column.name);
        let has_room = match puzzle {
            Some(_) => !self.has_puzzle || self.held < MOST_HELD,
            None => {
                self.size + size <= MOST_BYTES
                    || size <= SHORT
                        && self.size <= 2 * MOST_BYTES
                        && (options.keep_columns || is_needed())
            }
        };
        let inner = std::mem::take(&mut self.inner);
        self.is_overlong |= !has_room && options.keep_columns;
        self.has_puzzle |= puzzle.is_some() && is_named && !self.is_collection;
        self.held += usize::from(puzzle.is_some());
        if has_room || !inner.is_empty() {
            self.size += size;
            self.members.push(Member { column, puzzle, inner });
        }
        // The strings around many puzzles can fill the memory before their number does.
        self.is_collection |= self.size > 2 * MOST_BYTES && self.held > 1 && !self.has_puzzle;
    }

    /// The object's records. `must_hold` makes it an error to have none.
    pub fn close(mut self, line: u64, must_hold: bool, options: &ReadOptions) -> Vec<Found> {
        if self.is_collection {
            return self.spill(options);
        }
        let rank = |(at, member): (usize, &Member)| {
            Some((member.puzzle.is_none(), fields::rank(&member.column.name, options)?, at))
        };
        let named = self.members.iter().enumerate().filter_map(rank).min();
        let is_list =
            |it: &Member| it.inner.len() > 1 && fields::rank(&it.column.name, options).is_some();
        let chosen = match named {
            Some((false, _, at)) if !self.members.iter().any(is_list) => {
                Some(members::with_rules(&self.members, at))
            }
            _ => match members::puzzles(&mut self.members, options)[..] {
                [at] if self.members[at].puzzle.is_some() => Some(at),
                [at] if self.members[at].inner.len() == 1 && self.is_overlong => Some(at),
                [] if !must_hold => return Vec::new(),
                [] => named.map(|(_, _, at)| at).or_else(|| self.lone_companion(options)),
                ref places => {
                    let members = (0..).zip(self.members).filter(|(at, _)| places.contains(at));
                    return members.flat_map(|(_, member)| member.into_records()).collect();
                }
            },
        };
        vec![self.record(chosen, line, options)]
    }

    fn record(mut self, chosen: Option<usize>, line: u64, options: &ReadOptions) -> Found {
        let place = |fault: Fault| fault.on(line, "");
        let puzzle = match chosen.map(|at| self.members.remove(at)) {
            _ if self.is_overlong => Err(ReadError::new(
                line,
                "this object's fields are longer than the limit of 1 MiB each, or 2 MiB in all",
            )),
            Some(Member { puzzle: Some(puzzle), .. }) => puzzle,
            Some(Member { column: Column { name, value, is_json }, .. }) => {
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
        let others = self.members.into_iter().map(|member| member.column).collect();
        fields::record(puzzle, others, options, place)
    }

    /// An object that has a solution and nothing else is about that grid.
    fn lone_companion(&self, options: &ReadOptions) -> Option<usize> {
        self.members.iter().position(|member| member.puzzle.is_some() && options.column.is_none())
    }
}
