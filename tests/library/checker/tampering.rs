//! The checker rejects steps that have been tampered with.

use shudu::{Candidate, Cell, Explainer, LinkKind, Outcome, Pattern, Role, Step, Technique};

use super::{View, check, clash};
use crate::guide::{EXAMPLES, Example};

fn example(technique: Technique) -> &'static Example {
    EXAMPLES.iter().find(|example| example.step.technique == technique).unwrap()
}

/// What the checker says against the example after `tamper`.
#[track_caller]
fn fault(example: &Example, tamper: impl FnOnce(&mut Step)) -> String {
    let mut step = example.step.clone();
    tamper(&mut step);
    check(&example.position, &step).expect_err(step.technique.id())
}

fn is_true(example: &Example, candidate: Candidate) -> bool {
    let Outcome::Unique(solution) = shudu::solve(&example.position.clues) else { unreachable!() };
    solution.get(candidate.cell) == Some(candidate.digit)
}

#[test]
fn a_false_conclusion_is_rejected() {
    for example in EXAMPLES.iter() {
        let live = View::new(&example.position).live;
        for &candidate in live.iter().step_by(7) {
            fault(example, |step| match is_true(example, candidate) {
                true => step.eliminations = vec![candidate],
                false => step.placements = vec![candidate],
            });
        }
    }
}

#[test]
fn a_true_conclusion_from_outside_the_pattern_is_rejected() {
    for technique in [Technique::NakedPair, Technique::XyWing, Technique::Aic, Technique::AlsXz] {
        let example = example(technique);
        let cited = || example.step.pattern.candidates.iter().map(|marked| marked.candidate);
        let apart = |it: &Candidate| cited().all(|other| other != *it && !clash(other, *it));
        let stranger =
            View::new(&example.position).those(|it| apart(it) && !is_true(example, *it))[0];
        assert!(
            fault(example, |step| step.eliminations.push(stranger)).contains("does not follow")
        );
    }
}

#[test]
fn a_step_without_its_pattern_is_rejected() {
    for example in EXAMPLES.iter() {
        fault(example, |step| step.pattern = Pattern::default());
    }
}

#[test]
fn a_pattern_with_a_part_missing_is_rejected() {
    for technique in [Technique::XChain, Technique::XyChain, Technique::WWing, Technique::AlsChain]
    {
        fault(example(technique), |step| _ = step.pattern.links.remove(1));
    }
    for technique in [Technique::XWing, Technique::FinnedFish, Technique::ComplexFish] {
        fault(example(technique), |step| _ = step.pattern.houses.remove(0));
    }
    for technique in [Technique::XyzWing, Technique::SueDeCoq, Technique::DeathBlossom] {
        fault(example(technique), |step| _ = step.pattern.cells.remove(0));
    }
    fault(example(Technique::FinnedFish), |step| {
        step.pattern.candidates.retain(|marked| marked.role != Role::Extra);
    });
}

#[test]
fn an_opening_needs_its_whole_pattern() {
    for technique in [Technique::SkLoop, Technique::Msls, Technique::Fireworks] {
        fault(example(technique), |step| _ = step.pattern.houses.remove(0));
    }
    for technique in [Technique::Tridagon, Technique::Exocet] {
        // The last set is the tridagon's cells, or the exocet's targets.
        fault(example(technique), |step| {
            let cells = &mut step.pattern.cells.last_mut().unwrap().cells;
            let (first, outside) = (cells.first().unwrap(), (!*cells).first().unwrap());
            cells.remove(first);
            cells.insert(outside);
        });
    }
    fault(example(Technique::Tridagon), |step| {
        step.pattern.candidates.retain(|marked| marked.role != Role::Extra);
    });
}

#[test]
fn a_link_that_does_not_hold_is_rejected() {
    for (technique, kind) in
        [(Technique::Skyscraper, LinkKind::Weak), (Technique::XChain, LinkKind::Strong)]
    {
        let said = fault(example(technique), |step| {
            // The two ends of a chain are not linked directly.
            let links = &mut step.pattern.links;
            let mut shortcut = links[0];
            (shortcut.kind, shortcut.to) = (kind, links[links.len() - 1].to);
            links.push(shortcut);
        });
        assert!(said.contains("have no"), "{said}");
    }
}

#[test]
fn a_pattern_under_another_name_is_rejected() {
    for (technique, name) in [
        (Technique::NakedPair, Technique::HiddenPair),
        (Technique::Swordfish, Technique::XWing),
        (Technique::Skyscraper, Technique::TwoStringKite),
        (Technique::UniqueRectangle, Technique::AvoidableRectangle),
        (Technique::XyChain, Technique::XChain),
    ] {
        assert!(fault(example(technique), |step| step.technique = name).contains("is no"));
    }
}

#[test]
fn a_rectangle_through_a_clue_is_rejected() {
    let Example { position, step, .. } = example(Technique::AvoidableRectangle);
    let mut given = *position;
    Cell::all().for_each(|cell| given.clues.set(cell, position.digits().get(cell)));
    assert_eq!(check(&given, step), Err("a clue is swapped".into()));
    assert_eq!(Explainer::new().only(step.technique).hint(given), Ok(None));
}
