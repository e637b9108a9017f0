//! Lines drawn through cells.

use super::filled::total;
use super::{
    Compiler, Definition, Filled, ensure_enough_digits, ensure_no_square_repeats, neighbours,
    within,
};
use crate::variant::digits::Digits;
use crate::variant::error::{SudokuError, ensure};
use crate::variant::layout::Layout;
use crate::variant::square::Square;

/// A line through cells.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Line {
    /// What it says of their digits.
    pub kind: LineKind,
    /// The cells, in order. A loop ends with its first cell again.
    pub cells: Vec<Square>,
}

/// What a [`Line`] says.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum LineKind {
    /// The digits rise from the first cell, the bulb.
    Thermo,
    /// The digits never fall from the first cell.
    SlowThermo,
    /// Neighbours differ by at least this much.
    Whisper(u8),
    /// The digits are different and form a run, in any order.
    Renban,
    /// It reads the same from both ends.
    Palindrome,
    /// The inner digits lie strictly between those at the ends.
    Between,
    /// The ends differ by at least this much, and the inner digits lie outside their range.
    Lockout(u8),
    /// Each stretch within a box or region has the same sum.
    RegionSum,
    /// Cells equally far from the middle have the same sum, which a middle cell holds.
    Zipper,
    /// The inner digits add up to the sum of the ends.
    DoubleArrow,
    /// Any three cells in a row hold a low, a middle and a high digit.
    Entropic,
    /// Any so many cells in a row leave different remainders when divided by that number.
    Modular(u8),
    /// No two digits are equal or consecutive.
    Nabner,
}

impl LineKind {
    pub(super) fn is_thermo(self) -> bool {
        matches!(self, Self::Thermo | Self::SlowThermo)
    }

    /// Whether one of a line's [pairs](Line::pairs) can hold these digits, out of `size`.
    pub(crate) fn allows(self, first: u8, second: u8, size: u8) -> bool {
        // Where the size is no multiple of three, the middle third has the odd size.
        let third =
            |digit| u8::from(digit > (size + 1) / 3) + u8::from(digit > size - (size + 1) / 3);
        match self {
            Self::Thermo => first < second,
            Self::SlowThermo => first <= second,
            Self::Whisper(gap) | Self::Lockout(gap) => first.abs_diff(second) >= gap,
            Self::Palindrome => first == second,
            Self::Entropic => third(first) != third(second),
            Self::Modular(modulus) => first % modulus != second % modulus,
            Self::Nabner => first.abs_diff(second) > 1,
            _ => first != second,
        }
    }
}

impl Line {
    /// The pairs of cells whose digits it relates directly.
    pub(crate) fn pairs(&self) -> Vec<[Square; 2]> {
        let cells = &self.cells;
        match self.kind {
            LineKind::Thermo | LineKind::SlowThermo | LineKind::Whisper(_) => {
                neighbours(cells).collect()
            }
            LineKind::Palindrome => self.mirrored().collect(),
            LineKind::Lockout(_) => self.mirrored().take(1).collect(),
            LineKind::Entropic => within(cells, 2).collect(),
            LineKind::Modular(modulus) => within(cells, usize::from(modulus) - 1).collect(),
            LineKind::Renban | LineKind::Nabner => within(&self.each_once(), cells.len()).collect(),
            _ => Vec::new(),
        }
    }

    /// The parts that all have the same sum.
    pub(crate) fn equal_parts(&self, layout: &Layout) -> Vec<Vec<Square>> {
        let cells = &self.cells;
        let region = |square| layout.index(square).and_then(|cell| layout.region(cell));
        match self.kind {
            LineKind::RegionSum => {
                let is_loop = cells.len() > 2 && cells.first() == cells.last();
                let open = &cells[..cells.len() - usize::from(is_loop)];
                let mut parts: Vec<_> =
                    open.chunk_by(|&a, &b| region(a) == region(b)).map(<[_]>::to_vec).collect();
                // A loop may begin in the middle of a stretch.
                if is_loop && parts.len() > 1 && region(open[0]) == region(open[open.len() - 1]) {
                    let first = parts.swap_remove(0);
                    parts[0].extend(first);
                }
                parts
            }
            LineKind::Zipper => {
                let middle = (cells.len() % 2 == 1).then(|| vec![cells[cells.len() / 2]]);
                middle.into_iter().chain(self.mirrored().map(Vec::from)).collect()
            }
            LineKind::DoubleArrow => {
                self.mirrored().take(1).map(Vec::from).chain([self.inner().to_vec()]).collect()
            }
            _ => Vec::new(),
        }
    }

    /// The pairs of cells equally far from the middle, outermost first.
    fn mirrored(&self) -> impl Iterator<Item = [Square; 2]> + '_ {
        self.cells
            .iter()
            .zip(self.cells.iter().rev())
            .take(self.cells.len() / 2)
            .map(|(&a, &b)| [a, b])
    }

    fn inner(&self) -> &[Square] {
        &self.cells[1..self.cells.len() - 1]
    }

    fn each_once(&self) -> Vec<Square> {
        let mut cells = self.cells.clone();
        cells.sort();
        cells.dedup();
        cells
    }

    /// Whether a between or lockout line with these ends can have `digit` inside.
    fn admits(&self, [a, b]: [u8; 2], digit: u8) -> bool {
        match self.kind {
            LineKind::Between => a.min(b) < digit && digit < a.max(b),
            _ => digit < a.min(b) || a.max(b) < digit,
        }
    }
}

impl Definition for Line {
    fn id(&self) -> &'static str {
        match self.kind {
            LineKind::Thermo => "thermo",
            LineKind::SlowThermo => "slow-thermo",
            LineKind::Whisper(_) => "whisper",
            LineKind::Renban => "renban",
            LineKind::Palindrome => "palindrome",
            LineKind::Between => "between",
            LineKind::Lockout(_) => "lockout",
            LineKind::RegionSum => "region-sum",
            LineKind::Zipper => "zipper",
            LineKind::DoubleArrow => "double-arrow",
            LineKind::Entropic => "entropic",
            LineKind::Modular(_) => "modular",
            LineKind::Nabner => "nabner",
        }
    }

    fn squares(&self) -> Vec<Square> {
        self.cells.clone()
    }

    fn validate(&self, layout: &Layout) -> Result<(), SudokuError> {
        let (count, size) = (self.cells.len(), layout.size());
        let fewest = match self.kind {
            LineKind::DoubleArrow => 3,
            LineKind::Between | LineKind::Lockout(_) => 2,
            _ => 1,
        };
        ensure!(count >= fewest, "needs at least {fewest} cells");
        match self.kind {
            LineKind::Thermo => {
                ensure_no_square_repeats(&self.cells)?;
                ensure_enough_digits(count, layout)?;
            }
            LineKind::Renban | LineKind::Nabner => {
                ensure_enough_digits(self.each_once().len(), layout)?
            }
            LineKind::Whisper(gap) | LineKind::Lockout(gap) => {
                ensure!(gap < size, "asks for a difference of {gap}, but the digits end at {size}");
            }
            LineKind::Modular(modulus) => {
                ensure!((1..=size).contains(&modulus), "has the modulus {modulus}, not 1 to {size}")
            }
            _ => {}
        }
        Ok(())
    }

    fn breaches(&self, filled: &Filled) -> Vec<Square> {
        let size = filled.layout.size();
        let mut squares = filled.pairs_unless(self.pairs(), |a, b| self.kind.allows(a, b, size));
        let parts = self.equal_parts(filled.layout);
        let sums: Vec<_> =
            parts.iter().filter_map(|part| Some((part, total(&filled.digits(part)?)))).collect();
        if sums.iter().any(|(_, sum)| *sum != sums[0].1) {
            squares.extend(sums.into_iter().flat_map(|(part, _)| part));
        }
        match self.kind {
            LineKind::Renban => {
                let cells = self.each_once();
                let is_near = |a: u8, b| usize::from(a.abs_diff(b)) < cells.len();
                squares.extend(filled.pairs_unless(self.pairs(), is_near));
            }
            LineKind::Between | LineKind::Lockout(_) => {
                let (first, last) = (self.cells[0], self.cells[self.cells.len() - 1]);
                for &inner in self.inner() {
                    let fits = |digits: &[u8]| self.admits([digits[0], digits[1]], digits[2]);
                    squares.extend(filled.unless(&[first, last, inner], fits));
                }
            }
            _ => {}
        }
        squares
    }

    fn compile(&self, compiler: &mut Compiler) {
        let (size, kind) = (compiler.layout.size(), self.kind);
        if kind == LineKind::Renban {
            let cells = self.each_once();
            let count = cells.len() as u8;
            let runs = (count..=size).map(|last| Digits::up_to(last) - Digits::up_to(last - count));
            return compiler.group(&cells, runs.collect());
        }
        compiler.pairs(self.pairs(), |a, b| kind.allows(a, b, size));
        for pair in self.equal_parts(compiler.layout).windows(2) {
            compiler.equal_sums(&pair[0], &pair[1]);
        }
        match kind {
            LineKind::Thermo if self.cells.len() > 2 => compiler.distinct(&self.cells),
            LineKind::Nabner => compiler.clique(&self.each_once(), |a, b| kind.allows(a, b, size)),
            LineKind::Between | LineKind::Lockout(_) => {
                let ends = [self.cells[0], self.cells[self.cells.len() - 1]];
                let next = |ends: [u8; 2], place, digit: u8| match place {
                    0 => Some([digit; 2]),
                    1 => Some([ends[0].min(digit), ends[0].max(digit)])
                        .filter(|_| kind == LineKind::Between || kind.allows(ends[0], digit, size)),
                    _ => self.admits(ends, digit).then_some(ends),
                };
                compiler.path(&[&ends, self.inner()].concat(), [0; 2], next, |_| true);
            }
            _ => {}
        }
    }
}
