//! A puzzle's level, found without building any step.
//!
//! A conclusion that can be drawn in one position can still be drawn, at that level, after other
//! right conclusions. The order of the steps therefore does not matter, and they are made in bulk.

use super::board::Board;
use super::model::Model;
use super::stages::Agenda;
use crate::Level;
use crate::logic::level::BEGINNER_CLUES;
use crate::variant::{Digits, Filling, Sudoku};

/// Grades any givens under one layout and its rules. It uses no solver, no clock and no words.
pub(crate) struct Grader<'a>(Model<'a>);

impl<'a> Grader<'a> {
    pub(crate) fn new(sudoku: &'a Sudoku) -> Self {
        Self(Model::new(sudoku))
    }

    /// The level of the puzzle with these givens, unless it is above `ceiling`. The givens must have
    /// a solution. A level up to `expert` proves that they have no other.
    pub(crate) fn level(&self, givens: &Filling, ceiling: Level) -> Option<Level> {
        grade(Board::new(&self.0, givens), Agenda::new(ceiling, 0))
    }

    /// What each cell can still hold when the steps up to `ceiling` have run out.
    pub(crate) fn reach(&self, givens: &Filling, ceiling: Level) -> Vec<Digits> {
        let mut board = Board::new(&self.0, givens);
        Agenda::new(ceiling, 0).exhaust(&mut board);
        board.cells().map(|cell| board.digits(cell)).collect()
    }
}

/// The lowest level that the number of digits on the board allows. A beginner needs the same share
/// of them as in a classic puzzle.
pub(super) fn floor(board: &Board) -> Level {
    let cells = board.cells().len();
    let is_ample = (cells - board.open_count()) * 81 >= cells * BEGINNER_CLUES;
    if is_ample { Level::Beginner } else { Level::Easy }
}

pub(super) fn grade(mut board: Board, mut agenda: Agenda) -> Option<Level> {
    if floor(&board) == Level::Beginner {
        let mut plain = Agenda::new(Level::Beginner, agenda.banned);
        while let Some(next) = plain.next(&board) {
            next.play(&mut board);
        }
        if board.is_solved() {
            return Some(Level::Beginner);
        }
    }
    let hardest = agenda.exhaust(&mut board);
    Some(if board.is_solved() { hardest } else { Level::Extreme })
        .filter(|&it| it <= agenda.ceiling)
}
