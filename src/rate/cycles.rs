//! Simple chains and cycles: single strands of links, found breadth first.
//!
//! The original searches from every candidate, three times over. Here bit sets first tell which
//! candidates any chain can remove, and only searches that could remove one more simply are made.

use std::ops::Range;

use super::Score;
use super::ladder::Move;
use super::score::length_tenths;
use crate::CellSet;
use crate::logic::forcing::{
    Choice, ChoiceSet, Context, Hop, Implications, Lemma, Lemmas, Literal, MARKS, Mark, MarkSet,
    Nested, Numbered, Rank, Selection, Sheet, Stopped, identify, is_pair,
};

/// No chain scores less.
pub(super) const LEAST: Score = Score(65);

/// The best chain or cycle on the context's own sheet.
pub(super) fn simplest(context: &Context) -> Option<Move> {
    let sheet = &context.sheet;
    let selection = search(context, sheet, Choice::all(), Selection::simplest())?;
    let (rank, chain) = selection.best()?;
    let score = Score((f64::from_bits(rank.grade) * 10.0).round() as u8);
    if chain.form == Form::Cycle {
        let victims = cycle_victims(&chain.nodes, &sheet.marks);
        return Move::removing(score, victims.iter().map(Mark::candidate).collect());
    }
    Some(Move::concluding(score, chain.nodes[0].opposite()))
}

/// The technique, for use inside a branch.
pub(super) struct SimpleChains;

impl Nested for SimpleChains {
    fn lemmas(
        &self,
        context: &Context,
        sheet: &Sheet,
        touched: &ChoiceSet,
    ) -> Result<Lemmas, Stopped> {
        let selection = search(context, sheet, touched.iter(), Selection::for_each_mark());
        Ok(selection
            .map(|it| it.lemmas(|rank, chain| chain.lemma(rank, sheet)))
            .unwrap_or_default())
    }

    fn removable(
        &self,
        context: &Context,
        sheet: &Sheet,
        touched: &ChoiceSet,
    ) -> Result<MarkSet, Stopped> {
        Ok(survey(context, sheet, touched.iter()).map_or(MarkSet::EMPTY, |(_, doomed)| doomed))
    }
}

/// The marks that chains through a strong link among `choices` remove, unless there are none.
fn survey<'a>(
    context: &'a Context,
    sheet: &'a Sheet,
    choices: impl Iterator<Item = Choice>,
) -> Option<(Implications<'a>, MarkSet)> {
    let mut links = choices.filter(|&choice| is_pair(sheet.places(choice))).peekable();
    links.peek()?;
    let (mut graph, mut doomed) = (Implications::new(context, sheet), MarkSet::EMPTY);
    links.for_each(|link| doomed |= &graph.excluded_by(link));
    (!doomed.is_empty()).then_some((graph, doomed))
}

/// Which links a search may use.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Pass {
    /// Those within one digit.
    X,
    /// Strong links only within cells.
    Y,
    Mixed,
}

impl Pass {
    fn allows(self, from: Mark, hop: Hop) -> bool {
        match self {
            Self::X => hop.off.digit() == from.digit() && hop.on.digit() == from.digit(),
            Self::Y => hop.off.cell() == hop.on.cell(),
            Self::Mixed => true,
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Form {
    /// From a true mark back to itself.
    Cycle,
    /// From a true mark to its being false.
    Refutation,
    /// From a false mark to its being true.
    Proof,
}

struct Chain {
    form: Form,
    /// From the assumption on. A cycle does not repeat it at the end.
    nodes: Vec<Literal>,
}

impl Chain {
    fn lemma(&self, rank: Rank, sheet: &Sheet) -> Lemma {
        let closed = (self.form == Form::Cycle).then_some(self.nodes[0]);
        let ends = self.nodes[1..].iter().copied().chain(closed);
        let mut premises = ChoiceSet::EMPTY;
        for (from, to) in self.nodes.iter().zip(ends) {
            let mut shared = from.mark().shared_choices(to.mark());
            if to.is_on() {
                premises.extend(shared.find(|&choice| is_pair(sheet.places(choice))));
            } else if closed.is_some() {
                // Quirk: a cycle is also read backwards, taking its weak links for strong ones.
                premises.extend(shared.next());
            }
        }
        let identity = self.nodes.iter().copied().fold(0, identify);
        Lemma { complexity: rank.complexity, identity, premises, proof: None }
    }
}

/// Those of `suspects` that see a true and a false node of a cycle, and are in none of its cells.
fn cycle_victims(nodes: &[Literal], suspects: &MarkSet) -> MarkSet {
    let (mut sides, mut cells) = ([MarkSet::EMPTY; 2], CellSet::EMPTY);
    for node in nodes {
        sides[usize::from(node.is_on())] |= node.mark().rivals();
        cells.insert(node.mark().cell());
    }
    (sides[0] & &sides[1] & suspects).iter().filter(|mark| !cells.contains(mark.cell())).collect()
}

fn search(
    context: &Context,
    sheet: &Sheet,
    choices: impl Iterator<Item = Choice>,
    selection: Selection<Chain>,
) -> Option<Selection<Chain>> {
    let (graph, doomed) = survey(context, sheet, choices)?;
    let linked = graph.linked;
    let mut search = Search {
        graph,
        sheet,
        selection,
        queue: Vec::with_capacity(256),
        seen: [0; MARKS],
        searches: 0,
    };
    let spared = sheet.marks - &doomed;
    for pass in [Pass::X, Pass::Mixed] {
        for start in linked.iter().filter(|mark| (spared & mark.rivals()).is_empty()) {
            search.strand(Query { pass, form: Form::Proof, start });
        }
        doomed
            .iter()
            .for_each(|start| search.strand(Query { pass, form: Form::Refutation, start }));
    }
    linked.iter().for_each(|start| search.cycles(start, &doomed));
    Some(search.selection)
}

/// One breadth-first search.
#[derive(Clone, Copy)]
struct Query {
    pass: Pass,
    form: Form,
    start: Mark,
}

impl Query {
    /// `turn` orders the cycles of one search. Quirk: the grade is a sum of floats, so ratings
    /// that read the same may still differ.
    fn rank(self, complexity: u32, turn: u32) -> Rank {
        let base = match (self.pass, self.form) {
            (Pass::Mixed, _) => 7.0,
            (_, Form::Cycle) => 6.5,
            _ => 6.6,
        };
        let length: f64 = (0..length_tenths(complexity)).fold(0.0, |sum, _| sum + 0.1);
        let search = (self.pass as u32) << 12 | (self.start.index() as u32) << 2 | self.form as u32;
        Rank { grade: (base + length).to_bits(), complexity, order: search << 18 | turn }
    }
}

/// A true node of a search, and how it was reached.
#[derive(Clone, Copy)]
struct Visit {
    hop: Hop,
    parent: u16,
}

struct Search<'a> {
    graph: Implications<'a>,
    sheet: &'a Sheet,
    selection: Selection<Chain>,
    queue: Vec<Visit>,
    /// The last search that made each mark true.
    seen: [u16; MARKS],
    searches: u16,
}

const ROOT: u16 = u16::MAX;

impl Search<'_> {
    fn begin(&mut self, Query { pass, form, start }: Query) {
        self.searches += 1;
        self.queue.clear();
        let itself = [Hop { off: start, on: start }];
        let roots = if form == Form::Proof { self.graph.partners(start) } else { &itself };
        for &hop in roots.iter().filter(|&&hop| pass.allows(start, hop)) {
            self.seen[hop.on.index()] = self.searches;
            self.queue.push(Visit { hop, parent: ROOT });
        }
    }

    /// Queues the new true nodes that follow from the visits in `layer`. Tells of each hop that
    /// comes back to `start`.
    fn expand(&mut self, query: Query, layer: Range<usize>, mut returned: impl FnMut(Visit)) {
        for parent in layer {
            for &hop in self.graph.hops(self.queue[parent].hop.on) {
                if query.pass.allows(query.start, hop) {
                    let visit = Visit { hop, parent: parent as u16 };
                    if hop.on == query.start {
                        returned(visit);
                    } else if self.seen[hop.on.index()] != self.searches {
                        self.seen[hop.on.index()] = self.searches;
                        self.queue.push(visit);
                    }
                }
            }
        }
    }

    /// The nodes from the assumption to `visit`.
    fn nodes(&self, form: Form, visit: Visit) -> Vec<Literal> {
        let visits = std::iter::successors(Some(visit), |it| {
            self.queue.get(usize::from(it.parent)).copied()
        });
        let mut nodes = Vec::with_capacity(32);
        visits.for_each(|visit| nodes.extend([visit.hop.on.on(), visit.hop.off.off()]));
        if form != Form::Proof {
            nodes.pop();
        }
        nodes.reverse();
        nodes
    }

    /// Offers the shortest chain from an assumption to its opposite.
    fn strand(&mut self, query: Query) {
        let Query { form, start, .. } = query;
        let removals =
            self.sheet.removals(if form == Form::Proof { start.on() } else { start.off() });
        self.begin(query);
        let (mut layer, mut complexity) = (0..self.queue.len(), 4);
        while !layer.is_empty() {
            let rank = query.rank(complexity, 0);
            if !self.selection.admits(rank, removals.clone()) {
                return;
            }
            let mut end = None;
            self.expand(query, layer.clone(), |visit| end = end.or(Some(visit)));
            layer = layer.end..self.queue.len();
            if form == Form::Refutation {
                let mut visits = self.queue[layer.clone()].iter().copied();
                end = visits.find(|visit| start.rivals().contains(visit.hop.on));
            }
            if let Some(end) = end {
                let mut nodes = self.nodes(form, end);
                nodes.extend((form == Form::Refutation).then_some(start.off()));
                return self.selection.offer(rank, removals, || Chain { form, nodes });
            }
            complexity += 2;
        }
    }

    /// A cycle through `start` uses one of its strong links, so both ends must reach its victims.
    fn cycles(&mut self, start: Mark, doomed: &MarkSet) {
        let mut suspects = MarkSet::EMPTY;
        for nth in 0..self.graph.partners(start).len() {
            let partner = self.graph.partners(start)[nth].on;
            suspects |= self.graph.reach(partner);
        }
        suspects = suspects & doomed & self.graph.reach(start);
        let Some(limit) = suspects.iter().map(|mark| self.selection.limit(mark)).max() else {
            return;
        };
        for pass in [Pass::X, Pass::Y, Pass::Mixed] {
            if self.graph.partners(start).iter().any(|&hop| pass.allows(start, hop)) {
                self.cycles_in(Query { pass, form: Form::Cycle, start }, &suspects, limit);
            }
        }
    }

    fn cycles_in(&mut self, query: Query, suspects: &MarkSet, limit: Rank) {
        self.begin(query);
        self.expand(query, 0..1, |_| {});
        let (mut layer, mut complexity, mut ends) = (1..self.queue.len(), 4, Vec::new());
        while !layer.is_empty() && query.rank(complexity, 0) < limit {
            self.expand(query, layer.clone(), |visit| ends.push(visit));
            for (turn, end) in (0..).zip(ends.drain(..)) {
                let mut first = self.queue[usize::from(end.parent)];
                while first.parent != 0 {
                    first = self.queue[usize::from(first.parent)];
                }
                // Coming back by the link that it left by makes no cycle.
                if first.hop.off != end.hop.off {
                    let mut nodes = self.nodes(Form::Cycle, end);
                    nodes.pop();
                    let victims = cycle_victims(&nodes, suspects);
                    let chain = || Chain { form: Form::Cycle, nodes };
                    self.selection.offer(query.rank(complexity, turn), victims.iter(), chain);
                }
            }
            (layer, complexity) = (layer.end..self.queue.len(), complexity + 2);
        }
    }
}
