//! Solutions and counts for puzzles of any size and rules.
//!
//! The rules are compiled to a [`model`]. The search starts with [`masks`], which end nearly every
//! published puzzle. If they have not after a few guesses, it starts again on the [`lanes`], or for a
//! puzzle without sums by [`learning`] clauses. All stages give the same counts.

mod classic;
mod lanes;
mod learning;
pub(crate) mod masks;
pub(crate) mod model;
mod search;
mod stages;
#[cfg(test)]
mod tests;
mod weights;

use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

pub use search::{Found, Outcome, Search, count, solve};

use crate::{CodePath, Stop, Stopped};

/// Is shown a solution, as a mask for each cell, and says whether to go on.
type Visit<'a> = &'a mut dyn FnMut(&[u32]) -> ControlFlow<()>;

/// The same, for several threads.
type SharedVisit<'a> = &'a (dyn Fn(&[u32]) -> ControlFlow<()> + Sync);

/// What the stages and threads of one search share.
struct Job<'a> {
    /// The most solutions that will be asked for.
    limit: u64,
    stop: Stop<'a>,
    threads: Option<usize>,
    path: CodePath,
    /// The guesses that the masks get, for a 9x9 puzzle, before another stage takes over.
    patience: u64,
    guesses: AtomicU64,
    /// The caller's count of guesses, which may serve several searches.
    report: Option<&'a AtomicU64>,
    is_stopped: AtomicBool,
}

impl Job<'_> {
    fn threads(&self) -> usize {
        #[cfg(feature = "parallel")]
        return self.threads.unwrap_or_else(rayon::current_num_threads);
        #[cfg(not(feature = "parallel"))]
        self.threads.unwrap_or(1)
    }

    fn count(&self, guesses: u64) {
        for counter in self.report.into_iter().chain([&self.guesses]) {
            counter.fetch_add(guesses, Relaxed);
        }
    }

    /// Counts some more guesses, and asks whether to go on.
    fn note(&self, guesses: u64) -> Result<(), Stopped> {
        self.count(guesses);
        self.is_stopped.fetch_or((self.stop)(), Relaxed);
        self.ending()
    }

    fn ending(&self) -> Result<(), Stopped> {
        if self.is_stopped.load(Relaxed) { Err(Stopped) } else { Ok(()) }
    }
}
