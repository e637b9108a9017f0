//! Where each assumption leads, without the reasons.
//!
//! A nested propagation with all its proofs is dear, and most assumptions lead nowhere. A closure
//! costs little, and it survives from one step to the next: a candidate that a step removes can
//! only carry a propagation further, so the closure goes on from where it stalled.

use super::marks::{Literals, Mark};
use super::parallel;
use super::propagate::{Propagator, Rules};
use super::sheet::{Context, Sheet, Stopped};

/// The closure of each mark being true. Keep one for each set of [`Rules`], along one solve.
#[derive(Default)]
pub(crate) struct Closures {
    /// Ascending by mark; `None` once the mark leads to a clash.
    closures: Vec<(Mark, Option<Closure>)>,
    /// The digits that were still to be placed when these were worked out.
    unplaced: [usize; 9],
}

struct Closure {
    /// The candidates that are left, once the closure has been worked out.
    sheet: Option<Sheet>,
    derived: Literals,
}

impl Closures {
    /// Brings the closures up to date with `sheet`, which has lost candidates since the last call.
    pub(super) fn update(
        &mut self,
        context: &Context,
        rules: Rules,
        sheet: &Sheet,
    ) -> Result<(), Stopped> {
        if self.unplaced != context.unplaced {
            let fresh = |mark| (mark, Some(Closure { sheet: None, derived: Literals::EMPTY }));
            self.closures = sheet.marks.iter().map(fresh).collect();
            self.unplaced = context.unplaced;
        }
        self.closures.retain(|&(mark, _)| sheet.marks.contains(mark));
        parallel::each(&mut self.closures, |(mark, state)| {
            if let Some(closure) = state
                && !closure.extend(context, rules, sheet, *mark)?
            {
                *state = None;
            }
            Ok(())
        })
    }

    /// Each mark, with at least what it derives; or with `None` if it may lead to a clash.
    pub(super) fn iter(&self) -> impl Iterator<Item = (Mark, Option<&Literals>)> {
        self.closures.iter().map(|(mark, state)| (*mark, state.as_ref().map(|it| &it.derived)))
    }
}

impl Closure {
    /// Tells whether it is still free of clashes.
    fn extend(
        &mut self,
        context: &Context,
        rules: Rules,
        sheet: &Sheet,
        mark: Mark,
    ) -> Result<bool, Stopped> {
        let start = self.sheet.as_ref().unwrap_or(sheet);
        let removed = start.marks - &sheet.marks;
        if !(removed & &self.derived.on).is_empty() {
            return Ok(false);
        }
        if self.sheet.is_none() || !removed.is_empty() {
            let first = self.sheet.is_none().then_some(mark.on());
            let mut propagator = Propagator::new(context, rules, start);
            let Some(more) =
                propagator.close(first.into_iter().chain(removed.iter().map(Mark::off)))?
            else {
                return Ok(false);
            };
            self.derived.add(&more);
            self.sheet = Some(propagator.sheet);
        }
        self.derived.off &= &sheet.marks;
        Ok(true)
    }
}
