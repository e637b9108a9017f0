//! A puzzle's level, found without building any step.
//!
//! Up to `expert`, the rules of each level are monotone: a conclusion that can be drawn in one
//! position can still be drawn, at that level, after any other right conclusions. All orders of
//! steps therefore end in the same position, and since no rule prefers a digit or a direction,
//! equivalent puzzles have the same level. It also lets this module apply steps in bulk.

use super::board::Board;
use super::candidate_set::Effect;
use super::finders::singles;
use super::mistake::sound_board;
use super::search::Stage;
use super::stages::{exhaust, stages};
use super::technique::TechniqueSet;
use super::{Level, LogicError, Technique};
use crate::solve::{NEVER, Stop};
use crate::{Grid, Position};

/// A puzzle with fewer clues than this is not for beginners, however plain its steps.
pub(crate) const BEGINNER_CLUES: usize = 36;

/// The lowest level whose techniques solve `puzzle`: a [`Grid`], or a [`Position`] to go on from.
///
/// ```
/// use shudu::{Grid, Level};
///
/// let line = "3....51.9....1.67.1.64.....521..8..784759132.6..7..851.....621..18.5....26.1....8";
/// assert_eq!(shudu::level(line.parse::<Grid>()?)?, Level::Medium);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// If there is not exactly one solution, or the position has a mistake.
pub fn level(puzzle: impl Into<Position>) -> Result<Level, LogicError> {
    Ok(of_board(sound_board(&puzzle.into(), NEVER)?))
}

/// The level of a board that is known to have one solution.
pub(crate) fn of_board(board: Board) -> Level {
    level_of(board, Level::Extreme).unwrap_or(Level::Extreme)
}

/// The level of a puzzle that is known to be proper, unless it is above `ceiling`. No technique
/// above the ceiling is tried.
pub(crate) fn level_up_to(puzzle: &Grid, ceiling: Level) -> Option<Level> {
    level_of(puzzle.into(), ceiling)
}

fn level_of(mut board: Board, ceiling: Level) -> Option<Level> {
    if floor(&board) == Level::Beginner {
        singles::fill_as_beginner(&mut board);
        if board.is_solved() {
            return Some(Level::Beginner);
        }
    }
    if ceiling == Level::Beginner {
        return None;
    }
    let hardest = exhaust(&mut board, |stage| stage.level <= ceiling.min(Level::Hard));
    if board.is_solved() || ceiling < Level::Expert {
        return board.is_solved().then_some(hardest);
    }
    exhaust(&mut board, is_broad);
    exhaust(&mut board, |stage| stage.level <= Level::Expert);
    // Nested nets finish any puzzle, so there is no need to try.
    Some(if board.is_solved() { Level::Expert } else { Level::Extreme }).filter(|&it| it <= ceiling)
}

/// The few stages that finish nearly every `expert` puzzle, so that the others need not be tried.
pub(crate) fn is_broad(stage: &Stage) -> bool {
    use Technique::{Aic, Claiming, HiddenPair, NakedPair, Pointing};
    matches!(stage.technique, Pointing | Claiming | NakedPair | HiddenPair | Aic)
}

/// The lowest level that the number of digits on the board allows.
pub(super) fn floor(board: &Board) -> Level {
    if 81 - board.open().len() >= BEGINNER_CLUES { Level::Beginner } else { Level::Easy }
}

/// The techniques in the explanation of a puzzle that is known to be proper, as far as those up
/// to `ceiling` reach.
pub(crate) fn techniques_used(puzzle: &Grid, ceiling: Level, stop: Stop) -> TechniqueSet {
    let mut used = TechniqueSet::default();
    let mut board = Board::from(puzzle);
    while let Some((technique, effect)) = next_effect(&board, ceiling, stop) {
        used.insert(technique);
        board.apply(&effect);
    }
    used
}

/// The technique and the conclusions of the easiest step.
pub(crate) fn next_effect(
    board: &Board,
    ceiling: Level,
    stop: Stop,
) -> Option<(Technique, Effect)> {
    stages()
        .take_while(|stage| stage.level <= ceiling && !board.is_solved())
        .find_map(|stage| Some((stage.technique, stage.effect(board, stop)?)))
}
