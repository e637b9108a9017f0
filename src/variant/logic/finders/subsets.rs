//! As many cells as digits, within a house or another area where no digit repeats.

use super::{find_tight, picked};
use crate::variant::logic::prelude::*;

/// The cells of a house, or of one of the areas, which are numbered after the houses.
pub fn area<'a>(model: &'a Model, area: usize) -> &'a [usize] {
    match area.checked_sub(model.houses.len()) {
        None => &model.houses[area].cells,
        Some(area) => &model.areas[area].cells,
    }
}

pub fn naked(board: &Board, index: usize, size: u32) -> Finding {
    let cells = Some(area(board.model, index)).filter(|cells| cells.len() > size as usize)?;
    let mut masks = [0; 25];
    masks.iter_mut().zip(cells).for_each(|(mask, &cell)| *mask = board.open_digits(cell).bits());
    find_tight(&masks[..cells.len()], size, &|members| offer(board, Naked { area: index, members }))
}

pub fn hidden(board: &Board, house: usize, size: u32) -> Finding {
    let masks = board.place_masks(&board.model.houses[house].cells);
    find_tight(&masks[..board.model.digits.len()], size, &|digits| {
        offer(board, Hidden { house, digits: Digits::from_bits(digits) })
    })
}

struct Naked {
    area: usize,
    /// A bit for each of the area's cells that is in the subset.
    members: u32,
}

impl Insight for Naked {
    fn effect(&self, board: &Board) -> Effect {
        let cells = area(board.model, self.area);
        let digits = board.union(picked(cells, self.members));
        if digits.len() != self.members.count_ones() as usize {
            return Effect::NONE;
        }
        let others = picked(cells, !self.members & ((1 << cells.len()) - 1));
        Effect::removing(board, others.map(|cell| (cell, digits)))
    }

    fn describe(&self, sketch: &mut Sketch, _: &Effect) -> Phrase {
        let cells = picked(area(sketch.model, self.area), self.members);
        let digits = sketch.board.union(cells.clone());
        let house = match self.area.checked_sub(sketch.model.houses.len()) {
            None => sketch.house(Role::Cover, self.area, digits),
            Some(area) => sketch.rule(Role::Cover, sketch.model.areas[area].rule),
        };
        subset(sketch, "naked-subset", cells, digits).with("house", house)
    }
}

struct Hidden {
    house: usize,
    digits: Digits,
}

impl Hidden {
    fn cells(&self, board: &Board) -> impl Iterator<Item = usize> + Clone {
        let cells = board.model.houses[self.house].cells.iter().copied();
        cells.filter(|&cell| !(board.digits(cell) & self.digits).is_empty())
    }
}

impl Insight for Hidden {
    fn effect(&self, board: &Board) -> Effect {
        if self.cells(board).count() != self.digits.len() {
            return Effect::NONE;
        }
        Effect::keeping(board, self.cells(board).map(|cell| (cell, self.digits)))
    }

    fn describe(&self, sketch: &mut Sketch, _: &Effect) -> Phrase {
        let house = sketch.house(Role::Base, self.house, self.digits);
        subset(sketch, "hidden-subset", self.cells(sketch.board), self.digits).with("house", house)
    }
}

fn subset(
    sketch: &mut Sketch,
    id: &'static str,
    cells: impl Iterator<Item = usize> + Clone,
    digits: Digits,
) -> Phrase {
    sketch.candidates(Role::Base, cells.clone(), digits);
    Phrase::new(id)
        .with("size", digits.len())
        .with("cells", sketch.cells(Role::Base, cells))
        .with("digits", sketch.all(digits))
}
