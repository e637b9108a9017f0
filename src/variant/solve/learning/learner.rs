//! One thread's search: guess, follow the clauses, and learn a new clause from each conflict.

use super::clauses::{Clauses, Watch};
use super::formula::{Formula, Literal};
use super::order::Order;
use crate::random::Random;

/// Why a literal is true, or why it cannot be.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Reason {
    Guess,
    /// This other literal of a clause of two is false.
    Other(Literal),
    Clause(u32),
}

/// A clause whose literals are all false: one of them, and what would have made it true.
pub(super) type Conflict = (Literal, Reason);

pub(super) struct Learner<'a> {
    formula: &'a Formula,
    pub(super) clauses: Clauses,
    /// For each literal: 1 if true, -1 if false, and else 0.
    pub(super) values: Vec<i8>,
    /// For each variable with a value, how many guesses were in force when it got it.
    pub(super) levels: Vec<u32>,
    pub(super) reasons: Vec<Reason>,
    /// The true literals, in order.
    pub(super) trail: Vec<Literal>,
    /// Where each guess is on the trail.
    pub(super) guesses: Vec<usize>,
    /// How much of the trail has been followed.
    followed: usize,
    /// For each variable, the literal that was last true.
    phases: Vec<Literal>,
    pub(super) order: Order,
    pub(super) conflicts: u32,
}

impl<'a> Learner<'a> {
    pub(super) fn new(formula: &'a Formula, seed: u64) -> Self {
        let (count, mut random) = (formula.candidates.len(), Random::new(seed, 0));
        let mut clauses = Clauses::new(2 * count);
        for clause in &formula.clauses {
            clauses.add(clause, 0, 0);
        }
        Self {
            formula,
            clauses,
            values: vec![0; 2 * count],
            levels: vec![0; count],
            reasons: vec![Reason::Guess; count],
            trail: Vec::with_capacity(count),
            guesses: Vec::new(),
            followed: 0,
            phases: (0..count as u32).map(|variable| 2 * variable).collect(),
            order: Order::new((0..count).map(|_| random.below(1000) as f64 * 1e-6).collect()),
            conflicts: 0,
        }
    }

    #[inline]
    pub(super) fn assign(&mut self, literal: Literal, reason: Reason) {
        let variable = literal as usize / 2;
        (self.values[literal as usize], self.values[literal as usize ^ 1]) = (1, -1);
        (self.levels[variable], self.reasons[variable]) = (self.guesses.len() as u32, reason);
        self.trail.push(literal);
    }

    /// Makes a guess, unless every variable has a value.
    pub(super) fn guess(&mut self) -> bool {
        while let Some(variable) = self.order.pop() {
            if self.values[2 * variable] == 0 {
                self.guesses.push(self.trail.len());
                self.assign(self.phases[variable], Reason::Guess);
                return true;
            }
        }
        false
    }

    /// Takes back all but the first `level` guesses.
    pub(super) fn retreat(&mut self, level: usize) {
        let Some(&kept) = self.guesses.get(level) else { return };
        for literal in self.trail.drain(kept..) {
            (self.values[literal as usize], self.values[literal as usize ^ 1]) = (0, 0);
            self.phases[literal as usize / 2] = literal;
            self.order.insert(literal as usize / 2);
        }
        self.guesses.truncate(level);
        self.followed = kept;
    }

    /// Assigns all that follows. Short clauses go first, since they give the simplest reasons.
    pub(super) fn follow(&mut self) -> Result<(), Conflict> {
        let (formula, mut short) = (self.formula, self.followed);
        loop {
            while let Some(&literal) = self.trail.get(short) {
                short += 1;
                for &implied in &formula.implied[literal as usize] {
                    match self.values[implied as usize] {
                        0 => self.assign(implied, Reason::Other(literal ^ 1)),
                        1.. => {}
                        _ => return Err((implied, Reason::Other(literal ^ 1))),
                    }
                }
            }
            let Some(&literal) = self.trail.get(self.followed) else { return Ok(()) };
            self.followed += 1;
            let mut watches = std::mem::take(&mut self.clauses.watches[literal as usize ^ 1]);
            let result = self.visit(&mut watches, literal ^ 1);
            self.clauses.watches[literal as usize ^ 1] = watches;
            result?;
        }
    }

    /// Finds each clause that watched `falsified` another literal to watch, or draws its conclusion.
    #[inline]
    fn visit(&mut self, watches: &mut Vec<Watch>, falsified: Literal) -> Result<(), Conflict> {
        let mut kept = 0;
        for next in 0..watches.len() {
            let Watch { clause, blocker } = watches[next];
            watches[kept] = watches[next];
            kept += 1;
            if self.values[blocker as usize] > 0 {
                continue;
            }
            let (literals, all_watches) = self.clauses.open(clause);
            let other = literals[0] ^ literals[1] ^ falsified;
            watches[kept - 1].blocker = other;
            if self.values[other as usize] > 0 {
                continue;
            }
            (literals[0], literals[1]) = (other, falsified);
            match literals[2..].iter().position(|&literal| self.values[literal as usize] >= 0) {
                Some(place) if self.values[literals[place + 2] as usize] > 0 => {
                    watches[kept - 1].blocker = literals[place + 2]
                }
                Some(place) => {
                    literals.swap(1, place + 2);
                    all_watches[literals[1] as usize].push(Watch { clause, blocker: other });
                    kept -= 1;
                }
                None if self.values[other as usize] == 0 => {
                    self.assign(other, Reason::Clause(clause))
                }
                None => {
                    watches.drain(kept..=next);
                    return Err((other, Reason::Clause(clause)));
                }
            }
        }
        watches.truncate(kept);
        Ok(())
    }

    /// With no guess in force, adds a clause. Returns whether it can still be met.
    pub(super) fn adopt(&mut self, clause: &[Literal], glue: u32) -> bool {
        let value = |literal: Literal| self.values[literal as usize];
        let open: Vec<_> = clause.iter().copied().filter(|&literal| value(literal) == 0).collect();
        match open[..] {
            _ if clause.iter().any(|&literal| value(literal) > 0) => {}
            [] => return false,
            [literal] => self.assign(literal, Reason::Guess),
            _ => _ = self.clauses.add(&open, glue, self.conflicts),
        }
        true
    }
}
