//! Aligned pair and triple exclusion: which cells the original tries, and in what order.

use super::Score;
use super::ladder::Move;
use super::order::peers_among;
use crate::logic::board::Board;
use crate::logic::finders::aligned::excluded;
use crate::logic::geometry::seeing_any;
use crate::{Cell, CellSet};

/// Remembers where each search last failed. After one step of a chain, few cells are new.
#[derive(Default)]
pub(super) struct Exclusions {
    failed: [Option<Board>; 2],
}

impl Exclusions {
    pub(super) fn pair(&mut self, board: &Board) -> Option<Move> {
        let scan = Scan::new(board, board.cells_with(2), self.failed[0].as_ref());
        let found = scan
            .pairs()
            .find_map(|(pair, common)| scan.exclude(&pair, common, Score::ALIGNED_PAIR));
        found.or_else(|| self.failed[0].replace(*board).and(None))
    }

    pub(super) fn triple(&mut self, board: &Board) -> Option<Move> {
        let small = board.cells_with(2) | board.cells_with(3);
        let scan = Scan::new(board, small, self.failed[1].as_ref());
        let found = scan.pairs().find_map(|([first, second], common)| {
            // Quirk: the third cell is itself an excluder of one of the other two.
            let thirds = scan.promising_thirds([first, second], common);
            let mut thirds =
                peers_among(first, thirds).chain(peers_among(second, thirds - first.peers()));
            thirds.find_map(|third| {
                scan.exclude(&[first, second, third], common & third.peers(), Score::ALIGNED_TRIPLE)
            })
        });
        found.or_else(|| self.failed[1].replace(*board).and(None))
    }
}

struct Scan<'a> {
    board: &'a Board,
    /// The cells with few enough candidates for the base cells to use them all up.
    excluders: CellSet,
    /// The cells that have changed since the search last failed.
    changed: CellSet,
}

impl<'a> Scan<'a> {
    fn new(board: &'a Board, excluders: CellSet, failed: Option<&Board>) -> Self {
        let changed =
            failed.map_or(CellSet::ALL, |old| (old.candidates() - board.candidates()).cells());
        Self { board, excluders, changed: changed & board.open() }
    }

    /// Pairs of cells with their common excluders. Quirk: there must be two of those.
    fn pairs(&self) -> impl Iterator<Item = ([Cell; 2], CellSet)> {
        let open = self.board.open();
        open.iter().flat_map(move |second| {
            let seen = second.peers() & self.excluders;
            let earlier = CellSet::from_bits((1 << second.index()) - 1);
            (open & earlier & seeing_two(seen))
                .iter()
                .map(move |first| ([first, second], seen & first.peers()))
        })
    }

    fn promising_thirds(&self, pair: [Cell; 2], common: CellSet) -> CellSet {
        let pair = CellSet::from_iter(pair);
        let mut thirds = self.excluders - pair;
        if (pair & self.changed).is_empty() {
            thirds &= self.changed | seeing_any(common & self.changed);
        }
        if thirds.is_empty() { thirds } else { thirds & seeing_two(common) }
    }

    fn exclude(&self, base: &[Cell], excluders: CellSet, score: Score) -> Option<Move> {
        let cells: CellSet = base.iter().copied().collect();
        if ((cells | excluders) & self.changed).is_empty() {
            return None;
        }
        let board = self.board;
        let digits = board.digits_in(cells);
        let at_risk = |&cell: &Cell| (board.digits(cell) - digits).is_empty();
        let excluders: CellSet = excluders.iter().filter(at_risk).collect();
        excluders.first()?;
        // A cell with a digit that troubles no other cell constrains nothing. With two such cells,
        // whatever is excluded was for a simpler technique to find.
        let is_free = |cell: &&Cell| {
            let others = (excluders | cells) & cell.peers();
            !(board.digits(**cell) - board.digits_in(others)).is_empty()
        };
        if base.iter().filter(is_free).count() > 1 {
            return None;
        }
        Move::removing(score, excluded(self.board, base, excluders))
    }
}

/// The cells that see two or more of `cells`.
fn seeing_two(cells: CellSet) -> CellSet {
    let tally = |(once, twice): (CellSet, CellSet), cell: Cell| {
        (once | cell.peers(), twice | once & cell.peers())
    };
    cells.iter().fold(Default::default(), tally).1
}
