//! The nodes that threads pass to each other.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};

#[derive(Default)]
pub(super) struct Pool {
    state: Mutex<State>,
    changed: Condvar,
    is_hungry: AtomicBool,
    is_over: AtomicBool,
}

#[derive(Default)]
struct State {
    /// Stacks of nodes that nobody has taken.
    gifts: Vec<Vec<u32>>,
    /// The threads that have work.
    busy: usize,
}

impl Pool {
    /// A pool whose first thread already has work.
    pub(super) fn new() -> Self {
        Self { state: Mutex::new(State { gifts: Vec::new(), busy: 1 }), ..Self::default() }
    }

    fn lock(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Whether a thread is waiting for nodes.
    pub(super) fn is_hungry(&self) -> bool {
        self.is_hungry.load(Relaxed)
    }

    pub(super) fn give(&self, nodes: Vec<u32>) {
        let mut state = self.lock();
        state.gifts.push(nodes);
        self.is_hungry.store(false, Relaxed);
        self.changed.notify_all();
    }

    /// Waits for nodes, until no thread has any left.
    pub(super) fn take(&self, was_busy: bool) -> Option<Vec<u32>> {
        let mut state = self.lock();
        state.busy -= usize::from(was_busy);
        while !self.is_over() {
            if let Some(nodes) = state.gifts.pop() {
                state.busy += 1;
                return Some(nodes);
            } else if state.busy == 0 {
                break;
            }
            self.is_hungry.store(true, Relaxed);
            state = self.changed.wait(state).unwrap_or_else(PoisonError::into_inner);
        }
        None
    }

    pub(super) fn is_over(&self) -> bool {
        self.is_over.load(Relaxed)
    }

    /// Sends every thread home.
    pub(super) fn end(&self) {
        let _state = self.lock();
        self.is_over.store(true, Relaxed);
        self.changed.notify_all();
    }
}
