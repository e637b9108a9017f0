//! A quick measure of how hard a puzzle is, at the top of the scale.
//!
//! A *trial* places one candidate, and removes it if singles, pointing and claiming then lead to a
//! contradiction. Trials finish nearly every puzzle. Those that resist them are rated about 10 or more.

use fearless_simd::{Simd, prelude::*};
use fearless_simd_macros::simd;

use super::board::{BOXES, Board, CELLS, Vector, Vectors};
use super::deduce::{State, settle};
use crate::solve::code_path::{CodePath, Work};
use crate::{Digit, Grid};

/// The wrong candidates of a proper puzzle that survive one round of trials, plus those that
/// survive any number of rounds. It depends on those rules alone, so seeds may rely on it.
pub(crate) fn resistance(puzzle: &Grid, solution: &Grid) -> u32 {
    CodePath::current_or_fastest().run(Trials { puzzle, solution })
}

struct Trials<'a> {
    puzzle: &'a Grid,
    solution: &'a Grid,
}

impl Work for Trials<'_> {
    type Output = u32;

    fn run<S: Simd>(self, simd: S) -> u32 {
        try_all(simd, self.puzzle, self.solution)
    }
}

#[simd]
fn try_all<S: Simd>(simd: S, puzzle: &Grid, solution: &Grid) -> u32 {
    let mut cells = Board::from_grid(puzzle).load(simd);
    let mut after_one = None;
    while settle(&mut cells) == State::Stuck {
        let (before, mut survivors, mut has_changed) = (cells, 0, false);
        for (place, element) in (0..9).flat_map(|place| BOXES.map(|element| (place, element))) {
            let cell = CELLS[place][element];
            let here = Vector::simd_from(simd, CELLS[place]).simd_eq(cell).to_vector();
            let right = solution.values()[cell as usize];
            for digit in Digit::all().filter(|digit| digit.get() != right) {
                let bit = 1 << digit.index();
                if before[place][element] & bit == 0 {
                    continue;
                }
                let mut trial: Vectors<S> = before;
                trial[place] &= !here | bit;
                if settle(&mut trial) == State::Dead {
                    cells[place] &= !(here & bit);
                    has_changed = true;
                } else {
                    survivors += 1;
                }
            }
        }
        let after_one = *after_one.get_or_insert(survivors);
        if !has_changed {
            return after_one + survivors;
        }
    }
    after_one.unwrap_or(0)
}
