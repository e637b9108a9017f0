//! When to give up on a request that may have no answer.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Duration;

/// Runs out after a time without a new puzzle. The caller has the clock, and says how long it is
/// since the search began. Any thread may ask.
#[derive(Debug)]
pub struct Patience {
    limit: Duration,
    found: AtomicU64,
    /// The microseconds from the start to the last new puzzle.
    last_news: AtomicU64,
}

impl Patience {
    /// Waits up to `limit` for each new puzzle.
    pub const fn new(limit: Duration) -> Self {
        Self { limit, found: AtomicU64::new(0), last_news: AtomicU64::new(0) }
    }

    /// Starts the wait again.
    pub fn reset(&self, elapsed: Duration) {
        self.last_news.store(elapsed.as_micros() as u64, Relaxed);
    }

    /// Notes that `found` puzzles have been found in all, and gives how many of them are new.
    pub fn note(&self, found: u64, elapsed: Duration) -> u64 {
        // Nearly every call brings no news, and then only reads what the threads share.
        if self.found.load(Relaxed) >= found {
            return 0;
        }
        self.reset(elapsed);
        found.saturating_sub(self.found.fetch_max(found, Relaxed))
    }

    /// Whether the wait has been too long.
    pub fn is_over(&self, elapsed: Duration) -> bool {
        elapsed.saturating_sub(Duration::from_micros(self.last_news.load(Relaxed))) > self.limit
    }

    /// What to tell the user once it is. `aside` follows the count, and `option` sets the limit.
    pub fn shortfall(&self, found: u64, wanted: u64, aside: &str, option: &str) -> String {
        format!(
            "stopped after {} s without a new puzzle, with {found} of {wanted} found{aside}; \
             such puzzles are rare, so loosen the options or raise {option}",
            self.limit.as_secs_f64()
        )
    }
}
