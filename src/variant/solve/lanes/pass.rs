//! One pass of deduction: every constraint as a circuit, each seeing what the earlier ones just did.

use fearless_simd::prelude::*;
use fearless_simd_macros::simd;

use super::board::{Board, Candidates, Lanes};
use super::plan::{Plan, Wiring};
use super::sum::ladder;
use crate::variant::digits::ones;
use crate::variant::solve::model::{Group, Model};

#[inline(always)]
pub(super) fn pass<S: Simd, const N: usize>(
    simd: S,
    plan: &Plan,
    board: &mut Board<S, N>,
    scratch: &mut [Lanes<S>],
) {
    crossings(simd, plan, board);
    houses(simd, plan.model, board);
    arcs(simd, plan.model, board);
    for (each, sets) in plan.model.groups.iter().zip(&plan.sets) {
        group(simd, each, sets, plan.model, board);
    }
    for each in &plan.ladders {
        ladder(simd, each, board, scratch);
    }
    for each in &plan.paths {
        path(simd, each, board, scratch);
    }
}

/// For each digit, the lanes in which some cells have it at all, twice or more, and filled in.
struct Census<S: Simd, const N: usize> {
    any: Candidates<S, N>,
    many: Candidates<S, N>,
    placed: Candidates<S, N>,
}

impl<S: Simd, const N: usize> Census<S, N> {
    /// Also kills the lanes in which a digit is filled in twice.
    #[inline(always)]
    fn of(cells: &[u16], board: &mut Board<S, N>) -> Self {
        let none = [board.none; N];
        let (mut any, mut many, mut placed) = (none, none, none);
        let mut repeated = board.none;
        for &cell in cells {
            let (candidates, open) =
                (&board.cells[usize::from(cell)], board.open[usize::from(cell)]);
            let mut is_placed = board.none;
            for digit in 0..N {
                is_placed |= placed[digit] & candidates[digit];
                many[digit] |= any[digit] & candidates[digit];
                any[digit] |= candidates[digit];
                placed[digit] |= candidates[digit] & !open;
            }
            repeated |= is_placed & !open;
        }
        board.dead |= repeated;
        Self { any, many, placed }
    }
}

/// Takes the `gone` digits from the open cells, and fills a cell that has one of the `hidden`.
#[inline(always)]
fn settle<S: Simd, const N: usize>(
    cells: &[u16],
    gone: &Candidates<S, N>,
    hidden: &Candidates<S, N>,
    board: &mut Board<S, N>,
) {
    for &cell in cells {
        let (mut candidates, open) = (board.get(cell), board.open[usize::from(cell)]);
        let mut has_hidden = board.none;
        for digit in 0..N {
            has_hidden |= candidates[digit] & hidden[digit];
        }
        for digit in 0..N {
            candidates[digit] &= !(open & gone[digit]);
            candidates[digit] &= hidden[digit] | !has_hidden;
        }
        board.set(cell, candidates);
        board.dead |= has_hidden & board.open[usize::from(cell)];
    }
}

#[inline(never)]
#[simd]
fn houses<S: Simd, const N: usize>(_: S, model: &Model, board: &mut Board<S, N>) {
    for cells in model.houses() {
        let Census { any, many: mut hidden, placed } = Census::of(cells, board);
        for digit in 0..N {
            hidden[digit] = !hidden[digit];
            if digit < model.size {
                board.dead |= !any[digit];
            }
        }
        settle(cells, &placed, &hidden, board);
    }
}

/// Where two houses cross, the rest of one holds the same digits as the rest of the other.
#[inline(never)]
#[simd]
fn crossings<S: Simd, const N: usize>(_: S, plan: &Plan, board: &mut Board<S, N>) {
    for &[first, second] in &plan.crossings {
        for ((from, chosen), (to, rest)) in [(first, second), (second, first)] {
            let (kept, house) =
                (anywhere(plan.model.house(from), chosen, board), plan.model.house(to));
            for place in ones(rest) {
                let candidates = &mut board.cells[usize::from(house[place])];
                for digit in 0..N {
                    candidates[digit] &= kept[digit];
                }
            }
        }
    }
}

#[inline(never)]
#[simd]
fn arcs<S: Simd, const N: usize>(_: S, model: &Model, board: &mut Board<S, N>) {
    for arcs in &model.arcs {
        let (candidates, mut partners) = (board.get(arcs.cell), [board.none; N]);
        for (&lanes, &allowed) in candidates.iter().zip(&model.tables[arcs.table]) {
            for (digit, partner) in partners.iter_mut().enumerate() {
                *partner |= lanes & (allowed >> digit & 1).wrapping_neg();
            }
        }
        for &other in &arcs.others {
            board.keep(other, &partners);
        }
    }
}

#[inline(never)]
#[simd]
fn group<S: Simd, const N: usize>(
    _: S,
    group: &Group,
    sets: &[[u8; 16]],
    model: &Model,
    board: &mut Board<S, N>,
) {
    let (cells, none) = (&group.cells[..], board.none);
    if let ([first, second], Some(total)) = (cells, group.total) {
        for (cell, other) in [(first, second), (second, first)] {
            let mut partners = [none; N];
            for (digit, partner) in partners.iter_mut().enumerate() {
                let wanted = (total as usize).wrapping_sub(digit + 2);
                *partner = *board.cells[usize::from(*other)].get(wanted).unwrap_or(&none);
            }
            board.keep(*cell, &partners);
        }
    }
    let Census { any, many, placed } = Census::of(cells, board);

    // The group may go without a digit unless it has placed it, or the rest of a house lacks it.
    let mut spare = [none; 16];
    for digit in 0..N {
        spare[digit] = if digit < model.size { !placed[digit] } else { !none };
    }
    for overlap in &group.overlaps {
        let rest = anywhere(model.house(overlap.house), overlap.rest, board);
        for digit in 0..N {
            spare[digit] &= rest[digit];
        }
    }
    let mut present = [none; 16];
    present[..N].copy_from_slice(&any);

    let (mut allowed, mut optional, mut alive) = ([none; 16], [none; 16], none);
    for digits in sets {
        let (inside, outside) = digits[..model.size].split_at(cells.len());
        let mut possible = !none;
        for &digit in inside {
            possible &= present[usize::from(digit & 15)];
        }
        for &digit in outside {
            possible &= spare[usize::from(digit & 15)];
        }
        for &cell in cells {
            let (candidates, mut holds) = (&board.cells[usize::from(cell)], none);
            for &digit in inside {
                holds |= candidates[usize::from(digit).min(N - 1)];
            }
            possible &= holds;
        }
        for &digit in inside {
            allowed[usize::from(digit & 15)] |= possible;
        }
        for &digit in outside {
            optional[usize::from(digit & 15)] |= possible;
        }
        alive |= possible;
    }
    board.dead |= !alive;

    let (mut gone, mut hidden) = ([none; N], [none; N]);
    for digit in 0..N {
        gone[digit] = placed[digit] | !allowed[digit];
        hidden[digit] = !(many[digit] | optional[digit]);
    }
    settle(cells, &gone, &hidden, board);

    // A digit that the group needs, and can have only within a house, leaves the rest of that house.
    for overlap in &group.overlaps {
        let (mut kept, house) =
            (anywhere(cells, overlap.outside, board), model.house(overlap.house));
        for digit in 0..N {
            kept[digit] |= optional[digit];
        }
        for place in ones(overlap.rest) {
            board.keep(house[place], &kept);
        }
    }
}

/// The lanes in which each digit is in one of the `chosen` of `cells`.
#[inline(always)]
fn anywhere<S: Simd, const N: usize>(
    cells: &[u16],
    chosen: u32,
    board: &Board<S, N>,
) -> Candidates<S, N> {
    let mut any = [board.none; N];
    for place in ones(chosen) {
        for (any, &candidate) in any.iter_mut().zip(&board.cells[usize::from(cells[place])]) {
            *any |= candidate;
        }
    }
    any
}

/// Finds the states that can be reached, and then keeps the digits on edges that lead to the end.
#[inline(never)]
#[simd]
fn path<S: Simd, const N: usize>(
    _: S,
    path: &Wiring,
    board: &mut Board<S, N>,
    scratch: &mut [Lanes<S>],
) {
    let none = board.none;
    scratch[..2 * path.states].fill(none);
    let (reached, leads_on) = scratch.split_at_mut(path.states);
    (reached[0], leads_on[path.states - 1]) = (!none, !none);
    for (cell, edges) in &path.layers {
        let candidates = &board.cells[usize::from(*cell)];
        for &[from, to, digit] in edges {
            reached[to as usize] |= reached[from as usize] & candidates[digit as usize];
        }
    }
    for (cell, edges) in path.layers.iter().rev() {
        let (candidates, mut kept) = (&board.cells[usize::from(*cell)], [none; N]);
        for &[from, to, digit] in edges {
            let after = leads_on[to as usize];
            leads_on[from as usize] |= after & candidates[digit as usize];
            kept[digit as usize] |= after & reached[from as usize];
        }
        board.keep(*cell, &kept);
    }
}
