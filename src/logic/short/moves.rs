//! A step with what a planner must know of it: what it rests on, and how much there is to read.

use crate::logic::board::Board;
use crate::logic::candidate_set::{CandidateSet, Effect};
use crate::logic::geometry::houses_holding;
use crate::logic::{Branch, Link, LinkKind, Reason, Role, Step, Technique};
use crate::{Candidate, CellSet, Digit, DigitSet, House};

/// Roughly the characters that each part of a step adds to its text.
const PER_STEP: usize = 250;
const PER_LINK: usize = 45;
const PER_CELL: usize = 20;
const PER_HOUSE: usize = 10;
const PER_LINE: usize = 70;

/// No step costs less.
pub(super) const LEAST: usize = PER_STEP;

#[derive(Clone)]
pub(super) struct Move {
    pub(super) step: Step,
    pub(super) effect: Effect,
    /// The candidates that must be gone, and the cells that must be filled, for the step to hold.
    gone: CandidateSet,
    filled: CellSet,
    /// The candidates of its board.
    live: CandidateSet,
}

impl Move {
    /// `step` as it was found on `board`.
    pub(super) fn new(step: Step, board: &Board) -> Self {
        let read = Reading::of(&step, board).0;
        let filled = (read & board.filled_digits()).cells();
        Self {
            effect: step.effect(),
            gone: read - board.candidates() - board.filled_digits(),
            filled,
            live: board.candidates(),
            step,
        }
    }

    /// Whether `step` can take its place. It must not decide a candidate that a later step may cite.
    pub(super) fn may_become(&self, step: &Step) -> bool {
        step.effect().decided() & self.live == self.effect.decided()
    }

    /// Whether the step still holds on a board that has more candidates than its own.
    pub(super) fn holds_on(&self, board: &Board) -> bool {
        (self.gone & board.candidates()).is_empty() && (self.filled & board.open()).is_empty()
    }
}

/// About how many characters a person reads in `step`.
pub(super) fn cost(step: &Step) -> usize {
    let pattern = &step.pattern;
    if !pattern.branches.is_empty() {
        return PER_STEP + PER_LINE * lines(&pattern.branches);
    }
    let cells: usize = pattern.cells.iter().map(|marked| marked.cells.len()).sum();
    PER_STEP + PER_LINK * pattern.links.len() + PER_CELL * cells + PER_HOUSE * pattern.houses.len()
}

fn lines(branches: &[Branch]) -> usize {
    let told =
        branches.iter().flat_map(|it| &it.inferences).filter(|it| it.reason != Reason::Rival);
    2 * branches.len() + told.map(|it| 1 + lines(&it.branches)).sum::<usize>()
}

/// The places at which an argument looks, to see that a candidate is not there.
struct Reading(CandidateSet);

impl Reading {
    fn of(step: &Step, board: &Board) -> Self {
        let (mut read, pattern) = (Self(CandidateSet::EMPTY), &step.pattern);
        let bases = || pattern.houses.iter().filter(|marked| marked.role == Role::Base);
        bases().for_each(|marked| read.house(marked.house, marked.digits));
        for marked in pattern.cells.iter().filter(|it| matches!(it.role, Role::Base | Role::Deadly))
        {
            read.cells(marked.cells);
        }
        if pattern.branches.is_empty() {
            let strong = pattern.links.iter().filter(|link| link.kind == LinkKind::Strong);
            strong.for_each(|link| read.link(link, board));
        }
        read.branches(&pattern.branches);
        match step.technique {
            Technique::Bug => read.cells(CellSet::ALL),
            Technique::Template => bases().for_each(|marked| read.everywhere(marked.digits)),
            Technique::Exocet => {
                let bases = pattern.cells.iter().filter(|marked| marked.role == Role::Base);
                bases.for_each(|base| read.everywhere(board.digits_in(base.cells)));
            }
            _ => {}
        }
        read
    }

    fn cells(&mut self, cells: impl Into<CellSet>) {
        self.0 |= CandidateSet::of(DigitSet::ALL, cells);
    }

    fn house(&mut self, house: House, digits: impl Into<DigitSet>) {
        self.0 |= CandidateSet::of(digits, house.cells());
    }

    fn everywhere(&mut self, digits: DigitSet) {
        self.0 |= CandidateSet::of(digits, CellSet::ALL);
    }

    /// A link between two digits is within cells; one on a single digit is within a house.
    fn link(&mut self, Link { from, to, .. }: &Link, board: &Board) {
        let (digit, cells): (Digit, _) = (from.digit, from.cells | to.cells);
        if digit != to.digit {
            return self.cells(cells);
        }
        let confining = houses_holding(cells).filter(|&it| board.places_in(it, digit) == cells);
        confining.for_each(|house| self.house(house, digit));
    }

    fn branches(&mut self, branches: &[Branch]) {
        for inference in branches.iter().flat_map(|branch| &branch.inferences) {
            let Candidate { cell, digit } = inference.fact.candidate;
            match inference.reason {
                Reason::Rival | Reason::Contradiction | Reason::EitherWay => {}
                Reason::LastDigit => self.cells(cell),
                Reason::EveryDigit { cell } => self.cells(cell),
                Reason::NakedPair { cells, .. } => self.cells(CellSet::from_iter(cells)),
                Reason::LastPlace { house } | Reason::LockedCandidates { base: house, .. } => {
                    self.house(house, digit);
                }
                Reason::EveryPlace { house, digit } => self.house(house, digit),
                Reason::HiddenPair { house, digits } => self.house(house, digits),
                Reason::XWing { bases, .. } => {
                    bases.into_iter().for_each(|it| self.house(it, digit))
                }
            }
            self.branches(&inference.branches);
        }
    }
}
