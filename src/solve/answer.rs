//! What a search reports.

use std::fmt;

use super::lanes::{Keep, Report};
use super::{QueueFullError, Stopped};
use crate::Grid;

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

/// The number of a puzzle's solutions. Displays as in `6` or `1000+`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Count {
    /// There are exactly this many.
    Exactly(u64),
    /// The search stopped at this limit.
    AtLeast(u64),
}

impl Count {
    /// The word for it in the command's output.
    #[doc(hidden)]
    pub const fn status(&self) -> &'static str {
        match self {
            Self::Exactly(0) => "none",
            Self::Exactly(1) => "unique",
            Self::AtLeast(1) => "solved",
            _ => "multiple",
        }
    }
}

impl fmt::Display for Count {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Exactly(count) => write!(f, "{count}"),
            Self::AtLeast(limit) => write!(f, "{limit}+"),
        }
    }
}

/// What [`Solver::search`](crate::Solver::search) found for one puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Found {
    /// The number of solutions, up to the limit.
    pub count: Count,
    /// One of them.
    pub solution: Option<Grid>,
}

/// What [`Solver::measure`](crate::Solver::measure) found for one puzzle, and the work it took.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Measured {
    /// The solutions.
    pub found: Found,
    /// The guesses of the whole search.
    pub guesses: u64,
    /// The guesses up to the first solution, or all of them if there is none.
    pub guesses_to_first: u64,
}

/// Why a search has no answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SearchError {
    /// The caller's stop ended it.
    #[error("{}", Stopped)]
    Stopped,
    /// Breadth-first search ran out of room.
    #[error(transparent)]
    QueueFull(#[from] QueueFullError),
}

impl SearchError {
    /// The word for it in the command's output.
    #[doc(hidden)]
    pub const fn status(&self) -> &'static str {
        if let Self::Stopped = self { "timeout" } else { "stuck" }
    }
}

impl From<Stopped> for SearchError {
    fn from(Stopped: Stopped) -> Self {
        Self::Stopped
    }
}

/// The solutions that a search came across.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Tally {
    pub(super) count: u64,
    pub(super) first: Option<Grid>,
}

/// A form in which callers get the result of a search.
pub(super) trait Answer: Clone {
    const KEEP: Keep;
    const NONE: Self;

    /// Becomes the answer for `count` solutions. Returns the place for one, if it shows one.
    fn set(&mut self, count: u64, limit: u64) -> Option<&mut Grid>;

    #[inline]
    fn from_tally(tally: &Tally, limit: u64) -> Self {
        let mut answer = Self::NONE;
        if let (Some(place), Some(first)) = (answer.set(tally.count, limit), &tally.first) {
            *place = *first;
        }
        answer
    }
}

impl Answer for Count {
    const KEEP: Keep = Keep::None;
    const NONE: Self = Self::Exactly(0);

    #[inline]
    fn set(&mut self, count: u64, limit: u64) -> Option<&mut Grid> {
        *self = if count < limit { Self::Exactly(count) } else { Self::AtLeast(limit) };
        None
    }
}

impl Answer for Outcome {
    const KEEP: Keep = Keep::First;
    const NONE: Self = Self::None;

    #[inline]
    fn set(&mut self, count: u64, _: u64) -> Option<&mut Grid> {
        *self = match count {
            0 => Self::None,
            1 => Self::Unique(Grid::EMPTY),
            _ => Self::Multiple,
        };
        if let Self::Unique(solution) = self { Some(solution) } else { None }
    }
}

impl<E: Clone> Answer for Result<Found, E> {
    const KEEP: Keep = Keep::First;
    const NONE: Self = Ok(Found { count: Count::NONE, solution: None });

    #[inline]
    fn set(&mut self, count: u64, limit: u64) -> Option<&mut Grid> {
        let found = self.as_mut().ok()?;
        found.count.set(count, limit);
        found.solution = (count > 0).then_some(Grid::EMPTY);
        found.solution.as_mut()
    }
}

/// The answers to a batch.
pub(super) struct Answers<A> {
    pub(super) all: Vec<A>,
    pub(super) limit: u64,
}

impl<A: Answer> Report for Answers<A> {
    fn report(&mut self, index: usize, count: u64) -> Option<&mut Grid> {
        self.all[index].set(count, self.limit)
    }
}
