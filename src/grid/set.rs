//! Sets of digits and of cells, one bit a member.

use std::fmt;
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, Not, Sub, SubAssign};

use super::{Cell, Digit};

/// The members of a set, ascending.
#[derive(Clone, Debug)]
pub struct Members<Set>(Set);

macro_rules! set_operator {
    ($set:ident, $op:ident::$method:ident, $assign:ident::$assign_method:ident, $bits:expr) => {
        impl $op for $set {
            type Output = Self;
            #[inline]
            fn $method(self, other: Self) -> Self {
                Self($bits(self.0, other.0))
            }
        }

        impl $assign for $set {
            #[inline]
            fn $assign_method(&mut self, other: Self) {
                *self = self.$method(other);
            }
        }
    };
}

macro_rules! bit_set {
    ($(#[$doc:meta])* $set:ident($bits:ty) of $count:literal $member:ident) => {
        $(#[$doc])*
        ///
        /// `|`, `&`, `-`, `^` and `!` are union, intersection, difference, symmetric difference
        /// and complement.
        #[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub struct $set($bits);

        impl $set {
            /// The set with no member.
            pub const EMPTY: Self = Self(0);
            /// The set with every member.
            pub const ALL: Self = Self((1 << $count) - 1);

            /// The number of members.
            pub const fn len(self) -> usize {
                self.0.count_ones() as usize
            }

            /// Whether there is no member.
            pub const fn is_empty(self) -> bool {
                self.0 == 0
            }

            /// Whether `member` is in the set.
            pub const fn contains(self, member: $member) -> bool {
                self.0 >> member.index() & 1 != 0
            }

            /// Adds `member`.
            pub const fn insert(&mut self, member: $member) {
                self.0 |= 1 << member.index();
            }

            /// Takes `member` out.
            pub const fn remove(&mut self, member: $member) {
                self.0 &= !(1 << member.index());
            }

            /// The lowest member.
            pub const fn first(self) -> Option<$member> {
                match self.0 {
                    0 => None,
                    bits => Some($member::from_index(bits.trailing_zeros() as usize)),
                }
            }

            /// The member, if there is exactly one.
            pub const fn single(self) -> Option<$member> {
                if self.0 & self.0.wrapping_sub(1) == 0 { self.first() } else { None }
            }

            /// The members, ascending.
            pub fn iter(self) -> Members<Self> {
                Members(self)
            }

            /// Bit `i` stands for the member of index `i`.
            pub(crate) const fn from_bits(bits: $bits) -> Self {
                debug_assert!(bits & !Self::ALL.0 == 0);
                Self(bits)
            }

            pub(crate) const fn bits(self) -> $bits {
                self.0
            }
        }

        set_operator!($set, BitOr::bitor, BitOrAssign::bitor_assign, |a, b| a | b);
        set_operator!($set, BitAnd::bitand, BitAndAssign::bitand_assign, |a, b| a & b);
        set_operator!($set, Sub::sub, SubAssign::sub_assign, |a, b: $bits| a & !b);

        impl BitXor for $set {
            type Output = Self;
            #[inline]
            fn bitxor(self, other: Self) -> Self {
                Self(self.0 ^ other.0)
            }
        }

        impl Not for $set {
            type Output = Self;
            #[inline]
            fn not(self) -> Self {
                Self::ALL - self
            }
        }

        impl From<$member> for $set {
            #[inline]
            fn from(member: $member) -> Self {
                Self(1 << member.index())
            }
        }

        impl FromIterator<$member> for $set {
            fn from_iter<I: IntoIterator<Item = $member>>(members: I) -> Self {
                members.into_iter().fold(Self::EMPTY, |set, member| set | member.into())
            }
        }

        impl IntoIterator for $set {
            type Item = $member;
            type IntoIter = Members<Self>;
            #[inline]
            fn into_iter(self) -> Members<Self> {
                Members(self)
            }
        }

        impl Iterator for Members<$set> {
            type Item = $member;

            #[inline]
            fn next(&mut self) -> Option<$member> {
                let first = self.0.first()?;
                self.0.0 &= self.0.0 - 1;
                Some(first)
            }

            fn size_hint(&self) -> (usize, Option<usize>) {
                (self.0.len(), Some(self.0.len()))
            }
        }

        impl ExactSizeIterator for Members<$set> {}

        impl fmt::Debug for $set {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.debug_set().entries(*self).finish()
            }
        }
    };
}

bit_set! {
    /// A set of digits. Displays as in `158`.
    DigitSet(u16) of 9 Digit
}

bit_set! {
    /// A set of cells.
    CellSet(u128) of 81 Cell
}

impl fmt::Display for DigitSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let digits: String = self.iter().map(|digit| char::from(b'0' + digit.get())).collect();
        f.pad(&digits)
    }
}
