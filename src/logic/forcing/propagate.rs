//! Follows one assumption as far as it goes.

use super::constraints::{
    CANDIDATES, CandidateId, CandidateIdSet, Constraint, ConstraintSet, Literal, Literals,
    is_single,
};
use super::lemma::{Lemmas, Nested};
use super::patterns::{self, Order, SmallPattern};
use super::run::{Ancestry, Cause, Consequence, Run, Trail, Why};
use super::set::Numbered;
use super::table::{CandidateTable, Context};
use crate::solve::Stopped;

/// When a false candidate makes another one true.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Linking {
    /// When they were the only two of a constraint from the start. Branches are plain chains.
    Static,
    /// When the other is the last one left. Branches are nets.
    Dynamic,
    /// Like `Dynamic`, but through houses alone.
    OneDigit,
}

/// The inferences that a propagation may make.
#[derive(Clone, Copy)]
pub(crate) struct Rules<'a> {
    pub(crate) linking: Linking,
    /// Whether it falls back on locked candidates, pairs and X-wings.
    pub(crate) patterns: bool,
    /// What it falls back on after those, each stronger than the one before.
    pub(crate) nested: &'a [&'a dyn Nested],
}

impl<'a> Rules<'a> {
    pub(crate) const CHAINS: Self = Self { linking: Linking::Static, patterns: false, nested: &[] };
    pub(crate) const NETS: Self = Self { linking: Linking::Dynamic, ..Self::CHAINS };
    pub(crate) const ONE_DIGIT: Self = Self { linking: Linking::OneDigit, ..Self::CHAINS };

    /// Nets that fall back on the patterns, and then on `nested`.
    pub(crate) const fn with_patterns(nested: &'a [&'a dyn Nested]) -> Self {
        Self { linking: Linking::Dynamic, patterns: true, nested }
    }
}

/// A candidate's slot is the index of its node, plus `OFF` if that is false; or it is `OPEN`.
const OFF: u16 = 1024;
const OPEN: u16 = u16::MAX;

/// The propagation met the opposite of this node, and added that as its last node.
struct Clash(usize);

/// Propagates assumptions on one table, reusing its memory from one to the next.
///
/// Nodes are followed first in, first out, the true ones before the false, and each keeps the
/// cause that derived it first.
pub(super) struct Propagator<'a> {
    context: &'a Context<'a>,
    rules: Rules<'a>,
    base: &'a CandidateTable,
    /// `base` less the false nodes followed so far; its `candidates` only as of the last stall.
    pub(super) table: CandidateTable,
    slots: [u16; CANDIDATES],
    nodes: [Consequence; OFF as usize],
    len: usize,
    /// How many nodes have been followed.
    followed: usize,
    trail: Trail,
    patterns: Vec<(Order, SmallPattern)>,
    /// The constraints changed since the patterns, and then each nested technique, last ran.
    touched: Vec<ConstraintSet>,
}

impl<'a> Propagator<'a> {
    pub(super) fn new(
        context: &'a Context<'a>,
        rules: Rules<'a>,
        base: &'a CandidateTable,
    ) -> Self {
        let mut slots = [OFF; CANDIDATES];
        base.candidates.iter().for_each(|candidate| slots[candidate.index()] = OPEN);
        Self {
            context,
            rules,
            base,
            table: base.clone(),
            slots,
            nodes: [Consequence::default(); OFF as usize],
            len: 0,
            followed: 0,
            trail: Trail {
                causes: Vec::with_capacity(64),
                parents: Vec::with_capacity(128),
                lemmas: Vec::new(),
            },
            patterns: Vec::new(),
            touched: Vec::new(),
        }
    }

    /// What follows from `assumption`, with every reason.
    pub(super) fn run(&mut self, assumption: Literal) -> Result<Run, Stopped> {
        let clash = self.propagate([assumption], true)?.map(|Clash(node)| [node, self.len - 1]);
        let trail = Trail {
            causes: self.trail.causes.clone(),
            parents: self.trail.parents.clone(),
            lemmas: std::mem::take(&mut self.trail.lemmas),
        };
        let (nodes, derived) = (self.nodes[..self.len].to_vec(), self.derived(clash.is_some()));
        Ok(Run { nodes, trail, clash, derived, ancestry: Ancestry::default() })
    }

    /// At least what a run would derive, found faster; or `None` if a run might end in a clash.
    /// Only the first assumption may be a true one.
    pub(super) fn close(
        &mut self,
        assumptions: impl IntoIterator<Item = Literal>,
    ) -> Result<Option<Literals>, Stopped> {
        Ok(self.propagate(assumptions, false)?.is_none().then(|| self.derived(false)))
    }

    fn derived(&self, clashed: bool) -> Literals {
        let mut derived = Literals::EMPTY;
        for node in &self.nodes[..self.len - usize::from(clashed)] {
            derived.insert(node.literal);
        }
        derived
    }

    fn propagate(
        &mut self,
        assumptions: impl IntoIterator<Item = Literal>,
        with_reasons: bool,
    ) -> Result<Option<Clash>, Stopped> {
        self.reset();
        self.begin(Why::Assumed, 0);
        assumptions.into_iter().for_each(|assumption| self.push(assumption));
        if self.nodes[0].literal.is_on()
            && let Err(clash) = self.follow_on(0)
        {
            return Ok(Some(clash));
        }
        loop {
            let stalled = self.followed;
            if let Err(clash) = self.follow() {
                return Ok(Some(clash));
            }
            if self.touched.is_empty() {
                return Ok(None);
            }
            self.note_changes(stalled);
            if self.rules.patterns {
                self.apply_patterns();
            }
            if self.followed == self.len {
                self.apply_nested(with_reasons)?;
            }
            if self.followed == self.len {
                return Ok(None);
            }
        }
    }

    fn reset(&mut self) {
        for node in &self.nodes[..self.len] {
            self.slots[node.literal.candidate().index()] = OPEN;
        }
        (self.len, self.followed) = (0, 0);
        self.table.clone_from(self.base);
        self.trail.causes.clear();
        self.trail.parents.clear();
        self.trail.lemmas.clear();
        self.touched.clear();
        if self.rules.patterns || !self.rules.nested.is_empty() {
            self.touched.resize(1 + self.rules.nested.len(), ConstraintSet::EMPTY);
        }
    }

    /// Starts the cause of the nodes pushed next. Its parents are those listed since `first`.
    fn begin(&mut self, why: Why, first: usize) {
        let parents = first as u32..self.trail.parents.len() as u32;
        self.trail.causes.push(Cause { why, parents });
    }

    fn push(&mut self, literal: Literal) {
        self.slots[literal.candidate().index()] =
            self.len as u16 + if literal.is_on() { 0 } else { OFF };
        self.nodes[self.len] = Consequence { literal, cause: self.trail.causes.len() as u16 - 1 };
        self.len += 1;
    }

    fn follow(&mut self) -> Result<(), Clash> {
        while self.followed < self.len {
            let literal = self.nodes[self.followed].literal;
            self.followed += 1;
            if !literal.is_on() {
                let first = self.len;
                self.follow_off(literal.candidate())?;
                (first..self.len).try_for_each(|node| self.follow_on(node))?;
            }
        }
        Ok(())
    }

    fn follow_on(&mut self, node: usize) -> Result<(), Clash> {
        let (cause, first) = (self.trail.causes.len() as u16, self.trail.parents.len());
        self.trail.parents.push(node as u16);
        self.begin(Why::WeakLink, first);
        let candidate = self.nodes[node].literal.candidate();
        let mut len = self.len;
        // Writes each linked candidate and keeps the new ones: a branch here would mostly be mispredicted.
        for &linked in self.context.weak_links(candidate, self.rules.linking == Linking::OneDigit) {
            let slot = self.slots[linked.index()];
            self.nodes[len % OFF as usize] = Consequence { literal: linked.off(), cause };
            if slot < OFF {
                self.len = len + 1;
                return Err(Clash(slot.into()));
            }
            self.slots[linked.index()] = slot.min(OFF + len as u16);
            len += usize::from(slot == OPEN);
        }
        self.len = len;
        Ok(())
    }

    fn follow_off(&mut self, candidate: CandidateId) -> Result<(), Clash> {
        let skipped = usize::from(self.rules.linking == Linking::OneDigit);
        for &(constraint, bit) in &candidate.seats()[skipped..] {
            let rest = self.table.places(constraint) & !bit;
            if self.rules.linking != Linking::Static {
                self.table.places[constraint.index()] = rest;
            }
            if !is_single(rest) {
                continue;
            }
            let slot = self.slots[constraint.first(rest).index()];
            if slot >= OFF {
                self.derive_last(constraint, rest);
                if slot != OPEN {
                    return Err(Clash((slot - OFF).into()));
                }
            }
        }
        Ok(())
    }

    fn derive_last(&mut self, constraint: Constraint, place: u16) {
        let first = self.trail.parents.len();
        self.list_parents(constraint, place);
        self.begin(Why::Last(constraint), first);
        self.push(constraint.first(place).on());
    }

    /// Lists the nodes of the members that `constraint` has lost outside `places`.
    fn list_parents(&mut self, constraint: Constraint, places: u16) {
        for lost in constraint.members(self.base.places(constraint) & !places) {
            self.trail.parents.push(self.slots[lost.index()] - OFF);
        }
    }

    fn note_changes(&mut self, since: usize) {
        let mut touched = ConstraintSet::EMPTY;
        for node in self.nodes[since..self.len].iter().filter(|node| !node.literal.is_on()) {
            self.table.candidates.remove(node.literal.candidate());
            touched.extend(node.literal.candidate().constraints());
        }
        self.touched.iter_mut().for_each(|pending| *pending |= &touched);
    }

    /// Applies every pattern of the simplest shape that there is.
    fn apply_patterns(&mut self) {
        let mut found = std::mem::take(&mut self.patterns);
        let touched = std::mem::replace(&mut self.touched[0], ConstraintSet::EMPTY);
        patterns::find(self.context, &self.table, &touched, &mut found);
        found.sort_unstable_by_key(|&(order, pattern)| (pattern.shape, order));
        found.dedup();
        for &(_, pattern) in &found {
            if pattern.shape != found[0].1.shape {
                self.touched[0].insert(pattern.bases[0]);
                continue;
            }
            let first = self.trail.parents.len();
            pattern.bases().for_each(|base| self.list_parents(base, pattern.inside));
            let removals: CandidateIdSet = pattern.removals(&self.table).collect();
            self.remove(&removals, Why::Pattern(pattern), first);
        }
        found.clear();
        self.patterns = found;
    }

    fn remove(&mut self, removals: &CandidateIdSet, why: Why, first_parent: usize) {
        self.begin(why, first_parent);
        for candidate in removals.iter() {
            if self.slots[candidate.index()] == OPEN {
                self.push(candidate.off());
            }
        }
    }

    /// Applies all that the first nested technique to find anything finds. Without reasons the
    /// strongest alone will do.
    fn apply_nested(&mut self, with_reasons: bool) -> Result<(), Stopped> {
        let count = self.rules.nested.len();
        for index in if with_reasons { 0 } else { count.saturating_sub(1) }..count {
            self.context.check()?;
            let technique = self.rules.nested[index];
            let touched = std::mem::replace(&mut self.touched[1 + index], ConstraintSet::EMPTY);
            if with_reasons {
                self.apply_lemmas(technique.lemmas(self.context, &self.table, &touched)?);
            } else {
                let removals = technique.removable(self.context, &self.table, &touched)?;
                self.remove(&removals, Why::Assumed, self.trail.parents.len());
            }
            if self.followed < self.len {
                break;
            }
        }
        Ok(())
    }

    fn apply_lemmas(&mut self, Lemmas { mut list, removals }: Lemmas) {
        for removals in removals.chunk_by(|a, b| a.0 == b.0) {
            let lemma = std::mem::take(&mut list[removals[0].0]);
            let first = self.trail.parents.len();
            for constraint in lemma.premises.iter() {
                self.list_parents(constraint, self.table.places(constraint));
            }
            self.begin(Why::Lemma(self.trail.lemmas.len() as u16), first);
            self.trail.lemmas.push(lemma);
            removals.iter().for_each(|&(_, candidate)| self.push(candidate.off()));
        }
    }
}
