use super::{Cell, Digit, Grid};
use crate::random::Random;

/// A way to turn any puzzle into an equivalent one: the digits renamed, the grid perhaps
/// transposed, and bands, stacks and the lines within them reordered.
#[derive(Clone, Debug)]
pub(crate) struct Transform {
    transpose: bool,
    rows: [usize; 9],
    columns: [usize; 9],
    digits: [Digit; 9],
}

impl Transform {
    /// Each of the 3,359,232 x 9! transforms is equally likely.
    pub(crate) fn random(random: &mut Random) -> Self {
        let mut digits = std::array::from_fn(Digit::from_index);
        random.shuffle(&mut digits);
        Self {
            transpose: random.below(2) == 1,
            rows: line_order(random),
            columns: line_order(random),
            digits,
        }
    }

    /// Where `cell` goes.
    pub(crate) fn cell(&self, cell: Cell) -> Cell {
        let (row, column) = (self.rows[cell.row_index()], self.columns[cell.column_index()]);
        if self.transpose { Cell::at(column, row) } else { Cell::at(row, column) }
    }

    /// What `digit` becomes.
    pub(crate) fn digit(&self, digit: Digit) -> Digit {
        self.digits[digit.index()]
    }

    pub(crate) fn grid(&self, grid: &Grid) -> Grid {
        let mut image = Grid::EMPTY;
        for (cell, digit) in grid.digits() {
            image.set(self.cell(cell), Some(self.digit(digit)));
        }
        image
    }
}

impl Grid {
    /// A random equivalent grid: the digits renamed, the grid perhaps transposed, and bands,
    /// stacks and the lines within them reordered. It looks new but takes the same logic to solve.
    ///
    /// The choice depends only on `seed` and `index`, and is the same in every release.
    ///
    /// ```
    /// use shudu::Grid;
    ///
    /// let grid: Grid = format!("5.7{}", ".".repeat(78)).parse()?;
    /// assert_ne!(grid.shuffled(1, 0), grid.shuffled(1, 1));
    /// assert_eq!(grid.shuffled(1, 0).clue_count(), 2);
    /// # Ok::<(), shudu::ParseGridError>(())
    /// ```
    #[must_use]
    pub fn shuffled(&self, seed: u64, index: u64) -> Self {
        Transform::random(&mut Random::new(seed, index)).grid(self)
    }
}

/// An order of nine lines that keeps each group of three together.
fn line_order(random: &mut Random) -> [usize; 9] {
    let mut groups = [[0, 1, 2], [3, 4, 5], [6, 7, 8]];
    random.shuffle(&mut groups);
    for group in &mut groups {
        random.shuffle(group);
    }
    std::array::from_fn(|line| groups[line / 3][line % 3])
}
