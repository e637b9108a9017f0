//! The candidates that a search works on, and what all of its nested searches share.

use super::constraints::{
    CANDIDATES, CONSTRAINTS, CandidateId, CandidateIdSet, Constraint, Literal,
};
use super::set::Numbered;
use crate::logic::board::Board;
use crate::logic::geometry::count;
use crate::solve::{Stop, Stopped};
use crate::{Digit, House};

/// The candidates of the empty cells, seen from every constraint.
#[derive(Clone)]
pub(crate) struct CandidateTable {
    /// For each constraint, a bit for each member that is still a candidate.
    pub(super) places: [u16; CONSTRAINTS],
    pub(crate) candidates: CandidateIdSet,
}

impl CandidateTable {
    pub(crate) fn new(board: &Board) -> Self {
        let mut table = Self { places: [0; CONSTRAINTS], candidates: CandidateIdSet::EMPTY };
        for cell in board.open() {
            for candidate in board.digits(cell).iter().map(|digit| CandidateId::new(cell, digit)) {
                table.candidates.insert(candidate);
                for &(constraint, bit) in candidate.seats() {
                    table.places[constraint.index()] |= bit;
                }
            }
        }
        table
    }

    pub(crate) fn remove(&mut self, candidate: CandidateId) {
        self.candidates.remove(candidate);
        for &(constraint, bit) in candidate.seats() {
            self.places[constraint.index()] &= !bit;
        }
    }

    pub(crate) fn places(&self, constraint: Constraint) -> u16 {
        self.places[constraint.index()]
    }

    pub(crate) fn members(
        &self,
        constraint: Constraint,
    ) -> impl Iterator<Item = CandidateId> + Clone + use<> {
        constraint.members(self.places(constraint))
    }

    /// How many candidates the cell of `candidate` has.
    pub(crate) fn cell_size(&self, candidate: CandidateId) -> usize {
        count(self.places(candidate.seats()[0].0))
    }

    /// The candidates that go when `conclusion` is drawn: itself, or the rest of its cell.
    pub(crate) fn removals(
        &self,
        conclusion: Literal,
    ) -> impl Iterator<Item = CandidateId> + Clone + use<> {
        let (cell, bit) = conclusion.candidate().seats()[0];
        cell.members(if conclusion.is_on() { self.places(cell) & !bit } else { bit })
    }
}

/// What stays the same through one search and all those nested in it.
pub(crate) struct Context<'a> {
    stop: Stop<'a>,
    /// The position itself, under no assumption.
    pub(crate) table: CandidateTable,
    /// Whether lemmas keep their proofs, to be shown.
    pub(super) explained: bool,
    /// The weak links of every candidate, one list after another.
    weak_links: Vec<CandidateId>,
    /// Where a candidate's weak links start, where those in other cells start, and where they end.
    bounds: [[u16; 3]; CANDIDATES],
    /// How many cells of each house are empty.
    pub(super) empty_cells: [usize; 27],
    /// How many times each digit is still to be placed.
    pub(super) unplaced: [usize; 9],
}

impl<'a> Context<'a> {
    pub(crate) fn new(board: &Board, stop: Stop<'a>) -> Self {
        let table = &CandidateTable::new(board);
        let mut context = Self {
            stop,
            table: table.clone(),
            explained: false,
            weak_links: Vec::with_capacity(4096),
            bounds: [[0; 3]; CANDIDATES],
            empty_cells: std::array::from_fn(|house| board.open_count(House::from_index(house))),
            unplaced: std::array::from_fn(|digit| 9 - board.filled(Digit::from_index(digit)).len()),
        };
        table.candidates.iter().for_each(|candidate| context.list_weak_links(table, candidate));
        context
    }

    fn list_weak_links(&mut self, table: &CandidateTable, candidate: CandidateId) {
        let [(cell, digit), (block, place), (row, _), (column, _)] = *candidate.seats();
        let outside = |index: usize| !(0b111 << (index / 3 * 3));
        let start = self.weak_links.len();
        self.weak_links.extend(cell.members(table.places(cell) & !digit));
        let middle = self.weak_links.len();
        for (constraint, mask) in [
            (block, !place),
            (row, outside(candidate.cell().column_index())),
            (column, outside(candidate.cell().row_index())),
        ] {
            self.weak_links.extend(constraint.members(table.places(constraint) & mask));
        }
        self.bounds[candidate.index()] =
            [start, middle, self.weak_links.len()].map(|bound| bound as u16);
    }

    /// The weak links of `candidate` on the outermost table: in its cell, unless `same_digit`, and
    /// then in its box, row and column.
    pub(super) fn weak_links(&self, candidate: CandidateId, same_digit: bool) -> &[CandidateId] {
        let bounds = &self.bounds[candidate.index()];
        &self.weak_links[bounds[usize::from(same_digit)].into()..bounds[2].into()]
    }

    pub(crate) fn check(&self) -> Result<(), Stopped> {
        if (self.stop)() { Err(Stopped) } else { Ok(()) }
    }
}
