//! One puzzle in nine vectors.
//!
//! Vector `i` holds cell `i` of every box, each cell as nine candidate bits. Its 16 elements are a
//! 4x4 square of bands by stacks, whose last row and column repeat the first. The repeats go
//! through the same steps as the originals, so no test has to mask them out.

use fearless_simd::{i16x16, prelude::*};

use crate::{Candidates, Cell, DigitSet, Grid};

pub(super) type Vector<S> = i16x16<S>;
pub(super) type Vectors<S> = [Vector<S>; 9];

pub(super) const ALL_DIGITS: i16 = DigitSet::ALL.bits() as i16;

/// The elements that are not repeats.
pub(super) const BOXES: [usize; 9] = [0, 1, 2, 4, 5, 6, 8, 9, 10];

/// The index of the cell that each element of each vector stands for.
pub(super) const CELLS: [[i16; 16]; 9] = {
    let mut cells = [[0; 16]; 9];
    let mut slot = 0;
    while slot < 9 * 16 {
        let (place, band, stack) = (slot / 16, slot / 4 % 4 % 3, slot % 4 % 3);
        let cell = Cell::at(band * 3 + place / 3, stack * 3 + place % 3);
        cells[place][slot % 16] = cell.index() as i16;
        slot += 1;
    }
    cells
};

/// The vectors at rest, in a form that is the same for every code path.
#[derive(Clone, Copy, Debug)]
#[repr(align(32))]
pub(super) struct Board([[i16; 16]; 9]);

impl Board {
    #[inline(always)]
    fn from_cells(candidates_of: impl Fn(usize) -> i16) -> Self {
        let mut board = [[0; 16]; 9];
        for (slot, &cell) in board.as_flattened_mut().iter_mut().zip(CELLS.as_flattened()) {
            *slot = candidates_of(cell as usize);
        }
        Self(board)
    }

    pub(super) fn from_grid(grid: &Grid) -> Self {
        const BY_VALUE: [i16; 16] =
            [ALL_DIGITS, 1, 2, 4, 8, 16, 32, 64, 128, 256, 0, 0, 0, 0, 0, 0];
        Self::from_cells(|cell| BY_VALUE[usize::from(grid.values()[cell] & 15)])
    }

    pub(super) fn from_candidates(candidates: &Candidates) -> Self {
        Self::from_cells(|cell| candidates.cells()[cell].bits() as i16)
    }

    #[inline(always)]
    fn to_cells<T: Copy + Default>(self, convert: impl Fn(i16) -> T) -> [T; 81] {
        let mut cells = [T::default(); 81];
        for (vector, indices) in self.0.iter().zip(&CELLS) {
            for element in BOXES {
                cells[indices[element] as usize] = convert(vector[element]);
            }
        }
        cells
    }

    /// The digits of a board on which every cell has one candidate.
    pub(super) fn solution(self) -> Grid {
        Grid::from_values(self.to_cells(|digits| digits.trailing_zeros() as u8 + 1))
    }

    pub(super) fn candidates(self) -> Candidates {
        self.to_cells(|digits| DigitSet::from_bits(digits as u16)).into()
    }

    #[inline(always)]
    pub(super) fn load<S: Simd>(&self, simd: S) -> Vectors<S> {
        let mut vectors = [Vector::splat(simd, 0); 9];
        for (vector, elements) in vectors.iter_mut().zip(self.0) {
            *vector = elements.simd_into(simd);
        }
        vectors
    }

    #[inline(always)]
    pub(super) fn store<S: Simd>(vectors: &Vectors<S>) -> Self {
        let mut board = [[0; 16]; 9];
        for (elements, vector) in board.iter_mut().zip(vectors) {
            *elements = vector.to_array();
        }
        Self(board)
    }
}

/// Gives each box the value of the box `BANDS` further down and `STACKS` further right, wrapping
/// round. The compiler turns the fixed picks into one shuffle.
#[inline(always)]
fn from_box<S: Simd, const BANDS: usize, const STACKS: usize>(vector: Vector<S>) -> Vector<S> {
    let mut moved = vector.to_array();
    for (element, value) in moved.iter_mut().enumerate() {
        let (band, stack) = (element / 4, element % 4);
        let band = if BANDS == 0 { band } else { (band + BANDS) % 3 };
        let stack = if STACKS == 0 { stack } else { (stack + STACKS) % 3 };
        *value = vector[band * 4 + stack];
    }
    moved.simd_into(vector.simd)
}

#[inline(always)]
fn triads_from_box<S: Simd, const BANDS: usize, const STACKS: usize>(
    [a, b, c]: [Vector<S>; 3],
) -> [Vector<S>; 3] {
    [
        from_box::<S, BANDS, STACKS>(a),
        from_box::<S, BANDS, STACKS>(b),
        from_box::<S, BANDS, STACKS>(c),
    ]
}

/// For each box, the row triads of the two other boxes in its band.
#[inline(always)]
pub(super) fn rest_of_band<S: Simd>(triads: [Vector<S>; 3]) -> [[Vector<S>; 3]; 2] {
    [triads_from_box::<S, 0, 1>(triads), triads_from_box::<S, 0, 2>(triads)]
}

/// For each box, the column triads of the two other boxes in its stack.
#[inline(always)]
pub(super) fn rest_of_stack<S: Simd>(triads: [Vector<S>; 3]) -> [[Vector<S>; 3]; 2] {
    [triads_from_box::<S, 1, 0>(triads), triads_from_box::<S, 2, 0>(triads)]
}

/// Each element without its lowest bit.
#[inline(always)]
pub(super) fn drop_lowest<S: Simd>(vector: Vector<S>) -> Vector<S> {
    vector & (vector - 1)
}

/// All ones in the elements that are zero.
#[inline(always)]
pub(super) fn is_zero<S: Simd>(vector: Vector<S>) -> Vector<S> {
    vector.simd_eq(0).to_vector()
}

#[inline(always)]
pub(super) fn any_bit<S: Simd>(vector: Vector<S>) -> bool {
    vector.simd_eq(0).any_false()
}
