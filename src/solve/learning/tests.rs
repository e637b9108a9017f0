use std::collections::HashSet;

use super::Learner;
use super::shares::Shares;
use super::trail::{Fact, Reason, Trail};
use crate::grid::Transform;
use crate::random::Random;
use crate::solve::tests::mixed_marks;
use crate::{
    Candidates, Cell, Check, Count, Digit, DigitSet, Grid, Method, NEVER, Solver, count_batch,
    solutions,
};

fn allows(marks: &Candidates, solution: &Grid) -> bool {
    solution.check() == Check::Solved
        && solution.digits().all(|(cell, digit)| marks[cell].contains(digit))
}

/// Each trap's name, with a number of its forms, and its count up to 2.
fn traps(forms: usize) -> impl Iterator<Item = (&'static str, Vec<Candidates>, &'static str)> {
    let mut random = Random::new(1, 0);
    include_str!("../../../tests/data/mark-traps.tsv").lines().skip(1).map(move |line| {
        let fields: Vec<_> = line.split('\t').collect();
        let form = |_| {
            let transform = Transform::random(&mut random);
            let mut marks = Candidates::from([DigitSet::EMPTY; 81]);
            for (id, _) in fields[1].char_indices().filter(|&(_, mark)| mark != '.') {
                let (cell, digit) = (Cell::from_index(id / 9), Digit::from_index(id % 9));
                marks[transform.cell(cell)].insert(transform.digit(digit));
            }
            marks
        };
        (fields[0], (0..forms).map(form).collect(), fields[2])
    })
}

#[test]
fn it_agrees_with_the_textbook() {
    let random = &mut Random::new(5, 0);
    let puzzles: Vec<_> = (0..400).map(|kind| mixed_marks(random, kind)).collect();
    for (marks, found) in puzzles.iter().zip(Solver::new(Method::Candidates).search(&puzzles, 2)) {
        let mut learner = Learner::new(marks);
        while !learner.take_turn() {}
        let (Count::Exactly(count) | Count::AtLeast(count)) = found.unwrap().count;
        assert_eq!(learner.found.len() as u64, count, "{marks}");
        assert!(learner.found.iter().all(|solution| allows(marks, solution)), "{marks}");
    }
}

#[test]
fn shares_rule_out_no_digit_of_a_solution() {
    let (random, mut ruled_out) = (&mut Random::new(6, 0), 0);
    for marks in (0..150).map(|kind| mixed_marks(random, kind)) {
        let mut trail = Trail::new();
        let is_absent =
            |id: &usize| !marks[Cell::from_index(id / 9)].contains(Digit::from_index(id % 9));
        (0..729).filter(is_absent).for_each(|id| trail.add(Fact::removed(id), Reason::Assumed));
        if trail.follow().is_err() {
            continue;
        }
        let mut shares = Shares::new();
        let impossible = [16, 64].map(|sweeps| shares.impossible(&trail.open, sweeps)).concat();
        ruled_out += impossible.len();
        for solution in solutions(&marks).take(50) {
            let is_used = |id: &usize| usize::from(solution.values()[id / 9]) == id % 9 + 1;
            assert!(!impossible.iter().any(is_used), "{marks}");
        }
    }
    assert!(ruled_out > 100, "only {ruled_out} candidates were ruled out");
}

#[test]
fn no_form_of_a_trap_of_marks_takes_many_guesses() {
    for (name, forms, count) in traps(12) {
        for form in &forms {
            let measured = Solver::default().measure(form, 2, NEVER).unwrap();
            assert_eq!(measured.found.count.to_string(), count, "{name} as {form}");
            assert!(measured.guesses < 2000, "{name} took {} as {form}", measured.guesses);
        }
    }
}

#[test]
fn traps_in_a_batch_are_answered() {
    let mut batch = vec![Candidates::ALL; 600];
    let traps: Vec<_> = traps(1).collect();
    batch.extend(traps.iter().map(|(_, forms, _)| forms[0]));
    for ((name, _, count), found) in traps.iter().zip(&count_batch(&batch, 2)[600..]) {
        assert_eq!(found.to_string(), *count, "{name}");
    }
}

#[test]
fn a_listing_that_needs_rescues_gives_each_solution_once() {
    let (_, forms, _) = traps(200).find(|trap| trap.0 == "tight-subset").unwrap();
    let guesses = |form: &&Candidates| Solver::default().measure(*form, 1, NEVER).unwrap().guesses;
    let stalling = forms.iter().find(|form| guesses(form) > 1024).expect("some form stalls");
    let listed: HashSet<_> = solutions(stalling).take(12_000).collect();
    assert_eq!(listed.len(), 12_000);
    assert!(listed.iter().all(|solution| allows(stalling, solution)));
}
