//! One pass of deduction over the nine boxes, each box seeing what the earlier ones just did.

use fearless_simd::prelude::*;
use fearless_simd_macros::simd;

use super::state::{
    Boards, BoxCandidates, Mask, Triads, cell_of, no_lanes, rest_of_band, rest_of_stack,
};
use crate::solve::gates::{any_and_many, free_lines, row_triads};

/// What a pass learned about each lane.
pub(super) struct Verdict<S: Simd> {
    /// Some digit has no place in a box, or some cell has no digit or is owed to two.
    pub(super) dead: Mask<S>,
    /// Every box has every digit filled in. The last box of a band or stack was checked against the
    /// final state of the other two, so this is a solution unless the lane is dead.
    pub(super) full: Mask<S>,
    /// Some cell was filled in.
    pub(super) progressed: Mask<S>,
}

/// Which cells had two or more candidates in the last pass, by box and place.
pub(super) type OpenCells<S> = [[Mask<S>; 9]; 9];

// Inlined into the schedule, the large steps get worse code.
#[inline(never)]
#[simd]
pub(super) fn pass<S: Simd>(
    simd: S,
    boards: &mut Boards<S>,
    open: &mut OpenCells<S>,
) -> Verdict<S> {
    let none = no_lanes(simd);
    let mut verdict = Verdict { dead: none, full: !none, progressed: none };
    let mut many = [none; 9];
    for (block, candidates) in boards.boxes.iter_mut().enumerate() {
        keep_free_lines(candidates, &boards.triads, block, &mut many, &mut verdict);
        keep_hidden_singles(candidates, &many, &mut open[block], &mut verdict);
        verdict.full &= clear_naked_singles(candidates, &open[block], &mut boards.triads[block]);
    }
    verdict
}

/// Per digit: keeps the places that the other boxes leave, and notes whether `many` are left.
#[inline(always)]
fn keep_free_lines<S: Simd>(
    candidates: &mut BoxCandidates<S>,
    triads: &[Triads<S>; 9],
    block: usize,
    many: &mut [Mask<S>; 9],
    verdict: &mut Verdict<S>,
) {
    let beside = rest_of_band(block).map(|other| &triads[other]);
    let below = rest_of_stack(block).map(|other| &triads[other]);
    for (digit, stored) in candidates.iter_mut().enumerate() {
        let rows = free_lines(&beside[0].rows[digit], &beside[1].rows[digit]);
        let columns = free_lines(&below[0].columns[digit], &below[1].columns[digit]);
        let mut places = *stored;
        for (place, candidate) in places.iter_mut().enumerate() {
            *candidate &= rows[place / 3] & columns[place % 3];
        }
        let any;
        (any, many[digit]) = any_and_many(&places);
        verdict.dead |= !any;
        *stored = places;
    }
}

/// Per cell: a digit with no other place drives out the rest. Notes whether the cell stays `open`.
#[inline(always)]
fn keep_hidden_singles<S: Simd>(
    candidates: &mut BoxCandidates<S>,
    many: &[Mask<S>; 9],
    open: &mut [Mask<S>; 9],
    verdict: &mut Verdict<S>,
) {
    for (place, was_open) in open.iter_mut().enumerate() {
        let mut digits = cell_of::<S>(candidates, place);
        let mut hidden = digits[0] & !many[0];
        for digit in 1..9 {
            hidden |= digits[digit] & !many[digit];
        }
        for digit in 0..9 {
            digits[digit] &= !(hidden & many[digit]);
            candidates[digit][place] = digits[digit];
        }
        let (any, several) = any_and_many(&digits);
        verdict.dead |= !any | (hidden & several);
        verdict.progressed |= *was_open ^ several;
        *was_open = several;
    }
}

/// Per digit: once it is filled in, it leaves the box's open cells. Returns the lanes in which the
/// box has every digit.
#[inline(always)]
pub(super) fn clear_naked_singles<S: Simd>(
    candidates: &mut BoxCandidates<S>,
    open: &[Mask<S>; 9],
    triads: &mut Triads<S>,
) -> Mask<S> {
    let mut full = !no_lanes(open[0].token());
    for (digit, stored) in candidates.iter_mut().enumerate() {
        let mut places = *stored;
        let mut filled = places;
        for place in 0..9 {
            filled[place] &= !open[place];
        }
        let [a, b, c] = row_triads(&filled);
        let placed = a | b | c;
        for place in 0..9 {
            places[place] &= !(placed & open[place]);
        }
        full &= placed;
        triads.update(digit, &places);
        *stored = places;
    }
    full
}
