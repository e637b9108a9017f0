//! The timeout and the progress line.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::{Duration, Instant};

use shudu::Patience;

use crate::shell::Progress;

/// Follows the generator from all of its threads.
pub struct Watch<'a> {
    progress: &'a Progress,
    pub patience: Patience,
    started: Instant,
    tries: AtomicU64,
}

impl<'a> Watch<'a> {
    pub fn new(timeout: Duration, progress: &'a Progress) -> Self {
        Self {
            progress,
            patience: Patience::new(timeout),
            started: Instant::now(),
            tries: 0.into(),
        }
    }

    /// Starts the wait for a new puzzle again.
    pub fn reset(&self) {
        self.patience.reset(self.started.elapsed());
    }

    pub fn note_tries(&self, tries: u64) {
        if self.tries.load(Relaxed) != tries {
            self.tries.store(tries, Relaxed);
            self.progress.note(format!(", {tries} tries"));
        }
    }

    pub fn is_out_of_time(&self, found: u64) -> bool {
        let elapsed = self.started.elapsed();
        if let news @ 1.. = self.patience.note(found, elapsed) {
            self.progress.advance(news);
        }
        self.patience.is_over(elapsed)
    }
}
