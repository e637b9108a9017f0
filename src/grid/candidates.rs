use std::fmt;
use std::ops::{Index, IndexMut};

use super::{Cell, Digit, DigitSet, Grid};

/// A digit in a cell. Displays as in `(2)r4c7`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Candidate {
    /// Where.
    pub cell: Cell,
    /// Which digit.
    pub digit: Digit,
}

impl fmt::Display for Candidate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({}){}", self.digit, self.cell)
    }
}

impl fmt::Debug for Candidate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// Pencil marks: the digits that each cell may still hold. A filled cell has its one digit.
///
/// They display as 729 characters: for each cell, each digit or a `.` in its place.
///
/// ```
/// use shudu::{Candidates, Cell, Digit, Grid};
///
/// let mut grid = Grid::EMPTY;
/// grid.set(Cell::new(1, 1).unwrap(), Digit::new(5));
/// let marks = Candidates::from(&grid);
/// assert_eq!(marks[Cell::new(1, 1).unwrap()].to_string(), "5");
/// assert_eq!(marks[Cell::new(1, 9).unwrap()].to_string(), "12346789");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Candidates([DigitSet; 81]);

impl Candidates {
    /// Every digit in every cell.
    pub const ALL: Self = Self([DigitSet::ALL; 81]);

    /// The cells in reading order.
    pub const fn cells(&self) -> &[DigitSet; 81] {
        &self.0
    }

    /// The grid of the cells that have exactly one candidate.
    pub(crate) fn singles(&self) -> Grid {
        Grid::from_values(self.0.map(|digits| digits.single().map_or(0, Digit::get)))
    }
}

/// A filled cell keeps its digit; a blank one gets each digit that none of its peers holds.
impl From<&Grid> for Candidates {
    fn from(grid: &Grid) -> Self {
        let mut placed = [DigitSet::EMPTY; 27];
        for (cell, digit) in grid.digits() {
            for house in cell.houses() {
                placed[house.index()].insert(digit);
            }
        }
        Self(std::array::from_fn(|index| {
            let cell = Cell::from_index(index);
            let [row, column, block] = cell.houses().map(|house| placed[house.index()]);
            grid.get(cell).map_or(!(row | column | block), DigitSet::from)
        }))
    }
}

impl From<[DigitSet; 81]> for Candidates {
    fn from(cells: [DigitSet; 81]) -> Self {
        Self(cells)
    }
}

impl Index<Cell> for Candidates {
    type Output = DigitSet;

    #[inline]
    fn index(&self, cell: Cell) -> &DigitSet {
        &self.0[cell.index()]
    }
}

impl IndexMut<Cell> for Candidates {
    #[inline]
    fn index_mut(&mut self, cell: Cell) -> &mut DigitSet {
        &mut self.0[cell.index()]
    }
}

impl fmt::Display for Candidates {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let places = self.0.iter().flat_map(|digits| {
            let show =
                |digit: Digit| if digits.contains(digit) { b'0' + digit.get() } else { b'.' };
            Digit::all().map(show).map(char::from)
        });
        f.write_str(&places.collect::<String>())
    }
}
