//! Solves, explains, rates and generates Sudoku puzzles.

pub mod formats;
#[cfg(feature = "game")]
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
    Effort, Generated, Generator, Impossible, Puzzles, Recipe, Symmetry, minimize, minimize_batch,
};
pub use grid::{
    Candidate, Candidates, Cell, CellSet, Check, Conflict, Digit, DigitSet, Grid, House, HouseKind,
    ParseGridError, Position,
};
pub use logic::{
    Branch, Ending, Explainer, Explanation, Fact, Inference, Language, Level, Link, LinkKind,
    LogicError, MarkedCandidate, MarkedCells, MarkedHouse, Mistake, Node, Pattern, Reason, Role,
    Step, Technique, UnknownName, explain, hint, level,
};
pub use rate::{ParseScoreError, Rater, Rating, Score, Settled, rate};
pub use render::Picture;
#[cfg(feature = "pdf")]
pub use render::pdf;
pub use solve::{
    CodePath, CodePathError, Count, Found, Method, Outcome, Puzzle, QueueFull, Solutions, Solver,
    count, count_batch, solutions, solve, solve_batch,
};
