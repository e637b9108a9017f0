//! Rules for the whole board.

use std::collections::HashSet;

use super::{Compiler, Definition, DotKind, Filled, Rule};
use crate::variant::error::{SudokuError, ensure};
use crate::variant::house::{House, HouseKind};
use crate::variant::layout::{Boxes, Layout, rectangle};
use crate::variant::square::Square;

/// A rule for the whole board. Where grids overlap, each has its own diagonals, windows and groups.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Global {
    /// The diagonal from the top left holds every digit.
    FallingDiagonal,
    /// The diagonal from the bottom left holds every digit.
    RisingDiagonal,
    /// Windows the size of a box, from r2c2 on and one cell apart, hold every digit.
    Windoku,
    /// The cells that have the same place in their boxes hold every digit.
    Disjoint,
    /// Cells a knight's move apart differ.
    AntiKnight,
    /// Cells that touch at a corner differ.
    AntiKing,
    /// Cells that share a side do not hold consecutive digits.
    NonConsecutive,
    /// Cells that share a side are not related in this way unless a mark stands between them. For a
    /// difference or a ratio that is any dot, and for a sum any X or V.
    Negative(DotKind),
}

impl Global {
    /// The pairs of cells that it constrains.
    pub(crate) fn pairs(self, layout: &Layout, rules: &[Rule]) -> Vec<[Square; 2]> {
        let steps: &[_] = match self {
            Self::AntiKnight => &[(1, -2), (1, 2), (2, -1), (2, 1)],
            Self::AntiKing => &[(1, -1), (1, 1)],
            Self::NonConsecutive | Self::Negative(_) => &[(0, 1), (1, 0)],
            _ => &[],
        };
        let marked = rules.iter().filter_map(|rule| match (rule, self) {
            (Rule::Dot(dot), Self::Negative(kind)) if dot.kind.is_akin_to(kind) => Some(dot.cells),
            _ => None,
        });
        let marked: HashSet<_> = marked.map(|[a, b]| [a.min(b), a.max(b)]).collect();
        let from =
            |&first| steps.iter().filter_map(move |&step| Some([first, layout.step(first, step)?]));
        layout.squares().iter().flat_map(from).filter(|pair| !marked.contains(pair)).collect()
    }

    /// Whether one of its pairs can hold these digits.
    pub(crate) fn allows(self, first: u8, second: u8) -> bool {
        match self {
            Self::NonConsecutive => first.abs_diff(second) != 1,
            Self::Negative(kind) => !kind.allows(first, second),
            _ => first != second,
        }
    }

    /// The squares of each house that it adds to the grid at `corner`.
    fn areas(self, layout: &Layout, corner: Square) -> Vec<Vec<Square>> {
        let size = layout.size();
        let at = |row, column| Square::new(corner.row + row, corner.column + column);
        match self {
            Self::FallingDiagonal => vec![(0..size).map(|n| at(n, n)).collect()],
            Self::RisingDiagonal => vec![(0..size).map(|n| at(size - 1 - n, n)).collect()],
            Self::Windoku => {
                let Some((height, width)) = window(layout) else { return Vec::new() };
                let starts = |span: u8| (1..size - span).step_by(usize::from(span) + 1);
                let corners =
                    starts(height).flat_map(|row| starts(width).map(move |column| at(row, column)));
                corners.map(|corner| rectangle(corner, height, width).collect()).collect()
            }
            Self::Disjoint => {
                let regions = regions_of_grid(layout, corner);
                let group =
                    |place| regions.iter().map(move |region: &Vec<_>| region[place]).collect();
                (0..size.into()).map(group).collect()
            }
            _ => Vec::new(),
        }
    }
}

/// The height and width of a window.
fn window(layout: &Layout) -> Option<(u8, u8)> {
    [layout.boxes(), &Boxes::usual(layout.size())].into_iter().find_map(|boxes| match *boxes {
        Boxes::Rectangles { height, width } => Some((height, width)),
        _ => None,
    })
}

/// The boxes or regions that lie wholly in the grid at `corner`.
fn regions_of_grid(layout: &Layout, corner: Square) -> Vec<Vec<Square>> {
    let grid: HashSet<_> = rectangle(corner, layout.size(), layout.size()).collect();
    let regions = layout
        .houses()
        .iter()
        .filter(|house| matches!(house.kind, HouseKind::Box | HouseKind::Region));
    let squares = |house: &House| house.cells.iter().map(|&cell| layout.squares()[cell]).collect();
    regions
        .map(squares)
        .filter(|squares: &Vec<_>| squares.iter().all(|square| grid.contains(square)))
        .collect()
}

impl Definition for Global {
    fn id(&self) -> &'static str {
        match self {
            Self::FallingDiagonal | Self::RisingDiagonal => "diagonal",
            Self::Windoku => "windoku",
            Self::Disjoint => "disjoint",
            Self::AntiKnight => "anti-knight",
            Self::AntiKing => "anti-king",
            Self::NonConsecutive => "non-consecutive",
            Self::Negative(_) => "negative",
        }
    }

    fn squares(&self) -> Vec<Square> {
        Vec::new()
    }

    fn validate(&self, layout: &Layout) -> Result<(), SudokuError> {
        match self {
            Self::Windoku => {
                ensure!(!self.houses(layout).is_empty(), "needs a size that has boxes")
            }
            Self::Disjoint => {
                let is_divided =
                    |&corner| regions_of_grid(layout, corner).len() == usize::from(layout.size());
                ensure!(
                    layout.grids().iter().all(is_divided),
                    "needs every cell to lie in one box or region"
                );
            }
            Self::Negative(kind) => {
                ensure!(*kind != DotKind::Greater, "is not for greater-than signs");
                kind.validate(layout)?;
            }
            _ => {}
        }
        Ok(())
    }

    fn houses(&self, layout: &Layout) -> Vec<House> {
        let (kind, first) = match self {
            Self::FallingDiagonal => (HouseKind::Diagonal, 1),
            Self::RisingDiagonal => (HouseKind::Diagonal, 2),
            Self::Windoku => (HouseKind::Window, 1),
            _ => (HouseKind::DisjointGroup, 1),
        };
        let of_grid = |(grid, &corner)| {
            let areas = self.areas(layout, corner).into_iter().zip(first..);
            areas.map(move |(area, number)| layout.house((kind, number), grid, area.into_iter()))
        };
        layout.grids().iter().enumerate().flat_map(of_grid).collect()
    }

    fn breaches(&self, filled: &Filled) -> Vec<Square> {
        filled.pairs_unless(self.pairs(filled.layout, filled.rules), |a, b| self.allows(a, b))
    }

    fn compile(&self, compiler: &mut Compiler) {
        let pairs = self.pairs(compiler.layout, compiler.rules);
        match self {
            Self::AntiKnight | Self::AntiKing => {
                pairs.iter().for_each(|pair| compiler.distinct(pair))
            }
            _ => compiler.pairs(pairs, |a, b| self.allows(a, b)),
        }
    }
}
