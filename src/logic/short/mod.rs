//! Short paths: the steps that a reader needs, in place of the easiest step each time.
//!
//! The easy steps cost little to read and can be taken in any order, so only the harder *moves* are
//! planned, each followed by all the easy steps that it opens. `beam` looks for the moves that are
//! least to read, and `hardest` does so where chains are not enough. The easy steps are then filled
//! in, and every step that nothing later rests on is dropped (`prune`).

mod beam;
mod hardest;
mod moves;
mod prune;

use super::board::Board;
use super::finders::singles;
use super::stages::Repertoire;
use super::{Ending, Explainer, Explanation, Level, LogicError, Step, level, sound_board};
use crate::solve::{NEVER, Stop};
use crate::{Cell, CellSet, Position};
use moves::Move;

/// Where a path is to lead.
#[derive(Clone, Copy)]
enum Target {
    Solution,
    /// A digit in any of these cells.
    DigitIn(CellSet),
}

impl Explainer<'_> {
    /// A short way to the solution: few steps above `medium`, small ones, and none that nothing
    /// rests on. It does not go above the puzzle's level, unless techniques are left out. If it is
    /// stopped, the steps so far are kept.
    ///
    /// ```
    /// use shudu::{Ending, Explainer, Grid};
    ///
    /// let line = "3....51.9....1.67.1.64.....521..8..784759132.6..7..851.....621..18.5....26.1....8";
    /// let puzzle: Grid = line.parse()?;
    /// let short = Explainer::new().explain_short(puzzle)?;
    /// assert_eq!(short.ending, Ending::Solved);
    /// assert!(short.steps.len() < shudu::explain(puzzle)?.steps.len());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If there is not exactly one solution, or the position has a mistake.
    pub fn explain_short(&self, puzzle: impl Into<Position>) -> Result<Explanation, LogicError> {
        let start = puzzle.into();
        let mut board = sound_board(&start, self.stop)?;
        let steps = path(board, Target::Solution, self.repertoire, self.stop);
        let level = steps.iter().map(Step::level).fold(level::floor(&board), Level::max);
        steps.iter().for_each(|step| board.apply(&step.effect()));
        let ending = match board.is_solved() {
            true => Ending::Solved,
            false if (self.stop)() => Ending::Stopped,
            false => Ending::Stuck,
        };
        Ok(Explanation { steps, level, ending, position: board.position(&start) })
    }

    /// The steps that lead to the next digit, and no others; the last one places it. There are none
    /// if the grid is full, or the allowed techniques reach no digit.
    ///
    /// # Errors
    /// As for [`Self::hint`].
    pub fn hint_short(&self, position: impl Into<Position>) -> Result<Vec<Step>, LogicError> {
        self.steps_to_digit(&position.into(), CellSet::ALL)
    }

    /// The steps that lead to the digit of `cell`, and no others; the last one places it. There are
    /// none if the cell is filled, or the allowed techniques do not reach it.
    ///
    /// # Errors
    /// As for [`Self::hint`].
    pub fn hint_cell(
        &self,
        position: impl Into<Position>,
        cell: Cell,
    ) -> Result<Vec<Step>, LogicError> {
        self.steps_to_digit(&position.into(), cell.into())
    }

    fn steps_to_digit(&self, position: &Position, cells: CellSet) -> Result<Vec<Step>, LogicError> {
        let mut board = sound_board(position, self.stop)?;
        if (cells & board.open()).is_empty() {
            return Ok(Vec::new());
        }
        let target = Target::DigitIn(cells & board.open());
        let steps = path(board, target, self.repertoire, self.stop);
        steps.iter().for_each(|step| board.apply(&step.effect()));
        if target.is_reached(&board) { Ok(steps) } else { self.proceed().map(|()| Vec::new()) }
    }
}

/// The steps from `start` to `target`. If no allowed technique gets there, or the search is stopped,
/// they lead part of the way.
fn path(start: Board, target: Target, repertoire: Repertoire, stop: Stop) -> Vec<Step> {
    let planner = Planner { start, target, repertoire, stop };
    let level = planner.level_needed(start);
    // At `medium` there is nothing harder to plan, so those steps are the moves.
    let easy = if level > Level::Medium { Level::Medium } else { Level::Easy };
    let moves = match level {
        Level::Extreme => planner.open_up(),
        _ => planner.beam(start, easy, level),
    };
    let moves = planner.tidy(moves, Some(easy));
    let mut moves = planner.fill_in(moves, easy);
    moves.retain(|it| it.step.level() > Level::Easy);
    let mut moves = planner.fill_in(planner.tidy(moves, Some(Level::Easy)), Level::Easy);
    if matches!(target, Target::DigitIn(_)) {
        moves = planner.tidy(moves, None);
    }
    moves.into_iter().map(|it| it.step).collect()
}

struct Planner<'a> {
    start: Board,
    target: Target,
    repertoire: Repertoire,
    stop: Stop<'a>,
}

impl Target {
    fn is_reached(self, board: &Board) -> bool {
        match self {
            Self::Solution => board.is_solved(),
            Self::DigitIn(cells) => !(cells - board.open()).is_empty(),
        }
    }
}

impl Planner<'_> {
    /// The lowest level whose steps lead from `board` to the target; `extreme` if none below does.
    fn level_needed(&self, mut board: Board) -> Level {
        let suffices = |&level: &Level| {
            self.settle(&mut board, level);
            self.target.is_reached(&board)
        };
        let levels = [Level::Easy, Level::Medium, Level::Hard, Level::Expert];
        levels.into_iter().find(suffices).unwrap_or(Level::Extreme)
    }

    /// Applies the steps up to `level` in bulk, until none is left or the target is reached.
    fn settle(&self, board: &mut Board, level: Level) {
        let fills = self.repertoire.has_all_singles();
        loop {
            if fills {
                singles::fill(board);
            }
            if self.target.is_reached(board) {
                return;
            }
            let mut stages =
                self.repertoire.up_to(level).filter(|it| it.level > Level::Easy || !fills);
            let Some(effect) = stages.find_map(|stage| stage.sweep(board)) else { return };
            board.apply(&effect);
        }
    }

    /// Takes the easiest step up to `level`, until none is left or the target is reached.
    fn take_easiest(&self, board: &mut Board, level: Level, moves: &mut Vec<Move>, stop: Stop) {
        while !self.target.is_reached(board)
            && let Some(step) = self.repertoire.up_to(level).find_map(|it| it.step(board, stop))
        {
            let next = Move::new(step, board);
            board.apply(&next.effect);
            moves.push(next);
        }
    }

    /// `moves` with the steps up to `easy` that come before, between and after them.
    fn fill_in(&self, moves: Vec<Move>, easy: Level) -> Vec<Move> {
        let (mut board, mut all) = (self.start, Vec::new());
        for next in moves {
            self.take_easiest(&mut board, easy, &mut all, NEVER);
            all.push(Move::new(next.step, &board));
            board.apply(&next.effect);
        }
        self.take_easiest(&mut board, easy, &mut all, NEVER);
        all
    }
}
