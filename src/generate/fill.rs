//! Random full grids.
//!
//! The solvers are not used: which solution they reach first may change from one release or
//! processor to the next, and a seed's grids must not.

use crate::grid::Transform;
use crate::random::Random;
use crate::{Cell, Grid};

/// A search that has met this many dead ends is in a barren part, and starts again.
const MOST_DEAD_ENDS: u32 = 100;
/// More exchanges than this make no difference that shows in the grids' rectangles.
const STIRS: usize = 48;

/// The number of bits in each mask of nine, and then the place of each bit.
static MEMBERS: [(u8, [u8; 9]); 512] = {
    let mut members = [(0, [0; 9]); 512];
    let mut slot = 0;
    while slot < 512 * 9 {
        let (mask, bit) = (slot / 9, slot % 9);
        if mask >> bit & 1 != 0 {
            let (count, bits) = &mut members[mask];
            bits[*count as usize] = bit as u8;
            *count += 1;
        }
        slot += 1;
    }
    members
};

/// The houses of each cell.
static HOUSES: [[u8; 3]; 81] = {
    let mut houses = [[0; 3]; 81];
    let mut index = 0;
    while index < 81 {
        let [row, column, block] = Cell::from_index(index).houses();
        houses[index] = [row.index() as u8, column.index() as u8, block.index() as u8];
        index += 1;
    }
    houses
};

/// Any of the 6.7 x 10^21 full grids.
pub(crate) fn full_grid(random: &mut Random) -> Grid {
    loop {
        if let Some(mut values) = backtrack(random) {
            for _ in 0..STIRS / 2 {
                exchange::<9, 1>(&mut values, random);
                exchange::<1, 9>(&mut values, random);
            }
            // Without this, the first rows might differ in kind from the last.
            return Transform::random(random).grid(&Grid::from_values(values));
        }
    }
}

/// Swaps the digits of two lines of a band or stack at a random place, and at the other places that
/// this forces. A step of `ACROSS` leads to the next line, and one of `ALONG` to the next place.
///
/// Each exchange is as likely as the one that undoes it, so exchanges wear down the bias that
/// backtracking has and bring none of their own.
fn exchange<const ACROSS: usize, const ALONG: usize>(values: &mut [u8; 81], random: &mut Random) {
    let choice = random.below(81);
    let (line, mut place) = (choice / 9, choice % 9);
    let (ours, theirs) = (line * ACROSS, (line / 3 * 3 + (line + 1) % 3) * ACROSS);
    let mut place_of = [0; 10];
    (0..9).for_each(|place| place_of[usize::from(values[ours + place * ALONG])] = place);
    loop {
        values.swap(ours + place * ALONG, theirs + place * ALONG);
        place = place_of[usize::from(values[ours + place * ALONG])];
        if place == choice % 9 {
            return;
        }
    }
}

/// Gives each cell in turn a random digit among those that fit.
fn backtrack(random: &mut Random) -> Option<[u8; 81]> {
    let mut values = [0; 81];
    let mut untried = [0; 81];
    let mut unused = [0x1ff_u16; 27];
    let (mut at, mut choices, mut dead_ends) = (0, 0x1ff_u16, 0);
    loop {
        let (count, bits) = &MEMBERS[usize::from(choices)];
        let bit = bits[random.below(usize::from(*count))];
        values[at] = bit + 1;
        untried[at] = choices ^ 1 << bit;
        HOUSES[at].iter().for_each(|&house| unused[usize::from(house)] ^= 1 << bit);
        at += 1;
        let Some(houses) = HOUSES.get(at) else { return Some(values) };
        choices = houses.iter().fold(0x1ff, |fit, &house| fit & unused[usize::from(house)]);
        dead_ends += u32::from(choices == 0);
        if dead_ends > MOST_DEAD_ENDS {
            return None;
        }
        while choices == 0 {
            at -= 1;
            let bit = values[at] - 1;
            HOUSES[at].iter().for_each(|&house| unused[usize::from(house)] ^= 1 << bit);
            choices = untried[at];
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::Check;

    #[test]
    fn grids_are_valid_and_not_shuffles_of_each_other() {
        let grids: Vec<_> = (0..100).map(|i| full_grid(&mut Random::new(1, i))).collect();
        assert!(grids.iter().all(|grid| grid.check() == Check::Solved));
        assert_eq!(grids.iter().map(Grid::canonical).collect::<HashSet<_>>().len(), grids.len());
    }

    /// The rectangles in two boxes whose corners hold just two digits.
    fn rectangles(grid: &Grid) -> usize {
        let pairs = || (0..9).flat_map(|a| (a + 1..9).map(move |b| (a, b)));
        let at = |row: usize, column: usize| grid.values()[row * 9 + column];
        let corners = pairs().flat_map(|rows| pairs().map(move |columns| (rows, columns)));
        corners
            .filter(|&((a, b), (c, d))| at(a, c) == at(b, d) && at(a, d) == at(b, c))
            .filter(|&((a, b), (c, d))| a / 3 == b / 3 || c / 3 == d / 3)
            .count()
    }

    /// Over all grids the mean is 11.59, by importance sampling. Backtracking alone gives 11.05.
    #[test]
    fn grids_have_their_share_of_rectangles() {
        let total: usize =
            (0..20_000).map(|i| rectangles(&full_grid(&mut Random::new(1, i)))).sum();
        let mean = total as f64 / 20_000.0;
        assert!((11.49..11.69).contains(&mean), "{mean}");
    }
}
