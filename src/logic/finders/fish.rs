//! X-wing, swordfish and jellyfish: some lines whose places for a digit lie in as many others.

use std::ops::ControlFlow::{self, Continue};

use crate::logic::board::Board;
use crate::logic::candidate_set::{CandidateSet, Effect};
use crate::logic::geometry::{across, bits, cells_of, count, locked_choices, nth_house};
use crate::logic::search::{Finding, Flow, Search};
use crate::logic::wording::{Argument, Phrase};
use crate::logic::{Pattern, Role};
use crate::{CellSet, Digit, House, HouseKind};

/// The lines `bases` of kind `lines` have `digit` only in the crossing lines `covers`. Both are
/// masks of nine bits.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Fish {
    pub(crate) digit: Digit,
    pub(crate) lines: HouseKind,
    pub(crate) bases: u16,
    pub(crate) covers: u16,
}

impl Fish {
    pub(crate) fn base_houses(&self) -> impl Iterator<Item = House> + Clone {
        bits(self.bases).map(|nth| nth_house(self.lines, nth))
    }

    pub(crate) fn cover_houses(&self) -> impl Iterator<Item = House> + Clone {
        bits(self.covers).map(|nth| nth_house(across(self.lines), nth))
    }

    /// The digit's places in the cover lines, outside the base lines.
    pub(crate) fn victims(&self, board: &Board) -> CellSet {
        (board.places(self.digit) & cells_of(self.cover_houses())) - cells_of(self.base_houses())
    }
}

/// The places of `digit` in each row, or in each column.
pub(super) fn line_masks(board: &Board, digit: Digit, lines: HouseKind) -> [u16; 9] {
    std::array::from_fn(|nth| board.place_mask(nth_house(lines, nth), digit))
}

/// Visits the fish of one digit that remove something, by the bit mask of their base lines. Each
/// base line has two places or more.
pub(crate) fn find<B>(
    board: &Board,
    digit: Digit,
    lines: HouseKind,
    size: usize,
    mut visit: impl FnMut(Fish) -> ControlFlow<B>,
) -> ControlFlow<B> {
    let masks = line_masks(board, digit, lines);
    locked_choices(&masks, size, &mut |bases, covers| visit(Fish { digit, lines, bases, covers }))
}

pub(crate) fn search<const SIZE: usize>(search: &mut Search) -> Flow {
    for digit in Digit::all() {
        for lines in [HouseKind::Row, HouseKind::Column] {
            find(search.board(), digit, lines, SIZE, |fish| search.offer(fish))?;
        }
    }
    Continue(())
}

impl Finding for Fish {
    fn effect(&self, board: &Board) -> Effect {
        Effect::removing(CandidateSet::of(self.digit, self.victims(board)))
    }

    fn describe(&self, board: &Board) -> (Pattern, Phrase) {
        let pattern = Pattern::default()
            .houses(Role::Base, self.base_houses(), self.digit)
            .houses(Role::Cover, self.cover_houses(), self.digit)
            .candidates(Role::Base, board.select(self.digit, cells_of(self.base_houses())));
        let phrase = Phrase::new("fish")
            .with("digit", self.digit)
            .with("size", count(self.bases))
            .with("bases", Argument::all(self.base_houses()))
            .with("covers", Argument::all(self.cover_houses()));
        (pattern, phrase)
    }
}
