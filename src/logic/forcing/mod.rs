//! The chain engine: what follows from supposing that a candidate is true, or false.
//!
//! Every rule of Sudoku says that exactly one of nine *marks* is true (`marks`). A *propagation*
//! follows one assumption through those *choices* and records a *run* (`propagate`, `run`). When
//! it runs dry it may fall back on small `patterns`, and then on whole searches under the
//! assumption, whose steps are its *lemmas*. A step is a run that ends in a clash, or runs that
//! cover all `cases` and agree. Its complexity is the number of nodes behind it.
//!
//! Reasons are dear, so the `prover` first asks bit sets where each assumption can get to
//! (`implications`, `closures`), and records runs only for those that could make a step.
//!
//! The explainer's steps are in `steps`. The rating scale builds its own from the same parts.

mod branch;
mod cases;
mod closures;
mod implications;
mod lemma;
mod marks;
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
mod sheet;
mod steps;
#[cfg(test)]
mod tests;
pub(crate) mod words;

pub use branch::{Branch, Fact, Inference, Reason};
pub(crate) use closures::Closures;
pub(crate) use implications::{Hop, Implications, Links};
pub(crate) use lemma::{Lemma, Lemmas, Nested, Rank, Selection, identify};
pub(crate) use marks::{Choice, ChoiceSet, Literal, MARKS, Mark, MarkSet, is_pair};
pub(crate) use propagate::Rules;
pub(crate) use prover::Prover;
pub(crate) use set::Numbered;
pub(crate) use sheet::{Context, Sheet, Stopped};
pub(crate) use steps::{search_chains, search_nets};
