//! Templates: all the ways to place one digit once in every house.

use std::ops::ControlFlow::Continue;

use crate::logic::board::Board;
use crate::logic::candidate_set::{CandidateSet, Effect};
use crate::logic::geometry::houses;
use crate::logic::search::{Finding, Flow, Search};
use crate::logic::wording::{Argument, Phrase};
use crate::logic::{Pattern, Role};
use crate::{CellSet, Digit, House, HouseKind};

pub(super) struct Templates {
    digit: Digit,
    count: usize,
    in_some: CellSet,
    in_all: CellSet,
}

impl Templates {
    pub(super) fn of(board: &Board, digit: Digit) -> Self {
        let mut templates = Self { digit, count: 0, in_some: CellSet::EMPTY, in_all: CellSet::ALL };
        let rows: Vec<_> = open_houses(board, digit, houses(HouseKind::Row)).collect();
        templates.extend(&rows, board.places(digit), CellSet::EMPTY);
        templates
    }

    /// The places that no template uses.
    pub(super) fn unused(&self, board: &Board) -> CellSet {
        board.places(self.digit) - self.in_some
    }

    fn extend(&mut self, rows: &[House], free: CellSet, chosen: CellSet) {
        let Some((row, rest)) = rows.split_first() else {
            self.count += 1;
            self.in_some |= chosen;
            self.in_all &= chosen;
            return;
        };
        for cell in free & row.cells() {
            self.extend(rest, free - cell.peers(), chosen | cell.into());
        }
    }
}

fn open_houses(
    board: &Board,
    digit: Digit,
    houses: impl Iterator<Item = House>,
) -> impl Iterator<Item = House> {
    houses.filter(move |&house| !board.places_in(house, digit).is_empty())
}

pub(super) fn search(search: &mut Search) -> Flow {
    for digit in Digit::all() {
        search.offer(Templates::of(search.board(), digit))?;
    }
    Continue(())
}

impl Finding for Templates {
    fn effect(&self, board: &Board) -> Effect {
        Effect {
            placed: CandidateSet::of(self.digit, self.in_all),
            removed: CandidateSet::of(self.digit, self.unused(board)),
        }
    }

    fn size(&self) -> usize {
        self.count
    }

    fn describe(&self, board: &Board) -> (Pattern, Phrase) {
        let rows = open_houses(board, self.digit, houses(HouseKind::Row));
        let pattern = Pattern::default()
            .houses(Role::Base, rows, self.digit)
            .candidates(Role::Base, CandidateSet::of(self.digit, self.in_some));
        let unused = self.unused(board);
        let facts = match (unused.is_empty(), self.in_all.is_empty()) {
            (false, true) => "unused",
            (true, false) => "used",
            _ => "both",
        };
        let phrase = Phrase::new("template")
            .with("digit", self.digit)
            .with("count", self.count)
            .with("facts", facts)
            .with("unused", Argument::any(unused))
            .with("used", self.in_all);
        (pattern, phrase)
    }
}
