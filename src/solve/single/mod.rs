//! One puzzle at the lowest latency.
//!
//! The rules are those of the lanes with the roles turned round: there a bit is a puzzle, here a
//! bit is a digit and a vector's element is a box. So one pass works on all nine boxes and all nine
//! digits at once, in about 220 vector instructions with no table and no branch.

mod board;
mod branch;
mod deduce;

use fearless_simd::Simd;
use fearless_simd_macros::simd;

use self::board::Board;
use self::deduce::State;
use super::answer::Tally;
use super::code_path::{CodePath, Work};
use super::puzzle::Start;
use crate::{Candidates, Cell};

/// A depth-first search that can be resumed after each solution.
#[derive(Clone, Debug)]
pub(super) struct Search {
    pub(super) path: CodePath,
    /// The first board stays out of `pending`, so that a puzzle with no guess allocates nothing.
    first: Option<Board>,
    pending: Vec<Board>,
    pub(super) guesses: u64,
}

impl Search {
    pub(super) fn new(path: CodePath, start: Start<'_>) -> Self {
        let first = Some(match start {
            Start::Clues(grid) => Board::from_grid(grid),
            Start::Marks(candidates) => Board::from_candidates(candidates),
        });
        Self { path, first, pending: Vec::new(), guesses: 0 }
    }

    /// Finds up to `limit` more solutions.
    pub(super) fn advance(&mut self, limit: u64) -> Tally {
        let (mut count, mut first) = (0, None);
        while count < limit
            && let Some(board) = self.next_board(0)
        {
            first.get_or_insert_with(|| board.solution());
            count += 1;
        }
        Tally { count, first }
    }

    /// The next branch with at most `most_open` open cells, which is then the caller's to search.
    pub(super) fn next_part(&mut self, most_open: usize) -> Option<Candidates> {
        self.next_board(most_open).map(Board::candidates)
    }

    /// Returns a part to the search as it is.
    pub(super) fn put_back(&mut self, part: &Candidates) {
        self.pending.push(Board::from_candidates(part));
    }

    /// Returns a part to the search, split at a cell so that it comes out again in smaller ones.
    pub(super) fn put_back_split(&mut self, part: &Candidates) {
        let open = Cell::all().filter(|&cell| part[cell].len() > 1);
        let cell = open.min_by_key(|&cell| part[cell].len()).unwrap_or(Cell::from_index(0));
        for digit in part[cell] {
            let mut smaller = *part;
            smaller[cell] = digit.into();
            self.put_back(&smaller);
        }
    }

    fn next_board(&mut self, most_open: usize) -> Option<Board> {
        let board = self.first.take().or_else(|| self.pending.pop())?;
        self.path.run(Descend { search: self, board: &board, most_open })
    }
}

struct Descend<'a> {
    search: &'a mut Search,
    board: &'a Board,
    most_open: usize,
}

impl Work for Descend<'_> {
    type Output = Option<Board>;

    fn run<S: Simd>(self, simd: S) -> Option<Board> {
        descend(simd, self.search, self.board, self.most_open)
    }
}

/// Guesses and backtracks until a board has at most `most_open` open cells.
#[simd]
fn descend<S: Simd>(
    simd: S,
    search: &mut Search,
    board: &Board,
    most_open: usize,
) -> Option<Board> {
    let mut cells = board.load(simd);
    loop {
        match deduce::settle(&mut cells) {
            State::Dead => cells = search.pending.pop()?.load(simd),
            State::Solved => break,
            State::Stuck if most_open > 0 && branch::open_cells(simd, &cells) <= most_open => break,
            State::Stuck if deduce::fill_triads(&mut cells) => {}
            State::Stuck => {
                if search.guesses == 0 {
                    search.pending.reserve(16);
                }
                search.pending.push(Board::store(&branch::split(simd, &mut cells)));
                search.guesses += 1;
            }
        }
    }
    Some(Board::store(&cells))
}
