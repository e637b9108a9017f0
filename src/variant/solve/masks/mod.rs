//! The first stage: a mask of digits for each cell, and a depth-first search.
//!
//! When a mask shrinks, the constraints on that cell become due, and each in its turn removes what
//! it can. When none is due, the search guesses a digit, and saves the board without that digit for
//! later. Nearly every published puzzle ends here.
//!
//! The generator draws its grids with this search, so a change in the order of its guesses would
//! change the puzzles of a seed.

mod board;
mod revise;
mod sum;

use std::ops::ControlFlow;

use self::board::{Board, is_single};
use super::model::{Any, Model};
use super::weights::{Weights, first_try};
use crate::random::Random;
use crate::variant::digits::ones;

/// The weights are halved after this many guesses, so that they follow the search.
const MEMORY: u64 = 1 << 13;

/// What a broken constraint adds to the weight of each of its cells. The cell guessed gets 1.
const BLAME: f32 = 0.2;

/// Why a search is not going on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Pause {
    /// It has seen every solution.
    Exhausted,
    /// The visitor asked for no more.
    Satisfied,
    /// It has made the guesses that it was allowed, and can be resumed.
    OutOfGuesses,
}

pub(crate) struct Masks<'a> {
    model: &'a Model,
    board: Board,
    pub(super) weights: Weights,
    /// The masks before each guess that is in force, end to end.
    saved: Vec<u32>,
    /// The cell and the digit of each.
    trail: Vec<(u16, u32)>,
    is_dead: bool,
    states: Vec<u8>,
    /// Tries digits in a random order, for drawing solutions.
    pub(crate) random: Option<Random>,
    pub(crate) guesses: u64,
}

impl<'a> Masks<'a> {
    pub(crate) fn new(model: &'a Model) -> Self {
        Self {
            model,
            board: Board::new(model),
            weights: Weights::new(model),
            saved: Vec::new(),
            trail: Vec::new(),
            is_dead: true,
            states: Vec::new(),
            random: None,
            guesses: 0,
        }
    }

    /// Begins a search. Returns what is left of `masks` without a guess, unless that is nothing.
    pub(crate) fn start(&mut self, masks: &[u32]) -> Option<&[u32]> {
        self.saved.clear();
        self.trail.clear();
        self.board.load(masks);
        self.board.masks.iter_mut().zip(&self.model.start).for_each(|(mask, own)| *mask &= own);
        self.is_dead = self.board.masks.contains(&0) || !self.propagate();
        (!self.is_dead).then_some(&self.board.masks)
    }

    /// Goes on for at most `budget` guesses, and shows `visit` each solution.
    pub(crate) fn search(
        &mut self,
        budget: u64,
        visit: &mut dyn FnMut(&[u32]) -> ControlFlow<()>,
    ) -> Pause {
        let last = self.guesses.saturating_add(budget);
        loop {
            let (cell, digits) = if self.is_dead {
                let Some((cell, digit)) = self.trail.pop() else { return Pause::Exhausted };
                let start = self.saved.len() - self.board.masks.len();
                self.board.restore(&self.saved[start..]);
                self.saved.truncate(start);
                (cell, !digit)
            } else if let Some((cell, digit)) = self.choose() {
                if self.guesses == last {
                    return Pause::OutOfGuesses;
                }
                self.guesses += 1;
                if self.guesses.is_multiple_of(MEMORY) {
                    self.weights.fade(0.5);
                }
                self.saved.extend_from_slice(&self.board.masks);
                self.trail.push((cell, digit));
                (cell, digit)
            } else {
                self.is_dead = true;
                if self.model.accepts(&self.board.masks) && visit(&self.board.masks).is_break() {
                    return Pause::Satisfied;
                }
                continue;
            };
            self.is_dead = self.board.keep(cell, digits).is_err() || !self.propagate();
            if self.is_dead {
                self.weights.0[usize::from(cell)] += 1.0;
            }
        }
    }

    /// Revises the constraints until none is due. Returns whether all can still be met.
    fn propagate(&mut self) -> bool {
        let (model, board) = (self.model, &mut self.board);
        while let Some(index) = board.next_due() {
            let revised = match model.constraint(index) {
                Any::House(cells) => revise::house(cells, model.all_digits(), board),
                Any::Arcs(arcs) => revise::arcs(arcs, model, board),
                Any::Group(group) => revise::group(group, model, board),
                Any::Sum(sum) => sum::sum(sum, board),
                Any::Path(path) => revise::path(path, &mut self.states, board),
            };
            if revised.is_err() {
                model.for_each_cell(index, |cell| self.weights.0[cell] += BLAME);
                return false;
            }
        }
        true
    }

    /// The next guess, unless every cell is filled.
    fn choose(&mut self) -> Option<(u16, u32)> {
        let (mut best, mut highest) = (None, 0.0);
        for (cell, &mask) in self.board.masks.iter().enumerate() {
            if !is_single(mask) {
                let score = self.weights.score(cell, mask.count_ones());
                if score > highest {
                    (best, highest) = (Some((cell as u16, mask)), score);
                }
            }
        }
        let (cell, mask) = best?;
        let digit = match &mut self.random {
            Some(random) => 1 << ones(mask).nth(random.below(mask.count_ones() as usize))?,
            None => first_try(mask, self.model.size),
        };
        Some((cell, digit))
    }
}
