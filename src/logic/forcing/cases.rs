//! The runs of one search, and the steps that they add up to.

use super::constraints::{CANDIDATES, CandidateId, Constraint, ConstraintSet, Literal, Literals};
use super::lemma::{Lemma, Rank, Selection, identify};
use super::propagate::{Propagator, Rules};
use super::run::{Run, Why};
use super::set::Numbered;
use super::table::{CandidateTable, Context};
use super::{parallel, proof};
use crate::solve::Stopped;

/// The cases that a step considers.
#[derive(Clone, Copy)]
pub(super) enum Split {
    /// This assumption alone, which ends in a clash.
    Clash(Literal),
    /// The candidate being true, and being false.
    Both(CandidateId),
    /// Each member being true.
    Among(Constraint),
}

/// A step.
#[derive(Clone, Copy)]
pub(super) struct Verdict {
    pub(super) split: Split,
    pub(super) conclusion: Literal,
}

impl Split {
    pub(super) fn assumptions(
        self,
        table: &CandidateTable,
    ) -> impl Iterator<Item = Literal> + Clone + use<> {
        let (named, (constraint, places)) = match self {
            Self::Clash(assumption) => ([Some(assumption), None], Default::default()),
            Self::Both(candidate) => {
                ([Some(candidate.on()), Some(candidate.off())], Default::default())
            }
            Self::Among(constraint) => ([None; 2], (constraint, table.places(constraint))),
        };
        named.into_iter().flatten().chain(constraint.members(places).map(CandidateId::on))
    }

    /// Ranks steps of equal complexity: by kind, then as a scan of the cells would meet them.
    /// The low 11 bits are left for the conclusion.
    fn order(self, table: &CandidateTable) -> u32 {
        let (kind, candidate, turn) = match self {
            Self::Both(candidate) => (0, candidate, 0),
            Self::Among(constraint) => {
                let seat = constraint.index() / 81;
                (1 + seat.min(1), constraint.first(table.places(constraint)), seat)
            }
            Self::Clash(assumption) => {
                (3, assumption.candidate(), usize::from(!assumption.is_on()))
            }
        };
        (((kind << 10 | candidate.index()) << 2 | turn) << 11) as u32
    }
}

/// The assumptions that have been followed on one table, and the simplest steps among them.
pub(super) struct Cases<'a> {
    pub(super) context: &'a Context<'a>,
    pub(super) table: &'a CandidateTable,
    rules: Rules<'a>,
    propagator: Propagator<'a>,
    runs: Vec<Run>,
    /// For each literal, an index into `runs` or past its end.
    slots: [u16; 2 * CANDIDATES],
    pub(super) selection: Selection<Verdict>,
}

impl<'a> Cases<'a> {
    pub(super) fn new(
        context: &'a Context<'a>,
        rules: Rules<'a>,
        table: &'a CandidateTable,
        selection: Selection<Verdict>,
    ) -> Self {
        let propagator = Propagator::new(context, rules, table);
        let slots = [u16::MAX; 2 * CANDIDATES];
        Self { context, table, rules, propagator, runs: Vec::with_capacity(256), slots, selection }
    }

    pub(super) fn run(&self, assumption: Literal) -> Option<&Run> {
        self.runs.get(usize::from(self.slots[assumption.index()]))
    }

    /// Follows those of `assumptions` that have no run yet.
    pub(super) fn follow(
        &mut self,
        assumptions: impl IntoIterator<Item = Literal>,
    ) -> Result<(), Stopped> {
        let mut waiting = Vec::new();
        for assumption in assumptions {
            if self.slots[assumption.index()] == u16::MAX {
                self.slots[assumption.index()] = (self.runs.len() + waiting.len()) as u16;
                if self.rules.nested.is_empty() {
                    self.runs.push(self.propagator.run(assumption)?);
                } else {
                    waiting.push((assumption, None));
                }
            }
        }
        if !waiting.is_empty() {
            let (context, rules, table) = (self.context, self.rules, self.table);
            parallel::each(&mut waiting, |(assumption, run)| {
                run.insert(Propagator::new(context, rules, table).run(*assumption)?).weigh();
                Ok(())
            })?;
            self.runs.extend(waiting.into_iter().filter_map(|(_, run)| run));
        }
        Ok(())
    }

    fn weigh(&mut self, split: Split) {
        for assumption in split.assumptions(self.table) {
            if let Some(run) = self.runs.get_mut(usize::from(self.slots[assumption.index()])) {
                run.weigh();
            }
        }
    }

    /// Offers the opposite of an assumption, if its run ends in a clash.
    pub(super) fn offer_clash(&mut self, assumption: Literal) {
        if self.run(assumption).is_some_and(|run| run.clash.is_some()) {
            let split = Split::Clash(assumption);
            self.weigh(split);
            self.offer(
                Verdict { split, conclusion: assumption.opposite() },
                split.order(self.table),
            );
        }
    }

    /// Offers each of `common`, which all the runs of `split` have derived.
    pub(super) fn offer_common(&mut self, split: Split, common: &Literals) {
        self.weigh(split);
        let order = split.order(self.table);
        for conclusion in common.iter() {
            let verdict = Verdict { split, conclusion };
            if self.may_win(verdict, order) {
                let first = self.ends(verdict).next().map_or(0, |(_, node)| node as u32);
                self.offer(verdict, order | u32::from(!conclusion.is_on()) << 10 | first);
            }
        }
    }

    /// Whether any of `common` could be kept, going by those runs of `split` that there are.
    pub(super) fn is_promising(&mut self, split: Split, common: &Literals) -> bool {
        self.weigh(split);
        let order = split.order(self.table);
        common.iter().any(|conclusion| self.may_win(Verdict { split, conclusion }, order))
    }

    /// Tries a lower bound on the complexity, as if the branches shared all their lemmas.
    fn may_win(&self, verdict: Verdict, order: u32) -> bool {
        let (size, nested) = self.ends(verdict).fold((0, 0), |(size, nested), (run, node)| {
            let weight = run.weight(node);
            (size + weight.size, weight.nested.max(nested))
        });
        let rank = Rank { grade: 0, complexity: size + nested, order };
        self.selection.admits(rank, self.table.removals(verdict.conclusion))
    }

    fn offer(&mut self, verdict: Verdict, order: u32) {
        let size: u32 = self.ends(verdict).map(|(run, node)| run.weight(node).size).sum();
        let lemmas = self.ends(verdict).flat_map(|(run, node)| run.lemmas(node));
        let mut lemmas: Vec<_> = lemmas.map(|lemma| (lemma.identity, lemma.complexity)).collect();
        lemmas.sort_unstable();
        lemmas.dedup();
        let complexity = size + lemmas.iter().map(|lemma| lemma.1).sum::<u32>();
        let rank = Rank { grade: 0, complexity, order };
        self.selection.offer(rank, self.table.removals(verdict.conclusion), || verdict);
    }

    /// The nodes that a step ends in: the two of a clash, or the conclusion in each branch.
    pub(super) fn ends(&self, verdict: Verdict) -> impl Iterator<Item = (&Run, usize)> {
        let runs = verdict.split.assumptions(self.table).filter_map(|literal| self.run(literal));
        runs.flat_map(move |run| {
            let nodes = match (verdict.split, run.clash) {
                (Split::Clash(_), Some([early, late])) => [Some(early), Some(late)],
                _ => [Some(run.find(verdict.conclusion)), None],
            };
            nodes.into_iter().flatten().map(move |node| (run, node))
        })
    }

    pub(super) fn lemma(&self, rank: Rank, verdict: Verdict) -> Lemma {
        let (mut identity, mut premises) = (0, ConstraintSet::EMPTY);
        if let Split::Among(constraint) = verdict.split {
            premises.insert(constraint);
        }
        let explained = self.context.explained;
        for (run, end) in self.ends(verdict) {
            for node in run.lineage(end) {
                identity = identify(identity, run.nodes[node].literal);
                match run.cause(node).why {
                    Why::Last(constraint) => premises.insert(constraint),
                    // A proof needs these premises too. A measure of complexity does without.
                    Why::Pattern(pattern) if explained => premises.extend(pattern.bases),
                    Why::Lemma(inner) if explained => {
                        premises |= &run.trail.lemmas[usize::from(inner)].premises;
                    }
                    _ => {}
                }
            }
        }
        let proof = explained.then(|| Box::new(proof::argument(self, verdict)));
        Lemma { complexity: rank.complexity, identity, premises, proof }
    }
}
