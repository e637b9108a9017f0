//! The second stage: hundreds of nodes of one search tree at once, one in each bit of a vector.
//!
//! Every constraint is a circuit of ands and ors, so a pass over all of them costs the same for one
//! node as for 512. After each pass, a lane that filled no cell makes a guess: it keeps one child,
//! and puts the other on a stack. A lane that died takes the next node from that stack.

mod board;
mod choices;
mod nodes;
mod pass;
mod plan;
mod pool;
mod sum;
mod tree;

use fearless_simd::Simd;

use self::plan::Plan;
use self::pool::Pool;
use self::tree::{Tree, step};
use super::model::Model;
use super::weights::Weights;
use super::{Job, SharedVisit, Visit};
use crate::solve::code_path::Work;

/// Other threads join only after this many steps, since most searches are over by then.
const STEPS_ALONE: u64 = 200;
/// The caller's stop is asked once in this many steps.
const STEPS_UNWATCHED: u64 = 8;

pub(super) struct Lanes<'a> {
    plan: Plan<'a>,
}

impl<'a> Lanes<'a> {
    /// Lanes for `model`, if there are circuits for its size and all its constraints.
    pub(super) fn new(model: &'a Model) -> Option<Self> {
        let width = [9, 16].into_iter().find(|&width| model.size <= width && model.is_exact())?;
        Some(Self { plan: Plan::new(model, width)? })
    }

    /// Shows `visit` every solution under `root`, until it or the job's stop ends the search.
    pub(super) fn search(&self, root: &[u32], weights: Weights, job: &Job, visit: SharedVisit) {
        let pool = Pool::new();
        std::thread::scope(|scope| {
            let share = |root, weights| Share { plan: &self.plan, pool: &pool, job, root, weights };
            let mut recruit = |weights: &Weights| {
                for _ in 1..job.threads() {
                    let (share, mut visit) = (share(None, weights.clone()), visit);
                    // If no thread can be had, those that there are do the work.
                    let _ = std::thread::Builder::new()
                        .spawn_scoped(scope, move || share.search(&mut visit, &mut |_| {}));
                }
            };
            share(Some(root), weights).search(&mut { visit }, &mut recruit);
        });
    }

    /// The same on the calling thread alone.
    pub(super) fn search_alone(&self, root: &[u32], weights: Weights, job: &Job, visit: Visit) {
        Share { plan: &self.plan, pool: &Pool::new(), job, root: Some(root), weights }
            .search(visit, &mut |_| {});
    }
}

/// What one thread starts with.
struct Share<'a> {
    plan: &'a Plan<'a>,
    pool: &'a Pool,
    job: &'a Job<'a>,
    /// The whole search, for the first thread.
    root: Option<&'a [u32]>,
    weights: Weights,
}

impl Share<'_> {
    fn search(self, visit: Visit, recruit: &mut dyn FnMut(&Weights)) {
        /// Lets the other threads go, also if the caller's function panics on this one.
        struct Ending<'a>(&'a Pool);
        impl Drop for Ending<'_> {
            fn drop(&mut self) {
                self.0.end();
            }
        }
        let _ending = Ending(self.pool);
        self.job.path.run((self, visit, recruit));
    }

    fn grow<S: Simd, const N: usize>(
        self,
        simd: S,
        visit: Visit,
        recruit: &mut dyn FnMut(&Weights),
    ) {
        let mut tree = Tree::<S, N>::new(simd, self.plan, self.weights);
        let mut is_busy = self.root.inspect(|root| tree.plant(root)).is_some();
        while !self.pool.is_over() {
            if tree.is_done() {
                let Some(nodes) = self.pool.take(is_busy) else { break };
                (tree.stack, is_busy) = (nodes, true);
            }
            if step(simd, &mut tree, visit).is_break() {
                break;
            }
            if tree.steps.is_multiple_of(STEPS_UNWATCHED)
                && self.job.note(std::mem::take(&mut tree.guesses)).is_err()
            {
                break;
            }
            if tree.steps == STEPS_ALONE {
                recruit(&tree.choices.weights);
            }
            if self.pool.is_hungry()
                && let Some(nodes) = tree.split_off()
            {
                self.pool.give(nodes);
            }
        }
        self.job.count(tree.guesses);
    }
}

impl Work for (Share<'_>, Visit<'_>, &mut (dyn FnMut(&Weights) + '_)) {
    type Output = ();

    fn run<S: Simd>(self, simd: S) {
        let (share, visit, recruit) = self;
        match share.plan.model.size {
            ..=9 => share.grow::<S, 9>(simd, visit, recruit),
            _ => share.grow::<S, 16>(simd, visit, recruit),
        }
    }
}
