//! Where to guess.

use fearless_simd::prelude::*;

use super::board::{
    BOXES, CELLS, Vector, Vectors, drop_lowest, is_zero, rest_of_band, rest_of_stack,
};

/// Splits a stuck board at its best cell: `cells` keeps that cell's lowest digit, and the board
/// returned has its other digits.
#[inline(always)]
pub(super) fn split<S: Simd>(simd: S, cells: &mut Vectors<S>) -> Vectors<S> {
    let chosen = best_cell(simd, cells);
    let mut others = *cells;
    for place in 0..9 {
        let here = Vector::simd_from(simd, CELLS[place]).simd_eq(chosen).to_vector();
        let higher = drop_lowest(cells[place]);
        others[place] &= higher | !here;
        cells[place] &= !(higher & here);
    }
    others
}

/// The number of cells with two candidates or more.
#[inline(always)]
pub(super) fn open_cells<S: Simd>(simd: S, cells: &Vectors<S>) -> usize {
    let mut in_box = Vector::splat(simd, 9);
    for &cell in cells {
        in_box += is_zero(drop_lowest(cell));
    }
    BOXES.iter().map(|&element| in_box[element] as usize).sum()
}

/// The index of the open cell to guess in: two candidates before three before more, and then the
/// best score. An open peer scores 3 in the box, 2 outside it, and -1 in the cell's own triads:
/// the lanes' rule, with weights that take about 5% fewer guesses.
#[inline(always)]
fn best_cell<S: Simd>(simd: S, cells: &Vectors<S>) -> i16 {
    // All ones is -1, so sums of these masks count the filled cells downwards.
    let mut filled = *cells;
    for cell in &mut filled {
        *cell = is_zero(drop_lowest(*cell));
    }
    let f = &filled;
    let rows = [f[0] + f[1] + f[2], f[3] + f[4] + f[5], f[6] + f[7] + f[8]];
    let columns = [f[0] + f[3] + f[6], f[1] + f[4] + f[7], f[2] + f[5] + f[8]];
    let in_box = rows[0] + rows[1] + rows[2];
    let (band, stack) = (rest_of_band(rows), rest_of_stack(columns));
    let (mut row_shares, mut column_shares) = (rows, columns);
    for line in 0..3 {
        let outside = band[0][line] + band[1][line];
        row_shares[line] = (in_box * 3 + outside * 2 - rows[line] * 4 + 48) << 7;
        let outside = stack[0][line] + stack[1][line];
        column_shares[line] = (outside * 2 - columns[line] * 4) << 7;
    }

    // A key is, from the top: how few candidates, the score, and the cell's index.
    let mut best = Vector::splat(simd, 0);
    for (row, &row_share) in row_shares.iter().enumerate() {
        for (column, &column_share) in column_shares.iter().enumerate() {
            let place = row * 3 + column;
            let past_two = drop_lowest(drop_lowest(cells[place]));
            let few =
                (is_zero(past_two) & (1 << 14)) | (is_zero(drop_lowest(past_two)) & (1 << 13));
            let key = few | (row_share + column_share) | Vector::simd_from(simd, CELLS[place]);
            best = best.max(key & !filled[place]);
        }
    }
    best.reduce_max() & 127
}
