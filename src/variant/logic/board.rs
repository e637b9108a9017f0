//! The candidates of a position, and when each cell last changed.

use super::insight::Effect;
use super::model::Model;
use crate::solve::{NEVER, Stop};
use crate::variant::digits::ones;
use crate::variant::{Digits, Filling, Progress};

#[derive(Clone, Copy)]
struct Slot {
    /// A filled cell keeps its digit here, so that finders need not treat it apart.
    digits: Digits,
    is_filled: bool,
    changed: u32,
}

#[derive(Clone)]
pub struct Board<'a> {
    pub model: &'a Model<'a>,
    /// The long searches ask this.
    pub stop: Stop<'a>,
    slots: Vec<Slot>,
    open: usize,
    /// Counts the changes.
    clock: u32,
    /// The first cell that lost its last digit.
    emptied: Option<usize>,
    is_broken: bool,
}

impl<'a> Board<'a> {
    pub fn new(model: &'a Model<'a>, digits: &Filling) -> Self {
        let slots = model.start.iter().map(|&digits| Slot { digits, is_filled: false, changed: 1 });
        let (slots, open) = (slots.collect(), model.start.len());
        let mut board =
            Self { model, stop: NEVER, slots, open, clock: 1, emptied: None, is_broken: false };
        digits.digits().for_each(|(cell, digit)| board.place(cell, digit));
        board
    }

    /// The puzzle's givens with a player's entries and marks.
    pub fn of(model: &'a Model<'a>, progress: &Progress) -> Self {
        let mut board = Self::new(model, &model.sudoku.digits(progress));
        for (cell, &marks) in board.cells().zip(progress.marks.iter().flatten()) {
            if board.is_open(cell) {
                board.remove(cell, model.digits - marks);
            }
        }
        board
    }

    pub fn marks(&self) -> Vec<Digits> {
        self.cells().map(|cell| self.open_digits(cell)).collect()
    }

    pub fn progress(&self) -> Progress {
        let givens = self.model.sudoku.givens();
        let entry = |cell| self.filled(cell).filter(|_| givens.get(cell).is_none()).unwrap_or(0);
        let entries = self.cells().map(entry).collect::<Vec<_>>().into();
        Progress { entries, marks: Some(self.marks()) }
    }

    pub fn cells(&self) -> std::ops::Range<usize> {
        0..self.slots.len()
    }

    /// What the cell can hold, be it filled or not.
    pub fn digits(&self, cell: usize) -> Digits {
        self.slots[cell].digits
    }

    pub fn open_digits(&self, cell: usize) -> Digits {
        if self.is_open(cell) { self.digits(cell) } else { Digits::EMPTY }
    }

    pub fn is_open(&self, cell: usize) -> bool {
        !self.slots[cell].is_filled
    }

    pub fn filled(&self, cell: usize) -> Option<u8> {
        self.digits(cell).first().filter(|_| !self.is_open(cell))
    }

    pub fn open_cells(&self, cells: &[usize]) -> impl Iterator<Item = usize> + Clone {
        cells.iter().copied().filter(|&cell| self.is_open(cell))
    }

    /// The digits that some of `cells` can hold.
    pub fn union(&self, cells: impl IntoIterator<Item = usize>) -> Digits {
        cells.into_iter().fold(Digits::EMPTY, |all, cell| all | self.digits(cell))
    }

    /// Those of `cells` that hold `digit`, or can.
    pub fn places(&self, cells: &[usize], digit: u8) -> impl Iterator<Item = usize> + Clone {
        cells.iter().copied().filter(move |&cell| self.digits(cell).contains(digit))
    }

    /// For each digit from 1, a bit for each of the open `cells` that can hold it.
    pub fn place_masks(&self, cells: &[usize]) -> [u32; 25] {
        let mut masks = [0; 25];
        for (place, &cell) in cells.iter().enumerate() {
            ones(self.open_digits(cell).bits()).for_each(|bit| masks[bit] |= 1 << place);
        }
        masks
    }

    pub fn open_count(&self) -> usize {
        self.open
    }

    pub fn is_solved(&self) -> bool {
        self.open == 0 && !self.is_broken
    }

    /// Whether a contradiction has come to light.
    pub fn is_broken(&self) -> bool {
        self.is_broken
    }

    pub fn emptied(&self) -> Option<usize> {
        self.emptied
    }

    pub fn clock(&self) -> u32 {
        self.clock
    }

    pub fn has_changed(&self, cell: usize, since: u32) -> bool {
        self.slots[cell].changed > since
    }

    pub fn remove(&mut self, cell: usize, digits: Digits) {
        let slot = &mut self.slots[cell];
        if !(slot.digits & digits).is_empty() {
            self.clock += 1;
            (slot.digits, slot.changed) = (slot.digits - digits, self.clock);
            if slot.digits.is_empty() {
                self.emptied.get_or_insert(cell);
                self.is_broken = true;
            }
        }
    }

    pub fn place(&mut self, cell: usize, digit: u8) {
        let digits = Digits::of(digit);
        self.open -= usize::from(self.is_open(cell));
        self.clock += 1;
        self.slots[cell] = Slot { digits, is_filled: true, changed: self.clock };
        for (word, &peers) in self.model.peer_words(cell).iter().enumerate() {
            ones(peers).for_each(|bit| self.remove(word * 32 + bit, digits));
        }
    }

    pub fn apply(&mut self, effect: &Effect) {
        self.is_broken |= effect.is_contradiction;
        effect.removed.iter().for_each(|&(cell, digits)| self.remove(cell, digits));
        if let Some((cell, digit)) = effect.placed {
            self.place(cell, digit);
        }
    }

    /// Places singles until none is left, without a record of them.
    pub fn fill(&mut self) {
        while self.open > 0 && !self.is_broken {
            let before = self.open;
            for cell in self.cells() {
                if let Some(digit) = self.open_digits(cell).single() {
                    self.place(cell, digit);
                }
            }
            if self.open == before {
                self.model.houses.iter().for_each(|house| self.fill_house(&house.cells));
            }
            if self.open == before {
                return;
            }
        }
    }

    fn fill_house(&mut self, cells: &[usize]) {
        self.is_broken |= self.union(cells.iter().copied()) != self.model.digits;
        for digit in self.lone_digits(cells).iter() {
            let place = self.places(cells, digit).next();
            place.into_iter().for_each(|cell| self.place(cell, digit));
        }
    }

    /// The digits that have exactly one open place in a house.
    pub fn lone_digits(&self, cells: &[usize]) -> Digits {
        let (mut once, mut twice) = (Digits::EMPTY, Digits::EMPTY);
        for &cell in cells {
            twice |= once & self.open_digits(cell);
            once |= self.open_digits(cell);
        }
        once - twice
    }
}
