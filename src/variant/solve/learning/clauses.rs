//! The long clauses, and the two literals by which each is watched.

use super::formula::Literal;

/// Words before a clause's literals: their number, its glue, and when it was last of use.
const HEADER: usize = 3;

/// The conflicts for which a clause of high glue is kept after its last use.
const LIFETIME: u32 = 3000;

#[derive(Clone, Copy)]
pub(super) struct Watch {
    pub(super) clause: u32,
    /// One of its literals. While that is true, the clause need not be read.
    pub(super) blocker: Literal,
}

pub(super) struct Clauses {
    words: Vec<u32>,
    /// For each literal, the clauses to look at when it becomes false. It is one of their first two.
    pub(super) watches: Vec<Vec<Watch>>,
}

impl Clauses {
    pub(super) fn new(literals: usize) -> Self {
        Self { words: Vec::new(), watches: vec![Vec::new(); literals] }
    }

    /// `glue` is the number of guesses that the clause ties together. The lower, the longer it is kept.
    pub(super) fn add(&mut self, literals: &[Literal], glue: u32, now: u32) -> u32 {
        let clause = self.words.len() as u32;
        self.words.extend([literals.len() as u32, glue, now]);
        self.words.extend(literals);
        self.watches[literals[0] as usize].push(Watch { clause, blocker: literals[1] });
        self.watches[literals[1] as usize].push(Watch { clause, blocker: literals[0] });
        clause
    }

    #[inline]
    pub(super) fn literals(&self, clause: u32) -> &[Literal] {
        &self.words[clause as usize + HEADER..][..self.words[clause as usize] as usize]
    }

    /// A clause's literals, and the watches, to be changed together.
    #[inline]
    pub(super) fn open(&mut self, clause: u32) -> (&mut [Literal], &mut [Vec<Watch>]) {
        let length = self.words[clause as usize] as usize;
        (&mut self.words[clause as usize + HEADER..][..length], &mut self.watches)
    }

    #[inline]
    pub(super) fn note_use(&mut self, clause: u32, now: u32) {
        self.words[clause as usize + 2] = now;
    }

    /// With no guess in force: forgets the clauses that have been of little use, and the literals
    /// that are false for good.
    pub(super) fn reduce(&mut self, values: &[i8], now: u32) {
        let words = std::mem::take(&mut self.words);
        self.watches.iter_mut().for_each(Vec::clear);
        let (mut rest, mut kept) = (&words[..], Vec::new());
        while let [length, glue, used, after @ ..] = rest {
            let literals;
            (literals, rest) = after.split_at(*length as usize);
            let lifetime = match glue {
                ..=3 => u32::MAX,
                4..=7 => 8 * LIFETIME,
                _ => LIFETIME,
            };
            if now.wrapping_sub(*used) < lifetime
                && literals.iter().all(|&literal| values[literal as usize] <= 0)
            {
                kept.clear();
                kept.extend(literals.iter().filter(|&&literal| values[literal as usize] == 0));
                self.add(&kept, *glue, *used);
            }
        }
    }
}
