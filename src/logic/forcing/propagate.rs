//! Follows one assumption as far as it goes.

use super::lemma::{Lemmas, Nested};
use super::marks::{Choice, ChoiceSet, Literal, Literals, MARKS, Mark, MarkSet, is_single};
use super::patterns::{self, Order, Pattern};
use super::run::{Ancestry, Cause, Node, Run, Trail, Why};
use super::set::Numbered;
use super::sheet::{Context, Sheet, Stopped};

/// When a false mark makes another one true.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Linking {
    /// When they were the only two of a choice from the start. Branches are plain chains.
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

/// A mark's slot is the index of its node, plus `OFF` if that is false; or it is `OPEN`.
const OFF: u16 = 1024;
const OPEN: u16 = u16::MAX;

/// The propagation met the opposite of this node, and added that as its last node.
struct Clash(usize);

/// Propagates assumptions on one sheet, reusing its memory from one to the next.
///
/// Nodes are followed first in, first out, the true ones before the false, and each keeps the
/// cause that derived it first.
pub(super) struct Propagator<'a> {
    context: &'a Context<'a>,
    rules: Rules<'a>,
    base: &'a Sheet,
    /// `base` less the false nodes followed so far; its `marks` only as of the last stall.
    pub(super) sheet: Sheet,
    slots: [u16; MARKS],
    nodes: [Node; OFF as usize],
    len: usize,
    /// How many nodes have been followed.
    followed: usize,
    trail: Trail,
    patterns: Vec<(Order, Pattern)>,
    /// The choices changed since the patterns, and then each nested technique, last ran.
    touched: Vec<ChoiceSet>,
}

impl<'a> Propagator<'a> {
    pub(super) fn new(context: &'a Context<'a>, rules: Rules<'a>, base: &'a Sheet) -> Self {
        let mut slots = [OFF; MARKS];
        base.marks.iter().for_each(|mark| slots[mark.index()] = OPEN);
        Self {
            context,
            rules,
            base,
            sheet: base.clone(),
            slots,
            nodes: [Node::default(); OFF as usize],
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
            self.slots[node.literal.mark().index()] = OPEN;
        }
        (self.len, self.followed) = (0, 0);
        self.sheet.clone_from(self.base);
        self.trail.causes.clear();
        self.trail.parents.clear();
        self.trail.lemmas.clear();
        self.touched.clear();
        if self.rules.patterns || !self.rules.nested.is_empty() {
            self.touched.resize(1 + self.rules.nested.len(), ChoiceSet::EMPTY);
        }
    }

    /// Starts the cause of the nodes pushed next. Its parents are those listed since `first`.
    fn begin(&mut self, why: Why, first: usize) {
        let parents = first as u32..self.trail.parents.len() as u32;
        self.trail.causes.push(Cause { why, parents });
    }

    fn push(&mut self, literal: Literal) {
        self.slots[literal.mark().index()] =
            self.len as u16 + if literal.is_on() { 0 } else { OFF };
        self.nodes[self.len] = Node { literal, cause: self.trail.causes.len() as u16 - 1 };
        self.len += 1;
    }

    fn follow(&mut self) -> Result<(), Clash> {
        while self.followed < self.len {
            let literal = self.nodes[self.followed].literal;
            self.followed += 1;
            if !literal.is_on() {
                let first = self.len;
                self.follow_off(literal.mark())?;
                (first..self.len).try_for_each(|node| self.follow_on(node))?;
            }
        }
        Ok(())
    }

    fn follow_on(&mut self, node: usize) -> Result<(), Clash> {
        let (cause, first) = (self.trail.causes.len() as u16, self.trail.parents.len());
        self.trail.parents.push(node as u16);
        self.begin(Why::Rival, first);
        let mark = self.nodes[node].literal.mark();
        let mut len = self.len;
        // Writes each rival and keeps the new ones: a branch here would mostly be mispredicted.
        for &rival in self.context.rivals(mark, self.rules.linking == Linking::OneDigit) {
            let slot = self.slots[rival.index()];
            self.nodes[len % OFF as usize] = Node { literal: rival.off(), cause };
            if slot < OFF {
                self.len = len + 1;
                return Err(Clash(slot.into()));
            }
            self.slots[rival.index()] = slot.min(OFF + len as u16);
            len += usize::from(slot == OPEN);
        }
        self.len = len;
        Ok(())
    }

    fn follow_off(&mut self, mark: Mark) -> Result<(), Clash> {
        let skipped = usize::from(self.rules.linking == Linking::OneDigit);
        for &(choice, bit) in &mark.seats()[skipped..] {
            let rest = self.sheet.places(choice) & !bit;
            if self.rules.linking != Linking::Static {
                self.sheet.places[choice.index()] = rest;
            }
            if !is_single(rest) {
                continue;
            }
            let slot = self.slots[choice.first(rest).index()];
            if slot >= OFF {
                self.derive_last(choice, rest);
                if slot != OPEN {
                    return Err(Clash((slot - OFF).into()));
                }
            }
        }
        Ok(())
    }

    fn derive_last(&mut self, choice: Choice, place: u16) {
        let first = self.trail.parents.len();
        self.list_parents(choice, place);
        self.begin(Why::Last(choice), first);
        self.push(choice.first(place).on());
    }

    /// Lists the nodes of the members that `choice` has lost outside `places`.
    fn list_parents(&mut self, choice: Choice, places: u16) {
        for lost in choice.members(self.base.places(choice) & !places) {
            self.trail.parents.push(self.slots[lost.index()] - OFF);
        }
    }

    fn note_changes(&mut self, since: usize) {
        let mut touched = ChoiceSet::EMPTY;
        for node in self.nodes[since..self.len].iter().filter(|node| !node.literal.is_on()) {
            self.sheet.marks.remove(node.literal.mark());
            touched.extend(node.literal.mark().choices());
        }
        self.touched.iter_mut().for_each(|pending| *pending |= &touched);
    }

    /// Applies every pattern of the simplest shape that there is.
    fn apply_patterns(&mut self) {
        let mut found = std::mem::take(&mut self.patterns);
        let touched = std::mem::replace(&mut self.touched[0], ChoiceSet::EMPTY);
        patterns::find(self.context, &self.sheet, &touched, &mut found);
        found.sort_unstable_by_key(|&(order, pattern)| (pattern.shape, order));
        found.dedup();
        for &(_, pattern) in &found {
            if pattern.shape != found[0].1.shape {
                self.touched[0].insert(pattern.bases[0]);
                continue;
            }
            let first = self.trail.parents.len();
            pattern.bases().for_each(|base| self.list_parents(base, pattern.inside));
            let removals: MarkSet = pattern.removals(&self.sheet).collect();
            self.remove(&removals, Why::Pattern(pattern), first);
        }
        found.clear();
        self.patterns = found;
    }

    fn remove(&mut self, removals: &MarkSet, why: Why, first_parent: usize) {
        self.begin(why, first_parent);
        for mark in removals.iter() {
            if self.slots[mark.index()] == OPEN {
                self.push(mark.off());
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
            let touched = std::mem::replace(&mut self.touched[1 + index], ChoiceSet::EMPTY);
            if with_reasons {
                self.apply_lemmas(technique.lemmas(self.context, &self.sheet, &touched)?);
            } else {
                let removals = technique.removable(self.context, &self.sheet, &touched)?;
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
            for choice in lemma.premises.iter() {
                self.list_parents(choice, self.sheet.places(choice));
            }
            self.begin(Why::Lemma(self.trail.lemmas.len() as u16), first);
            self.trail.lemmas.push(lemma);
            removals.iter().for_each(|&(_, mark)| self.push(mark.off()));
        }
    }
}
