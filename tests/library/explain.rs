//! Explanations and hints: their reasons, and positions that are not fit for them.

use shudu::{
    Candidate, Candidates, Cell, Digit, Ending, Explainer, Generator, Grid, Level, LogicError,
    Mistake, Position, Recipe, Technique,
};

use crate::checker;
use crate::guide::EXAMPLES;

const PUZZLE: &str =
    "300005109000010670106400000521008007847591320600700851000006210018050000260100008";

fn puzzle() -> Grid {
    PUZZLE.parse().unwrap()
}

fn candidate(digit: u8, row: u8, column: u8) -> Candidate {
    Candidate { cell: Cell::new(row, column).unwrap(), digit: Digit::new(digit).unwrap() }
}

fn explain_and_check(position: Position) -> Vec<Technique> {
    let explanation = shudu::explain(position).unwrap();
    assert_eq!(explanation.ending, Ending::Solved, "{}", position.clues);
    checker::check_all(position, &explanation.steps);
    explanation.steps.iter().map(|step| step.technique).collect()
}

#[test]
fn every_step_of_a_solve_follows_from_its_pattern() {
    let generator = Generator::new(&Recipe::default(), 4).unwrap();
    let generated = generator.puzzles(0..150).map(|made| made.puzzle);
    let examples = EXAMPLES.iter().filter(|it| !it.step.technique.is_opening());
    for puzzle in generated.chain(examples.map(|example| example.position.clues)) {
        explain_and_check(puzzle.into());
    }
}

#[test]
fn every_listed_step_follows_from_its_pattern() {
    for example in EXAMPLES.iter().step_by(2) {
        for &technique in Technique::ALL.iter().filter(|it| !it.id().starts_with("forcing")) {
            let steps = Explainer::new().only(technique).hints(example.position).unwrap();
            assert!(technique != example.step.technique || steps.contains(&example.step));
            steps.iter().take(12).for_each(|step| checker::expect_valid(&example.position, step));
        }
    }
}

#[test]
fn a_hint_is_the_next_step_of_the_explanation() {
    for example in EXAMPLES.iter().filter(|it| !it.step.technique.is_opening()) {
        assert_eq!(shudu::hint(example.position).unwrap().as_ref(), Some(&example.step));
    }
}

#[test]
fn a_puzzle_that_stops_cross_hatching_is_medium() {
    assert_eq!(shudu::explain(puzzle()).unwrap().level, Level::Medium);
}

#[test]
fn a_beginner_needs_36_clues() {
    let made = |clues| {
        let mut recipe = Recipe::default();
        recipe.clues = clues..=clues;
        Generator::new(&recipe, 1).unwrap().puzzles(0..100).map(|it| it.puzzle).collect::<Vec<_>>()
    };
    for (clues, level) in [(35, Level::Easy), (36, Level::Beginner)] {
        let plain = |puzzle: &Grid| {
            Explainer::new().up_to(Level::Beginner).explain(*puzzle).unwrap().ending
                == Ending::Solved
        };
        assert_eq!(shudu::level(made(clues).into_iter().find(plain).unwrap()), Ok(level));
    }
}

#[test]
fn mistakes_come_before_any_step_and_entries_before_marks() {
    let (wrong, needed) = (candidate(4, 9, 8), candidate(8, 1, 2));
    let mut position = Position::from(puzzle());
    let mut marks = Candidates::from(&puzzle());
    marks[needed.cell].remove(needed.digit);
    position.marks = Some(marks);
    position.entries.set(wrong.cell, Some(wrong.digit));
    let error = shudu::hint(position).unwrap_err();
    let mistakes = vec![Mistake::WrongEntry(wrong), Mistake::MissingCandidate(needed)];
    assert_eq!(error, LogicError::Mistakes(mistakes));
    assert_eq!(
        error.to_string(),
        "the position has gone wrong: the 4 in r9c8 is wrong; 8 should not have been removed from r1c2"
    );
}

#[test]
fn among_typed_digits_the_puzzle_tells_which_one_is_wrong() {
    let typed = |wrong: Candidate| {
        let mut digits = puzzle();
        digits.set(wrong.cell, Some(wrong.digit));
        Position::from(digits)
    };
    let (entry, miscopied) = (candidate(7, 1, 2), candidate(4, 1, 1));
    assert_eq!(shudu::hint(typed(entry)), Err(LogicError::NoSolution));
    for wrong in [entry, miscopied] {
        let hint = typed(wrong).as_game_of(&puzzle()).and_then(shudu::hint);
        assert_eq!(hint, Err(LogicError::Mistakes(vec![Mistake::WrongEntry(wrong)])));
    }
}

#[test]
fn every_set_of_conclusions_has_a_step_of_its_own() {
    let mut covered = 0;
    for example in EXAMPLES.iter().filter(|it| it.step.level() <= Level::Expert) {
        let explainer = Explainer::new().only(example.step.technique);
        let (every, listed) = (
            explainer.every(example.position).unwrap(),
            explainer.hints(example.position).unwrap(),
        );
        every.iter().take(12).for_each(|step| checker::expect_valid(&example.position, step));
        assert!(every.len() >= listed.len(), "{}", example.step.technique);
        covered += every.len() - listed.len();
    }
    assert!(covered > 0);
}

#[test]
fn entries_do_not_make_an_improper_puzzle_proper() {
    let generator = Generator::new(&Recipe::default(), 1).unwrap();
    let minimal = generator.puzzles(0..1).next().unwrap().puzzle;
    let (cell, digit) = minimal.digits().next().unwrap();
    let mut position = Position::from(minimal);
    position.clues.set(cell, None);
    position.entries.set(cell, Some(digit));
    assert_eq!(shudu::hint(position), Err(LogicError::MultipleSolutions));
    position.marks = Some(position.candidates());
    assert_eq!(shudu::hint(position), Err(LogicError::MultipleSolutions));
}

#[test]
fn pencil_marks_alone_are_explained_without_swapping_digits() {
    let example =
        EXAMPLES.iter().find(|it| it.step.technique == Technique::UniqueRectangle).unwrap();
    let mut sukaku = Position::from(Grid::EMPTY);
    sukaku.marks = Some(example.position.candidates());
    assert!(!explain_and_check(sukaku).contains(&Technique::UniqueRectangle));
}

/// The first uniqueness step fills a corner of a rectangle that is still needed.
#[test]
fn one_rectangle_does_not_spoil_another() {
    let mut recipe = Recipe::default();
    recipe.technique = Some(Technique::UniqueRectangle);
    let overtaken = |puzzle: &Grid| {
        let mut position = Position::from(*puzzle);
        let explanation = shudu::explain(*puzzle).unwrap();
        assert_eq!(explanation.level, Level::Hard);
        explanation.steps.iter().any(|step| {
            let filled = position.digits().filled();
            step.apply(&mut position);
            step.technique == Technique::UniqueRectangle
                && step.pattern.cells.iter().any(|marked| !(marked.cells & filled).is_empty())
        })
    };
    let generator = Generator::new(&recipe, 1).unwrap();
    let puzzle = generator.puzzles(0..500).map(|made| made.puzzle).find(overtaken).unwrap();
    for index in 0..50 {
        assert_eq!(shudu::explain(puzzle.shuffled(1, index)).unwrap().level, Level::Hard);
    }
    explain_and_check(puzzle.into());
}

#[test]
#[ignore = "needs SHUDU_CORPUS"]
fn corpus_sample_of_the_hardest_puzzles_is_explained_to_the_end() {
    for line in crate::corpus("speed/hardest-375.txt").lines().step_by(25) {
        explain_and_check(line[..81].parse::<Grid>().unwrap().into());
    }
}
