//! The circuit of a sum: a vector for each running total after each term.

use fearless_simd::prelude::*;
use fearless_simd_macros::simd;

use super::board::{Board, Candidates, Lanes};
use super::plan::Ladder;

/// Climbs to find the totals that can be reached, and comes down keeping the digits that lead from
/// one of those to the whole.
#[inline(never)]
#[simd]
pub(super) fn ladder<S: Simd, const N: usize>(
    _: S,
    sum: &Ladder,
    board: &mut Board<S, N>,
    totals: &mut [Lanes<S>],
) {
    let (none, Ladder { terms, rungs, total }) = (board.none, sum);
    let (first, last) = (rungs[0], rungs[rungs.len() - 1]);
    totals[..N].fill(none);
    for rung in rungs {
        totals[rung.at + rung.count..][..N].fill(none);
    }

    let values = read(terms[0], board);
    totals[first.at..][..first.count].copy_from_slice(&values[first.least..][..first.count]);
    for (pair, &term) in rungs.windows(2).zip(&terms[1..]) {
        let (values, (before, after)) = (read(term, board), totals.split_at_mut(pair[1].at));
        let before = &before[pair[0].at + pair[1].least + 1 - N - pair[0].least..];
        for (total, window) in after[..pair[1].count].iter_mut().zip(before.windows(N)) {
            let mut reached = none;
            for value in 0..N {
                reached |= window[N - 1 - value] & values[value];
            }
            *total = reached;
        }
    }

    let (values, mut kept) = (read(terms[terms.len() - 1], board), [none; N]);
    for (reached, so_far) in totals[last.at..][..last.count].iter_mut().zip(last.least..) {
        *reached &= values[total - so_far];
        kept[total - so_far] = *reached;
    }
    keep(terms[terms.len() - 1], kept, board);
    for (pair, &term) in rungs.windows(2).zip(&terms[1..]).rev() {
        let (values, mut kept) = (read(term, board), [none; N]);
        let (before, after) = totals.split_at_mut(pair[0].at + pair[0].count);
        let after = &after[N + pair[0].least - pair[1].least..];
        for (reached, window) in before[pair[0].at..].iter_mut().zip(after.windows(N)) {
            let mut leads_on = none;
            for value in 0..N {
                leads_on |= window[value] & values[value];
                kept[value] |= window[value] & *reached;
            }
            *reached &= leads_on;
        }
        keep(term, kept, board);
    }
    let mut kept = [none; N];
    kept[first.least..][..first.count].copy_from_slice(&totals[first.at..][..first.count]);
    keep(terms[0], kept, board);
}

#[inline(always)]
fn read<S: Simd, const N: usize>(
    (cell, is_negative): (u16, bool),
    board: &Board<S, N>,
) -> Candidates<S, N> {
    turned::<S, N>(board.get(cell), is_negative)
}

#[inline(always)]
fn keep<S: Simd, const N: usize>(
    (cell, is_negative): (u16, bool),
    values: Candidates<S, N>,
    board: &mut Board<S, N>,
) {
    board.keep(cell, &turned::<S, N>(values, is_negative));
}

#[inline(always)]
fn turned<S: Simd, const N: usize>(given: Candidates<S, N>, is_negative: bool) -> Candidates<S, N> {
    let mut values = given;
    if is_negative {
        for value in 0..N {
            values[value] = given[N - 1 - value];
        }
    }
    values
}
