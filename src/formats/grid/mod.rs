//! Puzzles that take nine lines.
//!
//! `row` reads one line as cells. `block` decides which rows belong together, `fit` makes a
//! position of nine, and `saved` joins the grids and moves that make up one saved game.

mod block;
mod fit;
mod row;
mod saved;
mod square;

pub(super) use block::Block;
pub(super) use fit::{fit, reject};
pub(super) use row::{Kind, classify};
pub(super) use saved::Saved;
pub(super) use square::{Gap, Labels, Row, Square};
