//! Singles, locked candidates, subsets, fish and wings.
//!
//! Up to the XYZ-wing the scores rise in the order of the techniques, and a conclusion that is
//! within reach stays within reach whatever else is done first. So the order of steps cannot change
//! the rating, and each technique makes all its steps at once. That ends with unique rectangles,
//! which an earlier step can destroy.

use std::convert::Infallible;
use std::ops::ControlFlow::{self, Break, Continue};

use super::Score;
use super::ladder::Move;
use crate::HouseKind::{self, Box, Column, Row};
use crate::logic::board::Board;
use crate::logic::candidate_set::{CandidateSet, Effect};
use crate::logic::finders::singles::{self, Single};
use crate::logic::finders::subsets::{self, Subset};
use crate::logic::finders::{fish, locked, wings};
use crate::logic::geometry::{crossing, houses};
use crate::{Candidate, CellSet, Digit, House};

pub(super) const BOX_SINGLE: Score = Score(12);
pub(super) const NAKED_SINGLE: Score = Score(23);

/// A technique that gathers the conclusions of all its steps.
struct Sweep {
    score: Score,
    /// From this ER on it is not needed: other steps do its work without raising the rating.
    needless: Score,
    gather: fn(&Board, &mut Effect) -> Never,
}

type Never = ControlFlow<Infallible>;

const fn placing(score: u8, needless: Score, gather: fn(&Board, &mut Effect) -> Never) -> Sweep {
    Sweep { score: Score(score), needless, gather }
}

const fn removing(score: u8, gather: fn(&Board, &mut Effect) -> Never) -> Sweep {
    placing(score, Score(u8::MAX), gather)
}

const POINTING: [(HouseKind, HouseKind); 2] = [(Box, Column), (Box, Row)];
const CLAIMING: [(HouseKind, HouseKind); 2] = [(Column, Box), (Row, Box)];

static SWEEPS: [Sweep; 18] = [
    placing(10, BOX_SINGLE, |board, all| singles::full_houses(board, House::all(), place(all))),
    placing(12, BOX_SINGLE, |board, all| singles::hidden(board, houses(Box), place(all))),
    placing(15, NAKED_SINGLE, |board, all| {
        singles::hidden(board, House::all().take(18), place(all))
    }),
    placing(17, Score(26), |board, all| direct_locked(board, POINTING, all)),
    placing(19, Score(28), |board, all| direct_locked(board, CLAIMING, all)),
    placing(20, Score(34), direct_hidden::<2>),
    placing(23, NAKED_SINGLE, |board, all| singles::naked(board, place(all))),
    placing(25, Score(40), direct_hidden::<3>),
    removing(26, |board, all| locked(board, POINTING, all)),
    removing(28, |board, all| locked(board, CLAIMING, all)),
    removing(30, naked::<2>),
    removing(32, fish::<2>),
    removing(34, hidden::<2>),
    removing(36, naked::<3>),
    removing(38, fish::<3>),
    removing(40, hidden::<3>),
    removing(42, wings::<2>),
    removing(44, wings::<3>),
];

/// All steps of the first technique up to the XYZ-wing that has any. Steps that score up to `free`
/// cannot raise the rating, and the caller has placed the singles among them.
pub(super) fn sweep(board: &Board, free: Score) -> Option<Move> {
    let mut effect = Effect::default();
    let mut needed = SWEEPS.iter().filter(|sweep| free < sweep.needless);
    let sweep = needed.find(|sweep| {
        let Continue(()) = (sweep.gather)(board, &mut effect);
        !effect.decided().is_empty()
    })?;
    Some(Move { score: sweep.score, effect })
}

fn place(all: &mut Effect) -> impl FnMut(Single) -> Never {
    |single| {
        all.placed.insert(single.candidate);
        Continue(())
    }
}

/// A "direct" step places the single that a pattern would leave, and removes nothing.
fn place_outside(board: &Board, house: House, digit: Digit, taken: CellSet, all: &mut Effect) {
    if let Some(cell) = (board.places_in(house, digit) - taken).single() {
        all.placed.insert(Candidate { cell, digit });
    }
}

fn direct_locked(board: &Board, passes: [(HouseKind, HouseKind); 2], all: &mut Effect) -> Never {
    passes.into_iter().try_for_each(|kinds| {
        locked::find(board, kinds, |found| {
            for house in crossing(found.cover, kinds.0) {
                place_outside(board, house, found.digit, found.victims, all);
            }
            Continue(())
        })
    })
}

fn direct_hidden<const SIZE: usize>(board: &Board, all: &mut Effect) -> Never {
    subsets::hidden(board, House::all(), SIZE, |Subset { house, cells, digits }| {
        for digit in board.digits_in(cells) - digits {
            place_outside(board, house, digit, cells, all);
        }
        Continue(())
    })
}

fn locked(board: &Board, passes: [(HouseKind, HouseKind); 2], all: &mut Effect) -> Never {
    passes.into_iter().try_for_each(|kinds| {
        locked::find(board, kinds, |found| {
            all.removed[found.digit] |= found.victims;
            Continue(())
        })
    })
}

/// Boxes, columns and rows with at least `least` empty cells. In a fuller house, a subset is the
/// complement of one that is tried earlier.
fn roomy(board: &Board, least: usize) -> impl Iterator<Item = House> {
    let all = [Box, Column, Row].into_iter().flat_map(houses);
    all.filter(move |&house| board.open_count(house) >= least)
}

/// Quirk: a naked subset clears only the house that it was found in.
fn naked_victims(board: &Board, subset: Subset) -> CandidateSet {
    board.select(subset.digits, subset.house.cells() - subset.cells)
}

fn hidden_victims(board: &Board, subset: Subset) -> CandidateSet {
    board.select(!subset.digits, subset.cells)
}

fn naked<const SIZE: usize>(board: &Board, all: &mut Effect) -> Never {
    subsets::naked(board, roomy(board, 2 * SIZE), SIZE, |subset| {
        all.removed |= naked_victims(board, subset);
        Continue(())
    })
}

fn hidden<const SIZE: usize>(board: &Board, all: &mut Effect) -> Never {
    subsets::hidden(board, roomy(board, 2 * SIZE + 1), SIZE, |subset| {
        all.removed |= hidden_victims(board, subset);
        Continue(())
    })
}

/// The digits with room for a fish that is not the complement of a smaller one.
fn fishy(board: &Board, size: usize) -> impl Iterator<Item = Digit> {
    Digit::all().filter(move |&digit| board.filled(digit).len() <= 9 - 2 * size)
}

fn fish<const SIZE: usize>(board: &Board, all: &mut Effect) -> Never {
    for digit in fishy(board, SIZE) {
        for lines in [Column, Row] {
            fish::find(board, digit, lines, SIZE, |fish| {
                all.removed[digit] |= fish.victims(board);
                Continue(())
            })?;
        }
    }
    Continue(())
}

fn wings<const SIZE: usize>(board: &Board, all: &mut Effect) -> Never {
    wings::find(board, SIZE, |wing| {
        all.removed[wing.digit] |= wing.victims;
        Continue(())
    })
}

/// The first naked quad, jellyfish or hidden quad.
pub(super) fn first_of_four(board: &Board) -> Option<Move> {
    if let Break(quad) = subsets::naked(board, roomy(board, 8), 4, Break) {
        return Move::removing(Score(50), naked_victims(board, quad));
    }
    for lines in [Column, Row] {
        let first = |digit| fish::find(board, digit, lines, 4, Break).break_value();
        if let Some(fish) = fishy(board, 4).filter_map(first).min_by_key(|fish| fish.bases) {
            return Move::removing(Score(52), CandidateSet::of(fish.digit, fish.victims(board)));
        }
    }
    let quad = subsets::hidden(board, roomy(board, 9), 4, Break).break_value()?;
    Move::removing(Score(54), hidden_victims(board, quad))
}
