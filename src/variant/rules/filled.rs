//! What the rules' plain checks read.

use super::Rule;
use crate::variant::filling::Filling;
use crate::variant::layout::Layout;
use crate::variant::square::Square;

/// A grid, whole or in part, with the puzzle that it is for.
pub(crate) struct Filled<'a> {
    pub(crate) layout: &'a Layout,
    pub(crate) rules: &'a [Rule],
    pub(crate) grid: &'a Filling,
}

impl Filled<'_> {
    pub(super) fn digit(&self, square: Square) -> Option<u8> {
        self.grid.get(self.layout.index(square)?)
    }

    /// The digits of `squares`, if all are filled.
    pub(super) fn digits(&self, squares: &[Square]) -> Option<Vec<u8>> {
        squares.iter().map(|&square| self.digit(square)).collect()
    }

    /// All of `squares`, if they are filled and their digits fail `test`.
    pub(super) fn unless(&self, squares: &[Square], test: impl Fn(&[u8]) -> bool) -> Vec<Square> {
        let is_broken = self.digits(squares).is_some_and(|digits| !test(&digits));
        if is_broken { squares.to_vec() } else { Vec::new() }
    }

    /// The squares of each filled pair that fails `test`.
    pub(super) fn pairs_unless(
        &self,
        pairs: impl IntoIterator<Item = [Square; 2]>,
        test: impl Fn(u8, u8) -> bool,
    ) -> Vec<Square> {
        let fails = |&[a, b]: &[Square; 2]| {
            self.digit(a).zip(self.digit(b)).is_some_and(|(a, b)| !test(a, b))
        };
        pairs.into_iter().filter(fails).flatten().collect()
    }

    /// All of `squares`, if their digits have passed `total`, or are all there and fall short of it.
    pub(super) fn unless_sum(&self, squares: &[Square], total: u32) -> Vec<Square> {
        let least: u32 =
            squares.iter().map(|&square| u32::from(self.digit(square).unwrap_or(1))).sum();
        if least > total { squares.to_vec() } else { self.unless(squares, |_| least == total) }
    }
}

pub(super) fn total(digits: &[u8]) -> u32 {
    digits.iter().copied().map(u32::from).sum()
}
