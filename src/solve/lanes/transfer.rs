//! Puzzles into lanes, and solutions out.
//!
//! Outside the lanes a puzzle is a few 32-bit words. Inside, each of their bits is a vector of its
//! own. Transposing squares of 32x32 bits turns one form into the other for all lanes at once, for
//! far less than moving single bits would cost.

use fearless_simd::prelude::*;
use fearless_simd_macros::simd;

use super::state::{Boards, Mask, boxed, no_lanes};
use crate::solve::gates::any_and_many;
use crate::solve::puzzle::Start;
use crate::{Grid, House};

/// Words in a grid, at four bits a cell.
const GRID_WORDS: usize = 11;
/// Words in a set of pencil marks, at three cells a word.
const MARKS_WORDS: usize = 27;

/// One word of every lane: lane `32 * e + i` is element `e` of vector `i`. Once transposed, vector
/// `i` is bit `i` of that word in every lane.
type Square<S> = [Mask<S>; 32];

/// The index in a grid of each box's cells.
const CELLS: [[usize; 9]; 9] = {
    let mut cells = [[0; 9]; 9];
    let mut slot = 0;
    while slot < 81 {
        cells[slot / 9][slot % 9] = House::from_index(18 + slot / 9).cell(slot % 9).index();
        slot += 1;
    }
    cells
};

/// The word of a grid that holds `cell`, and the lowest of its four bits. Cells 0 to 3 of each
/// eight take the low halves of the bytes, so that packing is two loads and a shift.
const fn nibble(cell: usize) -> (usize, usize) {
    (cell / 8, cell % 4 * 8 + cell / 4 % 2 * 4)
}

/// Puzzles on their way in.
pub(super) struct Inbox<S: Simd>(Box<[Square<S>; MARKS_WORDS]>);

impl<S: Simd> Inbox<S> {
    #[inline(always)]
    pub(super) fn new(simd: S) -> Self {
        let none = no_lanes(simd);
        Self(boxed(|| [none; 32]))
    }

    #[inline(always)]
    pub(super) fn put(&mut self, lane: usize, puzzle: Start<'_>) {
        let mut put_word = |index: usize, word| self.0[index][lane % 32][lane / 32] = word;
        match puzzle {
            Start::Clues(grid) => {
                let (eights, last) = grid.values().as_chunks::<8>();
                for (index, &cells) in eights.iter().enumerate() {
                    let cells = u64::from_le_bytes(cells);
                    put_word(index, (cells | cells >> 28) as u32);
                }
                put_word(GRID_WORDS - 1, last[0].into());
            }
            Start::Marks(marks) => {
                for (index, cells) in marks.cells().as_chunks::<3>().0.iter().enumerate() {
                    let [a, b, c] = cells.map(|digits| u32::from(digits.bits()));
                    put_word(index, a | b << 9 | c << 18);
                }
            }
        }
    }
}

/// Replaces the boards of `lanes` with the clues put in for them. Returns the lanes with a digit
/// twice in a box, which a pass would not notice until the box is nearly full.
#[simd]
pub(super) fn load_clues<S: Simd>(
    simd: S,
    inbox: &mut Inbox<S>,
    boards: &mut Boards<S>,
    lanes: Mask<S>,
) -> Mask<S> {
    transpose(simd, &mut inbox.0[..GRID_WORDS]);
    let none = no_lanes(simd);
    let (mut clues, mut blank, mut clashing) = ([[none; 9]; 9], [none; 9], none);
    for (block, cells) in CELLS.iter().enumerate() {
        for (place, &cell) in cells.iter().enumerate() {
            let (word, bit) = nibble(cell);
            let [ones, twos, fours, eights] = inbox.0[word].as_chunks::<4>().0[bit / 4];
            let low = [!ones & !twos, ones & !twos, twos & !ones, ones & twos];
            let high = [lanes & !fours & !eights, lanes & fours, lanes & eights];
            blank[place] = low[0] & high[0];
            for value in 1..=9 {
                clues[value - 1][place] = low[value % 4] & high[value / 4];
            }
        }
        for (digit, places) in boards.boxes[block].iter_mut().enumerate() {
            let (given, twice) = any_and_many(&clues[digit]);
            clashing |= twice;
            for place in 0..9 {
                // Keeping a clue's digit out of its box now saves most of a pass.
                let loaded = clues[digit][place] | (blank[place] & !given);
                places[place] = (places[place] & !lanes) | loaded;
            }
            boards.triads[block].update(digit, places);
        }
    }
    clashing
}

/// The same as [`load_clues`], for pencil marks.
#[simd]
pub(super) fn load_marks<S: Simd>(
    simd: S,
    inbox: &mut Inbox<S>,
    boards: &mut Boards<S>,
    lanes: Mask<S>,
) -> Mask<S> {
    transpose(simd, &mut inbox.0[..]);
    let none = no_lanes(simd);
    let (mut marks, mut open, mut clashing) = ([[none; 9]; 9], [none; 9], none);
    for (block, cells) in CELLS.iter().enumerate() {
        for (place, &cell) in cells.iter().enumerate() {
            let digits = &inbox.0[cell / 3].as_chunks::<9>().0[cell % 3];
            open[place] = any_and_many(digits).1;
            for digit in 0..9 {
                marks[digit][place] = digits[digit] & lanes;
            }
        }
        for (digit, places) in boards.boxes[block].iter_mut().enumerate() {
            let mut filled = marks[digit];
            for place in 0..9 {
                places[place] = (places[place] & !lanes) | marks[digit][place];
                filled[place] &= !open[place];
            }
            clashing |= any_and_many(&filled).1;
            boards.triads[block].update(digit, places);
        }
    }
    clashing
}

/// Solutions on their way out.
pub(super) struct Outbox<S: Simd> {
    /// The solution last recorded for each lane, as bit planes.
    planes: Box<[Square<S>; GRID_WORDS]>,
    /// The same as words, as of the last [`unpack_solutions`].
    words: Box<[Square<S>; GRID_WORDS]>,
}

impl<S: Simd> Outbox<S> {
    #[inline(always)]
    pub(super) fn new(simd: S) -> Self {
        let none = no_lanes(simd);
        Self { planes: boxed(|| [none; 32]), words: boxed(|| [none; 32]) }
    }

    #[inline(always)]
    pub(super) fn get(&self, lane: usize) -> Grid {
        let word = |index: usize| self.words[index][lane % 32][lane / 32];
        let mut values = [0; 81];
        let (eights, last) = values.as_chunks_mut::<8>();
        for (index, cells) in eights.iter_mut().enumerate() {
            let packed = u64::from(word(index));
            *cells = ((packed | packed << 28) & 0x0f0f_0f0f_0f0f_0f0f).to_le_bytes();
        }
        last[0] = word(GRID_WORDS - 1) as u8;
        Grid::from_values(values)
    }
}

/// Keeps the solved boards of `lanes`, while their search goes on.
#[simd]
pub(super) fn record_solutions<S: Simd>(
    _: S,
    outbox: &mut Outbox<S>,
    boards: &Boards<S>,
    lanes: Mask<S>,
) {
    for (block, cells) in CELLS.iter().enumerate() {
        for (place, &cell) in cells.iter().enumerate() {
            let [d1, d2, d3, d4, d5, d6, d7, d8, d9] = boards.cell(block, place);
            let value = [d1 | d3 | d5 | d7 | d9, d2 | d3 | d6 | d7, d4 | d5 | d6 | d7, d8 | d9];
            let (word, bit) = nibble(cell);
            let kept = &mut outbox.planes[word].as_chunks_mut::<4>().0[bit / 4];
            for (old, new) in kept.iter_mut().zip(value) {
                *old ^= (*old ^ new) & lanes;
            }
        }
    }
}

/// Makes the solutions recorded so far ready for [`Outbox::get`].
#[simd]
pub(super) fn unpack_solutions<S: Simd>(simd: S, outbox: &mut Outbox<S>) {
    outbox.words.copy_from_slice(&outbox.planes[..]);
    transpose(simd, &mut outbox.words[..]);
}

/// Swaps the off-diagonal quarters of a square, then of each quarter, and so on down to single
/// bits. The five steps go in two groups, whose rows fit in registers.
#[simd]
fn transpose<S: Simd>(_: S, squares: &mut [Square<S>]) {
    for square in squares {
        for row in 0..8 {
            let mut rows = [square[row], square[row + 8], square[row + 16], square[row + 24]];
            swap_quarters::<S, 4, 2, 16>(&mut rows);
            swap_quarters::<S, 4, 1, 8>(&mut rows);
            [square[row], square[row + 8], square[row + 16], square[row + 24]] = rows;
        }
        for rows in square.as_chunks_mut::<8>().0 {
            swap_quarters::<S, 8, 4, 4>(rows);
            swap_quarters::<S, 8, 2, 2>(rows);
            swap_quarters::<S, 8, 1, 1>(rows);
        }
    }
}

/// Between rows `APART` from each other, swaps the first's high runs of `WIDTH` bits with the
/// second's low ones.
#[inline(always)]
fn swap_quarters<S: Simd, const N: usize, const APART: usize, const WIDTH: u32>(
    rows: &mut [Mask<S>; N],
) {
    let low_runs = u32::MAX / ((1 << WIDTH) + 1);
    for first in 0..N {
        if first & APART == 0 {
            let difference = ((rows[first] >> WIDTH) ^ rows[first + APART]) & low_runs;
            rows[first + APART] ^= difference;
            rows[first] ^= difference << WIDTH;
        }
    }
}
