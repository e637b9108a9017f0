//! Steps as JSON. Rows, columns, boxes and digits count from 1.

use serde::ser::{Serialize, SerializeMap, Serializer};

use super::wording::kind_id;
use super::{Language, Level, Pattern, Step, Technique};
use crate::{Candidate, Cell, CellSet, Digit, DigitSet, House};

#[derive(serde::Serialize)]
struct Worded<'a> {
    technique: Technique,
    level: Level,
    name: String,
    text: String,
    details: Vec<String>,
    placements: &'a [Candidate],
    eliminations: &'a [Candidate],
    pattern: &'a Pattern,
}

impl Step {
    /// The step with its words in `language`, to be serialized. A `Step` alone serializes with
    /// English words.
    pub fn worded(&self, language: Language) -> impl Serialize + '_ {
        Worded {
            technique: self.technique,
            level: self.level(),
            name: self.name(language),
            text: self.text(language),
            details: self.details(language),
            placements: &self.placements,
            eliminations: &self.eliminations,
            pattern: &self.pattern,
        }
    }
}

impl Serialize for Step {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.worded(Language::English).serialize(serializer)
    }
}

impl Serialize for Digit {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_u8(self.get())
    }
}

impl Serialize for DigitSet {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(*self)
    }
}

impl Serialize for Cell {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map([("row", self.row()), ("column", self.column())])
    }
}

impl Serialize for CellSet {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(*self)
    }
}

impl Serialize for Candidate {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (row, column) = (self.cell.row(), self.cell.column());
        serializer.collect_map([("row", row), ("column", column), ("digit", self.digit.get())])
    }
}

impl Serialize for House {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(Some(2))?;
        map.serialize_entry("kind", kind_id(self.kind()))?;
        map.serialize_entry("number", &self.number())?;
        map.end()
    }
}
