//! The search for rare puzzles: from a good attempt, change a few clues, and move to the best of
//! those neighbours if it is no worse.

use super::carve::carve;
use super::goal::{Attempt, Goal};
use crate::random::Random;
use crate::solve::{NEVER, Stop, unstopped};
use crate::{Cell, CellSet, Count, DigitSet, Grid, Outcome, count_batch, solve_batch};

/// The changed puzzles that a step tests. A few in a hundred have just one solution.
const BROOD: usize = 512;
/// The most of those that it judges.
const MOST_JUDGED: usize = 12;
/// The neighbours that keep the solution, and so are sure to be proper.
const RECARVED: usize = 4;
/// About how many solutions a step may count while its puzzle has several.
const COUNTING_BUDGET: u64 = 20_000;
/// The steps without progress after which the first climb gives up. Later ones wait longer.
const FIRST_PATIENCE: u32 = 32;

pub(super) struct Climb {
    at: Attempt,
    idle_steps: u32,
    patience: u32,
}

impl Climb {
    /// A climb from `start`, after `given_up` others.
    pub(super) fn new(start: Attempt, given_up: u32) -> Self {
        // Half of the climbs are short, a quarter twice as long, and so on: whatever length suits
        // the goal gets a fair share of the time.
        let patience = FIRST_PATIENCE << given_up.trailing_ones().min(16);
        Self { at: start, idle_steps: 0, patience }
    }

    pub(super) fn is_stuck(&self) -> bool {
        self.idle_steps >= self.patience
    }

    /// Tries some neighbours, and gives the first that fits.
    pub(super) fn step(&mut self, goal: &Goal, random: &mut Random, stop: Stop) -> Option<Attempt> {
        let before = self.at;
        let neighbours = match goal.pattern {
            Some(_) => self.with_other_digits(random),
            None => neighbours(&before.puzzle, before.solution, goal, random),
        };
        for (puzzle, solution) in neighbours.into_iter().filter(|pair| pair.0 != before.puzzle) {
            let attempt = goal.judge(puzzle, solution, random, stop);
            if attempt.fits() {
                return Some(attempt);
            }
            if attempt.distance <= self.at.distance {
                self.at = attempt;
            }
        }
        self.idle_steps = if self.at.distance < before.distance { 0 } else { self.idle_steps + 1 };
        None
    }

    /// Proper puzzles with clues in the same cells. Until there are some, this moves the climb to
    /// the neighbour with the fewest solutions.
    fn with_other_digits(&mut self, random: &mut Random) -> Vec<(Grid, Grid)> {
        let puzzle = self.at.puzzle;
        let clues = puzzle.filled();
        let solutions = self.at.distance.extra_solutions + 1;
        let size = ((COUNTING_BUDGET / solutions) as usize).clamp(4, BROOD);
        let brood = (0..size).filter_map(|_| {
            let changed = (0..=random.below(3)).filter_map(|_| pick(clues, random)).collect();
            rewritten(&puzzle, changed, changed, random)
        });
        let brood = distinct(brood, &puzzle);
        if solutions == 1 {
            return proper(&brood);
        }
        let mut unique = Vec::new();
        for (&changed, count) in brood.iter().zip(count_batch(&brood, solutions + 1)) {
            match count {
                Count::Exactly(1) => unique.push(changed),
                Count::Exactly(count @ 2..) if count <= self.at.distance.extra_solutions + 1 => {
                    self.at = Attempt::ambiguous(changed, count);
                }
                _ => {}
            }
        }
        proper(&unique)
    }
}

/// Proper puzzles, with their solutions, that differ in a clue or in a few, less spare clues.
pub(super) fn neighbours(
    puzzle: &Grid,
    solution: Grid,
    goal: &Goal,
    random: &mut Random,
) -> Vec<(Grid, Grid)> {
    let clues = puzzle.filled();
    let orbit_in = |cells, random: &mut Random| match pick(cells, random) {
        Some(cell) => goal.symmetry.orbit(cell),
        None => CellSet::EMPTY,
    };
    let brood = (0..BROOD).filter_map(|nth| {
        let gone = orbit_in(clues, random);
        let new = if nth % 8 == 0 { gone } else { orbit_in(!clues, random) };
        rewritten(puzzle, gone, new, random)
    });
    let mut drafts = Vec::new();
    for (changed, solution) in proper(&distinct(brood, puzzle)) {
        drafts.push(goal.draft(solution, changed.filled(), CellSet::EMPTY, random));
    }
    for _ in 0..RECARVED {
        let new = orbit_in(!clues, random) | orbit_in(!clues, random);
        drafts.push(goal.draft(solution, clues | new, new, random));
    }
    unstopped(carve(&mut drafts, NEVER));
    drafts.iter().map(|draft| (draft.puzzle(), draft.solution())).collect()
}

fn pick(cells: CellSet, random: &mut Random) -> Option<Cell> {
    cells.iter().nth(random.below(cells.len()))
}

/// `puzzle` without the clues in `gone`, and with random digits that do not clash in `new`.
fn rewritten(puzzle: &Grid, gone: CellSet, new: CellSet, random: &mut Random) -> Option<Grid> {
    let mut changed = *puzzle;
    gone.iter().for_each(|cell| changed.set(cell, None));
    for cell in new {
        let free = !cell.peers().iter().filter_map(|peer| changed.get(peer)).collect::<DigitSet>();
        changed.set(cell, Some(free.iter().nth(random.below(free.len()))?));
    }
    Some(changed)
}

/// Each of `brood` once, in order, other than `parent`.
fn distinct(brood: impl Iterator<Item = Grid>, parent: &Grid) -> Vec<Grid> {
    let mut seen = std::collections::BTreeSet::from([*parent]);
    brood.filter(|&grid| seen.insert(grid)).collect()
}

/// The first few of `puzzles` that have just one solution, with it.
fn proper(puzzles: &[Grid]) -> Vec<(Grid, Grid)> {
    let solved = puzzles.iter().zip(solve_batch(puzzles)).filter_map(|pair| match pair {
        (&puzzle, Outcome::Unique(solution)) => Some((puzzle, solution)),
        _ => None,
    });
    solved.take(MOST_JUDGED).collect()
}
