//! Steps found under an assumption, and the choice of the simplest among rival steps.

use super::branch::Inference;
use super::marks::{ChoiceSet, Literal, MARKS, Mark, MarkSet};
use super::set::Numbered;
use super::sheet::{Context, Sheet, Stopped};

/// A step that holds under an assumption, and is used to carry that assumption further.
#[derive(Default)]
pub(crate) struct Lemma {
    pub(crate) complexity: u32,
    /// Equal for the same reasoning met in two branches, which then counts once.
    pub(crate) identity: u64,
    /// The choices whose missing members the step relies on.
    pub(crate) premises: ChoiceSet,
    /// Kept only if the step is to be explained.
    pub(crate) proof: Option<Box<Inference>>,
}

/// Folds `literal` into the identity of a lemma.
pub(crate) fn identify(identity: u64, literal: Literal) -> u64 {
    (identity.rotate_left(23) ^ (literal.index() as u64 + 1)).wrapping_mul(0x9e37_79b9_7f4a_7c15)
}

/// Lemmas, simplest first.
#[derive(Default)]
pub(crate) struct Lemmas {
    pub(super) list: Vec<Lemma>,
    /// Each mark that can go, after the index of the first lemma that removes it; ascending.
    pub(super) removals: Vec<(usize, Mark)>,
}

/// A technique that a propagation falls back on when it runs dry.
///
/// `touched` has the choices that lost members since the technique last ran, so that only steps
/// which involve them can be new.
pub(crate) trait Nested: Sync {
    /// For each mark that the technique removes, the simplest step that does.
    fn lemmas(
        &self,
        context: &Context,
        sheet: &Sheet,
        touched: &ChoiceSet,
    ) -> Result<Lemmas, Stopped>;

    /// Marks that can go, found without proofs. Repeated until it finds none, this removes at
    /// least what [`Nested::lemmas`] does, here or on any sheet with more candidates.
    fn removable(
        &self,
        context: &Context,
        sheet: &Sheet,
        touched: &ChoiceSet,
    ) -> Result<MarkSet, Stopped>;
}

/// Orders steps: the least is the simplest.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Rank {
    /// For a technique in which some kinds of step go before others whatever their complexity.
    pub(crate) grade: u64,
    pub(crate) complexity: u32,
    /// Settles ties, so that the result does not depend on the order of the search.
    pub(crate) order: u32,
}

/// Keeps the simplest step of all, or the simplest for each mark.
pub(crate) struct Selection<Step> {
    for_each_mark: bool,
    /// For each mark an index into `steps`. All marks share the first unless `for_each_mark`.
    holders: [u32; MARKS],
    steps: Vec<(Rank, Step)>,
}

const VACANT: u32 = u32::MAX;

impl<Step> Selection<Step> {
    pub(crate) fn simplest() -> Self {
        Self { for_each_mark: false, holders: [VACANT; MARKS], steps: Vec::new() }
    }

    pub(crate) fn for_each_mark() -> Self {
        Self { for_each_mark: true, ..Self::simplest() }
    }

    fn seat(&self, mark: Mark) -> usize {
        if self.for_each_mark { mark.index() } else { 0 }
    }

    /// The rank that a step must beat to be kept for removing `mark`.
    fn limit(&self, mark: Mark) -> Rank {
        let worst = Rank { grade: u64::MAX, complexity: u32::MAX, order: u32::MAX };
        self.steps.get(self.holders[self.seat(mark)] as usize).map_or(worst, |step| step.0)
    }

    /// The rank that a step must beat to be kept for removing any of `marks`.
    pub(crate) fn loosest_limit(&self, marks: &MarkSet) -> Option<Rank> {
        let distinct = if self.for_each_mark { MARKS } else { 1 };
        marks.iter().take(distinct).map(|mark| self.limit(mark)).max()
    }

    pub(crate) fn admits(&self, rank: Rank, mut removals: impl Iterator<Item = Mark>) -> bool {
        removals.any(|mark| rank < self.limit(mark))
    }

    /// Calls `step` only if it is kept.
    pub(crate) fn offer(
        &mut self,
        rank: Rank,
        removals: impl Iterator<Item = Mark>,
        step: impl FnOnce() -> Step,
    ) {
        let (index, mut step) = (self.steps.len(), Some(step));
        for mark in removals {
            if rank < self.limit(mark) {
                self.steps.extend(step.take().map(|step| (rank, step())));
                self.holders[self.seat(mark)] = index as u32;
            }
        }
    }

    pub(crate) fn best(&self) -> Option<&(Rank, Step)> {
        self.steps.iter().min_by_key(|step| step.0)
    }

    /// Turns each step that is still the simplest for some mark into a lemma.
    pub(crate) fn lemmas(&self, mut lemma: impl FnMut(Rank, &Step) -> Lemma) -> Lemmas {
        let mut lemmas = Lemmas::default();
        if self.steps.is_empty() {
            return lemmas;
        }
        let held = self.holders.iter().enumerate().filter(|&(_, &holder)| holder != VACANT);
        lemmas.removals.extend(held.map(|(mark, &step)| (step as usize, Mark::from_index(mark))));
        lemmas.removals.sort_unstable_by_key(|&(step, mark)| (self.steps[step].0, mark));
        for group in lemmas.removals.chunk_by_mut(|a, b| a.0 == b.0) {
            let (rank, step) = &self.steps[group[0].0];
            group.iter_mut().for_each(|removal| removal.0 = lemmas.list.len());
            lemmas.list.push(lemma(*rank, step));
        }
        lemmas
    }
}
