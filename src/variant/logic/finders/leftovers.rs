//! The law of leftovers. Some lines hold the same digits as that many jigsaw regions, so the cells
//! that only the lines have hold the same digits as those that only the regions have.

use crate::variant::logic::prelude::*;

pub fn find(board: &Board, index: usize) -> Finding {
    [0, 1].into_iter().find_map(|side| {
        let whole = Leftovers { index, side, digit: None };
        let [from, _] = whole.unmatched(board);
        let mut digits = from.iter().map(|&cell| board.filled(cell)).filter(Option::is_some);
        digits
            .find_map(|digit| offer(board, Leftovers { digit, ..whole }))
            .or_else(|| offer(board, whole))
    })
}

#[derive(Clone, Copy)]
struct Leftovers {
    index: usize,
    /// The side that is reasoned from.
    side: usize,
    /// A digit that stands on that side. Without one, the other side loses what this one lacks.
    digit: Option<u8>,
}

impl Leftovers {
    fn sides<'a>(&self, model: &'a Model) -> [&'a [usize]; 2] {
        let cells = &model.leftovers()[self.index].cells;
        let (inner, outer) = cells.split_at(cells.len() / 2);
        [inner, outer]
    }

    /// The side reasoned from and the other, less the digits that stand on both.
    fn unmatched(&self, board: &Board) -> [Vec<usize>; 2] {
        let sides = self.sides(board.model);
        let (mut from, mut to) = (sides[self.side].to_vec(), sides[1 - self.side].to_vec());
        from.retain(|&cell| {
            let is_twin =
                |&other: &usize| !board.is_open(cell) && board.filled(other) == board.filled(cell);
            to.iter().position(is_twin).map(|twin| to.remove(twin)).is_none()
        });
        [from, to]
    }
}

impl Insight for Leftovers {
    fn effect(&self, board: &Board) -> Effect {
        let [from, to] = self.unmatched(board);
        match self.digit {
            Some(_) if from.iter().all(|&cell| board.filled(cell) != self.digit) => Effect::NONE,
            Some(digit) => Effect::confining(board, &to, digit),
            None => {
                let digits = board.union(from);
                Effect::keeping(board, to.into_iter().map(|cell| (cell, digits)))
            }
        }
    }

    fn describe(&self, sketch: &mut Sketch, effect: &Effect) -> Phrase {
        let (model, [from, to]) = (sketch.model, self.unmatched(sketch.board));
        let (leftover, [inner, outer]) = (&model.leftovers()[self.index], self.sides(model));
        let named = |cells: &[usize]| Argument::all(cells.iter().map(|&cell| sketch.cell(cell)));
        let premise = say("leftovers-premise")
            .with("from", named(&from))
            .with("to", named(&to))
            .with("count", inner.len() - from.len())
            .with("lines", sketch.houses(Role::Base, &leftover.lines, model.digits))
            .with("regions", sketch.houses(Role::Cover, &leftover.regions, model.digits))
            .with("innies", sketch.cells(Role::Base, inner.iter().copied()))
            .with("outies", sketch.cells(Role::Extra, outer.iter().copied()));
        let reason = match self.digit {
            Some(digit) => say("leftovers-digit")
                .with("digit", sketch.digit(digit))
                .with("confined", sketch.confined(&to, digit, effect))
                .with(
                    "from",
                    Argument::all(
                        sketch
                            .board
                            .places(&from, digit)
                            .filter(|&it| !sketch.board.is_open(it))
                            .map(|it| sketch.cell(it)),
                    ),
                ),
            None => say("leftovers-lacking")
                .with("digits", sketch.any(effect.lost()))
                .with("from", Argument::any(from.iter().map(|&cell| sketch.cell(cell)))),
        };
        reason.with("premise", premise)
    }
}
