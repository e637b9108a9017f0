//! The boards of all lanes.

use fearless_simd::prelude::*;

use crate::solve::gates::{column_triads, row_triads};

/// One bit for each lane.
pub(super) type Mask<S> = <S as Simd>::u32s;

/// The candidates of a box, by digit and then by place in the box.
pub(super) type BoxCandidates<S> = [[Mask<S>; 9]; 9];

/// Where each digit can stand in a box, line by line.
pub(super) struct Triads<S: Simd> {
    pub(super) rows: [[Mask<S>; 3]; 9],
    pub(super) columns: [[Mask<S>; 3]; 9],
}

impl<S: Simd> Triads<S> {
    #[inline(always)]
    pub(super) fn update(&mut self, digit: usize, places: &[Mask<S>; 9]) {
        self.rows[digit] = row_triads(places);
        self.columns[digit] = column_triads(places);
    }
}

pub(super) struct Boards<S: Simd> {
    pub(super) simd: S,
    pub(super) boxes: Box<[BoxCandidates<S>; 9]>,
    /// Whatever adds candidates must update these, or the next pass takes them away again.
    pub(super) triads: Box<[Triads<S>; 9]>,
}

impl<S: Simd> Boards<S> {
    #[inline(always)]
    pub(super) fn new(simd: S) -> Self {
        let none = no_lanes(simd);
        let triads = || Triads { rows: [[none; 3]; 9], columns: [[none; 3]; 9] };
        Self { simd, boxes: boxed(|| [[none; 9]; 9]), triads: boxed(triads) }
    }

    /// The nine candidates of one cell.
    #[inline(always)]
    pub(super) fn cell(&self, block: usize, place: usize) -> [Mask<S>; 9] {
        cell_of::<S>(&self.boxes[block], place)
    }
}

#[inline(always)]
pub(super) fn cell_of<S: Simd>(block: &BoxCandidates<S>, place: usize) -> [Mask<S>; 9] {
    let mut digits = [block[0][place]; 9];
    for (digit, places) in digits.iter_mut().zip(block) {
        *digit = places[place];
    }
    digits
}

/// The two other boxes in the band of `block`.
#[inline(always)]
pub(super) fn rest_of_band(block: usize) -> [usize; 2] {
    let first = block / 3 * 3;
    [first + (block + 1) % 3, first + (block + 2) % 3]
}

/// The two other boxes in the stack of `block`.
#[inline(always)]
pub(super) fn rest_of_stack(block: usize) -> [usize; 2] {
    [(block + 3) % 9, (block + 6) % 9]
}

/// An array built on the heap: the whole state is too large for a small thread's stack.
pub(super) fn boxed<T, const N: usize>(item: impl Fn() -> T) -> Box<[T; N]> {
    let items: Box<[T]> = (0..N).map(|_| item()).collect();
    items.try_into().unwrap_or_else(|_| unreachable!("{N} items were made"))
}

pub(super) const fn lane_count<S: Simd>() -> usize {
    32 * Mask::<S>::LEN
}

#[inline(always)]
pub(super) fn no_lanes<S: Simd>(simd: S) -> Mask<S> {
    Mask::<S>::splat(simd, 0)
}

#[inline(always)]
pub(super) fn count_lanes<S: Simd>(mask: Mask<S>) -> usize {
    mask.as_slice().iter().map(|word| word.count_ones() as usize).sum()
}

#[inline(always)]
pub(super) fn any_lane<S: Simd>(mask: Mask<S>) -> bool {
    mask.simd_eq(0).any_false()
}

#[inline(always)]
pub(super) fn add_lane<S: Simd>(mask: &mut Mask<S>, lane: usize) {
    mask[lane / 32] |= 1 << (lane % 32);
}

#[inline(always)]
pub(super) fn for_each_lane<S: Simd>(mask: Mask<S>, mut visit: impl FnMut(usize)) {
    for (index, pair) in mask.as_slice().chunks_exact(2).enumerate() {
        let mut bits = u64::from(pair[0]) | u64::from(pair[1]) << 32;
        while bits != 0 {
            visit(index * 64 + bits.trailing_zeros() as usize);
            bits &= bits - 1;
        }
    }
}
