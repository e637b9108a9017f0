//! The breadth-first searches for chains and cycles. A true node keeps the first way to it.

use std::ops::Range;

use super::{Chain, Form, Query, Survey, cycle_victims};
use crate::logic::forcing::{
    CANDIDATES, CandidateId, CandidateIdSet, Hop, Links, Literal, Numbered, Selection,
};

/// Offers `selection` the chains and cycles of a survey.
pub(super) fn run(survey: Survey, selection: &mut Selection<Chain>) {
    let Survey { table, links, doomed, .. } = survey;
    let (linked, spared) = (survey.graph.linked, table.candidates - &doomed);
    let queue = [Visit::default(); CANDIDATES + 1];
    let mut search =
        ChainSearch { survey, selection, queue, len: 0, seen: [0; CANDIDATES], searches: 0 };
    // Quirk: with strong links in cells alone, only cycles are looked for.
    if links != Links::StrongInCells {
        for start in linked.iter() {
            if !search.survey.graph.weak_links(start).iter().any(|&linked| spared.contains(linked))
            {
                search.strand(Query { links, form: Form::Proof, start });
            }
        }
        for start in doomed.iter() {
            search.strand(Query { links, form: Form::Refutation, start });
        }
    }
    for start in linked.iter() {
        search.cycles(Query { links, form: Form::Cycle, start });
    }
}

/// A true node, and how it was reached.
#[derive(Clone, Copy, Default)]
struct Visit {
    hop: Hop,
    parent: u16,
}

/// The parent of the first visits.
const ROOT: u16 = u16::MAX;

/// No chain or cycle has fewer nodes.
const SHORTEST: u32 = 4;

struct ChainSearch<'a> {
    survey: Survey<'a>,
    selection: &'a mut Selection<Chain>,
    queue: [Visit; CANDIDATES + 1],
    len: usize,
    /// The last search that made each candidate true.
    seen: [u16; CANDIDATES],
    searches: u16,
}

impl ChainSearch<'_> {
    /// Queues the first true nodes.
    fn begin(&mut self, Query { form, start, .. }: Query) -> Range<usize> {
        (self.searches, self.len) = (self.searches + 1, 0);
        let itself = [Hop { off: start, on: start }];
        for &hop in if form == Form::Proof { self.survey.graph.partners(start) } else { &itself } {
            self.seen[hop.on.index()] = self.searches;
            self.queue[self.len] = Visit { hop, parent: ROOT };
            self.len += 1;
        }
        0..self.len
    }

    /// Queues the true nodes that follow from those of `layer`, which they then replace. Tells of
    /// each hop that comes back to `start`.
    fn advance(
        &mut self,
        layer: &mut Range<usize>,
        start: CandidateId,
        mut returned: impl FnMut(Visit),
    ) {
        let mut len = self.len;
        for parent in layer.clone() {
            // Writes each visit and keeps the new ones: a branch would mostly be mispredicted.
            for &hop in self.survey.graph.hops(self.queue[parent].hop.on) {
                let visit = Visit { hop, parent: parent as u16 };
                let seen = std::mem::replace(&mut self.seen[hop.on.index()], self.searches);
                self.queue[len] = visit;
                len += usize::from(seen != self.searches);
                if hop.on == start {
                    returned(visit);
                }
            }
        }
        (*layer, self.len) = (self.len..len, len);
    }

    /// `visit` and its ancestors, back to the assumption.
    fn lineage(&self, visit: Visit) -> impl Iterator<Item = Visit> {
        std::iter::successors(Some(visit), |it| self.queue.get(usize::from(it.parent)).copied())
    }

    /// The nodes from the assumption to `visit`.
    fn nodes(&self, form: Form, visit: Visit) -> Vec<Literal> {
        let mut nodes = Vec::with_capacity(32);
        nodes.extend(self.lineage(visit).flat_map(|it| [it.hop.on.on(), it.hop.off.off()]));
        if form != Form::Proof {
            nodes.pop();
        }
        nodes.reverse();
        nodes
    }

    /// Offers the shortest chain from an assumption to its opposite.
    fn strand(&mut self, query: Query) {
        let Query { form, start, .. } = query;
        let conclusion = if form == Form::Proof { start.on() } else { start.off() };
        let removals = self.survey.table.removals(conclusion);
        let mut layer = self.begin(query);
        for rank in (SHORTEST..).step_by(2).map(|complexity| query.rank(complexity, 0)) {
            if layer.is_empty() || !self.selection.admits(rank, removals.clone()) {
                return;
            }
            let mut end = None;
            self.advance(&mut layer, start, |visit| end = end.or(Some(visit)));
            if form == Form::Refutation {
                let mut visits = self.queue[layer.clone()].iter().copied();
                end = visits.find(|visit| start.weak_links().contains(visit.hop.on));
            }
            if let Some(end) = end {
                let mut nodes = self.nodes(form, end);
                nodes.extend((form == Form::Refutation).then_some(conclusion));
                return self.selection.offer(rank, removals, || Chain { form, nodes });
            }
        }
    }

    /// What a cycle through `start` could remove. It uses one of the candidate's strong links, so
    /// both ends of that must reach its victims.
    fn suspects(&mut self, start: CandidateId) -> CandidateIdSet {
        let Survey { graph, doomed, .. } = &mut self.survey;
        let mut suspects = CandidateIdSet::EMPTY;
        for nth in 0..graph.partners(start).len() {
            suspects |= graph.reach(graph.partners(start)[nth].on);
        }
        suspects & doomed & graph.reach(start)
    }

    fn cycles(&mut self, query: Query) {
        let suspects = self.suspects(query.start);
        let Some(limit) = self.selection.loosest_limit(&suspects) else { return };
        let (mut layer, mut ends) = (self.begin(query), Vec::new());
        self.advance(&mut layer, query.start, |_| {});
        for complexity in (SHORTEST..).step_by(2) {
            if layer.is_empty() || query.rank(complexity, 0) >= limit {
                return;
            }
            self.advance(&mut layer, query.start, |visit| ends.push(visit));
            for (turn, end) in (0..).zip(ends.drain(..)) {
                // Coming back by the link that it left by makes no cycle.
                if self.lineage(end).skip(1).all(|visit| visit.hop.off != end.hop.off) {
                    let mut nodes = self.nodes(Form::Cycle, end);
                    nodes.pop();
                    let victims = cycle_victims(&nodes, &suspects);
                    let chain = || Chain { form: Form::Cycle, nodes };
                    self.selection.offer(query.rank(complexity, turn), victims.iter(), chain);
                }
            }
        }
    }
}
