//! Unique rectangles and loops, as the original finds them.
//!
//! The explainer's finder will not do here: which loops the original misses depends on the order
//! of its search.

use super::Score;
use super::ladder::Move;
use super::order::{box_row_column, cell_subsets, shared_houses, subsets_of};
use crate::logic::board::Board;
use crate::logic::candidate_set::CandidateSet;
use crate::logic::geometry::{count, seeing_all};
use crate::{Cell, CellSet, DigitSet, House, HouseKind};

/// The step with the lowest rating, then the lowest type; of those, the first found.
pub(super) fn best(board: &Board) -> Option<Move> {
    let mut search = LoopSearch {
        board,
        pair: DigitSet::EMPTY,
        holders: CellSet::EMPTY,
        viable: CellSet::EMPTY,
        path: Vec::new(),
        best: None,
    };
    for start in board.cells_with(2) {
        search.pair = board.digits(start);
        search.holders = search.pair.iter().fold(CellSet::ALL, |all, it| all & board.places(it));
        search.viable = viable(search.holders, start);
        if search.viable.contains(start) {
            search.visit(start, None, Walk::default());
        }
    }
    let (rank, removed) = search.best?;
    Move::removing(Score((rank.rating * 10.0).round() as u8), removed)
}

/// A loop has two cells in each house that it touches, so a cell that is alone in a house is out.
/// Stops early once that befalls `start`.
fn viable(mut cells: CellSet, start: Cell) -> CellSet {
    let is_alone = |cell: Cell, cells: CellSet| {
        cell.houses().into_iter().any(|house| (house.cells() & cells).single().is_some())
    };
    while !is_alone(start, cells) {
        let alone: CellSet = cells.iter().filter(|&cell| is_alone(cell, cells)).collect();
        if alone.is_empty() {
            return cells;
        }
        cells -= alone;
    }
    CellSet::EMPTY
}

/// Quirk: ratings are compared as sums of floats, in which 4.6 + 0.1 is less than 4.5 + 0.2.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
struct Rank {
    rating: f64,
    kind: u8,
}

struct LoopSearch<'a> {
    board: &'a Board,
    pair: DigitSet,
    /// The cells that have both digits of the pair.
    holders: CellSet,
    /// Those of them that could be in a loop.
    viable: CellSet,
    path: Vec<Cell>,
    best: Option<(Rank, CandidateSet)>,
}

/// What a path has met so far.
#[derive(Clone, Copy, Default)]
struct Walk {
    cells: CellSet,
    /// The cells that have more digits than the pair.
    roof: CellSet,
    extras: DigitSet,
    /// The houses of the cells at even places, and of those at odd places.
    houses: [u32; 2],
}

impl LoopSearch<'_> {
    fn visit(&mut self, cell: Cell, entered_by: Option<HouseKind>, mut walk: Walk) {
        let houses: u32 = cell.houses().iter().map(|house| 1 << house.index()).sum();
        let alike = &mut walk.houses[self.path.len() % 2];
        if *alike & houses != 0 || !self.viable.contains(cell) {
            return;
        }
        *alike |= houses;
        walk.cells.insert(cell);
        if self.board.digits(cell) != self.pair {
            walk.roof.insert(cell);
        }
        self.path.push(cell);
        let has_spare_roof = walk.roof.is_empty() || walk.roof.single().is_some();
        for house in box_row_column(cell).into_iter().filter(|it| Some(it.kind()) != entered_by) {
            for next in house.cells() & self.holders {
                if next == self.path[0] && walk.houses[0] == walk.houses[1] {
                    self.examine(walk.roof);
                } else if !walk.cells.contains(next) {
                    // Quirk: the extra digits of a cell stay counted when its siblings are tried.
                    let extras = self.board.digits(next) - self.pair;
                    walk.extras |= extras;
                    if extras.is_empty() || walk.extras.single().is_some() || has_spare_roof {
                        self.visit(next, Some(house.kind()), walk);
                    }
                }
            }
        }
        self.path.pop();
    }

    fn offer(&mut self, rating: f64, kind: u8, digits: DigitSet, cells: CellSet) {
        let (rank, removed) = (Rank { rating, kind }, self.board.select(digits, cells));
        if self.could_win(rank) && !removed.is_empty() {
            self.best = Some((rank, removed));
        }
    }

    fn could_win(&self, rank: Rank) -> bool {
        self.best.is_none_or(|(best, _)| rank < best)
    }

    /// Offers the steps of the loop that `path` has closed.
    fn examine(&mut self, roof: CellSet) {
        let base = match self.path.len() {
            ..6 => 4.5,
            6..8 => 4.5 + 0.1,
            8..10 => 4.5 + 0.2,
            // Quirk: the bonus for ten cells comes on top of that for eight.
            _ => 4.5 + 0.3 + 0.2,
        };
        let extras = self.board.digits_in(roof) - self.pair;
        if roof.len() == 1 {
            self.offer(base, 1, self.pair, roof);
        } else if extras.len() == 1 {
            self.offer(base, 2, extras, seeing_all(roof));
        } else if roof.len() == 2 {
            self.subsets(base, roof, extras);
        }
        if roof.len() == 2 {
            let confined = |&digit: &_| {
                shared_houses(roof).any(|house| self.board.places_in(house, digit) == roof)
            };
            if let Some(digit) = self.pair.iter().find(confined) {
                self.offer(base, 4, self.pair - digit.into(), roof);
            }
        }
    }

    /// Type 3. Quirk: even a hidden subset must be as large as the set of extra digits, and it
    /// scores a tenth less than a naked one.
    fn subsets(&mut self, base: f64, roof: CellSet, extras: DigitSet) {
        for size in extras.len()..=4 {
            let [naked, hidden] = [1, 2].map(|less| base + (size - less) as f64 * 0.1);
            for house in shared_houses(roof) {
                let empty = self.board.open_count(house);
                if 2 * size <= empty && self.could_win(Rank { rating: naked, kind: 3 }) {
                    self.naked(naked, house, roof, size);
                }
                if 2 * size < empty && self.could_win(Rank { rating: hidden, kind: 3 }) {
                    self.hidden(hidden, house, roof, size);
                }
            }
        }
    }

    fn naked(&mut self, rating: f64, house: House, roof: CellSet, size: usize) {
        let board = self.board;
        let extras = board.digits_in(roof) - self.pair;
        let shared = roof.iter().fold(extras, |shared, cell| shared & board.digits(cell));
        let fits = |&cell: &Cell| count((board.digits(cell) | extras).bits()) <= size;
        let others = ((house.cells() & board.open()) - roof).iter().filter(fits).collect();
        for cells in cell_subsets(house, others, size - 1) {
            let digits = board.digits_in(cells) | shared;
            if digits.len() == size && (extras - digits).is_empty() {
                self.offer(rating, 3, digits, house.cells() - roof - cells);
            }
        }
    }

    /// The two roof cells count as one place.
    fn hidden(&mut self, rating: f64, house: House, roof: CellSet, size: usize) {
        let board = self.board;
        let others = board.digits_in(house.cells()) - board.digits_in(roof);
        for more in subsets_of(others.bits(), size - 2) {
            let digits = self.pair | DigitSet::from_bits(more);
            let cells = board.select(digits, house.cells() - roof).cells();
            if cells.len() == size - 1 {
                self.offer(rating, 3, !digits, cells);
            }
        }
    }
}
