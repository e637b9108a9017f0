//! How a run's output looks, and its rows of JSON and CSV.

use std::sync::OnceLock;

use shudu::formats::{Column, Record};

use super::style::Palette;
use super::{Field, Format};

pub struct Layout {
    pub format: Format,
    pub palette: Palette,
    pub fields: Vec<&'static str>,
    pub numbered_lines: bool,
    /// What stands for an unreadable record in `line` output.
    pub invalid_line: &'static str,
    /// Whether a table's other columns go to the output. A command may read them for itself.
    pub keeps_columns: bool,
    /// The names of the kept columns, which in CSV the first record settles for all.
    pub kept: OnceLock<Vec<String>>,
    /// The most output that a thread holds before it waits for its turn.
    pub most_held: usize,
}

pub struct Row<'a> {
    /// The index, the puzzle and the status.
    pub common: [&'a dyn Field; 3],
    pub own: &'a [&'a dyn Field],
    pub columns: &'a [Column],
}

impl Layout {
    pub fn write_header(&self, bytes: &mut Vec<u8>) {
        let kept = self.kept.get().into_iter().flatten().map(|name| self.name_for_kept(name, &[]));
        for name in self.fields.iter().map(|&name| name.to_owned()).chain(kept) {
            name.csv(bytes);
            bytes.push(b',');
        }
        bytes.pop();
    }

    /// Writes a row without its newline. A JSON object also gets the doubts about `record`.
    pub fn write(&self, row: &Row, record: Option<&Record>, bytes: &mut Vec<u8>) {
        debug_assert!(row.common.len() + row.own.len() <= self.fields.len());
        let mut values = row.common.iter().chain(row.own);
        let fields = self.fields.iter().map(|name| (name, values.next()));
        if self.format == Format::Csv {
            for (_, value) in fields {
                value.csv(bytes);
                bytes.push(b',');
            }
            for name in self.kept.get().into_iter().flatten() {
                row.columns.iter().find(|column| column.name == *name).csv(bytes);
                bytes.push(b',');
            }
            bytes.pop();
            return;
        }
        bytes.push(b'{');
        fields.for_each(|(name, value)| member(name, &value, bytes));
        let doubts = record.map(doubts).unwrap_or_default();
        doubts.iter().for_each(|(name, list)| member(name, list, bytes));
        for column in row.columns.iter().filter(|_| self.keeps_columns) {
            member(&self.name_for_kept(&column.name, &doubts), column, bytes);
        }
        bytes.pop();
        bytes.push(b'}');
    }

    /// A kept column gives way to a field of the same name.
    fn name_for_kept(&self, name: &str, doubts: &[(&str, Vec<String>)]) -> String {
        let is_taken = self.fields.contains(&name) || doubts.iter().any(|(it, _)| *it == name);
        if is_taken { format!("input_{name}") } else { name.to_owned() }
    }
}

/// The fields that only some records have.
fn doubts(record: &Record) -> Vec<(&'static str, Vec<String>)> {
    let unsure =
        record.unsure.map(|cells| ("unsure", cells.iter().map(|it| it.to_string()).collect()));
    let warnings = (!record.warnings.is_empty()).then(|| ("warnings", record.warnings.clone()));
    unsure.into_iter().chain(warnings).collect()
}

fn member(name: &str, value: &dyn Field, bytes: &mut Vec<u8>) {
    name.json(bytes);
    bytes.push(b':');
    value.json(bytes);
    bytes.push(b',');
}
