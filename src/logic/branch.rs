//! The cases of a forcing chain or net, as data.

use std::fmt;

use serde::Serialize;

use super::candidate_set::Effect;
use crate::{Candidate, Cell, Digit, DigitSet, House};

/// The claim that a candidate is, or is not, its cell's digit. Displays as in `r4c7=2` or `r4c7≠2`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
pub struct Fact {
    /// The candidate.
    #[serde(flatten)]
    pub candidate: Candidate,
    /// Whether it is the cell's digit.
    pub holds: bool,
}

impl Fact {
    pub(super) fn effect(self) -> Effect {
        if self.holds { Effect::placing(self.candidate) } else { Effect::removing(self.candidate) }
    }
}

/// The opposite claim.
impl std::ops::Not for Fact {
    type Output = Self;

    fn not(self) -> Self {
        Self { holds: !self.holds, ..self }
    }
}

impl fmt::Display for Fact {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Candidate { cell, digit } = self.candidate;
        write!(f, "{cell}{}{digit}", if self.holds { '=' } else { '≠' })
    }
}

/// One case: an assumption and what follows from it.
///
/// A branch that stands alone ends in the opposite of one of its earlier facts, which refutes its
/// assumption. Several branches cover all possibilities between them, and end in the same fact.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Branch {
    /// What is supposed.
    pub assumption: Fact,
    /// What follows, each from earlier facts of this branch or of those around it.
    pub inferences: Vec<Inference>,
}

/// One consequence within a [`Branch`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Inference {
    /// What follows.
    pub fact: Fact,
    /// By which rule.
    pub reason: Reason,
    /// The earlier facts that the rule needs; none if `branches` prove it.
    pub from: Vec<Fact>,
    /// The cases that prove it, where it needs a nested argument.
    pub branches: Vec<Branch>,
}

/// The rule behind an [`Inference`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "rule", rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Reason {
    /// The cell holds another digit, or a peer holds this one.
    Rival,
    /// The cell has no other candidate left.
    LastDigit,
    /// The digit has no other place left in a house.
    LastPlace {
        /// The house.
        house: House,
    },
    /// The digit's places in one house all lie in another.
    LockedCandidates {
        /// The house that needs the digit.
        base: House,
        /// The house that gets it there, and so nowhere else.
        cover: House,
    },
    /// Two digits have the same two places left in a house.
    HiddenPair {
        /// The house.
        house: House,
        /// The digits.
        digits: DigitSet,
    },
    /// Two cells of a house have the same two candidates left.
    NakedPair {
        /// The cells.
        cells: [Cell; 2],
        /// Their candidates.
        digits: DigitSet,
    },
    /// The digit's places in two lines lie in two crossing lines.
    XWing {
        /// The lines that need the digit.
        bases: [House; 2],
        /// The lines that get it there, and so nowhere else.
        covers: [House; 2],
    },
    /// One branch supposes the opposite, and ends in a contradiction.
    Contradiction,
    /// Two branches suppose that a candidate is true and that it is false.
    EitherWay,
    /// One branch for each candidate left in a cell.
    EveryDigit {
        /// The cell.
        cell: Cell,
    },
    /// One branch for each place left for a digit in a house.
    EveryPlace {
        /// The house.
        house: House,
        /// The digit.
        digit: Digit,
    },
}
