//! The notation of the forums, which is the same in every language.

use std::fmt;

use super::Node;
use super::geometry::{bits, houses, mask_in};
use crate::{CellSet, HouseKind};

/// Cells in short form, as in `r1c23,r45c7`.
pub(crate) fn cells(cells: CellSet) -> String {
    let numbers = |mask| bits(mask).map(|index| char::from(b'1' + index as u8)).collect::<String>();
    let mut blocks: Vec<(u16, u16)> = Vec::new();
    for (index, row) in houses(HouseKind::Row).enumerate() {
        let columns = mask_in(row, cells);
        match blocks.iter_mut().find(|block| block.1 == columns) {
            Some(block) => block.0 |= 1 << index,
            None if columns != 0 => blocks.push((1 << index, columns)),
            None => {}
        }
    }
    let name = |&(rows, columns): &(u16, u16)| format!("r{}c{}", numbers(rows), numbers(columns));
    blocks.iter().map(name).collect::<Vec<_>>().join(",")
}

impl fmt::Display for Node {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({}){}", self.digit, cells(self.cells))
    }
}
