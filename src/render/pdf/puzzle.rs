//! What a book prints: puzzles, each with its level and its solution.

use std::sync::OnceLock;

use crate::render::scene::{Scene, progress_of};
use crate::solve::{NEVER, Stop};
use crate::variant::{self, Filling, Progress, Sudoku};
use crate::{Givens, Grid, Level, Outcome, Position, level, solve};

/// A classic puzzle in a [`Book`](super::Book).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Entry {
    /// What is printed.
    pub position: Position,
    /// The level to print beside it.
    pub level: Option<Level>,
    /// The solution, if there is just one.
    pub solution: Option<Grid>,
}

impl Entry {
    /// Solves and grades a [`Grid`] or a [`Position`]. Entries and pencil marks count only if the
    /// clues alone leave several solutions.
    pub fn new(puzzle: impl Into<Position>) -> Self {
        let position: Position = puzzle.into();
        let givens = Givens::of(&position);
        let outcome = solve(&givens.candidates());
        let solution = if let Outcome::Unique(solution) = outcome { Some(solution) } else { None };
        Self { position, level: solution.and_then(|_| level(givens.position()).ok()), solution }
    }
}

/// A puzzle of any size and rules in a [`Book`](super::Book).
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Puzzle {
    /// What is printed. Its title and its setter stand beside its number.
    pub sudoku: Sudoku,
    /// Entries and pencil marks to print in it.
    pub progress: Progress,
    /// The level to print beside it.
    pub level: Option<Level>,
    /// The solution, if there is just one.
    pub solution: Option<Filling>,
    seconds: OnceLock<Option<u32>>,
}

impl Puzzle {
    /// Solves and grades a puzzle.
    pub fn new(sudoku: Sudoku) -> Self {
        Self::until(sudoku, NEVER)
    }

    /// The same, but once `stop` says so it goes without the level, or the solution too.
    pub fn until(sudoku: Sudoku, stop: Stop) -> Self {
        if let Some(clues) = sudoku.to_classic() {
            return Self { sudoku, ..Entry::new(clues).into() };
        }
        let found = variant::Search::new(&sudoku).stop_when(stop).run(2).ok();
        let solution =
            found.and_then(|found| <[_; 1]>::try_from(found.solutions).ok()).map(|[it]| it);
        let (progress, explainer) =
            (Progress::default(), variant::Explainer::new().stop_when(stop));
        let level = solution.as_ref().and_then(|_| explainer.level(&sudoku, &progress).ok());
        Self { sudoku, progress, level, solution, seconds: OnceLock::new() }
    }

    /// The time that a regular player would take, for a proper classic puzzle. It is worked out once.
    pub fn seconds(&self) -> Option<u32> {
        *self.seconds.get_or_init(|| {
            let clues = self.sudoku.to_classic()?;
            Some(crate::solving_time(clues).ok()?.seconds)
        })
    }

    pub(super) fn title(&self) -> Option<&str> {
        self.sudoku.about.title.as_deref()
    }

    pub(super) fn setter(&self) -> Option<&str> {
        self.sudoku.about.setter.as_deref()
    }

    /// Rules that leave several solutions are not the whole story, but the setter's words may be.
    pub(super) fn prose(&self) -> Option<&str> {
        self.sudoku.about.prose.as_deref().filter(|_| self.solution.is_none())
    }

    pub(super) fn scene(&self) -> Scene<'_> {
        Scene::variant(&self.sudoku, &self.progress)
    }

    /// The solution on a bare grid. At its size, cages and lines would only hide the digits.
    pub(super) fn solved(&self) -> (Sudoku, Progress) {
        let bare = self.sudoku.clone().with_rules(Vec::new()).expect("no rule can be wrong");
        (bare, Progress { entries: self.solution.clone().unwrap_or_default(), marks: None })
    }
}

impl From<Entry> for Puzzle {
    fn from(Entry { position, level, solution }: Entry) -> Self {
        let (sudoku, progress) = (Sudoku::from(&position.clues), progress_of(&position));
        let solution = solution.as_ref().map(Filling::from);
        Self { sudoku, progress, level, solution, seconds: OnceLock::new() }
    }
}
