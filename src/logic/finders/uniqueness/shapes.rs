//! Finds the rectangles and loops that could still end up as two digits.

use std::cell::LazyCell;
use std::ops::ControlFlow::Continue;

use super::deadly::Deadly;
use crate::logic::board::Board;
use crate::logic::search::{Finding, Flow, Search};
use crate::logic::{Level, level};
use crate::{Cell, CellSet, Digit, DigitSet, House};

/// A filled corner makes a rectangle an avoidable one, of level `expert`, unless it took a
/// uniqueness step to fill it. Without that exception, using one rectangle could fill a corner of
/// another, and the choice between the two would decide the puzzle's level.
pub(in crate::logic::finders) fn unique_rectangles(search: &mut Search) -> Flow {
    let board = search.board();
    let settled = LazyCell::new(|| {
        let mut replay = Board::from(&board.grid(board.clues()));
        level::exhaust(&mut replay, |it| {
            it.level <= Level::Hard && !it.technique.assumes_uniqueness()
        });
        !replay.open()
    });
    rectangles(board, |rectangle| {
        let filled = rectangle.cells - board.open();
        rectangle.uses(board, &mut |found| {
            let useful = || !found.effect(board).removed.is_empty();
            if filled.is_empty() || useful() && (filled & *settled).is_empty() {
                search.offer(found)?;
            }
            Continue(())
        })
    })
}

pub(in crate::logic::finders) fn avoidable_rectangles(search: &mut Search) -> Flow {
    let board = search.board();
    rectangles(board, |rectangle| match rectangle.cells - board.open() {
        CellSet::EMPTY => Continue(()),
        _ => rectangle.uses(board, &mut |found| search.offer(found)),
    })
}

/// The cells that are not clues, and hold `digit` or may.
fn holders(board: &Board, digit: Digit) -> CellSet {
    (board.places(digit) | board.filled(digit)) - board.clues()
}

fn rectangles(board: &Board, mut visit: impl FnMut(Deadly) -> Flow) -> Flow {
    let mut held = [DigitSet::EMPTY; 81];
    for digit in Digit::all() {
        holders(board, digit).iter().for_each(|cell| held[cell.index()].insert(digit));
    }
    let pairs = || (0..9).flat_map(|low| (low + 1..9).map(move |high| (low, high)));
    for (top, bottom) in pairs() {
        for (left, right) in pairs().filter(|it| (it.0 / 3 == it.1 / 3) != (top / 3 == bottom / 3))
        {
            let corners = [(top, left), (bottom, right), (top, right), (bottom, left)];
            let corners = corners.map(|(row, column)| Cell::at(row, column));
            let [a, d, b, c] = corners.map(|cell| held[cell.index()]);
            let (falling, rising) = (a & d, b & c);
            for one in falling {
                for other in rising - one.into() {
                    let digits = DigitSet::from(one) | other.into();
                    let seen_before =
                        other < one && falling.contains(other) && rising.contains(one);
                    if !seen_before && [a, b, c, d].iter().any(|&it| (it - digits).is_empty()) {
                        visit(Deadly { cells: corners.into_iter().collect(), digits })?;
                    }
                }
            }
        }
    }
    Continue(())
}

pub(in crate::logic::finders) fn unique_loops(search: &mut Search) -> Flow {
    let board = search.board();
    for (one, other) in
        Digit::all().flat_map(|a| Digit::all().skip(a.get().into()).map(move |b| (a, b)))
    {
        let digits = DigitSet::from(one) | other.into();
        let mut usable = [holders(board, one), holders(board, other)];
        let roofs = (!digits).iter().fold(CellSet::EMPTY, |all, extra| all | board.places(extra));
        if ((usable[0] | usable[1]) & roofs).is_empty() {
            continue;
        }
        // Each loop is found from its first cell without extra digits.
        for start in (usable[0] | usable[1]) - roofs {
            for side in (0..2).filter(|&side| usable[side].contains(start)) {
                let empty = Loop { digits, usable, roofs, cells: CellSet::EMPTY, houses: [0; 2] };
                empty.with(start, side).complete(search)?;
            }
            usable = usable.map(|cells| cells - start.into());
        }
    }
    Continue(())
}

/// Part of a loop, with one of the two digits supposed in each cell.
#[derive(Clone, Copy)]
struct Loop {
    digits: DigitSet,
    /// Where each digit can still be added.
    usable: [CellSet; 2],
    /// The cells with other candidates, of which a loop may have two.
    roofs: CellSet,
    cells: CellSet,
    /// A bit for each house in which the loop has each digit.
    houses: [u32; 2],
}

impl Loop {
    fn with(mut self, cell: Cell, side: usize) -> Self {
        if self.roofs.contains(cell) && !(self.cells & self.roofs).is_empty() {
            self.usable = self.usable.map(|cells| cells - self.roofs);
        }
        self.cells.insert(cell);
        self.usable = self.usable.map(|cells| cells - cell.into());
        self.usable[side] -= cell.peers();
        cell.houses().iter().for_each(|house| self.houses[side] |= 1 << house.index());
        self
    }

    /// Gives a partner to the cell of some house that has just one, until there is no such house.
    fn complete(self, search: &mut Search) -> Flow {
        let lopsided = self.houses[0] ^ self.houses[1];
        if lopsided == 0 {
            if self.cells.len() > 4 {
                let deadly = Deadly { cells: self.cells, digits: self.digits };
                deadly.uses(search.board(), &mut |found| search.offer(found))?;
            }
            return Continue(());
        }
        let house = House::from_index(lopsided.trailing_zeros() as usize);
        let side = (self.houses[0] >> house.index() & 1) as usize;
        let partners = self.usable[side] & house.cells();
        partners.iter().try_for_each(|cell| self.with(cell, side).complete(search))
    }
}
