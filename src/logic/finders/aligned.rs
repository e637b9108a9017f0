//! Aligned pair and triple exclusion: candidates that are in no workable way to fill a few cells.

use std::ops::ControlFlow::Continue;

use crate::logic::board::Board;
use crate::logic::candidate_set::{CandidateSet, Effect};
use crate::logic::search::{Finding, Flow, Search};
use crate::logic::wording::{Argument, Phrase};
use crate::logic::{Pattern, Role};
use crate::{Candidate, Cell, CellSet, DigitSet};

/// The candidates of two or three `base` cells that are in no allowed way to fill them. A way is
/// not allowed if it repeats a digit among peers, or takes all the candidates of one of
/// `excluders`, each of which sees every base cell.
pub(crate) fn excluded(board: &Board, base: &[Cell], excluders: CellSet) -> CandidateSet {
    let mut allowed = [DigitSet::EMPTY; 3];
    fill(board, base, excluders, &mut [DigitSet::EMPTY; 3], 0, &mut allowed);
    let left_out = |(&cell, allowed): (&Cell, DigitSet)| {
        (board.digits(cell) - allowed).iter().map(move |digit| Candidate { cell, digit })
    };
    base.iter().zip(allowed).flat_map(left_out).collect()
}

/// Tries each digit in cell `next` of the base, after those `chosen` for the cells before it.
fn fill(
    board: &Board,
    base: &[Cell],
    excluders: CellSet,
    chosen: &mut [DigitSet; 3],
    next: usize,
    allowed: &mut [DigitSet; 3],
) {
    let (mut used, mut free) = (DigitSet::EMPTY, board.digits(base[next]));
    for (&cell, &digit) in base.iter().zip(&chosen[..next]) {
        used |= digit;
        if cell.peers().contains(base[next]) {
            free -= digit;
        }
    }
    for left in excluders.iter().map(|excluder| board.digits(excluder) - used) {
        if left.single().is_some() {
            free -= left;
        }
    }
    if next + 1 < base.len() {
        for digit in free {
            chosen[next] = digit.into();
            fill(board, base, excluders, chosen, next + 1, allowed);
        }
    } else if !free.is_empty() {
        chosen[next] = free;
        allowed.iter_mut().zip(chosen).for_each(|(allowed, chosen)| *allowed |= *chosen);
    }
}

pub(crate) fn search(search: &mut Search) -> Flow {
    let board = search.board();
    let bivalue = board.cells_with(2);
    let small = bivalue | board.cells_with(3);
    let after = |cell: Cell| board.open().iter().filter(move |&other| other > cell);
    for first in board.open() {
        search.proceed()?;
        for second in after(first) {
            let common = small & first.peers() & second.peers();
            if common.is_empty() {
                continue;
            }
            search.offer(Exclusion { base: &[first, second], excluders: common & bivalue })?;
            for third in after(second).filter(|third| !(common & third.peers()).is_empty()) {
                let excluders = common & third.peers();
                search.offer(Exclusion { base: &[first, second, third], excluders })?;
            }
        }
    }
    Continue(())
}

struct Exclusion<'a> {
    base: &'a [Cell],
    excluders: CellSet,
}

impl Finding for Exclusion<'_> {
    fn effect(&self, board: &Board) -> Effect {
        match self.excluders {
            CellSet::EMPTY => Effect::default(),
            excluders => Effect::removing(excluded(board, self.base, excluders)),
        }
    }

    fn size(&self) -> usize {
        self.base.len() - 2
    }

    fn describe(&self, board: &Board) -> (Pattern, Phrase) {
        let removed = self.effect(board).removed;
        let needed = self.excluders.iter().fold(self.excluders, |kept, cell| {
            let fewer = kept - cell.into();
            let enough = !fewer.is_empty() && excluded(board, self.base, fewer) == removed;
            if enough { fewer } else { kept }
        });
        let base: CellSet = self.base.iter().copied().collect();
        let pattern = Pattern::default()
            .cells(Role::Base, base)
            .cells(Role::Base, needed)
            .candidates(Role::Base, board.select(DigitSet::ALL, base) - removed)
            .candidates(Role::Cover, board.select(DigitSet::ALL, needed));
        let listed = |cells: CellSet| {
            Argument::all(cells.iter().map(|cell| format!("{cell} {{{}}}", board.digits(cell))))
        };
        let phrase = Phrase::new("aligned-exclusion")
            .with("size", base.len())
            .with("cells", listed(base))
            .with("excluders", listed(needed))
            .with("candidates", Argument::any(removed.iter()));
        (pattern, phrase)
    }
}
