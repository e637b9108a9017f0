//! Turns runs into branches that hold only what their conclusion needs.

use super::branch::{Branch, Fact, Inference, Reason};
use super::cases::{Cases, Split, Verdict};
use super::marks::{Between, Choice, Literal};
use super::patterns::{Pattern, Shape};
use super::run::{Run, Why};
use super::set::Set;
use super::sheet::Sheet;
use crate::{Cell, Digit, DigitSet, House};

/// A step as an inference by cases.
pub(super) fn argument(cases: &Cases, verdict: Verdict) -> Inference {
    let sheet = &cases.context.sheet;
    let ends: Vec<_> = cases.ends(verdict).collect();
    let branches = ends.chunk_by(|a, b| std::ptr::eq(a.0, b.0)).map(|ends| {
        let run = ends[0].0;
        let needed: Set<usize, 12> = ends.iter().flat_map(|&(_, end)| run.lineage(end)).collect();
        let inferences = needed.iter().filter_map(|node| inference(sheet, run, node)).collect();
        Branch { assumption: fact(run.nodes[0].literal), inferences }
    });
    let reason = match verdict.split {
        Split::Clash(_) => Reason::Contradiction,
        Split::Both(_) => Reason::EitherWay,
        Split::Among(choice) => match choice.between() {
            Between::Digits(cell) => Reason::EveryDigit { cell },
            Between::Places(house, digit) => Reason::EveryPlace { house, digit },
        },
    };
    let fact = fact(verdict.conclusion);
    Inference { fact, reason, from: Vec::new(), branches: branches.collect() }
}

/// `sheet` is the outermost one, so that what enclosing branches removed is cited too.
fn inference(sheet: &Sheet, run: &Run, node: usize) -> Option<Inference> {
    let (literal, cause) = (run.nodes[node].literal, run.cause(node));
    let lost = |choice: Choice| sheet.members(choice).map(|mark| mark.off());
    let (reason, from): (_, Vec<_>) = match cause.why {
        Why::Assumed => return None,
        Why::Lemma(lemma) => return run.trail.lemmas[usize::from(lemma)].proof.as_deref().cloned(),
        Why::Rival => {
            let parents = run.trail.parents(cause).iter();
            (Reason::Rival, parents.map(|&it| fact(run.nodes[usize::from(it)].literal)).collect())
        }
        Why::Last(choice) => {
            let reason = match choice.between() {
                Between::Digits(_) => Reason::LastDigit,
                Between::Places(house, _) => Reason::LastPlace { house },
            };
            (reason, lost(choice).filter(|&it| it != literal.opposite()).map(fact).collect())
        }
        Why::Pattern(pattern) => {
            let outside = |base: Choice| base.members(sheet.places(base) & !pattern.inside);
            (
                describe(pattern),
                pattern.bases().flat_map(outside).map(|it| fact(it.off())).collect(),
            )
        }
    };
    Some(Inference { fact: fact(literal), reason, from, branches: Vec::new() })
}

fn describe(Pattern { shape, bases, covers, inside }: Pattern) -> Reason {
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

fn fact(literal: Literal) -> Fact {
    Fact { candidate: literal.mark().candidate(), holds: literal.is_on() }
}

fn cell(choice: Choice) -> Cell {
    choice.first(1).cell()
}

fn digit(choice: Choice) -> Digit {
    choice.first(1).digit()
}

fn house(choice: Choice) -> House {
    match choice.between() {
        Between::Places(house, _) => house,
        Between::Digits(_) => unreachable!("the shape has a house here"),
    }
}
