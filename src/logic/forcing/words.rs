//! Forcing steps in words: one sentence, and the branches as indented lines.

use super::branch::{Branch, Fact, Inference, Reason};
use crate::logic::wording::{Argument, Phrase};
use crate::logic::{Language, Step};

impl From<Fact> for Argument {
    fn from(fact: Fact) -> Self {
        fact.to_string().into()
    }
}

/// The sentence for a step whose branches are those of `argument`.
pub(super) fn summary(argument: &Inference) -> Phrase {
    let ending = argument.branches[0].inferences.last().map_or(argument.fact, |last| last.fact);
    let phrase = match argument.reason {
        Reason::EveryDigit { .. } => Phrase::new("forcing-every-digit"),
        Reason::EveryPlace { .. } => Phrase::new("forcing-every-place"),
        Reason::EitherWay => Phrase::new("forcing-either-way"),
        _ => Phrase::new("forcing-contradiction").with("ending", ending).with("opposite", !ending),
    };
    with_cases(phrase, argument).with("fact", argument.fact)
}

fn with_cases(phrase: Phrase, argument: &Inference) -> Phrase {
    let assumed = || argument.branches.iter().map(|branch| branch.assumption);
    match argument.reason {
        Reason::EveryDigit { cell } => phrase
            .with("cell", cell)
            .with("cases", Argument::any(assumed().map(|fact| fact.candidate.digit))),
        Reason::EveryPlace { house, digit } => phrase
            .with("house", house)
            .with("digit", digit)
            .with("cases", Argument::any(assumed().map(|fact| fact.candidate.cell))),
        _ => phrase.with("cases", Argument::any(assumed())),
    }
}

impl Step {
    /// The branches of a forcing chain or net, one inference a line, indented by two spaces for
    /// each assumption in force. Other steps have none.
    pub fn details(&self, language: Language) -> Vec<String> {
        let mut writer = Writer { language, known: Vec::new(), lines: Vec::new() };
        writer.branches(&self.pattern.branches, 0);
        writer.lines
    }
}

struct Writer<'a> {
    language: Language,
    /// The inferences made so far in the open branches.
    known: Vec<&'a Inference>,
    lines: Vec<String>,
}

impl<'a> Writer<'a> {
    fn line(&mut self, depth: usize, phrase: &Phrase) {
        self.lines.push("  ".repeat(depth) + &phrase.text(self.language));
    }

    fn branches(&mut self, branches: &'a [Branch], depth: usize) {
        for branch in branches {
            let outer = self.known.len();
            let id = if branch.inferences.is_empty() { "branch-direct" } else { "branch-suppose" };
            self.line(depth, &Phrase::new(id).with("fact", branch.assumption));
            self.inferences(branch, depth + 1);
            if let ([_], Some(last)) = (branches, branch.inferences.last()) {
                let phrase = Phrase::new("branch-contradiction").with("opposite", !last.fact);
                self.line(depth + 1, &phrase);
            }
            self.known.truncate(outer);
        }
    }

    /// That a digit rules out its rivals is so plain that it gets a line only where a branch ends
    /// with it. Elsewhere the digit is cited in the rival's stead.
    fn inferences(&mut self, branch: &'a Branch, depth: usize) {
        let ending = branch.inferences.last().map(|last| last.fact.candidate);
        let alike = |a: &Inference, b: &Inference| {
            a.reason == b.reason && a.from == b.from && is_pattern(a.reason)
        };
        for group in branch.inferences.chunk_by(alike) {
            let inference = &group[0];
            if inference.reason != Reason::Rival || Some(inference.fact.candidate) == ending {
                let facts = Argument::all(group.iter().map(|it| it.fact));
                let causes = self.causes(inference);
                let phrase = reason(inference).with("fact", facts).with("count", causes.len());
                self.line(depth, &phrase.with("causes", Argument::all(causes)));
                self.branches(&inference.branches, depth + 1);
            }
            self.known.extend(group);
        }
    }

    fn causes(&self, inference: &Inference) -> Vec<Fact> {
        let mut causes = Vec::new();
        for &fact in &inference.from {
            let rival = self.known.iter().find(|it| it.fact == fact && it.reason == Reason::Rival);
            let cause = rival.and_then(|it| it.from.first().copied()).unwrap_or(fact);
            if !causes.contains(&cause) {
                causes.push(cause);
            }
        }
        causes
    }
}

fn is_pattern(reason: Reason) -> bool {
    use Reason::{HiddenPair, LockedCandidates, NakedPair, XWing};
    matches!(reason, LockedCandidates { .. } | HiddenPair { .. } | NakedPair { .. } | XWing { .. })
}

fn reason(inference: &Inference) -> Phrase {
    let digit = inference.fact.candidate.digit;
    match inference.reason {
        Reason::Rival => Phrase::new("branch-rival"),
        Reason::LastDigit => Phrase::new("branch-last-digit"),
        Reason::LastPlace { house } => {
            Phrase::new("branch-last-place").with("digit", digit).with("house", house)
        }
        Reason::LockedCandidates { base, cover } => Phrase::new("branch-locked")
            .with("digit", digit)
            .with("base", base)
            .with("cover", cover),
        Reason::HiddenPair { house, digits } => {
            Phrase::new("branch-hidden-pair").with("house", house).with("digits", digits)
        }
        Reason::NakedPair { cells, digits } => Phrase::new("branch-naked-pair")
            .with("cells", Argument::all(cells))
            .with("digits", digits),
        Reason::XWing { bases, covers } => Phrase::new("branch-x-wing")
            .with("digit", digit)
            .with("bases", Argument::all(bases))
            .with("covers", Argument::all(covers)),
        Reason::Contradiction => Phrase::new("branch-refuted"),
        Reason::EitherWay => with_cases(Phrase::new("branch-either-way"), inference),
        Reason::EveryDigit { .. } => with_cases(Phrase::new("branch-every-digit"), inference),
        Reason::EveryPlace { .. } => with_cases(Phrase::new("branch-every-place"), inference),
    }
}
