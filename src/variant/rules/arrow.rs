//! Sums in which digits may repeat.

use super::filled::total;
use super::{Compiler, Definition, Filled, ensure_no_square_repeats};
use crate::variant::error::{SudokuError, ensure};
use crate::variant::layout::Layout;
use crate::variant::square::Square;

const LONGEST_BULB: usize = 4;
const LARGEST_FACTOR: u32 = 10_000;

/// The digits along the shaft add up to the number in the bulb.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Arrow {
    /// The circle, or the cells of a pill that are read as a decimal number, highest place first.
    pub bulb: Vec<Square>,
    /// The cells from the bulb to the tip, without the bulb.
    pub shaft: Vec<Square>,
}

impl Definition for Arrow {
    fn id(&self) -> &'static str {
        "arrow"
    }

    fn squares(&self) -> Vec<Square> {
        [self.bulb.as_slice(), &self.shaft].concat()
    }

    fn validate(&self, _: &Layout) -> Result<(), SudokuError> {
        let count = self.bulb.len();
        ensure!(
            (1..=LONGEST_BULB).contains(&count),
            "has {count} cells in its bulb, not 1 to {LONGEST_BULB}"
        );
        ensure!(!self.shaft.is_empty(), "has no shaft");
        ensure_no_square_repeats(&self.bulb)
    }

    fn breaches(&self, filled: &Filled) -> Vec<Square> {
        filled.unless(&self.squares(), |digits| {
            let (bulb, shaft) = digits.split_at(self.bulb.len());
            bulb.iter().fold(0, |number, &digit| number * 10 + u32::from(digit)) == total(shaft)
        })
    }

    fn compile(&self, compiler: &mut Compiler) {
        let bulb =
            self.bulb.iter().rev().zip(0..).map(|(&square, place)| (square, -(10_i32.pow(place))));
        compiler.sum(self.shaft.iter().map(|&square| (square, 1)).chain(bulb), 0);
    }
}

/// The digits of some cells, each times a factor, add up to a total.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Sum {
    /// Each cell with its factor, which is 1 in a plain sum.
    pub terms: Vec<(Square, i32)>,
    /// What they add up to.
    pub total: i32,
}

impl Definition for Sum {
    fn id(&self) -> &'static str {
        "sum"
    }

    fn squares(&self) -> Vec<Square> {
        self.terms.iter().map(|&(square, _)| square).collect()
    }

    fn validate(&self, layout: &Layout) -> Result<(), SudokuError> {
        let (mut least, mut most, total) = (0, 0, self.total);
        for &(square, factor) in &self.terms {
            let is_small = factor.unsigned_abs() <= LARGEST_FACTOR;
            ensure!(
                is_small,
                "has the factor {factor} for {square}, and the limit is {LARGEST_FACTOR}"
            );
            let highest = factor * i32::from(layout.size());
            (least, most) = (least + factor.min(highest), most + factor.max(highest));
        }
        ensure!(
            (least..=most).contains(&total),
            "has the impossible total {total}: its digits add up to between {least} and {most}"
        );
        Ok(())
    }

    fn breaches(&self, filled: &Filled) -> Vec<Square> {
        filled.unless(&self.squares(), |digits| {
            let products =
                digits.iter().zip(&self.terms).map(|(&digit, term)| i32::from(digit) * term.1);
            products.sum::<i32>() == self.total
        })
    }

    fn compile(&self, compiler: &mut Compiler) {
        compiler.sum(self.terms.iter().copied(), self.total);
    }
}
