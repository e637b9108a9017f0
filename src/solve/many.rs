//! Counting and listing the solutions of one puzzle that has very many, in the lanes of every core.

use std::sync::{Mutex, PoisonError};

use super::answer::Tally;
use super::code_path::CodePath;
use super::lanes::Keep;
use super::parts::{Cutter, PARTS};
use super::puzzle::Start;
use super::single::Search;
use crate::Grid;

/// Solutions that are found one by one before the lanes are thought of.
const FEW: u64 = 1000;
/// Solutions in a part that repay cutting it off and loading it.
const PART_SIZE: f64 = 32.0;
/// A wave may pass the limit. Nearer to it than this, that would cost more than the lanes save.
const NEAR: u64 = 8 * PARTS as u64;
/// Waves that are listed side by side. More would find solutions faster than a caller can take
/// them. The number is fixed, so that the order of the list does not depend on the cores.
const LISTED_WAVES: usize = 4;

/// Finds solutions up to `limit`. The count may pass it.
#[inline]
pub(super) fn count(search: &mut Search, limit: u64) -> Tally {
    let mut tally = search.advance(limit.min(FEW));
    if tally.count == FEW {
        let limit = limit - FEW;
        let count = if limit < NEAR { 0 } else { count_in_parts(search, limit) };
        tally.count += count + search.advance(limit.saturating_sub(count)).count;
    }
    tally
}

/// Counts until the search is over or `limit` is near. Each core cuts its own waves, so none waits
/// for another to finish.
fn count_in_parts(search: &mut Search, limit: u64) -> u64 {
    let cores = (cores() as u64).min(limit / NEAR);
    let shared = Mutex::new((search, Cutter::default(), 0));
    let lock = || shared.lock().unwrap_or_else(PoisonError::into_inner);
    let next_wave = || {
        let (search, cutter, count) = &mut *lock();
        let left = limit.checked_sub(*count).filter(|&left| left >= NEAR)?;
        // The longer the count, the larger the parts, and the less time goes on cutting them.
        let share = (*count / 2).min(left) as f64 / (cores as f64 * PARTS as f64);
        cutter.cut(search, share.clamp(PART_SIZE, 4096.0))
    };
    side_by_side(cores as usize, |_| {
        while let Some(wave) = next_wave() {
            let harvest = wave.harvest(Keep::None);
            let (search, cutter, count) = &mut *lock();
            cutter.settle(search, &harvest);
            *count += harvest.count;
        }
    });
    lock().2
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

    /// Returns whether there was anything left to search.
    fn find_more(&mut self) -> bool {
        let waves = std::iter::from_fn(|| self.cutter.cut(&mut self.search, PART_SIZE / 2.0));
        let waves: Vec<_> = waves.take(LISTED_WAVES).collect();
        for harvest in side_by_side(waves.len(), |index| waves[index].harvest(Keep::All)) {
            self.cutter.settle(&mut self.search, &harvest);
            self.waiting.push(harvest.solutions);
        }
        !waves.is_empty()
    }
}

impl Iterator for Solutions {
    type Item = Grid;

    fn next(&mut self) -> Option<Grid> {
        self.given += 1;
        // Waves find tens of thousands at once, which only a caller who has taken many is likely to want.
        if self.given <= 10 * FEW {
            return self.search.advance(1).first;
        }
        loop {
            match self.waiting.last_mut().map(Vec::pop) {
                Some(Some(solution)) => return Some(solution),
                Some(None) => drop(self.waiting.pop()),
                None if self.find_more() => {}
                None => return None,
            }
        }
    }
}

fn side_by_side<T: Send>(jobs: usize, job: impl Fn(usize) -> T + Send + Sync) -> Vec<T> {
    #[cfg(feature = "parallel")]
    if jobs > 1 {
        use rayon::prelude::*;
        return (0..jobs).into_par_iter().map(job).collect();
    }
    (0..jobs).map(job).collect()
}

fn cores() -> usize {
    #[cfg(feature = "parallel")]
    return rayon::current_num_threads();
    #[cfg(not(feature = "parallel"))]
    1
}
