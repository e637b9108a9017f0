//! Cells with one digit left, and digits with one place left.

use crate::variant::HouseKind;
use crate::variant::logic::prelude::*;

pub fn full_house(board: &Board, house: usize) -> Finding {
    let mut open = board.open_cells(&board.model.houses[house].cells);
    let cell = open.next().filter(|_| open.next().is_none())?;
    offer(board, Hidden { house, digit: board.digits(cell).first()? })
}

pub fn hidden_in_box(board: &Board, house: usize) -> Finding {
    is_box(board, house).then(|| hidden(board, house))?
}

pub fn hidden_elsewhere(board: &Board, house: usize) -> Finding {
    (!is_box(board, house)).then(|| hidden(board, house))?
}

pub fn is_box(board: &Board, house: usize) -> bool {
    matches!(board.model.houses[house].kind, HouseKind::Box | HouseKind::Region)
}

fn hidden(board: &Board, house: usize) -> Finding {
    let digit = board.lone_digits(&board.model.houses[house].cells).first()?;
    offer(board, Hidden { house, digit })
}

/// A digit with no place in some house, which only a false supposition brings about.
pub fn homeless_digit(board: &Board) -> Finding {
    board.model.houses.iter().enumerate().find_map(|(house, it)| {
        let digit = (board.model.digits - board.union(it.cells.iter().copied())).first()?;
        offer(board, Hidden { house, digit })
    })
}

pub fn naked(board: &Board, cell: usize) -> Finding {
    board.open_digits(cell).single().and_then(|_| offer(board, Naked(cell)))
}

struct Naked(usize);

impl Insight for Naked {
    fn effect(&self, board: &Board) -> Effect {
        board.digits(self.0).single().map_or(Effect::NONE, |it| Effect::placing(board, self.0, it))
    }

    fn describe(&self, sketch: &mut Sketch, _: &Effect) -> Phrase {
        let digits = sketch.board.digits(self.0);
        sketch.candidates(Role::Base, [self.0], digits);
        let cell = sketch.cells(Role::Base, [self.0]);
        Phrase::new("naked-single").with("cell", cell).with("digit", sketch.all(digits))
    }
}

struct Hidden {
    house: usize,
    digit: u8,
}

impl Insight for Hidden {
    fn effect(&self, board: &Board) -> Effect {
        let mut places = board.places(&board.model.houses[self.house].cells, self.digit);
        match (places.next(), places.next()) {
            (None, _) => Effect::CONTRADICTION,
            (Some(cell), None) => Effect::placing(board, cell, self.digit),
            _ => Effect::NONE,
        }
    }

    fn describe(&self, sketch: &mut Sketch, effect: &Effect) -> Phrase {
        let (board, cells) = (sketch.board, &sketch.model.houses[self.house].cells);
        let house = sketch.house(Role::Base, self.house, Digits::of(self.digit));
        let reason = match effect.placed {
            None => say("no-place"),
            Some((cell, _)) => {
                sketch.candidates(Role::Base, [cell], Digits::of(self.digit));
                let others: Vec<_> = board.open_cells(cells).filter(|&it| it != cell).collect();
                let id = if others.is_empty() { "full-house" } else { "hidden-single" };
                let blockers = self.blockers(sketch, others);
                let reason = Phrase::new(id).with("cell", sketch.cell(cell));
                reason
                    .with("count", blockers.len())
                    .with("blockers", sketch.cells(Role::Cover, blockers))
            }
        };
        reason.with("house", house).with("digit", sketch.digit(self.digit))
    }
}

impl Hidden {
    /// A few filled cells that keep the digit out of all of `others`, or none if there are none such.
    fn blockers(&self, sketch: &mut Sketch, mut others: Vec<usize>) -> Vec<usize> {
        let (board, model) = (sketch.board, sketch.model);
        let holders: Vec<_> =
            board.cells().filter(|&it| board.filled(it) == Some(self.digit)).collect();
        if !others.iter().all(|&other| holders.iter().any(|&it| model.sees(it, other))) {
            return Vec::new();
        }
        let mut blockers = Vec::new();
        while !others.is_empty() {
            let reach =
                |&&it: &&usize| others.iter().filter(|&&other| model.sees(it, other)).count();
            let Some(&best) = holders.iter().max_by_key(reach) else { break };
            others.iter().for_each(|&other| sketch.sight(best, other));
            others.retain(|&other| !model.sees(best, other));
            blockers.push(best);
        }
        blockers.sort_unstable();
        blockers
    }
}
