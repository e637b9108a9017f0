//! Every lane's stack of saved boards, without a copy of any board.
//!
//! Each saved board is a subset of the one before it, so it is enough to count, for each candidate,
//! how many of them hold it: its level. The live candidates always have `level == depth`, and so
//! have those of the last board saved. One sweep therefore serves pushes and pops at every depth.

use fearless_simd::prelude::*;
use fearless_simd_macros::simd;

use super::state::{Boards, Mask, any_lane, boxed, no_lanes};

/// Bits in a depth. A lane that would go deeper than they can count is handed over.
const PLANES: usize = 5;

pub(super) struct Stack<S: Simd> {
    /// Bit planes, lowest first. Those that no lane has reached yet are not allocated.
    levels: Vec<Box<[Mask<S>; 729]>>,
    depth: [Mask<S>; PLANES],
    /// The lanes that were abandoned with boards still saved, and whose levels are not yet zero.
    littered: Mask<S>,
}

impl<S: Simd> Stack<S> {
    #[inline(always)]
    pub(super) fn new(simd: S) -> Self {
        let none = no_lanes(simd);
        Self { levels: Vec::new(), depth: [none; PLANES], littered: none }
    }

    /// The lanes with a board to go back to.
    #[inline(always)]
    pub(super) fn can_pop(&self) -> Mask<S> {
        let [a, b, c, d, e] = self.depth;
        a | b | c | d | e
    }

    /// The lanes with no room for another board.
    #[inline(always)]
    pub(super) fn is_full(&self) -> Mask<S> {
        let [a, b, c, d, e] = self.depth;
        a & b & c & d & e
    }

    /// Empties the stacks of `lanes`.
    #[inline(always)]
    pub(super) fn abandon(&mut self, lanes: Mask<S>) {
        self.littered |= lanes & self.can_pop();
        for plane in &mut self.depth {
            *plane &= !lanes;
        }
    }

    /// Saves the boards of the lanes in `push`, and restores those in `pop`.
    #[inline(always)]
    pub(super) fn step(&mut self, boards: &mut Boards<S>, push: Mask<S>, pop: Mask<S>) {
        let simd = boards.simd;
        if any_lane::<S>(self.littered & push) {
            clear_levels(simd, &mut self.levels, self.littered);
            self.littered = no_lanes(simd);
        }
        // Adding one carries through ones, and taking one away borrows through zeros.
        let before = self.depth;
        let mut carry = push | pop;
        let mut planes = 0;
        for (plane, bit) in self.depth.iter_mut().enumerate() {
            if any_lane::<S>(carry | (*bit & pop)) {
                planes = plane + 1;
            }
            (*bit, carry) = (*bit ^ carry, carry & (*bit ^ pop));
        }
        while self.levels.len() < planes {
            let none = no_lanes(simd);
            self.levels.push(boxed(|| none));
        }
        let depths = [&before, &self.depth];
        match planes {
            0 => {}
            1 => sweep::<S, 1>(simd, boards, &mut self.levels, depths, pop),
            2 => sweep::<S, 2>(simd, boards, &mut self.levels, depths, pop),
            3 => sweep::<S, 3>(simd, boards, &mut self.levels, depths, pop),
            4 => sweep::<S, 4>(simd, boards, &mut self.levels, depths, pop),
            _ => sweep::<S, PLANES>(simd, boards, &mut self.levels, depths, pop),
        }
    }
}

#[simd]
fn clear_levels<S: Simd>(_: S, levels: &mut [Box<[Mask<S>; 729]>], lanes: Mask<S>) {
    for plane in levels {
        for level in plane.iter_mut() {
            *level &= !lanes;
        }
    }
}

/// Brings back the candidates of popping lanes, and moves live candidates to the new depth. Only
/// the lowest `N` planes matter to the lanes that move.
#[inline(never)]
#[simd]
fn sweep<S: Simd, const N: usize>(
    _: S,
    boards: &mut Boards<S>,
    levels: &mut [Box<[Mask<S>; 729]>],
    [before, after]: [&[Mask<S>; PLANES]; 2],
    pop: Mask<S>,
) {
    let Some(levels) = levels.first_chunk_mut::<N>() else { unreachable!("planes are allocated") };
    let levels = levels.each_mut().map(|plane| &mut **plane);
    let (depth, mut flips) = (*before, *after);
    for plane in 0..N {
        flips[plane] ^= depth[plane];
    }
    let candidates = boards.boxes.as_flattened_mut().as_flattened_mut();
    for (index, candidate) in candidates.iter_mut().enumerate() {
        // No level is above its lane's depth, so one that has all the depth's ones equals it.
        let mut level = [pop; N];
        let mut missing = !pop;
        for plane in 0..N {
            level[plane] = levels[plane][index];
            missing |= depth[plane] & !level[plane];
        }
        let live = *candidate | !missing;
        *candidate = live;
        for plane in 0..N {
            levels[plane][index] = level[plane] ^ (live & flips[plane]);
        }
    }
}
