//! Decides which rows make a grid.
//!
//! Blank lines, rules and titles cut the rows into runs. A grid may be several runs, as when its
//! bands are ruled off, and a run may be several grids. A grid is taken only once it is known how
//! its run ends, so that a missing or an extra row spoils that grid and not the next.

mod cuts;

use super::{Gap, Labels, Row, Square, fit, reject};
use crate::formats::error::Fault;
use crate::formats::{Found, Record};

/// A run this long is more than one grid, not one grid with extra rows.
const TWO_GRIDS: usize = 14;
/// Enough of a run to see the second grid whole, even if the first has a row too many.
const LOOKAHEAD: usize = 19;

/// A grid, and whether it had pencil marks in it.
pub struct Drawn {
    pub found: Found,
    pub is_marked: bool,
}

#[derive(Default)]
pub struct Block {
    rows: Vec<Row>,
    /// Where the last run starts in `rows`.
    run: usize,
    /// What has come since the last row.
    next_gap: Gap,
    /// Takes rows of blanks as they come, nine rows at a time.
    literally: bool,
    pub drawn: Vec<Drawn>,
}

impl Block {
    pub fn new(literally: bool) -> Self {
        Self { literally, ..Self::default() }
    }

    pub fn is_empty(&self) -> bool {
        self.rows.is_empty()
    }

    /// Whether a row has come that is more than a rule or a spacer.
    pub fn has_begun(&self) -> bool {
        leading_fillers(&self.rows) < self.rows.len()
    }

    /// Whether the rows are a whole grid unless more follow.
    pub fn may_be_whole(&self) -> bool {
        !self.rows.is_empty() && self.rows.len().is_multiple_of(9)
    }

    pub fn push(&mut self, mut row: Row) {
        if !self.literally && self.is_rule(&row) {
            return self.rule();
        }
        row.gap =
            Gap { is_present: self.run == self.rows.len(), ..std::mem::take(&mut self.next_gap) };
        self.rows.push(row);
        if !self.literally {
            self.drop_preamble();
        }
        if self.rows.len() == 9 && self.literally {
            self.take(self.rows.len());
        } else if self.run_length() >= LOOKAHEAD {
            self.split_run();
        } else if leading_fillers(&self.rows) > TWO_GRIDS {
            self.discard(1);
        }
    }

    /// Ends the run, at a blank line or a rule.
    pub fn gap(&mut self) {
        if self.run_length() >= TWO_GRIDS {
            self.split_run();
        }
        if self.rows.len() >= 9 {
            self.settle();
        }
        self.run = self.rows.len();
    }

    pub fn rule(&mut self) {
        self.gap();
        self.next_gap.rules = self.next_gap.rules.saturating_add(1);
    }

    pub fn title(&mut self) {
        self.gap();
        if leading_fillers(&self.rows) == self.rows.len() {
            self.discard(self.rows.len());
        }
        self.next_gap.has_title = true;
    }

    /// No more rows can follow.
    pub fn end(&mut self) {
        self.gap();
        self.abandon(self.rows.len(), false);
    }

    /// The rows of the last run from its first digit on.
    fn run_length(&self) -> usize {
        let run = &self.rows[self.run..];
        run.len() - leading_fillers(run)
    }

    /// Nine dashes are a rule in a grid whose blanks are dots.
    fn is_rule(&self, row: &Row) -> bool {
        row.filler().is_some_and(|filler| has_other_blank(&self.rows, filler))
    }

    /// Drops what stood above the first real row and turns out not to be a row.
    fn drop_preamble(&mut self) {
        while let [first, rest @ ..] = &self.rows[..] {
            let is_rule = first.filler().is_some_and(|filler| has_other_blank(rest, filler));
            let is_ruler = matches!(rest, [second] if second.has_bars && !first.has_bars);
            if !(is_rule || is_ruler && first.is_ruler()) {
                break;
            }
            self.discard(1);
        }
    }

    /// Makes a record of the first `count` rows.
    fn take(&mut self, count: usize) {
        let mut rows = self.remove(count);
        let is_marked = rows.iter().any(Row::has_marks);
        let position = match rows[1..].iter().find(|row| row.gap.has_title) {
            Some(row) => Err(row.error(Fault::new("the line before this row interrupts the grid"))),
            None => fit(&mut rows, self.literally),
        };
        let Labels { name, comment } = std::mem::take(&mut rows[0].labels);
        let found = position.map(|position| Record { name, comment, ..position.into() });
        self.drawn.push(Drawn { found, is_marked });
    }

    /// Gives up on the first `count` rows. One row before a grid is its title.
    fn abandon(&mut self, count: usize, before_grid: bool) {
        let real = self.rows[..count].iter().filter(|row| row.filler().is_none()).count();
        let is_long =
            |row: &Row| row.squares.iter().filter(|&&it| it != Square::EMPTY).count() > 16;
        if real == 0
            || real == 1
                && before_grid
                && !self.rows[..count].iter().any(|row| row.filler().is_none() && is_long(row))
        {
            return self.discard(count);
        }
        let found = Err(reject(&self.remove(count)));
        self.drawn.push(Drawn { found, is_marked: false });
    }

    fn refuse(&mut self, count: usize, fault: Fault) {
        let found = Err(self.remove(count)[0].error(fault));
        self.drawn.push(Drawn { found, is_marked: false });
    }

    /// Drops rows that are not rows after all, and hands their title on.
    fn discard(&mut self, count: usize) {
        let dropped = self.remove(count);
        if let Some(first) = self.rows.first_mut() {
            for Labels { name, comment } in dropped.into_iter().rev().map(|row| row.labels) {
                first.labels.name = first.labels.name.take().or(name);
                first.labels.comment = first.labels.comment.take().or(comment);
            }
        }
    }

    fn remove(&mut self, count: usize) -> Vec<Row> {
        self.run = self.run.saturating_sub(count);
        self.rows.drain(..count).collect()
    }
}

fn leading_fillers(rows: &[Row]) -> usize {
    rows.iter().take_while(|row| row.filler().is_some()).count()
}

/// Whether the rows show their blanks, and never with `filler`.
fn has_other_blank(rows: &[Row], filler: char) -> bool {
    let real = rows.iter().filter(|row| row.filler().is_none() && row.is_sound());
    let mut blanks =
        real.flat_map(|row| &row.squares).filter(|s| matches!(s, Square::Blank(_))).peekable();
    blanks.peek().is_some() && blanks.all(|&blank| blank != Square::Blank(filler))
}
