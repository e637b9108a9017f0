use std::fmt;

use super::{Cell, CellSet};

/// Which way a house lies.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum HouseKind {
    /// Nine cells across.
    Row,
    /// Nine cells down.
    Column,
    /// Three cells by three.
    Box,
}

/// A row, a column or a box: nine cells that hold each digit once. Displays as in `box 5`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct House(u8);

static CELLS: [CellSet; 27] = {
    let mut cells = [CellSet::EMPTY; 27];
    let mut slot = 0;
    while slot < 27 * 9 {
        let cell = House::from_index(slot / 9).cell(slot % 9);
        cells[slot / 9] = CellSet::from_bits(cells[slot / 9].bits() | 1 << cell.index());
        slot += 1;
    }
    cells
};

impl House {
    /// The house of this kind and number, if the number is 1 to 9. Boxes count in reading order.
    pub const fn new(kind: HouseKind, number: u8) -> Option<Self> {
        match number {
            1..=9 => Some(Self(kind as u8 * 9 + number - 1)),
            _ => None,
        }
    }

    /// The nine rows, then the nine columns, then the nine boxes.
    pub fn all() -> impl DoubleEndedIterator<Item = Self> + ExactSizeIterator + Clone {
        (0..27).map(Self)
    }

    /// Whether this is a row, a column or a box.
    pub const fn kind(self) -> HouseKind {
        match self.0 / 9 {
            0 => HouseKind::Row,
            1 => HouseKind::Column,
            _ => HouseKind::Box,
        }
    }

    /// The number among the houses of its kind, from 1 to 9.
    pub const fn number(self) -> u8 {
        self.0 % 9 + 1
    }

    /// The nine cells.
    pub const fn cells(self) -> CellSet {
        CELLS[self.index()]
    }

    /// The house at this place in [`House::all`].
    pub(crate) const fn from_index(index: usize) -> Self {
        debug_assert!(index < 27);
        Self(index as u8)
    }

    pub(crate) const fn index(self) -> usize {
        self.0 as usize
    }

    /// The house's cell number `place`, counted from 0 in reading order.
    pub(crate) const fn cell(self, place: usize) -> Cell {
        let nth = self.index() % 9;
        match self.kind() {
            HouseKind::Row => Cell::at(nth, place),
            HouseKind::Column => Cell::at(place, nth),
            HouseKind::Box => Cell::at(nth / 3 * 3 + place / 3, nth % 3 * 3 + place % 3),
        }
    }
}

impl fmt::Display for House {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let kind = match self.kind() {
            HouseKind::Row => "row",
            HouseKind::Column => "column",
            HouseKind::Box => "box",
        };
        write!(f, "{kind} {}", self.number())
    }
}

impl fmt::Debug for House {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
