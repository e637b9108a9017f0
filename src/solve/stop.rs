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

impl Stopped {
    /// Asks `stop`.
    pub(crate) fn check(stop: Stop) -> Result<(), Self> {
        if stop() { Err(Self) } else { Ok(()) }
    }
}

/// The result of a search that was given [`NEVER`].
pub(crate) fn unstopped<T>(result: Result<T, Stopped>) -> T {
    result.unwrap_or_else(|Stopped| unreachable!("nothing stops this search"))
}

/// Asks a stop only once in so many guesses, since it may well read a clock.
#[derive(Clone, Copy, Debug)]
pub(super) struct Lookout {
    next: u64,
}

impl Lookout {
    pub(super) fn after(guesses: u64) -> Self {
        Self { next: guesses + 1024 }
    }

    #[inline]
    pub(super) fn check(&mut self, guesses: u64, stop: Stop) -> Result<(), Stopped> {
        if guesses < self.next {
            return Ok(());
        }
        *self = Self::after(guesses);
        Stopped::check(stop)
    }
}
