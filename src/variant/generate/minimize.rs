use super::attempt::without_rule;
use super::sketch::orbits;
use crate::random::Random;
use crate::variant::{LogicError, Search, Sudoku};
use crate::{Stop, Symmetry};

/// Removes givens, and then rules, until each one left is needed for the solution to be unique. With
/// a symmetry, a given and its images go together or stay together.
///
/// They are tried in a fixed, scattered order. Another order might leave fewer.
///
/// ```
/// use shudu::Symmetry;
/// use shudu::variant::{Sudoku, minimize};
///
/// let puzzle: Sudoku = "sudoku 4x4 { cage 3 r1c1 r1c2; givens 2134 3421 4312 1243 }".parse()?;
/// let minimal = minimize(&puzzle, Symmetry::None, &|| false)?;
/// assert!(minimal.givens().digits().count() < 6);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// If `sudoku` does not have exactly one solution, or `stop` ends the search.
pub fn minimize(sudoku: &Sudoku, symmetry: Symmetry, stop: Stop) -> Result<Sudoku, LogicError> {
    let solutions = |puzzle: &Sudoku| {
        let found = Search::new(puzzle).stop_when(stop).run(2).ok().filter(|_| !stop());
        found.map(|found| found.solutions).ok_or(LogicError::Stopped)
    };
    let only = solutions(sudoku)?;
    match only.len() {
        0 => return Err(LogicError::NoSolution),
        1 => {}
        _ => return Err(LogicError::MultipleSolutions),
    }

    let (mut puzzle, mut turns) = (sudoku.clone(), orbits(symmetry, sudoku.layout()));
    Random::new(0, 0).shuffle(&mut turns);
    for orbit in turns {
        let mut givens = puzzle.givens().clone();
        orbit.iter().for_each(|&cell| givens.set(cell, None));
        if givens != *puzzle.givens() {
            let fewer = puzzle.clone().with_givens(givens).expect("fewer givens fit too");
            if solutions(&fewer)? == only {
                puzzle = fewer;
            }
        }
    }
    // A mark may be needed only because a negative rule is there, so one round is not always enough.
    loop {
        let before = puzzle.rules().len();
        for index in (0..before).rev() {
            let fewer = without_rule(&puzzle, index);
            if solutions(&fewer)? == only {
                puzzle = fewer;
            }
        }
        if puzzle.rules().len() == before {
            return Ok(puzzle);
        }
    }
}
