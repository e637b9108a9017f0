//! The grid and the keys of a puzzle.

use serde_json::Value;

use super::{SWITCHES, drawings, has_dots, meaning, negative_ratios, rules};
use crate::formats::variant::json::{self, is_set, list};
use crate::formats::variant::sketch::{self, Sketch, number};
use crate::formats::variant::{Reading, Refusal, packed, refuse};
use crate::variant::{Boxes, Digits, DotKind, Global, Layout};

/// The keys that state no rule, or that are read apart from the others.
const NOT_LISTS_OF_RULES: [&str; 11] = [
    "size",
    "grid",
    "negative",
    "nonconsecutive",
    "fogofwar",
    "foglight",
    "triggereffect",
    "highlightConflicts",
    "disabledlogic",
    "truecandidatesoptions",
    "successMessage",
];

pub fn read_packed(payload: &str) -> Reading {
    read(&json::parse(&packed::unpack(payload)?)?)
}

pub fn read(puzzle: &Value) -> Reading {
    let (Some(members), Some(size)) = (puzzle.as_object(), json::text(&puzzle["size"])) else {
        refuse!("this f-puzzles puzzle has no size")
    };
    let usual = Layout::new(number(&size)?)?;
    let cells = json::cells(&puzzle["grid"], usual.size(), "grid")?;
    let mut sketch = Sketch::new(layout(&usual, &cells)?);
    for (index, cell) in cells.iter().enumerate() {
        let place = |refusal: Refusal| format!("{}: {}", usual.squares()[index], refusal.cause);
        take_cell(index, cell, &mut sketch).map_err(|refusal| Refusal::new(place(refusal)))?;
    }
    for (key, value) in members.iter().filter(|(_, value)| is_set(value)) {
        let key = key.as_str();
        if let Some(global) = meaning(&SWITCHES, key) {
            sketch.add(global)?;
        } else if !NOT_LISTS_OF_RULES.contains(&key)
            && !drawings::KEYS.contains(&key)
            && !json::describe(key, value, &mut sketch)
        {
            rules::add(key, value, &mut sketch)?;
        }
    }
    add_negatives(puzzle, &mut sketch)?;
    drawings::note(puzzle, &cells, &mut sketch)?;
    sketch.finish()
}

/// A cell that names no region is in its usual box, which for a prime size is its row.
fn layout(usual: &Layout, cells: &[&Value]) -> Reading<Layout> {
    let size = usual.size();
    let (height, width) = match *usual.boxes() {
        Boxes::Rectangles { height, width } => (height, width),
        _ => (1, size),
    };
    let labels = cells.iter().zip(usual.squares()).map(|(cell, square)| match cell.get("region") {
        Some(region) => json::text(region).map(|region| number::<u8>(&region)).transpose(),
        None => Ok(Some(square.row / height * height + square.column / width)),
    });
    sketch::with_regions(size, sketch::groups(usual, labels.collect::<Reading<Vec<_>>>()?))
}

fn take_cell(index: usize, cell: &Value, sketch: &mut Sketch) -> Reading<()> {
    match json::digit(cell, sketch)? {
        Some(digit) if !is_set(&cell["given"]) => sketch.enter(index, digit),
        digit => sketch.givens.set(index, digit),
    }
    let allowed = list(&cell["givenPencilMarks"], "givenPencilMarks")?;
    if allowed.is_empty() {
        return Ok(());
    }
    let digits = allowed.iter().map(|digit| sketch.digit(&json::text(digit).unwrap_or_default()));
    sketch.restrict(sketch.layout.squares()[index], digits.collect::<Reading<Digits>>()?)
}

fn add_negatives(puzzle: &Value, sketch: &mut Sketch) -> Reading<()> {
    if is_set(&puzzle["nonconsecutive"]) {
        let unless_dotted = Global::Negative(DotKind::Difference(1));
        sketch.add(if has_dots(sketch.rules()) {
            unless_dotted
        } else {
            Global::NonConsecutive
        })?;
    }
    for name in list(&puzzle["negative"], "negative")?.iter().filter_map(json::text) {
        let kinds = match name.as_str() {
            "ratio" => negative_ratios(sketch.rules()).into_iter().map(DotKind::Ratio).collect(),
            // No two digits up to 4 add up to 10.
            "xv" if sketch.size() < 5 => vec![DotKind::Sum(5)],
            "xv" => vec![DotKind::Sum(5), DotKind::Sum(10)],
            "foglight" => Vec::new(),
            _ => return Err(Refusal::unknown_rule(&format!("negative {name}"))),
        };
        kinds.into_iter().try_for_each(|kind| sketch.add(Global::Negative(kind)))?;
    }
    Ok(())
}
