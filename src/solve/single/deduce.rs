//! What follows from a board without guessing.

use fearless_simd::prelude::*;

use super::board::{
    ALL_DIGITS, Vector, Vectors, any_bit, drop_lowest, is_zero, rest_of_band, rest_of_stack,
};
use crate::solve::gates::{any_and_many, column_triads, free_lines, row_triads};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum State {
    Dead,
    Solved,
    /// Some cells are open, and the rules have nothing more to say.
    Stuck,
}

/// Applies the rules until they change nothing.
#[inline(always)]
pub(super) fn settle<S: Simd>(cells: &mut Vectors<S>) -> State {
    let mut before = fingerprint(cells);
    loop {
        keep_free_lines(cells);
        let (missing, once) = keep_hidden_singles(cells);
        let (faults, placed) = clear_naked_singles(cells);
        let after = fingerprint(cells);
        // A digit that is alone in its box but in a cell still open shares it with another such.
        if any_bit(missing | faults | (once & !placed)) {
            return State::Dead;
        }
        if !any_bit(before ^ after) {
            return if any_bit(placed ^ ALL_DIGITS) { State::Stuck } else { State::Solved };
        }
        before = after;
    }
}

/// Candidates only ever go, so a box has changed exactly if the sum of its cells has.
#[inline(always)]
fn fingerprint<S: Simd>(x: &Vectors<S>) -> Vector<S> {
    (x[0] + x[1] + x[2]) + (x[3] + x[4] + x[5]) + (x[6] + x[7] + x[8])
}

#[inline(always)]
fn keep_free_lines<S: Simd>(cells: &mut Vectors<S>) {
    let [p, q] = rest_of_band(row_triads(cells));
    let rows = free_lines(&p, &q);
    let [p, q] = rest_of_stack(column_triads(cells));
    let columns = free_lines(&p, &q);
    for (place, cell) in cells.iter_mut().enumerate() {
        *cell &= rows[place / 3] & columns[place % 3];
    }
}

/// Gives each digit with one place in a box that cell. Returns each box's digits with no place,
/// and those with one.
#[inline(always)]
fn keep_hidden_singles<S: Simd>(cells: &mut Vectors<S>) -> (Vector<S>, Vector<S>) {
    let (any, many) = any_and_many(cells);
    let once = any & !many;
    for cell in cells {
        *cell &= once | is_zero(*cell & once);
    }
    (any ^ ALL_DIGITS, once)
}

/// Takes the digit of each filled cell from the rest of its box. Returns bits for the boxes with
/// an empty cell or a digit filled in twice, and each box's filled-in digits.
#[inline(always)]
fn clear_naked_singles<S: Simd>(cells: &mut Vectors<S>) -> (Vector<S>, Vector<S>) {
    let mut filled = *cells;
    let mut least = cells[0];
    for cell in &mut filled {
        least = least.min(*cell);
        *cell &= is_zero(drop_lowest(*cell));
    }
    let [a, b, c] = row_triads(&filled);
    let placed = a | b | c;
    for (cell, own) in cells.iter_mut().zip(&filled) {
        *cell = *own | (*cell & !placed);
    }
    // A sum differs from a union only where a digit comes twice.
    (is_zero(least) | (fingerprint(&filled) ^ placed), placed)
}

/// The full-triad rule: if three digits of a box are confined to one triad, they fill it, and four
/// cannot fit. Returns whether that removed any candidate.
///
/// It seldom applies, but without it some sparse grids take hundreds of thousands of guesses.
#[inline(always)]
pub(super) fn fill_triads<S: Simd>(cells: &mut Vectors<S>) -> bool {
    let before = fingerprint(cells);
    let rows = triad_limits(row_triads(cells));
    let columns = triad_limits(column_triads(cells));
    for (place, cell) in cells.iter_mut().enumerate() {
        *cell &= rows[place / 3] & columns[place % 3];
    }
    any_bit(before ^ fingerprint(cells))
}

/// The digits that each of a box's three parallel triads may hold.
#[inline(always)]
fn triad_limits<S: Simd>([a, b, c]: [Vector<S>; 3]) -> [Vector<S>; 3] {
    let mut limits = [a & !(b | c), b & !(a | c), c & !(a | b)];
    for confined in &mut limits {
        let past_two = drop_lowest(drop_lowest(*confined));
        *confined = is_zero(past_two) | (*confined & is_zero(drop_lowest(past_two)));
    }
    limits
}
