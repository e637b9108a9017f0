//! The bivalue universal grave, as the original finds it.

use super::Score;
use super::ladder::Move;
use super::order::{cell_subsets, shared_houses};
use crate::logic::board::Board;
use crate::logic::candidate_set::CandidateSet;
use crate::logic::geometry::{count, seeing_all};
use crate::{CellSet, Digit, DigitSet, House};

pub(super) fn find(board: &Board) -> Option<Move> {
    let extras = extras(board)?;
    let cells = extras.cells();
    let digits: DigitSet = extras.iter().map(|extra| extra.digit).collect();
    if cells.len() == 1 {
        return Move::removing(Score::BUG, board.select(!digits, cells));
    }
    let watchers = seeing_all(cells);
    if digits.len() == 1 {
        return Move::removing(Score::BUG_WITH_SEVERAL_EXTRAS, board.select(digits, watchers))
            .or_else(|| confined(board, extras, digits));
    }
    confined(board, extras, digits).or_else(|| subset(board, cells, digits))
}

/// The candidates without which each empty cell would have two, and each digit two places or none
/// in each house.
fn extras(board: &Board) -> Option<CandidateSet> {
    let crowded = board.open() - board.cells_with(2);
    let pairs = || House::all().flat_map(|house| Digit::all().map(move |digit| (house, digit)));
    let is_deadly =
        |board: &Board, house, digit| matches!(count(board.place_mask(house, digit)), 0 | 2);
    let mut extras = CandidateSet::EMPTY;
    for (house, digit) in pairs().filter(|&(house, digit)| !is_deadly(board, house, digit)) {
        let suspects = board.places_in(house, digit) & crowded;
        // Quirk: where several places could be the extra one, none is taken to be.
        if suspects.first().map(CellSet::from)? == suspects {
            extras[digit] |= suspects;
        }
    }
    let mut grave = *board;
    extras.iter().for_each(|extra| grave.remove(extra));
    let is_grave = grave.cells_with(2) == grave.open()
        && pairs().all(|(house, digit)| is_deadly(&grave, house, digit));
    is_grave.then_some(extras)
}

/// Type 4: two cells of a house share one other digit, which one of them must hold.
fn confined(board: &Board, extras: CandidateSet, digits: DigitSet) -> Option<Move> {
    let cells = extras.cells();
    shared_houses(cells).next().filter(|_| cells.len() == 2)?;
    let shared = cells.iter().fold(!digits, |shared, cell| shared & board.digits(cell));
    shared.single()?;
    Move::removing(Score::BUG_WITH_SEVERAL_EXTRAS, board.select(!shared, cells) - extras)
}

/// Type 3: the extra digits act as one cell of a naked subset. Quirk: a large subset in an early
/// house goes before a small one in a later house.
fn subset(board: &Board, cells: CellSet, extras: DigitSet) -> Option<Move> {
    let mut trials = shared_houses(cells).flat_map(|house| (2..=6).map(move |size| (house, size)));
    trials.find_map(|(house, size)| {
        cell_subsets(house, board.open() - cells, size - 1).find_map(|others| {
            let digits = board.digits_in(others);
            (digits.len() == size && (extras - digits).is_empty()).then_some(())?;
            let removed = board.select(digits, house.cells() - cells - others);
            Move::removing(Score(Score::BUG.0 + size as u8), removed)
        })
    })
}
