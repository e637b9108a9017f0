//! What a search starts from.

use crate::{Candidates, Grid};

/// What a search can start from: the clues of a [`Grid`], or the pencil marks of [`Candidates`].
pub trait Puzzle: Sealed + Sync {}

impl Puzzle for Grid {}
impl Puzzle for Candidates {}

/// Turns puzzles into an enum, so that the solvers are compiled once, in this crate.
pub trait Sealed: Sized {
    fn starts(puzzles: &[Self]) -> Starts<'_>;

    fn start(&self) -> Start<'_> {
        Self::starts(std::slice::from_ref(self)).get(0)
    }
}

impl Sealed for Grid {
    fn starts(puzzles: &[Self]) -> Starts<'_> {
        Starts::Clues(puzzles)
    }
}

impl Sealed for Candidates {
    fn starts(puzzles: &[Self]) -> Starts<'_> {
        Starts::Marks(puzzles)
    }
}

#[derive(Clone, Copy)]
pub enum Start<'a> {
    Clues(&'a Grid),
    Marks(&'a Candidates),
}

#[derive(Clone, Copy)]
pub enum Starts<'a> {
    Clues(&'a [Grid]),
    Marks(&'a [Candidates]),
}

impl Start<'_> {
    /// The digits that are given.
    pub(super) fn digits(self) -> Grid {
        match self {
            Self::Clues(grid) => *grid,
            Self::Marks(candidates) => candidates.singles(),
        }
    }

    pub(super) fn candidates(self) -> Candidates {
        match self {
            Self::Clues(grid) => grid.into(),
            Self::Marks(candidates) => *candidates,
        }
    }
}

impl<'a> Starts<'a> {
    pub(super) fn len(self) -> usize {
        match self {
            Self::Clues(grids) => grids.len(),
            Self::Marks(candidates) => candidates.len(),
        }
    }

    #[inline]
    pub(super) fn get(self, index: usize) -> Start<'a> {
        match self {
            Self::Clues(grids) => Start::Clues(&grids[index]),
            Self::Marks(candidates) => Start::Marks(&candidates[index]),
        }
    }
}
