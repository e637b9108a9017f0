//! What the two JSON notations share.

use serde_json::Value;

use super::sketch::Sketch;
use super::{LARGEST_TEXT, Reading, Refusal, fpuzzles, refuse, sudokupad};
use crate::variant::{Filling, Symbols};

/// A small object takes a hundred times as much memory as its text.
const MOST_OBJECTS: usize = 30_000;

/// Reads a JSON object, if it is f-puzzles' or SudokuPad's.
pub fn read(text: &str) -> Option<Reading> {
    let has = |keys: [&str; 2]| keys.iter().all(|key| text.contains(key));
    if !text.starts_with('{')
        || !has(["\"size\"", "\"grid\""]) && !has(["\"cells\"", "\"regions\""])
    {
        return None;
    }
    if let Err(refusal) = ensure_small(text) {
        return Some(Err(refusal));
    }
    let puzzle: Value = match serde_json::from_str(text) {
        Ok(puzzle) => puzzle,
        // A more lenient reader would take its digits and leave its rules.
        Err(error) if !error.is_eof() && has_grid_of_objects(text) => {
            return Some(Err(Refusal::new(format_args!("this puzzle's JSON is damaged: {error}"))));
        }
        Err(_) => return None,
    };
    if puzzle["grid"][0][0].is_object() && puzzle.get("size").is_some() {
        return Some(fpuzzles::read(&puzzle));
    }
    puzzle["cells"][0][0].is_object().then(|| sudokupad::read_drawing(&puzzle))
}

fn has_grid_of_objects(text: &str) -> bool {
    let text: String = text.split_whitespace().collect();
    text.contains("\"grid\":[[{") || text.contains("\"cells\":[[{")
}

pub fn parse(text: &str) -> Reading<Value> {
    ensure_small(text)?;
    let refusal = |error| Refusal::new(format_args!("the link holds no puzzle: {error}"));
    serde_json::from_str(text).map_err(refusal)
}

fn ensure_small(text: &str) -> Reading<()> {
    if text.len() > LARGEST_TEXT {
        refuse!("this puzzle is over 1 MiB long, which is the limit");
    }
    if text.matches('{').count() > MOST_OBJECTS {
        refuse!("this puzzle has over {MOST_OBJECTS} JSON objects, which is the limit");
    }
    Ok(())
}

/// The items of a list that may be missing.
pub fn list<'a>(value: &'a Value, name: &str) -> Reading<&'a [Value]> {
    match value {
        Value::Null => Ok(&[]),
        Value::Array(items) => Ok(items),
        _ => refuse!("{name:?} is not a list"),
    }
}

/// The cells of a square grid, in reading order.
pub fn cells<'a>(grid: &'a Value, size: u8, name: &str) -> Reading<Vec<&'a Value>> {
    let rows = list(grid, name)?;
    if rows.len() != usize::from(size) {
        refuse!("the grid has {} rows, not {size}", rows.len());
    }
    let mut cells = Vec::new();
    for (row, number) in rows.iter().zip(1..) {
        let row = list(row, name)?;
        if row.len() != usize::from(size) {
            refuse!("row {number} has {} cells, but the grid has {size} rows", row.len());
        }
        if let Some(other) = row.iter().find(|cell| !cell.is_object()) {
            refuse!("row {number} has {other} in the place of a cell");
        }
        cells.extend(row);
    }
    Ok(cells)
}

/// A string or a number as text, unless it is missing or blank.
pub fn text(value: &Value) -> Option<String> {
    match value {
        Value::Null => None,
        Value::String(text) => Some(text.clone()).filter(|text| !text.trim().is_empty()),
        Value::Number(number) => Some(number.to_string().trim_end_matches(".0").to_owned()),
        other => Some(other.to_string()),
    }
}

/// Whether a key with this value switches something on, or lists something.
pub fn is_set(value: &Value) -> bool {
    match value {
        Value::Null => false,
        Value::Bool(is_on) => *is_on,
        Value::Number(number) => number.as_u64() != Some(0),
        Value::String(text) => !matches!(text.as_str(), "" | "false"),
        Value::Array(items) => !items.is_empty(),
        Value::Object(members) => !members.is_empty(),
    }
}

/// The digit in a cell.
pub fn digit(cell: &Value, sketch: &Sketch) -> Reading<Option<u8>> {
    let value = text(&cell["value"]).filter(|value| value != "0" || is_set(&cell["given"]));
    value.map(|value| sketch.digit(&value)).transpose()
}

/// Takes what is said about a puzzle under this name. Returns whether the name is known.
pub fn describe(name: &str, value: &Value, sketch: &mut Sketch) -> bool {
    match (name, value) {
        ("title", _) => sketch.about.title = text(value),
        ("author", _) => sketch.about.setter = text(value),
        ("rules" | "ruleset", _) => {
            let parts = value.as_array().map_or(std::slice::from_ref(value), Vec::as_slice);
            let parts = sketch.about.prose.take().into_iter().chain(parts.iter().filter_map(text));
            sketch.about.prose = parts.reduce(|prose, part| prose + "\n" + &part);
        }
        ("solution", _) => sketch.about.solution = solution(value, sketch),
        _ => return false,
    }
    true
}

/// The name and the value in a cage that is there only to carry `name: value`.
pub fn note(cage: &Value) -> Option<(&str, Value)> {
    let is_unseen = !is_set(&cage["cells"]) || cage["outlineC"] == "#00000000";
    let (name, value) = cage["value"].as_str()?.split_once(':').filter(|_| is_unseen)?;
    Some((name.trim(), value.trim().into()))
}

/// A solution is no rule, so one that cannot be read is done without.
fn solution(value: &Value, sketch: &Sketch) -> Option<Filling> {
    let digit = |text: &str| sketch.digit(text.trim()).unwrap_or(0);
    let digits: Vec<_> = match value {
        Value::Array(items) => {
            items.iter().map(|it| digit(&text(it).unwrap_or_default())).collect()
        }
        Value::String(text) if text.contains(',') => text.split(',').map(digit).collect(),
        Value::String(text) => {
            text.chars().map(|c| Symbols::FromOne.digit(c).unwrap_or(0)).collect()
        }
        _ => return None,
    };
    let fits = digits.len() == sketch.layout.squares().len()
        && digits.iter().max().is_some_and(|&most| (1..=sketch.size()).contains(&most));
    fits.then(|| digits.into())
}

/// The bytes of the quoted text with which `text` begins, quotes included.
pub fn quoted_length(text: &str, quote: char) -> usize {
    let mut is_escaped = true;
    let end = text.find(|c| {
        let was_escaped = is_escaped;
        is_escaped = c == '\\' && !was_escaped;
        c == quote && !was_escaped
    });
    end.map_or(text.len(), |end| end + 1)
}
