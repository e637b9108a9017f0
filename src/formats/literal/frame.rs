//! A bracket that is open.

use super::list::List;
use super::object::Object;

#[derive(Default)]
pub struct Frame {
    pub opener: char,
    pub line: u64,
    pub list: List,
    /// Present once a name and a colon show that the brackets are an object.
    pub object: Option<Object>,
    /// Whether the names are quoted, as in data and seldom in code.
    pub is_json: bool,
    /// Where the brackets begin in the transcript.
    pub start: usize,
    /// Whether a record has come from inside, at any depth.
    pub holds_records: bool,
    /// Whether an element was a grid with blanks.
    pub holds_puzzle: bool,
    /// A list that is an element of another, and so may be one record's fields.
    pub is_tuple: bool,
}

impl Frame {
    /// Whether it would be a loss to drop what is in the bracket.
    pub fn has_begun(&self) -> bool {
        self.is_json || !self.list.is_empty() && !self.list.is_wordy()
    }

    /// Whether each element stands for a puzzle.
    pub fn is_collection(&self) -> bool {
        self.opener == '[' && !self.is_tuple
    }

    pub fn wants_name(&self) -> bool {
        self.is_json && self.object.as_ref().is_some_and(|object| object.key.is_none())
    }
}
