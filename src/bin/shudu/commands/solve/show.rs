//! Solutions, and the lack of one, as people read them.

use std::time::Duration;

use shudu::{Cell, CellSet, Check, Conflict, Grid};

use crate::commands::search::duration;
use crate::shell::{Item, Out, draw, style};

pub fn solved(item: Item, solution: &Grid, proved: bool, took: Duration, out: &mut Out) {
    let puzzle = draw::filled(item.clues, item.clues, out.palette());
    let solution = draw::filled(item.clues, solution, out.palette());
    let clues = format!("{} clues", item.clues.clue_count());
    out.line(draw::side_by_side((&clues, &puzzle), ("Solution", &solution)));
    let verdict = if proved { "The only solution" } else { "A solution" };
    writeln!(out, "{}, found in {}.", out.palette().paint(style::GOOD, verdict), duration(took));
}

pub fn several(item: Item, first: &Grid, second: &Grid, out: &mut Out) {
    let differing: CellSet =
        Cell::all().filter(|&cell| first.get(cell) != second.get(cell)).collect();
    let paint = |cell| match item.clues.get(cell) {
        Some(_) => style::PLAIN,
        None if differing.contains(cell) => style::BAD,
        None => style::FOUND,
    };
    let [first, second] = [first, second].map(|grid| draw::grid(grid, out.palette(), paint));
    out.line(draw::side_by_side(("One solution", &first), ("Another", &second)));
    let names: Vec<_> = differing.iter().map(|cell| cell.to_string()).collect();
    let verdict = out.palette().paint(style::BAD, "More than one solution.");
    writeln!(out, "{verdict} These two differ in {}.", names.join(", "));
}

pub fn unsolvable(item: Item, out: &mut Out) {
    let conflicts = match item.clues.check() {
        Check::Conflict(conflicts) => conflicts,
        _ => Vec::new(),
    };
    let clashes = |cell| {
        let holds = |conflict: &Conflict| matches!(conflict, Conflict::Repeated { cells, .. } if cells.contains(cell));
        if conflicts.iter().any(holds) { style::BAD } else { style::PLAIN }
    };
    out.line(draw::grid(item.clues, out.palette(), clashes));
    let verdict = out.palette().paint(style::BAD, "No solution.");
    if conflicts.is_empty() {
        let is_narrowed = item.in_play().is_some_and(|it| it.puzzle() != item.clues.into());
        let cause = if is_narrowed {
            "No way to fill the grid keeps to its pencil marks"
        } else {
            "No two clues clash, but together they cannot be completed"
        };
        writeln!(out, "{verdict} {cause}.");
    } else {
        writeln!(out, "{verdict} Clues clash:");
        conflicts.iter().for_each(|conflict| writeln!(out, "  {conflict}"));
    }
}

pub fn listed(item: Item, number: u64, solution: &Grid, out: &mut Out) {
    writeln!(out, "Solution {number}\n{}", draw::filled(item.clues, solution, out.palette()));
}

pub fn end_of_list(count: u64, limit: u64, out: &mut Out) {
    match count {
        _ if count == limit => writeln!(out, "Stopped at the limit of {limit}."),
        1 => out.line("That is the only solution."),
        _ => writeln!(out, "Those are all {count} solutions."),
    }
}
