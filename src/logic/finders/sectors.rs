//! SK-loops and multi-sector locked sets: cells that have just enough digits between them.
//!
//! A house has room for a digit once. So if all the candidates of n cells lie in n *covers*, each a
//! digit in a house, then every cover is used in those cells, and no cell uses two.

use std::ops::ControlFlow::Continue;

use crate::logic::board::Board;
use crate::logic::candidate_set::{CandidateSet, Effect};
use crate::logic::geometry::{bits, cells_of, count, nth_house};
use crate::logic::search::{Finding, Flow, Search};
use crate::logic::wording::{Argument, Phrase};
use crate::logic::{Pattern, Role, notation};
use crate::{Cell, CellSet, Digit, DigitSet, House, HouseKind};

/// The numbers of rows and columns at whose crossings a multi-sector locked set is looked for.
const SIZES: [(usize, usize); 7] = [(3, 4), (4, 3), (3, 5), (5, 3), (4, 4), (4, 5), (5, 4)];

/// How many of those crossings may be filled.
const MOST_FILLED: usize = 4;

/// How many covers may be saved by mixing rows, columns and boxes for one digit.
const SAVED_BY_MIXING: usize = 2;

struct LockedSet {
    message: &'static str,
    cells: CellSet,
    /// The houses that cover something, each with its digits.
    covers: Vec<(House, DigitSet)>,
}

/// Four filled cells in four boxes form a rectangle. The loop is the other cells that those boxes
/// have in the rectangle's rows and columns.
pub(crate) fn search_loops(search: &mut Search) -> Flow {
    let board = search.board();
    let filled = !board.open();
    for (first, last) in filled.iter().flat_map(|a| filled.iter().map(move |b| (a, b))) {
        let [top, bottom] = [first, last].map(Cell::row_index);
        let [left, right] = [first, last].map(Cell::column_index);
        let corners = [first, Cell::at(top, right), last, Cell::at(bottom, left)];
        if top / 3 < bottom / 3
            && left / 3 < right / 3
            && corners.iter().all(|&it| filled.contains(it))
        {
            let [[top, _, a], [_, right, b], [bottom, _, c], [_, left, d]] =
                corners.map(Cell::houses);
            let ring = [top, b, right, c, bottom, d, left, a];
            let cells =
                cells_of([top, right, bottom, left]) & cells_of([a, b, c, d]) & board.open();
            let is_linked =
                |nth: usize| !(cells & ring[nth].cells() & ring[(nth + 1) % 8].cells()).is_empty();
            if (0..8).all(is_linked)
                && let Some(set) = LockedSet::new("sk-loop", board, cells, &ring)
            {
                search.offer(set)?;
            }
        }
    }
    Continue(())
}

pub(crate) fn search_sets(search: &mut Search) -> Flow {
    let board = search.board();
    let houses: Vec<_> = House::all().collect();
    let lines = |size| (0..512).filter(move |&mask| count(mask) == size);
    let cells = |kind, mask| cells_of(bits(mask).map(|nth| nth_house(kind, nth)));
    for (height, width) in SIZES {
        let columns: Vec<_> = lines(width).map(|it| (it, cells(HouseKind::Column, it))).collect();
        for rows in lines(height) {
            search.proceed()?;
            let in_rows = cells(HouseKind::Row, rows) & board.open();
            let places: Vec<Vec<u16>> = Digit::all()
                .map(|digit| {
                    bits(rows)
                        .map(|row| board.place_mask(nth_house(HouseKind::Row, row), digit))
                        .collect()
                })
                .collect();
            for &(columns, in_columns) in &columns {
                let cells = in_rows & in_columns;
                if cells.len() + MOST_FILLED >= height * width
                    && places.iter().map(|it| parallel_covers(it, columns)).sum::<usize>()
                        <= cells.len() + SAVED_BY_MIXING
                    && let Some(set) = LockedSet::new("msls", board, cells, &houses)
                {
                    search.offer(set)?;
                }
            }
        }
    }
    Continue(())
}

/// The rows, or else the columns, that it takes to cover a digit's `places` in some `columns`.
fn parallel_covers(places: &[u16], columns: u16) -> usize {
    let rows = places.iter().filter(|&&in_row| in_row & columns != 0).count();
    rows.min(count(places.iter().fold(0, |all, in_row| all | in_row) & columns))
}

impl LockedSet {
    /// The set, if `houses` give as few covers as there are cells.
    fn new(message: &'static str, board: &Board, cells: CellSet, houses: &[House]) -> Option<Self> {
        let mut covers: Vec<_> = houses.iter().map(|&house| (house, DigitSet::EMPTY)).collect();
        let allowed = houses.iter().fold(0, |all, house| all | 1 << house.index());
        let mut spare = cells.len();
        for digit in board.digits_in(cells) {
            let places = board.places(digit);
            let cover = |size| best_cover(places & cells, places - cells, allowed, size);
            let (_, chosen) = (1..=spare).find_map(cover)?;
            spare -= chosen.count_ones() as usize;
            let used = covers.iter_mut().filter(|(house, _)| chosen >> house.index() & 1 != 0);
            used.for_each(|(_, digits)| digits.insert(digit));
        }
        covers.retain(|(_, digits)| !digits.is_empty());
        Some(Self { message, cells, covers })
    }
}

/// At most `size` of the `allowed` houses that hold all of `places`, as a bit for each. Of several
/// such choices, the one that holds the most `victims`, which come first in the result.
fn best_cover(
    places: CellSet,
    victims: CellSet,
    allowed: u32,
    size: usize,
) -> Option<(usize, u32)> {
    let Some(cell) = places.first() else { return Some((0, 0)) };
    let houses = cell.houses().into_iter().filter(|it| size > 0 && allowed >> it.index() & 1 != 0);
    let with = |house: House| {
        let (hit, rest) =
            best_cover(places - house.cells(), victims - house.cells(), allowed, size - 1)?;
        Some((hit + (victims & house.cells()).len(), rest | 1 << house.index()))
    };
    houses.filter_map(with).max()
}

impl Finding for LockedSet {
    fn effect(&self, board: &Board) -> Effect {
        let (mut once, mut twice) = (CandidateSet::EMPTY, CandidateSet::EMPTY);
        for &(house, digits) in &self.covers {
            let covered = board.select(digits, house.cells());
            twice |= once & covered;
            once |= covered;
        }
        Effect::removing((once - board.select(DigitSet::ALL, self.cells)) | twice)
    }

    fn size(&self) -> usize {
        self.cells.len()
    }

    fn describe(&self, board: &Board) -> (Pattern, Phrase) {
        let mut pattern = Pattern::default().cells(Role::Base, self.cells);
        for &(house, digits) in &self.covers {
            // Two colours tell which digits go by rows, and which by the other houses.
            let role = match (self.message, house.kind()) {
                ("sk-loop", HouseKind::Column) | (_, HouseKind::Row) => Role::Base,
                _ => Role::Cover,
            };
            let covered = board.select(digits, house.cells() & self.cells);
            pattern = pattern.houses(Role::Cover, [house], digits).candidates(role, covered);
        }
        let cover = |&(house, digits): &(House, DigitSet)| {
            Phrase::new("digits-in-house").with("digits", digits).with("house", house)
        };
        let phrase = Phrase::new(self.message)
            .with("cells", notation::cells(self.cells))
            .with("count", self.cells.len())
            .with("covers", Argument::clauses(self.covers.iter().map(cover)));
        (pattern, phrase)
    }
}
