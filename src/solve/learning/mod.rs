//! The search of last resort, which learns from its dead ends.
//!
//! Plain guessing can meet one small contradiction again under every arrangement of the cells that
//! have nothing to do with it. This search traces each dead end back to the few facts that caused
//! it, keeps "not all of these" as a lesson, and guesses next among the candidates of recent dead
//! ends. The method is known as conflict-driven clause learning. It is poor at counting, so
//! `pigeonholes` and `shares` do that for it.
//!
//! A guess costs some twenty times as much as in `single`, which comes here only when it has stalled.

mod groups;
mod pigeonholes;
mod shares;
#[cfg(test)]
mod tests;
mod trail;

use self::groups::{CANDIDATES, Id, members};
use self::pigeonholes::Pigeonholes;
use self::shares::Shares;
use self::trail::{Fact, Lesson, Reason, Trail};
use crate::{Candidates, Cell, Digit, Grid};

/// The dead ends in a turn.
const TURN: u64 = 48;
/// The sweeps that [`Shares`] get for each turn, and the turn after which they get no more.
const SWEEPS: u64 = 48;
const LAST_SHARING: u64 = 32;
/// More lessons than this cost more to consult than they save.
const MOST_LESSONS: usize = 4000;
/// Each dead end counts for this much more than the one before.
const RECENCY: f32 = 1.05;

pub(super) struct Learner {
    trail: Trail,
    pigeonholes: Pigeonholes,
    shares: Shares,
    /// How much each candidate has had to do with dead ends, and what the next one adds.
    blame: [f32; CANDIDATES],
    weight: f32,
    turns: u64,
    pub(super) guesses: u64,
    /// The solutions so far.
    pub(super) found: Vec<Grid>,
}

impl Learner {
    pub(super) fn new(marks: &Candidates) -> Self {
        let (mut trail, mut blame) = (Trail::new(), [0.0; CANDIDATES]);
        for (id, blame) in blame.iter_mut().enumerate() {
            let digits = marks[Cell::from_index(id / 9)];
            match digits.contains(Digit::from_index(id % 9)) {
                true => *blame = 1.0 / digits.len() as f32,
                false => trail.add(Fact::removed(id), Reason::Assumed),
            }
        }
        let (pigeonholes, shares, found) = (Pigeonholes::new(), Shares::new(), Vec::new());
        Self { trail, pigeonholes, shares, blame, weight: 1.0, turns: 0, guesses: 0, found }
    }

    /// Searches for a while. Returns whether it has now found all the solutions, or two of them.
    pub(super) fn take_turn(&mut self) -> bool {
        let mut dead_ends = 0;
        loop {
            let clash = self.trail.follow().err();
            let clash = match clash.or_else(|| self.pigeonholes.shortage(&self.trail.open)) {
                Some(clash) => clash,
                None if dead_ends >= TURN => return self.start_afresh(),
                None if self.guess() => continue,
                None if self.note_solution() => return true,
                // The guesses decide the rest, so any other solution differs in one of them.
                None => self.trail.guessed(),
            };
            if !self.learn_from(clash) {
                return true;
            }
            dead_ends += 1;
        }
    }

    /// Takes back all guesses, so that better ones can come first. Returns whether it has become
    /// plain that there is no further solution.
    fn start_afresh(&mut self) -> bool {
        self.turns += 1;
        self.trail.back_to(0);
        self.trail.forget(MOST_LESSONS + 4 * self.turns as usize);
        if self.turns.is_power_of_two() && self.turns <= LAST_SHARING {
            for id in self.shares.impossible(&self.trail.open, SWEEPS * self.turns) {
                if !self.trail.is_undecided(id) {
                    return true;
                }
                self.trail.add(Fact::removed(id), Reason::Assumed);
            }
        }
        false
    }

    /// Returns whether that makes two.
    fn note_solution(&mut self) -> bool {
        let digit = |cell: usize| self.trail.open[cell].trailing_zeros() as u8 + 1;
        let solution = Grid::from_values(std::array::from_fn(digit));
        // The lesson that rules the first one out may have been forgotten.
        if !self.found.contains(&solution) {
            self.found.push(solution);
        }
        self.found.len() == 2
    }

    /// Places the undecided candidate with the most blame. Returns whether there was one.
    fn guess(&mut self) -> bool {
        let undecided = (0..81).flat_map(|cell| {
            let open = self.trail.open[cell];
            members(cell, if open.is_power_of_two() { 0 } else { open })
        });
        let Some(id) = undecided.max_by_key(|&id| self.blame[id].to_bits()) else { return false };
        self.guesses += 1;
        self.trail.guess(id);
        true
    }

    /// Learns that the candidates in `clash` cannot all be as they are, and goes back to where that
    /// first makes a difference. Returns false if no guess is to blame, so that there is no solution.
    fn learn_from(&mut self, clash: Vec<Id>) -> bool {
        let depth = clash.iter().map(|&id| self.trail.causes[id].0).max().unwrap_or(0);
        if depth == 0 {
            return false;
        }
        self.trail.back_to(depth);
        let mut lesson = self.lesson(clash);
        let depth_of = |fact: &Fact| self.trail.causes[fact.id()].0;
        lesson.sort_by_key(|fact| std::cmp::Reverse(depth_of(fact)));
        self.trail.back_to(lesson.get(1).map_or(0, depth_of));
        self.trail.learn(lesson);

        self.weight *= RECENCY;
        if self.weight > 1e30 {
            self.blame.iter_mut().for_each(|blame| *blame /= self.weight);
            self.weight = 1.0;
        }
        true
    }

    /// Replaces the latest of the clashing facts by its reasons, until only one is left that
    /// followed from the last guess.
    fn lesson(&mut self, clash: Vec<Id>) -> Lesson {
        let (trail, depth) = (&self.trail, self.trail.depth());
        let (mut involved, mut lesson, mut recent) = ([false; CANDIDATES], Vec::new(), 0);
        let mut causes = clash;
        for &fact in trail.facts.iter().rev() {
            for id in causes.drain(..) {
                // One placement stands for its many removals, which keeps lessons short.
                let id = match trail.causes[id] {
                    (0, _) => continue,
                    (_, Reason::Rival(rival)) => rival,
                    _ => id,
                };
                if !std::mem::replace(&mut involved[id], true) {
                    self.blame[id] += self.weight;
                    let held = Fact::placed(id);
                    match trail.causes[id].0 == depth {
                        true => recent += 1,
                        false if trail.holds(held) => lesson.push(held.opposite()),
                        false => lesson.push(held),
                    }
                }
            }
            if involved[fact.id()] {
                recent -= 1;
                if recent == 0 {
                    lesson.push(fact.opposite());
                    break;
                }
                trail.grounds(fact.id(), |id| causes.push(id));
            }
        }
        lesson
    }
}
