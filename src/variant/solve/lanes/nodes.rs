//! Moves single nodes into and out of lanes.
//!
//! The circuits want a vector for each candidate, with a bit for each lane. A node on the stack is
//! the opposite: a few words with a bit for each candidate. Transposing blocks of 32 by 32 bits turns
//! the whole board from one into the other, in less time than a pass takes.

use fearless_simd::prelude::*;
use fearless_simd_macros::simd;

use super::board::{Board, Lanes};

/// The board with its bits transposed. Lane `l` has its words in element `l / 32` of vector `l % 32`
/// of each block.
pub(super) struct Nodes<S: Simd, const N: usize> {
    blocks: Vec<[Lanes<S>; 32]>,
}

impl<S: Simd, const N: usize> Nodes<S, N> {
    /// The cells in a word.
    const CELLS: usize = 32 / N;

    #[inline(always)]
    pub(super) fn new(board: &Board<S, N>) -> Self {
        Self { blocks: vec![[board.none; 32]; board.cells.len().div_ceil(Self::CELLS)] }
    }

    pub(super) fn words(&self) -> usize {
        self.blocks.len()
    }

    pub(super) fn pack(masks: &[u32]) -> impl Iterator<Item = u32> {
        masks
            .chunks(Self::CELLS)
            .map(|cells| cells.iter().rev().fold(0, |word, mask| word << N | mask))
    }

    /// The word of a node that holds `cell`, and the cell's place in it.
    #[inline(always)]
    pub(super) fn locate(cell: usize) -> (usize, usize) {
        (cell / Self::CELLS, cell % Self::CELLS * N)
    }

    #[inline(always)]
    pub(super) fn mask(&self, lane: usize, cell: usize) -> u32 {
        let (word, shift) = Self::locate(cell);
        self.blocks[word][lane % 32][lane / 32] >> shift & ((1 << N) - 1)
    }

    /// Takes `digits`, which it has, from a cell.
    #[inline(always)]
    pub(super) fn remove(&mut self, lane: usize, cell: usize, digits: u32) {
        let (word, shift) = Self::locate(cell);
        self.blocks[word][lane % 32][lane / 32] ^= digits << shift;
    }

    #[inline(always)]
    pub(super) fn save(&self, lane: usize, stack: &mut Vec<u32>) {
        let element = lane / 32 % Lanes::<S>::LEN;
        stack.extend(self.blocks.iter().map(|block| block[lane % 32].as_slice()[element]));
    }

    #[inline(always)]
    pub(super) fn load(&mut self, lane: usize, words: &[u32]) {
        let element = lane / 32 % Lanes::<S>::LEN;
        for (block, &word) in self.blocks.iter_mut().zip(words) {
            block[lane % 32].as_mut_slice()[element] = word;
        }
    }
}

#[inline(never)]
#[simd]
pub(super) fn unpack<S: Simd, const N: usize>(_: S, board: &Board<S, N>, nodes: &mut Nodes<S, N>) {
    for (cells, block) in board.cells.chunks(32 / N).zip(&mut nodes.blocks) {
        let mut rows = [board.none; 32];
        for place in 0..32 / N {
            if let Some(candidates) = cells.get(place) {
                rows[place * N..][..N].copy_from_slice(candidates);
            }
        }
        *block = transposed::<S>(rows);
    }
}

#[inline(never)]
#[simd]
pub(super) fn repack<S: Simd, const N: usize>(_: S, nodes: &Nodes<S, N>, board: &mut Board<S, N>) {
    for (index, block) in nodes.blocks.iter().enumerate() {
        let rows = transposed::<S>(*block);
        for place in 0..32 / N {
            let cell = index * (32 / N) + place;
            if let Some(&candidates) =
                rows[place * N..].first_chunk().filter(|_| cell < board.cells.len())
            {
                board.set(cell as u16, candidates);
            }
        }
    }
}

/// Swaps ever smaller squares across the diagonal.
#[inline(always)]
fn transposed<S: Simd>(mut rows: [Lanes<S>; 32]) -> [Lanes<S>; 32] {
    swap_squares::<S, 16>(&mut rows, 0x0000_ffff);
    swap_squares::<S, 8>(&mut rows, 0x00ff_00ff);
    swap_squares::<S, 4>(&mut rows, 0x0f0f_0f0f);
    swap_squares::<S, 2>(&mut rows, 0x3333_3333);
    swap_squares::<S, 1>(&mut rows, 0x5555_5555);
    rows
}

#[inline(always)]
fn swap_squares<S: Simd, const SIDE: usize>(rows: &mut [Lanes<S>; 32], low: u32) {
    for pair in 0..16 {
        let row = pair / SIDE * 2 * SIDE + pair % SIDE;
        let (upper, lower) = (rows[row], rows[row + SIDE]);
        rows[row] = (upper & low) | ((lower << SIDE as u32) & !low);
        rows[row + SIDE] = ((upper >> SIDE as u32) & low) | (lower & !low);
    }
}
