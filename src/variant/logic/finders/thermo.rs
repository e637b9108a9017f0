//! The bounds that one cell of a thermometer sets for those above or below it.

use crate::variant::logic::prelude::*;
use crate::variant::{LineKind, Rule};

pub fn bounds(board: &Board, clue: usize) -> Finding {
    let Clue { rule, cells } = &board.model.clues[clue];
    let gap = match board.model.rule(*rule) {
        Rule::Line(line) if line.kind == LineKind::Thermo => 1,
        Rule::Line(line) if line.kind == LineKind::SlowThermo => 0,
        _ => return None,
    };
    [true, false].into_iter().find_map(|is_rising| {
        (0..cells.len()).find_map(|skip| offer(board, Bounds { clue, gap, is_rising, skip }))
    })
}

struct Bounds {
    clue: usize,
    /// The least difference between neighbours.
    gap: u8,
    /// Whether it goes from the bulb, with lower bounds, or from the tip with upper ones.
    is_rising: bool,
    /// How many cells come before the one that it starts from.
    skip: usize,
}

impl Bounds {
    fn cell(&self, board: &Board, place: usize) -> Option<usize> {
        let cells = &board.model.clues[self.clue].cells;
        let place = Some(self.skip + place).filter(|&place| place < cells.len())?;
        Some(cells[if self.is_rising { place } else { cells.len() - 1 - place }])
    }

    fn extreme(&self, digits: Digits) -> Option<u8> {
        if self.is_rising { digits.first() } else { digits.last() }
    }

    /// The next cells with the digits that they keep, for as long as each loses some.
    fn kept(&self, board: &Board) -> impl Iterator<Item = (usize, Digits)> {
        let mut before = self.cell(board, 0).map_or(Digits::EMPTY, |cell| board.digits(cell));
        (1..).map_while(move |place| {
            let (cell, bound) = (self.cell(board, place)?, self.extreme(before)?);
            before = match self.is_rising {
                true => board.digits(cell) - Digits::up_to(bound + self.gap - 1),
                false => board.digits(cell) & Digits::up_to(bound - self.gap),
            };
            (before != board.digits(cell)).then_some((cell, before))
        })
    }
}

impl Insight for Bounds {
    fn effect(&self, board: &Board) -> Effect {
        Effect::keeping(board, self.kept(board))
    }

    fn describe(&self, sketch: &mut Sketch, effect: &Effect) -> Phrase {
        let (board, id) = (sketch.board, if self.is_rising { "at-least" } else { "at-most" });
        let start = self.cell(board, 0).unwrap_or_default();
        sketch.cells(Role::Base, [start]);
        sketch.cells(Role::Cover, effect.losers());
        let bound = |(cell, digits)| match self.extreme(digits) {
            Some(it) => say(id).with("what", sketch.cell(cell)).with("bound", sketch.digit(it)),
            None => say("nothing-fits").with("cell", sketch.cell(cell)),
        };
        let first = match board.filled(start) {
            Some(_) => sketch.holding(start),
            None => bound((start, board.digits(start))),
        };
        say("thermo-bounds")
            .with("start", first)
            .with("bounds", Argument::all(self.kept(board).map(bound)))
            .with("law", sketch.law(sketch.model.clues[self.clue].rule))
    }
}
