//! Steps as JSON, with the fields of classic steps. Rows, columns and digits count from 1.

use serde::ser::{Serialize, SerializeMap, Serializer};

use super::step::{Pattern, Step};
use crate::Language;
use crate::variant::{Digits, House, Square};

/// Something whose steps, nested ones included, get their words in one language.
struct Worded<'a, T>(&'a T, Language);

impl Step {
    /// The step with its words in `language`, to be serialized. A `Step` alone serializes with
    /// English words.
    pub fn worded(&self, language: Language) -> impl Serialize + '_ {
        Worded(self, language)
    }
}

impl Serialize for Worded<'_, Step> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self(step, language) = *self;
        let mut map = serializer.serialize_map(Some(8))?;
        map.serialize_entry("technique", &step.technique)?;
        map.serialize_entry("level", &step.level())?;
        map.serialize_entry("name", &step.name(language))?;
        map.serialize_entry("text", &step.text(language))?;
        map.serialize_entry("details", &step.details(language))?;
        map.serialize_entry("placements", &step.placements)?;
        map.serialize_entry("eliminations", &step.eliminations)?;
        map.serialize_entry("pattern", &Worded(&step.pattern, language))?;
        map.end()
    }
}

impl Serialize for Worded<'_, Pattern> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(serde::Serialize)]
        struct Branch<'a> {
            assumption: super::Fact,
            inferences: Vec<Worded<'a, Step>>,
        }
        let Self(pattern, language) = *self;
        let branches = pattern.branches.iter().map(|branch| Branch {
            assumption: branch.assumption,
            inferences: branch.inferences.iter().map(|step| Worded(step, language)).collect(),
        });
        let mut map = serializer.serialize_map(Some(6))?;
        map.serialize_entry("houses", &pattern.houses)?;
        map.serialize_entry("cells", &pattern.cells)?;
        map.serialize_entry("candidates", &pattern.candidates)?;
        map.serialize_entry("links", &pattern.links)?;
        map.serialize_entry("rules", &pattern.rules)?;
        map.serialize_entry("branches", &branches.collect::<Vec<_>>())?;
        map.end()
    }
}

impl Serialize for Step {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.worded(Language::English).serialize(serializer)
    }
}

impl Serialize for Square {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let [row, column] = [self.row, self.column].map(|index| u32::from(index) + 1);
        serializer.collect_map([("row", row), ("column", column)])
    }
}

impl Serialize for Digits {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.iter())
    }
}

impl Serialize for House {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(None)?;
        map.serialize_entry("kind", self.kind.id())?;
        map.serialize_entry("number", &self.number)?;
        if let Some(grid) = self.grid {
            map.serialize_entry("grid", &grid)?;
        }
        map.end()
    }
}
