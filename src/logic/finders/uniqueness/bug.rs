//! BUG+1: one candidate is all that keeps the grid from being a bivalue universal grave.

use std::ops::ControlFlow::Continue;

use crate::logic::board::Board;
use crate::logic::candidate_set::Effect;
use crate::logic::geometry::count;
use crate::logic::search::{Finding, Flow, Search};
use crate::logic::wording::Phrase;
use crate::logic::{Pattern, Role};
use crate::{Candidate, Digit, DigitSet, House};

pub(crate) fn search(search: &mut Search) -> Flow {
    let board = search.board();
    let Some(cell) = (board.open() - board.cells_with(2)).single() else { return Continue(()) };
    for digit in board.digits(cell).iter().filter(|_| board.digits(cell).len() == 3) {
        let extra = Candidate { cell, digit };
        let mut grave = *board;
        grave.remove(extra);
        let paired =
            |house| Digit::all().all(|it| matches!(count(grave.place_mask(house, it)), 0 | 2));
        if House::all().all(paired) {
            search.offer(Bug { extra })?;
        }
    }
    Continue(())
}

struct Bug {
    extra: Candidate,
}

impl Finding for Bug {
    fn effect(&self, board: &Board) -> Effect {
        Effect::removing(board.select(!DigitSet::from(self.extra.digit), self.extra.cell))
    }

    fn describe(&self, board: &Board) -> (Pattern, Phrase) {
        let pattern = Pattern::default()
            .cells(Role::Deadly, board.open())
            .candidates(Role::Extra, self.extra);
        (pattern, Phrase::new("bug").with("cell", self.extra.cell).with("digit", self.extra.digit))
    }
}
