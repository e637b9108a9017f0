//! A pivot that sees two cells of two candidates, so that one of the three holds a common digit.

use crate::variant::logic::prelude::*;

/// `size` is the number of the pivot's candidates.
pub fn find(board: &Board, pivot: usize, size: usize) -> Finding {
    let held = Some(board.open_digits(pivot)).filter(|held| held.len() == size)?;
    let is_pincer = |&cell: &usize| {
        let digits = board.open_digits(cell);
        digits.len() == 2 && (digits & held).len() == size - 1
    };
    let pincers: Vec<_> = board.model.common_peers([pivot].into_iter()).filter(is_pincer).collect();
    pincers.iter().enumerate().find_map(|(place, &first)| {
        pincers[..place].iter().find_map(|&second| {
            let digit = (board.digits(first) & board.digits(second)).single()?;
            offer(board, Wing { pivot, pincers: [second, first], digit })
        })
    })
}

struct Wing {
    pivot: usize,
    pincers: [usize; 2],
    digit: u8,
}

impl Wing {
    fn cells(&self) -> [usize; 3] {
        [self.pivot, self.pincers[0], self.pincers[1]]
    }
}

impl Insight for Wing {
    fn effect(&self, board: &Board) -> Effect {
        let digit = Digits::of(self.digit);
        let [pivot, first, second] = self.cells().map(|cell| board.digits(cell) - digit);
        if first.len() != 1 || second.len() != 1 || first == second || pivot != first | second {
            return Effect::NONE;
        }
        let cells = self.cells();
        let peers = board.model.common_peers(board.places(&cells, self.digit));
        Effect::removing(board, peers.map(|cell| (cell, digit)))
    }

    fn describe(&self, sketch: &mut Sketch, effect: &Effect) -> Phrase {
        let (board, digit) = (sketch.board, sketch.digit(self.digit));
        let holders = sketch.places(&self.cells(), self.digit, effect);
        sketch.cells(Role::Base, self.cells());
        sketch.candidates(Role::Cover, self.cells(), sketch.model.digits);
        let cases = self.pincers.map(|pincer| {
            sketch.sight(self.pivot, pincer);
            Phrase::new("wing-case")
                .with("shared", sketch.any(board.digits(pincer) - Digits::of(self.digit)))
                .with("pincer", sketch.cell(pincer))
                .with("digit", digit.clone())
        });
        Phrase::new("wing")
            .with("pivot", sketch.cell(self.pivot))
            .with("held", sketch.any(board.digits(self.pivot)))
            .with("cases", Argument::clauses(cases))
            .with("holders", holders)
            .with("digit", digit)
    }
}
