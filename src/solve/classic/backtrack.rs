//! Backtracking: cells in reading order, digits ascending.

use std::ops::ControlFlow;

use super::Visitor;
use crate::{Candidates, Cell, Check, Grid};

/// Every digit written in a blank cell counts as a guess.
pub fn backtrack(marks: &Candidates, guesses: &mut u64, visit: Visitor<'_>) {
    let mut grid = marks.singles();
    let blanks: Vec<Cell> = (!grid.filled()).iter().collect();
    let clash = matches!(grid.check(), Check::Conflict(_));
    if !clash && blanks.iter().all(|&cell| !marks[cell].is_empty()) {
        let _ = fill(&mut grid, &blanks, marks, guesses, visit);
    }
}

fn fill(
    grid: &mut Grid,
    blanks: &[Cell],
    marks: &Candidates,
    guesses: &mut u64,
    visit: Visitor<'_>,
) -> ControlFlow<()> {
    let Some((&cell, rest)) = blanks.split_first() else {
        return visit(grid);
    };
    let taken = cell.peers().iter().filter_map(|peer| grid.get(peer)).collect();
    for digit in marks[cell] - taken {
        *guesses += 1;
        grid.set(cell, Some(digit));
        fill(grid, rest, marks, guesses, visit)?;
    }
    grid.set(cell, None);
    ControlFlow::Continue(())
}
