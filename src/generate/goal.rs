//! A recipe as the search sees it: how to draw a puzzle, and how far one is from fitting.

use std::ops::RangeInclusive;

use super::carve::Draft;
use super::recipe::FEWEST_CLUES;
use super::{Impossible, Recipe, Symmetry};
use crate::logic::level::{BEGINNER_CLUES, level_up_to, techniques_used};
use crate::logic::search::Stop;
use crate::random::Random;
use crate::{Cell, CellSet, Grid, Level, Technique};

/// The clues of a beginner's puzzle, unless the recipe says otherwise.
const USUAL_FOR_BEGINNERS: RangeInclusive<usize> = BEGINNER_CLUES..=BEGINNER_CLUES + 4;
/// How many places in the order of techniques a level counts for.
const LEVEL_WEIGHT: usize = 100;

#[derive(Clone, Debug)]
pub(super) struct Goal {
    pub(super) symmetry: Symmetry,
    pub(super) pattern: Option<CellSet>,
    /// One cell of each of the symmetry's orbits.
    leaders: Vec<Cell>,
    levels: RangeInclusive<Level>,
    technique: Option<Technique>,
    clues: RangeInclusive<usize>,
    /// The numbers of clues to aim at.
    aims: RangeInclusive<usize>,
}

/// What is wrong with a puzzle, gravest first. A fault is looked for only if there is none before.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Distance {
    pub(super) extra_solutions: u64,
    pub(super) extra_clues: usize,
    difficulty: usize,
    missing_clues: usize,
}

/// A puzzle that has been judged.
#[derive(Clone, Copy, Debug)]
pub(super) struct Attempt {
    pub(super) puzzle: Grid,
    /// Empty unless there is just one.
    pub(super) solution: Grid,
    pub(super) distance: Distance,
}

impl Attempt {
    pub(super) fn ambiguous(puzzle: Grid, solutions: u64) -> Self {
        let distance = Distance { extra_solutions: solutions - 1, ..Distance::default() };
        Self { puzzle, solution: Grid::EMPTY, distance }
    }

    pub(super) fn fits(&self) -> bool {
        self.distance == Distance::default()
    }
}

impl Goal {
    pub(super) fn new(recipe: &Recipe) -> Result<Self, Impossible> {
        let levels = recipe.levels()?;
        let clues = recipe.clue_counts(&levels)?;
        let aims = match clues.clone().into_inner() {
            (FEWEST_CLUES, _) => FEWEST_CLUES..=FEWEST_CLUES,
            (BEGINNER_CLUES, 81) if *levels.end() == Level::Beginner => USUAL_FOR_BEGINNERS,
            (fewest, 81) => fewest..=fewest,
            _ => clues.clone(),
        };
        let Recipe { symmetry, pattern, technique, .. } = *recipe;
        let leaders = symmetry.leaders().iter().collect();
        Ok(Self { symmetry, pattern, leaders, levels, technique, clues, aims })
    }

    /// Whether judging a puzzle costs far more than making it.
    pub(super) fn is_slow_to_judge(&self) -> bool {
        *self.levels.start() >= Level::Expert
    }

    /// Spare clues make nearly all puzzles trivial. So if these are not to be, clues are removed
    /// as far as they go, and then those that leave the difficulty alone are put back.
    fn pads(&self) -> bool {
        *self.levels.start() > Level::Beginner
    }

    /// One cell of each orbit, in a random order.
    pub(super) fn turns(&self, random: &mut Random) -> Vec<Cell> {
        let mut turns = self.leaders.clone();
        random.shuffle(&mut turns);
        turns
    }

    fn aim(&self, random: &mut Random) -> usize {
        self.aims.start() + random.below(self.aims.end() - self.aims.start() + 1)
    }

    /// Starts the removal of `clues`. Those in `last` have their turns after the others.
    pub(super) fn draft(
        &self,
        solution: Grid,
        clues: CellSet,
        last: CellSet,
        random: &mut Random,
    ) -> Draft {
        let mut turns = self.turns(random);
        if !last.is_empty() {
            turns.sort_by_key(|&cell| !last.contains(cell));
        }
        let floor = if self.pads() { 0 } else { self.aim(random) };
        Draft::new(solution, clues, self.symmetry, turns, floor)
    }

    /// Judges a proper puzzle. If it fits with more clues, the attempt has them.
    pub(super) fn judge(
        &self,
        puzzle: Grid,
        solution: Grid,
        random: &mut Random,
        stop: Stop,
    ) -> Attempt {
        let mut attempt = Attempt { puzzle, solution, distance: Distance::default() };
        attempt.distance.extra_clues = puzzle.clue_count().saturating_sub(*self.clues.end());
        if attempt.fits() {
            attempt.distance.difficulty = self.difficulty_gap(&puzzle, stop);
        }
        if attempt.fits() && self.pads() && puzzle.clue_count() < *self.aims.end() {
            let padded = self.pad(&attempt, random, stop);
            match self.clues.start().saturating_sub(padded.clue_count()) {
                0 => attempt.puzzle = padded,
                missing => attempt.distance.missing_clues = missing,
            }
        }
        attempt
    }

    fn pad(&self, attempt: &Attempt, random: &mut Random, stop: Stop) -> Grid {
        let aim = self.aim(random);
        let mut clues = attempt.puzzle.filled();
        for cell in self.turns(random) {
            let more = clues | self.symmetry.orbit(cell);
            if clues.len() < aim
                && (clues.len() + 1..=*self.clues.end()).contains(&more.len())
                && self.difficulty_gap(&attempt.solution.only(more), stop) == 0
            {
                clues = more;
            }
        }
        attempt.solution.only(clues)
    }

    /// 0 if `puzzle` is as hard as was asked. The cheaper tests come first.
    fn difficulty_gap(&self, puzzle: &Grid, stop: Stop) -> usize {
        match self.level_gap(puzzle) {
            0 => self.technique_gap(puzzle, stop),
            levels => levels * LEVEL_WEIGHT,
        }
    }

    fn level_gap(&self, puzzle: &Grid) -> usize {
        match self.levels.clone().into_inner() {
            (Level::Beginner, Level::Extreme) => 0,
            (lowest, highest) => level_up_to(puzzle, highest)
                .map_or(1, |level| (lowest as usize).saturating_sub(level as usize)),
        }
    }

    /// A puzzle that needs a technique shortly before the wanted one is nearer than a plainer one.
    fn technique_gap(&self, puzzle: &Grid, stop: Stop) -> usize {
        let Some(wanted) = self.technique else { return 0 };
        let used = techniques_used(puzzle, *self.levels.end(), stop);
        if used.contains(wanted) {
            return 0;
        }
        let hardest = Technique::ALL.iter().rposition(|&technique| used.contains(technique));
        (wanted as usize).saturating_sub(hardest.unwrap_or(0)).max(1)
    }
}
