//! The cases of a forcing chain or net.

use serde::Serialize;

use crate::Candidate;

/// The claim that a candidate is, or is not, its cell's digit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
pub struct Fact {
    /// The candidate.
    #[serde(flatten)]
    pub candidate: Candidate,
    /// Whether it is the cell's digit.
    pub holds: bool,
}

/// One case: an assumption and what follows from it.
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
    /// The earlier facts that it follows from.
    pub from: Vec<Fact>,
    /// The cases that prove it, where it needs a nested argument.
    pub branches: Vec<Branch>,
}
