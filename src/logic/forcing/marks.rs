//! The board as chains see it: 729 marks, and 324 choices that each need exactly one true mark.

use super::set::{Numbered, Set};
use crate::{Candidate, Cell, Digit, House};

pub(crate) const MARKS: usize = 729;
pub(crate) const CHOICES: usize = 324;

pub(crate) type MarkSet = Set<Mark, 12>;
pub(crate) type ChoiceSet = Set<Choice, 6>;

/// A candidate by its number. Marks order by cell, then digit.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Mark(u16);

/// The claim that a mark is true (on) or false (off).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Literal(u16);

/// Nine marks of which exactly one is true: the digits of a cell, or the places of a digit in a
/// house. Choices order as cells, boxes, rows, columns, which is the order that links are tried in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Choice(u16);

/// What a [`Choice`] is between.
#[derive(Clone, Copy)]
pub(crate) enum Between {
    Digits(Cell),
    Places(House, Digit),
}

static MEMBERS: [[Mark; 9]; CHOICES] = {
    let mut members = [[Mark(0); 9]; CHOICES];
    let mut slot = 0;
    while slot < CHOICES * 9 {
        members[slot / 9][slot % 9] = match Choice((slot / 9) as u16).between() {
            Between::Digits(cell) => Mark::new(cell, Digit::from_index(slot % 9)),
            Between::Places(house, digit) => Mark::new(house.cell(slot % 9), digit),
        };
        slot += 1;
    }
    members
};

static SEATS: [[(Choice, u16); 4]; MARKS] = {
    let mut seats = [[(Choice(0), 0); 4]; MARKS];
    let mut slot = 0;
    while slot < CHOICES * 9 {
        let (choice, place) = (slot / 9, slot % 9);
        seats[MEMBERS[choice][place].0 as usize][choice / 81] = (Choice(choice as u16), 1 << place);
        slot += 1;
    }
    seats
};

static RIVALS: [MarkSet; MARKS] = {
    let mut rivals = [MarkSet::EMPTY; MARKS];
    let mut mark = 0;
    while mark < MARKS {
        let mut words = [0; 12];
        let mut slot = 0;
        while slot < 4 * 9 {
            let rival = MEMBERS[SEATS[mark][slot / 9].0.0 as usize][slot % 9].0 as usize;
            words[rival / 64] |= ((rival != mark) as u64) << (rival % 64);
            slot += 1;
        }
        rivals[mark] = MarkSet::from_words(words);
        mark += 1;
    }
    rivals
};

impl Mark {
    pub(crate) const fn new(cell: Cell, digit: Digit) -> Self {
        Self((cell.index() * 9 + digit.index()) as u16)
    }

    pub(crate) fn cell(self) -> Cell {
        Cell::from_index(self.index() / 9)
    }

    pub(crate) fn digit(self) -> Digit {
        Digit::from_index(self.index() % 9)
    }

    pub(crate) fn candidate(self) -> Candidate {
        Candidate { cell: self.cell(), digit: self.digit() }
    }

    pub(crate) fn on(self) -> Literal {
        Literal(self.0 << 1 | 1)
    }

    pub(crate) fn off(self) -> Literal {
        Literal(self.0 << 1)
    }

    /// The mark's cell, box, row and column as choices, each with the mark's bit in it.
    pub(crate) fn seats(self) -> &'static [(Choice, u16); 4] {
        &SEATS[self.index()]
    }

    pub(crate) fn choices(self) -> [Choice; 4] {
        self.seats().map(|(choice, _)| choice)
    }

    /// The choices that both marks belong to.
    pub(crate) fn shared_choices(self, other: Self) -> impl Iterator<Item = Choice> {
        self.choices().into_iter().zip(other.choices()).filter_map(|(a, b)| (a == b).then_some(a))
    }

    /// The 28 marks that are false if this one is true.
    pub(crate) fn rivals(self) -> &'static MarkSet {
        &RIVALS[self.index()]
    }
}

impl Literal {
    pub(crate) fn mark(self) -> Mark {
        Mark(self.0 >> 1)
    }

    pub(crate) fn is_on(self) -> bool {
        self.0 & 1 != 0
    }

    pub(crate) fn opposite(self) -> Self {
        Self(self.0 ^ 1)
    }
}

impl Choice {
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        (0..CHOICES).map(Self::from_index)
    }

    pub(crate) fn of_cell(cell: Cell) -> Self {
        Self::from_index(cell.index())
    }

    pub(crate) fn of_house(house: House, digit: Digit) -> Self {
        Self::from_index(81 + (house.index() + 9) % 27 * 9 + digit.index())
    }

    pub(crate) const fn between(self) -> Between {
        match self.0 as usize {
            cell @ ..81 => Between::Digits(Cell::from_index(cell)),
            index => Between::Places(
                House::from_index((index / 9 + 9) % 27),
                Digit::from_index(index % 9),
            ),
        }
    }

    /// The member at the lowest bit of `places`.
    pub(crate) fn first(self, places: u16) -> Mark {
        MEMBERS[self.index()][places.trailing_zeros() as usize]
    }

    /// The members at the bits of `places`, in order.
    pub(crate) fn members(self, mut places: u16) -> impl Iterator<Item = Mark> + Clone {
        std::iter::from_fn(move || {
            let member = (places != 0).then(|| self.first(places))?;
            places &= places - 1;
            Some(member)
        })
    }
}

macro_rules! numbered {
    ($($name:ident),*) => {$(
        impl Numbered for $name {
            fn index(self) -> usize {
                self.0.into()
            }

            fn from_index(index: usize) -> Self {
                Self(index as u16)
            }
        }
    )*};
}

numbered!(Mark, Literal, Choice);

/// A set of literals.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Literals {
    pub(crate) on: MarkSet,
    pub(crate) off: MarkSet,
}

impl Literals {
    pub(crate) const EMPTY: Self = Self { on: MarkSet::EMPTY, off: MarkSet::EMPTY };

    pub(crate) fn contains(&self, literal: Literal) -> bool {
        if literal.is_on() { &self.on } else { &self.off }.contains(literal.mark())
    }

    pub(crate) fn insert(&mut self, literal: Literal) {
        if literal.is_on() { &mut self.on } else { &mut self.off }.insert(literal.mark());
    }

    pub(crate) fn add(&mut self, other: &Self) {
        self.on |= &other.on;
        self.off |= &other.off;
    }

    /// Keeps what `other` has too, and tells whether anything is left.
    pub(crate) fn narrow(&mut self, other: &Self) -> bool {
        self.on &= &other.on;
        self.off &= &other.off;
        !(self.on.is_empty() && self.off.is_empty())
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = Literal> {
        self.on.iter().map(Mark::on).chain(self.off.iter().map(Mark::off))
    }
}

/// Whether exactly two bits are set. Cheaper than a count where that is not one instruction.
pub(crate) fn is_pair(places: u16) -> bool {
    is_single(places & places.wrapping_sub(1))
}

pub(crate) fn is_single(places: u16) -> bool {
    places ^ places.wrapping_sub(1) > places.wrapping_sub(1)
}
