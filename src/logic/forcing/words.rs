//! Forcing steps in words: one sentence, and the branches as indented lines.

use crate::logic::branch::{Branch, Fact, Inference, Reason};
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

/// One line of a step's branches.
#[doc(hidden)]
pub struct DetailLine {
    /// How many lines it belongs to: suppositions, and facts that have branches.
    pub depth: usize,
    /// Its words, without indentation.
    pub text: String,
    /// Whether it opens a branch.
    pub(crate) supposes: bool,
    /// What it supposes, derives or contradicts.
    pub(crate) facts: Vec<Fact>,
    /// The earlier facts that it names as reasons.
    #[cfg_attr(not(feature = "game"), expect(dead_code, reason = "only the game draws them"))]
    pub(crate) causes: Vec<Fact>,
}

impl Step {
    /// The branches of a forcing chain or net, one inference a line, indented by two spaces for
    /// each line that it belongs to. Other steps have none.
    pub fn details(&self, language: Language) -> Vec<String> {
        let indent = |line: DetailLine| "  ".repeat(line.depth) + &line.text;
        self.detail_lines(language).into_iter().map(indent).collect()
    }

    /// [`Self::details`] as data.
    #[doc(hidden)]
    pub fn detail_lines(&self, language: Language) -> Vec<DetailLine> {
        let mut writer = Writer { language, known: Vec::new(), lines: Vec::new() };
        writer.branches(&self.pattern.branches, &[], 0);
        writer.lines
    }
}

struct Writer<'a> {
    language: Language,
    /// The inferences made so far in the open branches.
    known: Vec<&'a Inference>,
    lines: Vec<DetailLine>,
}

impl<'a> Writer<'a> {
    fn line(&mut self, depth: usize, phrase: Phrase, facts: Vec<Fact>, causes: Vec<Fact>) {
        let phrase = phrase
            .with("fact", Argument::all(facts.iter().copied()))
            .with("causes", Argument::all(causes.iter().copied()))
            .with("count", causes.len());
        let text = phrase.text(self.language);
        self.lines.push(DetailLine { depth, text, supposes: false, facts, causes });
    }

    /// `twins` have the same branches but for their last inferences, and are told at one go.
    fn branches(&mut self, branches: &'a [Branch], twins: &'a [Inference], depth: usize) {
        for (nth, branch) in branches.iter().enumerate() {
            let (outer, opening) = (self.known.len(), self.lines.len());
            let id = if branch.inferences.is_empty() { "branch-direct" } else { "branch-suppose" };
            self.line(depth, Phrase::new(id), vec![branch.assumption], Vec::new());
            self.lines[opening].supposes = true;
            self.inferences(branch, depth + 1);
            for ending in twins.iter().filter_map(|twin| twin.branches[nth].inferences.last()) {
                self.add_ending(ending, depth + 1);
            }
            if let ([_], Some(last)) = (branches, branch.inferences.last()) {
                let phrase = Phrase::new("branch-contradiction").with("opposite", !last.fact);
                self.line(depth + 1, phrase, vec![!last.fact], Vec::new());
            }
            self.known.truncate(outer);
        }
    }

    /// Adds to the last line one more candidate that its digit rules out.
    fn add_ending(&mut self, ending: &Inference, depth: usize) {
        let mut facts = self.lines.pop().map(|line| line.facts).unwrap_or_default();
        facts.push(ending.fact);
        self.line(depth, reason(ending), facts, ending.from.clone());
    }

    /// What a digit rules out directly is so plain that it gets a line only where a branch ends
    /// with it. Elsewhere the digit is cited instead.
    fn inferences(&mut self, branch: &'a Branch, depth: usize) {
        let ending = branch.inferences.last().map(|last| last.fact.candidate);
        for group in branch.inferences.chunk_by(are_twins) {
            let inference = &group[0];
            if inference.reason != Reason::Rival || Some(inference.fact.candidate) == ending {
                let facts = group.iter().map(|it| it.fact).collect();
                self.line(depth, reason(inference), facts, self.causes(inference));
                self.branches(&inference.branches, &group[1..], depth + 1);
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

/// Whether one piece of reasoning gives both facts.
fn are_twins(a: &Inference, b: &Inference) -> bool {
    let alike = |(a, b): (&Branch, &Branch)| match (&a.inferences[..], &b.inferences[..]) {
        ([body @ .., last], [other_body @ .., other_last]) => {
            a.assumption == b.assumption
                && [last.reason, other_last.reason] == [Reason::Rival; 2]
                && (body, &last.from) == (other_body, &other_last.from)
        }
        _ => false,
    };
    !a.fact.holds
        && a.reason != Reason::Rival
        && (a.reason, &a.from, a.branches.len()) == (b.reason, &b.from, b.branches.len())
        && a.branches.iter().zip(&b.branches).all(alike)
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
