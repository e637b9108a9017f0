//! [`Method::Fast`](super::Method::Fast): the lanes, and the single-puzzle solver for the rest.

use std::ops::ControlFlow;

use super::answer::{Answer, Answers, Tally};
use super::many::{self, Solutions};
use super::puzzle::{Start, Starts};
use super::single::DepthFirst;
use super::stop::{Lookout, Stop, Stopped};
use super::{Move, Solver, lanes};

impl Solver {
    pub(super) fn list_fast(
        &mut self,
        start: Start<'_>,
        stop: Stop,
        visit: &mut dyn FnMut(Move) -> ControlFlow<()>,
    ) -> Result<(), Stopped> {
        let mut solutions = Solutions::new(self.path, start);
        let end = loop {
            match solutions.next_until(stop) {
                Ok(Some(solution)) if visit(Move::Solved(solution)).is_continue() => {}
                end => break end,
            }
        };
        self.add_guesses(solutions.search.guesses, solutions.search.to_first);
        end.map(drop)
    }

    pub(super) fn fast(&mut self, puzzle: Start, limit: u64, stop: Stop) -> Result<Tally, Stopped> {
        let mut search = DepthFirst::new(self.path, puzzle);
        let tally = many::count(&mut search, limit, stop);
        self.add_guesses(search.guesses, search.to_first);
        tally
    }

    /// Runs the lanes, and the single-puzzle solver on what they leave.
    pub(super) fn fast_batch<A: Answer>(
        &mut self,
        puzzles: Starts<'_>,
        limit: u64,
        stop: Stop,
    ) -> Result<Vec<A>, Stopped> {
        let unsearched = A::from_tally(&Tally::default(), limit);
        let mut answers = Answers { all: vec![unsearched; puzzles.len()], limit };
        if limit == 0 {
            return Ok(answers.all);
        }
        let batch = lanes::Batch { puzzles, limit, keep: A::KEEP, results: &mut answers, stop };
        let remainder = batch.search(self.path);
        self.add_guesses(remainder.guesses, Some(remainder.guesses_to_first));
        if remainder.stopped {
            return Err(Stopped);
        }
        let mut lookout = Lookout::after(self.guesses());
        for index in remainder.unsolved {
            lookout.check(self.guesses(), stop)?;
            answers.all[index] = A::from_tally(&self.fast(puzzles.get(index), limit, stop)?, limit);
        }
        Ok(answers.all)
    }
}
