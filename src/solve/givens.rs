//! Which parts of a position are the puzzle, and which are a player's work on it.

use super::{Outcome, solve};
use crate::{Candidates, Grid, Position};

/// What a position gives its solver. Explanations, ratings and books all go by this.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Givens<'a> {
    /// The clues are the puzzle. Entries and pencil marks are a player's, and may be mistaken.
    Clues(&'a Grid),
    /// The clues leave the puzzle open, and all that is written is part of it, as in a sukaku.
    Whole(&'a Position),
}

impl<'a> Givens<'a> {
    /// The clues, unless they have several solutions and [`Position::puzzle`] takes in more.
    pub fn of(position: &'a Position) -> Self {
        if position.may_give_more_than_clues() && solve(&position.clues) == Outcome::Multiple {
            Self::Whole(position)
        } else {
            Self::Clues(&position.clues)
        }
    }

    /// The puzzle before the player's first move.
    pub fn position(self) -> Position {
        match self {
            Self::Clues(clues) => clues.into(),
            Self::Whole(position) => *position,
        }
    }

    /// The puzzle as the solvers take it.
    pub fn candidates(self) -> Candidates {
        self.position().candidates()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::random::Random;
    use crate::testing::minimal;
    use crate::{Cell, solutions};

    #[test]
    fn more_than_the_clues_counts_only_where_they_leave_the_puzzle_open() {
        let proper = minimal(&mut Random::new(1, 0));
        let solution = solutions(&proper).next().unwrap();
        let open = proper.only(proper.filled().iter().skip(1).collect());
        let few = proper.only(proper.filled().iter().take(5).collect());
        let entered = solution.only(Cell::all().filter(|&it| proper.get(it).is_none()).collect());
        let marks = Some(Candidates::from(&solution));
        let is_whole = |clues, entries, marks| {
            matches!(Givens::of(&Position { clues, entries, marks }), Givens::Whole(_))
        };
        assert!(!is_whole(proper, Grid::EMPTY, marks), "notes on a proper puzzle");
        assert!(!is_whole(open, entered, marks), "a game of an improper puzzle");
        assert!(!is_whole(few, Grid::EMPTY, None), "nothing but clues");
        assert!(is_whole(open, Grid::EMPTY, marks), "marks that settle the puzzle");
        assert!(is_whole(few, entered, None), "entries beside too few clues");
    }
}
