//! A search with a choice of method, and statistics.

use std::ops::ControlFlow;

use super::answer::{Answer, Answers, Found, Tally};
use super::classic::{self, QueueFullError};
use super::code_path::CodePath;
use super::many::{self, Solutions};
use super::puzzle::{Start, Starts};
use super::{Puzzle, lanes, single};
use crate::Grid;

/// A way to search. All but `Fast` are for study: they can take minutes on a sparse grid.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Method {
    /// The vector solvers that [`solve`](crate::solve) and [`solve_batch`](crate::solve_batch) use.
    #[default]
    Fast,
    /// Fills the cells that have one candidate, then searches depth first from the cell with the
    /// fewest.
    Candidates,
    /// The same as `Candidates`, with a queue.
    BreadthFirst,
    /// Tries the cells in reading order and the digits ascending.
    Backtrack,
}

/// Searches by a chosen [`Method`], and counts its guesses.
///
/// ```
/// use shudu::{Count, Grid, Method, Solver};
///
/// let puzzle: Grid =
///     "12...34.53.6.5..8..4.2....7..7.1...8.6.5.2.3.5...8.9..7....1.9..8..4.1.39.17...54".parse()?;
/// let mut solver = Solver::new(Method::Backtrack);
/// let found = solver.search(&[puzzle], 2).remove(0)?;
/// assert_eq!(found.count, Count::Exactly(1));
/// assert!(solver.guesses() > 0);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Solver {
    method: Method,
    pub(super) path: CodePath,
    guesses: u64,
}

impl Default for Solver {
    fn default() -> Self {
        Self::new(Method::Fast)
    }
}

impl Solver {
    /// A solver that has made no guess yet.
    pub fn new(method: Method) -> Self {
        Self { method, path: CodePath::current_or_fastest(), guesses: 0 }
    }

    /// The guesses made in all searches so far. `Fast` may make a different number for the same
    /// puzzle in another batch, on another processor or in another release.
    pub fn guesses(&self) -> u64 {
        self.guesses
    }

    /// Looks for up to `limit` solutions of each puzzle: 1 finds any, and 2 proves one unique.
    /// Only [`Method::BreadthFirst`] can fail.
    pub fn search<P: Puzzle>(
        &mut self,
        puzzles: &[P],
        limit: u64,
    ) -> Vec<Result<Found, QueueFullError>> {
        if self.method == Method::Fast {
            return self.fast_batch(P::starts(puzzles), limit);
        }
        let search_one = |puzzle: &P| {
            let mut tally = Tally::default();
            if limit > 0 {
                self.for_each_solution(puzzle, |solution| {
                    tally.count += 1;
                    tally.first.get_or_insert(*solution);
                    if tally.count < limit {
                        ControlFlow::Continue(())
                    } else {
                        ControlFlow::Break(())
                    }
                })?;
            }
            Answer::from_tally(&tally, limit)
        };
        puzzles.iter().map(search_one).collect()
    }

    /// Gives `visit` each solution of `puzzle`, until it says to stop.
    ///
    /// # Errors
    /// Only [`Method::BreadthFirst`] can fail.
    pub fn for_each_solution(
        &mut self,
        puzzle: &impl Puzzle,
        mut visit: impl FnMut(&Grid) -> ControlFlow<()>,
    ) -> Result<(), QueueFullError> {
        let (start, guesses) = (puzzle.start(), &mut self.guesses);
        match self.method {
            Method::Fast => {
                let mut solutions = Solutions::new(self.path, start);
                let _ = solutions.try_for_each(|solution| visit(&solution));
                *guesses += solutions.guesses();
            }
            Method::Candidates => classic::depth_first(&start.candidates(), guesses, &mut visit),
            Method::BreadthFirst => {
                classic::breadth_first(&start.candidates(), guesses, &mut visit)?;
            }
            Method::Backtrack => classic::backtrack(&start.candidates(), guesses, &mut visit),
        }
        Ok(())
    }

    pub(super) fn fast(&mut self, puzzle: Start<'_>, limit: u64) -> Tally {
        let mut search = single::Search::new(self.path, puzzle);
        let tally = many::count(&mut search, limit);
        self.guesses += search.guesses;
        tally
    }

    /// Runs the lanes, and the single-puzzle solver on what they leave.
    pub(super) fn fast_batch<A: Answer>(&mut self, puzzles: Starts<'_>, limit: u64) -> Vec<A> {
        let unsearched = A::from_tally(&Tally::default(), limit);
        let mut answers = Answers { all: vec![unsearched; puzzles.len()], limit };
        if limit == 0 {
            return answers.all;
        }
        let batch = lanes::Batch { puzzles, limit, keep: A::KEEP, results: &mut answers };
        let remainder = batch.search(self.path);
        self.guesses += remainder.guesses;
        for index in remainder.unsolved {
            answers.all[index] = A::from_tally(&self.fast(puzzles.get(index), limit), limit);
        }
        answers.all
    }
}
