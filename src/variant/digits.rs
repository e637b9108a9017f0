//! Sets of digits from 1 to 25.

use std::fmt;
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Sub, SubAssign};

/// The most digits that a puzzle can have.
pub(super) const MOST_DIGITS: u8 = 25;

/// A set of digits from 1 to 25. `|`, `&` and `-` are union, intersection and difference.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Digits(u32);

impl Digits {
    /// The set with no digit.
    pub const EMPTY: Self = Self(0);

    /// The set of one digit. It is empty for a number that is no digit, such as 0.
    pub const fn of(digit: u8) -> Self {
        Self(if digit >= 1 && digit <= MOST_DIGITS { 1 << (digit - 1) } else { 0 })
    }

    /// The digits from 1 to `last`.
    pub const fn up_to(last: u8) -> Self {
        Self((1 << if last < MOST_DIGITS { last } else { MOST_DIGITS }) - 1)
    }

    /// The number of digits.
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether there is no digit.
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Whether `digit` is in the set.
    pub const fn contains(self, digit: u8) -> bool {
        self.0 & Self::of(digit).0 != 0
    }

    /// The lowest digit.
    pub const fn first(self) -> Option<u8> {
        if self.0 == 0 { None } else { Some(self.0.trailing_zeros() as u8 + 1) }
    }

    /// The highest digit.
    pub const fn last(self) -> Option<u8> {
        if self.0 == 0 { None } else { Some(32 - self.0.leading_zeros() as u8) }
    }

    /// The digit, if there is exactly one.
    pub const fn single(self) -> Option<u8> {
        if self.0.is_power_of_two() { self.first() } else { None }
    }

    /// The digits, ascending.
    pub fn iter(self) -> impl Iterator<Item = u8> + Clone {
        ones(self.0).map(|bit| bit as u8 + 1)
    }

    /// The total of the digits.
    pub fn sum(self) -> u32 {
        self.iter().map(u32::from).sum()
    }

    /// Bit 0 stands for the digit 1.
    pub(crate) const fn from_bits(bits: u32) -> Self {
        Self(bits)
    }

    pub(crate) const fn bits(self) -> u32 {
        self.0
    }
}

/// The places of the bits that are set, lowest first.
#[inline]
pub(crate) fn ones(mut bits: u32) -> impl Iterator<Item = usize> + Clone {
    std::iter::from_fn(move || {
        let place = (bits != 0).then(|| bits.trailing_zeros() as usize);
        bits &= bits.wrapping_sub(1);
        place
    })
}

macro_rules! operator {
    ($op:ident::$method:ident, $assign:ident::$assign_method:ident, $bits:expr) => {
        impl $op for Digits {
            type Output = Self;
            #[inline]
            fn $method(self, other: Self) -> Self {
                Self($bits(self.0, other.0))
            }
        }

        impl $assign for Digits {
            #[inline]
            fn $assign_method(&mut self, other: Self) {
                *self = self.$method(other);
            }
        }
    };
}

operator!(BitOr::bitor, BitOrAssign::bitor_assign, |a, b| a | b);
operator!(BitAnd::bitand, BitAndAssign::bitand_assign, |a, b| a & b);
operator!(Sub::sub, SubAssign::sub_assign, |a, b: u32| a & !b);

impl FromIterator<u8> for Digits {
    fn from_iter<I: IntoIterator<Item = u8>>(digits: I) -> Self {
        digits.into_iter().fold(Self::EMPTY, |set, digit| set | Self::of(digit))
    }
}

impl fmt::Debug for Digits {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}
