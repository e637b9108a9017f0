//! Where each assumption leads, without the reasons.
//!
//! A nested propagation with all its proofs is slow, and most assumptions lead nowhere. A closure
//! costs little, and it survives from one step to the next: a candidate that a step removes can
//! only carry a propagation further, so the closure goes on from where it stalled.

use super::constraints::{CandidateId, Literals};
use super::parallel;
use super::propagate::{Propagator, Rules};
use super::table::{CandidateTable, Context};
use crate::solve::Stopped;

/// The closure of each candidate being true. Keep one for each set of [`Rules`], along one solve.
#[derive(Default)]
pub(crate) struct Closures {
    /// Ascending by candidate; `None` once the candidate leads to a clash.
    closures: Vec<(CandidateId, Option<Closure>)>,
    /// The digits that were still to be placed when these were worked out.
    unplaced: [usize; 9],
}

struct Closure {
    /// The candidates that are left, once the closure has been worked out.
    table: Option<CandidateTable>,
    derived: Literals,
}

impl Closures {
    /// Brings the closures up to date with `table`, which has lost candidates since the last call.
    pub(super) fn update(
        &mut self,
        context: &Context,
        rules: Rules,
        table: &CandidateTable,
    ) -> Result<(), Stopped> {
        if self.unplaced != context.unplaced {
            let fresh =
                |candidate| (candidate, Some(Closure { table: None, derived: Literals::EMPTY }));
            self.closures = table.candidates.iter().map(fresh).collect();
            self.unplaced = context.unplaced;
        }
        self.closures.retain(|&(candidate, _)| table.candidates.contains(candidate));
        parallel::each(&mut self.closures, |(candidate, state)| {
            if let Some(closure) = state
                && !closure.extend(context, rules, table, *candidate)?
            {
                *state = None;
            }
            Ok(())
        })
    }

    /// Each candidate, with at least what it derives; or with `None` if it may lead to a clash.
    pub(super) fn iter(&self) -> impl Iterator<Item = (CandidateId, Option<&Literals>)> {
        self.closures
            .iter()
            .map(|(candidate, state)| (*candidate, state.as_ref().map(|it| &it.derived)))
    }
}

impl Closure {
    /// Tells whether it is still free of clashes.
    fn extend(
        &mut self,
        context: &Context,
        rules: Rules,
        table: &CandidateTable,
        candidate: CandidateId,
    ) -> Result<bool, Stopped> {
        let start = self.table.as_ref().unwrap_or(table);
        let removed = start.candidates - &table.candidates;
        if !(removed & &self.derived.on).is_empty() {
            return Ok(false);
        }
        if self.table.is_none() || !removed.is_empty() {
            let first = self.table.is_none().then_some(candidate.on());
            let mut propagator = Propagator::new(context, rules, start);
            let Some(more) =
                propagator.close(first.into_iter().chain(removed.iter().map(CandidateId::off)))?
            else {
                return Ok(false);
            };
            self.derived.add(&more);
            self.table = Some(propagator.table);
        }
        self.derived.off &= &table.candidates;
        Ok(true)
    }
}
