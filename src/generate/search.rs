//! The search for one puzzle. It draws afresh a number of times, then climbs from the best draw,
//! and starts over if the climb gets stuck.
//!
//! Every choice comes from the search's own random stream, and the solvers are asked only for
//! counts and for unique solutions. So the result is the same whichever searches run beside it.

use std::sync::atomic::{AtomicU64, Ordering};

use super::carve::carve;
use super::climb::Climb;
use super::full_grid;
use super::goal::{Attempt, Goal};
use crate::random::Random;
use crate::solve::Stop;
use crate::{CellSet, Count, Grid, count, count_batch};

/// The fresh draws before each climb.
const DRAWS: u32 = 32;
/// The solutions of a drawn pattern are counted this far, to find the best draw.
const MOST_COUNTED_IN_DRAW: u64 = 200;
/// Those of the best draw are counted this far. Any more and it is no place to start.
const MOST_COUNTED: u64 = 1_000_000;

/// What the searches of one round share.
pub(super) struct Round<'a> {
    pub(super) goal: &'a Goal,
    /// Once true it stays so, and the searches that are not done cannot go on.
    pub(super) stop: Stop<'a>,
    pub(super) found: &'a AtomicU64,
}

pub(super) struct Search {
    pub(super) index: u64,
    random: Random,
    phase: Phase,
    climbs: u32,
}

enum Phase {
    Drawing { draws: u32, best: Option<Attempt> },
    Climbing(Climb),
    Done(Attempt),
}

impl Phase {
    const START: Self = Self::Drawing { draws: 0, best: None };
}

impl Search {
    pub(super) fn new(seed: u64, index: u64) -> Self {
        Self { index, random: Random::new(seed, index), phase: Phase::START, climbs: 0 }
    }

    pub(super) fn result(&self) -> Option<&Attempt> {
        match &self.phase {
            Phase::Done(attempt) => Some(attempt),
            _ => None,
        }
    }

    fn judge_draw(&mut self, puzzle: Grid, solution: Grid, round: &Round) {
        let attempt = round.goal.judge(puzzle, solution, &mut self.random, round.stop);
        self.note_draw(attempt, round);
    }

    fn note_draw(&mut self, attempt: Attempt, round: &Round) {
        let Phase::Drawing { draws, best } = self.phase else { return };
        let best = best.filter(|best| best.distance <= attempt.distance).unwrap_or(attempt);
        if attempt.fits() {
            self.finish(attempt, round);
        } else if draws + 1 < DRAWS {
            self.phase = Phase::Drawing { draws: draws + 1, best: Some(best) };
        } else {
            self.start_climb(best);
        }
    }

    fn start_climb(&mut self, mut start: Attempt) {
        if start.distance.extra_solutions > 0 {
            start = Attempt::ambiguous(start.puzzle, reached(count(&start.puzzle, MOST_COUNTED)));
        }
        self.phase = Phase::Climbing(Climb::new(start, self.climbs));
        self.climbs += 1;
    }

    fn climb(&mut self, round: &Round) {
        let Phase::Climbing(climb) = &mut self.phase else { return };
        match climb.step(round.goal, &mut self.random, round.stop) {
            Some(attempt) => self.finish(attempt, round),
            None if climb.is_stuck() => self.phase = Phase::START,
            None => {}
        }
    }

    /// A verdict that may have been cut short is not to be trusted.
    fn finish(&mut self, attempt: Attempt, round: &Round) {
        if !(round.stop)() {
            self.phase = Phase::Done(attempt);
            round.found.fetch_add(1, Ordering::Relaxed);
        }
    }
}

fn reached(count: Count) -> u64 {
    let (Count::Exactly(reached) | Count::AtLeast(reached)) = count;
    reached
}

/// Gives each search one draw or one step of its climb.
pub(super) fn advance(searches: &mut [Search], round: &Round) {
    let (mut drawing, climbing): (Vec<_>, Vec<_>) =
        searches.iter_mut().partition(|search| matches!(search.phase, Phase::Drawing { .. }));
    match round.goal.pattern {
        Some(pattern) => draw_in_pattern(&mut drawing, pattern, round),
        None => draw(&mut drawing, round),
    }
    for search in climbing.into_iter().take_while(|_| !(round.stop)()) {
        search.climb(round);
    }
}

fn draw(searches: &mut [&mut Search], round: &Round) {
    let start = |search: &mut &mut Search| {
        let solution = full_grid(&mut search.random);
        round.goal.draft(solution, CellSet::ALL, CellSet::EMPTY, &mut search.random)
    };
    let mut drafts: Vec<_> = searches.iter_mut().map(start).collect();
    carve(&mut drafts);
    for (search, draft) in searches.iter_mut().zip(&drafts).take_while(|_| !(round.stop)()) {
        search.judge_draw(draft.puzzle(), draft.solution(), round);
    }
}

fn draw_in_pattern(searches: &mut [&mut Search], pattern: CellSet, round: &Round) {
    let grids: Vec<_> = searches.iter_mut().map(|search| full_grid(&mut search.random)).collect();
    let puzzles: Vec<_> = grids.iter().map(|grid| grid.only(pattern)).collect();
    let counts = count_batch(&puzzles, MOST_COUNTED_IN_DRAW);
    for (slot, search) in searches.iter_mut().enumerate().take_while(|_| !(round.stop)()) {
        match reached(counts[slot]) {
            1 => search.judge_draw(puzzles[slot], grids[slot], round),
            several => search.note_draw(Attempt::ambiguous(puzzles[slot], several), round),
        }
    }
}
