//! The rule of the game: no digit twice in a row, a column or a box.

use std::fmt;

use super::{Cell, CellSet, Digit, DigitSet, Grid, House};

/// What [`Grid::check`] finds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Check {
    /// Every cell is filled and no rule is broken.
    Solved,
    /// No rule is broken, but some cells are blank.
    Incomplete,
    /// These rules are broken, blanks or not.
    Conflict(Vec<Conflict>),
}

/// Gives a type like [`Check`] its word in the command's output.
macro_rules! check_status {
    ($check:ty) => {
        impl $check {
            #[doc(hidden)]
            pub const fn status(&self) -> &'static str {
                match self {
                    Self::Solved => "solved",
                    Self::Incomplete => "incomplete",
                    Self::Conflict(_) => "conflict",
                }
            }
        }
    };
}
pub(crate) use check_status;

check_status!(Check);

/// One broken rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Conflict {
    /// A digit stands more than once in a house.
    Repeated {
        /// The digit.
        digit: Digit,
        /// The house.
        house: House,
        /// Where the digit stands in it.
        cells: CellSet,
    },
    /// A clue of the puzzle was overwritten or erased.
    ClueChanged {
        /// The clue's cell.
        cell: Cell,
        /// What the puzzle has there.
        clue: Digit,
        /// What the grid has there.
        found: Option<Digit>,
    },
}

impl Grid {
    /// Checks every row, column and box.
    ///
    /// ```
    /// use shudu::{Check, Grid};
    ///
    /// let grid: Grid = format!("11{}", ".".repeat(79)).parse()?;
    /// let Check::Conflict(conflicts) = grid.check() else { panic!() };
    /// assert_eq!(conflicts[0].to_string(), "1 is repeated in row 1: r1c1, r1c2");
    /// # Ok::<(), shudu::ParseGridError>(())
    /// ```
    pub fn check(&self) -> Check {
        self.check_against(&Self::EMPTY)
    }

    /// Checks every row, column and box, and that the clues of `puzzle` were kept.
    pub fn check_against(&self, puzzle: &Self) -> Check {
        let changed = puzzle.digits().filter_map(|(cell, clue)| {
            let found = self.get(cell);
            (found != Some(clue)).then_some(Conflict::ClueChanged { cell, clue, found })
        });
        let repeated = House::all().flat_map(|house| self.repeats_in(house));
        let conflicts: Vec<_> = changed.chain(repeated).collect();
        if !conflicts.is_empty() {
            Check::Conflict(conflicts)
        } else if self.clue_count() == 81 {
            Check::Solved
        } else {
            Check::Incomplete
        }
    }

    fn repeats_in(&self, house: House) -> impl Iterator<Item = Conflict> + '_ {
        let (mut seen, mut repeated) = (DigitSet::EMPTY, DigitSet::EMPTY);
        for digit in house.cells().iter().filter_map(|cell| self.get(cell)) {
            repeated |= seen & digit.into();
            seen.insert(digit);
        }
        repeated.iter().map(move |digit| {
            let holders = house.cells().iter().filter(|&cell| self.get(cell) == Some(digit));
            Conflict::Repeated { digit, house, cells: holders.collect() }
        })
    }
}

impl fmt::Display for Conflict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Repeated { digit, house, cells } => {
                let names: Vec<_> = cells.iter().map(|cell| cell.to_string()).collect();
                write!(f, "{digit} is repeated in {house}: {}", names.join(", "))
            }
            Self::ClueChanged { cell, clue, found: Some(found) } => {
                write!(f, "{cell} holds {found}, but the clue there is {clue}")
            }
            Self::ClueChanged { cell, clue, found: None } => {
                write!(f, "{cell} is blank, but the clue there is {clue}")
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::HouseKind;

    /// Each row is the one above, moved left by `shift(row)` cells in all.
    fn shifted_rows(shift: fn(usize) -> usize) -> Grid {
        Grid::from_values(std::array::from_fn(|i| ((i + shift(i / 9)) % 9 + 1) as u8))
    }

    #[test]
    fn right_rows_and_columns_do_not_excuse_wrong_boxes() {
        let Check::Conflict(conflicts) = shifted_rows(|row| row).check() else {
            panic!("a Latin square with wrong boxes passed");
        };
        assert!(conflicts.iter().all(|conflict| {
            matches!(conflict, Conflict::Repeated { house, .. } if house.kind() == HouseKind::Box)
        }));
    }

    #[test]
    fn an_erased_clue_is_a_conflict_and_another_blank_is_not() {
        let solved = shifted_rows(|row| row * 3 + row / 3);
        assert_eq!(solved.check(), Check::Solved);
        let mut erased = solved;
        erased.set(Cell::at(0, 1), None);
        assert_eq!(erased.check(), Check::Incomplete);
        let Check::Conflict(conflicts) = erased.check_against(&solved) else {
            panic!("the erased clue passed");
        };
        assert_eq!(conflicts[0].to_string(), "r1c2 is blank, but the clue there is 2");
    }
}
