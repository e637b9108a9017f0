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

/// A technique that gathers the conclusions of all its steps.
struct Sweep {
    score: Score,
    /// From this ER on it is not needed: other steps do its work without raising the rating.
    needless: Score,
    gather: fn(&Board, &mut Effect) -> Never,
}

type Never = ControlFlow<Infallible>;

const fn placing(score: Score, needless: Score, gather: fn(&Board, &mut Effect) -> Never) -> Sweep {
    Sweep { score, needless, gather }
}

const fn removing(score: Score, gather: fn(&Board, &mut Effect) -> Never) -> Sweep {
    placing(score, Score::BEYOND, gather)
}

const POINTING: [(HouseKind, HouseKind); 2] = [(Box, Column), (Box, Row)];
const CLAIMING: [(HouseKind, HouseKind); 2] = [(Column, Box), (Row, Box)];

static SWEEPS: [Sweep; 18] = [
    placing(Score::FULL_HOUSE, Score::BOX_SINGLE, |board, all| {
        singles::full_houses(board, House::all(), place(all))
    }),
    placing(Score::BOX_SINGLE, Score::BOX_SINGLE, |board, all| {
        singles::hidden(board, houses(Box), place(all))
    }),
    placing(Score::LINE_SINGLE, Score::NAKED_SINGLE, |board, all| {
        singles::hidden(board, House::all().take(18), place(all))
    }),
    placing(Score::DIRECT_POINTING, Score::POINTING, |board, all| {
        direct_locked(board, POINTING, all)
    }),
    placing(Score::DIRECT_CLAIMING, Score::CLAIMING, |board, all| {
        direct_locked(board, CLAIMING, all)
    }),
    placing(Score::DIRECT_HIDDEN_PAIR, Score::HIDDEN_PAIR, direct_hidden::<2>),
    placing(Score::NAKED_SINGLE, Score::NAKED_SINGLE, |board, all| {
        singles::naked(board, place(all))
    }),
    placing(Score::DIRECT_HIDDEN_TRIPLE, Score::HIDDEN_TRIPLE, direct_hidden::<3>),
    removing(Score::POINTING, |board, all| locked(board, POINTING, all)),
    removing(Score::CLAIMING, |board, all| locked(board, CLAIMING, all)),
    removing(Score::NAKED_PAIR, naked::<2>),
    removing(Score::X_WING, fish::<2>),
    removing(Score::HIDDEN_PAIR, hidden::<2>),
    removing(Score::NAKED_TRIPLE, naked::<3>),
    removing(Score::SWORDFISH, fish::<3>),
    removing(Score::HIDDEN_TRIPLE, hidden::<3>),
    removing(Score::XY_WING, wings::<2>),
    removing(Score::XYZ_WING, wings::<3>),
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
        return Move::removing(Score::NAKED_QUAD, naked_victims(board, quad));
    }
    for lines in [Column, Row] {
        let first = |digit| fish::find(board, digit, lines, 4, Break).break_value();
        if let Some(fish) = fishy(board, 4).filter_map(first).min_by_key(|fish| fish.bases) {
            return Move::removing(
                Score::JELLYFISH,
                CandidateSet::of(fish.digit, fish.victims(board)),
            );
        }
    }
    let quad = subsets::hidden(board, roomy(board, 9), 4, Break).break_value()?;
    Move::removing(Score::HIDDEN_QUAD, hidden_victims(board, quad))
}
