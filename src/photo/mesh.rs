//! Where a grid lies in a picture.

use super::point::Point;
use crate::Cell;

/// The corners of the cells, row by row.
#[derive(Clone, Debug)]
pub(super) struct Mesh(pub [[Point; 10]; 10]);

impl Mesh {
    pub fn corners(&self) -> impl Iterator<Item = Point> {
        self.0.as_flattened().iter().copied()
    }

    /// The place that is `across` and `down` of the way through `cell`.
    pub fn at(&self, cell: Cell, across: f32, down: f32) -> Point {
        let (row, column) = (cell.index() / 9, cell.index() % 9);
        let on = |line: &[Point; 10]| line[column].towards(line[column + 1], across);
        on(&self.0[row]).towards(on(&self.0[row + 1]), down)
    }

    /// Whether `cell` is so far from a parallelogram that a corner may be in the wrong place.
    pub fn is_warped(&self, cell: Cell) -> bool {
        let side = |down| self.at(cell, 1.0, down) - self.at(cell, 0.0, down);
        (side(0.0) - side(1.0)).length() > 0.22 * self.pitch()
    }

    /// The four outer corners, clockwise from the top left.
    pub fn outline(&self) -> [Point; 4] {
        [self.0[0][0], self.0[0][9], self.0[9][9], self.0[9][0]]
    }

    pub fn centre(&self) -> Point {
        self.0[4][4].towards(self.0[5][5], 0.5)
    }

    /// The side of an average cell.
    pub fn pitch(&self) -> f32 {
        let [first, second, third, fourth] = self.outline();
        ((third - first).cross(fourth - second).abs() / 2.0).sqrt() / 9.0
    }

    pub fn contains(&self, point: Point) -> bool {
        let outline = self.outline();
        (0..4).all(|at| (outline[(at + 1) % 4] - outline[at]).cross(point - outline[at]) > 0.0)
    }

    /// The same grid, with its left side as its top.
    pub fn turned(&self) -> Self {
        Self(std::array::from_fn(|row| std::array::from_fn(|column| self.0[9 - column][row])))
    }
}
