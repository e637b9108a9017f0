//! The rules, a family to a file. Each states what it needs of a layout, when a grid breaks it, and
//! the constraints that it compiles to.

mod arrow;
mod cage;
mod cell_mark;
mod compiler;
mod dot;
mod filled;
mod global;
mod line;
mod outside;
mod quadruple;
mod relation;

use std::fmt;

pub use arrow::{Arrow, Sum};
pub use cage::{Cage, ExtraRegion};
pub use cell_mark::{CellMark, CellMarkKind};
pub(crate) use compiler::Compiler;
pub use dot::{Dot, DotKind};
pub(crate) use filled::Filled;
pub use global::Global;
pub use line::{Line, LineKind};
pub use outside::{Outside, OutsideKind};
pub use quadruple::Quadruple;
pub use relation::{Clones, Relation};

use super::error::{SudokuError, ensure};
use super::house::House;
use super::layout::Layout;
use super::square::Square;

const MOST_CELLS: usize = 200;

/// What every family of rules defines.
trait Definition {
    /// The name of its kind, in lower case with hyphens.
    fn id(&self) -> &'static str;

    /// The squares that it names, on the board or not.
    fn squares(&self) -> Vec<Square>;

    /// Says what makes it impossible, in words that follow its name. Its squares are on the board.
    fn validate(&self, layout: &Layout) -> Result<(), SudokuError>;

    /// The houses that it adds. They need no check and no constraint of its own.
    fn houses(&self, _: &Layout) -> Vec<House> {
        Vec::new()
    }

    /// The squares whose digits break it. Blank cells get the benefit of the doubt.
    fn breaches(&self, filled: &Filled) -> Vec<Square>;

    fn compile(&self, compiler: &mut Compiler);
}

macro_rules! families {
    ($($(#[$doc:meta])* $family:ident,)*) => {
        /// A rule beside the rows, columns and boxes. Displays as in `the cage at r1c1`.
        #[derive(Clone, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Rule {
            $($(#[$doc])* $family($family),)*
        }

        impl Rule {
            fn definition(&self) -> &dyn Definition {
                match self {
                    $(Self::$family(rule) => rule,)*
                }
            }
        }

        $(impl From<$family> for Rule {
            fn from(rule: $family) -> Self {
                Self::$family(rule)
            }
        })*
    };
}

families! {
    /// A rule for the whole board, such as anti-knight.
    Global,
    /// A killer cage.
    Cage,
    /// A shaded region in which no digit repeats.
    ExtraRegion,
    /// A thermometer, a whisper or another line.
    Line,
    /// An arrow.
    Arrow,
    /// A mark between two cells: a kropki dot, an X or V, or a greater-than sign.
    Dot,
    /// A mark in one cell, such as odd or even.
    CellMark,
    /// A clue outside the grid.
    Outside,
    /// Digits that some cells must hold.
    Quadruple,
    /// Two areas with the same digits.
    Clones,
    /// A sum in which digits may repeat.
    Sum,
    /// Any table of allowed pairs.
    Relation,
}

impl Rule {
    /// The name of its kind, such as `cage`, `thermo` or `anti-knight`.
    pub fn id(&self) -> &'static str {
        self.definition().id()
    }

    /// The squares that it covers in `layout`. A rule for the whole board has none.
    pub fn squares(&self, layout: &Layout) -> Vec<Square> {
        match self {
            Self::Outside(outside) => outside.cells(layout),
            _ => self.definition().squares(),
        }
    }

    pub(crate) fn validate(&self, layout: &Layout) -> Result<(), SudokuError> {
        let squares = self.definition().squares();
        let count = squares.len();
        ensure!(count <= MOST_CELLS, "{self} has {count} cells, and the limit is {MOST_CELLS}");
        ensure!(count > 0 || matches!(self, Self::Global(_)), "{self} has no cells");
        for square in squares {
            ensure!(layout.index(square).is_some(), "{self} has {square}, which is off the board");
        }
        let named = |fault| SudokuError::new(format_args!("{self} {fault}"));
        self.definition().validate(layout).map_err(named)
    }

    pub(crate) fn houses(&self, layout: &Layout) -> Vec<House> {
        self.definition().houses(layout)
    }

    /// The squares whose digits break it, in reading order. Repeats in its houses are left out.
    pub(crate) fn breaches(&self, filled: &Filled) -> Vec<Square> {
        let mut squares = self.definition().breaches(filled);
        squares.sort();
        squares.dedup();
        squares
    }
}

impl fmt::Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let name = || self.id().replace('-', " ");
        match (self, self.definition().squares().first()) {
            (Self::Global(_), _) => write!(f, "the {} rule", self.id()),
            (Self::Line(line), Some(first)) if !line.kind.is_thermo() => {
                write!(f, "the {} line at {first}", name())
            }
            (Self::Outside(_), Some(first)) => write!(f, "the {} clue at {first}", name()),
            (Self::CellMark(_) | Self::Dot(_), Some(first)) => {
                write!(f, "the {} mark at {first}", name())
            }
            (_, Some(first)) => write!(f, "the {} at {first}", name()),
            (_, None) => write!(f, "one {}", name()),
        }
    }
}

fn ensure_no_square_repeats(squares: &[Square]) -> Result<(), SudokuError> {
    for (place, square) in squares.iter().enumerate() {
        ensure!(!squares[..place].contains(square), "has {square} twice");
    }
    Ok(())
}

/// For cells that must all differ.
fn ensure_enough_digits(count: usize, layout: &Layout) -> Result<(), SudokuError> {
    let size = layout.size();
    ensure!(count <= size.into(), "has {count} cells, but there are only {size} digits");
    Ok(())
}

fn neighbours(squares: &[Square]) -> impl Iterator<Item = [Square; 2]> + '_ {
    within(squares, 1)
}

/// The pairs of squares that are at most `reach` places apart in the list, the earlier one first.
fn within(squares: &[Square], reach: usize) -> impl Iterator<Item = [Square; 2]> + '_ {
    squares.iter().enumerate().flat_map(move |(place, &first)| {
        squares[place + 1..].iter().take(reach).map(move |&second| [first, second])
    })
}
