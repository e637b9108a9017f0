//! What follows from each of some candidates, of which a pattern says that one is true.

use std::ops::ControlFlow::{Break, Continue};

use super::constraints::{CandidateId, Literal};
use super::proof;
use super::propagate::{Propagator, Rules};
use super::run::Run;
use super::table::Context;
use crate::logic::board::Board;
use crate::logic::candidate_set::CandidateSet;
use crate::logic::search::Flow;
use crate::logic::{Branch, Fact};
use crate::solve::{Stop, Stopped};

/// A fact that every case leads to.
pub(crate) struct Agreement<'a> {
    context: &'a Context<'a>,
    runs: &'a [Run],
    conclusion: Literal,
}

/// Visits what all of `cases` agree on, when each is followed by singles and small patterns.
pub(crate) fn agreements(
    board: &Board,
    cases: CandidateSet,
    stop: Stop,
    visit: &mut dyn FnMut(Agreement) -> Flow,
) -> Flow {
    let context = &Context::new(board, stop);
    let mut propagator = Propagator::new(context, Rules::with_patterns(&[]), &context.table);
    let follow = |case| context.check().and_then(|()| propagator.run(CandidateId::from(case).on()));
    let Ok(mut runs) = cases.iter().map(follow).collect::<Result<Vec<_>, Stopped>>() else {
        return Break(());
    };
    let mut common = runs[0].derived;
    if !runs.iter().all(|run| common.narrow(&run.derived)) {
        return Continue(());
    }
    runs.iter_mut().for_each(Run::weigh);
    common.iter().try_for_each(|conclusion| visit(Agreement { context, runs: &runs, conclusion }))
}

impl Agreement<'_> {
    pub(crate) fn fact(&self) -> Fact {
        proof::fact(self.conclusion)
    }

    /// The number of facts in all the branches.
    pub(crate) fn complexity(&self) -> usize {
        self.runs.iter().map(|run| run.weight(run.find(self.conclusion)).size as usize).sum()
    }

    pub(crate) fn branches(&self) -> Vec<Branch> {
        let branch =
            |run: &Run| proof::branch(&self.context.table, run, [run.find(self.conclusion)]);
        self.runs.iter().map(branch).collect()
    }
}
