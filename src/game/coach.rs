//! Hints from a player's own position.

use serde::{Deserialize, Serialize};

use super::branches::{Part, parts};
use super::drawing::{Drawing, Look};
use super::messages::{Line, Notes, Refusal, Spot, indices};
use crate::logic::search::Stop;
use crate::logic::wording::step_reason;
use crate::{Candidates, CellSet, Explainer, Grid, Language, LogicError, Mistake};
use crate::{Position, Rater, Role, Step, Technique};

#[derive(Debug, Deserialize)]
pub(super) struct PlayerPosition {
    clues: Line,
    digits: Line,
    /// What the player still allows in each cell.
    notes: Notes,
    /// Candidates that the player has erased from partial notes. That proves nothing, but a step
    /// that would remove only these has been made already.
    erased: Option<Notes>,
}

#[derive(Debug, Serialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub(super) enum Hint {
    Step { step: Box<ShownStep> },
    Wrong { cells: Vec<usize> },
    Missing { candidates: Vec<Spot> },
    Solved,
}

/// A step with all that the page needs to show it in stages.
#[derive(Debug, Serialize)]
pub(super) struct ShownStep {
    technique: Technique,
    name: String,
    text: String,
    look: Look,
    drawing: Drawing,
    branches: Vec<Part>,
    /// Left out where the digits alone show the step.
    candidates: Option<Notes>,
}

impl ShownStep {
    pub(super) fn new(step: &Step, position: &Position, language: Language) -> Self {
        let candidates = Notes::of_blanks(position.candidates(), &position.digits());
        Self {
            technique: step.technique,
            name: step.name(language),
            text: as_sentence(step_reason(step).text(language)),
            look: Look::at(step),
            drawing: Drawing::of(step),
            branches: parts(step, language),
            candidates: (!is_plain(step, &position.digits())).then_some(candidates),
        }
    }
}

/// Gives a capital to a first word, but not to a cell's name.
fn as_sentence(mut text: String) -> String {
    if text.bytes().take(2).all(|byte| byte.is_ascii_lowercase()) && !text.is_empty() {
        text[..1].make_ascii_uppercase();
    }
    text
}

/// Whether a step is a single that needs no earlier elimination.
fn is_plain(step: &Step, digits: &Grid) -> bool {
    match step.technique {
        Technique::FullHouse => true,
        Technique::HiddenSingle => step.pattern.cells.iter().any(|set| set.role == Role::Cover),
        Technique::NakedSingle => {
            step.placements.iter().all(|single| Candidates::from(digits)[single.cell].len() == 1)
        }
        _ => false,
    }
}

pub(super) fn hint(
    player: &PlayerPosition,
    language: Language,
    stop: Stop,
) -> Result<Hint, Refusal> {
    let mut position = Position::from(player.clues.0);
    position.entries = player.digits.0;
    position.marks = Some(player.notes.0);
    loop {
        let step = match Explainer::new().stop_when(stop).hint(position) {
            Ok(Some(step)) => step,
            Ok(None) if position.digits().clue_count() == 81 => return Ok(Hint::Solved),
            Ok(None) => return Err(Refusal::because("no technique applies")),
            Err(LogicError::Mistakes(mistakes)) => return Ok(correction(&mistakes)),
            Err(error) => return Err(error.into()),
        };
        if !player.has_made(&step) {
            return Ok(Hint::Step { step: Box::new(ShownStep::new(&step, &position, language)) });
        }
        step.apply(&mut position);
    }
}

impl PlayerPosition {
    fn has_made(&self, step: &Step) -> bool {
        let Some(Notes(erased)) = &self.erased else { return false };
        step.placements.is_empty()
            && step.eliminations.iter().all(|gone| erased[gone.cell].contains(gone.digit))
    }
}

/// Wrong digits come first, since they may be why candidates are missing.
fn correction(mistakes: &[Mistake]) -> Hint {
    let (mut wrong, mut candidates) = (CellSet::EMPTY, Vec::new());
    for mistake in mistakes {
        match *mistake {
            Mistake::WrongEntry(entry) => wrong.insert(entry.cell),
            Mistake::MissingCandidate(missing) => candidates.push(missing.into()),
        }
    }
    if wrong.is_empty() {
        Hint::Missing { candidates }
    } else {
        Hint::Wrong { cells: indices(wrong) }
    }
}

/// The rating of the hardest step, on the Sudoku Explainer scale.
pub(super) fn rating(clues: &Grid, stop: Stop) -> Result<String, Refusal> {
    let rating = Rater::new().stop_when(stop).rate(*clues)?;
    Ok(format!("{}{}", rating.er, if rating.is_complete() { "" } else { "+" }))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::bank;
    use crate::{Digit, DigitSet, Level};

    fn start(level: Level) -> (PlayerPosition, Grid) {
        let puzzle = bank::draw(level, 5, 0).unwrap();
        let (clues, notes) = (puzzle.clues, Notes(Candidates::ALL));
        (PlayerPosition { clues, digits: clues, notes, erased: None }, puzzle.solution.0)
    }

    fn ask(player: &PlayerPosition) -> Hint {
        hint(player, Language::English, &|| false).unwrap()
    }

    #[test]
    fn a_wrong_digit_comes_before_a_missing_candidate_and_that_before_a_step() {
        let (mut player, solution) = start(Level::Easy);
        let blanks: Vec<_> = (!player.clues.0.filled()).iter().collect();
        let (first, second) = (blanks[0], blanks[1]);
        player.notes.0[first].remove(solution.get(first).unwrap());
        player
            .digits
            .0
            .set(second, Digit::all().find(|&digit| Some(digit) != solution.get(second)));
        assert!(matches!(ask(&player), Hint::Wrong { cells } if cells == [second.index()]));
        player.digits = player.clues;
        let Hint::Missing { candidates } = ask(&player) else { panic!("the notes passed") };
        let digit = solution.get(first).unwrap().get();
        assert_eq!(candidates, [Spot { cell: first.index(), digit }]);
    }

    #[test]
    fn a_step_made_in_partial_notes_is_not_offered_again() {
        let (mut player, solution) = start(Level::Hard);
        let mut erased = Candidates::from([DigitSet::EMPTY; 81]);
        while let Hint::Step { step } = ask(&player) {
            let before = (erased, player.digits);
            let unpack = |spot: &Spot| (crate::Cell::from_index(spot.cell), Digit::new(spot.digit));
            for (cell, digit) in step.drawing.eliminations.iter().map(unpack) {
                erased[cell].insert(digit.unwrap());
            }
            for (cell, digit) in step.drawing.placements.iter().map(unpack) {
                player.digits.0.set(cell, digit);
            }
            assert_ne!((erased, player.digits), before, "offered again: {}", step.text);
            player.erased = Some(Notes(erased));
        }
        assert_eq!(player.digits.0, solution);
    }
}
