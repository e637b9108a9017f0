use std::fmt;
use std::str::FromStr;

use crate::logic::named_by_id;
use crate::{Cell, CellSet, ParseNameError};

/// A symmetry of the places of a puzzle's clues. Displays and parses as its id, such as
/// `rotate180`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Symmetry {
    /// The clues may be anywhere.
    #[default]
    None,
    /// The same after a half turn, as in most newspapers.
    Rotate180,
    /// The same after a quarter turn.
    Rotate90,
    /// The right half mirrors the left.
    Mirror,
    /// Mirrored in the diagonal from r1c1 to r9c9.
    Diagonal,
    /// The same after every turn and every reflection of the square.
    Dihedral,
}

impl Symmetry {
    /// Every symmetry.
    pub const ALL: &[Self] = &[
        Self::None,
        Self::Rotate180,
        Self::Rotate90,
        Self::Mirror,
        Self::Diagonal,
        Self::Dihedral,
    ];

    /// The name that commands use.
    pub const fn id(self) -> &'static str {
        ["none", "rotate180", "rotate90", "mirror", "diagonal", "dihedral"][self as usize]
    }

    /// `cell` and its images: cells that are all clues or all blank.
    #[inline]
    pub(super) fn orbit(self, cell: Cell) -> CellSet {
        let (r, c) = (cell.row_index(), cell.column_index());
        let at = |row, column| CellSet::from(Cell::at(row, column));
        let turns = |r, c| at(r, c) | at(c, 8 - r) | at(8 - r, 8 - c) | at(8 - c, r);
        match self {
            Self::None => cell.into(),
            Self::Rotate180 => at(r, c) | at(8 - r, 8 - c),
            Self::Rotate90 => turns(r, c),
            Self::Mirror => at(r, c) | at(r, 8 - c),
            Self::Diagonal => at(r, c) | at(c, r),
            Self::Dihedral => turns(r, c) | turns(c, r),
        }
    }

    /// The first cell of each orbit.
    pub(super) fn leaders(self) -> CellSet {
        Cell::all().filter(|&cell| self.orbit(cell).first() == Some(cell)).collect()
    }
}

named_by_id!(Symmetry "symmetry");
