//! The list of puzzles that one walk finds from given ones.

use std::collections::VecDeque;

use super::goal::Goal;
use super::walk::Walk;
use super::{Effort, Generated, Recipe, RecipeError};
use crate::random::Random;
use crate::{Grid, Outcome, solve_batch};

/// Each of `puzzles` with its solution, if `recipe` can start from them all.
pub(super) fn starts(recipe: &Recipe, puzzles: &[Grid]) -> Result<Vec<(Grid, Grid)>, RecipeError> {
    if recipe.pattern.is_some() {
        return Err(RecipeError::new(
            "a search near other puzzles moves clues, so it keeps no pattern",
        ));
    } else if puzzles.is_empty() {
        return Err(RecipeError::new("there is no puzzle to start from"));
    }
    let start = |(number, (puzzle, outcome)): (usize, (&Grid, Outcome))| {
        let fault = match outcome {
            Outcome::None => "has no solution".to_owned(),
            Outcome::Multiple => "has more than one solution".to_owned(),
            Outcome::Unique(solution) if recipe.symmetry.holds_for(puzzle.filled()) => {
                return Ok((*puzzle, solution));
            }
            Outcome::Unique(_) => format!("lacks the symmetry {}", recipe.symmetry),
        };
        Err(RecipeError::new(format_args!("starting puzzle {number} {fault}")))
    };
    (1..).zip(puzzles.iter().zip(solve_batch(puzzles))).map(start).collect()
}

pub(super) struct Near<'a> {
    goal: &'a Goal,
    /// The starting puzzles that the walk has not been given yet.
    starts: &'a [(Grid, Grid)],
    walk: Walk,
    random: Random,
    /// The puzzles that were found, and are not yet given.
    pub(super) ready: VecDeque<Generated>,
}

impl<'a> Near<'a> {
    pub(super) fn new(goal: &'a Goal, starts: &'a [(Grid, Grid)], seed: u64) -> Self {
        Self { goal, starts, walk: Walk::new(), random: Random::new(seed, 0), ready: [].into() }
    }

    /// Does a little work. Returns false if it was stopped, after which it cannot go on.
    pub(super) fn advance(&mut self, effort: &mut Effort, stop: crate::Stop) -> bool {
        if let Some(&(puzzle, solution)) = self.starts.split_off_first() {
            self.walk.start_from(puzzle, solution, self.goal);
            return !stop();
        }
        let found = self.walk.step(self.goal, &mut self.random, stop);
        if stop() {
            return false;
        }
        effort.tries += 1;
        for attempt in found {
            let (puzzle, solution) = (attempt.puzzle, attempt.solution);
            self.ready.push_back(Generated { index: effort.found, puzzle, solution });
            effort.found += 1;
        }
        true
    }
}
