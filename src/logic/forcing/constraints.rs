//! The board as chains see it: 729 candidates, and 324 constraints that each need exactly one true
//! candidate.

use super::set::{Numbered, Set};
use crate::{Candidate, Cell, Digit, House};

pub(crate) const CANDIDATES: usize = 729;
pub(crate) const CONSTRAINTS: usize = 324;

pub(crate) type CandidateIdSet = Set<CandidateId, 12>;
pub(crate) type ConstraintSet = Set<Constraint, 6>;

/// The number of a [`Candidate`], by cell and then digit. Propagation indexes tables with it at
/// every step, and ratings depend on this order; the finders' sets go by digit instead.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct CandidateId(u16);

/// The claim that a candidate is true (on) or false (off).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Literal(u16);

/// Nine candidates of which exactly one is true: the digits of a cell, or the places of a digit in
/// a house. Constraints order as cells, boxes, rows, columns, which is the order that links are
/// tried in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Constraint(u16);

/// What must be decided in a [`Constraint`]: the digit of a cell, or the place of a digit.
#[derive(Clone, Copy)]
pub(crate) enum ConstraintKind {
    Digits(Cell),
    Places(House, Digit),
}

static MEMBERS: [[CandidateId; 9]; CONSTRAINTS] = {
    let mut members = [[CandidateId(0); 9]; CONSTRAINTS];
    let mut slot = 0;
    while slot < CONSTRAINTS * 9 {
        members[slot / 9][slot % 9] = match Constraint((slot / 9) as u16).kind() {
            ConstraintKind::Digits(cell) => CandidateId::new(cell, Digit::from_index(slot % 9)),
            ConstraintKind::Places(house, digit) => CandidateId::new(house.cell(slot % 9), digit),
        };
        slot += 1;
    }
    members
};

static SEATS: [[(Constraint, u16); 4]; CANDIDATES] = {
    let mut seats = [[(Constraint(0), 0); 4]; CANDIDATES];
    let mut slot = 0;
    while slot < CONSTRAINTS * 9 {
        let (constraint, place) = (slot / 9, slot % 9);
        seats[MEMBERS[constraint][place].0 as usize][constraint / 81] =
            (Constraint(constraint as u16), 1 << place);
        slot += 1;
    }
    seats
};

static WEAK_LINKS: [CandidateIdSet; CANDIDATES] = {
    let mut weak_links = [CandidateIdSet::EMPTY; CANDIDATES];
    let mut candidate = 0;
    while candidate < CANDIDATES {
        let mut words = [0; 12];
        let mut slot = 0;
        while slot < 4 * 9 {
            let linked = MEMBERS[SEATS[candidate][slot / 9].0.0 as usize][slot % 9].0 as usize;
            words[linked / 64] |= ((linked != candidate) as u64) << (linked % 64);
            slot += 1;
        }
        weak_links[candidate] = CandidateIdSet::from_words(words);
        candidate += 1;
    }
    weak_links
};

impl CandidateId {
    pub(crate) const fn new(cell: Cell, digit: Digit) -> Self {
        Self((cell.index() * 9 + digit.index()) as u16)
    }

    pub(crate) fn cell(self) -> Cell {
        Cell::from_index(self.index() / 9)
    }

    pub(crate) fn digit(self) -> Digit {
        Digit::from_index(self.index() % 9)
    }

    pub(crate) fn on(self) -> Literal {
        Literal(self.0 << 1 | 1)
    }

    pub(crate) fn off(self) -> Literal {
        Literal(self.0 << 1)
    }

    /// The candidate's cell, box, row and column as constraints, each with the candidate's bit in
    /// it.
    pub(crate) fn seats(self) -> &'static [(Constraint, u16); 4] {
        &SEATS[self.index()]
    }

    pub(crate) fn constraints(self) -> [Constraint; 4] {
        self.seats().map(|(constraint, _)| constraint)
    }

    /// The constraints that both candidates belong to.
    pub(crate) fn shared_constraints(self, other: Self) -> impl Iterator<Item = Constraint> {
        self.constraints()
            .into_iter()
            .zip(other.constraints())
            .filter_map(|(a, b)| (a == b).then_some(a))
    }

    /// The 28 candidates that are false if this one is true.
    pub(crate) fn weak_links(self) -> &'static CandidateIdSet {
        &WEAK_LINKS[self.index()]
    }
}

impl From<CandidateId> for Candidate {
    fn from(id: CandidateId) -> Self {
        Self { cell: id.cell(), digit: id.digit() }
    }
}

impl From<Candidate> for CandidateId {
    fn from(candidate: Candidate) -> Self {
        Self::new(candidate.cell, candidate.digit)
    }
}

impl Literal {
    pub(crate) fn candidate(self) -> CandidateId {
        CandidateId(self.0 >> 1)
    }

    pub(crate) fn is_on(self) -> bool {
        self.0 & 1 != 0
    }

    pub(crate) fn opposite(self) -> Self {
        Self(self.0 ^ 1)
    }
}

impl Constraint {
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        (0..CONSTRAINTS).map(Self::from_index)
    }

    pub(crate) fn of_cell(cell: Cell) -> Self {
        Self::from_index(cell.index())
    }

    pub(crate) fn of_house(house: House, digit: Digit) -> Self {
        Self::from_index(81 + (house.index() + 9) % 27 * 9 + digit.index())
    }

    pub(crate) const fn kind(self) -> ConstraintKind {
        match self.0 as usize {
            cell @ ..81 => ConstraintKind::Digits(Cell::from_index(cell)),
            index => ConstraintKind::Places(
                House::from_index((index / 9 + 9) % 27),
                Digit::from_index(index % 9),
            ),
        }
    }

    /// The member at the lowest bit of `places`.
    pub(crate) fn first(self, places: u16) -> CandidateId {
        MEMBERS[self.index()][places.trailing_zeros() as usize]
    }

    /// The members at the bits of `places`, in order.
    pub(crate) fn members(self, mut places: u16) -> impl Iterator<Item = CandidateId> + Clone {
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

numbered!(CandidateId, Literal, Constraint);

/// A set of literals.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Literals {
    pub(crate) on: CandidateIdSet,
    pub(crate) off: CandidateIdSet,
}

impl Literals {
    pub(crate) const EMPTY: Self = Self { on: CandidateIdSet::EMPTY, off: CandidateIdSet::EMPTY };

    pub(crate) fn contains(&self, literal: Literal) -> bool {
        if literal.is_on() { &self.on } else { &self.off }.contains(literal.candidate())
    }

    pub(crate) fn insert(&mut self, literal: Literal) {
        if literal.is_on() { &mut self.on } else { &mut self.off }.insert(literal.candidate());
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
        self.on.iter().map(CandidateId::on).chain(self.off.iter().map(CandidateId::off))
    }
}

/// Whether exactly two bits are set. Cheaper than a count where that is not one instruction.
pub(crate) fn is_pair(places: u16) -> bool {
    is_single(places & places.wrapping_sub(1))
}

pub(crate) fn is_single(places: u16) -> bool {
    places ^ places.wrapping_sub(1) > places.wrapping_sub(1)
}
