use std::fmt;

use super::{CellSet, House};

/// One of the 81 cells. Cells order as they are read, and display as in `r4c7`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell(u8);

static PEERS: [CellSet; 81] = {
    let mut peers = [CellSet::EMPTY; 81];
    let mut index = 0;
    while index < 81 {
        let [row, column, block] = Cell::from_index(index).houses();
        let seen = row.cells().bits() | column.cells().bits() | block.cells().bits();
        peers[index] = CellSet::from_bits(seen & !(1 << index));
        index += 1;
    }
    peers
};

impl Cell {
    /// The cell in `row` and `column`, if both are 1 to 9.
    pub const fn new(row: u8, column: u8) -> Option<Self> {
        match (row, column) {
            (1..=9, 1..=9) => Some(Self::at(row as usize - 1, column as usize - 1)),
            _ => None,
        }
    }

    /// All cells, in reading order.
    pub fn all() -> impl DoubleEndedIterator<Item = Self> + ExactSizeIterator + Clone {
        (0..81).map(Self)
    }

    /// The row, from 1 at the top.
    pub const fn row(self) -> u8 {
        self.0 / 9 + 1
    }

    /// The column, from 1 at the left.
    pub const fn column(self) -> u8 {
        self.0 % 9 + 1
    }

    /// The place in reading order, from 0 to 80.
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The cell's row, column and box, in that order.
    pub const fn houses(self) -> [House; 3] {
        [
            House::from_index(self.row_index()),
            House::from_index(9 + self.column_index()),
            House::from_index(18 + self.box_index()),
        ]
    }

    /// The 20 other cells that share a house with this one.
    pub fn peers(self) -> CellSet {
        PEERS[self.index()]
    }

    pub(crate) const fn from_index(index: usize) -> Self {
        debug_assert!(index < 81);
        Self(index as u8)
    }

    /// The cell at a row and column counted from 0.
    pub(crate) const fn at(row_index: usize, column_index: usize) -> Self {
        Self::from_index(row_index * 9 + column_index)
    }

    pub(crate) const fn row_index(self) -> usize {
        self.index() / 9
    }

    pub(crate) const fn column_index(self) -> usize {
        self.index() % 9
    }

    pub(crate) const fn box_index(self) -> usize {
        self.row_index() / 3 * 3 + self.column_index() / 3
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "r{}c{}", self.row(), self.column())
    }
}

impl fmt::Debug for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
