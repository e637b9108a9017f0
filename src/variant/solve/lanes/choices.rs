//! What the lanes guess on: a cell's digits, or a digit's places in a house.
//!
//! All lanes share one ranking of these choices, each paired with a number of ways. A lane takes the
//! first that has no more ways than that in its own node.

use fearless_simd::prelude::*;
use fearless_simd_macros::simd;

use super::board::{Board, Lanes};
use crate::variant::solve::model::Model;
use crate::variant::solve::weights::Weights;

/// Cells are told apart by their number of digits up to here, and the last number takes any cell.
const CELL_WAYS: usize = 6;
/// A digit with more places than this in a house is not guessed on.
const HOUSE_WAYS: usize = 4;

/// What a dead end adds to a candidate's blame. A cell starts with a weight of about 1.
const BLAME: f32 = 0.05;
/// What is left of the blame after each ranking.
const FADE: f32 = 0.94;
/// A digit's places weigh this, plus a share of their own blame and of their cells' weights. With
/// more, killers take far more guesses; with less, thermometers do.
const HOUSE_WEIGHT: f32 = 0.5;
const DIGIT_SHARE: f32 = 0.2;
const CELL_SHARE: f32 = 0.03;

#[derive(Clone, Copy)]
pub(super) enum Choice {
    Cell(u16),
    Places { house: u16, digit: u8 },
}

#[derive(Clone, Copy)]
pub(super) struct Rank {
    pub(super) choice: Choice,
    ways: u8,
    /// Its index in `fits`.
    slot: u32,
    score: f32,
}

pub(super) struct Choices<S: Simd, const N: usize> {
    /// The best first.
    pub(super) ranking: Vec<Rank>,
    /// For each choice and number of ways, the lanes in which it has at most that many, and two.
    fits: Vec<Lanes<S>>,
    /// For each candidate, the recent dead ends that followed a guess on it.
    blame: Vec<[f32; N]>,
    pub(super) weights: Weights,
}

impl<S: Simd, const N: usize> Choices<S, N> {
    pub(super) fn new(model: &Model, weights: Weights, none: Lanes<S>) -> Self {
        let cells = (0..model.start.len() as u16).map(|cell| (Choice::Cell(cell), CELL_WAYS));
        let digits = |house| {
            (0..model.size as u8).map(move |digit| (Choice::Places { house, digit }, HOUSE_WAYS))
        };
        let all = cells.chain((0..model.houses().len() as u16).flat_map(digits));
        let ranks = all
            .flat_map(|(choice, most)| (2..=most as u8).map(move |ways| (choice, ways)))
            .zip(0..);
        let ranking: Vec<_> =
            ranks.map(|((choice, ways), slot)| Rank { choice, ways, slot, score: 0.0 }).collect();
        Self {
            fits: vec![none; ranking.len()],
            ranking,
            blame: vec![[0.0; N]; model.start.len()],
            weights,
        }
    }

    #[inline(always)]
    pub(super) fn blame(&mut self, cell: usize, digit: usize) {
        self.blame[cell][digit] += BLAME;
    }

    #[inline(always)]
    pub(super) fn lanes_that_fit(&self, rank: Rank) -> Lanes<S> {
        self.fits[rank.slot as usize]
    }

    /// Sorts the choices by the trouble that they have been in, over the square of their ways.
    pub(super) fn rank(&mut self, model: &Model) {
        let cells = self.blame.iter().zip(&self.weights.0);
        let weights: Vec<_> =
            cells.map(|(blame, weight)| weight + blame.iter().sum::<f32>()).collect();
        for rank in &mut self.ranking {
            let weight = match rank.choice {
                Choice::Cell(cell) => weights[usize::from(cell)],
                Choice::Places { house, digit } => {
                    let cells = model.house(house.into()).iter().map(|&cell| usize::from(cell));
                    let share = |cell: usize| {
                        DIGIT_SHARE * self.blame[cell][usize::from(digit)]
                            + CELL_SHARE * weights[cell]
                    };
                    HOUSE_WEIGHT + cells.map(share).sum::<f32>()
                }
            };
            rank.score = weight / f32::from(rank.ways * rank.ways);
        }
        self.ranking.sort_by_key(|rank| std::cmp::Reverse(rank.score.to_bits()));
        // The epsilon keeps old blame from becoming subnormal, which is slow.
        self.blame
            .as_flattened_mut()
            .iter_mut()
            .for_each(|blame| *blame = *blame * FADE + f32::EPSILON);
    }
}

/// Works out which choices fit each lane now.
#[inline(never)]
#[simd]
pub(super) fn survey<S: Simd, const N: usize>(
    _: S,
    model: &Model,
    board: &Board<S, N>,
    choices: &mut Choices<S, N>,
) {
    let (of_cells, of_houses) = choices.fits.split_at_mut(board.cells.len() * (CELL_WAYS - 1));
    for (fits, candidates) in of_cells.chunks_exact_mut(CELL_WAYS - 1).zip(&board.cells) {
        let mut over = [board.none; CELL_WAYS];
        for &candidate in candidates {
            count::<S, CELL_WAYS>(&mut over, candidate);
        }
        for ways in 2..CELL_WAYS {
            fits[ways - 2] = over[1] & !over[ways];
        }
        fits[CELL_WAYS - 2] = over[1];
    }
    for (fits, house) in
        of_houses.chunks_exact_mut(model.size * (HOUSE_WAYS - 1)).zip(model.houses())
    {
        for (fits, digit) in fits.chunks_exact_mut(HOUSE_WAYS - 1).zip(0..N) {
            let mut over = [board.none; HOUSE_WAYS + 1];
            for &cell in house {
                count::<S, { HOUSE_WAYS + 1 }>(&mut over, board.cells[usize::from(cell)][digit]);
            }
            for ways in 2..=HOUSE_WAYS {
                fits[ways - 2] = over[1] & !over[ways];
            }
        }
    }
}

/// Adds one in `lanes` to a count that is kept as the lanes in which it is over 0, over 1 and so on.
#[inline(always)]
fn count<S: Simd, const MOST: usize>(over: &mut [Lanes<S>; MOST], lanes: Lanes<S>) {
    for number in (1..MOST).rev() {
        over[number] |= over[number - 1] & lanes;
    }
    over[0] |= lanes;
}
