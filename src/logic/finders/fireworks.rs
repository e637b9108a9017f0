//! Fireworks: three digits that a row and a column confine to three cells.
//!
//! Take a digit whose places in a row and a column lie in their common box, but for one *wing* cell
//! of each. If it is in neither wing, both lines have it in the box, which only the crossing allows.

use std::ops::ControlFlow::Continue;

use crate::logic::board::Board;
use crate::logic::candidate_set::Effect;
use crate::logic::search::{Finding, Flow, Search};
use crate::logic::wording::Phrase;
use crate::logic::{Pattern, Role};
use crate::{Cell, CellSet, DigitSet};

struct Fireworks {
    crossing: Cell,
    wings: CellSet,
    digits: DigitSet,
}

pub(crate) fn search(search: &mut Search) -> Flow {
    let board = search.board();
    for crossing in board.open() {
        let [row, column, block] = crossing.houses().map(|house| house.cells() & board.open());
        for (across, down) in
            (row - block).iter().flat_map(|a| (column - block).iter().map(move |d| (a, d)))
        {
            let wings = CellSet::from(across) | down.into();
            let elsewhere = board.digits_in((row | column) - block - wings);
            let digits = (board.digits_in(row) & board.digits_in(column)) - elsewhere;
            if digits.len() == 3 {
                search.offer(Fireworks { crossing, wings, digits })?;
            }
        }
    }
    Continue(())
}

impl Finding for Fireworks {
    fn effect(&self, board: &Board) -> Effect {
        let [row, column, block] = self.crossing.houses().map(|house| house.cells());
        // A digit in the box but off both lines would need both wings.
        let off_the_lines = board.select(self.digits, block - row - column);
        Effect::removing(
            board.select(!self.digits, self.wings | self.crossing.into()) | off_the_lines,
        )
    }

    fn describe(&self, board: &Board) -> (Pattern, Phrase) {
        let [row, column, block] = self.crossing.houses();
        let cells = self.wings | self.crossing.into();
        let pattern = Pattern::default()
            .houses(Role::Base, [row, column], self.digits)
            .houses(Role::Cover, [block], self.digits)
            .cells(Role::Cover, cells)
            .candidates(Role::Cover, board.select(self.digits, cells))
            .candidates(Role::Base, board.select(self.digits, row.cells() | column.cells()));
        let phrase = Phrase::new("fireworks")
            .with("digits", self.digits)
            .with("row", row)
            .with("column", column)
            .with("box", block)
            .with("wings", self.wings)
            .with("crossing", self.crossing);
        (pattern, phrase)
    }
}
