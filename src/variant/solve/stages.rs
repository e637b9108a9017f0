//! Which solver gets a search, and when.

use std::ops::ControlFlow;

use super::lanes::Lanes;
use super::learning::Learning;
use super::masks::{Masks, Pause};
use super::model::{Effort, Model};
use super::weights::Weights;
use super::{Job, SharedVisit, Visit, classic};
use crate::variant::sudoku::Sudoku;

/// The masks ask the caller's stop once in this many guesses.
const GUESSES_UNWATCHED: u64 = 64;
/// Learning suits a search for at most this many solutions.
const FEW_SOLUTIONS: u64 = 100;

/// Who is shown the solutions.
pub(super) enum Visitor<'a> {
    /// One that needs the calling thread.
    Local(Visit<'a>),
    Shared(SharedVisit<'a>),
}

impl Visitor<'_> {
    fn visit(&mut self, masks: &[u32]) -> ControlFlow<()> {
        match self {
            Self::Local(visit) => visit(masks),
            Self::Shared(visit) => visit(masks),
        }
    }
}

/// Shows `visitor` each solution within `start`, once.
pub(super) fn search(sudoku: &Sudoku, start: &[u32], job: &Job, mut visitor: Visitor) {
    let (layout, rules) = (sudoku.layout(), sudoku.rules());
    let mut model = Model::new(layout, rules, Effort::LIGHT);
    let Some((mut root, mut weights)) = try_masks(&model, start, job, &mut visitor) else { return };
    if !model.is_simple() {
        model = Model::new(layout, rules, Effort::FULL);
        let Some(unfinished) = try_masks(&model, &root, job, &mut visitor) else { return };
        (root, weights) = unfinished;
    }

    if classic::can_solve(layout, &model) {
        classic::search(&root, job, &mut |masks| visitor.visit(masks));
    } else if let Visitor::Shared(visit) = visitor
        && job.limit <= FEW_SOLUTIONS
        && let Some(learning) = Learning::new(&model, &root)
    {
        learning.search(job, visit);
    } else {
        match (Lanes::new(&model), visitor) {
            (Some(lanes), Visitor::Shared(visit)) => lanes.search(&root, weights, job, visit),
            (Some(lanes), Visitor::Local(visit)) => lanes.search_alone(&root, weights, job, visit),
            (None, mut visitor) => finish_on_masks(&model, &root, job, &mut visitor),
        }
    }
}

/// Lets the masks search for a while. If that is not enough, `visitor` has seen nothing, and this
/// returns the masks before any guess, and where the search met trouble.
fn try_masks(
    model: &Model,
    start: &[u32],
    job: &Job,
    visitor: &mut Visitor,
) -> Option<(Vec<u32>, Weights)> {
    let mut masks = Masks::new(model);
    let root = masks.start(start).filter(|_| job.limit > 0)?.to_vec();
    let mut found = Vec::new();
    let pause = masks.search(job.patience.saturating_mul(model.heft()), &mut |solution| {
        found.push(solution.to_vec());
        if (found.len() as u64) < job.limit {
            ControlFlow::Continue(())
        } else {
            ControlFlow::Break(())
        }
    });
    job.count(masks.guesses);
    if pause == Pause::OutOfGuesses {
        return Some((root, masks.weights));
    }
    let _ = found.iter().try_for_each(|solution| visitor.visit(solution));
    None
}

fn finish_on_masks(model: &Model, root: &[u32], job: &Job, visitor: &mut Visitor) {
    let mut masks = Masks::new(model);
    masks.start(root);
    while masks.search(GUESSES_UNWATCHED, &mut |masks| visitor.visit(masks)) == Pause::OutOfGuesses
    {
        if job.note(GUESSES_UNWATCHED).is_err() {
            break;
        }
    }
    job.count(masks.guesses % GUESSES_UNWATCHED);
}
