//! The techniques in their order, and the solve that climbs them.

use super::aligned::Exclusions;
use super::chains::{Chains, RUNGS};
use super::{Rating, Score, Settled, basics, bug, cycles, loops};
use crate::logic::board::Board;
use crate::logic::candidate_set::{CandidateSet, Effect};
use crate::logic::finders::singles;
use crate::logic::forcing::{Context, Literal};
use crate::solve::Stop;
use crate::solve::Stopped;

/// A step, as far as the rating cares.
pub(super) struct Move {
    pub(super) score: Score,
    pub(super) effect: Effect,
}

impl Move {
    /// A step that would change nothing does not exist.
    pub(super) fn removing(score: Score, removed: CandidateSet) -> Option<Self> {
        (!removed.is_empty()).then(|| Self { score, effect: Effect::removing(removed) })
    }

    pub(super) fn concluding(score: Score, conclusion: Literal) -> Self {
        let candidate = crate::Candidate::from(conclusion.candidate());
        let effect = if conclusion.is_on() { Effect::placing } else { Effect::removing };
        Self { score, effect: effect(candidate) }
    }
}

/// Rates a board that is known to have one solution. Gives up, with a lower bound, when `stop`
/// says so or ER is known to be above `ceiling`.
pub(crate) fn rate_board(board: Board, ceiling: Score, stop: Stop) -> Rating {
    let mut solve = Solve {
        board,
        rating: Rating::default(),
        ceiling,
        stop,
        exclusions: Exclusions::default(),
        chains: Chains::default(),
    };
    if solve.finish().is_ok() {
        solve.rating.settled = Settled::All;
    }
    solve.rating
}

struct Solve<'a> {
    board: Board,
    rating: Rating,
    ceiling: Score,
    stop: Stop<'a>,
    exclusions: Exclusions,
    chains: Chains,
}

impl Solve<'_> {
    fn finish(&mut self) -> Result<(), Stopped> {
        loop {
            // Once EP is known, the steps that cannot raise ER may be taken in any order.
            let known = self.rating.settled == Settled::FirstPlacement;
            let free = if known { self.rating.er } else { Score::NONE };
            if free >= Score::NAKED_SINGLE {
                singles::fill(&mut self.board);
            } else if free >= Score::BOX_SINGLE {
                singles::fill_as_beginner(&mut self.board);
            }
            if self.board.is_solved() {
                return Ok(());
            }
            let Some(step) = self.next(free)? else {
                self.rating.raise(Score::BEYOND);
                return Ok(());
            };
            self.rating.raise(step.score);
            let placed = !step.effect.placed.is_empty();
            let reached = if placed { Settled::FirstPlacement } else { Settled::FirstStep };
            self.rating.settled = self.rating.settled.max(reached);
            self.board.apply(&step.effect);
            if step.score > self.ceiling {
                return Err(Stopped);
            }
        }
    }

    fn next(&mut self, free: Score) -> Result<Option<Move>, Stopped> {
        let board = &self.board;
        let pattern = basics::sweep(board, free)
            .or_else(|| loops::best(board))
            .or_else(|| basics::first_of_four(board))
            .or_else(|| bug::find(board))
            .or_else(|| self.exclusions.pair(board));
        if pattern.is_some() {
            return Ok(pattern);
        }
        let context = Context::new(board, self.stop);
        self.climb_to(Score::CYCLE, &context)?;
        let simple = cycles::simplest(&context).or_else(|| self.exclusions.triple(&self.board));
        if simple.is_some() {
            return Ok(simple);
        }
        for (rung, base) in RUNGS.into_iter().enumerate() {
            self.climb_to(base, &context)?;
            if let Some((conclusion, complexity)) = self.chains.simplest(rung, &context)? {
                return Ok(Some(Move::concluding(base.lengthened(complexity), conclusion)));
            }
        }
        Ok(None)
    }

    /// Notes that every technique still to be tried scores `least` or more.
    fn climb_to(&mut self, least: Score, context: &Context) -> Result<(), Stopped> {
        self.rating.raise(least);
        if least > self.ceiling { Err(Stopped) } else { context.check() }
    }
}
