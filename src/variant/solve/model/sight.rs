//! Which cells must differ.

use super::Run;
use crate::variant::digits::ones;

/// A bit for each pair of cells. A cell counts as seeing itself.
#[derive(Clone)]
pub(super) struct Sight {
    words: usize,
    bits: Vec<u32>,
}

impl Sight {
    pub(super) fn new(cells: usize) -> Self {
        let words = cells.div_ceil(32);
        Self { words, bits: vec![0; cells * words] }
    }

    pub(super) fn sees(&self, cell: usize, other: usize) -> bool {
        self.bits[cell * self.words + other / 32] >> (other % 32) & 1 == 1
    }

    /// Makes `cells` all see each other.
    pub(super) fn join(&mut self, cells: impl Iterator<Item = usize> + Clone) {
        let mut row = [0; 64];
        cells.clone().for_each(|cell| row[cell / 32] |= 1 << (cell % 32));
        for cell in cells {
            let words = &mut self.bits[cell * self.words..][..self.words];
            words.iter_mut().zip(&row).for_each(|(word, added)| *word |= added);
        }
    }

    /// The pairs of different cells that `other` lacks, each in both orders.
    pub(super) fn beyond(&self, other: &Self) -> impl Iterator<Item = (usize, usize)> {
        let words = self.bits.iter().zip(&other.bits).map(|(own, other)| own & !other).enumerate();
        let pairs = move |(index, word): (usize, u32)| {
            ones(word).map(move |bit| (index / self.words, index % self.words * 32 + bit))
        };
        words.flat_map(pairs).filter(|(cell, other)| cell != other)
    }

    /// Divides a sum's terms into runs, each term joining the first that it fits.
    pub(super) fn runs(&self, terms: &[(usize, i32)]) -> Vec<Run> {
        let mut runs: Vec<Run> = Vec::new();
        for &(cell, factor) in terms {
            let fits = |run: &&mut Run| {
                run.factor == factor && run.cells.iter().all(|&other| self.sees(cell, other.into()))
            };
            match runs.iter_mut().find(fits) {
                Some(run) => run.cells.push(cell as u16),
                None => runs.push(Run { factor, cells: vec![cell as u16] }),
            }
        }
        runs
    }
}
