//! The board and what can be written on it.

mod candidates;
mod canonical;
mod cell;
mod check;
mod digit;
mod digits;
mod house;
mod position;
mod set;
mod transform;

pub use candidates::{Candidate, Candidates};
pub use cell::Cell;
pub(crate) use check::check_status;
pub use check::{Check, Conflict};
pub use digit::Digit;
pub use digits::{Grid, ParseGridError};
pub use house::{House, HouseKind};
pub use position::Position;
pub use set::{CellSet, DigitSet};
pub(crate) use transform::Transform;
