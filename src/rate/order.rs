//! The orders in which the original goes through things. They decide between equal steps.

use crate::logic::geometry::{cells_in, count, mask_in};
use crate::{Cell, CellSet, House};

/// The subsets of `mask` that have `size` bits, by increasing value.
pub(super) fn subsets_of(mask: u16, size: usize) -> impl Iterator<Item = u16> {
    let next = move |&subset: &u16| (subset != mask).then(|| subset.wrapping_sub(mask) & mask);
    std::iter::successors(Some(0), next).filter(move |&subset| count(subset) == size)
}

/// The boxes, rows and columns that hold all of `cells`, in that order.
pub(super) fn shared_houses(cells: CellSet) -> impl Iterator<Item = House> {
    let houses = cells.first().into_iter().flat_map(box_row_column);
    houses.filter(move |house| (cells - house.cells()).is_empty())
}

pub(super) fn box_row_column(cell: Cell) -> [House; 3] {
    let [row, column, block] = cell.houses();
    [block, row, column]
}

/// The sets of `size` of those `cells` that are in `house`, in the order of [`subsets_of`].
pub(super) fn cell_subsets(
    house: House,
    cells: CellSet,
    size: usize,
) -> impl Iterator<Item = CellSet> {
    subsets_of(mask_in(house, cells), size).map(move |places| cells_in(house, places))
}

/// Those of `cells` that see `cell`: in its box, then in its row, then in its column.
pub(super) fn peers_among(cell: Cell, cells: CellSet) -> impl Iterator<Item = Cell> {
    let [block, row, column] = box_row_column(cell).map(|it| it.cells() & cells & cell.peers());
    [block, row - block, column - block].into_iter().flatten()
}
