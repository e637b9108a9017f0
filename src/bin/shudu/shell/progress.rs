//! A progress line on a terminal, for work that takes over a second.

use std::io::{self, IsTerminal};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::time::Duration;

use indicatif::{HumanCount, ProgressBar, ProgressDrawTarget, ProgressStyle};

const PATIENCE: Duration = Duration::from_secs(1);
const TICK: Duration = Duration::from_millis(100);

/// Does nothing unless standard error is a terminal. Dropping it clears the line.
pub struct Progress(Option<Arc<Shown>>);

struct Shown {
    bar: ProgressBar,
    /// Someone is typing the input, so the time that passes is not work.
    paused: AtomicBool,
    guesses: AtomicU64,
}

impl Progress {
    /// Counts puzzles, up to `total` if that is known.
    pub fn start(total: Option<u64>) -> Self {
        if !io::stderr().is_terminal() {
            return Self(None);
        }
        let template = match total {
            Some(_) => "{spinner} {human_pos} of {human_len} done {bar:24} {elapsed}{msg}",
            None => "{spinner} {human_pos} done, {elapsed}{msg}",
        };
        let style = ProgressStyle::with_template(template).expect("the template is valid");
        let bar = ProgressBar::with_draw_target(total, ProgressDrawTarget::hidden());
        let shown =
            Arc::new(Shown { bar: bar.with_style(style), paused: false.into(), guesses: 0.into() });
        let ticker = Arc::clone(&shown);
        // Without a thread to spare, the work goes on unseen.
        let _ = std::thread::Builder::new().spawn(move || ticker.tick());
        Self(Some(shown))
    }

    pub fn advance(&self, count: u64) {
        if let Some(shown) = &self.0 {
            shown.bar.inc(count);
        }
    }

    /// Adds `text` to the end of the line.
    pub fn note(&self, text: String) {
        if let Some(shown) = &self.0 {
            shown.bar.set_message(text);
        }
    }

    /// Shows that one long search is moving. This is cheap enough to call from within it.
    pub fn show_guesses(&self, guesses: u64) {
        if let Some(shown) = &self.0 {
            shown.guesses.store(guesses, Ordering::Relaxed);
        }
    }

    /// Keeps the line from ever appearing.
    pub fn hide(&self) {
        if let Some(shown) = &self.0 {
            shown.paused.store(true, Ordering::Relaxed);
        }
    }

    /// Takes the line away while `print` writes to the terminal.
    pub fn suspend<T>(&self, print: impl FnOnce() -> T) -> T {
        match &self.0 {
            Some(shown) => shown.bar.suspend(print),
            None => print(),
        }
    }

    pub fn clear(&self) {
        if let Some(shown) = &self.0 {
            shown.bar.finish_and_clear();
        }
    }
}

impl Shown {
    fn tick(&self) {
        std::thread::sleep(PATIENCE);
        if self.paused.load(Ordering::Relaxed) {
            return;
        }
        self.bar.set_draw_target(ProgressDrawTarget::stderr());
        while !self.bar.is_finished() {
            if let guesses @ 1.. = self.guesses.load(Ordering::Relaxed) {
                self.bar.set_message(format!(", {} guesses", HumanCount(guesses)));
            }
            self.bar.tick();
            std::thread::sleep(TICK);
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.clear();
    }
}
