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
use super::Tally;
use super::code_path::{CodePath, Work};
use super::puzzle::Start;
use crate::Grid;

/// A depth-first search that can be resumed after each solution.
#[derive(Clone, Debug)]
pub(super) struct Search {
    path: CodePath,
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
        self.path.run(Advance { search: self, limit })
    }
}

impl Iterator for Search {
    type Item = Grid;

    fn next(&mut self) -> Option<Grid> {
        self.advance(1).first
    }
}

struct Advance<'a> {
    search: &'a mut Search,
    limit: u64,
}

impl Work for Advance<'_> {
    type Output = Tally;

    fn run<S: Simd>(self, simd: S) -> Tally {
        advance(simd, self.search, self.limit)
    }
}

#[simd]
fn advance<S: Simd>(simd: S, search: &mut Search, limit: u64) -> Tally {
    let mut tally = Tally::default();
    while tally.count < limit
        && let Some(board) = search.first.take().or_else(|| search.pending.pop())
    {
        let mut cells = board.load(simd);
        loop {
            match deduce::settle(&mut cells) {
                State::Dead => break,
                State::Solved => {
                    if tally.count == 0 {
                        tally.first = Some(Board::store(&cells).solution());
                    }
                    tally.count += 1;
                    break;
                }
                State::Stuck if deduce::fill_triads(&mut cells) => {}
                State::Stuck => {
                    let others = Board::store(&branch::split(simd, &mut cells));
                    if search.guesses == 0 {
                        search.pending.reserve(16);
                    }
                    search.pending.push(others);
                    search.guesses += 1;
                }
            }
        }
    }
    tally
}
