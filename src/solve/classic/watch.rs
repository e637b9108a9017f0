//! What the textbook methods report to: it counts their guesses, asks the caller's stop, and tells
//! the search as moves on one board.

use std::ops::ControlFlow::{self, Break, Continue};

use crate::solve::{SearchError, Stop};
use crate::{Candidate, Grid};

/// The guesses between two looks at the stop.
const BETWEEN_LOOKS: u64 = 1024;

/// One move of a textbook method, as [`Solver::trace`](crate::Solver::trace) gives it. Made in
/// order on the puzzle, the moves show the board that the method is looking at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Move {
    /// A digit is tried. Each of these is one guess.
    Try(Candidate),
    /// A digit is written without a guess: it is its cell's last candidate, or it belongs to the
    /// board that breadth-first search takes from its queue.
    Fill(Candidate),
    /// A digit is taken back.
    Undo(Candidate),
    /// The board is full, and is this solution.
    Solved(Grid),
}

impl Move {
    /// The name that commands use: `try`, `fill`, `undo` or `solved`.
    pub const fn id(&self) -> &'static str {
        match self {
            Self::Try(_) => "try",
            Self::Fill(_) => "fill",
            Self::Undo(_) => "undo",
            Self::Solved(_) => "solved",
        }
    }

    /// The digit that is written or taken back, with its cell.
    pub const fn candidate(&self) -> Option<Candidate> {
        match *self {
            Self::Try(candidate) | Self::Fill(candidate) | Self::Undo(candidate) => Some(candidate),
            Self::Solved(_) => None,
        }
    }
}

/// `Break` ends the search: with an error, or because the caller has seen enough.
pub(in crate::solve) type Flow = ControlFlow<Option<SearchError>>;

pub(in crate::solve) struct Watch<'a> {
    pub(in crate::solve) guesses: u64,
    /// The guesses that had been made when the first solution was found.
    pub(in crate::solve) to_first: Option<u64>,
    stop: Stop<'a>,
    visit: &'a mut dyn FnMut(Move) -> ControlFlow<()>,
    /// The board that the moves so far have made, if all moves are wanted and not just solutions.
    shown: Option<Grid>,
    /// Its digits other than the puzzle's, oldest first.
    written: Vec<Candidate>,
}

impl<'a> Watch<'a> {
    /// `visit` is given the solutions, and the other moves too if there is a board to `show`.
    pub(in crate::solve) fn new(
        show: Option<Grid>,
        stop: Stop<'a>,
        visit: &'a mut dyn FnMut(Move) -> ControlFlow<()>,
    ) -> Self {
        Self { guesses: 0, to_first: None, stop, visit, shown: show, written: Vec::new() }
    }

    /// `candidate` is tried on `board`.
    pub(super) fn guess(&mut self, candidate: Candidate, board: impl FnOnce() -> Grid) -> Flow {
        if self.shown.is_some() {
            self.show(&board())?;
        }
        self.guesses += 1;
        if self.guesses.is_multiple_of(BETWEEN_LOOKS) && (self.stop)() {
            return Break(Some(SearchError::Stopped));
        }
        self.write(candidate, Move::Try)
    }

    pub(super) fn fill(&mut self, candidate: Candidate) -> Flow {
        self.write(candidate, Move::Fill)
    }

    pub(super) fn solution(&mut self, solution: &Grid) -> Flow {
        self.show(solution)?;
        self.to_first.get_or_insert(self.guesses);
        self.tell(Move::Solved(*solution))
    }

    /// The search is over, so all that was written is taken back.
    pub(in crate::solve) fn finish(&mut self) -> Flow {
        self.show(&Grid::EMPTY)
    }

    /// Takes back the digits that `board` lacks, newest first, and writes those that it adds.
    fn show(&mut self, board: &Grid) -> Flow {
        for index in (0..self.written.len()).rev() {
            let Candidate { cell, digit } = self.written[index];
            if board.get(cell) != Some(digit) {
                self.shown.iter_mut().for_each(|shown| shown.set(cell, None));
                let undone = self.written.remove(index);
                self.tell(Move::Undo(undone))?;
            }
        }
        board.digits().try_for_each(|(cell, digit)| self.fill(Candidate { cell, digit }))
    }

    fn write(&mut self, candidate: Candidate, kind: fn(Candidate) -> Move) -> Flow {
        match &mut self.shown {
            Some(shown) if shown.get(candidate.cell).is_none() => {
                shown.set(candidate.cell, Some(candidate.digit));
                self.written.push(candidate);
                self.tell(kind(candidate))
            }
            _ => Continue(()),
        }
    }

    fn tell(&mut self, made: Move) -> Flow {
        (self.visit)(made).map_break(|()| None)
    }
}
