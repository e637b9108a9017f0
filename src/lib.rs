//! Solves, explains, rates and generates Sudoku puzzles.

pub mod formats;
#[cfg(feature = "game")]
#[doc(hidden)]
pub mod game;
mod generate;
mod grid;
mod logic;
mod random;
mod rate;
mod render;
mod solve;
#[cfg(test)]
mod testing;

pub use generate::{
    Effort, Generated, Generation, Generator, Recipe, RecipeError, Symmetry, minimize,
    minimize_batch,
};
pub use grid::{
    Candidate, Candidates, Cell, CellSet, Check, Conflict, Digit, DigitSet, Grid, House, HouseKind,
    ParseGridError, Position,
};
pub use logic::{
    Branch, Ending, Explainer, Explanation, Fact, Inference, Language, Level, Link, LinkKind,
    LogicError, MarkedCandidate, MarkedCells, MarkedHouse, Mistake, Node, ParseNameError, Pattern,
    Reason, Role, Step, Technique, explain, hint, level,
};
pub use rate::{ParseScoreError, Rater, Rating, Score, Settled, rate};
pub use render::Picture;
#[cfg(feature = "pdf")]
pub use render::pdf;
pub use solve::{
    CodePath, CodePathError, Count, Found, Method, Outcome, Puzzle, QueueFullError, Solutions,
    Solver, count, count_batch, solutions, solve, solve_batch,
};
