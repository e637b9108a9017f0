//! Puzzles and data for the unit tests.

use std::path::PathBuf;

pub(crate) use crate::generate::full_grid;
use crate::grid::Transform;
use crate::random::Random;
use crate::{Cell, Digit, Grid, Symmetry};

/// Up to `clues` random digits that do not clash. There may be any number of solutions.
pub(crate) fn scattered(random: &mut Random, clues: usize) -> Grid {
    let mut grid = Grid::EMPTY;
    for &cell in &shuffled_cells(random)[..clues] {
        let digit = Some(Digit::from_index(random.below(9)));
        if cell.peers().iter().all(|peer| grid.get(peer) != digit) {
            grid.set(cell, digit);
        }
    }
    grid
}

/// A puzzle with one solution, in which every clue is needed.
pub(crate) fn minimal(random: &mut Random) -> Grid {
    let puzzle = crate::minimize(&full_grid(random), Symmetry::None).expect("the grid is full");
    Transform::random(random).grid(&puzzle)
}

pub(crate) fn shuffled_cells(random: &mut Random) -> [Cell; 81] {
    let mut cells = std::array::from_fn(Cell::from_index);
    random.shuffle(&mut cells);
    cells
}

/// A file of the public test data. The tests that call this are marked `#[ignore]`, so that they
/// show as skipped where the data is absent; `scripts/test` runs them when `SHUDU_CORPUS` is set.
pub(crate) fn corpus(file: &str) -> PathBuf {
    let folder = std::env::var_os("SHUDU_CORPUS").expect("SHUDU_CORPUS names the test data");
    PathBuf::from(folder).join(file)
}
