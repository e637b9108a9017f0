//! A puzzle as f-puzzles JSON.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use super::{
    CLUES, DIAGONALS, INDEXERS, LINES, MARKS, SWITCHES, drawings, has_dots, key, negative_ratios,
};
use crate::formats::variant::WriteError;
use crate::formats::variant::sketch::region_numbers;
use crate::variant::{
    Boxes, CellMark, CellMarkKind, Digits, DotKind, Global, Layout, LineKind, Outside, Progress,
    Rule, Square, Sudoku,
};

pub fn write(sudoku: &Sudoku, progress: &Progress) -> Result<String, WriteError> {
    let (layout, about) = (sudoku.layout(), &sudoku.about);
    if layout.grids() != [Square::default()] {
        return Err(WriteError::lacking("overlapping grids"));
    }
    let mut puzzle = json!({"grid": grid(sudoku, progress)?});
    for (key, text) in
        [("title", &about.title), ("author", &about.setter), ("ruleset", &about.prose)]
    {
        if let Some(text) = text {
            puzzle[key] = text.as_str().into();
        }
    }
    if let Some(solution) = &about.solution {
        puzzle["solution"] = solution.values().into();
    }
    add_globals(sudoku, &mut puzzle)?;
    for rule in sudoku.rules() {
        let Some((key, item)) = item(rule, layout)? else { continue };
        let shapes = drawings::draw(rule, &item);
        for (key, item) in [(key, item)].into_iter().chain(shapes) {
            push(&mut puzzle[key], item);
        }
    }
    // With the size first, a link begins with `N4Ig`, by which other programs know it.
    Ok(format!("{{\"size\":{},{}", layout.size(), &puzzle.to_string()[1..]))
}

fn push(list: &mut Value, item: Value) {
    match list {
        Value::Array(items) => items.push(item),
        _ => *list = json!([item]),
    }
}

fn name(square: &Square) -> String {
    square.to_string().to_uppercase()
}

fn names(squares: &[Square]) -> Vec<String> {
    squares.iter().map(name).collect()
}

fn grid(sudoku: &Sudoku, progress: &Progress) -> Result<Value, WriteError> {
    let layout = sudoku.layout();
    let mut cells = vec![json!({}); layout.squares().len()];
    for (cell, digit) in sudoku.digits(progress).digits() {
        cells[cell]["value"] = digit.into();
    }
    for (cell, _) in sudoku.givens().digits() {
        cells[cell]["given"] = true.into();
    }
    if *layout.boxes() != Boxes::usual(layout.size()) {
        cells
            .iter_mut()
            .zip(region_numbers(layout))
            .for_each(|(cell, it)| cell["region"] = it.into());
    }
    let mut allowed = vec![layout.digits(); cells.len()];
    for rule in sudoku.rules() {
        let &Rule::CellMark(CellMark { kind: CellMarkKind::Candidates(digits), cell }) = rule
        else {
            continue;
        };
        let cell = layout.index(cell).ok_or(rule)?;
        allowed[cell] &= digits;
        // An empty list would allow every digit.
        let digits = Some(allowed[cell]).filter(|&digits| digits != Digits::EMPTY).ok_or(rule)?;
        cells[cell]["givenPencilMarks"] = digits.iter().collect();
    }
    Ok(cells.chunks(layout.size().into()).collect())
}

/// The negative rules come only in the sets that f-puzzles has switches for.
fn add_globals(sudoku: &Sudoku, puzzle: &mut Value) -> Result<(), WriteError> {
    let (layout, rules) = (sudoku.layout(), sudoku.rules());
    let (mut ratios, mut sums) = (BTreeSet::new(), BTreeSet::new());
    for rule in rules {
        let Rule::Global(global) = rule else { continue };
        match *global {
            Global::Windoku => {
                for window in rule.houses(layout) {
                    let cells = window.cells.iter().map(|&cell| name(&layout.squares()[cell]));
                    push(&mut puzzle["extraregion"], json!({"cells": cells.collect::<Value>()}));
                }
            }
            Global::NonConsecutive if has_dots(rules) => {
                return Err(WriteError::lacking("that the non-consecutive rule holds across dots"));
            }
            Global::NonConsecutive | Global::Negative(DotKind::Difference(1)) => {
                puzzle["nonconsecutive"] = true.into();
            }
            Global::Negative(DotKind::Ratio(ratio)) => ratios.extend([ratio]),
            Global::Negative(DotKind::Sum(sum)) => sums.extend([sum]),
            _ => puzzle[key(&SWITCHES, global).ok_or(rule)?] = true.into(),
        }
    }
    let xv = [5, 10].into_iter().filter(|&sum| sum <= 2 * layout.size()).collect();
    for (name, values, switched) in [("ratio", ratios, negative_ratios(rules)), ("xv", sums, xv)] {
        if values == switched {
            push(&mut puzzle["negative"], name.into());
        } else if !values.is_empty() {
            return Err(WriteError::lacking(format_args!(
                "the negative {name} rule for just {values:?}"
            )));
        }
    }
    Ok(())
}

/// The key and the item of a rule, unless it is written as a switch or in its cell.
fn item(rule: &Rule, layout: &Layout) -> Result<Option<(&'static str, Value)>, WriteError> {
    let cells = names(&rule.squares(layout));
    Ok(Some(match rule {
        Rule::Global(_) | Rule::CellMark(CellMark { kind: CellMarkKind::Candidates(_), .. }) => {
            return Ok(None);
        }
        Rule::Cage(cage) => match cage.sum {
            Some(sum) => ("killercage", json!({"cells": cells, "value": sum.to_string()})),
            None => ("killercage", json!({"cells": cells})),
        },
        Rule::ExtraRegion(_) => ("extraregion", json!({"cells": cells})),
        Rule::Line(line) => match line.kind {
            LineKind::Whisper(gap) => {
                ("whispers", json!({"lines": [cells], "value": gap.to_string()}))
            }
            kind => (key(&LINES, &kind).ok_or(rule)?, json!({"lines": [cells]})),
        },
        Rule::Arrow(arrow) => {
            // The line is drawn from the cell of the bulb that is nearest to the shaft.
            let next = arrow.shaft[0];
            let distance =
                |it: &&Square| it.row.abs_diff(next.row) + it.column.abs_diff(next.column);
            let start = *arrow.bulb.iter().min_by_key(distance).ok_or(rule)?;
            let line = names(&[&[start], &arrow.shaft[..]].concat());
            ("arrow", json!({"cells": names(&arrow.bulb), "lines": [line]}))
        }
        Rule::Dot(dot) => match dot.kind {
            DotKind::Difference(1) => ("difference", json!({"cells": cells})),
            DotKind::Difference(by) => {
                ("difference", json!({"cells": cells, "value": by.to_string()}))
            }
            DotKind::Ratio(2) => ("ratio", json!({"cells": cells})),
            DotKind::Ratio(by) => ("ratio", json!({"cells": cells, "value": by.to_string()})),
            DotKind::Sum(5) => ("xv", json!({"cells": cells, "value": "V"})),
            DotKind::Sum(10) => ("xv", json!({"cells": cells, "value": "X"})),
            DotKind::Greater => ("thermometer", json!({"lines": [[cells[1], cells[0]]]})),
            DotKind::Sum(_) => return Err(rule.into()),
        },
        Rule::CellMark(mark) => match key(&MARKS, &mark.kind) {
            Some(key) => (key, json!({"cell": cells[0]})),
            None => (key(&INDEXERS, &mark.kind).ok_or(rule)?, json!({"cells": cells})),
        },
        Rule::Outside(outside) => (key(&CLUES, &outside.kind).ok_or(rule)?, clue(outside, &cells)),
        Rule::Quadruple(it) => ("quadruple", json!({"cells": cells, "values": it.digits})),
        Rule::Clones(it) => {
            ("clone", json!({"cells": names(&it.cells), "cloneCells": names(&it.copies)}))
        }
        Rule::Sum(_) | Rule::Relation(_) => return Err(rule.into()),
    }))
}

fn clue(outside: &Outside, cells: &[String]) -> Value {
    let (down, right) = outside.direction.step();
    let before = |index: u8, step: i8| i16::from(index) + 1 - i16::from(step);
    let cell =
        format!("R{}C{}", before(outside.first.row, down), before(outside.first.column, right));
    let mut item = json!({"cell": cell, "value": outside.clue.to_string()});
    if let Some(direction) = key(&DIAGONALS, &outside.direction) {
        (item["direction"], item["cells"]) = (direction.into(), cells.into());
    }
    item
}
