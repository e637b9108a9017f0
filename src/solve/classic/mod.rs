//! The textbook methods: slow, but short enough to check by eye. The tests trust them.

mod backtrack;
mod candidates;
mod watch;

pub(super) use backtrack::backtrack;
pub use candidates::QueueFullError;
pub(super) use candidates::{breadth_first, depth_first};
pub use watch::Move;
pub(super) use watch::Watch;
