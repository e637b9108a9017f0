//! Guessing, in all lanes at once.
//!
//! The cell chosen depends only on the board. So a lane that pops finds the cell of its last guess
//! again, and no guess is stored.

use fearless_simd::prelude::*;
use fearless_simd_macros::simd;

use super::pass::OpenCells;
use super::state::{Boards, Mask, no_lanes};
use crate::solve::gates::{Bits, majority};

/// A number in every lane, as bit planes, lowest first.
type Number<V> = [V; 5];

/// Something for each cell, by box and place.
type Cells<T> = [[T; 9]; 9];

/// A lane in `push` keeps only the lowest digit of its best cell, and one in `pop` loses that digit.
#[simd]
pub(super) fn guess<S: Simd>(
    simd: S,
    boards: &mut Boards<S>,
    open: &mut OpenCells<S>,
    push: Mask<S>,
    pop: Mask<S>,
) {
    let mut best = fewest_candidates(simd, boards, open);
    keep_most_open_neighbours(simd, &mut best, open);
    let mut waiting = push | pop;
    for (block, candidates) in boards.boxes.iter_mut().enumerate() {
        for place in 0..9 {
            let chosen = best[block][place] & waiting;
            waiting ^= chosen;
            // What to drop changes over once the lowest digit has gone by.
            let (mut drop, mut before_lowest) = (chosen & pop, chosen);
            for places in candidates.iter_mut() {
                let lowest = places[place] & before_lowest;
                places[place] &= !drop;
                drop ^= lowest;
                before_lowest ^= lowest;
            }
        }
        for (digit, places) in candidates.iter().enumerate() {
            boards.triads[block].update(digit, places);
        }
    }
}

/// Finds the `open` cells, and returns those with two candidates, or in a lane that has none those
/// with three, or else all of them.
#[inline(always)]
fn fewest_candidates<S: Simd>(
    simd: S,
    boards: &Boards<S>,
    open: &mut OpenCells<S>,
) -> Cells<Mask<S>> {
    let none = no_lanes(simd);
    let (mut two, mut three) = ([[none; 9]; 9], [[none; 9]; 9]);
    let (mut any_two, mut any_three) = (none, none);
    for block in 0..9 {
        for place in 0..9 {
            let [ones, twos, fours, eights, _] = count(&boards.cell(block, place), none);
            open[block][place] = twos | fours | eights;
            three[block][place] = twos & !fours;
            two[block][place] = twos & !fours & !ones;
            any_two |= two[block][place];
            any_three |= three[block][place];
        }
    }
    for block in 0..9 {
        for place in 0..9 {
            two[block][place] |=
                (three[block][place] & !any_two) | (open[block][place] & !any_three);
        }
    }
    two
}

/// Narrows `best` to the cells with the most open cells in their row, column and box.
#[inline(always)]
fn keep_most_open_neighbours<S: Simd>(simd: S, best: &mut Cells<Mask<S>>, open: &OpenCells<S>) {
    let none = no_lanes(simd);
    let (mut rows, mut columns) = ([[none; 5]; 9], [[none; 5]; 9]);
    for line in 0..9 {
        let (mut row, mut column) = ([none; 9], [none; 9]);
        for along in 0..9 {
            row[along] = open[line / 3 * 3 + along / 3][line % 3 * 3 + along % 3];
            column[along] = open[along / 3 * 3 + line / 3][along % 3 * 3 + line % 3];
        }
        (rows[line], columns[line]) = (count(&row, none), count(&column, none));
    }
    let mut scores = [[none; 81]; 5];
    for block in 0..9 {
        let in_box = count(&open[block], none);
        for row in 0..3 {
            let in_box_and_row = add(&in_box, &rows[block / 3 * 3 + row]);
            for column in 0..3 {
                let score = add(&in_box_and_row, &columns[block % 3 * 3 + column]);
                for (plane, bit) in scores.iter_mut().zip(score) {
                    plane[block * 9 + row * 3 + column] = bit;
                }
            }
        }
    }
    // The maximum, from its highest bit down: if any cell still in the race has it, the rest drop out.
    let best = best.as_flattened_mut();
    for plane in scores.iter().rev() {
        let mut any = none;
        for (cell, bit) in best.iter().zip(plane) {
            any |= *cell & *bit;
        }
        for (cell, bit) in best.iter_mut().zip(plane) {
            *cell &= *bit | !any;
        }
    }
}

/// The sum of three bits, and its carry.
#[inline(always)]
fn add_bits<V: Bits>(a: V, b: V, c: V) -> (V, V) {
    (a ^ b ^ c, majority(a, b, c))
}

#[inline(always)]
fn count<V: Bits>(x: &[V; 9], zero: V) -> Number<V> {
    let a = add_bits(x[0], x[1], x[2]);
    let b = add_bits(x[3], x[4], x[5]);
    let c = add_bits(x[6], x[7], x[8]);
    let (ones, carry) = add_bits(a.0, b.0, c.0);
    let (twos, fours) = add_bits(a.1, b.1, c.1);
    [ones, twos ^ carry, fours ^ (twos & carry), fours & twos & carry, zero]
}

/// `b` is below 16, and the sum below 32.
#[inline(always)]
fn add<V: Bits>(a: &Number<V>, b: &Number<V>) -> Number<V> {
    let mut sum = *a;
    let mut carry = a[0] & b[0];
    sum[0] = a[0] ^ b[0];
    for plane in 1..4 {
        (sum[plane], carry) = add_bits(a[plane], b[plane], carry);
    }
    sum[4] = a[4] ^ carry;
    sum
}

#[cfg(test)]
mod tests {
    use super::*;

    fn value(number: Number<bool>) -> u32 {
        number.iter().rev().fold(0, |high, &bit| high * 2 + u32::from(bit))
    }

    fn bits<const N: usize>(value: u32) -> [bool; N] {
        std::array::from_fn(|bit| value >> bit & 1 == 1)
    }

    #[test]
    fn the_adders_add() {
        for pattern in 0..512 {
            assert_eq!(value(count(&bits(pattern), false)), pattern.count_ones());
        }
        for (a, b) in (0..=18).flat_map(|a| (0..=9).map(move |b| (a, b))) {
            assert_eq!(value(add(&bits(a), &bits(b))), a + b);
        }
    }
}
