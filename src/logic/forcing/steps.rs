//! Forcing chains and nets as steps of the explainer.

use std::ops::ControlFlow::{Break, Continue};

use super::cases::Cases;
use super::closures::Closures;
use super::lemma::{Lemma, Selection};
use super::nested;
use super::propagate::Rules;
use super::prover::Prover;
use super::table::Context;
use super::words;
use crate::logic::board::Board;
use crate::logic::branch::{Branch, Fact, Inference, Reason};
use crate::logic::candidate_set::Effect;
use crate::logic::search::{Finding, Flow, Search};
use crate::logic::wording::Phrase;
use crate::logic::{LinkKind, Pattern, Role};
use crate::solve::Stopped;

pub(crate) fn search_chains(search: &mut Search) -> Flow {
    offer(search, |context, all| flat(context, Rules::CHAINS, all))
}

/// Takes the plainest kind of net that the position has.
pub(crate) fn search_nets(search: &mut Search) -> Flow {
    offer(search, |context, all| {
        for rules in [Rules::NETS, Rules::with_patterns(&[])] {
            let found = flat(context, rules, all)?;
            if !found.is_empty() {
                return Ok(found);
            }
        }
        nested::refutations(context)
    })
}

fn offer(
    search: &mut Search,
    find: impl FnOnce(&Context, bool) -> Result<Vec<Lemma>, Stopped>,
) -> Flow {
    let mut context = Context::new(search.board(), search.stop());
    context.explained = true;
    let Ok(found) = find(&context, !search.wants_one()) else { return Break(()) };
    for lemma in found {
        if let Some(argument) = lemma.proof {
            search.offer(Forcing { argument: *argument, complexity: lemma.complexity })?;
        }
    }
    Continue(())
}

/// The shortest step without nesting, or the shortest for `all` candidates.
fn flat(context: &Context, rules: Rules, all: bool) -> Result<Vec<Lemma>, Stopped> {
    let selection = if all { Selection::for_each_candidate() } else { Selection::simplest() };
    let mut cases = Cases::new(context, rules, &context.table, selection);
    Prover::new(rules).search(&mut cases, None, &mut Closures::default())?;
    Ok(cases.selection.lemmas(|rank, &verdict| cases.lemma(rank, verdict)).list)
}

struct Forcing {
    argument: Inference,
    complexity: u32,
}

impl Finding for Forcing {
    fn effect(&self, _: &Board) -> Effect {
        self.argument.fact.effect()
    }

    fn size(&self) -> usize {
        self.complexity as usize
    }

    fn describe(&self, _: &Board) -> (Pattern, Phrase) {
        let Inference { reason, branches, .. } = &self.argument;
        let pattern = match *reason {
            Reason::EveryDigit { cell } => Pattern::default().cells(Role::Base, cell),
            Reason::EveryPlace { house, digit } => {
                Pattern::default().houses(Role::Base, [house], digit)
            }
            _ => Pattern::default(),
        };
        (with_branches(pattern, branches), words::summary(&self.argument))
    }
}

/// Adds `branches` to a pattern. Its picture shows the outermost; what is nested would bury it.
pub(crate) fn with_branches(mut pattern: Pattern, branches: &[Branch]) -> Pattern {
    for branch in branches {
        pattern = pattern.candidates(Role::Base, branch.assumption.candidate);
    }
    for inference in branches.iter().flat_map(|branch| &branch.inferences) {
        pattern = draw(pattern, inference);
    }
    Pattern { branches: branches.to_vec(), ..pattern }
}

/// Marks the fact, and links it to its cause if it has only one.
fn draw(pattern: Pattern, inference: &Inference) -> Pattern {
    let Fact { candidate, holds } = inference.fact;
    let pattern = pattern.candidates(if holds { Role::On } else { Role::Off }, candidate);
    match (inference.reason, &inference.from[..]) {
        (Reason::Rival, [from]) => pattern.link(LinkKind::Weak, from.candidate, candidate),
        (Reason::LastDigit | Reason::LastPlace { .. }, [from]) => {
            pattern.link(LinkKind::Strong, from.candidate, candidate)
        }
        _ => pattern,
    }
}
