//! What a player is told about a puzzle of their own.

use serde::Serialize;

use super::messages::{Line, Proper, indices};
use crate::logic::level::level_up_to;
use crate::{Cell, CellSet, Check, Conflict, Grid, Level, Outcome, solutions, solve};

#[derive(Debug, PartialEq, Serialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub(super) enum Verdict {
    Unique(Proper),
    /// These clues break a rule.
    Clash {
        cells: Vec<usize>,
    },
    /// No rule is broken yet. Without any one of these clues there would be a solution.
    None {
        cells: Vec<usize>,
    },
    /// Two solutions differ in these cells.
    Multiple {
        cells: Vec<usize>,
    },
}

pub(super) fn examine(clues: &Grid) -> Verdict {
    if let Check::Conflict(conflicts) = clues.check() {
        let cells = conflicts.iter().flat_map(|conflict| match *conflict {
            Conflict::Repeated { cells, .. } => cells,
            Conflict::ClueChanged { cell, .. } => cell.into(),
        });
        return Verdict::Clash { cells: indices(cells.collect()) };
    }
    match solve(clues) {
        Outcome::Unique(solution) => {
            let level = level_up_to(clues, Level::Extreme).unwrap_or(Level::Extreme);
            Verdict::Unique(Proper { clues: Line(*clues), solution: Line(solution), level })
        }
        Outcome::None => Verdict::None { cells: indices(suspects(clues)) },
        Outcome::Multiple => Verdict::Multiple { cells: indices(least_difference(clues)) },
    }
}

fn suspects(clues: &Grid) -> CellSet {
    let without = |cell| {
        let mut fewer = *clues;
        fewer.set(cell, None);
        fewer
    };
    clues.filled().iter().filter(|&cell| solve(&without(cell)) != Outcome::None).collect()
}

/// The fewer the cells, the closer they point to the missing clue.
fn least_difference(clues: &Grid) -> CellSet {
    const COMPARED: usize = 12;
    let found: Vec<_> = solutions(clues).take(COMPARED).collect();
    let pairs = found.iter().enumerate().flat_map(|(index, a)| {
        found[..index]
            .iter()
            .map(move |b| Cell::all().filter(|&cell| a.get(cell) != b.get(cell)).collect())
    });
    pairs.min_by_key(|cells: &CellSet| cells.len()).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::bank;

    #[test]
    fn a_clash_and_two_swappable_digits_are_located() {
        let clash = bank::grid(&format!(".......11{}", ".".repeat(72)));
        assert_eq!(examine(&clash), Verdict::Clash { cells: vec![7, 8] });
        let two =
            ".275.6483.654.8721.842.7965643152879518679342792384156276941538851763294439825617";
        assert_eq!(
            examine(&bank::grid(two)),
            Verdict::Multiple { cells: vec![0, 4, 9, 13, 18, 22] }
        );
    }

    #[test]
    fn a_wrong_clue_that_clashes_with_nothing_is_among_the_suspects() {
        let Proper { clues: Line(mut clues), solution, .. } =
            bank::draw(Level::Easy, 1, 0).unwrap();
        let marks = crate::Candidates::from(&clues);
        let cell = Cell::all().find(|&cell| marks[cell].len() > 1).unwrap();
        clues.set(cell, marks[cell].iter().find(|&digit| Some(digit) != solution.0.get(cell)));
        let Verdict::None { cells } = examine(&clues) else { panic!("{clues} has a solution") };
        assert!(cells.contains(&cell.index()) && cells.len() < clues.clue_count());
    }
}
