//! A 9x9 puzzle whose rules only limit single cells is a job for the classic solver.

use super::model::{Model, masks_of};
use super::{Job, Visit};
use crate::variant::layout::{Boxes, Layout};
use crate::{Candidates, Cell, DigitSet, Method, Solver};

pub(super) fn can_solve(layout: &Layout, model: &Model) -> bool {
    let is_classic =
        (layout.size(), layout.squares().len()) == (9, 81) && *layout.boxes() == Boxes::usual(9);
    is_classic && model.constraints() == layout.houses().len() && model.is_exact()
}

pub(super) fn search(root: &[u32], job: &Job, visit: Visit) {
    let (mut marks, mut solver) = (Candidates::ALL, Solver::new(Method::Fast));
    for (cell, &mask) in Cell::all().zip(root) {
        marks[cell] = DigitSet::from_bits(mask as u16);
    }
    // The job remembers a stop, which is the only way in which this can fail.
    let stop = || job.note(0).is_err();
    let _ = solver.for_each_solution_until(&marks, &stop, |grid| visit(&masks_of(&grid.into())));
    job.count(solver.guesses());
}
