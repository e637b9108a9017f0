//! The masks of one node of the search, and the constraints that have not yet seen their changes.

use crate::variant::solve::model::Model;

/// A constraint cannot be met.
pub(super) struct Dead;

pub(super) type Revised = Result<(), Dead>;

pub(super) struct Board {
    pub(super) masks: Vec<u32>,
    /// A bit for each constraint that is due, in the order houses, arcs, groups, sums, paths.
    due: Vec<u64>,
    /// For each cell, the bits that a change in it sets in `due`.
    watchers: Vec<u64>,
    constraints: usize,
    /// Where the round through the constraints has got to.
    cursor: usize,
}

impl Board {
    pub(super) fn new(model: &Model) -> Self {
        let constraints = model.constraints();
        let (cells, words) = (model.start.len(), constraints.div_ceil(64));
        let mut watchers = vec![0; cells * words];
        for index in 0..constraints {
            let watch = |cell| watchers[cell * words + index / 64] |= 1 << (index % 64);
            model.for_each_cell(index, watch);
        }
        Self { masks: vec![0; cells], due: vec![0; words], watchers, constraints, cursor: 0 }
    }

    /// Starts from masks that no constraint has seen.
    pub(super) fn load(&mut self, masks: &[u32]) {
        self.restore(masks);
        (0..self.constraints).for_each(|index| self.due[index / 64] |= 1 << (index % 64));
    }

    /// Goes back to masks that every constraint has seen.
    pub(super) fn restore(&mut self, masks: &[u32]) {
        self.masks.copy_from_slice(masks);
        self.due.fill(0);
        self.cursor = 0;
    }

    #[inline]
    pub(super) fn mask(&self, cell: u16) -> u32 {
        self.masks[usize::from(cell)]
    }

    /// Keeps only `digits` in `cell`.
    #[inline]
    pub(super) fn keep(&mut self, cell: u16, digits: u32) -> Revised {
        let (cell, words) = (usize::from(cell), self.due.len());
        let mask = &mut self.masks[cell];
        if *mask & !digits != 0 {
            *mask &= digits;
            if *mask == 0 {
                return Err(Dead);
            }
            let watchers = &self.watchers[cell * words..][..words];
            self.due.iter_mut().zip(watchers).for_each(|(due, watchers)| *due |= watchers);
        }
        Ok(())
    }

    /// Takes the next constraint that is due, going round and round.
    #[inline]
    pub(super) fn next_due(&mut self) -> Option<usize> {
        let (mut word, mut ahead) = (self.cursor / 64, !0 << (self.cursor % 64));
        for _ in 0..=self.due.len() {
            if word == self.due.len() {
                word = 0;
            }
            let due = self.due[word] & ahead;
            if due != 0 {
                self.due[word] ^= due & due.wrapping_neg();
                self.cursor = word * 64 + due.trailing_zeros() as usize + 1;
                return Some(self.cursor - 1);
            }
            (word, ahead) = (word + 1, !0);
        }
        None
    }
}

#[inline]
pub(super) fn is_single(mask: u32) -> bool {
    mask & mask.wrapping_sub(1) == 0
}
