//! Steps found under an assumption, and how the simplest of them is picked.

use super::constraints::{CANDIDATES, CandidateId, CandidateIdSet, ConstraintSet, Literal};
use super::set::Numbered;
use super::table::{CandidateTable, Context};
use crate::logic::branch::Inference;
use crate::solve::Stopped;

/// A step that holds under an assumption, and is used to carry that assumption further.
#[derive(Default)]
pub(crate) struct Lemma {
    pub(crate) complexity: u32,
    /// Equal for the same reasoning met in two branches, which then counts once.
    pub(crate) identity: u64,
    /// The constraints whose missing members the step relies on.
    pub(crate) premises: ConstraintSet,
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
    /// Each candidate that can go, after the index of the first lemma that removes it; ascending.
    pub(super) removals: Vec<(usize, CandidateId)>,
}

/// A technique that a propagation falls back on when it runs dry.
///
/// `touched` has the constraints that lost members since the technique last ran, so that only steps
/// which involve them can be new.
pub(crate) trait Nested: Sync {
    /// For each candidate that the technique removes, the simplest step that does.
    fn lemmas(
        &self,
        context: &Context,
        table: &CandidateTable,
        touched: &ConstraintSet,
    ) -> Result<Lemmas, Stopped>;

    /// Candidates that can go, found without proofs. Repeated until it finds none, this removes at
    /// least what [`Nested::lemmas`] does, here or on any table with more candidates.
    fn removable(
        &self,
        context: &Context,
        table: &CandidateTable,
        touched: &ConstraintSet,
    ) -> Result<CandidateIdSet, Stopped>;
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

/// Keeps the simplest step of all, or the simplest for each candidate.
pub(crate) struct Selection<Step> {
    for_each_candidate: bool,
    /// For each candidate an index into `steps`. All candidates share the first unless
    /// `for_each_candidate`.
    holders: [u32; CANDIDATES],
    steps: Vec<(Rank, Step)>,
}

const VACANT: u32 = u32::MAX;

impl<Step> Selection<Step> {
    pub(crate) fn simplest() -> Self {
        Self { for_each_candidate: false, holders: [VACANT; CANDIDATES], steps: Vec::new() }
    }

    pub(crate) fn for_each_candidate() -> Self {
        Self { for_each_candidate: true, ..Self::simplest() }
    }

    fn seat(&self, candidate: CandidateId) -> usize {
        if self.for_each_candidate { candidate.index() } else { 0 }
    }

    /// The rank that a step must beat to be kept for removing `candidate`.
    fn limit(&self, candidate: CandidateId) -> Rank {
        let worst = Rank { grade: u64::MAX, complexity: u32::MAX, order: u32::MAX };
        self.steps.get(self.holders[self.seat(candidate)] as usize).map_or(worst, |step| step.0)
    }

    /// The rank that a step must beat to be kept for removing any of `candidates`.
    pub(crate) fn loosest_limit(&self, candidates: &CandidateIdSet) -> Option<Rank> {
        let distinct = if self.for_each_candidate { CANDIDATES } else { 1 };
        candidates.iter().take(distinct).map(|candidate| self.limit(candidate)).max()
    }

    pub(crate) fn admits(
        &self,
        rank: Rank,
        mut removals: impl Iterator<Item = CandidateId>,
    ) -> bool {
        removals.any(|candidate| rank < self.limit(candidate))
    }

    /// Calls `step` only if it is kept.
    pub(crate) fn offer(
        &mut self,
        rank: Rank,
        removals: impl Iterator<Item = CandidateId>,
        step: impl FnOnce() -> Step,
    ) {
        let (index, mut step) = (self.steps.len(), Some(step));
        for candidate in removals {
            if rank < self.limit(candidate) {
                self.steps.extend(step.take().map(|step| (rank, step())));
                self.holders[self.seat(candidate)] = index as u32;
            }
        }
    }

    pub(crate) fn best(&self) -> Option<&(Rank, Step)> {
        self.steps.iter().min_by_key(|step| step.0)
    }

    /// Turns each step that is still the simplest for some candidate into a lemma.
    pub(crate) fn lemmas(&self, mut lemma: impl FnMut(Rank, &Step) -> Lemma) -> Lemmas {
        let mut lemmas = Lemmas::default();
        if self.steps.is_empty() {
            return lemmas;
        }
        let held = self.holders.iter().enumerate().filter(|&(_, &holder)| holder != VACANT);
        lemmas.removals.extend(
            held.map(|(candidate, &step)| (step as usize, CandidateId::from_index(candidate))),
        );
        lemmas.removals.sort_unstable_by_key(|&(step, candidate)| (self.steps[step].0, candidate));
        for group in lemmas.removals.chunk_by_mut(|a, b| a.0 == b.0) {
            let (rank, step) = &self.steps[group[0].0];
            group.iter_mut().for_each(|removal| removal.0 = lemmas.list.len());
            lemmas.list.push(lemma(*rank, step));
        }
        lemmas
    }
}
