//! Counting and listing the solutions of one puzzle that has very many.
//!
//! The single-puzzle solver walks the top of the search tree and cuts off each branch that is small
//! enough. Those parts are puzzles in their own right, so they fill the lanes of every core.

use super::answer::{Answers, Count, Tally};
use super::code_path::CodePath;
use super::lanes::{Batch, Keep, Remainder, Report};
use super::puzzle::{Start, Starts};
use super::single::Search;
use crate::{Candidates, Grid};

/// Solutions that are found one by one before the lanes are thought of.
const FEW: u64 = 1000;
/// Parts for one core at a time.
const PARTS: usize = 2048;
/// Solutions in a part that repay cutting it off and loading it.
const PART_SIZE: f64 = 32.0;
/// A part with this many times the solutions wanted is cut again, which bounds a wave's time and
/// memory.
const OVERSIZE: f64 = 24.0;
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
        size: f64,
    ) -> Option<Vec<Harvest>> {
        let parts = std::iter::from_fn(|| search.next_part(self.most_open as usize));
        let parts: Vec<_> = parts.take(cores * PARTS).collect();
        if parts.is_empty() {
            return None;
        }
        let (path, limit) = (search.path, (size * OVERSIZE) as u64);
        let each = parts.len().div_ceil(cores);
        let harvests = map_chunks(&parts, each, |parts| harvest(path, parts, keep, limit));
        let guesses: u64 = harvests.iter().map(|harvest| harvest.guesses).sum();
        search.guesses += guesses;
        for part in harvests.iter().flat_map(|harvest| &harvest.unfinished) {
            search.take_back(part);
        }
        // Guesses measure a part better than solutions do, as they also count its dead ends.
        let found_size = 1.0 + guesses as f64 / parts.len() as f64;
        let change = (size / found_size).log(GROWTH).min(8.0);
        self.most_open = (self.most_open + change).clamp(8.0, 60.0);
        Some(harvests)
    }
}

/// What some parts held.
struct Harvest {
    count: u64,
    solutions: Vec<Grid>,
    /// The parts that are left out of the above, and must be cut smaller.
    unfinished: Vec<Candidates>,
    guesses: u64,
}

fn harvest(path: CodePath, parts: &[Candidates], keep: Keep, limit: u64) -> Harvest {
    // Until a part is reported, it counts as having met the limit.
    let mut counts = Answers { all: vec![Count::AtLeast(limit); parts.len()], limit };
    let batch = Batch { puzzles: Starts::Marks(parts), limit, keep, results: &mut counts };
    let Remainder { unsolved, mut solutions, mut guesses } = batch.search(path);
    if unsolved.len() == parts.len() {
        solutions.clear();
        for (index, part) in parts.iter().enumerate() {
            let mut search = Search::new(path, Start::Marks(part));
            let found = std::iter::from_fn(|| search.advance(1).first).take(limit as usize);
            let found: Vec<_> = found.map(|solution| (index, solution)).collect();
            counts.report(index, found.len() as u64);
            solutions.extend(found.into_iter().filter(|_| keep == Keep::All));
            guesses += search.guesses;
        }
    }
    let (mut count, mut unfinished) = (0, Vec::new());
    for (part, found) in parts.iter().zip(&counts.all) {
        match found {
            Count::Exactly(found) => count += found,
            Count::AtLeast(_) => unfinished.push(*part),
        }
    }
    solutions.retain(|&(index, _)| matches!(counts.all[index], Count::Exactly(_)));
    let solutions = solutions.into_iter().map(|(_, solution)| solution).collect();
    Harvest { count, solutions, unfinished, guesses }
}

fn map_chunks(
    parts: &[Candidates],
    each: usize,
    harvest: impl Fn(&[Candidates]) -> Harvest + Send + Sync,
) -> Vec<Harvest> {
    #[cfg(feature = "parallel")]
    if parts.len() > each {
        use rayon::prelude::*;
        return parts.par_chunks(each).map(harvest).collect();
    }
    parts.chunks(each).map(harvest).collect()
}

fn cores() -> usize {
    #[cfg(feature = "parallel")]
    return rayon::current_num_threads();
    #[cfg(not(feature = "parallel"))]
    1
}
