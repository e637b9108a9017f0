//! Backtracking: cells in reading order, digits ascending.

use std::ops::ControlFlow::Continue;

use super::watch::{Flow, Watch};
use crate::{Candidate, Candidates, Cell, Check, Grid};

/// Every digit written in a blank cell counts as a guess.
pub(in crate::solve) fn backtrack(marks: &Candidates, watch: &mut Watch) -> Flow {
    let mut grid = marks.singles();
    let blanks: Vec<Cell> = (!grid.filled()).iter().collect();
    let clash = matches!(grid.check(), Check::Conflict(_));
    if clash || blanks.iter().any(|&cell| marks[cell].is_empty()) {
        return Continue(());
    }
    fill(&mut grid, &blanks, marks, watch)
}

fn fill(grid: &mut Grid, blanks: &[Cell], marks: &Candidates, watch: &mut Watch) -> Flow {
    let Some((&cell, rest)) = blanks.split_first() else {
        return watch.solution(grid);
    };
    let taken = cell.peers().iter().filter_map(|peer| grid.get(peer)).collect();
    for digit in marks[cell] - taken {
        watch.guess(Candidate { cell, digit }, || *grid)?;
        grid.set(cell, Some(digit));
        fill(grid, rest, marks, watch)?;
        grid.set(cell, None);
    }
    Continue(())
}
