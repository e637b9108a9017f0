//! The names of the techniques.

use std::fmt;
use std::str::FromStr;

use super::names::say;
use crate::logic::named_by_id;
use crate::{Language, Level, ParseNameError};

macro_rules! techniques {
    ($($level:ident: $($variant:ident $id:literal),+;)+) => {
        /// A way to deduce something in a puzzle of any size and rules. Displays and parses as its
        /// id, such as `digit-sets`. One that classic Sudoku has too bears the same id there.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[non_exhaustive]
        pub enum Technique {
            $($(#[doc = concat!("`", $id, "`")] $variant,)+)+
        }

        impl Technique {
            /// The techniques, easiest first.
            pub const ALL: &[Self] = &[$($(Self::$variant,)+)+];

            /// The name that commands and JSON use.
            pub const fn id(self) -> &'static str {
                match self {
                    $($(Self::$variant => $id,)+)+
                }
            }

            /// The first level that has the technique. Its larger cases may belong to a higher one:
            /// see [`Step::level`](super::Step::level).
            pub const fn level(self) -> Level {
                match self {
                    $($(Self::$variant)|+ => Level::$level,)+
                }
            }
        }
    };
}

techniques! {
    Beginner: FullHouse "full-house", HiddenSingle "hidden-single";
    Easy: NakedSingle "naked-single", Parity "parity", LastCell "last-cell", OnlySet "only-set",
        ThermoBounds "thermo-bounds", Partner "partner", Quadruple "quadruple",
        Sandwich "sandwich";
    Medium: Pointing "pointing", Claiming "claiming", CommonPeer "common-peer",
        InnieOutie "innie-outie", DigitSets "digit-sets", SumBounds "sum-bounds",
        NakedPair "naked-pair", HiddenPair "hidden-pair", NeededDigit "needed-digit",
        Combinations "combinations", SharedPartner "shared-partner", LineEnds "line-ends",
        XSum "x-sum", Skyline "skyline";
    Hard: NakedTriple "naked-triple", HiddenTriple "hidden-triple", Leftovers "leftovers",
        InniesOuties "innies-outies", RivalSets "rival-sets", NoRoom "no-room",
        NakedQuad "naked-quad", HiddenQuad "hidden-quad", XWing "x-wing", Swordfish "swordfish",
        TurbotFish "turbot-fish", XyWing "xy-wing", XyzWing "xyz-wing";
    Expert: InnieOutieDifference "innie-outie-difference", Jellyfish "jellyfish",
        XChain "x-chain", Aic "aic";
    Extreme: Supposition "supposition";
}

impl Technique {
    /// The name for people.
    pub fn name(self, language: Language) -> String {
        self.classic().map_or_else(
            || say(format!("technique-{self}")).text(language),
            |classic| classic.name(language),
        )
    }

    /// A lesson of a few sentences: what to look for, and why it works.
    pub fn lesson(self, language: Language) -> String {
        match self.classic() {
            // The classic lesson counts to nine.
            Some(classic) if self != Self::NakedSingle => classic.lesson(language),
            _ => say(format!("lesson-{self}")).text(language),
        }
    }

    fn classic(self) -> Option<crate::Technique> {
        crate::Technique::ALL.iter().copied().find(|classic| classic.id() == self.id())
    }

    /// Its place in a set of techniques that is kept as bits.
    pub(super) const fn bit(self) -> u64 {
        1 << self as u32
    }
}

named_by_id!(Technique "technique");
