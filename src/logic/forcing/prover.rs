//! Decides which assumptions are worth following, and finds the steps among them.

use super::cases::{Cases, Split, Verdict};
use super::closures::Closures;
use super::constraints::{
    CANDIDATES, CandidateId, CandidateIdSet, Constraint, ConstraintSet, Literal, Literals, is_pair,
    is_single,
};
use super::implications::{Implications, Links};
use super::lemma::{Lemmas, Nested, Selection};
use super::propagate::{Linking, Propagator, Rules};
use super::set::Numbered;
use super::table::{CandidateTable, Context};
use crate::solve::Stopped;

/// A kind of forcing step.
#[derive(Clone, Copy)]
pub(crate) struct Prover<'a> {
    pub(crate) rules: Rules<'a>,
    /// Whether a step may place a digit, or suppose that a candidate is false.
    pub(crate) placements: bool,
    /// A static step starts from a cell with at least this many candidates: its own, or that of
    /// the first place in its house.
    pub(crate) least_start: usize,
}

/// For each candidate that leads to no clash, at least what follows from its being true.
type Outlooks<'a> = [Option<&'a Literals>; CANDIDATES];

impl<'a> Prover<'a> {
    pub(crate) const fn new(rules: Rules<'a>) -> Self {
        Self { rules, placements: true, least_start: 2 }
    }

    /// The conclusion and the complexity of the simplest step on the context's own table.
    pub(crate) fn simplest(
        &self,
        context: &Context,
        closures: &mut Closures,
    ) -> Result<Option<(Literal, u32)>, Stopped> {
        let mut cases = Cases::new(context, self.rules, &context.table, Selection::simplest());
        self.search(&mut cases, None, closures)?;
        Ok(cases.selection.best().map(|(rank, verdict)| (verdict.conclusion, rank.complexity)))
    }

    pub(super) fn search(
        &self,
        cases: &mut Cases,
        touched: Option<&ConstraintSet>,
        closures: &mut Closures,
    ) -> Result<(), Stopped> {
        cases.context.check()?;
        match self.rules.linking {
            Linking::Static => self.search_chains(cases, touched),
            Linking::OneDigit => search_digits(cases),
            Linking::Dynamic => self.search_nets(cases, closures),
        }
    }

    fn search_chains(
        &self,
        cases: &mut Cases,
        touched: Option<&ConstraintSet>,
    ) -> Result<(), Stopped> {
        let table = cases.table;
        let mut graph = Implications::new(cases.context, table, Links::All);
        let mut excluded = CandidateIdSet::EMPTY;
        for constraint in changed_by(table, touched) {
            if table.cell_size(constraint.first(table.places(constraint))) >= self.least_start {
                let candidates = graph.excluded_by(constraint);
                if !candidates.is_empty() {
                    excluded |= &candidates;
                    cases.follow(table.members(constraint).map(CandidateId::on))?;
                    self.offer_common(cases, Split::Among(constraint));
                }
            }
        }
        for candidate in excluded.iter() {
            if graph.reach(candidate).contains(candidate) {
                cases.follow([candidate.on()])?;
                cases.offer_clash(candidate.on());
            }
        }
        Ok(())
    }

    /// Clashes come first, since the simplest of them rules out most other steps unseen.
    fn search_nets(&self, cases: &mut Cases, closures: &mut Closures) -> Result<(), Stopped> {
        let table = cases.table;
        let undecided: Vec<CandidateId> = undecided(table).collect();
        let mut outlooks: Outlooks = [None; CANDIDATES];
        let mut settled = Vec::new();
        if self.rules.nested.is_empty() {
            cases.follow(undecided.iter().map(|candidate| candidate.on()))?;
            let runs = undecided
                .iter()
                .filter_map(|&candidate| Some((candidate, cases.run(candidate.on())?)));
            settled.extend(runs.filter(|it| it.1.clash.is_none()).map(|it| (it.0, it.1.derived)));
            settled
                .iter()
                .for_each(|(candidate, derived)| outlooks[candidate.index()] = Some(derived));
        } else {
            closures.update(cases.context, self.rules, table)?;
            closures.iter().for_each(|(candidate, derived)| outlooks[candidate.index()] = derived);
            let doubtful =
                undecided.iter().filter(|candidate| outlooks[candidate.index()].is_none());
            cases.follow(doubtful.map(|candidate| candidate.on()))?;
        }
        undecided.iter().for_each(|candidate| cases.offer_clash(candidate.on()));

        let (mut denials, mut splits) = (Vec::new(), Vec::new());
        for &candidate in undecided.iter().filter(|_| self.placements) {
            let (may_clash, may_agree) = prospects_if_false(cases, &outlooks, candidate);
            denials.extend(may_clash.then_some(candidate.off()));
            splits.extend(may_agree.then_some(Split::Both(candidate)));
        }
        for constraint in changed_by(table, None) {
            let split = Split::Among(constraint);
            let common = common_outlook(cases, &outlooks, table.members(constraint));
            splits.extend(common.filter(|it| cases.is_promising(split, it)).map(|_| split));
        }
        let assumptions = splits.iter().flat_map(|split| split.assumptions(table));
        cases.follow(denials.iter().copied().chain(assumptions))?;
        denials.into_iter().for_each(|denial| cases.offer_clash(denial));
        splits.into_iter().for_each(|split| self.offer_common(cases, split));
        Ok(())
    }

    pub(super) fn offer_common(&self, cases: &mut Cases, split: Split) {
        let mut runs = split.assumptions(cases.table).filter_map(|literal| cases.run(literal));
        let Some(mut common) = runs.next().map(|run| run.derived) else { return };
        if !self.placements {
            common.on = CandidateIdSet::EMPTY;
        }
        if runs.all(|run| common.narrow(&run.derived)) {
            cases.offer_common(split, &common);
        }
    }

    /// The candidates that clash or, if none does, those that all members of a constraint make
    /// false.
    fn probe(&self, context: &Context, table: &CandidateTable) -> Result<CandidateIdSet, Stopped> {
        let mut propagator = Propagator::new(context, self.rules, table);
        let (mut removable, mut closures) = (CandidateIdSet::EMPTY, Vec::with_capacity(256));
        let mut slots = [0; CANDIDATES];
        for candidate in undecided(table) {
            slots[candidate.index()] = closures.len() as u16;
            match propagator.close([candidate.on()])? {
                Some(derived) => closures.push(derived.off),
                None => removable.insert(candidate),
            }
        }
        if removable.is_empty() {
            for constraint in changed_by(table, None) {
                let branches = table
                    .members(constraint)
                    .map(|candidate| &closures[usize::from(slots[candidate.index()])]);
                removable |= &branches.fold(table.candidates, |common, off| common & off);
            }
        }
        Ok(removable)
    }
}

impl Nested for Prover<'_> {
    fn lemmas(
        &self,
        context: &Context,
        table: &CandidateTable,
        touched: &ConstraintSet,
    ) -> Result<Lemmas, Stopped> {
        let mut cases = Cases::new(context, self.rules, table, Selection::for_each_candidate());
        self.search(&mut cases, Some(touched), &mut Closures::default())?;
        Ok(cases.selection.lemmas(|rank, &verdict: &Verdict| cases.lemma(rank, verdict)))
    }

    fn removable(
        &self,
        context: &Context,
        table: &CandidateTable,
        touched: &ConstraintSet,
    ) -> Result<CandidateIdSet, Stopped> {
        if self.rules.linking != Linking::Static {
            return self.probe(context, table);
        }
        let mut graph = Implications::new(context, table, Links::All);
        let mut removable = CandidateIdSet::EMPTY;
        changed_by(table, Some(touched))
            .for_each(|constraint| removable |= &graph.excluded_by(constraint));
        Ok(removable)
    }
}

/// The candidates that have a weak link.
pub(super) fn undecided(table: &CandidateTable) -> impl Iterator<Item = CandidateId> {
    table
        .candidates
        .iter()
        .filter(|candidate| !candidate.seats().iter().all(|seat| is_single(table.places(seat.0))))
}

/// The undecided constraints from which new static steps may start. A new strong link may lengthen
/// any chain; without one, only the `touched` constraints have anything new.
fn changed_by(
    table: &CandidateTable,
    touched: Option<&ConstraintSet>,
) -> impl Iterator<Item = Constraint> {
    let only = touched.filter(|it| !it.iter().any(|constraint| is_pair(table.places(constraint))));
    Constraint::all().filter(move |&constraint| {
        let places = table.places(constraint);
        places & places.wrapping_sub(1) != 0 && only.is_none_or(|only| only.contains(constraint))
    })
}

/// Within one digit only clashes count, and nothing that a sound run derives can lead to one.
fn search_digits(cases: &mut Cases) -> Result<(), Stopped> {
    let mut propagator = Propagator::new(cases.context, Rules::ONE_DIGIT, cases.table);
    let mut sound = Literals::EMPTY;
    let candidates = &cases.table.candidates;
    for assumption in
        candidates.iter().map(CandidateId::on).chain(candidates.iter().map(CandidateId::off))
    {
        if !sound.contains(assumption) {
            if let Some(derived) = propagator.close([assumption])? {
                sound.add(&derived);
            } else {
                cases.follow([assumption])?;
                cases.offer_clash(assumption);
            }
        }
    }
    Ok(())
}

/// At least what follows from each of `candidates` being true, unless that is nothing.
fn common_outlook(
    cases: &Cases,
    outlooks: &Outlooks,
    candidates: impl Iterator<Item = CandidateId>,
) -> Option<Literals> {
    let outlook = |candidate: CandidateId| {
        cases.run(candidate.on()).map(|run| &run.derived).or(outlooks[candidate.index()])
    };
    let mut branches = candidates.filter_map(outlook);
    let mut common = *branches.next()?;
    branches.all(|derived| common.narrow(derived)).then_some(common)
}

/// Whether `candidate` being false may clash, and whether it may agree on something with its being
/// true. Whatever follows from it also follows from any weakly linked candidate being true, so
/// few need a run.
fn prospects_if_false(
    cases: &mut Cases,
    outlooks: &Outlooks,
    candidate: CandidateId,
) -> (bool, bool) {
    let weak_links = cases.context.weak_links(candidate, false).iter();
    let mut bounds = weak_links.filter_map(|linked| outlooks[linked.index()]).peekable();
    let may_clash = bounds.peek().is_none();
    // With two candidates in the cell, the same step is found by splitting the cell.
    let may_agree = cases.table.cell_size(candidate) > 2
        && common_outlook(cases, outlooks, [candidate].into_iter()).is_some_and(|mut common| {
            bounds.all(|bound| common.narrow(bound))
                && cases.is_promising(Split::Both(candidate), &common)
        });
    (may_clash, may_agree)
}
