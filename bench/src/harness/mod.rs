//! What all the benchmarks share.

pub mod chart;
mod program;
mod set;

use std::fmt::Display;
use std::time::{Duration, Instant};

use anyhow::Result;
pub use program::Program;
pub use set::Set;

/// One entrant in a [`race`]: does its work once, and says how long that took.
pub type Entrant<'a> = Box<dyn FnMut() -> Result<Duration> + 'a>;

/// Runs the entrants in turn, `rounds` times over, so that a noisy machine treats them alike.
/// Returns each one's median time in seconds.
pub fn race(rounds: usize, mut entrants: Vec<Entrant>) -> Result<Vec<f64>> {
    let mut times = vec![Vec::new(); entrants.len()];
    for _ in 0..rounds.max(1) {
        for (entrant, times) in entrants.iter_mut().zip(&mut times) {
            times.push(entrant()?.as_secs_f64());
        }
    }
    Ok(times.iter_mut().map(|times| percentile(times, 50)).collect())
}

/// An entrant that works in this process.
pub fn timed<'a, T>(mut work: impl FnMut() -> T + 'a) -> Entrant<'a> {
    Box::new(move || {
        let started = Instant::now();
        std::hint::black_box(work());
        Ok(started.elapsed())
    })
}

/// 50 is the median, and 100 the largest.
pub fn percentile(values: &mut [f64], percent: usize) -> f64 {
    values.sort_by(f64::total_cmp);
    values[(values.len() * percent / 100).min(values.len() - 1)]
}

pub fn print_header(names: &[impl Display]) {
    print_row(names);
    println!("|---|{}", "--:|".repeat(names.len() - 1));
}

pub fn print_row(cells: &[impl Display]) {
    println!("|{}", cells.iter().map(|cell| format!(" {cell} |")).collect::<String>());
}

/// A rate or a count with three figures or more, as in `7.25` and `12,300`.
pub fn figure(value: f64) -> String {
    if value < 100.0 {
        return format!("{value:.*}", if value < 10.0 { 2 } else { 1 });
    }
    let mut digits = format!("{value:.0}");
    for place in (1..digits.len()).rev().skip(2).step_by(3) {
        digits.insert(place, ',');
    }
    digits
}

/// How many times faster `ours` is, from two times.
pub fn speedup(ours: f64, theirs: f64) -> String {
    format!("{:.1}x", theirs / ours)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn figures_are_rounded_and_grouped() {
        let figures = [7.254, 72.54, 725.4, 7254.0, 1_234_567.0].map(figure);
        assert_eq!(figures, ["7.25", "72.5", "725", "7,254", "1,234,567"]);
    }
}
