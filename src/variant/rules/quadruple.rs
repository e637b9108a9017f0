use super::{Compiler, Definition, Filled, ensure_no_square_repeats};
use crate::variant::error::{SudokuError, ensure};
use crate::variant::layout::Layout;
use crate::variant::square::Square;

const MOST_CELLS: usize = 4;

/// A circle at the corner of up to four cells, with digits that those cells must hold.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Quadruple {
    /// The cells around it.
    pub cells: Vec<Square>,
    /// The digits. One that is listed twice stands in two of the cells.
    pub digits: Vec<u8>,
}

impl Definition for Quadruple {
    fn id(&self) -> &'static str {
        "quadruple"
    }

    fn squares(&self) -> Vec<Square> {
        self.cells.clone()
    }

    fn validate(&self, layout: &Layout) -> Result<(), SudokuError> {
        let (cells, digits) = (self.cells.len(), self.digits.len());
        ensure!(cells <= MOST_CELLS, "has {cells} cells, and the limit is {MOST_CELLS}");
        ensure!(digits <= cells, "has {digits} digits for {cells} cells");
        for &digit in &self.digits {
            ensure!(
                layout.digits().contains(digit),
                "has {digit}, but the digits are 1 to {}",
                layout.size()
            );
        }
        ensure_no_square_repeats(&self.cells)
    }

    fn breaches(&self, filled: &Filled) -> Vec<Square> {
        let times = |digits: &[u8], digit| digits.iter().filter(|&&other| other == digit).count();
        filled.unless(&self.cells, |held| {
            self.digits.iter().all(|&digit| times(held, digit) >= times(&self.digits, digit))
        })
    }

    fn compile(&self, compiler: &mut Compiler) {
        // The state has a bit for each listed digit that is still missing.
        let next = |missing: u8, _, digit| {
            let is_met = |&place: &usize| missing >> place & 1 == 1 && self.digits[place] == digit;
            Some((0..self.digits.len()).find(is_met).map_or(missing, |place| missing ^ 1 << place))
        };
        compiler.path(&self.cells, (1 << self.digits.len()) - 1, next, |missing| missing == 0);
    }
}
