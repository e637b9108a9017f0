//! A solution on its board, on which rules are laid.

use crate::Symmetry;
use crate::variant::{Direction, Filling, Layout, Square};

pub(super) struct Sketch {
    pub(super) layout: Layout,
    pub(super) solution: Filling,
}

impl Sketch {
    pub(super) fn digit(&self, cell: usize) -> u8 {
        self.solution.values()[cell]
    }

    pub(super) fn cells(&self) -> std::ops::Range<usize> {
        0..self.layout.squares().len()
    }

    pub(super) fn squares(&self, cells: &[usize]) -> Vec<Square> {
        cells.iter().map(|&cell| self.layout.squares()[cell]).collect()
    }
}

/// The cell one step from `cell`.
pub(super) fn next_to(cell: usize, way: Direction, layout: &Layout) -> Option<usize> {
    layout.index(layout.squares()[cell].offset(way.step())?)
}

/// The cells that share a side with `cell`.
pub(super) fn beside(cell: usize, layout: &Layout) -> impl Iterator<Item = usize> {
    Direction::STRAIGHT.into_iter().filter_map(move |way| next_to(cell, way, layout))
}

/// Where each of the symmetry's eight or fewer moves takes `cell`. It stays if it would leave the board.
pub(super) fn images(cell: usize, symmetry: Symmetry, layout: &Layout) -> [usize; 8] {
    let Square { row, column } = layout.squares()[cell];
    let last = layout.height().max(layout.width()) - 1;
    symmetry
        .images(row, column, last)
        .map(|(row, column)| layout.index(Square::new(row, column)).unwrap_or(cell))
}

/// The sets of cells that are all given or all blank.
pub(super) fn orbits(symmetry: Symmetry, layout: &Layout) -> Vec<Vec<usize>> {
    let orbit = |cell| {
        let mut orbit = images(cell, symmetry, layout).to_vec();
        orbit.sort_unstable();
        orbit.dedup();
        (orbit[0] == cell).then_some(orbit)
    };
    (0..layout.squares().len()).filter_map(orbit).collect()
}
