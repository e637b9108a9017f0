//! Moves for a puzzle that no `expert` technique finishes.
//!
//! A net can take a hundred lines, so any pattern is worth taking first: if nothing comes to rest on
//! it, it is dropped later. Of the nets, the one is taken that removes the most for its length.

use super::Planner;
use super::moves::{Move, cost};
use crate::logic::board::Board;
use crate::logic::search::{self, Stage};
use crate::{Level, Step, Technique};

/// Added to what each step removes, so that a net is not doubled in length for one more candidate.
const HEAD_START: usize = 2;

impl Planner<'_> {
    /// Moves from the start to the target, each to be followed by all `medium` steps.
    pub(super) fn open_up(&self) -> Vec<Move> {
        let (mut board, mut moves) = (self.start, Vec::new());
        loop {
            self.settle(&mut board, Level::Medium);
            let level = self.level_needed(board);
            if level < Level::Extreme {
                moves.extend(self.beam(board, Level::Medium, level));
                return moves;
            }
            let mut step = self.best_of(&board, self.repertoire.openings());
            if step.is_none() {
                let before = board;
                self.take_easiest(&mut board, Level::Expert, &mut moves, self.stop);
                moves.retain(|it| it.step.level() > Level::Medium);
                if board != before {
                    continue;
                }
                step = self.best_extreme(&board);
            }
            let Some(step) = step.filter(|_| !(self.stop)()) else { return moves };
            let next = Move::new(step, &board);
            board.apply(&next.effect);
            moves.push(next);
        }
    }

    fn best_extreme(&self, board: &Board) -> Option<Step> {
        let extreme =
            || self.repertoire.up_to(Level::Extreme).filter(|it| it.level == Level::Extreme);
        let supposes = |stage: &&Stage| stage.technique >= Technique::ForcingChain;
        self.best_of(board, extreme().filter(|it| !supposes(it))).or_else(|| {
            let listed = |stage| search::list(board, &[stage], self.stop);
            self.best(board, extreme().filter(supposes).flat_map(listed).collect())
        })
    }

    /// The best step of the first of `stages` that has any.
    fn best_of(
        &self,
        board: &Board,
        mut stages: impl Iterator<Item = &'static Stage>,
    ) -> Option<Step> {
        stages.find_map(|stage| self.best(board, search::list(board, &[stage], self.stop)))
    }

    /// The step with the least to read for each candidate that goes, by it or by easy steps after it.
    fn best(&self, board: &Board, steps: Vec<Step>) -> Option<Step> {
        let price = |step: &Step| {
            let mut after = *board;
            after.apply(&step.effect());
            self.settle(&mut after, Level::Medium);
            let gain = board.candidates().len() - after.candidates().len();
            1000 * cost(step) / (gain + HEAD_START)
        };
        steps.into_iter().map(|step| (price(&step), step)).min_by_key(|it| it.0).map(|it| it.1)
    }
}
