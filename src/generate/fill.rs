//! Random full grids.
//!
//! The solvers are not used: which solution they reach first may change from one release or
//! processor to the next, and a seed's grids must not.

use crate::grid::Transform;
use crate::random::Random;
use crate::{Cell, Grid};

/// A search that has met this many dead ends is in a barren part, and starts again.
const MOST_DEAD_ENDS: u32 = 100;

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
        if let Some(grid) = backtrack(random) {
            // Without this, the first rows would differ in kind from the last.
            return Transform::random(random).grid(&grid);
        }
    }
}

/// Gives each cell in turn a random digit among those that fit.
fn backtrack(random: &mut Random) -> Option<Grid> {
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
        let Some(houses) = HOUSES.get(at) else { return Some(Grid::from_values(values)) };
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
}
