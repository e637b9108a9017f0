//! The last digit for a cell, or the last cell for a digit.

use std::ops::ControlFlow::{self, Continue};

use crate::logic::board::Board;
use crate::logic::candidate_set::Effect;
use crate::logic::geometry::{boxes_first, houses, members};
use crate::logic::search::{Finding, Flow, Search};
use crate::logic::wording::Phrase;
use crate::logic::{Pattern, Role};
use crate::{Candidate, Cell, CellSet, DigitSet, House, HouseKind};

/// A candidate that must be true.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Single {
    pub(crate) candidate: Candidate,
    kind: Kind,
}

#[derive(Clone, Copy, Debug)]
enum Kind {
    FullHouse(House),
    Hidden(House),
    Naked,
}

/// Visits the last open cell of each of `houses` that has just one.
pub(crate) fn full_houses<B>(
    board: &Board,
    houses: impl IntoIterator<Item = House>,
    mut visit: impl FnMut(Single) -> ControlFlow<B>,
) -> ControlFlow<B> {
    for house in houses {
        if let Some(cell) = (board.open() & house.cells()).single()
            && let Some(digit) = board.digits(cell).single()
        {
            visit(Single { candidate: Candidate { cell, digit }, kind: Kind::FullHouse(house) })?;
        }
    }
    Continue(())
}

/// Visits each digit that has one place in a house, by house and then by digit.
pub(crate) fn hidden<B>(
    board: &Board,
    houses: impl IntoIterator<Item = House>,
    mut visit: impl FnMut(Single) -> ControlFlow<B>,
) -> ControlFlow<B> {
    for house in houses {
        for digit in lone_digits(board, house) {
            if let Some(cell) = board.places_in(house, digit).first() {
                visit(Single { candidate: Candidate { cell, digit }, kind: Kind::Hidden(house) })?;
            }
        }
    }
    Continue(())
}

/// Visits each cell that has one candidate, in reading order.
pub(crate) fn naked<B>(
    board: &Board,
    mut visit: impl FnMut(Single) -> ControlFlow<B>,
) -> ControlFlow<B> {
    for cell in board.cells_with(1) {
        if let Some(digit) = board.digits(cell).first() {
            visit(Single { candidate: Candidate { cell, digit }, kind: Kind::Naked })?;
        }
    }
    Continue(())
}

/// The digits that have exactly one place in `house`.
#[inline]
fn lone_digits(board: &Board, house: House) -> DigitSet {
    let (mut once, mut twice) = (DigitSet::EMPTY, DigitSet::EMPTY);
    for &cell in members(house) {
        twice |= once & board.digits(cell);
        once |= board.digits(cell);
    }
    once - twice
}

/// Places singles until none is left.
pub(crate) fn fill(board: &mut Board) {
    while !board.is_solved() {
        let before = board.open();
        for cell in board.cells_with(1) {
            if let Some(digit) = board.digits(cell).first() {
                board.place(Candidate { cell, digit });
            }
        }
        if board.open() == before {
            House::all().for_each(|house| fill_house(board, house));
        }
        if board.open() == before {
            return;
        }
    }
}

/// Places full houses, and hidden singles in boxes, until none is left.
pub(crate) fn fill_as_beginner(board: &mut Board) {
    let mut before = CellSet::EMPTY;
    while board.open() != before {
        before = board.open();
        for house in boxes_first() {
            if house.kind() == HouseKind::Box || board.open_count(house) == 1 {
                fill_house(board, house);
            }
        }
    }
}

#[inline]
fn fill_house(board: &mut Board, house: House) {
    for digit in lone_digits(board, house) {
        if let Some(cell) = board.places_in(house, digit).first() {
            board.place(Candidate { cell, digit });
        }
    }
}

pub(crate) fn search_full_houses(search: &mut Search) -> Flow {
    full_houses(search.board(), boxes_first(), |single| search.offer(single))
}

pub(crate) fn search_boxes(search: &mut Search) -> Flow {
    hidden(search.board(), houses(HouseKind::Box), |single| search.offer(single))
}

pub(crate) fn search_lines(search: &mut Search) -> Flow {
    hidden(search.board(), House::all().take(18), |single| search.offer(single))
}

pub(crate) fn search_cells(search: &mut Search) -> Flow {
    naked(search.board(), |single| search.offer(single))
}

impl Finding for Single {
    fn effect(&self, _: &Board) -> Effect {
        Effect::placing(self.candidate)
    }

    fn describe(&self, board: &Board) -> (Pattern, Phrase) {
        let Candidate { cell, digit } = self.candidate;
        let pattern = Pattern::default();
        let (pattern, phrase) = match self.kind {
            Kind::Naked => (pattern.cells(Role::Base, cell), Phrase::new("naked-single")),
            Kind::FullHouse(house) => (
                pattern.houses(Role::Base, [house], digit),
                Phrase::new("full-house").with("house", house),
            ),
            Kind::Hidden(house) => {
                let blockers = blockers(board, house, self.candidate);
                let phrase = Phrase::new("hidden-single").with("house", house);
                (
                    pattern.houses(Role::Base, [house], digit).cells(Role::Cover, blockers),
                    phrase.with("blockers", blockers).with("count", blockers.len()),
                )
            }
        };
        (pattern, phrase.with("cell", cell).with("digit", digit))
    }
}

/// A few filled cells that between them keep the digit out of the other open cells of `house`;
/// none if that also takes an earlier elimination.
fn blockers(board: &Board, house: House, single: Candidate) -> CellSet {
    let mut unblocked = (board.open() & house.cells()) - single.cell.into();
    let mut blockers = CellSet::EMPTY;
    while !unblocked.is_empty() {
        let blocked = |cell: &Cell| (cell.peers() & unblocked).len();
        let best = board.filled(single.digit).iter().max_by_key(blocked);
        let Some(blocker) = best.filter(|cell| blocked(cell) > 0) else { return CellSet::EMPTY };
        blockers.insert(blocker);
        unblocked -= blocker.peers();
    }
    blockers
}
