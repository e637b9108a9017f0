//! How the grids of one line, row or object stand to each other: which is the puzzle, and which are
//! its solution or a position in it.

use super::{Record, sized};
use crate::variant::{Boxes, Check};

fn values(record: &Record) -> &[u8] {
    record.variant.as_ref().map_or(record.position.clues.values(), |it| it.givens().values())
}

/// Whether its digits alone would be another puzzle.
pub(super) fn has_rules(record: &Record) -> bool {
    record.variant.as_ref().is_some_and(|sudoku| {
        let layout = sudoku.layout();
        !sudoku.rules().is_empty() || *layout.boxes() != Boxes::usual(layout.size())
    })
}

pub(super) fn clue_count(record: &Record) -> usize {
    values(record).iter().filter(|&&value| value != 0).count()
}

/// Whether this could be a solution rather than a puzzle.
pub(super) fn is_full(record: &Record) -> bool {
    !values(record).contains(&0) && !has_rules(record)
}

/// Whether `later` is the same puzzle, a position in it, or its solution.
pub(super) fn continues(earlier: &Record, later: &Record) -> bool {
    if has_rules(later) || later.position.is_sukaku() && earlier.position.is_sukaku() {
        return (&earlier.variant, earlier.position) == (&later.variant, later.position);
    }
    if has_rules(earlier) && !is_full(later) && clue_count(earlier) == 0 && clue_count(later) > 0 {
        return false;
    }
    let digits = later.position.digits();
    let after = if later.variant.is_some() { values(later) } else { digits.values() };
    let before = values(earlier);
    before.len() == after.len()
        && before.iter().zip(after).all(|(&old, &new)| old == 0 || old == new)
}

/// Whether a small grid may just as well be a number, such as an id, beside a real puzzle.
pub(super) fn is_weak(record: &Record) -> bool {
    let small = record.variant.as_ref().filter(|it| it.is_plain() && it.layout().size() < 9);
    small.is_some_and(|sudoku| {
        sized::doubt(record).is_some()
            || matches!(sudoku.check(sudoku.givens()), Check::Conflict(_))
    })
}
