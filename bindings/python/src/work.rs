//! Long work: without the GIL, on many threads, and until Ctrl-C.
//!
//! Each call starts its own threads and joins them before it returns, and nothing here may touch
//! rayon's global pool. So a forked child inherits no pool whose threads are gone, and a short
//! call never queues behind a long one from another Python thread.

use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Mutex, OnceLock};
use std::time::{Duration, Instant};

use pyo3::exceptions::PyRuntimeError;
use pyo3::prelude::*;
use rayon::{ThreadBuilder, ThreadPool, ThreadPoolBuilder};
use shudu::Stop;

/// How long Ctrl-C may go unnoticed.
const SIGNAL_INTERVAL: Duration = Duration::from_millis(50);
/// Work that ends within this time does not repay starting a thread for each core.
const BRIEF: Duration = Duration::from_millis(10);

pub fn threads_or_all(threads: Option<usize>) -> usize {
    threads.unwrap_or_else(|| std::thread::available_parallelism().map_or(1, NonZeroUsize::get))
}

/// `stop`, or else the end of `timeout`, which starts now.
pub fn or_after(timeout: Option<Duration>, stop: Stop<'_>) -> impl Fn() -> bool + Sync {
    let start = Instant::now();
    move || stop() || timeout.is_some_and(|timeout| start.elapsed() > timeout)
}

pub fn duration(seconds: Option<f64>) -> Option<Duration> {
    Duration::try_from_secs_f64(seconds?).ok()
}

/// Does `work` in a new pool, while this thread runs Python's signal handlers.
pub fn run<T: Send>(
    py: Python<'_>,
    threads: usize,
    work: impl FnOnce(Stop) -> T + Send,
) -> PyResult<T> {
    let stopped = &AtomicBool::new(false);
    let supervise = |pool: &ThreadPool| {
        pool.in_place_scope(|scope| {
            let (sender, receiver) = mpsc::channel();
            scope.spawn(move |_| drop(sender.send(work(&|| stopped.load(Relaxed)))));
            let result = wait(&receiver);
            stopped.store(true, Relaxed);
            result
        })
    };
    py.detach(|| {
        let pool = ThreadPoolBuilder::new().num_threads(threads.max(1));
        pool.build_scoped(ThreadBuilder::run, supervise)
            .map_err(|error| PyRuntimeError::new_err(format!("cannot start threads: {error}")))?
    })
}

fn wait<T>(receiver: &mpsc::Receiver<T>) -> PyResult<T> {
    loop {
        match receiver.recv_timeout(SIGNAL_INTERVAL) {
            Err(RecvTimeoutError::Timeout) => Python::attach(|py| py.check_signals())?,
            // Only a panic sends nothing, and the scope passes that on.
            result => return result.map_err(|error| PyRuntimeError::new_err(error.to_string())),
        }
    }
}

/// [`run`] for one puzzle: on one thread, and if that takes long, afresh on all cores.
pub fn one<T: Send>(py: Python<'_>, work: impl Fn(Stop) -> T + Sync) -> PyResult<T> {
    let brief = run(py, 1, |stop| {
        let late = or_after(Some(BRIEF), stop);
        Some(work(&late)).filter(|_| !late())
    })?;
    brief.map_or_else(|| run(py, threads_or_all(None), &work), Ok)
}

/// Gives each of `parts` to the next thread that is free, up to the first error.
///
/// A parallel iterator would let a thread take up a second puzzle while it waits inside the first,
/// whose timeout would run on.
pub fn share<P>(
    py: Python<'_>,
    threads: usize,
    parts: impl Iterator<Item = P> + Send,
    work: impl Fn(P, Stop) -> PyResult<()> + Sync,
) -> PyResult<()> {
    let (parts, failure) = (Mutex::new(parts), OnceLock::new());
    let next = || parts.lock().ok()?.next();
    run(py, threads, |stop| {
        rayon::broadcast(|_| {
            while let Some(part) = next().filter(|_| !stop() && failure.get().is_none()) {
                if let Err(error) = work(part, stop) {
                    failure.get_or_init(|| error);
                }
            }
        })
    })?;
    failure.into_inner().map_or(Ok(()), Err)
}
