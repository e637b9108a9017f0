//! Forcing chains and nets, and the checker's hold on them.

use std::collections::HashSet;
use std::sync::LazyLock;

use shudu::{Branch, Ending, Explainer, Grid, Inference, Language, Position, Step, Technique};

use crate::checker;
use crate::rate::{NESTED, rated};

/// The forcing steps of some hard solves, each with its position.
static STEPS: LazyLock<Vec<(Position, Step)>> = LazyLock::new(|| {
    let own = rated(include_str!("../data/rated.txt")).filter(|(_, rating)| *rating > "9.2");
    let famous = NESTED.map(|(puzzle, _)| puzzle.parse::<Grid>().unwrap());
    let mut steps = Vec::new();
    for puzzle in own.map(|(puzzle, _)| puzzle).chain(famous) {
        let explanation = shudu::explain(puzzle).unwrap();
        assert_eq!(explanation.ending, Ending::Solved);
        let mut position = Position::from(puzzle);
        for step in explanation.steps {
            let before = position;
            step.apply(&mut position);
            steps.extend((!step.pattern.branches.is_empty()).then_some((before, step)));
        }
    }
    steps
});

/// All inferences, the nested ones too.
fn inferences(branches: &[Branch]) -> Vec<&Inference> {
    let outer = branches.iter().flat_map(|branch| &branch.inferences);
    outer.flat_map(|it| [vec![it], inferences(&it.branches)].concat()).collect()
}

#[test]
fn every_inference_has_its_reason_and_its_words() {
    let mut rules = HashSet::new();
    for (position, step) in STEPS.iter() {
        checker::expect_valid(position, step);
        let text = step.details(Language::English).join("\n");
        for inference in inferences(&step.pattern.branches) {
            rules.insert(serde_json::to_value(inference.reason).unwrap()["rule"].to_string());
            let is_told = text.contains(&inference.fact.to_string());
            assert!(is_told || inference.reason == shudu::Reason::Rival, "{text}");
        }
    }
    assert_eq!(rules.len(), 10, "all but a nested either-way: {rules:?}");
}

#[test]
fn an_argument_needs_each_of_its_cases_and_inferences() {
    for (position, step) in STEPS.iter().step_by(4) {
        let is_flat = inferences(&step.pattern.branches).iter().all(|it| it.branches.is_empty());
        let rejects = |tamper: &dyn Fn(&mut Vec<Branch>)| {
            let mut step = step.clone();
            tamper(&mut step.pattern.branches);
            checker::check(position, &step).is_err()
        };
        for (nth, branch) in step.pattern.branches.iter().enumerate() {
            assert!(rejects(&|branches| drop(branches.remove(nth))));
            for (index, inference) in branch.inferences.iter().enumerate() {
                let fact = inference.fact;
                assert!(rejects(&|branches| branches[nth].inferences[index].fact = !fact));
                assert!(!is_flat || rejects(&|it| drop(it[nth].inferences.remove(index))));
                assert!(rejects(&|branches| {
                    let inference = &mut branches[nth].inferences[index];
                    inference.from.clear();
                    inference.branches.pop();
                }));
            }
        }
    }
}

/// Easier steps, even singles, may be open when one technique is asked for.
#[test]
fn listed_steps_are_sound_in_any_position() {
    for (puzzle, _) in rated(include_str!("../data/rated.txt")).step_by(4) {
        for technique in [Technique::ForcingChain, Technique::ForcingNet] {
            for step in Explainer::new().only(technique).hints(puzzle).unwrap() {
                checker::expect_valid(&puzzle.into(), &step);
            }
        }
    }
}

#[test]
fn nets_alone_never_hang_on_a_puzzle_of_singles() {
    let mut puzzle = shudu::solutions(&Grid::EMPTY).next().unwrap();
    shudu::Cell::all().take(9).for_each(|cell| puzzle.set(cell, None));
    assert_eq!(Explainer::new().only(Technique::ForcingNet).hint(puzzle), Ok(None));
}
