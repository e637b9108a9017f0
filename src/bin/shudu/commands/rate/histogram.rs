//! How a file's puzzles spread over the two scales.

use std::collections::BTreeMap;
use std::fmt;
use std::sync::{Mutex, PoisonError};

use shudu::{Level, Score};

use super::Grade;

/// With more distinct ratings than this, they are grouped by their whole number.
const MOST_ROWS: usize = 14;
const BAR_WIDTH: u64 = 40;

pub struct Histogram(Mutex<Counts>);

#[derive(Default)]
struct Counts {
    puzzles: u64,
    levels: BTreeMap<Level, u64>,
    ratings: BTreeMap<Score, u64>,
    timed_out: u64,
}

impl Histogram {
    pub fn new() -> Self {
        Self(Mutex::default())
    }

    pub fn add(&self, grade: Grade) {
        let mut counts = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        counts.puzzles += 1;
        if let Some(level) = grade.level {
            *counts.levels.entry(level).or_default() += 1;
        }
        match grade.rating {
            Some(rating) if rating.is_complete() => {
                *counts.ratings.entry(rating.er).or_default() += 1
            }
            Some(_) => counts.timed_out += 1,
            None => {}
        }
    }
}

/// Empty for a single puzzle.
impl fmt::Display for Histogram {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let counts = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if counts.puzzles < 2 {
            return Ok(());
        }
        let levels = counts.levels.iter().map(|(level, &count)| (level.to_string(), count));
        chart(f, "Level", &levels.collect::<Vec<_>>(), counts.puzzles)?;
        chart(f, "ER", &counts.rating_rows(), counts.puzzles)
    }
}

impl Counts {
    fn rating_rows(&self) -> Vec<(String, u64)> {
        let mut rows: Vec<(String, u64)> = Vec::new();
        for (score, &count) in &self.ratings {
            let label = if self.ratings.len() > MOST_ROWS {
                format!("{0}.0-{0}.9", score.tenths() / 10)
            } else {
                score.to_string()
            };
            match rows.last_mut() {
                Some(row) if row.0 == label => row.1 += count,
                _ => rows.push((label, count)),
            }
        }
        rows.extend((self.timed_out > 0).then(|| ("timed out".to_owned(), self.timed_out)));
        rows
    }
}

fn chart(f: &mut fmt::Formatter, title: &str, rows: &[(String, u64)], total: u64) -> fmt::Result {
    let Some(most) = rows.iter().map(|row| row.1).max() else { return Ok(()) };
    writeln!(f, "\n{title:>9}  {:>9}", "Puzzles")?;
    for (label, count) in rows {
        let share = 100.0 * *count as f64 / total as f64;
        let bar = "█".repeat((count * BAR_WIDTH).div_ceil(most) as usize);
        writeln!(f, "{label:>9}  {count:>9}  {share:5.1}%  {bar}")?;
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use shudu::{Rating, Settled};

    use super::*;

    fn histogram(tenths: impl IntoIterator<Item = u8>) -> String {
        let histogram = Histogram::new();
        for tenths in tenths {
            let mut rating = Rating::default();
            (rating.er, rating.settled) = (Score::from_tenths(tenths), Settled::All);
            histogram.add(Grade { time: None, level: Some(Level::Hard), rating: Some(rating) });
        }
        histogram.to_string()
    }

    #[test]
    fn few_ratings_get_a_row_each_and_many_are_grouped() {
        assert_eq!(histogram([42]), "");
        let few = histogram([42, 45, 45, 45]);
        assert!(few.contains("hard          4  100.0%"), "{few}");
        assert!(few.contains(&format!("4.2          1   25.0%  {}\n", "█".repeat(14))), "{few}");
        let many = histogram(35..55);
        assert!(many.contains("4.0-4.9         10   50.0%"), "{many}");
    }
}
