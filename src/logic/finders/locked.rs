//! Locked candidates: a digit whose places in one house all lie in another.

use std::ops::ControlFlow::{self, Continue};

use crate::logic::board::Board;
use crate::logic::candidate_set::{CandidateSet, Effect};
use crate::logic::geometry::{crossing, houses, members};
use crate::logic::search::{Finding, Flow, Search};
use crate::logic::wording::{Argument, Phrase};
use crate::logic::{Pattern, Role};
use crate::{CellSet, Digit, DigitSet, House, HouseKind};

/// `digit` has two or three places in `base`, all in `cover`, and so leaves `victims`.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Locked {
    pub(crate) digit: Digit,
    pub(crate) base: House,
    pub(crate) cover: House,
    pub(crate) victims: CellSet,
}

/// Visits the patterns that remove something, by base, then cover, then digit. One of the two
/// kinds is `Box`.
pub(crate) fn find<B>(
    board: &Board,
    (bases, covers): (HouseKind, HouseKind),
    mut visit: impl FnMut(Locked) -> ControlFlow<B>,
) -> ControlFlow<B> {
    for base in houses(bases) {
        let mut thirds = [DigitSet::EMPTY; 3];
        for (place, &cell) in members(base).iter().enumerate() {
            let third = if covers == HouseKind::Column { place % 3 } else { place / 3 };
            thirds[third] |= board.digits(cell);
        }
        for (third, cover) in crossing(base, covers).enumerate() {
            for digit in thirds[third] - thirds[(third + 1) % 3] - thirds[(third + 2) % 3] {
                let victims = board.places_in(cover, digit) - base.cells();
                if !victims.is_empty() && board.places_in(base, digit).single().is_none() {
                    visit(Locked { digit, base, cover, victims })?;
                }
            }
        }
    }
    Continue(())
}

pub(crate) fn search_pointing(search: &mut Search) -> Flow {
    find(search.board(), (HouseKind::Box, HouseKind::Row), |found| search.offer(found))?;
    find(search.board(), (HouseKind::Box, HouseKind::Column), |found| search.offer(found))
}

pub(crate) fn search_claiming(search: &mut Search) -> Flow {
    find(search.board(), (HouseKind::Row, HouseKind::Box), |found| search.offer(found))?;
    find(search.board(), (HouseKind::Column, HouseKind::Box), |found| search.offer(found))
}

impl Finding for Locked {
    fn effect(&self, _: &Board) -> Effect {
        Effect::removing(CandidateSet::of(self.digit, self.victims))
    }

    fn describe(&self, board: &Board) -> (Pattern, Phrase) {
        let Self { digit, base, cover, .. } = *self;
        let pattern = Pattern::default()
            .houses(Role::Base, [base], digit)
            .houses(Role::Cover, [cover], digit)
            .candidates(Role::Base, board.select(digit, base.cells()));
        let phrase = Phrase::new("locked-candidates")
            .with("digit", digit)
            .with("base", base)
            .with("cover", cover)
            .with("cells", Argument::any(board.places_in(base, digit)));
        (pattern, phrase)
    }
}
