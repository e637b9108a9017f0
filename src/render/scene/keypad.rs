//! Where the candidates stand in a cell.

use super::overlay::Spot;
use super::shape::Point;
use crate::variant::{Rule, Sudoku};

/// Candidates in rows, as on a telephone's keys.
#[derive(Clone, Copy)]
pub(super) struct Keypad {
    columns: u8,
    /// The middle of the first candidate, from the cell's corner.
    first: Point,
    /// From one candidate to the next, across and down.
    pitch: Point,
}

impl Keypad {
    pub(super) fn new(sudoku: &Sudoku) -> Self {
        let size = sudoku.layout().size();
        let columns = (size - 1).isqrt() + 1;
        let counts = Point(columns.into(), size.div_ceil(columns).into());
        // A cage takes the rim of its cells, and its sum their top.
        let (middle, room) = match sudoku.rules().iter().any(|rule| matches!(rule, Rule::Cage(_))) {
            true => (Point(0.5, 0.59), Point(0.76, 0.57)),
            false => (Point(0.5, 0.5), Point(0.9, 0.9)),
        };
        let pitch = Point((room.0 / counts.0).min(0.36), (room.1 / counts.1).min(0.36));
        let span = Point(pitch.0 * (counts.0 - 1.0), pitch.1 * (counts.1 - 1.0));
        Self { columns, first: middle - span * 0.5, pitch }
    }

    /// The middle of a candidate.
    pub(super) fn point(self, Spot { square, digit }: Spot) -> Point {
        let index = digit.saturating_sub(1);
        let [column, row] = [index % self.columns, index / self.columns].map(f32::from);
        Point::corner(square) + self.first + Point(column * self.pitch.0, row * self.pitch.1)
    }

    /// The radius of a ring around a candidate.
    pub(super) fn radius(self) -> f32 {
        (self.pitch.0 + self.pitch.1) / 4.0
    }

    /// The usual size of a candidate, and the largest.
    pub(super) fn sizes(self) -> [f32; 2] {
        let largest = self.pitch.0.min(self.pitch.1) * 1.12;
        [(self.radius() * 14.0 / 9.0).min(largest), largest]
    }
}
