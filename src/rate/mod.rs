//! The rating scale of Sudoku Explainer 1.2.1.
//!
//! That program solves a puzzle by always taking a step of the first technique that has one, and
//! reports the hardest. To give the same numbers this module must take the same path, down to how
//! ties are broken and which patterns the original overlooks. Those habits are marked "Quirk", and
//! stay here so that they do not bend hints.

mod aligned;
mod basics;
mod bug;
mod chains;
mod cycles;
mod ladder;
mod loops;
mod order;
mod score;
#[cfg(test)]
mod tests;

use std::fmt;

pub(crate) use ladder::rate_board;
pub use score::{ParseScoreError, Rating, Score, Settled};

use crate::logic::search::{NEVER, Stop};
use crate::logic::sound_board;
use crate::{LogicError, Position};

/// Rates a [`Grid`](crate::Grid), or a [`Position`] as it stands, as Sudoku Explainer 1.2.1 does.
///
/// Most puzzles take microseconds and the very hardest a few seconds; [`Rater`] can set a limit.
///
/// ```
/// use shudu::Grid;
///
/// let line = "3....51.9....1.67.1.64.....521..8..784759132.6..7..851.....621..18.5....26.1....8";
/// let rating = shudu::rate(line.parse::<Grid>()?)?;
/// assert_eq!(rating.to_string(), "2.6/1.0/1.0");
/// assert!(f64::from(rating.er) < 3.0);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// If there is not exactly one solution, or the position has a mistake.
pub fn rate(puzzle: impl Into<Position>) -> Result<Rating, LogicError> {
    Rater::new().rate(puzzle)
}

/// [`rate`] with a way to stop it.
///
/// With the `parallel` feature, the steps of a puzzle rated above about 10 are searched on all the
/// threads of the current rayon pool. The result does not depend on their number.
///
/// ```
/// use std::time::{Duration, Instant};
/// use shudu::{Grid, Rater};
///
/// let line = "3....51.9....1.67.1.64.....521..8..784759132.6..7..851.....621..18.5....26.1....8";
/// let deadline = Instant::now() + Duration::from_secs(5);
/// let rating = Rater::new().stop_when(&|| Instant::now() > deadline).rate(line.parse::<Grid>()?)?;
/// assert!(rating.is_complete());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy)]
pub struct Rater<'a> {
    stop: Stop<'a>,
}

impl<'a> Rater<'a> {
    /// A rater that runs to the end.
    pub const fn new() -> Self {
        Self { stop: NEVER }
    }

    /// Asks `stop` often during long searches, from any thread, and gives up once it answers
    /// `true`. The rating is then a lower bound; see [`Rating::settled`].
    #[must_use]
    pub const fn stop_when(self, stop: &'a (dyn Fn() -> bool + Sync)) -> Self {
        Self { stop }
    }

    /// Rates a puzzle, or a position as it stands.
    ///
    /// # Errors
    /// If there is not exactly one solution, or the position has a mistake.
    pub fn rate(&self, puzzle: impl Into<Position>) -> Result<Rating, LogicError> {
        Ok(rate_board(sound_board(&puzzle.into())?, Score::BEYOND, self.stop))
    }
}

impl Default for Rater<'_> {
    fn default() -> Self {
        Self::new()
    }
}

impl fmt::Debug for Rater<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Rater").finish_non_exhaustive()
    }
}
