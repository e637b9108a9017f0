//! Marks in single cells.

use super::{Compiler, Definition, Filled, Rule};
use crate::variant::digits::Digits;
use crate::variant::error::{SudokuError, ensure};
use crate::variant::house::{House, HouseKind};
use crate::variant::layout::Layout;
use crate::variant::square::{Direction, Square};

/// A mark in one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct CellMark {
    /// What it says of the cell's digit.
    pub kind: CellMarkKind,
    /// The cell.
    pub cell: Square,
}

/// What a [`CellMark`] says.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum CellMarkKind {
    /// It is odd.
    Odd,
    /// It is even.
    Even,
    /// It is one of these.
    Candidates(Digits),
    /// It is less than each cell that shares a side with it and lacks this mark.
    Minimum,
    /// It is greater than each cell that shares a side with it and lacks this mark.
    Maximum,
    /// It names the row of its column in which its own row's number stands.
    RowIndex,
    /// It names the column of its row in which its own column's number stands.
    ColumnIndex,
    /// It names the place in its box at which its own place's number stands.
    BoxIndex,
}

impl CellMark {
    /// Whether the mark by itself lets the cell hold `digit`.
    pub(crate) fn allows(self, digit: u8) -> bool {
        match self.kind {
            CellMarkKind::Odd => digit % 2 == 1,
            CellMarkKind::Even => digit.is_multiple_of(2),
            CellMarkKind::Candidates(digits) => digits.contains(digit),
            _ => true,
        }
    }

    /// For a minimum or a maximum, the pairs of cells of which the first is the lesser.
    pub(crate) fn rising_pairs(self, layout: &Layout, rules: &[Rule]) -> Vec<[Square; 2]> {
        let beside =
            Direction::STRAIGHT.into_iter().filter_map(|way| layout.step(self.cell, way.step()));
        let unmarked = beside.filter(|&cell| !rules.contains(&Self { cell, ..self }.into()));
        match self.kind {
            CellMarkKind::Minimum => unmarked.map(|other| [self.cell, other]).collect(),
            CellMarkKind::Maximum => unmarked.map(|other| [other, self.cell]).collect(),
            _ => Vec::new(),
        }
    }

    /// For an index, the cells that it can point at, and its own place among them, from 1.
    pub(crate) fn targets(self, layout: &Layout) -> Option<(Vec<Square>, u8)> {
        let cell = layout.index(self.cell)?;
        let line =
            |kind| layout.houses().iter().find(|it| it.kind == kind && it.cells.contains(&cell));
        let house: &House = match self.kind {
            CellMarkKind::RowIndex => line(HouseKind::Column)?,
            CellMarkKind::ColumnIndex => line(HouseKind::Row)?,
            CellMarkKind::BoxIndex => layout.region(cell)?,
            _ => return None,
        };
        let place = house.cells.iter().position(|&other| other == cell)?;
        Some((house.cells.iter().map(|&cell| layout.squares()[cell]).collect(), place as u8 + 1))
    }
}

impl Definition for CellMark {
    fn id(&self) -> &'static str {
        match self.kind {
            CellMarkKind::Odd => "odd",
            CellMarkKind::Even => "even",
            CellMarkKind::Candidates(_) => "candidates",
            CellMarkKind::Minimum => "minimum",
            CellMarkKind::Maximum => "maximum",
            CellMarkKind::RowIndex => "row-index",
            CellMarkKind::ColumnIndex => "column-index",
            CellMarkKind::BoxIndex => "box-index",
        }
    }

    fn squares(&self) -> Vec<Square> {
        vec![self.cell]
    }

    fn validate(&self, layout: &Layout) -> Result<(), SudokuError> {
        match self.kind {
            CellMarkKind::Candidates(digits) => {
                let size = layout.size();
                ensure!((digits - layout.digits()).is_empty(), "has a digit above {size}");
            }
            CellMarkKind::RowIndex | CellMarkKind::ColumnIndex | CellMarkKind::BoxIndex => {
                ensure!(layout.grids().len() == 1, "needs a puzzle of one grid");
                ensure!(self.targets(layout).is_some(), "is in no box or region");
            }
            _ => {}
        }
        Ok(())
    }

    fn breaches(&self, filled: &Filled) -> Vec<Square> {
        let mut squares = filled.unless(&[self.cell], |digits| self.allows(digits[0]));
        squares.extend(
            filled.pairs_unless(self.rising_pairs(filled.layout, filled.rules), |a, b| a < b),
        );
        if let Some(((targets, place), digit)) =
            self.targets(filled.layout).zip(filled.digit(self.cell))
        {
            let pair = [self.cell, targets[usize::from(digit) - 1]];
            squares.extend(filled.pairs_unless([pair], |_, target| target == place));
        }
        squares
    }

    fn compile(&self, compiler: &mut Compiler) {
        compiler.only(self.cell, |digit| self.allows(digit));
        compiler.pairs(self.rising_pairs(compiler.layout, compiler.rules), |a, b| a < b);
        let Some((targets, place)) = self.targets(compiler.layout) else { return };
        for (target, index) in targets.into_iter().zip(1..).filter(|&(_, index)| index != place) {
            compiler.pairs([[self.cell, target]], |own, other| (own == index) == (other == place));
        }
    }
}
