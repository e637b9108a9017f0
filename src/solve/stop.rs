//! How a caller ends a long computation. The library has no clock of its own.

/// A function that a long computation asks now and then, from any thread. `true` ends it.
///
/// Work that is over in a moment may never ask.
pub type Stop<'a> = &'a (dyn Fn() -> bool + Sync);

/// For computations that run to their end.
pub const NEVER: Stop<'static> = &|| false;

/// The caller's [`Stop`] ended a search before it had its answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the search was stopped")]
pub struct Stopped;
