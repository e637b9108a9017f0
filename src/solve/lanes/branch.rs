//! Guessing, in all lanes at once.
//!
//! The cell chosen depends only on the board. So a lane that pops finds the cell of its last guess
//! again, and no guess is stored.
//!
//! A number here is an array of bit planes, lowest first, so it has a value in every lane.

use fearless_simd::prelude::*;
use fearless_simd_macros::simd;

use super::pass::{OpenCells, clear_naked_singles};
use super::state::{Boards, Mask, no_lanes, rest_of_band, rest_of_stack};
use crate::solve::gates::{Bits, majority};

/// A number up to 3: its ones and its twos.
type Triad<V> = (V, V);

/// Working space that is kept between rounds, because clearing it would cost a tenth of one.
pub(super) struct Scratch<S: Simd> {
    /// The cells still in the race, by box and place.
    best: [[Mask<S>; 9]; 9],
    three_candidates: [[Mask<S>; 9]; 9],
    /// Each cell's open peers, by bit plane.
    scores: [[Mask<S>; 81]; 5],
    /// The open cells in each triad of each box.
    rows: [[Triad<Mask<S>>; 3]; 9],
    columns: [[Triad<Mask<S>>; 3]; 9],
}

impl<S: Simd> Scratch<S> {
    pub(super) fn new(none: Mask<S>) -> Box<Self> {
        let (cells, triads) = ([[none; 9]; 9], [[(none, none); 3]; 9]);
        let scores = [[none; 81]; 5];
        Box::new(Self {
            best: cells,
            three_candidates: cells,
            scores,
            rows: triads,
            columns: triads,
        })
    }
}

/// A lane in `push` keeps only the lowest digit of its best cell, and one in `pop` loses that digit.
/// Returns those of them that have no open cell to choose.
#[inline(never)]
#[simd]
pub(super) fn guess<S: Simd>(
    simd: S,
    boards: &mut Boards<S>,
    open: &mut OpenCells<S>,
    scratch: &mut Scratch<S>,
    push: Mask<S>,
    pop: Mask<S>,
) -> Mask<S> {
    let has_pair = keep_fewest_candidates(simd, scratch, boards, open);
    keep_most_open_peers(simd, scratch, open);
    let mut waiting = push | pop;
    for (block, candidates) in boards.boxes.iter_mut().enumerate() {
        for place in 0..9 {
            let chosen = scratch.best[block][place] & waiting;
            waiting ^= chosen;
            open[block][place] &= !(chosen & (push | has_pair));
            // What to drop changes over once the lowest digit has gone by.
            let (mut drop, mut before_lowest) = (chosen & pop, chosen);
            for places in candidates.iter_mut() {
                let lowest = places[place] & before_lowest;
                places[place] &= !drop;
                drop ^= lowest;
                before_lowest ^= lowest;
            }
        }
        // The triads need updating anyway, and this way the next pass starts from the guess.
        clear_naked_singles(candidates, &open[block], &mut boards.triads[block]);
    }
    waiting
}

/// Finds the `open` cells, and makes `best` those with two candidates, or in a lane that has none those
/// with three, or else all of them. Returns the lanes that have one with two.
#[inline(always)]
fn keep_fewest_candidates<S: Simd>(
    simd: S,
    scratch: &mut Scratch<S>,
    boards: &Boards<S>,
    open: &mut OpenCells<S>,
) -> Mask<S> {
    let none = no_lanes(simd);
    let Scratch { best: two, three_candidates: three, .. } = scratch;
    let (mut any_two, mut any_three) = (none, none);
    for block in 0..9 {
        for place in 0..9 {
            let [ones, twos, fours, eights] = count(&boards.cell(block, place));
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
    any_two
}

/// Narrows `best` to the cells with the most open peers outside their own two triads. A digit's
/// triad is often settled before its cell is, so a guess tells the cells of those triads little.
#[inline(always)]
fn keep_most_open_peers<S: Simd>(simd: S, scratch: &mut Scratch<S>, open: &OpenCells<S>) {
    let Scratch { best, scores, rows, columns, .. } = scratch;
    let none = no_lanes(simd);
    for (block, x) in open.iter().enumerate() {
        for line in 0..3 {
            rows[block][line] = add_bits(x[line * 3], x[line * 3 + 1], x[line * 3 + 2]);
            columns[block][line] = add_bits(x[line], x[line + 3], x[line + 6]);
        }
    }
    for block in 0..9 {
        // The row's share has the box's two other row triads. The column's share takes the cell's
        // own column triad out of those again, by counting its filled cells instead.
        let [p, q] = rest_of_stack(block).map(|other| &columns[other]);
        let mut column_shares = [[none; 4]; 3];
        for (line, share) in column_shares.iter_mut().enumerate() {
            let own = columns[block][line];
            *share = add_three_triads([p[line], q[line], (!own.0, !own.1)]);
        }
        let [p, q] = rest_of_band(block).map(|other| &rows[other]);
        for row in 0..3 {
            let in_box = add_triads(rows[block][(row + 1) % 3], rows[block][(row + 2) % 3]);
            let row_share: [_; 4] = add(&in_box, &add_triads(p[row], q[row]));
            for (column, column_share) in column_shares.iter().enumerate() {
                let score: [_; 5] = add(&row_share, column_share);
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

#[inline(always)]
fn add_bits<V: Bits>(a: V, b: V, c: V) -> Triad<V> {
    (a ^ b ^ c, majority(a, b, c))
}

#[inline(always)]
fn add_triads<V: Bits>(a: Triad<V>, b: Triad<V>) -> [V; 3] {
    let (twos, fours) = add_bits(a.1, b.1, a.0 & b.0);
    [a.0 ^ b.0, twos, fours]
}

#[inline(always)]
fn add_three_triads<V: Bits>([a, b, c]: [Triad<V>; 3]) -> [V; 4] {
    let (ones, carry) = add_bits(a.0, b.0, c.0);
    let (twos, fours) = add_bits(a.1, b.1, c.1);
    [ones, twos ^ carry, fours ^ (twos & carry), fours & twos & carry]
}

#[inline(always)]
fn count<V: Bits>(x: &[V; 9]) -> [V; 4] {
    add_three_triads([
        add_bits(x[0], x[1], x[2]),
        add_bits(x[3], x[4], x[5]),
        add_bits(x[6], x[7], x[8]),
    ])
}

/// The sum has one bit more than the numbers added.
#[inline(always)]
fn add<V: Bits, const N: usize, const SUM: usize>(a: &[V; N], b: &[V; N]) -> [V; SUM] {
    let (mut sum, mut carry) = ([a[0] ^ b[0]; SUM], a[0] & b[0]);
    for plane in 1..N {
        (sum[plane], carry) = add_bits(a[plane], b[plane], carry);
    }
    sum[N] = carry;
    sum
}

#[cfg(test)]
mod tests {
    use super::*;

    fn value<const N: usize>(number: [bool; N]) -> u32 {
        number.iter().rev().fold(0, |high, &bit| high * 2 + u32::from(bit))
    }

    fn bits<const N: usize>(value: u32) -> [bool; N] {
        std::array::from_fn(|bit| value >> bit & 1 == 1)
    }

    #[test]
    fn the_adders_add() {
        for pattern in 0..512 {
            assert_eq!(value(count(&bits(pattern))), pattern.count_ones());
        }
        for (a, b) in (0..=15).flat_map(|a| (0..=15).map(move |b| (a, b))) {
            assert_eq!(value(add::<_, 4, 5>(&bits(a), &bits(b))), a + b);
        }
    }
}
