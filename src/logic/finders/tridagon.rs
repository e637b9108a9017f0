//! Tridagons: twelve cells that cannot be filled from three digits.
//!
//! Four boxes form a rectangle, and each has three cells on a diagonal, which may wrap around. If
//! all twelve held the same three digits, then from one box to the next the digits would keep their
//! cyclic order along the rows or columns that the boxes share. A rising diagonal reverses that
//! order between its rows and its columns, so with one or three of those it comes back reversed.

use std::ops::ControlFlow::Continue;

use crate::logic::board::Board;
use crate::logic::candidate_set::{CandidateSet, Effect};
use crate::logic::forcing::{self, Agreement};
use crate::logic::geometry::{count, members, nth_house, seeing_all};
use crate::logic::search::{Finding, Flow, Search};
use crate::logic::wording::{Argument, Phrase};
use crate::logic::{Fact, Pattern, Role, notation};
use crate::{CellSet, Digit, DigitSet, HouseKind};

/// With more extra candidates than this, their cases are too many to follow.
const MOST_EXTRAS: usize = 6;

#[derive(Clone, Copy)]
struct Tridagon {
    digits: DigitSet,
    cells: CellSet,
    /// The other candidates of the cells, of which one is true.
    extras: CandidateSet,
}

#[derive(Clone, Copy)]
struct Diagonal {
    cells: CellSet,
    rises: bool,
    extras: usize,
}

pub(crate) fn search(search: &mut Search) -> Flow {
    let board = search.board();
    let mut found = Vec::new();
    for digits in (0..512).filter(|&mask| count(mask) == 3).map(DigitSet::from_bits) {
        let in_box: [_; 9] = std::array::from_fn(|nth| diagonals(board, nth, digits));
        let pairs = [(0, 1), (0, 2), (1, 2)];
        for ((top, bottom), (left, right)) in pairs.into_iter().flat_map(|a| pairs.map(|b| (a, b)))
        {
            let boxes = [top * 3 + left, top * 3 + right, bottom * 3 + left, bottom * 3 + right];
            let none = Diagonal { cells: CellSet::EMPTY, rises: false, extras: 0 };
            combine(&boxes.map(|nth| &in_box[nth][..]), none, &mut |cells| {
                found.push(Tridagon { digits, cells, extras: board.select(!digits, cells) });
            });
        }
    }
    found.iter().try_for_each(|&tridagon| search.offer(tridagon))?;
    for tridagon in found.into_iter().filter(|it| it.extras.len() > 1) {
        forcing::agreements(search.board(), tridagon.extras, search.stop(), &mut |agreement| {
            search.offer(ByCases { tridagon, agreement })
        })?;
    }
    Continue(())
}

/// The diagonals of a box whose cells each have two or three of `digits`.
fn diagonals(board: &Board, nth: usize, digits: DigitSet) -> Vec<Diagonal> {
    let block = members(nth_house(HouseKind::Box, nth));
    let diagonal = |rises: bool, shift: usize| {
        let column = |row: usize| (shift + if rises { 2 * row } else { row }) % 3;
        let cells: CellSet = (0..3).map(|row| block[row * 3 + column(row)]).collect();
        let fits = cells.iter().all(|cell| (board.digits(cell) & digits).len() >= 2);
        fits.then(|| Diagonal { cells, rises, extras: board.select(!digits, cells).len() })
    };
    (0..6).filter_map(|kind| diagonal(kind >= 3, kind % 3)).collect()
}

/// Visits each choice of a diagonal from every box in which an odd number rise.
fn combine(boxes: &[&[Diagonal]], so_far: Diagonal, visit: &mut impl FnMut(CellSet)) {
    let Some((first, rest)) = boxes.split_first() else {
        return if so_far.rises {
            visit(so_far.cells)
        };
    };
    for next in first.iter().filter(|next| so_far.extras + next.extras <= MOST_EXTRAS) {
        let (cells, extras) = (so_far.cells | next.cells, so_far.extras + next.extras);
        combine(rest, Diagonal { cells, rises: so_far.rises != next.rises, extras }, visit);
    }
}

impl Tridagon {
    fn pattern(&self, board: &Board, message: &'static str) -> (Pattern, Phrase) {
        let pattern = Pattern::default()
            .cells(Role::Base, self.cells)
            .candidates(Role::Extra, self.extras)
            .candidates(Role::Base, board.select(self.digits, self.cells));
        let extras = self.extras.iter().map(|candidate| Fact { candidate, holds: true });
        let phrase = Phrase::new(message)
            .with("cells", notation::cells(self.cells))
            .with("digits", self.digits)
            .with("extras", Argument::any(extras));
        (pattern, phrase)
    }
}

impl Finding for Tridagon {
    fn effect(&self, board: &Board) -> Effect {
        let cells = self.extras.cells();
        let digits: DigitSet = Digit::all().filter(|&it| !self.extras[it].is_empty()).collect();
        match (cells.len(), digits.len()) {
            (1, 1) => Effect::placing(self.extras),
            (1, _) => Effect::removing(board.select(self.digits, cells)),
            (_, 1) => Effect::removing(board.select(digits, seeing_all(cells))),
            _ => Effect::default(),
        }
    }

    fn size(&self) -> usize {
        self.extras.len() - 1
    }

    fn describe(&self, board: &Board) -> (Pattern, Phrase) {
        self.pattern(board, "tridagon")
    }
}

/// Something that follows from each of a tridagon's extra candidates.
struct ByCases<'a> {
    tridagon: Tridagon,
    agreement: Agreement<'a>,
}

impl Finding for ByCases<'_> {
    fn effect(&self, _: &Board) -> Effect {
        self.agreement.fact().effect()
    }

    fn size(&self) -> usize {
        MOST_EXTRAS + self.agreement.complexity()
    }

    fn describe(&self, board: &Board) -> (Pattern, Phrase) {
        let (pattern, phrase) = self.tridagon.pattern(board, "tridagon-cases");
        (
            forcing::with_branches(pattern, &self.agreement.branches()),
            phrase.with("fact", self.agreement.fact()),
        )
    }
}
