//! Odd and even cells, and quadruples.

use crate::variant::Rule;
use crate::variant::logic::prelude::*;

pub fn parity(board: &Board, clue: usize) -> Finding {
    let Rule::CellMark(mark) = board.model.rule(board.model.clues[clue].rule) else { return None };
    let digits = board.model.digits.iter().filter(|&digit| mark.allows(digit)).collect();
    offer(board, Parity { clue, digits })
}

struct Parity {
    clue: usize,
    digits: Digits,
}

impl Insight for Parity {
    fn effect(&self, board: &Board) -> Effect {
        Effect::keeping(board, [(board.model.clues[self.clue].cells[0], self.digits)])
    }

    fn describe(&self, sketch: &mut Sketch, effect: &Effect) -> Phrase {
        sketch.cells(Role::Base, effect.losers());
        say("parity").with("law", sketch.law(sketch.model.clues[self.clue].rule))
    }
}

fn listed<'a>(model: &'a Model, clue: usize) -> &'a [u8] {
    match model.rule(model.clues[clue].rule) {
        Rule::Quadruple(quadruple) => &quadruple.digits,
        _ => &[],
    }
}

pub fn quadruple(board: &Board, clue: usize) -> Finding {
    let listed = listed(board.model, clue);
    // All the digits first, and then each smaller choice of them.
    (1..1_u32 << listed.len()).rev().find_map(|choice| {
        let chosen = ones(choice).map(|place| listed[place]);
        offer(board, Crowded { clue, digits: chosen.collect() })
    })
}

/// Some digits of a quadruple have no more cells than they need.
struct Crowded {
    clue: usize,
    digits: Digits,
}

impl Crowded {
    fn cells(&self, board: &Board) -> impl Iterator<Item = usize> + Clone {
        let cells = board.model.clues[self.clue].cells.iter().copied();
        cells.filter(|&cell| !(board.digits(cell) & self.digits).is_empty())
    }

    fn needed(&self, model: &Model) -> impl Iterator<Item = u8> {
        listed(model, self.clue).iter().copied().filter(|&digit| self.digits.contains(digit))
    }
}

impl Insight for Crowded {
    fn effect(&self, board: &Board) -> Effect {
        match self.cells(board).count().cmp(&self.needed(board.model).count()) {
            std::cmp::Ordering::Less => Effect::CONTRADICTION,
            std::cmp::Ordering::Greater => Effect::NONE,
            _ => Effect::keeping(board, self.cells(board).map(|cell| (cell, self.digits))),
        }
    }

    fn describe(&self, sketch: &mut Sketch, effect: &Effect) -> Phrase {
        let Clue { rule, cells } = &sketch.model.clues[self.clue];
        sketch.cells(Role::Base, cells.iter().copied());
        sketch.candidates(Role::Base, self.cells(sketch.board), self.digits);
        say(if effect.is_contradiction { "quadruple-broken" } else { "quadruple" })
            .with("rule", sketch.rule(Role::Base, *rule))
            .with("digits", Argument::all(self.needed(sketch.model).map(|it| sketch.digit(it))))
            .with("cells", Argument::all(self.cells(sketch.board).map(|it| sketch.cell(it))))
    }
}

pub fn quadruple_digit(board: &Board, clue: usize) -> Finding {
    listed(board.model, clue).iter().find_map(|&digit| offer(board, Listed { clue, digit }))
}

struct Listed {
    clue: usize,
    digit: u8,
}

impl Insight for Listed {
    fn effect(&self, board: &Board) -> Effect {
        Effect::confining(board, &board.model.clues[self.clue].cells, self.digit)
    }

    fn describe(&self, sketch: &mut Sketch, effect: &Effect) -> Phrase {
        let Clue { rule, cells } = &sketch.model.clues[self.clue];
        sketch.cells(Role::Base, cells.iter().copied());
        say("quadruple-digit")
            .with("rule", sketch.rule(Role::Base, *rule))
            .with("digit", sketch.digit(self.digit))
            .with("confined", sketch.confined(cells, self.digit, effect))
    }
}
