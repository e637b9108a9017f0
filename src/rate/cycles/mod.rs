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
    Choice, ChoiceSet, Context, Implications, Lemma, Lemmas, Links, Literal, Mark, MarkSet, Nested,
    Numbered, Rank, Selection, Sheet, Stopped, identify, is_pair,
};

/// No chain scores less.
pub(super) const LEAST: Score = Score(65);

/// The best chain or cycle on the context's own sheet.
pub(super) fn simplest(context: &Context) -> Option<Move> {
    let (sheet, everywhere) = (&context.sheet, Choice::all().collect());
    let mut selection = Selection::simplest();
    for links in [Links::OneDigit, Links::StrongInCells, Links::All] {
        let least = Query { links, form: Form::Cycle, start: Mark::default() }.rank(0, 0);
        if selection.best().is_none_or(|best| least < best.0)
            && let Some(survey) = Survey::new(context, sheet, links, &everywhere)
        {
            search::run(survey, &mut selection);
        }
    }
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
        let survey = |links| Survey::new(context, sheet, links, touched);
        let Some(all) = survey(Links::All) else { return Ok(Lemmas::default()) };
        let mut selection = Selection::for_each_mark();
        for survey in [survey(Links::OneDigit), survey(Links::StrongInCells), Some(all)] {
            survey.into_iter().for_each(|survey| search::run(survey, &mut selection));
        }
        Ok(selection.lemmas(|rank, chain| chain.lemma(rank, sheet)))
    }

    fn removable(
        &self,
        context: &Context,
        sheet: &Sheet,
        touched: &ChoiceSet,
    ) -> Result<MarkSet, Stopped> {
        Ok(Survey::new(context, sheet, Links::All, touched).map_or(MarkSet::EMPTY, |it| it.doomed))
    }
}

/// What the bit sets say of one set of links.
struct Survey<'a> {
    sheet: &'a Sheet,
    links: Links,
    graph: Implications<'a>,
    /// The marks that chains through a new strong link can remove.
    doomed: MarkSet,
}

impl<'a> Survey<'a> {
    /// `None` if no chain removes anything.
    fn new(
        context: &'a Context,
        sheet: &'a Sheet,
        links: Links,
        touched: &ChoiceSet,
    ) -> Option<Self> {
        let is_strong = |&choice: &Choice| is_pair(sheet.places(choice)) && links.include(choice);
        let mut new_links = touched.iter().filter(is_strong).peekable();
        new_links.peek()?;
        let (mut graph, mut doomed) = (Implications::new(context, sheet, links), MarkSet::EMPTY);
        new_links.for_each(|link| doomed |= &graph.excluded_by(link));
        (!doomed.is_empty()).then_some(Self { sheet, links, graph, doomed })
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

/// One breadth-first search.
#[derive(Clone, Copy)]
struct Query {
    links: Links,
    form: Form,
    start: Mark,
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
