//! The candidates method: fill each cell that has one candidate, again and again, and then try each
//! candidate of the cell with the fewest. A stack makes that depth first, and a queue breadth first.

use std::collections::VecDeque;

use super::Visitor;
use crate::{Candidates, Cell, CellSet, Check};

/// The most boards that may wait in the queue, which is about 46 MiB of them.
const QUEUE_LIMIT: usize = 250_000;

/// Breadth-first search gave up, because its queue would have passed 250,000 boards.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the breadth-first queue would pass {QUEUE_LIMIT} boards")]
#[non_exhaustive]
pub struct QueueFullError;

#[derive(Clone, Copy)]
struct Board {
    marks: Candidates,
    /// The cells whose digit has not been taken from their peers yet.
    open: CellSet,
}

impl Board {
    /// The first board, unless two given digits clash.
    fn start(marks: &Candidates) -> Option<Self> {
        let clash = matches!(marks.singles().check(), Check::Conflict(_));
        (!clash).then_some(Self { marks: *marks, open: CellSet::ALL })
    }

    /// Fills cells until none has just one candidate. Returns the open cell with the fewest, which
    /// at a dead end has none. A solved board has no open cell.
    fn fill_singles(&mut self) -> Option<Cell> {
        loop {
            let cell = self.open.iter().min_by_key(|&cell| self.marks[cell].len())?;
            let Some(digit) = self.marks[cell].single() else {
                return Some(cell);
            };
            self.open.remove(cell);
            for peer in cell.peers() {
                self.marks[peer].remove(digit);
            }
        }
    }

    /// One board for each candidate of `cell`.
    fn branches(self, cell: Cell) -> Vec<Self> {
        let with = |digit: crate::Digit| {
            let mut board = self;
            board.marks[cell] = digit.into();
            board
        };
        self.marks[cell].iter().map(with).collect()
    }
}

/// Every board after the first counts as a guess.
pub fn depth_first(marks: &Candidates, guesses: &mut u64, visit: Visitor<'_>) {
    let mut stack = Vec::from_iter(Board::start(marks));
    while let Some(mut board) = stack.pop() {
        match board.fill_singles() {
            Some(cell) => stack.extend(board.branches(cell).into_iter().rev()),
            None if visit(&board.marks.singles()).is_break() => return,
            None => {}
        }
        *guesses += u64::from(!stack.is_empty());
    }
}

/// The same search as [`depth_first`], a level at a time.
pub fn breadth_first(
    marks: &Candidates,
    guesses: &mut u64,
    visit: Visitor<'_>,
) -> Result<(), QueueFullError> {
    let mut queue = VecDeque::from_iter(Board::start(marks));
    while let Some(mut board) = queue.pop_front() {
        match board.fill_singles() {
            Some(cell) if queue.len() + board.marks[cell].len() > QUEUE_LIMIT => {
                return Err(QueueFullError);
            }
            Some(cell) => queue.extend(board.branches(cell)),
            None if visit(&board.marks.singles()).is_break() => break,
            None => {}
        }
        *guesses += u64::from(!queue.is_empty());
    }
    Ok(())
}
