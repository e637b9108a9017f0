//! The timeout and the progress line.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::{Duration, Instant};

use shudu::Effort;

use crate::shell::Progress;

/// Follows the generator from all of its threads.
pub struct Watch<'a> {
    progress: &'a Progress,
    patience: Duration,
    started: Instant,
    /// The microseconds from the start to the last new puzzle.
    last_news: AtomicU64,
    found: AtomicU64,
    tries: AtomicU64,
}

impl<'a> Watch<'a> {
    pub fn new(patience: Duration, progress: &'a Progress) -> Self {
        let [last_news, found, tries] = [0; 3].map(AtomicU64::new);
        Self { progress, patience, started: Instant::now(), last_news, found, tries }
    }

    /// Starts the wait for a new puzzle again.
    pub fn reset(&self) {
        self.last_news.store(self.started.elapsed().as_micros() as u64, Relaxed);
    }

    pub fn is_out_of_time(&self, effort: Effort) -> bool {
        // Nearly every call brings no news, and then only reads what the threads share.
        if self.tries.load(Relaxed) != effort.tries {
            self.tries.store(effort.tries, Relaxed);
            self.progress.note(format!(", {} tries", effort.tries));
        }
        if self.found.load(Relaxed) < effort.found {
            let before = self.found.fetch_max(effort.found, Relaxed);
            self.progress.advance(effort.found.saturating_sub(before));
            self.reset();
        }
        let last_news = Duration::from_micros(self.last_news.load(Relaxed));
        self.started.elapsed().saturating_sub(last_news) > self.patience
    }
}
