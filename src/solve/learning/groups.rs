//! Sudoku as 324 groups of nine candidates, of which exactly one each is true: the digits of a
//! cell, and the places of a digit in a row, a column or a box.

/// A candidate's number: nine times its cell's index, plus its digit's.
pub(super) type Id = usize;

pub(super) const CANDIDATES: usize = 729;
pub(super) const GROUPS: usize = 324;

/// Each candidate's four groups, with its place in each. They are numbered cells first, then for
/// each digit its rows, then its columns, then its boxes.
pub(super) const GROUPS_OF: [[(u16, u8); 4]; CANDIDATES] = {
    let mut groups = [[(0, 0); 4]; CANDIDATES];
    let mut id = 0;
    while id < CANDIDATES {
        let (row, column, digit) = (id / 81, id / 9 % 9, id % 9);
        let (block, in_block) = (row / 3 * 3 + column / 3, row % 3 * 3 + column % 3);
        groups[id] = [
            ((id / 9) as u16, digit as u8),
            ((81 + digit * 9 + row) as u16, column as u8),
            ((162 + digit * 9 + column) as u16, row as u8),
            ((243 + digit * 9 + block) as u16, in_block as u8),
        ];
        id += 1;
    }
    groups
};

/// Each group's candidates, by their places.
pub(super) const MEMBERS: [[u16; 9]; GROUPS] = {
    let mut members = [[0; 9]; GROUPS];
    let mut slot = 0;
    while slot < 4 * CANDIDATES {
        let (group, place) = GROUPS_OF[slot / 4][slot % 4];
        members[group as usize][place as usize] = (slot / 4) as u16;
        slot += 1;
    }
    members
};

/// A bit for each place of a group.
pub(super) const ALL_PLACES: u16 = 0x1ff;

/// The candidates of `group` whose places are set in `places`.
pub(super) fn members(group: usize, places: u16) -> impl Iterator<Item = Id> {
    ones(places).map(move |place| MEMBERS[group][place].into())
}

/// The positions of the set bits.
pub(super) fn ones(mut bits: u16) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (bits != 0).then_some(bits.trailing_zeros() as usize);
        bits &= bits.wrapping_sub(1);
        lowest
    })
}
