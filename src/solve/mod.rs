//! Solutions and counts, by search.

use crate::{Candidates, Cell, Grid};

/// How many solutions a puzzle has, and the solution if it has exactly one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// No solution.
    None,
    /// Exactly this solution.
    Unique(Grid),
    /// Two solutions or more.
    Multiple,
}

/// The number of a puzzle's solutions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Count {
    /// There are exactly this many.
    Exactly(u64),
    /// The search stopped at this limit.
    AtLeast(u64),
}

/// What a search can start from: a [`Grid`] of clues, or the pencil marks of [`Candidates`].
pub trait Puzzle: Sync {
    #[doc(hidden)]
    fn start(&self) -> Candidates;
}

impl Puzzle for Grid {
    fn start(&self) -> Candidates {
        self.into()
    }
}

impl Puzzle for Candidates {
    fn start(&self) -> Candidates {
        *self
    }
}

/// The solutions of `puzzle`, in no particular order.
pub fn solutions<P: Puzzle>(puzzle: &P) -> impl Iterator<Item = Grid> + use<P> {
    let mut stack = vec![(puzzle.start(), crate::CellSet::ALL)];
    std::iter::from_fn(move || {
        while let Some((marks, open)) = stack.pop() {
            let Some(cell) = open.iter().min_by_key(|&cell: &Cell| marks[cell].len()) else {
                return Some(marks.singles());
            };
            for digit in marks[cell] {
                let mut next = marks;
                next[cell] = digit.into();
                cell.peers().iter().for_each(|peer| next[peer].remove(digit));
                stack.push((next, open - cell.into()));
            }
        }
        None
    })
}

/// Solves `puzzle` and proves the solution unique.
pub fn solve(puzzle: &impl Puzzle) -> Outcome {
    let mut found = solutions(puzzle);
    match (found.next(), found.next()) {
        (None, _) => Outcome::None,
        (Some(solution), None) => Outcome::Unique(solution),
        _ => Outcome::Multiple,
    }
}

/// Counts the solutions of `puzzle`, stopping at `limit`.
pub fn count(puzzle: &impl Puzzle, limit: u64) -> Count {
    match solutions(puzzle).take(limit as usize).count() as u64 {
        found if found < limit => Count::Exactly(found),
        _ => Count::AtLeast(limit),
    }
}

/// [`solve`] for each puzzle, on the calling thread.
pub fn solve_batch<P: Puzzle>(puzzles: &[P]) -> Vec<Outcome> {
    puzzles.iter().map(solve).collect()
}

/// [`count`] for each puzzle, on the calling thread.
pub fn count_batch<P: Puzzle>(puzzles: &[P], limit: u64) -> Vec<Count> {
    puzzles.iter().map(|puzzle| count(puzzle, limit)).collect()
}
