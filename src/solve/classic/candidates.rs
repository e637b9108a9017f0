//! The candidates method: fill each cell that has one candidate, again and again, and then try each
//! candidate of the cell with the fewest. A stack makes that depth first, and a queue breadth first.

use std::collections::VecDeque;
use std::ops::ControlFlow::{self, Break, Continue};

use super::watch::{Flow, Watch};
use crate::solve::SearchError;
use crate::{Candidate, Candidates, Cell, CellSet, Check};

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
    /// The guess that made this board from the one before.
    guess: Option<Candidate>,
}

impl Board {
    /// The first board, unless two given digits clash.
    fn start(marks: &Candidates) -> Option<Self> {
        let clash = matches!(marks.singles().check(), Check::Conflict(_));
        (!clash).then_some(Self { marks: *marks, open: CellSet::ALL, guess: None })
    }

    /// Fills cells until none has just one candidate. Gives a board for each candidate of the open
    /// cell with the fewest, so none at a dead end or a solution.
    fn branches(mut self, watch: &mut Watch) -> ControlFlow<Option<SearchError>, Vec<Self>> {
        if let Some(guess) = self.guess {
            watch.guess(guess, || self.marks.singles().only(!self.open))?;
        }
        while let Some(cell) = self.open.iter().min_by_key(|&cell| self.marks[cell].len()) {
            let Some(digit) = self.marks[cell].single() else {
                return Continue(self.split(cell));
            };
            watch.fill(Candidate { cell, digit })?;
            self.open.remove(cell);
            for peer in cell.peers() {
                self.marks[peer].remove(digit);
            }
        }
        watch.solution(&self.marks.singles())?;
        Continue(Vec::new())
    }

    fn split(self, cell: Cell) -> Vec<Self> {
        let with = |digit: crate::Digit| {
            let mut board = Self { guess: Some(Candidate { cell, digit }), ..self };
            board.marks[cell] = digit.into();
            board
        };
        self.marks[cell].iter().map(with).collect()
    }
}

/// Every board after the first counts as a guess.
pub(in crate::solve) fn depth_first(marks: &Candidates, watch: &mut Watch) -> Flow {
    let mut stack = Vec::from_iter(Board::start(marks));
    while let Some(board) = stack.pop() {
        stack.extend(board.branches(watch)?.into_iter().rev());
    }
    Continue(())
}

/// The same search as [`depth_first`], a level at a time.
pub(in crate::solve) fn breadth_first(marks: &Candidates, watch: &mut Watch) -> Flow {
    let mut queue = VecDeque::from_iter(Board::start(marks));
    while let Some(board) = queue.pop_front() {
        let branches = board.branches(watch)?;
        if queue.len() + branches.len() > QUEUE_LIMIT {
            return Break(Some(QueueFullError.into()));
        }
        queue.extend(branches);
    }
    Continue(())
}
