//! Whether some givens are enough, under one set of rules.

use std::ops::ControlFlow;

use crate::Level;
use crate::variant::logic::Grader;
use crate::variant::solve::masks::{Masks, Pause};
use crate::variant::solve::model::{Effort, Model, filling, masks_of};
use crate::variant::{Filling, Sudoku};

/// The guesses that a proof of uniqueness may take, times the puzzle's cells.
const GUESSES: u64 = 20_000;

/// The test that a puzzle must keep passing while it is pared down.
pub(super) enum Judge<'a> {
    /// Steps up to this level fill the grid, which also proves the solution unique.
    Steps(Box<Grader<'a>>, Level),
    /// A short search finds no second solution.
    Search(Box<Masks<'a>>),
}

impl Judge<'_> {
    /// Lends the judge of `sudoku`'s rules: by steps up to `ceiling`, or else by search.
    pub(super) fn with<T>(
        sudoku: &Sudoku,
        ceiling: Option<Level>,
        work: impl FnOnce(&mut Judge) -> T,
    ) -> T {
        match ceiling {
            Some(ceiling) => work(&mut Judge::Steps(Box::new(Grader::new(sudoku)), ceiling)),
            None => {
                let model = Model::new(sudoku.layout(), sudoku.rules(), Effort::LIGHT);
                work(&mut Judge::Search(Box::new(Masks::new(&model))))
            }
        }
    }

    pub(super) fn accepts(&mut self, givens: &Filling, solution: &Filling) -> bool {
        match self {
            Self::Steps(grader, ceiling) => grader.level(givens, *ceiling).is_some(),
            Self::Search(_) => self.doubts(givens, solution).is_empty(),
        }
    }

    /// The cells that stay in doubt. There are none if it accepts the givens.
    pub(super) fn doubts(&mut self, givens: &Filling, solution: &Filling) -> Vec<usize> {
        let cells = 0..givens.values().len();
        match self {
            Self::Steps(grader, ceiling) => {
                let left = grader.reach(givens, *ceiling);
                cells.filter(|&cell| left[cell].len() > 1).collect()
            }
            Self::Search(masks) => {
                let root =
                    masks.start(&masks_of(givens)).expect("the givens have a solution").to_vec();
                let mut other = Filling::default();
                let pause = masks.search(GUESSES / cells.len() as u64, &mut |found| {
                    other = filling(found);
                    if other == *solution {
                        ControlFlow::Continue(())
                    } else {
                        ControlFlow::Break(())
                    }
                });
                match pause {
                    Pause::Exhausted => Vec::new(),
                    Pause::Satisfied => {
                        cells.filter(|&cell| other.get(cell) != solution.get(cell)).collect()
                    }
                    Pause::OutOfGuesses => {
                        cells.filter(|&cell| root[cell].count_ones() > 1).collect()
                    }
                }
            }
        }
    }

    /// The level of givens that it accepts, if it has the means to tell.
    pub(super) fn level(&self, givens: &Filling) -> Option<Level> {
        match self {
            Self::Steps(grader, ceiling) => grader.level(givens, *ceiling),
            Self::Search(_) => None,
        }
    }
}
