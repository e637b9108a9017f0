//! Sets of candidates, and what a step does to them.

use std::ops::{BitAnd, BitOr, BitOrAssign, Index, IndexMut, Sub};

use crate::{Candidate, CellSet, Digit, DigitSet};

/// A set of candidates: for each digit, its cells.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct CandidateSet([CellSet; 9]);

impl CandidateSet {
    pub(crate) const EMPTY: Self = Self([CellSet::EMPTY; 9]);

    /// Each of `digits` in each of `cells`.
    pub(crate) fn of(digits: impl Into<DigitSet>, cells: impl Into<CellSet>) -> Self {
        let (mut set, cells) = (Self::EMPTY, cells.into());
        for digit in digits.into() {
            set[digit] = cells;
        }
        set
    }

    /// The cells that have a member.
    pub(crate) fn cells(&self) -> CellSet {
        self.0.iter().fold(CellSet::EMPTY, |all, &cells| all | cells)
    }

    pub(crate) fn len(&self) -> usize {
        self.0.iter().map(|cells| cells.len()).sum()
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.cells().is_empty()
    }

    pub(crate) fn contains(&self, candidate: Candidate) -> bool {
        self[candidate.digit].contains(candidate.cell)
    }

    pub(crate) fn insert(&mut self, candidate: Candidate) {
        self[candidate.digit].insert(candidate.cell);
    }

    /// The members, by digit and then by cell.
    pub(crate) fn iter(self) -> impl Iterator<Item = Candidate> {
        Digit::all()
            .flat_map(move |digit| self[digit].iter().map(move |cell| Candidate { cell, digit }))
    }
}

impl From<Candidate> for CandidateSet {
    fn from(candidate: Candidate) -> Self {
        Self::of(candidate.digit, candidate.cell)
    }
}

impl FromIterator<Candidate> for CandidateSet {
    fn from_iter<I: IntoIterator<Item = Candidate>>(members: I) -> Self {
        let mut set = Self::EMPTY;
        members.into_iter().for_each(|member| set.insert(member));
        set
    }
}

impl Index<Digit> for CandidateSet {
    type Output = CellSet;

    #[inline]
    fn index(&self, digit: Digit) -> &CellSet {
        &self.0[digit.index()]
    }
}

impl IndexMut<Digit> for CandidateSet {
    #[inline]
    fn index_mut(&mut self, digit: Digit) -> &mut CellSet {
        &mut self.0[digit.index()]
    }
}

macro_rules! operator {
    ($($op:ident::$method:ident),+) => {$(
        impl $op for CandidateSet {
            type Output = Self;

            #[inline]
            fn $method(self, other: Self) -> Self {
                Self(std::array::from_fn(|digit| self.0[digit].$method(other.0[digit])))
            }
        }
    )+};
}

operator!(BitOr::bitor, BitAnd::bitand, Sub::sub);

impl BitOrAssign for CandidateSet {
    #[inline]
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

/// The conclusions of one step, or of several.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Effect {
    pub(crate) placed: CandidateSet,
    pub(crate) removed: CandidateSet,
}

impl Effect {
    pub(crate) fn placing(placed: impl Into<CandidateSet>) -> Self {
        Self { placed: placed.into(), removed: CandidateSet::EMPTY }
    }

    pub(crate) fn removing(removed: impl Into<CandidateSet>) -> Self {
        Self { placed: CandidateSet::EMPTY, removed: removed.into() }
    }

    /// Every candidate that is decided, one way or the other.
    pub(crate) fn decided(&self) -> CandidateSet {
        self.placed | self.removed
    }
}
