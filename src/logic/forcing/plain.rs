//! The plain twin of the prover: it follows every assumption and weighs every split.

use super::cases::{Cases, Split};
use super::constraints::{CandidateId, Constraint, Literal, is_pair};
use super::lemma::Selection;
use super::propagate::Linking;
use super::prover::Prover;
use super::table::Context;

impl Prover<'_> {
    /// What [`Prover::simplest`] must give.
    pub(crate) fn simplest_plainly(&self, context: &Context) -> Option<(Literal, u32)> {
        let (table, linking) = (&context.table, self.rules.linking);
        let mut cases = Cases::new(context, self.rules, table, Selection::simplest());
        let literals =
            || table.candidates.iter().flat_map(|candidate| [candidate.on(), candidate.off()]);
        cases.follow(literals()).expect("nothing stops it");
        literals().for_each(|assumption| cases.offer_clash(assumption));
        let starts = |&constraint: &Constraint| {
            let first = table.members(constraint).next();
            linking != Linking::OneDigit
                && first.is_some_and(|candidate| table.cell_size(candidate) >= self.least_start)
        };
        let doubles = |candidate: &CandidateId| {
            linking == Linking::Dynamic
                && !is_pair(table.places(Constraint::of_cell(candidate.cell())))
        };
        let among = Constraint::all().filter(starts).map(Split::Among);
        for split in among.chain(table.candidates.iter().filter(doubles).map(Split::Both)) {
            self.offer_common(&mut cases, split);
        }
        cases.selection.best().map(|(rank, verdict)| (verdict.conclusion, rank.complexity))
    }
}
