//! The third stage, for large grids and for puzzles without sums: a search that learns from its dead ends.
//!
//! In a large grid, a contradiction in one corner is met again under every guess made in the others.
//! So each contradiction is traced back to the few candidates that caused it, and a clause that
//! forbids those together is kept. This is how SAT solvers work. Threads search the whole puzzle in
//! different orders, and tell each other their best clauses.

mod clauses;
mod formula;
mod learner;
mod lesson;
mod order;

use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Mutex, MutexGuard, PoisonError};

use self::formula::{Formula, Literal};
use self::learner::Learner;
use self::lesson::Lesson;
use super::model::Model;
use super::{Job, SharedVisit};

/// The conflicts between two restarts are a multiple of this.
const SHORTEST_DIVE: u64 = 100;
const CONFLICTS_PER_REDUCTION: u32 = 2000;
/// The caller's stop is asked once in this many guesses.
const GUESSES_UNWATCHED: u64 = 256;
/// Other threads join only after this many restarts, since most searches are over by then.
const RESTARTS_ALONE: u64 = 10;
/// Threads tell each other the clauses with at most this glue.
const SHARED_GLUE: u32 = 5;

pub(super) struct Learning<'a> {
    formula: Formula,
    root: &'a [u32],
    shared: Mutex<Shared>,
    is_over: AtomicBool,
}

#[derive(Default)]
struct Shared {
    solutions: Vec<Vec<u32>>,
    /// Each with the thread that learned it, and its glue.
    clauses: Vec<(u64, u32, Vec<Literal>)>,
}

impl<'a> Learning<'a> {
    /// A search under `root`, which the masks have settled, if clauses can express the model.
    pub(super) fn new(model: &Model, root: &'a [u32]) -> Option<Self> {
        let formula = model.is_simple().then(|| Formula::new(model, root))?;
        Some(Self { formula, root, shared: Mutex::default(), is_over: false.into() })
    }

    /// Shows `visit` every solution, until it or the job's stop ends the search. Each one found
    /// costs a clause, so this is not for counting many.
    pub(super) fn search(&self, job: &Job, visit: SharedVisit) {
        std::thread::scope(|scope| {
            self.work(0, job, visit, &mut || {
                for thread in 1..job.threads() as u64 {
                    // If no thread can be had, those that there are do the work.
                    let work = move || self.work(thread, job, visit, &mut || {});
                    let _ = std::thread::Builder::new().spawn_scoped(scope, work);
                }
            });
        });
    }

    fn shared(&self) -> MutexGuard<'_, Shared> {
        self.shared.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn work(&self, thread: u64, job: &Job, visit: SharedVisit, recruit: &mut dyn FnMut()) {
        let mut learner = Learner::new(&self.formula, thread);
        let mut lesson = Lesson::new(self.formula.candidates.len());
        let (mut adopted, mut reduced_at) = (0, 0);
        for restarts in 1.. {
            let mut told = Vec::new();
            let tell = |lesson: &Lesson| {
                if job.threads() > 1 && lesson.glue <= SHARED_GLUE {
                    told.push((thread, lesson.glue, lesson.clause.clone()));
                }
            };
            let conflicts = SHORTEST_DIVE * luby(restarts);
            if self.dive(&mut learner, &mut lesson, conflicts, (job, visit), tell).is_break() {
                break;
            }
            learner.retreat(0);
            let mut shared = self.shared();
            shared.clauses.append(&mut told);
            let mut news =
                shared.clauses[adopted..].iter().filter(|(author, ..)| *author != thread);
            if !news.all(|(_, glue, clause)| learner.adopt(clause, *glue))
                || learner.follow().is_err()
            {
                break;
            }
            adopted = shared.clauses.len();
            drop(shared);
            if learner.conflicts.wrapping_sub(reduced_at) > CONFLICTS_PER_REDUCTION {
                reduced_at = learner.conflicts;
                learner.clauses.reduce(&learner.values, reduced_at);
            }
            if restarts == RESTARTS_ALONE {
                recruit();
            }
        }
        self.is_over.store(true, Relaxed);
    }

    /// Searches until it has met this many conflicts. Breaks if the whole search is over.
    fn dive(
        &self,
        learner: &mut Learner,
        lesson: &mut Lesson,
        mut conflicts: u64,
        (job, visit): (&Job, SharedVisit),
        mut tell: impl FnMut(&Lesson),
    ) -> ControlFlow<()> {
        let mut guesses = 0;
        let flow = loop {
            if let Err(conflict) = learner.follow() {
                if learner.guesses.is_empty() {
                    break ControlFlow::Break(());
                }
                lesson.learn(learner, conflict);
                tell(lesson);
                conflicts = conflicts.saturating_sub(1);
            } else if conflicts == 0 || guesses == GUESSES_UNWATCHED {
                if job.note(std::mem::take(&mut guesses)).is_err() || self.is_over.load(Relaxed) {
                    break ControlFlow::Break(());
                } else if conflicts == 0 {
                    break ControlFlow::Continue(());
                }
            } else if learner.guess() {
                guesses += 1;
            } else {
                let flow = self.report(learner, visit);
                let not_again: Vec<_> =
                    learner.guesses.iter().map(|&at| learner.trail[at] ^ 1).collect();
                learner.retreat(0);
                if flow.is_break() || !learner.adopt(&not_again, 0) {
                    break ControlFlow::Break(());
                }
            }
        };
        job.count(guesses);
        flow
    }

    /// Shows `visit` the learner's solution, unless another thread has.
    fn report(&self, learner: &Learner, visit: SharedVisit) -> ControlFlow<()> {
        let mut masks = self.root.to_vec();
        for &literal in learner.trail.iter().filter(|&literal| literal % 2 == 0) {
            let (cell, digit) = self.formula.candidates[literal as usize / 2];
            masks[usize::from(cell)] = 1 << digit;
        }
        let mut shared = self.shared();
        if !shared.solutions.contains(&masks) {
            visit(&masks)?;
            shared.solutions.push(masks);
        }
        ControlFlow::Continue(())
    }
}

/// Luby's sequence, 1 1 2 1 1 2 4 1 1 2 ..., which suits searches of unknown length.
fn luby(index: u64) -> u64 {
    match (index + 1).is_power_of_two() {
        true => index.div_ceil(2),
        false => luby(index + 1 - (1 << index.ilog2())),
    }
}
