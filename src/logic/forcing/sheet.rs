//! The candidates that a search works on, and what all of its nested searches share.

use super::marks::{CHOICES, Choice, Literal, MARKS, Mark, MarkSet};
use super::set::Numbered;
use crate::logic::board::Board;
use crate::logic::geometry::count;
use crate::logic::search::Stop;
use crate::{Digit, House};

/// The candidates of the empty cells, seen from every choice.
#[derive(Clone)]
pub(crate) struct Sheet {
    /// For each choice, a bit for each member that is still a candidate.
    pub(super) places: [u16; CHOICES],
    pub(crate) marks: MarkSet,
}

impl Sheet {
    pub(crate) fn new(board: &Board) -> Self {
        let mut sheet = Self { places: [0; CHOICES], marks: MarkSet::EMPTY };
        for cell in board.open() {
            for mark in board.digits(cell).iter().map(|digit| Mark::new(cell, digit)) {
                sheet.marks.insert(mark);
                for &(choice, bit) in mark.seats() {
                    sheet.places[choice.index()] |= bit;
                }
            }
        }
        sheet
    }

    pub(crate) fn places(&self, choice: Choice) -> u16 {
        self.places[choice.index()]
    }

    pub(crate) fn members(&self, choice: Choice) -> impl Iterator<Item = Mark> + Clone + use<> {
        choice.members(self.places(choice))
    }

    /// How many candidates the cell of `mark` has.
    pub(crate) fn cell_size(&self, mark: Mark) -> usize {
        count(self.places(mark.seats()[0].0))
    }

    /// The marks that go when `conclusion` is drawn: itself, or the rest of its cell.
    pub(crate) fn removals(
        &self,
        conclusion: Literal,
    ) -> impl Iterator<Item = Mark> + Clone + use<> {
        let (cell, bit) = conclusion.mark().seats()[0];
        cell.members(if conclusion.is_on() { self.places(cell) & !bit } else { bit })
    }
}

/// A search was told to give up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Stopped;

/// What stays the same through one search and all those nested in it.
pub(crate) struct Context<'a> {
    stop: Stop<'a>,
    /// The position itself, under no assumption.
    pub(crate) sheet: Sheet,
    /// Whether lemmas keep their proofs, to be shown.
    pub(super) explained: bool,
    /// The rivals of every mark, one list after another.
    rivals: Vec<Mark>,
    /// Where a mark's rivals start, where those in other cells start, and where they end.
    bounds: [[u16; 3]; MARKS],
    /// How many cells of each house are empty.
    pub(super) empty_cells: [usize; 27],
    /// How many times each digit is still to be placed.
    pub(super) unplaced: [usize; 9],
}

impl<'a> Context<'a> {
    pub(crate) fn new(board: &Board, stop: Stop<'a>) -> Self {
        let sheet = &Sheet::new(board);
        let mut context = Self {
            stop,
            sheet: sheet.clone(),
            explained: false,
            rivals: Vec::with_capacity(4096),
            bounds: [[0; 3]; MARKS],
            empty_cells: std::array::from_fn(|house| board.open_count(House::from_index(house))),
            unplaced: std::array::from_fn(|digit| 9 - board.filled(Digit::from_index(digit)).len()),
        };
        sheet.marks.iter().for_each(|mark| context.list_rivals(sheet, mark));
        context
    }

    fn list_rivals(&mut self, sheet: &Sheet, mark: Mark) {
        let [(cell, digit), (block, place), (row, _), (column, _)] = *mark.seats();
        let outside = |index: usize| !(0b111 << (index / 3 * 3));
        let start = self.rivals.len();
        self.rivals.extend(cell.members(sheet.places(cell) & !digit));
        let middle = self.rivals.len();
        for (choice, mask) in [
            (block, !place),
            (row, outside(mark.cell().column_index())),
            (column, outside(mark.cell().row_index())),
        ] {
            self.rivals.extend(choice.members(sheet.places(choice) & mask));
        }
        self.bounds[mark.index()] = [start, middle, self.rivals.len()].map(|bound| bound as u16);
    }

    /// The rivals of `mark` on the outermost sheet: in its cell, unless `same_digit`, and then in
    /// its box, row and column.
    pub(super) fn rivals(&self, mark: Mark, same_digit: bool) -> &[Mark] {
        let bounds = &self.bounds[mark.index()];
        &self.rivals[bounds[usize::from(same_digit)].into()..bounds[2].into()]
    }

    pub(crate) fn check(&self) -> Result<(), Stopped> {
        if (self.stop)() { Err(Stopped) } else { Ok(()) }
    }
}
