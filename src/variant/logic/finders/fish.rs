//! Some lines of a grid whose places for a digit lie in as many crossing lines.

use super::{find_tight, picked};
use crate::variant::logic::prelude::*;

/// A unit is a grid, a direction and a digit.
pub fn find(board: &Board, unit: usize, size: u32) -> Finding {
    let count = board.model.digits.len();
    let (grid, direction, digit) = (unit / count / 2, unit / count % 2, (unit % count) as u8 + 1);
    let mut masks = [0; 25];
    for (mask, &line) in masks.iter_mut().zip(&board.model.lines()[grid][direction]) {
        *mask = places(board, line, digit);
    }
    find_tight(&masks[..count], size, &|bases| offer(board, Fish { grid, direction, digit, bases }))
}

fn places(board: &Board, line: usize, digit: u8) -> u32 {
    let cells = board.model.houses[line].cells.iter().rev();
    cells.fold(0, |mask, &cell| mask << 1 | u32::from(board.digits(cell).contains(digit)))
}

struct Fish {
    grid: usize,
    direction: usize,
    digit: u8,
    /// A bit for each base line.
    bases: u32,
}

impl Fish {
    /// The base lines and the cover lines.
    fn lines(&self, board: &Board) -> [Vec<usize>; 2] {
        let lines = &board.model.lines()[self.grid];
        let bases: Vec<_> = picked(&lines[self.direction], self.bases).collect();
        let covers = bases.iter().fold(0, |all, &base| all | places(board, base, self.digit));
        [bases, picked(&lines[1 - self.direction], covers).collect()]
    }
}

impl Insight for Fish {
    fn effect(&self, board: &Board) -> Effect {
        let [bases, covers] = self.lines(board);
        let others = covers.iter().filter(|_| covers.len() == bases.len()).flat_map(|&cover| {
            let outside = places(board, cover, self.digit) & !self.bases;
            picked(&board.model.houses[cover].cells, outside)
        });
        Effect::removing(board, others.map(|cell| (cell, Digits::of(self.digit))))
    }

    fn describe(&self, sketch: &mut Sketch, _: &Effect) -> Phrase {
        let ([bases, covers], digits) = (self.lines(sketch.board), Digits::of(self.digit));
        for &base in &bases {
            sketch.candidates(Role::Base, sketch.model.houses[base].cells.iter().copied(), digits);
        }
        Phrase::new("fish")
            .with("size", bases.len())
            .with("bases", sketch.houses(Role::Base, &bases, digits))
            .with("covers", sketch.houses(Role::Cover, &covers, digits))
            .with("digit", sketch.digit(self.digit))
    }
}
