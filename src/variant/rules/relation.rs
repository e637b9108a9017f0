//! Rules that relate cells pair by pair, wherever they are.

use super::{Compiler, Definition, Filled, within};
use crate::variant::digits::{Digits, MOST_DIGITS};
use crate::variant::error::{SudokuError, ensure};
use crate::variant::layout::Layout;
use crate::variant::square::Square;

/// Two areas that hold the same digits, cell for cell.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Clones {
    /// The cells of one area.
    pub cells: Vec<Square>,
    /// The cells of the other, in the same order.
    pub copies: Vec<Square>,
}

impl Clones {
    pub(crate) fn pairs(&self) -> impl Iterator<Item = [Square; 2]> + '_ {
        self.cells.iter().zip(&self.copies).map(|(&cell, &copy)| [cell, copy])
    }
}

impl Definition for Clones {
    fn id(&self) -> &'static str {
        "clone"
    }

    fn squares(&self) -> Vec<Square> {
        [self.cells.as_slice(), &self.copies].concat()
    }

    fn validate(&self, _: &Layout) -> Result<(), SudokuError> {
        let (cells, copies) = (self.cells.len(), self.copies.len());
        ensure!(cells == copies, "has {cells} cells, but its copy has {copies}");
        Ok(())
    }

    fn breaches(&self, filled: &Filled) -> Vec<Square> {
        filled.pairs_unless(self.pairs(), |a, b| a == b)
    }

    fn compile(&self, compiler: &mut Compiler) {
        compiler.pairs(self.pairs(), |a, b| a == b);
    }
}

/// A line with a rule of the setter's own: a table of the digits that may follow each digit.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Relation {
    /// The cells, in order.
    pub cells: Vec<Square>,
    /// For each digit from 1, the digits that may follow it.
    pub partners: Vec<Digits>,
    /// Whether the table binds each cell and every later one, and not only the next.
    pub every_pair: bool,
}

impl Relation {
    pub(crate) fn pairs(&self) -> impl Iterator<Item = [Square; 2]> + '_ {
        within(&self.cells, if self.every_pair { self.cells.len() } else { 1 })
    }

    pub(crate) fn allows(&self, first: u8, second: u8) -> bool {
        self.partners[usize::from(first) - 1].contains(second)
    }
}

impl Definition for Relation {
    fn id(&self) -> &'static str {
        "relation"
    }

    fn squares(&self) -> Vec<Square> {
        self.cells.clone()
    }

    fn validate(&self, layout: &Layout) -> Result<(), SudokuError> {
        let (rows, size) = (self.partners.len(), layout.size());
        ensure!(rows == usize::from(size), "has a table for {rows} digits, not {size}");
        let (count, most) = (self.cells.len(), usize::from(MOST_DIGITS));
        ensure!(
            count <= most || !self.every_pair,
            "binds every pair of {count} cells, and the limit is {most}"
        );
        Ok(())
    }

    fn breaches(&self, filled: &Filled) -> Vec<Square> {
        filled.pairs_unless(self.pairs(), |a, b| self.allows(a, b))
    }

    fn compile(&self, compiler: &mut Compiler) {
        compiler.pairs(self.pairs(), |a, b| self.allows(a, b));
        if self.every_pair {
            compiler.clique(&self.cells, |a, b| self.allows(a, b));
        }
    }
}
