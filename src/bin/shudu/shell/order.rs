//! Writes the batches' output in the order of the input, whichever is ready first.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};

use shudu::formats::Record;

use super::failure::say;
use super::{Destination, Failure, Progress, Result, Status};

/// The most memory that finished output may hold while it waits for an earlier batch.
const WINDOW: usize = 8 << 20;
/// Output shorter than this waits as a copy, so that it does not tie up a large buffer.
const SHORT: usize = 16 << 10;
const MOST_MESSAGES: u64 = 10;

/// The output of one batch.
#[derive(Default)]
pub struct Chunk {
    pub bytes: Vec<u8>,
    pub messages: Messages,
    pub status: Status,
}

/// What is to be said on standard error.
#[derive(Default)]
pub struct Messages {
    /// The first few about records; `count` includes the rest.
    first: Vec<String>,
    count: u64,
    /// These are never held back, since the answers do not show what they warn of.
    warnings: Vec<String>,
    /// An input that failed, which is always told.
    pub failure: Option<String>,
}

impl Messages {
    pub fn push(&mut self, message: impl FnOnce() -> String) {
        self.count += 1;
        if self.count <= MOST_MESSAGES {
            self.first.push(message());
        }
    }

    /// Tells why record number `index` may not be the puzzle that was meant, if it may not.
    #[inline]
    pub fn warn(&mut self, index: u64, record: &Record) {
        let warn = |warning: &str| format!("puzzle {index}: warning: {warning}");
        if !record.warnings.is_empty() {
            self.warnings.push(warn(&record.warnings.join("; ")));
        }
        if let Some(unsure) = record.unsure.filter(|cells| !cells.is_empty()) {
            let cells: Vec<_> = unsure.iter().map(|cell| cell.to_string()).collect();
            self.warnings.push(warn(&format!(
                "the picture is doubtful in {}; look twice",
                cells.join(", ")
            )));
        }
    }

    fn is_empty(&self) -> bool {
        self.count == 0 && self.warnings.is_empty() && self.failure.is_none()
    }

    /// Says these after `before` others, and returns the new total.
    pub fn say(self, before: u64) -> u64 {
        let room = MOST_MESSAGES.saturating_sub(before) as usize;
        self.warnings
            .iter()
            .chain(self.first.iter().take(room))
            .chain(&self.failure)
            .for_each(|message| say(message));
        before + self.count
    }

    pub fn say_rest(total: u64) {
        match total.saturating_sub(MOST_MESSAGES) {
            0 => {}
            1 => say("1 more message is not shown"),
            rest => say(&format!("{rest} more messages are not shown")),
        }
    }
}

impl Chunk {
    fn weight(&self) -> usize {
        let messages: usize =
            self.messages.first.iter().chain(&self.messages.warnings).map(String::len).sum();
        2 * size_of::<Self>() + self.bytes.capacity() + messages
    }
}

pub struct OrderedWriter {
    /// The batch whose output comes next. It changes only under the lock.
    turn: AtomicU64,
    state: Mutex<State>,
    turn_passed: Condvar,
    pub progress: Progress,
}

#[derive(Default)]
struct State {
    destination: Option<Destination>,
    shares_terminal: bool,
    waiting: BTreeMap<u64, Chunk>,
    waiting_weight: usize,
    spare_buffers: Vec<Vec<u8>>,
    messages: u64,
    status: Status,
}

impl OrderedWriter {
    pub fn new(destination: Destination, progress: Progress) -> Self {
        let shares_terminal = destination.is_terminal();
        let state = State { destination: Some(destination), shares_terminal, ..State::default() };
        Self { turn: 0.into(), state: state.into(), turn_passed: Condvar::new(), progress }
    }

    pub fn is_turn_of(&self, batch: u64) -> bool {
        self.turn.load(Ordering::Acquire) == batch
    }

    /// Waits for the turn of `batch`, and writes what it has so far.
    pub fn write_part(&self, batch: u64, chunk: &mut Chunk) {
        let mut state = self.wait_until(|_| self.is_turn_of(batch));
        self.write(&mut state, chunk);
    }

    /// Takes the last output of `batch`, and leaves `chunk` empty.
    pub fn submit(&self, batch: u64, chunk: &mut Chunk) {
        let mut state =
            self.wait_until(|state| self.is_turn_of(batch) || state.waiting_weight < WINDOW);
        if !self.is_turn_of(batch) {
            return state.set_aside(batch, chunk);
        }
        self.write(&mut state, chunk);
        let mut next = batch + 1;
        while let Some(mut ready) = state.waiting.remove(&next) {
            state.waiting_weight -= ready.weight();
            self.write(&mut state, &mut ready);
            if ready.bytes.capacity() >= SHORT && state.spare_buffers.len() < 2 {
                state.spare_buffers.push(ready.bytes);
            }
            next += 1;
        }
        self.turn.store(next, Ordering::Release);
        drop(state);
        self.turn_passed.notify_all();
    }

    /// Ends the output with `footer`. A file is left as it was after an error, and after a run
    /// that failed and `is_fruitless`.
    pub fn finish(&self, footer: &[u8], is_fruitless: bool) -> Result<Status> {
        self.progress.clear();
        let mut state = self.wait_until(|_| true);
        Messages::say_rest(state.messages);
        if let Some(mut destination) = state.destination.take() {
            destination.write(footer)?;
            match state.status {
                Status::Error => {}
                Status::BadRecord if is_fruitless => destination.finish_unless_filled()?,
                _ => destination.finish()?,
            }
        }
        Ok(state.status)
    }

    /// Ends the process, since other threads may be waiting for input or deep in a puzzle.
    pub fn abort(&self, failure: Failure) -> ! {
        self.exit(&mut self.wait_until(|_| true), failure)
    }

    fn exit(&self, state: &mut State, failure: Failure) -> ! {
        self.progress.clear();
        state.destination = None;
        std::process::exit(failure.report() as i32)
    }

    fn wait_until(&self, ready: impl Fn(&State) -> bool) -> MutexGuard<'_, State> {
        let state = self.state.lock().unwrap_or_else(PoisonError::into_inner);
        let waited = self.turn_passed.wait_while(state, |state| !ready(state));
        waited.unwrap_or_else(PoisonError::into_inner)
    }

    fn write(&self, state: &mut State, chunk: &mut Chunk) {
        let messages = std::mem::take(&mut chunk.messages);
        let disturbs = state.shares_terminal || !messages.is_empty();
        let print = || {
            state.destination.as_mut().map_or(Ok(()), |target| target.write(&chunk.bytes))?;
            state.messages = messages.say(state.messages);
            Ok(())
        };
        if let Err(failure) = if disturbs { self.progress.suspend(print) } else { print() } {
            self.exit(state, failure);
        }
        state.status = state.status.max(chunk.status);
        chunk.bytes.clear();
    }
}

impl State {
    fn set_aside(&mut self, batch: u64, chunk: &mut Chunk) {
        let bytes = match chunk.bytes.len() < SHORT {
            true => chunk.bytes.clone(),
            false => {
                std::mem::replace(&mut chunk.bytes, self.spare_buffers.pop().unwrap_or_default())
            }
        };
        chunk.bytes.clear();
        let messages = std::mem::take(&mut chunk.messages);
        let aside = Chunk { bytes, messages, status: chunk.status };
        self.waiting_weight += aside.weight();
        self.waiting.insert(batch, aside);
    }
}
