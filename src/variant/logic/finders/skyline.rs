//! Skyscraper clues: how many digits are higher than all before them.

use super::outside::value;
use crate::variant::OutsideKind;
use crate::variant::logic::prelude::*;

pub fn bounds(board: &Board, clue: usize) -> Finding {
    offer(board, Bounds { clue, seen: value(board.model, clue, OutsideKind::Skyscraper)? as u8 })
}

/// A high digit near the clue leaves too few higher ones to be seen.
struct Bounds {
    clue: usize,
    seen: u8,
}

impl Insight for Bounds {
    fn effect(&self, board: &Board) -> Effect {
        let (cells, size) = (&board.model.clues[self.clue].cells, board.model.size());
        if self.seen == 1 {
            return Effect::keeping(board, [(cells[0], Digits::of(size))]);
        }
        let bounds = (size - self.seen + 1..size).map(Digits::up_to);
        Effect::keeping(board, cells.iter().copied().zip(bounds))
    }

    fn describe(&self, sketch: &mut Sketch, effect: &Effect) -> Phrase {
        let Clue { rule, cells } = &sketch.model.clues[self.clue];
        sketch.cells(Role::Base, cells.iter().copied());
        let bounds = cells.iter().zip(sketch.model.size() - self.seen + 1..);
        let bounds =
            bounds.filter(|(cell, _)| effect.losers().any(|it| it == **cell)).map(|(&cell, it)| {
                say("at-most").with("what", sketch.cell(cell)).with("bound", sketch.digit(it))
            });
        say(if self.seen == 1 { "skyline-one" } else { "skyline-bounds" })
            .with("bounds", Argument::all(bounds))
            .with("seen", usize::from(self.seen))
            .with("law", sketch.law(*rule))
    }
}

pub fn counts(board: &Board, clue: usize) -> Finding {
    offer(board, Counts { clue, seen: value(board.model, clue, OutsideKind::Skyscraper)? })
}

/// The candidates of one cell with which the clue would see too many or too few.
struct Counts {
    clue: usize,
    seen: u32,
}

/// For each highest digit so far, a bit for each number of digits that can be seen.
type Views = [u32; 26];

impl Counts {
    /// The views after one more cell, the one at `place`.
    fn advance(views: &Views, place: usize, digits: Digits) -> Views {
        let mut next = [0; 26];
        for (highest, &counts) in views.iter().enumerate().filter(|(_, counts)| **counts != 0) {
            for digit in digits.iter().map(usize::from) {
                if digit > highest {
                    next[digit] |= counts << 1;
                // So many different digits must fit under the highest.
                } else if digit < highest && place < highest {
                    next[highest] |= counts;
                }
            }
        }
        next
    }

    /// The first cell that has such candidates, and each with the numbers that can then be seen.
    fn misses(&self, board: &Board) -> Option<(usize, Vec<(u8, u32)>)> {
        let cells = &board.model.clues[self.clue].cells;
        let mut views: Views = std::array::from_fn(|highest| u32::from(highest == 0));
        cells.iter().enumerate().find_map(|(place, &cell)| {
            let counts = |digit| {
                let later = cells.iter().enumerate().skip(place + 1);
                let start = Self::advance(&views, place, Digits::of(digit));
                later.fold(start, |views, (place, &later)| {
                    Self::advance(&views, place, board.digits(later) - Digits::of(digit))
                })[cells.len()]
            };
            let all = board.digits(cell).iter().map(|digit| (digit, counts(digit)));
            let misses: Vec<_> = all.filter(|(_, counts)| counts >> self.seen & 1 == 0).collect();
            views = Self::advance(&views, place, board.digits(cell));
            (!misses.is_empty()).then_some((cell, misses))
        })
    }
}

impl Insight for Counts {
    fn effect(&self, board: &Board) -> Effect {
        let misses = self.misses(board);
        Effect::removing(
            board,
            misses.map(|(cell, all)| (cell, all.iter().map(|it| it.0).collect())),
        )
    }

    fn describe(&self, sketch: &mut Sketch, _: &Effect) -> Phrase {
        let Clue { rule, cells } = &sketch.model.clues[self.clue];
        sketch.cells(Role::Base, cells.iter().copied());
        let (cell, misses) = self.misses(sketch.board).unwrap_or_default();
        let cases = misses.chunk_by(|a, b| a.1 == b.1).map(|alike| {
            say(if alike[0].1 == 0 { "skyline-unfit" } else { "skyline-case" })
                .with("cell", sketch.cell(cell))
                .with("digits", sketch.any(alike.iter().map(|it| it.0).collect()))
                .with("counts", Argument::any(ones(alike[0].1)))
        });
        say("skyline-counts").with("cases", Argument::clauses(cases)).with("law", sketch.law(*rule))
    }
}
