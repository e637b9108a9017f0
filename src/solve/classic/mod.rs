//! The textbook methods: slow, but short enough to check by eye. The tests trust them.

mod backtrack;
mod candidates;

pub(super) use backtrack::backtrack;
pub use candidates::QueueFullError;
pub(super) use candidates::{breadth_first, depth_first};

use std::ops::ControlFlow;

use crate::Grid;

/// Takes each solution, and says whether to look for more.
pub(super) type Visitor<'a> = &'a mut dyn FnMut(&Grid) -> ControlFlow<()>;
