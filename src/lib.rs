//! Solves, explains, rates and generates Sudoku puzzles.

pub mod formats;
mod grid;
mod random;
mod solve;
#[cfg(test)]
mod testing;

pub use grid::{
    Candidate, Candidates, Cell, CellSet, Check, Conflict, Digit, DigitSet, Grid, House, HouseKind,
    ParseGridError, Position,
};
pub use solve::{Count, Outcome, Puzzle, count, count_batch, solutions, solve, solve_batch};
