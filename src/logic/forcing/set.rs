//! Fixed-size bit sets of small numbered things.

use std::marker::PhantomData;
use std::ops::{BitAnd, BitAndAssign, BitOrAssign, Sub};

/// Something that a [`Set`] can hold.
pub(crate) trait Numbered: Copy {
    fn index(self) -> usize;
    fn from_index(index: usize) -> Self;
}

impl Numbered for usize {
    fn index(self) -> usize {
        self
    }

    fn from_index(index: usize) -> Self {
        index
    }
}

/// A set of things numbered below `64 * WORDS`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Set<T, const WORDS: usize>([u64; WORDS], PhantomData<T>);

impl<T: Numbered, const WORDS: usize> Set<T, WORDS> {
    pub(crate) const EMPTY: Self = Self::from_words([0; WORDS]);

    pub(super) const fn from_words(words: [u64; WORDS]) -> Self {
        Self(words, PhantomData)
    }

    pub(crate) fn contains(&self, member: T) -> bool {
        self.0[member.index() / 64] >> (member.index() % 64) & 1 != 0
    }

    pub(crate) fn insert(&mut self, member: T) {
        self.0[member.index() / 64] |= 1 << (member.index() % 64);
    }

    pub(crate) fn remove(&mut self, member: T) {
        self.0[member.index() / 64] &= !(1 << (member.index() % 64));
    }

    /// Inserts or removes `member`, without a branch.
    pub(crate) fn set(&mut self, member: T, is_in: bool) {
        self.remove(member);
        self.0[member.index() / 64] |= u64::from(is_in) << (member.index() % 64);
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    /// The members, ascending.
    pub(crate) fn iter(&self) -> Members<'_, T> {
        Members { words: &self.0, place: 0, word: self.0[0], member: PhantomData }
    }

    #[inline]
    fn combine(self, other: &Self, operation: impl Fn(u64, u64) -> u64) -> Self {
        Self::from_words(std::array::from_fn(|place| operation(self.0[place], other.0[place])))
    }
}

impl<T: Numbered, const WORDS: usize> Default for Set<T, WORDS> {
    fn default() -> Self {
        Self::EMPTY
    }
}

impl<T: Numbered, const WORDS: usize> BitAnd<&Self> for Set<T, WORDS> {
    type Output = Self;

    fn bitand(self, other: &Self) -> Self {
        self.combine(other, |a, b| a & b)
    }
}

impl<T: Numbered, const WORDS: usize> Sub<&Self> for Set<T, WORDS> {
    type Output = Self;

    fn sub(self, other: &Self) -> Self {
        self.combine(other, |a, b| a & !b)
    }
}

impl<T: Numbered, const WORDS: usize> BitAndAssign<&Self> for Set<T, WORDS> {
    fn bitand_assign(&mut self, other: &Self) {
        *self = *self & other;
    }
}

impl<T: Numbered, const WORDS: usize> BitOrAssign<&Self> for Set<T, WORDS> {
    fn bitor_assign(&mut self, other: &Self) {
        *self = self.combine(other, |a, b| a | b);
    }
}

impl<T: Numbered, const WORDS: usize> Extend<T> for Set<T, WORDS> {
    fn extend<I: IntoIterator<Item = T>>(&mut self, members: I) {
        members.into_iter().for_each(|member| self.insert(member));
    }
}

impl<T: Numbered, const WORDS: usize> FromIterator<T> for Set<T, WORDS> {
    fn from_iter<I: IntoIterator<Item = T>>(members: I) -> Self {
        let mut set = Self::EMPTY;
        set.extend(members);
        set
    }
}

/// The members of a set, ascending.
#[derive(Clone)]
pub(crate) struct Members<'a, T> {
    words: &'a [u64],
    place: usize,
    word: u64,
    member: PhantomData<T>,
}

/// The places of the bits that are set in `words`, ascending.
pub(super) fn ones(words: &[u64]) -> Members<'_, usize> {
    Members { words, place: 0, word: words.first().copied().unwrap_or(0), member: PhantomData }
}

impl<T: Numbered> Iterator for Members<'_, T> {
    type Item = T;

    #[inline]
    fn next(&mut self) -> Option<T> {
        while self.word == 0 {
            self.place += 1;
            self.word = *self.words.get(self.place)?;
        }
        let bit = self.word.trailing_zeros() as usize;
        self.word &= self.word - 1;
        Some(T::from_index(self.place * 64 + bit))
    }
}
