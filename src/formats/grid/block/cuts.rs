//! Where to cut a run that has more rows than a grid.

use super::{Block, leading_fillers};
use crate::formats::error::Fault;
use crate::formats::grid::fit::keeps_rules;
use crate::formats::grid::{Gap, Row};

impl Block {
    /// Finds the grid among nine rows or more that end at a gap.
    pub(super) fn settle(&mut self) {
        let count = self.rows.len();
        if count == 9 {
            return match self.lost_bands() {
                Some(rows) => self.abandon(rows, false),
                None => self.take(9),
            };
        }
        // The last nine rows are a grid if they stand apart, or only one row precedes them.
        let (start, gap) = (count - 9, self.rows[count - 9].gap);
        let is_apart = self.run == start || gap.has_title || gap.rules > 1;
        if gap.is_present && (is_apart || start - leading_fillers(&self.rows[..start]) <= 1) {
            self.abandon(start, true);
            return self.take(9);
        }
        if self.run < start {
            self.abandon(self.run, true);
        }
        match self.nine_of_more() {
            Some(Ok(keep)) => {
                self.discard(keep[0]);
                let mut places = keep[0]..;
                self.rows.retain(|_| places.next().is_some_and(|place| keep.contains(&place)));
                self.take(9);
            }
            Some(Err(fault)) => self.refuse(self.rows.len(), fault),
            // The last run is the start of the next grid, if that is the smaller mistake.
            None if self.run > 0 && self.run.abs_diff(9) <= self.rows.len().abs_diff(9) => {
                self.abandon(self.run, false);
            }
            None => self.abandon(self.rows.len(), false),
        }
    }

    /// Where nine rows are really the bands of two grids, the number that belong to the first.
    fn lost_bands(&self) -> Option<usize> {
        let divides = |gap: Gap, other: Gap| {
            let is_ruled = other.rules == 1 && !other.has_title;
            gap.has_title || gap.is_present && is_ruled && gap.rules != 1
        };
        let (upper, lower) = (self.rows[3].gap, self.rows[6].gap);
        divides(lower, upper).then_some(6).or(divides(upper, lower).then_some(3))
    }

    /// The places of the grid's rows, if all the others can be explained away.
    fn nine_of_more(&self) -> Option<Result<Vec<usize>, Fault>> {
        let (rows, count) = (&self.rows, self.rows.len());
        if count == 10 && (rows[0].is_ruler() || is_stray(&rows[0], &rows[1..])) {
            return Some(Ok((1..10).collect()));
        }
        if count == 10 && is_stray(&rows[9], &rows[..9]) {
            return Some(Ok((0..9).collect()));
        }
        let real: Vec<_> = (0..count).filter(|&place| rows[place].filler().is_none()).collect();
        let starts = real.last()?.saturating_sub(8)..=real[0].min(count - 9);
        match starts.clone().count() {
            _ if real.len() == 9 => Some(Ok(real)),
            0 if count == 11 && !real.contains(&3) && !real.contains(&7) => {
                Some(Ok(vec![0, 1, 2, 4, 5, 6, 8, 9, 10]))
            }
            0 => None,
            1 => Some(Ok((*starts.start()..).take(9).collect())),
            _ => Some(Err(unclear())),
        }
    }

    /// Takes the first grid off a long run, in which empty rows may be spacers.
    pub(super) fn split_run(&mut self) {
        self.abandon(self.run, true);
        let is_spacer = |place: usize| matches!(self.rows[place].filler(), Some(' ' | '-'));
        let lead = (0..self.rows.len()).take_while(|&place| is_spacer(place)).count();
        let starts: Vec<_> =
            (lead.saturating_sub(8)..=lead).filter(|start| is_spacer(start + 9)).collect();
        match starts[..] {
            [] if lead == 0 && is_spacer(3) && is_spacer(7) => self.refuse(11, unclear()),
            [] if lead == 0 => self.split_unmarked(),
            [] => self.refuse(lead + 8, unclear()),
            [start] => {
                self.discard(start);
                self.take(9);
            }
            [start, ..] => self.refuse(start + 9, unclear()),
        }
    }

    /// With nothing between the grids, only the rules of Sudoku can show that the first has a row
    /// too few or too many: the next nine rows clash, and those one higher or lower do not.
    fn split_unmarked(&mut self) {
        let keeps_rules = |start: usize| self.rows.get(start..start + 9).is_some_and(keeps_rules);
        let shift =
            (!keeps_rules(9)).then(|| [8, 10].into_iter().find(|&start| keeps_rules(start)));
        match shift.flatten() {
            None => self.take(9),
            Some(height) if height == 10 || !keeps_rules(0) => self.abandon(height, false),
            Some(_) => {
                let fault = Fault::new("this grid or the next has 8 rows instead of 9");
                self.refuse(8, fault.clone());
                self.refuse(9, fault);
            }
        }
    }
}

fn unclear() -> Fault {
    Fault::new(
        "it is unclear which empty rows belong to this grid; --from grid takes nine rows at a time",
    )
}

/// Whether a row is unlike all of a grid beside it, as a title that is mostly digits would be.
fn is_stray(row: &Row, grid: &[Row]) -> bool {
    row.filler().is_none() && !row.is_sound() && grid.iter().all(Row::is_sound)
}
