//! The chain engine: what follows from supposing that a candidate is true, or false.
//! `docs/chains.md` explains it with an example.
//!
//! Every rule of Sudoku is a *constraint*: exactly one of nine candidates is true (`constraints`).
//! A *propagation* follows one assumption through the constraints and records a *run* (`propagate`,
//! `run`). When nothing more follows, it may fall back on small `patterns`, and then on whole
//! searches under the assumption, whose steps are its *lemmas*. A step is a run that ends in a
//! clash, or runs that cover all `cases` and agree. Its complexity is the number of facts behind it.
//!
//! Recording reasons is slow, so the `prover` first asks bit sets where each assumption can get to
//! (`implications`, `closures`), and records runs only for those that could make a step.
//!
//! The explainer's steps are in `steps`. The rating scale builds its own from the same parts.

mod agreement;
mod cases;
mod closures;
mod constraints;
mod implications;
mod lemma;
mod nested;
mod parallel;
mod patterns;
#[cfg(test)]
mod plain;
mod proof;
mod propagate;
mod prover;
mod run;
mod set;
mod steps;
mod table;
#[cfg(test)]
mod tests;
pub(crate) mod words;

pub(crate) use agreement::{Agreement, agreements};
pub(crate) use closures::Closures;
pub(crate) use constraints::{
    CANDIDATES, CandidateId, CandidateIdSet, Constraint, ConstraintKind, ConstraintSet, Literal,
    is_pair, is_single,
};
pub(crate) use implications::{Hop, Implications, Links};
pub(crate) use lemma::{Lemma, Lemmas, Nested, Rank, Selection, identify};
pub(crate) use propagate::Rules;
pub(crate) use prover::Prover;
pub(crate) use set::Numbered;
pub(crate) use steps::{search_chains, search_nets, with_branches};
pub(crate) use table::{CandidateTable, Context};
