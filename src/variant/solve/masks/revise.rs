//! What each kind of constraint rules out. Sums have a file of their own.

use super::board::{Board, Dead, Revised, is_single};
use crate::variant::constraint::Path;
use crate::variant::digits::ones;
use crate::variant::solve::model::{Arcs, Group, Model};

/// The digits that some cells may hold.
#[derive(Default)]
struct Census {
    /// In one cell or more.
    any: u32,
    /// In two cells or more.
    many: u32,
    /// In a cell that has no other.
    placed: u32,
    /// In a cell that has others.
    open: u32,
}

impl Census {
    #[inline]
    fn of(cells: &[u16], board: &Board) -> Result<Self, Dead> {
        let (mut census, mut repeated) = (Self::default(), 0);
        for &cell in cells {
            let mask = board.mask(cell);
            let single = if is_single(mask) { mask } else { 0 };
            census.many |= census.any & mask;
            census.any |= mask;
            repeated |= census.placed & single;
            census.placed |= single;
            census.open |= mask ^ single;
        }
        if repeated == 0 { Ok(census) } else { Err(Dead) }
    }

    /// Leaves the open cells only what is `allowed` and not placed, and places each digit that is
    /// `needed` and has one cell.
    #[inline]
    fn settle(&self, cells: &[u16], allowed: u32, needed: u32, board: &mut Board) -> Revised {
        let (allowed, hidden) = (allowed & !self.placed, needed & !self.many & !self.placed);
        if self.open & !allowed == 0 && hidden == 0 {
            return Ok(());
        }
        for &cell in cells {
            let mask = board.mask(cell);
            if mask & hidden != 0 {
                board.keep(cell, if is_single(mask & hidden) { hidden } else { 0 })?;
            } else if !is_single(mask) {
                board.keep(cell, allowed)?;
            }
        }
        Ok(())
    }
}

#[inline]
pub(super) fn house(cells: &[u16], all: u32, board: &mut Board) -> Revised {
    let census = Census::of(cells, board)?;
    if census.any == all { census.settle(cells, all, all, board) } else { Err(Dead) }
}

#[inline]
pub(super) fn arcs(arcs: &Arcs, model: &Model, board: &mut Board) -> Revised {
    let (table, mut partners) = (&model.tables[arcs.table], 0);
    for digit in ones(board.mask(arcs.cell)) {
        partners |= table[digit];
        if partners == model.all_digits() {
            return Ok(());
        }
    }
    arcs.others.iter().try_for_each(|&other| board.keep(other, partners))
}

pub(super) fn group(group: &Group, model: &Model, board: &mut Board) -> Revised {
    let cells = &group.cells[..];
    let census = Census::of(cells, board)?;
    let (mut masks, mut open, mut count) = ([0; 32], [0; 32], 0);
    for &cell in cells {
        (masks[count % 32], open[count % 32]) = (board.mask(cell) & !census.placed, cell);
        count += usize::from(!is_single(board.mask(cell)));
    }
    let masks = &masks[..count];

    // A digit that the rest of a house lacks must be in the group.
    let mut owed = census.placed;
    for overlap in group.overlaps.iter().filter(|_| count > 1) {
        let house = model.house(overlap.house);
        owed |= model.all_digits()
            & !ones(overlap.rest).fold(0, |any, place| any | board.mask(house[place]));
    }
    let (mut allowed, mut needed) = (0, !0);
    for &set in &group.sets {
        if (set & !census.any) | (owed & !set) == 0 && masks.iter().all(|mask| mask & set != 0) {
            allowed |= set;
            needed &= set;
        }
    }
    if allowed == 0 {
        return Err(Dead);
    }
    census.settle(cells, allowed, needed, board)?;
    if let (Some(total), 2) = (group.total, count) {
        let rest = total - ones(census.placed).map(|digit| digit as u32 + 1).sum::<u32>();
        let partners = |mask: u32| (u64::from(mask.reverse_bits()) << 31 >> (64 - rest)) as u32;
        board.keep(open[0], partners(board.mask(open[1])))?;
        board.keep(open[1], partners(board.mask(open[0])))?;
    }

    // A digit that the group needs, and can have only within a house, leaves the rest of that house.
    let needed = needed & !census.placed;
    for overlap in group.overlaps.iter().filter(|_| needed != 0) {
        let locked =
            ones(overlap.outside).fold(needed, |locked, place| locked & !board.mask(cells[place]));
        if locked != 0 {
            let house = model.house(overlap.house);
            ones(overlap.rest).try_for_each(|place| board.keep(house[place], !locked))?;
        }
    }
    Ok(())
}

/// Goes forwards to find the states that can be reached, and then backwards to keep the digits on
/// edges that lead to the end. `states` is scratch space.
pub(super) fn path(path: &Path, states: &mut Vec<u8>, board: &mut Board) -> Revised {
    const REACHED: u8 = 1;
    const LIVE: u8 = 2;
    states.clear();
    states.resize(path.states, 0);
    states[0] = REACHED;
    for (&cell, edges) in path.cells.iter().zip(&path.layers) {
        let mask = board.masks[cell];
        for edge in edges {
            states[edge.to as usize] |=
                states[edge.from as usize] & u8::from(edge.digits.bits() & mask != 0);
        }
    }
    states[path.states - 1] *= REACHED | LIVE;
    for (&cell, edges) in path.cells.iter().zip(&path.layers).rev() {
        let (mask, mut kept) = (board.masks[cell], 0);
        for edge in edges {
            let is_open = states[edge.to as usize] >> 1 & states[edge.from as usize];
            let digits = edge.digits.bits() & mask & u32::from(is_open).wrapping_neg();
            states[edge.from as usize] |= u8::from(digits != 0) * LIVE;
            kept |= digits;
        }
        board.keep(cell as u16, kept)?;
    }
    Ok(())
}
