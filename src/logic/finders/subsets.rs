//! Naked and hidden pairs, triples and quads.

use std::ops::ControlFlow::{self, Continue};

use crate::logic::board::Board;
use crate::logic::candidate_set::Effect;
use crate::logic::geometry::{
    boxes_first, cells_in, cells_of, houses_holding, locked_choices, members,
};
use crate::logic::search::{Finding, Flow, Search};
use crate::logic::wording::{Argument, Phrase};
use crate::logic::{Pattern, Role};
use crate::{CellSet, Digit, DigitSet, House};

/// As many `digits` as `cells` of `house`, which must go together.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Subset {
    pub(crate) house: House,
    pub(crate) cells: CellSet,
    pub(crate) digits: DigitSet,
}

impl Subset {
    fn new(house: House, places: u16, digits: u16) -> Self {
        Self { house, cells: cells_in(house, places), digits: DigitSet::from_bits(digits) }
    }
}

/// Visits the naked subsets that remove something in their house, by house and then by the bit
/// mask of their places. Each cell has two candidates or more.
pub(crate) fn naked<B>(
    board: &Board,
    houses: impl IntoIterator<Item = House>,
    size: usize,
    mut visit: impl FnMut(Subset) -> ControlFlow<B>,
) -> ControlFlow<B> {
    for house in houses.into_iter().filter(|&house| board.open_count(house) > size) {
        let masks = members(house).map(|cell| board.digits(cell).bits());
        locked_choices(&masks, size, &mut |places, digits| {
            visit(Subset::new(house, places, digits))
        })?;
    }
    Continue(())
}

/// Visits the hidden subsets that remove something, by house and then by the bit mask of their
/// digits. Each digit has two places or more.
pub(crate) fn hidden<B>(
    board: &Board,
    houses: impl IntoIterator<Item = House>,
    size: usize,
    mut visit: impl FnMut(Subset) -> ControlFlow<B>,
) -> ControlFlow<B> {
    for house in houses.into_iter().filter(|&house| board.open_count(house) > size) {
        let masks = std::array::from_fn(|digit| board.place_mask(house, Digit::from_index(digit)));
        locked_choices(&masks, size, &mut |digits, places| {
            visit(Subset::new(house, places, digits))
        })?;
    }
    Continue(())
}

pub(crate) fn search_naked<const SIZE: usize>(search: &mut Search) -> Flow {
    naked(search.board(), boxes_first(), SIZE, |subset| search.offer(Naked(subset)))
}

pub(crate) fn search_hidden<const SIZE: usize>(search: &mut Search) -> Flow {
    hidden(search.board(), boxes_first(), SIZE, |subset| search.offer(Hidden(subset)))
}

struct Naked(Subset);

impl Naked {
    /// The houses in which something is removed: two, if the cells share a box and a line.
    fn houses(&self, board: &Board) -> impl Iterator<Item = House> + Clone {
        let Subset { cells, digits, .. } = self.0;
        houses_holding(cells)
            .filter(move |house| !board.select(digits, house.cells() - cells).is_empty())
    }
}

impl Finding for Naked {
    fn effect(&self, board: &Board) -> Effect {
        Effect::removing(board.select(self.0.digits, cells_of(self.houses(board)) - self.0.cells))
    }

    fn describe(&self, board: &Board) -> (Pattern, Phrase) {
        let Subset { cells, digits, .. } = self.0;
        let pattern = Pattern::default()
            .cells(Role::Base, cells)
            .houses(Role::Cover, self.houses(board), digits)
            .candidates(Role::Base, board.select(digits, cells));
        let phrase = Phrase::new("naked-subset").with("house", Argument::any(self.houses(board)));
        (pattern, phrase.with("cells", cells).with("digits", digits).with("size", cells.len()))
    }
}

struct Hidden(Subset);

impl Finding for Hidden {
    fn effect(&self, board: &Board) -> Effect {
        Effect::removing(board.select(!self.0.digits, self.0.cells))
    }

    fn describe(&self, board: &Board) -> (Pattern, Phrase) {
        let Subset { house, cells, digits } = self.0;
        let pattern = Pattern::default()
            .houses(Role::Base, [house], digits)
            .cells(Role::Cover, cells)
            .candidates(Role::Base, board.select(digits, cells));
        let phrase = Phrase::new("hidden-subset").with("house", house);
        (pattern, phrase.with("cells", cells).with("digits", digits).with("size", cells.len()))
    }
}
