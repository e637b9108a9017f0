//! Forcing chains and nets as steps of the explainer.

use std::cmp::Reverse;
use std::ops::ControlFlow::{Break, Continue};

use super::branch::{Fact, Inference, Reason};
use super::cases::Cases;
use super::closures::Closures;
use super::lemma::{Lemma, Nested, Selection};
use super::marks::Mark;
use super::propagate::{Linking, Propagator, Rules};
use super::prover::{Prover, undecided};
use super::sheet::{Context, Stopped};
use super::words;
use crate::logic::board::Board;
use crate::logic::candidate_set::Effect;
use crate::logic::search::{Finding, Flow, Search};
use crate::logic::wording::Phrase;
use crate::logic::{LinkKind, Pattern, Role};

const CHAINS: Rules = Rules::singles(Linking::Static);
const NETS: Rules = Rules::singles(Linking::Dynamic);
const NETS_WITH_PATTERNS: Rules = Rules { patterns: true, ..NETS };

/// A nested net is the shortest of this many. More would be slower, and hardly shorter.
const NESTED_TRIALS: usize = 8;

/// Each level of nesting multiplies the work by a hundred. No known puzzle needs three.
const DEEP_TRIALS: usize = 1;

pub(crate) fn search_chains(search: &mut Search) -> Flow {
    offer(search, |context, all| flat(context, CHAINS, all))
}

/// Takes the plainest kind of net that the position has.
pub(crate) fn search_nets(search: &mut Search) -> Flow {
    offer(search, |context, all| {
        for rules in [NETS, NETS_WITH_PATTERNS] {
            let found = flat(context, rules, all)?;
            if !found.is_empty() {
                return Ok(found);
            }
        }
        let marks = by_promise(context)?;
        let (chains, nets) = (within(CHAINS), within(NETS));
        for techniques in [&[&chains as &dyn Nested][..], &[&chains, &nets]] {
            let found = nested(context, techniques, &marks, NESTED_TRIALS, all)?;
            if !found.is_empty() {
                return Ok(found);
            }
        }
        deepen(context, &within(NETS_WITH_PATTERNS), &marks, context.unplaced.iter().sum())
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

/// Inside a branch, a step only removes a candidate: a placement then follows as a single.
fn within(rules: Rules) -> Prover {
    Prover { placements: false, ..Prover::new(rules) }
}

fn cases<'a>(context: &'a Context, rules: Rules<'a>, all: bool) -> Cases<'a> {
    let selection = if all { Selection::for_each_mark() } else { Selection::simplest() };
    Cases::new(context, rules, &context.sheet, selection)
}

fn selected(cases: &Cases) -> Vec<Lemma> {
    cases.selection.lemmas(|rank, &verdict| cases.lemma(rank, verdict)).list
}

/// The shortest step without nesting, or the shortest for `all` marks.
fn flat(context: &Context, rules: Rules, all: bool) -> Result<Vec<Lemma>, Stopped> {
    let mut cases = cases(context, rules, all);
    Prover::new(rules).search(&mut cases, None, &mut Closures::default())?;
    Ok(selected(&cases))
}

/// The marks, those first that get furthest without nesting: they are likeliest to clash soon.
fn by_promise(context: &Context) -> Result<Vec<Mark>, Stopped> {
    let mut propagator = Propagator::new(context, NETS_WITH_PATTERNS, &context.sheet);
    let mut marks = Vec::new();
    for mark in undecided(&context.sheet) {
        let progress = propagator.close([mark.on()])?.map(|derived| derived.iter().count());
        marks.push((Reverse(progress), mark));
    }
    marks.sort_unstable();
    Ok(marks.into_iter().map(|(_, mark)| mark).collect())
}

/// Refutes the first `trials` of `marks` that `techniques` can.
fn nested(
    context: &Context,
    techniques: &[&dyn Nested],
    marks: &[Mark],
    trials: usize,
    all: bool,
) -> Result<Vec<Lemma>, Stopped> {
    let rules = Rules { nested: techniques, ..NETS_WITH_PATTERNS };
    let mut propagator = Propagator::new(context, rules, &context.sheet);
    let mut refutable = Vec::new();
    for mark in marks {
        if refutable.len() < trials && propagator.close([mark.on()])?.is_none() {
            refutable.push(mark.on());
        }
    }
    let mut cases = cases(context, rules, all);
    cases.follow(refutable.iter().copied())?;
    refutable.into_iter().for_each(|assumption| cases.offer_clash(assumption));
    Ok(selected(&cases))
}

/// Nests `inner` ever deeper. With a level for each empty cell, any false mark is refuted.
fn deepen(
    context: &Context,
    inner: &Prover,
    marks: &[Mark],
    levels: usize,
) -> Result<Vec<Lemma>, Stopped> {
    let techniques: [&dyn Nested; 2] = [&within(CHAINS), inner];
    let found = nested(context, &techniques, marks, DEEP_TRIALS, false)?;
    if !found.is_empty() || levels == 0 {
        return Ok(found);
    }
    deepen(context, &within(Rules { nested: &techniques, ..NETS_WITH_PATTERNS }), marks, levels - 1)
}

struct Forcing {
    argument: Inference,
    complexity: u32,
}

impl Finding for Forcing {
    fn effect(&self, _: &Board) -> Effect {
        let Fact { candidate, holds } = self.argument.fact;
        if holds { Effect::placing(candidate) } else { Effect::removing(candidate) }
    }

    fn size(&self) -> usize {
        self.complexity as usize
    }

    /// The picture shows the outermost branches; what is nested would bury it.
    fn describe(&self, _: &Board) -> (Pattern, Phrase) {
        let Inference { reason, branches, .. } = &self.argument;
        let mut pattern = match *reason {
            Reason::EveryDigit { cell } => Pattern::default().cells(Role::Base, cell),
            Reason::EveryPlace { house, digit } => {
                Pattern::default().houses(Role::Base, [house], digit)
            }
            _ => Pattern::default(),
        };
        for branch in branches {
            pattern = pattern.candidates(Role::Base, branch.assumption.candidate);
        }
        for inference in branches.iter().flat_map(|branch| &branch.inferences) {
            pattern = draw(pattern, inference);
        }
        pattern.branches.clone_from(branches);
        (pattern, words::summary(&self.argument))
    }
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
