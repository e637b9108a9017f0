//! What follows from an equation: its last cell, and the ways to fill it.

use std::sync::Arc;

use super::bounds::bounds_of;
use super::terms::{Terms, premise};
use super::ways::Ways;
use crate::variant::logic::prelude::*;

/// The most open cells of a sum whose needed digits are looked for.
const MOST_FOR_NEEDS: usize = 5;

pub fn last_cell(board: &Board, sum: usize) -> Finding {
    let equation = &board.model.sums[sum];
    board.open_cells(&equation.cells).nth(1).is_none().then(|| last_of(board, equation))?
}

pub fn bounds(board: &Board, sum: usize) -> Finding {
    bounds_of(board, loose(board, sum)?)
}

/// For a sum with at most `most` open cells.
pub fn combinations(board: &Board, sum: usize, most: usize) -> Finding {
    combinations_of(board, loose(board, sum)?, most)
}

pub fn needed(board: &Board, sum: usize) -> Finding {
    needed_of(board, loose(board, sum)?)
}

/// A stated sum that no group speaks for.
fn loose<'a>(board: &Board<'a>, sum: usize) -> Option<&'a Arc<Equation>> {
    Some(&board.model.sums[sum])
        .filter(|it| matches!(it.source, Source::Rule { is_group: false, .. }))
}

pub fn last_of(board: &Board, equation: &Arc<Equation>) -> Finding {
    offer(board, LastCell(equation.clone()))
}

pub fn combinations_of(board: &Board, equation: &Arc<Equation>, most: usize) -> Finding {
    offer(board, Combinations { equation: equation.clone(), most, needed: None })
}

pub fn needed_of(board: &Board, equation: &Arc<Equation>) -> Finding {
    let terms = Terms::new(board, equation);
    let cells = Some(terms.cells()).filter(|cells| (2..=MOST_FOR_NEEDS).contains(&cells.len()))?;
    let needed = Ways::new(board, &terms).needed(board.union(cells));
    needed.iter().map(Some).find_map(|needed| {
        offer(board, Combinations { equation: equation.clone(), most: MOST_FOR_NEEDS, needed })
    })
}

struct LastCell(Arc<Equation>);

impl Insight for LastCell {
    fn effect(&self, board: &Board) -> Effect {
        let Terms { open, total } = Terms::new(board, &self.0);
        match open[..] {
            [] if total != 0 => Effect::CONTRADICTION,
            [(cell, factor)] => (board.digits(cell).iter())
                .find(|&digit| factor * i32::from(digit) == total)
                .map_or(Effect::CONTRADICTION, |digit| Effect::placing(board, cell, digit)),
            _ => Effect::NONE,
        }
    }

    fn describe(&self, sketch: &mut Sketch, effect: &Effect) -> Phrase {
        let reason = match sketch.board.open_cells(&self.0.cells).next() {
            None => say("sum-missed"),
            Some(cell) if effect.is_contradiction => {
                say("sum-unfit").with("holdings", sketch.holding(cell))
            }
            Some(_) => say("last-cell"),
        };
        reason.with("premise", premise(sketch, &self.0))
    }
}

/// The candidates that no way uses, or else a digit that every way has.
struct Combinations {
    equation: Arc<Equation>,
    most: usize,
    needed: Option<u8>,
}

impl Insight for Combinations {
    fn effect(&self, board: &Board) -> Effect {
        if !(2..=self.most).contains(&board.open_cells(&self.equation.cells).count()) {
            return Effect::NONE;
        }
        let terms = Terms::new(board, &self.equation);
        let ways = Ways::new(board, &terms);
        match self.needed {
            Some(digit) if ways.needed(Digits::of(digit)).is_empty() => Effect::NONE,
            Some(digit) => Effect::confining(board, &terms.cells(), digit),
            None => match ways.used() {
                [Digits::EMPTY, ..] => Effect::CONTRADICTION,
                used => Effect::keeping(board, terms.open.iter().map(|term| term.0).zip(used)),
            },
        }
    }

    fn describe(&self, sketch: &mut Sketch, effect: &Effect) -> Phrase {
        let (board, terms) = (sketch.board, Terms::new(sketch.board, &self.equation));
        let (premise, cells) = (premise(sketch, &self.equation), terms.cells());
        let ways = Ways::new(board, &terms);
        let listed = ways.list(LONGEST_LIST).map(|ways| sketch.ways(&cells, &ways));
        let reason = match (self.needed, listed) {
            _ if effect.is_contradiction => say("sum-unfit"),
            (Some(digit), listed) => listed
                .map_or(say("ways-needed"), |ways| say("ways-listed-needed").with("ways", ways))
                .with("digit", sketch.digit(digit))
                .with("confined", sketch.confined(&cells, digit, effect)),
            (None, Some(ways)) => say("ways-listed").with("ways", ways),
            (None, None) => say("ways-unused").with("cases", sketch.refuted(effect)),
        };
        for (&cell, used) in cells.iter().zip(ways.used()) {
            sketch.candidates(Role::Base, [cell], used);
        }
        reason.with("premise", premise).with("holdings", sketch.holdings(cells))
    }
}
