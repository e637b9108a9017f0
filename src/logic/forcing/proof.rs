//! Turns runs into branches that hold only what their conclusion needs.

use super::cases::{Cases, Split, Verdict};
use super::constraints::{Constraint, ConstraintKind, Literal};
use super::patterns::{Shape, SmallPattern};
use super::run::{Run, Why};
use super::set::Set;
use super::table::CandidateTable;
use crate::logic::branch::{Branch, Fact, Inference, Reason};
use crate::{Cell, Digit, DigitSet, House};

/// A step as an inference by cases.
pub(super) fn argument(cases: &Cases, verdict: Verdict) -> Inference {
    let table = &cases.context.table;
    let ends: Vec<_> = cases.ends(verdict).collect();
    let by_run = ends.chunk_by(|a, b| std::ptr::eq(a.0, b.0));
    let branches = by_run.map(|ends| branch(table, ends[0].0, ends.iter().map(|end| end.1)));
    let reason = match verdict.split {
        Split::Clash(_) => Reason::Contradiction,
        Split::Both(_) => Reason::EitherWay,
        Split::Among(constraint) => match constraint.kind() {
            ConstraintKind::Digits(cell) => Reason::EveryDigit { cell },
            ConstraintKind::Places(house, digit) => Reason::EveryPlace { house, digit },
        },
    };
    let fact = fact(verdict.conclusion);
    Inference { fact, reason, from: Vec::new(), branches: branches.collect() }
}

/// The part of `run` that leads to the nodes `ends`.
pub(super) fn branch(
    table: &CandidateTable,
    run: &Run,
    ends: impl IntoIterator<Item = usize>,
) -> Branch {
    let needed: Set<usize, 12> = ends.into_iter().flat_map(|end| run.lineage(end)).collect();
    let inferences = needed.iter().filter_map(|node| inference(table, run, node)).collect();
    Branch { assumption: fact(run.nodes[0].literal), inferences }
}

/// `table` is the outermost one, so that what enclosing branches removed is cited too.
fn inference(table: &CandidateTable, run: &Run, node: usize) -> Option<Inference> {
    let (literal, cause) = (run.nodes[node].literal, run.cause(node));
    let lost = |constraint: Constraint| table.members(constraint).map(|candidate| candidate.off());
    let (reason, from): (_, Vec<_>) = match cause.why {
        Why::Assumed => return None,
        Why::Lemma(lemma) => return run.trail.lemmas[usize::from(lemma)].proof.as_deref().cloned(),
        Why::WeakLink => {
            let parents = run.trail.parents(cause).iter();
            (Reason::Rival, parents.map(|&it| fact(run.nodes[usize::from(it)].literal)).collect())
        }
        Why::Last(constraint) => {
            let reason = match constraint.kind() {
                ConstraintKind::Digits(_) => Reason::LastDigit,
                ConstraintKind::Places(house, _) => Reason::LastPlace { house },
            };
            (reason, lost(constraint).filter(|&it| it != literal.opposite()).map(fact).collect())
        }
        Why::Pattern(pattern) => {
            let outside = |base: Constraint| base.members(table.places(base) & !pattern.inside);
            (
                describe(pattern),
                pattern.bases().flat_map(outside).map(|it| fact(it.off())).collect(),
            )
        }
    };
    Some(Inference { fact: fact(literal), reason, from, branches: Vec::new() })
}

fn describe(SmallPattern { shape, bases, covers, inside }: SmallPattern) -> Reason {
    match shape {
        Shape::Locked => {
            Reason::LockedCandidates { base: house(bases[0]), cover: house(covers[0]) }
        }
        Shape::HiddenPair => Reason::HiddenPair {
            house: house(bases[0]),
            digits: bases.into_iter().map(digit).collect(),
        },
        Shape::NakedPair => {
            Reason::NakedPair { cells: bases.map(cell), digits: DigitSet::from_bits(inside) }
        }
        Shape::XWing => Reason::XWing { bases: bases.map(house), covers: covers.map(house) },
    }
}

pub(super) fn fact(literal: Literal) -> Fact {
    Fact { candidate: literal.candidate().into(), holds: literal.is_on() }
}

fn cell(constraint: Constraint) -> Cell {
    constraint.first(1).cell()
}

fn digit(constraint: Constraint) -> Digit {
    constraint.first(1).digit()
}

fn house(constraint: Constraint) -> House {
    match constraint.kind() {
        ConstraintKind::Places(house, _) => house,
        ConstraintKind::Digits(_) => unreachable!("the shape has a house here"),
    }
}
