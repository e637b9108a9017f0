//! Sudoku of any size and rules.
