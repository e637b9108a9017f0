//! Marks for an answer.

use super::{Check, Filling, Search, Square, Sudoku};
use crate::{Outcome, Stop, Stopped, solve_until};

crate::grid::check_status!(Check);

/// How good an answer to a puzzle is.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Scorecard {
    /// Whether it keeps the givens and the rules, and fills every cell.
    pub check: Check,
    /// The puzzle's blank cells.
    pub blanks: usize,
    /// The blanks that it fills rightly. `None` if that cannot be said: it is not a solution, and
    /// the puzzle has none or several to compare it with.
    pub right: Option<usize>,
    /// The first cell in reading order that holds a wrong digit. A cell left blank is not wrong.
    pub first_wrong: Option<Square>,
}

/// Scores an answer to a puzzle of any size and rules. Cells that it lacks are blank.
///
/// ```
/// use shudu::Grid;
/// use shudu::variant::{Filling, Sudoku, score};
///
/// let line = "3....51.9....1.67.1.64.....521..8..784759132.6..7..851.....621..18.5....26.1....8";
/// let answer: Filling = line.replacen("3....", "3827.", 1).parse()?;
/// let card = score(&Sudoku::from(&line.parse::<Grid>()?), &answer, &|| false)?;
/// assert_eq!((card.right, card.first_wrong), (Some(2), "r1c4".parse().ok()));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// If `stop` ends the search for the puzzle's solution.
pub fn score(sudoku: &Sudoku, answer: &Filling, stop: Stop) -> Result<Scorecard, Stopped> {
    let (check, givens, squares) =
        (sudoku.check(answer), sudoku.givens(), sudoku.layout().squares());
    let blanks = squares.len() - givens.digits().count();
    if check == Check::Solved {
        return Ok(Scorecard { check, blanks, right: Some(blanks), first_wrong: None });
    }
    let Some(solution) = only_solution(sudoku, stop)? else {
        return Ok(Scorecard { check, blanks, right: None, first_wrong: None });
    };
    let is_right = |&(cell, digit): &(usize, u8)| answer.get(cell) == Some(digit);
    let right = solution.digits().filter(is_right).filter(|it| givens.get(it.0).is_none()).count();
    let wrong = solution.digits().find(|it| answer.get(it.0).is_some() && !is_right(it));
    Ok(Scorecard { check, blanks, right: Some(right), first_wrong: wrong.map(|it| squares[it.0]) })
}

fn only_solution(sudoku: &Sudoku, stop: Stop) -> Result<Option<Filling>, Stopped> {
    let Some(clues) = sudoku.to_classic() else {
        let found = Search::new(sudoku).stop_when(stop).run(2)?;
        return Ok(<[_; 1]>::try_from(found.solutions).ok().map(|[solution]| solution));
    };
    match solve_until(&clues, stop)? {
        Outcome::Unique(solution) => Ok(Some((&solution).into())),
        _ => Ok(None),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::NEVER;
    use crate::variant::Layout;

    fn card(puzzle: &str, answer: &str) -> (&'static str, Option<usize>, Option<String>) {
        let sudoku = Sudoku::new(Layout::new(4).unwrap(), puzzle.parse().unwrap(), Vec::new());
        let card = score(&sudoku.unwrap(), &answer.parse().unwrap(), NEVER).unwrap();
        (card.check.status(), card.right, card.first_wrong.map(|cell| cell.to_string()))
    }

    #[test]
    fn an_answer_is_marked_against_its_own_puzzle() {
        let puzzle = "..343412214343..";
        assert_eq!(card(puzzle, "1234341221434321"), ("solved", Some(4), None));
        assert_eq!(card(puzzle, "1.343412214343.."), ("incomplete", Some(1), None));
        assert_eq!(card(puzzle, "1234342121434312"), ("conflict", Some(2), Some("r2c3".into())));
        assert_eq!(card("................", "1234341221434321"), ("solved", Some(16), None));
        assert_eq!(card("................", "1..............."), ("incomplete", None, None));
    }
}
