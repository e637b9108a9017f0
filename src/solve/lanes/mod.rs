//! The batch solver: one puzzle per bit.
//!
//! Each of the 729 candidates is one vector, and bit `i` of every vector belongs to puzzle `i`, its
//! lane. Hundreds of puzzles advance together by AND, OR and XOR, with no branch that depends on
//! any one of them. `docs/lanes.md` has the picture.
//!
//! This file is the schedule. Three kinds of step each cost the same for one lane as for all: a
//! `pass` of deduction, a round of guessing and backtracking (`stack`, `branch`), and an exchange
//! of finished puzzles for new ones (`transfer`). So lanes wait for the last two until their
//! waiting has cost as much as the step would.

mod branch;
mod pass;
mod stack;
mod state;
mod transfer;

use fearless_simd::Simd;
use fearless_simd_macros::simd;

use self::branch::Scratch;
use self::pass::OpenCells;
use self::stack::Stack;
use self::state::{
    Boards, Mask, add_lane, any_lane, boxed, count_lanes, for_each_lane, lane_count, no_lanes,
};
use self::transfer::{Inbox, Outbox};
use super::Stop;
use super::code_path::{CodePath, Work};
use super::puzzle::Starts;
use crate::Grid;

/// A puzzle that goes this many rounds of guessing without a solution, or at most twice as many, is
/// handed over. The single-puzzle solver has ways out of the traps that keep a lane so long. The
/// caller's stop is asked as often.
const ROUND_BUDGET: u64 = 768;

/// Takes the results of a batch.
pub(super) trait Report {
    /// Notes the count of the puzzle at `index`. Returns where to write its first solution, if it
    /// has one that is wanted: writing it in place is much faster than copying it on.
    fn report(&mut self, index: usize, count: u64) -> Option<&mut Grid>;
}

/// Which solutions are wanted, beyond their number.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Keep {
    None,
    /// Each puzzle's first, through [`Report`].
    First,
    /// Every one, in [`Remainder::solutions`].
    All,
}

/// What the lanes leave behind.
#[derive(Default)]
pub(super) struct Remainder {
    /// The puzzles not reported: too deep, too slow, or too few to be worth the lanes.
    pub(super) unsolved: Vec<usize>,
    /// Solutions with their puzzle's index, some of them perhaps of unsolved puzzles.
    pub(super) solutions: Vec<(usize, Grid)>,
    pub(super) guesses: u64,
    /// Those that came before their puzzle's first solution.
    pub(super) guesses_to_first: u64,
    /// The stop ended the batch, and some puzzles are neither reported nor listed above.
    pub(super) stopped: bool,
}

pub(super) struct Batch<'a> {
    pub(super) puzzles: Starts<'a>,
    /// The search of a puzzle stops at this many solutions, which is at least 1.
    pub(super) limit: u64,
    pub(super) keep: Keep,
    pub(super) results: &'a mut dyn Report,
    pub(super) stop: Stop<'a>,
}

impl Batch<'_> {
    pub(super) fn search(self, path: CodePath) -> Remainder {
        path.run(self)
    }
}

impl Work for Batch<'_> {
    type Output = Remainder;

    fn run<S: Simd>(self, simd: S) -> Remainder {
        if self.puzzles.len() < lane_count::<S>() {
            let unsolved = (0..self.puzzles.len()).collect();
            return Remainder { unsolved, ..Remainder::default() };
        }
        search(simd, self)
    }
}

#[simd]
fn search<S: Simd>(simd: S, batch: Batch<'_>) -> Remainder {
    let lane_count = lane_count::<S>();
    let mut lanes = Lanes::new(simd, batch);
    // Lane-passes spent waiting for a round of guessing, and for an exchange.
    let (mut blocked, mut idle) = (0, 0);
    lanes.exchange();
    loop {
        lanes.pass();
        blocked += count_lanes::<S>(lanes.stuck | lanes.ended);
        if blocked >= lane_count {
            lanes.guess();
            blocked = 0;
        }
        let busy = count_lanes::<S>(lanes.busy);
        if lanes.next < lanes.batch.puzzles.len() {
            idle += lane_count - busy;
            if idle >= lane_count {
                lanes.exchange();
                idle = 0;
            }
        } else if busy < lane_count / 4 {
            // Lanes this empty are slower than the single-puzzle solver.
            return lanes.finish();
        }
    }
}

/// The puzzle in a lane, and the solutions found for it so far.
#[derive(Clone, Copy, Default)]
struct Tenant {
    puzzle: usize,
    solutions: u64,
}

struct Lanes<'a, S: Simd> {
    batch: Batch<'a>,
    /// The first puzzle not yet loaded.
    next: usize,
    rounds: u64,
    remainder: Remainder,
    tenants: Vec<Tenant>,

    boards: Boards<S>,
    open: Box<OpenCells<S>>,
    stack: Stack<S>,
    scratch: Box<Scratch<S>>,
    inbox: Inbox<S>,
    outbox: Outbox<S>,

    /// Lanes whose search is under way.
    busy: Mask<S>,
    /// Busy lanes that wait to guess.
    stuck: Mask<S>,
    /// Busy lanes that wait to backtrack from a dead end or a solution.
    ended: Mask<S>,
    /// Lanes whose search is over, but not yet reported.
    finished: Mask<S>,
    /// Lanes that have found a solution, and those with a wanted one that is only on the board.
    solved: Mask<S>,
    unrecorded: Mask<S>,
    /// Lanes that have met no dead end since they were loaded or found a solution.
    lucky: Mask<S>,
    /// Lanes that were busy at the last multiple of [`ROUND_BUDGET`], and have solved nothing since.
    old: Mask<S>,
}

impl<'a, S: Simd> Lanes<'a, S> {
    #[inline(always)]
    fn new(simd: S, batch: Batch<'a>) -> Self {
        let none = no_lanes(simd);
        Self {
            batch,
            next: 0,
            rounds: 0,
            remainder: Remainder::default(),
            tenants: vec![Tenant::default(); lane_count::<S>()],
            boards: Boards::new(simd),
            open: boxed(|| [none; 9]),
            stack: Stack::new(simd),
            scratch: Scratch::new(none),
            inbox: Inbox::new(simd),
            outbox: Outbox::new(simd),
            busy: none,
            stuck: none,
            ended: none,
            finished: none,
            solved: none,
            unrecorded: none,
            lucky: none,
            old: none,
        }
    }

    #[inline(always)]
    fn pass(&mut self) {
        let verdict = pass::pass(self.boards.simd, &mut self.boards, &mut self.open);
        let running = self.busy & !self.ended;
        let solved = running & verdict.full & !verdict.dead;
        let mut at_limit = no_lanes(self.boards.simd);
        for_each_lane::<S>(solved, |lane| {
            self.tenants[lane].solutions += 1;
            if self.tenants[lane].solutions == self.batch.limit {
                add_lane::<S>(&mut at_limit, lane);
            }
        });
        match self.batch.keep {
            Keep::None => {}
            Keep::First => self.unrecorded |= solved & !self.solved,
            Keep::All => self.unrecorded |= solved,
        }
        self.old &= !solved;
        self.solved |= solved;
        self.ended |= solved | (running & verdict.dead);
        self.lucky = (self.lucky & !(running & verdict.dead)) | solved;
        // Where guesses keep working there are many solutions, and deducing to the end seldom
        // spares the next guess. So such a lane joins every round.
        let hasty = self.lucky & self.stack.can_pop();
        self.stuck = running & !self.ended & (hasty | !verdict.progressed);

        let finished = at_limit | (self.ended & !self.stack.can_pop());
        self.finished |= finished;
        self.release(finished);
    }

    #[inline(always)]
    fn guess(&mut self) {
        let simd = self.boards.simd;
        self.hand_over(self.stuck & self.stack.is_full());
        self.rounds += 1;
        if self.rounds.is_multiple_of(ROUND_BUDGET) {
            self.hand_over(self.old & self.busy);
            self.old = self.busy;
            if (self.batch.stop)() {
                self.remainder.stopped = true;
                self.next = self.batch.puzzles.len();
                self.release(self.busy);
            }
        }
        let (push, pop) = (self.stuck, self.ended);
        self.record_solutions(pop);
        self.stack.step(&mut self.boards, push, pop);
        let full =
            branch::guess(simd, &mut self.boards, &mut self.open, &mut self.scratch, push, pop);
        self.remainder.guesses += count_lanes::<S>(push) as u64;
        self.remainder.guesses_to_first += count_lanes::<S>(push & !self.solved) as u64;
        // A hasty lane may have saved a full board, which has no second branch.
        (self.stuck, self.ended) = (no_lanes(simd), pop & full);
    }

    /// Reports the finished lanes, and gives every free lane a new puzzle.
    #[inline(always)]
    fn exchange(&mut self) {
        let simd = self.boards.simd;
        self.report_finished();
        let mut loaded = no_lanes(simd);
        for_each_lane::<S>(!self.busy, |lane| {
            if self.next < self.batch.puzzles.len() {
                self.inbox.put(lane, self.batch.puzzles.get(self.next));
                self.tenants[lane] = Tenant { puzzle: self.next, solutions: 0 };
                add_lane::<S>(&mut loaded, lane);
                self.next += 1;
            }
        });
        let load = match self.batch.puzzles {
            Starts::Clues(_) => transfer::load_clues,
            Starts::Marks(_) => transfer::load_marks,
        };
        let clashing = load(simd, &mut self.inbox, &mut self.boards, loaded);
        // No cell was open, so the first pass counts as progress unless it fills them all.
        for open in self.open.as_flattened_mut() {
            *open &= !loaded;
        }
        self.busy |= loaded & !clashing;
        self.finished |= clashing;
        self.solved &= !loaded;
        self.unrecorded &= !loaded;
        self.lucky |= loaded;
        self.old &= !loaded;
    }

    #[inline(always)]
    fn finish(mut self) -> Remainder {
        self.report_finished();
        self.hand_over(self.busy);
        self.remainder
    }

    #[inline(always)]
    fn report_finished(&mut self) {
        let simd = self.boards.simd;
        self.record_solutions(self.finished);
        if self.batch.keep == Keep::First && any_lane::<S>(self.finished & self.solved) {
            transfer::unpack_solutions(simd, &mut self.outbox);
        }
        for_each_lane::<S>(self.finished, |lane| {
            let Tenant { puzzle, solutions } = self.tenants[lane];
            if let Some(first) = self.batch.results.report(puzzle, solutions) {
                *first = self.outbox.get(lane);
            }
        });
        self.finished = no_lanes(simd);
    }

    /// Records the solutions still on the boards, if any of `leaving` is about to lose one.
    #[inline(always)]
    fn record_solutions(&mut self, leaving: Mask<S>) {
        let simd = self.boards.simd;
        if !any_lane::<S>(self.unrecorded & leaving) {
            return;
        }
        transfer::record_solutions(simd, &mut self.outbox, &self.boards, self.unrecorded);
        if self.batch.keep == Keep::All {
            transfer::unpack_solutions(simd, &mut self.outbox);
            for_each_lane::<S>(self.unrecorded, |lane| {
                self.remainder.solutions.push((self.tenants[lane].puzzle, self.outbox.get(lane)));
            });
        }
        self.unrecorded = no_lanes(simd);
    }

    #[inline(always)]
    fn hand_over(&mut self, lanes: Mask<S>) {
        for_each_lane::<S>(lanes, |lane| self.remainder.unsolved.push(self.tenants[lane].puzzle));
        self.release(lanes);
    }

    #[inline(always)]
    fn release(&mut self, lanes: Mask<S>) {
        self.busy &= !lanes;
        self.stuck &= !lanes;
        self.ended &= !lanes;
        self.stack.abandon(lanes);
    }
}
