//! The lines between the cells of a layout.

use crate::variant::{HouseKind, Layout, Square};

/// A row and a column, which may be off the canvas.
pub type Place = (i32, i32);

/// What parts two neighbouring places.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Border {
    /// Nothing: neither is a cell.
    None,
    /// A thin line.
    Cell,
    /// The edge of a box, a region or a grid.
    Region,
}

/// The borders of a layout.
pub struct Borders<'a> {
    layout: &'a Layout,
    /// For each cell, a number for each box, region and grid that it is in.
    owners: Vec<Vec<usize>>,
}

impl<'a> Borders<'a> {
    /// Works them out.
    pub fn new(layout: &'a Layout) -> Self {
        let mut owners = vec![Vec::new(); layout.squares().len()];
        for (number, house) in layout.houses().iter().enumerate() {
            if matches!(house.kind, HouseKind::Box | HouseKind::Region) {
                house.cells.iter().for_each(|&cell| owners[cell].push(number));
            }
        }
        let is_within = |start: u8, line: u8| line.wrapping_sub(start) < layout.size();
        for (number, corner) in (layout.houses().len()..).zip(layout.grids()) {
            for (owners, square) in owners.iter_mut().zip(layout.squares()) {
                if is_within(corner.row, square.row) && is_within(corner.column, square.column) {
                    owners.push(number);
                }
            }
        }
        Self { layout, owners }
    }

    /// The index of the cell at this place, if there is one.
    pub fn cell(&self, (row, column): Place) -> Option<usize> {
        self.layout.index(Square::new(row.try_into().ok()?, column.try_into().ok()?))
    }

    /// The border between two neighbours.
    pub fn between(&self, one: Place, other: Place) -> Border {
        match [one, other].map(|place| self.cell(place).map(|cell| &self.owners[cell])) {
            [None, None] => Border::None,
            [one, other] if one == other => Border::Cell,
            _ => Border::Region,
        }
    }
}
