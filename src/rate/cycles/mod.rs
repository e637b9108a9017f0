//! Simple chains and cycles: single strands of links.
//!
//! The original searches from every candidate, with three sets of links in turn. Here bit sets
//! first tell which candidates any chain can remove, and only the searches that could remove one
//! of those more simply are made.

mod search;

use super::Score;
use super::ladder::Move;
use super::score::length_tenths;
use crate::CellSet;
use crate::logic::forcing::{
    CandidateId, CandidateIdSet, CandidateTable, Constraint, ConstraintSet, Context, Implications,
    Lemma, Lemmas, Links, Literal, Nested, Numbered, Rank, Selection, identify, is_pair,
};
use crate::solve::Stopped;

/// The best chain or cycle on the context's own table.
pub(super) fn simplest(context: &Context) -> Option<Move> {
    let (table, everywhere) = (&context.table, Constraint::all().collect());
    let mut selection = Selection::simplest();
    for links in [Links::OneDigit, Links::StrongInCells, Links::All] {
        let least = Query { links, form: Form::Cycle, start: CandidateId::default() }.rank(0, 0);
        if selection.best().is_none_or(|best| least < best.0)
            && let Some(survey) = Survey::new(context, table, links, &everywhere)
        {
            search::run(survey, &mut selection);
        }
    }
    let (rank, chain) = selection.best()?;
    let score = Score((f64::from_bits(rank.grade) * 10.0).round() as u8);
    if chain.form == Form::Cycle {
        let victims = cycle_victims(&chain.nodes, &table.candidates);
        return Move::removing(score, victims.iter().map(crate::Candidate::from).collect());
    }
    Some(Move::concluding(score, chain.nodes[0].opposite()))
}

/// The technique, for use inside a branch.
pub(super) struct SimpleChains;

impl Nested for SimpleChains {
    fn lemmas(
        &self,
        context: &Context,
        table: &CandidateTable,
        touched: &ConstraintSet,
    ) -> Result<Lemmas, Stopped> {
        let survey = |links| Survey::new(context, table, links, touched);
        let Some(all) = survey(Links::All) else { return Ok(Lemmas::default()) };
        let mut selection = Selection::for_each_candidate();
        for survey in [survey(Links::OneDigit), survey(Links::StrongInCells), Some(all)] {
            survey.into_iter().for_each(|survey| search::run(survey, &mut selection));
        }
        Ok(selection.lemmas(|rank, chain| chain.lemma(rank, table)))
    }

    fn removable(
        &self,
        context: &Context,
        table: &CandidateTable,
        touched: &ConstraintSet,
    ) -> Result<CandidateIdSet, Stopped> {
        Ok(Survey::new(context, table, Links::All, touched)
            .map_or(CandidateIdSet::EMPTY, |it| it.doomed))
    }
}

/// What the bit sets say of one set of links.
struct Survey<'a> {
    table: &'a CandidateTable,
    links: Links,
    graph: Implications<'a>,
    /// The candidates that chains through a new strong link can remove.
    doomed: CandidateIdSet,
}

impl<'a> Survey<'a> {
    /// `None` if no chain removes anything.
    fn new(
        context: &'a Context,
        table: &'a CandidateTable,
        links: Links,
        touched: &ConstraintSet,
    ) -> Option<Self> {
        let is_strong = |&constraint: &Constraint| {
            is_pair(table.places(constraint)) && links.include(constraint)
        };
        let mut new_links = touched.iter().filter(is_strong).peekable();
        new_links.peek()?;
        let (mut graph, mut doomed) =
            (Implications::new(context, table, links), CandidateIdSet::EMPTY);
        new_links.for_each(|link| doomed |= &graph.excluded_by(link));
        (!doomed.is_empty()).then_some(Self { table, links, graph, doomed })
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Form {
    /// From a true candidate back to itself.
    Cycle,
    /// From a true candidate to its being false.
    Refutation,
    /// From a false candidate to its being true.
    Proof,
}

/// One breadth-first search.
#[derive(Clone, Copy)]
struct Query {
    links: Links,
    form: Form,
    start: CandidateId,
}

impl Query {
    /// `turn` orders the cycles of one search. Quirk: the grade is a sum of floats, so ratings
    /// that read the same may still differ.
    fn rank(self, complexity: u32, turn: u32) -> Rank {
        let base = match (self.links, self.form) {
            (Links::All, _) => 7.0,
            (_, Form::Cycle) => 6.5,
            _ => 6.6,
        };
        let length: f64 = (0..length_tenths(complexity)).fold(0.0, |sum, _| sum + 0.1);
        let search =
            (self.links as u32) << 12 | (self.start.index() as u32) << 2 | self.form as u32;
        Rank { grade: (base + length).to_bits(), complexity, order: search << 18 | turn }
    }
}

struct Chain {
    form: Form,
    /// From the assumption on. A cycle does not repeat it at the end.
    nodes: Vec<Literal>,
}

impl Chain {
    fn lemma(&self, rank: Rank, table: &CandidateTable) -> Lemma {
        let closed = (self.form == Form::Cycle).then_some(self.nodes[0]);
        let ends = self.nodes[1..].iter().copied().chain(closed);
        let mut premises = ConstraintSet::EMPTY;
        for (from, to) in self.nodes.iter().zip(ends) {
            let mut shared = from.candidate().shared_constraints(to.candidate());
            if to.is_on() {
                premises.extend(shared.find(|&constraint| is_pair(table.places(constraint))));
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
fn cycle_victims(nodes: &[Literal], suspects: &CandidateIdSet) -> CandidateIdSet {
    let (mut sides, mut cells) = ([CandidateIdSet::EMPTY; 2], CellSet::EMPTY);
    for node in nodes {
        sides[usize::from(node.is_on())] |= node.candidate().weak_links();
        cells.insert(node.candidate().cell());
    }
    (sides[0] & &sides[1] & suspects)
        .iter()
        .filter(|candidate| !cells.contains(candidate.cell()))
        .collect()
}
