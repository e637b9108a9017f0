use std::fmt;

/// Cells that hold every digit once. Displays as in `row 4` or `box 2 of grid 3`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct House {
    /// Its shape.
    pub kind: HouseKind,
    /// Its number, from 1. Rows and columns are counted on the canvas, and boxes within their grid.
    pub number: usize,
    /// The grid that it belongs to, from 1, in a layout of several.
    pub grid: Option<usize>,
    /// The indices of its cells, ascending.
    pub cells: Vec<usize>,
}

/// The shape of a [`House`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum HouseKind {
    /// A row of a grid.
    Row,
    /// A column of a grid.
    Column,
    /// A rectangular box.
    Box,
    /// A jigsaw region.
    Region,
    /// Number 1 falls from the top left, and number 2 rises from the bottom left.
    Diagonal,
    /// A shaded window of a windoku.
    Window,
    /// The cells that have the same place in their boxes.
    DisjointGroup,
    /// An extra region that has a cell for every digit.
    ExtraRegion,
}

impl HouseKind {
    /// The name in lower case, with hyphens.
    pub const fn id(self) -> &'static str {
        match self {
            Self::Row => "row",
            Self::Column => "column",
            Self::Box => "box",
            Self::Region => "region",
            Self::Diagonal => "diagonal",
            Self::Window => "window",
            Self::DisjointGroup => "disjoint-group",
            Self::ExtraRegion => "extra-region",
        }
    }
}

impl fmt::Display for House {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.kind, self.number) {
            (HouseKind::Diagonal, 1) => write!(f, "the falling diagonal")?,
            (HouseKind::Diagonal, _) => write!(f, "the rising diagonal")?,
            (kind, number) => write!(f, "{} {number}", kind.id().replace('-', " "))?,
        }
        self.grid.map_or(Ok(()), |grid| write!(f, " of grid {grid}"))
    }
}
