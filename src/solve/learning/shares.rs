//! Contradictions of counting that span many houses, such as sixteen cells whose digits have room
//! for fifteen.
//!
//! Give each group any score, and each candidate the sum of the scores of its four groups. A
//! solution meets every group once, so its 81 candidates add up to the sum of all the groups. If
//! even the best candidate of every cell falls short of that, there is no solution; and if they
//! only just reach it, no solution has a candidate that is much worse than its cell's best.
//!
//! Telling scores come from trying to share each group out in fractions: scale one group after
//! another so that its shares add up to 1, again and again. Where that cannot work, the groups keep
//! pulling the same way, and the logarithm of a group's pull is its score. Poor scores prove less,
//! but never anything false.

use super::groups::{ALL_PLACES, CANDIDATES, GROUPS, GROUPS_OF, Id, MEMBERS, members};

/// Far more than the rounding errors of a sum of scores.
const MARGIN: f64 = 1e-6;
/// Shares are raised to this now and then, so that none becomes zero.
const TINY: f64 = 1e-100;
/// So few that a product of their factors cannot overflow.
const SWEEPS_AT_A_TIME: u64 = 16;

pub(super) struct Shares([f64; CANDIDATES]);

impl Shares {
    pub(super) fn new() -> Self {
        Self([1.0; CANDIDATES])
    }

    /// Candidates of `open` that are in no solution. Every group must have an open place.
    pub(super) fn impossible(&mut self, open: &[u16; GROUPS], sweeps: u64) -> Vec<Id> {
        let mut scores = [0.0; GROUPS];
        for _ in 0..sweeps.div_ceil(SWEEPS_AT_A_TIME) {
            scores.iter_mut().zip(self.pulls(open)).for_each(|(score, pull)| *score += pull.ln());
        }
        let score = |id: Id| GROUPS_OF[id].iter().map(|it| scores[usize::from(it.0)]).sum::<f64>();
        let candidates = |cell: usize| members(cell, open[cell]);
        let best: [f64; 81] =
            std::array::from_fn(|cell| candidates(cell).map(score).fold(f64::MIN, f64::max));
        let to_spare = best.iter().sum::<f64>() - scores.iter().sum::<f64>();
        let is_too_poor = |&id: &Id| best[id / 9] - score(id) > to_spare + MARGIN;
        (0..81).flat_map(candidates).filter(is_too_poor).collect()
    }

    /// Scales every group a few times, and gives the product of each one's factors.
    fn pulls(&mut self, open: &[u16; GROUPS]) -> [f64; GROUPS] {
        self.0.iter_mut().for_each(|share| *share = share.max(TINY));
        for (cell, open) in open[..81].iter().enumerate() {
            members(cell, ALL_PLACES & !open).for_each(|id| self.0[id] = 0.0);
        }
        let mut pulls = [1.0; GROUPS];
        for _ in 0..SWEEPS_AT_A_TIME {
            for (pull, group) in pulls.iter_mut().zip(&MEMBERS) {
                let factor = 1.0 / group.iter().map(|&id| self.0[usize::from(id)]).sum::<f64>();
                group.iter().for_each(|&id| self.0[usize::from(id)] *= factor);
                *pull *= factor;
            }
        }
        pulls
    }
}
