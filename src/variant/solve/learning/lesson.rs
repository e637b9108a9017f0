//! What a conflict teaches: a short clause that would have avoided it.

use super::formula::Literal;
use super::learner::{Conflict, Learner, Reason};

/// How far back a literal's reasons are followed to show that it is not needed.
const DEEPEST: usize = 30;

#[derive(Clone, Copy, PartialEq)]
enum Seen {
    Not,
    /// It is in the clause, or follows from what is.
    Implied,
    Needed,
}

pub(super) struct Lesson {
    /// The first literal is the one that it makes true, and the second was the last to become false.
    pub(super) clause: Vec<Literal>,
    /// The number of guesses that its literals stem from.
    pub(super) glue: u32,
    seen: Vec<Seen>,
    touched: Vec<usize>,
    /// For each level, the last conflict that had a literal of it.
    stamps: Vec<u32>,
}

impl Lesson {
    pub(super) fn new(variables: usize) -> Self {
        let (seen, stamps) = (vec![Seen::Not; variables], vec![0; variables + 1]);
        Self { clause: Vec::new(), glue: 0, seen, touched: Vec::new(), stamps }
    }

    /// Learns from `conflict`, goes back to where the new clause would have spoken, and obeys it.
    pub(super) fn learn(&mut self, learner: &mut Learner, conflict: Conflict) {
        learner.conflicts = learner.conflicts.wrapping_add(1);
        self.trace_back(learner, conflict);
        self.glue = 0;
        for &literal in &self.clause {
            let stamp = &mut self.stamps[learner.levels[literal as usize / 2] as usize];
            self.glue +=
                u32::from(std::mem::replace(stamp, learner.conflicts) != learner.conflicts);
        }
        let mut clause = std::mem::take(&mut self.clause);
        let first = clause[0];
        clause.retain(|&literal| {
            literal == first || !self.has_implied_reason(learner, literal as usize / 2, 0)
        });
        self.touched.drain(..).for_each(|variable| self.seen[variable] = Seen::Not);
        self.blame_causes(learner, &mut clause);
        learner.order.age();

        let level = |place: &usize| learner.levels[clause[*place] as usize / 2] as usize;
        match (1..clause.len()).max_by_key(level) {
            Some(latest) => {
                learner.retreat(level(&latest));
                clause.swap(1, latest);
                let added = learner.clauses.add(&clause, self.glue, learner.conflicts);
                learner.assign(first, Reason::Clause(added));
            }
            None => {
                learner.retreat(0);
                learner.assign(first, Reason::Guess);
            }
        }
        self.clause = clause;
    }

    /// Replaces literals by their reasons, latest first, until one is left of the last guess's level.
    fn trace_back(&mut self, learner: &mut Learner, (literal, mut reason): Conflict) {
        self.clause.clear();
        self.clause.push(0);
        let (mut pending, mut place) = (self.meet(learner, literal), learner.trail.len());
        loop {
            match reason {
                Reason::Guess => {}
                Reason::Other(other) => pending += self.meet(learner, other),
                Reason::Clause(clause) => {
                    learner.clauses.note_use(clause, learner.conflicts);
                    for index in 1..learner.clauses.literals(clause).len() {
                        pending += self.meet(learner, learner.clauses.literals(clause)[index]);
                    }
                }
            }
            place -= 1;
            while self.seen[learner.trail[place] as usize / 2] == Seen::Not {
                place -= 1;
            }
            pending -= 1;
            if pending == 0 {
                self.clause[0] = learner.trail[place] ^ 1;
                return;
            }
            reason = learner.reasons[learner.trail[place] as usize / 2];
        }
    }

    /// Takes in a false literal. Returns 1 if it is new and of the last level, so is yet to be traced.
    #[inline]
    fn meet(&mut self, learner: &mut Learner, literal: Literal) -> usize {
        let variable = literal as usize / 2;
        let level = learner.levels[variable] as usize;
        if level == 0 || self.seen[variable] != Seen::Not {
            return 0;
        }
        self.mark(variable, Seen::Implied);
        learner.order.bump(variable);
        if level < learner.guesses.len() {
            self.clause.push(literal);
        }
        usize::from(level == learner.guesses.len())
    }

    /// Puts each digit that was filled in into the clause, in place of the many that it ruled out.
    fn blame_causes(&mut self, learner: &Learner, clause: &mut Vec<Literal>) {
        for literal in &mut clause[1..] {
            if let Reason::Other(cause) = learner.reasons[*literal as usize / 2] {
                *literal = cause;
            }
        }
        let is_first = |seen: &mut Seen| std::mem::replace(seen, Seen::Implied) == Seen::Not;
        clause.retain(|&literal| is_first(&mut self.seen[literal as usize / 2]));
        clause.iter().for_each(|&literal| self.seen[literal as usize / 2] = Seen::Not);
    }

    fn mark(&mut self, variable: usize, seen: Seen) {
        self.seen[variable] = seen;
        self.touched.push(variable);
    }

    /// Whether all of the variable's reason follows from the clause.
    fn has_implied_reason(&mut self, learner: &Learner, variable: usize, depth: usize) -> bool {
        let mut is_implied = |&literal: &Literal| {
            let (variable, level) = (literal as usize / 2, learner.levels[literal as usize / 2]);
            if level > 0 && self.seen[variable] == Seen::Not {
                let is_hopeful =
                    depth < DEEPEST && self.stamps[level as usize] == learner.conflicts;
                let is_implied =
                    is_hopeful && self.has_implied_reason(learner, variable, depth + 1);
                self.mark(variable, if is_implied { Seen::Implied } else { Seen::Needed });
            }
            level == 0 || self.seen[variable] == Seen::Implied
        };
        match learner.reasons[variable] {
            Reason::Guess => false,
            Reason::Other(other) => is_implied(&other),
            Reason::Clause(clause) => learner.clauses.literals(clause)[1..].iter().all(is_implied),
        }
    }
}
