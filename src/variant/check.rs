//! Which rules a grid breaks, judged by their definitions and not by the solvers' constraints.

use std::fmt;

use super::filling::Filling;
use super::house::House;
use super::rules::{Filled, Rule};
use super::square::Square;
use super::sudoku::Sudoku;

/// What [`Sudoku::check`] finds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Check {
    /// Every cell is filled and no rule is broken.
    Solved,
    /// The digits so far break no rule, but some cells are blank.
    Incomplete,
    /// These rules are broken, blanks or not.
    Conflict(Vec<Conflict>),
}

/// One broken rule. Displays as a sentence that names it and its cells.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Conflict {
    /// A digit stands more than once in a house.
    Repeated { digit: u8, house: House, cells: Vec<Square> },
    /// The digits in these cells break a rule.
    Broken { rule: Rule, cells: Vec<Square> },
    /// A given digit was overwritten or erased.
    ClueChanged { cell: Square, clue: u8, found: Option<u8> },
    /// A cell holds a number above the puzzle's size.
    NoDigit { cell: Square, found: u8 },
}

impl Conflict {
    /// The cells at fault.
    pub fn cells(&self) -> &[Square] {
        match self {
            Self::Repeated { cells, .. } | Self::Broken { cells, .. } => cells,
            Self::ClueChanged { cell, .. } | Self::NoDigit { cell, .. } => {
                std::slice::from_ref(cell)
            }
        }
    }
}

impl Sudoku {
    /// Checks `grid` against the givens, the houses and every rule. Cells that it lacks are blank.
    pub fn check(&self, grid: &Filling) -> Check {
        let (layout, squares) = (self.layout(), self.layout().squares());
        let mut conflicts = Vec::new();
        for (index, &cell) in squares.iter().enumerate() {
            match (self.givens().get(index), grid.get(index)) {
                (_, Some(found)) if found > layout.size() => {
                    return Check::Conflict(vec![Conflict::NoDigit { cell, found }]);
                }
                (Some(clue), found) if found != Some(clue) => {
                    conflicts.push(Conflict::ClueChanged { cell, clue, found });
                }
                _ => {}
            }
        }
        for house in self.houses() {
            for digit in layout.digits().iter() {
                let holders = house.cells.iter().filter(|&&cell| grid.get(cell) == Some(digit));
                if holders.clone().count() > 1 {
                    let cells = holders.map(|&cell| squares[cell]).collect();
                    conflicts.push(Conflict::Repeated { digit, house: house.clone(), cells });
                }
            }
        }
        let filled = Filled { layout, rules: self.rules(), grid };
        for rule in self.rules() {
            let cells = rule.breaches(&filled);
            if !cells.is_empty() {
                conflicts.push(Conflict::Broken { rule: rule.clone(), cells });
            }
        }
        if !conflicts.is_empty() {
            Check::Conflict(conflicts)
        } else if (0..squares.len()).all(|cell| grid.get(cell).is_some()) {
            Check::Solved
        } else {
            Check::Incomplete
        }
    }
}

impl fmt::Display for Conflict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let cells = self.cells().iter().map(Square::to_string).collect::<Vec<_>>().join(", ");
        match self {
            Self::Repeated { digit, house, .. } => {
                write!(f, "{digit} is repeated in {house}: {cells}")
            }
            Self::Broken { rule, .. } => write!(f, "{rule} is broken: {cells}"),
            Self::ClueChanged { clue, found: Some(found), .. } => {
                write!(f, "{cells} holds {found}, but the clue there is {clue}")
            }
            Self::ClueChanged { clue, .. } => {
                write!(f, "{cells} is blank, but the clue there is {clue}")
            }
            Self::NoDigit { found, .. } => write!(f, "{cells} holds {found}, which is too large"),
        }
    }
}
