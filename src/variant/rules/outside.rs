//! Clues that stand outside the grid and look along a row, a column or a diagonal.

use super::filled::total;
use super::{Compiler, Definition, Filled};
use crate::variant::error::{SudokuError, ensure};
use crate::variant::layout::Layout;
use crate::variant::square::{Direction, Square};

/// A clue outside the grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Outside {
    /// What it says of the digits that it looks at.
    pub kind: OutsideKind,
    /// The first cell that it looks at, on the edge of the board.
    pub first: Square,
    /// The way that it looks: along a diagonal for a little killer, and else along a row or column.
    pub direction: Direction,
    /// Its number.
    pub clue: u32,
}

/// What an [`Outside`] clue says.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum OutsideKind {
    /// The sum of a diagonal, on which digits may repeat.
    LittleKiller,
    /// The sum of the digits between the lowest and the highest.
    Sandwich,
    /// The sum of the first X digits, where X is the first digit.
    XSum,
    /// How many digits are greater than all before them.
    Skyscraper,
}

impl Outside {
    /// The cells that it looks at, nearest first.
    pub fn cells(&self, layout: &Layout) -> Vec<Square> {
        let most =
            if self.kind == OutsideKind::LittleKiller { usize::MAX } else { layout.size().into() };
        let next = |&square: &Square| layout.step(square, self.direction.step());
        std::iter::successors(Some(self.first), next).take(most).collect()
    }
}

impl OutsideKind {
    /// The clue that these digits give, if they give one.
    pub(crate) fn clue(self, digits: &[u8]) -> Option<u32> {
        let place = |digit: usize| digits.iter().position(|&other| usize::from(other) == digit);
        match self {
            Self::LittleKiller => Some(total(digits)),
            Self::Sandwich => {
                let (low, high) = (place(1)?, place(digits.len())?);
                Some(total(&digits[low.min(high) + 1..low.max(high)]))
            }
            Self::XSum => digits.get(..usize::from(*digits.first()?)).map(total),
            Self::Skyscraper => {
                let is_seen =
                    |&place: &usize| digits[..place].iter().all(|&before| before < digits[place]);
                Some((0..digits.len()).filter(is_seen).count() as u32)
            }
        }
    }
}

impl Definition for Outside {
    fn id(&self) -> &'static str {
        match self.kind {
            OutsideKind::LittleKiller => "little-killer",
            OutsideKind::Sandwich => "sandwich",
            OutsideKind::XSum => "x-sum",
            OutsideKind::Skyscraper => "skyscraper",
        }
    }

    fn squares(&self) -> Vec<Square> {
        vec![self.first]
    }

    fn validate(&self, layout: &Layout) -> Result<(), SudokuError> {
        let (down, right) = self.direction.step();
        ensure!(layout.step(self.first, (-down, -right)).is_none(), "does not start at the edge");
        let mut cells: Vec<_> =
            self.cells(layout).into_iter().filter_map(|it| layout.index(it)).collect();
        cells.sort_unstable();
        if self.kind == OutsideKind::LittleKiller {
            ensure!(down != 0 && right != 0, "does not look along a diagonal");
        } else {
            let is_line = (down == 0 || right == 0)
                && layout.houses().iter().any(|house| house.cells == cells);
            ensure!(is_line, "does not look along a row or a column");
        }
        let (count, size, all) =
            (cells.len() as u32, u32::from(layout.size()), layout.digits().sum());
        let (least, most) = match self.kind {
            OutsideKind::LittleKiller => (count, count * size),
            OutsideKind::Sandwich => (0, all - 1 - size),
            OutsideKind::XSum => (1, all),
            OutsideKind::Skyscraper => (1, size),
        };
        let clue = self.clue;
        ensure!(
            (least..=most).contains(&clue),
            "has the impossible value {clue}: it can be from {least} to {most}"
        );
        Ok(())
    }

    fn breaches(&self, filled: &Filled) -> Vec<Square> {
        let cells = self.cells(filled.layout);
        match self.kind {
            OutsideKind::LittleKiller => filled.unless_sum(&cells, self.clue),
            kind => filled.unless(&cells, |digits| kind.clue(digits) == Some(self.clue)),
        }
    }

    fn compile(&self, compiler: &mut Compiler) {
        let (cells, clue, size) = (self.cells(compiler.layout), self.clue, compiler.layout.size());
        match self.kind {
            OutsideKind::LittleKiller => compiler.total(&cells, clue),
            OutsideKind::Sandwich => compile_sandwich(&cells, clue, size, compiler),
            OutsideKind::XSum => compile_x_sum(&cells, clue, size, compiler),
            OutsideKind::Skyscraper => {
                let next = |(highest, seen): (u8, u32), _, digit| match digit > highest {
                    true => (seen < clue).then_some((digit, seen + 1)),
                    false => (digit < highest).then_some((highest, seen)),
                };
                compiler.path(&cells, (0, 0), next, |end| end == (size, clue));
            }
        }
    }
}

/// Up to this size, an automaton can afford to remember which digits it has added up. It then never
/// counts one twice, which rules out much more.
const SMALL: u8 = 9;

/// Digits that are being added up: their sum, and which they are if the size is small.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Run {
    sum: u32,
    used: u32,
}

impl Run {
    fn add(self, digit: u8, most: u32, size: u8) -> Option<Self> {
        let (sum, bit) = (self.sum + u32::from(digit), u32::from(size <= SMALL) << digit);
        (sum <= most && self.used & bit == 0).then_some(Self { sum, used: self.used | bit })
    }
}

fn compile_sandwich(cells: &[Square], clue: u32, size: u8, compiler: &mut Compiler) {
    #[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
    enum State {
        Before,
        Inside { crust: u8, filling: Run },
        After,
    }
    let next = |state, _, digit| match (state, digit == 1 || digit == size) {
        (State::Before, true) => Some(State::Inside { crust: digit, filling: Run::default() }),
        (State::Inside { crust, filling }, true) => {
            (digit != crust && filling.sum == clue).then_some(State::After)
        }
        (State::Inside { crust, filling }, false) => {
            Some(State::Inside { crust, filling: filling.add(digit, clue, size)? })
        }
        (State::After, true) => None,
        (state, false) => Some(state),
    };
    compiler.path(cells, State::Before, next, |state| state == State::After);
}

fn compile_x_sum(cells: &[Square], clue: u32, size: u8, compiler: &mut Compiler) {
    // The state is the number of cells to add up and the run so far, or nothing once it is done.
    let next = |state: Option<(u8, Run)>, place, digit| {
        let Some((count, run)) = state else { return Some(None) };
        let (count, run) = (if place == 0 { digit } else { count }, run.add(digit, clue, size)?);
        match usize::from(count) == place + 1 {
            true => (run.sum == clue).then_some(None),
            false => Some(Some((count, run))),
        }
    };
    compiler.path(cells, Some((0, Run::default())), next, |state| state.is_none());
}
