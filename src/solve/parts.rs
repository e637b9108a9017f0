//! One puzzle's search, cut into parts that fill the lanes.
//!
//! The single-puzzle solver walks the top of the search tree and cuts off each branch that is small
//! enough. Those parts are puzzles in their own right.

use super::answer::{Answers, Count};
use super::code_path::CodePath;
use super::lanes::{Batch, Keep, Remainder, Report};
use super::puzzle::{Start, Starts};
use super::single::DepthFirst;
use super::{Stop, Stopped};
use crate::{Candidates, Grid};

/// Parts in a wave, which one core searches at a time.
pub(super) const PARTS: usize = 2048;
/// Fewer parts than this leave the lanes idle, so they are cut again.
const FEWEST_PARTS: usize = 1024;
/// Open cells in a part that is too small to cut again.
const SMALL: f64 = 24.0;
/// A part with this many times the solutions wanted is given up and split, which bounds a wave's
/// time and memory.
const OVERSIZE: f64 = 24.0;
/// Each more open cell multiplies a part's solutions by about this.
const GROWTH: f64 = 1.2;

/// Cuts a search into waves, and learns how many open cells give parts of the size wanted.
#[derive(Clone, Debug)]
pub(super) struct Cutter {
    most_open: f64,
    was_barren: bool,
}

impl Default for Cutter {
    fn default() -> Self {
        Self { most_open: 32.0, was_barren: false }
    }
}

impl Cutter {
    /// The next parts, of about `size` solutions each, unless `search` has none left.
    pub(super) fn cut(
        &mut self,
        search: &mut DepthFirst,
        size: f64,
        stop: Stop,
    ) -> Result<Option<Wave>, Stopped> {
        // Cutting does not look inside the parts, so it would go through a barren region to its end.
        if std::mem::take(&mut self.was_barren) {
            search.skip_barren(stop)?;
        }
        let mut most_open = self.most_open;
        loop {
            let mut parts = Vec::new();
            while parts.len() < PARTS {
                let part = search.next_part(most_open as usize, stop);
                match part.inspect_err(|_| parts.iter().for_each(|part| search.put_back(part)))? {
                    Some(part) => parts.push(part),
                    None => break,
                }
            }
            if parts.is_empty() {
                return Ok(None);
            } else if parts.len() >= FEWEST_PARTS || most_open <= SMALL {
                return Ok(Some(Wave { path: search.path, parts, size, most_open }));
            }
            most_open -= (PARTS as f64 / parts.len() as f64).log(GROWTH).min(8.0);
            parts.iter().for_each(|part| search.put_back(part));
        }
    }

    /// Gives `search` back what a wave left unfinished.
    pub(super) fn settle(&mut self, search: &mut DepthFirst, harvest: &Harvest) {
        search.guesses += harvest.guesses;
        harvest.unfinished.iter().for_each(|part| search.put_back_split(part));
        self.most_open = harvest.better_most_open;
        self.was_barren = harvest.count == 0;
    }
}

#[derive(Clone, Debug)]
pub(super) struct Wave {
    path: CodePath,
    parts: Vec<Candidates>,
    size: f64,
    most_open: f64,
}

/// What a wave held.
pub(super) struct Harvest {
    pub(super) count: u64,
    pub(super) solutions: Vec<Grid>,
    /// The parts that are left out of the above.
    unfinished: Vec<Candidates>,
    guesses: u64,
    better_most_open: f64,
}

impl Wave {
    /// The parts that `stop` cuts short are left unfinished.
    pub(super) fn harvest(&self, keep: Keep, stop: Stop) -> Harvest {
        let (parts, limit) = (&self.parts, (self.size * OVERSIZE) as u64);
        // Until a part is reported, it counts as having met the limit.
        let mut counts = Answers { all: vec![Count::AtLeast(limit); parts.len()], limit };
        let batch =
            Batch { puzzles: Starts::Marks(parts), limit, keep, results: &mut counts, stop };
        let mut remainder = batch.search(self.path);
        if remainder.unsolved.len() == parts.len() {
            let _ = self.search_one_by_one(keep, &mut counts, &mut remainder, stop);
        }
        let Remainder { mut solutions, guesses, .. } = remainder;

        let (mut count, mut unfinished) = (0, Vec::new());
        for (part, found) in parts.iter().zip(&counts.all) {
            match found {
                Count::Exactly(found) => count += found,
                Count::AtLeast(_) => unfinished.push(*part),
            }
        }
        solutions.retain(|&(index, _)| matches!(counts.all[index], Count::Exactly(_)));
        let solutions = solutions.into_iter().map(|(_, solution)| solution).collect();

        // Guesses measure a part better than solutions do, as they also count its dead ends.
        let found_size = 1.0 + guesses as f64 / parts.len() as f64;
        let change = (self.size / found_size).log(GROWTH).min(8.0);
        let better_most_open = (self.most_open + change).clamp(8.0, 60.0);
        Harvest { count, solutions, unfinished, guesses, better_most_open }
    }

    fn search_one_by_one(
        &self,
        keep: Keep,
        counts: &mut Answers<Count>,
        remainder: &mut Remainder,
        stop: Stop,
    ) -> Result<(), Stopped> {
        remainder.solutions.clear();
        for (index, part) in self.parts.iter().enumerate() {
            let (mut search, mut count) = (DepthFirst::new(self.path, Start::Marks(part)), 0);
            while count < counts.limit
                && let Some(solution) = search.advance(1, stop)?.first
            {
                count += 1;
                remainder.solutions.extend((keep == Keep::All).then_some((index, solution)));
            }
            counts.report(index, count);
            remainder.guesses += search.guesses;
        }
        Ok(())
    }
}
