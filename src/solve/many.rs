//! Counting and listing the solutions of one puzzle that has very many.
//!
//! The single-puzzle solver walks the top of the search tree and cuts off each branch that is small
//! enough. Those parts are puzzles in their own right, so they fill the lanes of every core.

use super::answer::{Answer, Answers, Count, Tally};
use super::code_path::CodePath;
use super::lanes::{Batch, Keep};
use super::puzzle::{Start, Starts};
use super::single::Search;
use crate::{Candidates, Grid};

/// Solutions that are found one by one before the lanes are thought of.
const FEW: u64 = 1000;
/// Parts for one core at a time.
const PARTS: usize = 2048;
/// Solutions in a part that repay cutting it off and loading it.
const PART_SIZE: f64 = 32.0;
/// Each more open cell multiplies a part's solutions by about this.
const GROWTH: f64 = 1.2;
/// More cores than this would find solutions faster than a caller can take them.
const MOST_LISTING_CORES: usize = 4;

/// Finds solutions up to `limit`. The count may pass it.
#[inline]
pub(super) fn count(search: &mut Search, limit: u64) -> Tally {
    let mut tally = search.advance(limit.min(FEW));
    if tally.count == FEW {
        tally.count += count_in_parts(search, limit - FEW);
    }
    tally
}

fn count_in_parts(search: &mut Search, limit: u64) -> u64 {
    let (mut count, mut cutter) = (0, Cutter::default());
    while count < limit {
        // A wave may pass the limit, but not by more than the lanes save.
        let cores = cores().min(((limit - count) as f64 / (PARTS as f64 * 8.0)) as usize);
        if cores == 0 {
            return count + search.advance(limit - count).count;
        }
        // The longer the count, the larger the parts, and the less is left to the one core that cuts.
        let share = (count / 8).min(limit - count) as f64 / (cores * PARTS) as f64;
        match cutter.wave(search, cores, Keep::None, share.clamp(PART_SIZE, 4096.0)) {
            Some(harvests) => count += harvests.iter().map(|harvest| harvest.count).sum::<u64>(),
            None => break,
        }
    }
    count
}

/// The iterator that [`solutions`](crate::solutions) returns.
#[derive(Clone, Debug)]
pub struct Solutions {
    search: Search,
    cutter: Cutter,
    given: u64,
    /// Found but not yet given.
    waiting: Vec<Vec<Grid>>,
}

impl Solutions {
    pub(super) fn new(path: CodePath, start: Start<'_>) -> Self {
        let search = Search::new(path, start);
        Self { search, cutter: Cutter::default(), given: 0, waiting: Vec::new() }
    }

    pub(super) fn guesses(&self) -> u64 {
        self.search.guesses
    }
}

impl Iterator for Solutions {
    type Item = Grid;

    fn next(&mut self) -> Option<Grid> {
        self.given += 1;
        // A wave finds tens of thousands at once, which only a caller who has taken many is likely to want.
        if self.given <= 10 * FEW {
            return self.search.advance(1).first;
        }
        loop {
            match self.waiting.last_mut().map(Vec::pop) {
                Some(Some(solution)) => return Some(solution),
                Some(None) => drop(self.waiting.pop()),
                None => {
                    let cores = cores().min(MOST_LISTING_CORES);
                    let wave =
                        self.cutter.wave(&mut self.search, cores, Keep::All, PART_SIZE / 2.0)?;
                    self.waiting.extend(wave.into_iter().map(|harvest| harvest.solutions));
                }
            }
        }
    }
}

/// Cuts a search into parts, and learns how many open cells give parts of the size wanted.
#[derive(Clone, Debug)]
struct Cutter {
    most_open: f64,
}

impl Default for Cutter {
    fn default() -> Self {
        Self { most_open: 32.0 }
    }
}

impl Cutter {
    /// Searches the next parts on each of `cores`, unless the search is over.
    fn wave(
        &mut self,
        search: &mut Search,
        cores: usize,
        keep: Keep,
        next_size: f64,
    ) -> Option<Vec<Harvest>> {
        let parts = std::iter::from_fn(|| search.next_part(self.most_open as usize));
        let parts: Vec<_> = parts.take(cores * PARTS).collect();
        if parts.is_empty() {
            return None;
        }
        let harvests = harvest_all(search.path, &parts, parts.len().div_ceil(cores), keep);
        let guesses: u64 = harvests.iter().map(|harvest| harvest.guesses).sum();
        search.guesses += guesses;
        // Guesses measure a part better than solutions do, as they also count its dead ends.
        let size = 1.0 + guesses as f64 / parts.len() as f64;
        self.most_open =
            (self.most_open + (next_size / size).log(GROWTH).min(8.0)).clamp(8.0, 60.0);
        Some(harvests)
    }
}

/// What some parts held: a count for [`Keep::None`], or solutions for [`Keep::All`].
struct Harvest {
    count: u64,
    solutions: Vec<Grid>,
    guesses: u64,
}

fn harvest(path: CodePath, parts: &[Candidates], keep: Keep) -> Harvest {
    let mut counts = Answers { all: vec![Count::NONE; parts.len()], limit: u64::MAX };
    let batch =
        Batch { puzzles: Starts::Marks(parts), limit: u64::MAX, keep, results: &mut counts };
    let left = batch.search(path);
    // An unsolved part is searched again from its start, and has no count yet.
    let kept = left.solutions.into_iter().filter(|&(index, _)| counts.all[index] != Count::NONE);
    let solutions = kept.map(|(_, solution)| solution).collect();
    let count =
        counts.all.iter().map(|(Count::Exactly(count) | Count::AtLeast(count))| count).sum();
    let mut harvest = Harvest { count, solutions, guesses: left.guesses };
    for index in left.unsolved {
        let mut search = Search::new(path, Start::Marks(&parts[index]));
        if keep == Keep::All {
            harvest.solutions.extend(std::iter::from_fn(|| search.advance(1).first));
        } else {
            harvest.count += search.advance(u64::MAX).count;
        }
        harvest.guesses += search.guesses;
    }
    harvest
}

fn harvest_all(path: CodePath, parts: &[Candidates], each: usize, keep: Keep) -> Vec<Harvest> {
    #[cfg(feature = "parallel")]
    if parts.len() > each {
        use rayon::prelude::*;
        return parts.par_chunks(each).map(|parts| harvest(path, parts, keep)).collect();
    }
    parts.chunks(each).map(|parts| harvest(path, parts, keep)).collect()
}

fn cores() -> usize {
    #[cfg(feature = "parallel")]
    return rayon::current_num_threads();
    #[cfg(not(feature = "parallel"))]
    1
}
