//! The figures of `--stats`.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::{Duration, Instant};

use shudu::{CodePath, Language, Method, Solver};

use super::Search;
use crate::commands::words::WORDS;
use crate::shell::say;

pub struct Totals {
    started: Instant,
    puzzles: AtomicU64,
    variants: AtomicU64,
    guesses: AtomicU64,
    guesses_to_first: AtomicU64,
}

impl Totals {
    pub fn start() -> Self {
        let [puzzles, variants, guesses, guesses_to_first] = Default::default();
        Self { started: Instant::now(), puzzles, variants, guesses, guesses_to_first }
    }

    /// Adds the work of a solver on this many classic puzzles.
    pub fn add(&self, puzzles: usize, solver: &Solver) {
        self.puzzles.fetch_add(puzzles as u64, Relaxed);
        self.guesses.fetch_add(solver.guesses(), Relaxed);
        self.guesses_to_first.fetch_add(solver.guesses_to_first(), Relaxed);
    }

    /// Adds a variant, and returns the count to which its search is to add its guesses.
    pub fn add_variant(&self) -> &AtomicU64 {
        self.puzzles.fetch_add(1, Relaxed);
        self.variants.fetch_add(1, Relaxed);
        &self.guesses
    }

    pub fn report(&self, options: &Search, language: Language) {
        let took = self.started.elapsed();
        let (puzzles, guesses) = (self.puzzles.load(Relaxed), self.guesses.load(Relaxed));
        let path = match CodePath::current() {
            Ok(path) if options.method() == Method::Fast => path,
            _ => CodePath::Scalar,
        };
        let mut stats = WORDS
            .phrase("stats")
            .with("puzzles", puzzles.to_string())
            .with("time", duration(took))
            .with("rate", format!("{:.0}", puzzles as f64 / took.as_secs_f64().max(1e-9)))
            .with("guesses", guesses.to_string())
            .with("mean", format!("{:.2}", guesses as f64 / puzzles.max(1) as f64))
            .with("method", options.method_name())
            .with("path", path.to_string());
        // The search of a variant follows many branches at once, so no guess is before another.
        if self.variants.load(Relaxed) == 0 {
            let to_first = self.guesses_to_first.load(Relaxed).to_string();
            stats = WORDS.phrase("stats-to-first").with("stats", stats).with("guesses", to_first);
        }
        say(&stats.text(language));
    }
}

pub fn duration(time: Duration) -> String {
    format!("{time:.1?}")
}
