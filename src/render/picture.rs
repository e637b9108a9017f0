//! The library's way to a picture.

use std::fmt;

use super::scene::Scene;
use crate::variant::{self, Progress, Sudoku};
use crate::{Language, Position, Step};

/// A drawing of a position. It displays as an SVG document.
///
/// ```
/// use shudu::{Grid, Picture};
///
/// let line = "3....51.9....1.67.1.64.....521..8..784759132.6..7..851.....621..18.5....26.1....8";
/// let puzzle: Grid = line.parse()?;
/// assert!(Picture::new(puzzle).to_string().starts_with("<svg"));
///
/// let step = shudu::hint(puzzle)?.unwrap();
/// let svg = Picture::new(puzzle).step(&step).to_string();
/// # assert!(svg.contains("<title>"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Picture<'a> {
    position: Position,
    /// What is drawn in place of `position`.
    variant: Option<&'a Sudoku>,
    progress: Option<&'a Progress>,
    candidates: Option<bool>,
    step: Option<&'a Step>,
    variant_step: Option<&'a variant::Step>,
    rules: bool,
    language: Language,
}

impl<'a> Picture<'a> {
    /// A picture of a [`Grid`](crate::Grid) or a [`Position`]: the clues in black and the entries
    /// in blue.
    pub fn new(position: impl Into<Position>) -> Self {
        Self {
            position: position.into(),
            variant: None,
            progress: None,
            candidates: None,
            step: None,
            variant_step: None,
            rules: true,
            language: Language::default(),
        }
    }

    /// A picture of a puzzle of any size and rules.
    pub fn variant(sudoku: &'a Sudoku) -> Self {
        Self { variant: Some(sudoku), ..Self::new(Position::default()) }
    }

    /// Adds a player's entries and pencil marks to the picture of a [variant](Self::variant).
    #[must_use]
    pub const fn progress(self, progress: &'a Progress) -> Self {
        Self { progress: Some(progress), ..self }
    }

    /// Shows or hides the candidates. Left alone, they are shown if the position has pencil marks
    /// or, where there is a step, if it cannot be seen without them.
    #[must_use]
    pub const fn candidates(self, shown: bool) -> Self {
        Self { candidates: Some(shown), ..self }
    }

    /// Shows or hides the rules in words. Left alone, they stand under a puzzle that is more than a
    /// plain grid, unless there is a step.
    #[must_use]
    pub const fn rules(self, shown: bool) -> Self {
        Self { rules: shown, ..self }
    }

    /// Draws the pattern and the conclusions of a step that can be made in the position, and
    /// numbers the rows and columns.
    #[must_use]
    pub const fn step(self, step: &'a Step) -> Self {
        Self { step: Some(step), ..self }
    }

    /// The same for a step of a [variant](Self::variant).
    #[must_use]
    pub const fn variant_step(self, step: &'a variant::Step) -> Self {
        Self { variant_step: Some(step), ..self }
    }

    /// The language of the rules, and of the step's sentence, which is the picture's title.
    #[must_use]
    pub const fn language(self, language: Language) -> Self {
        Self { language, ..self }
    }
}

impl fmt::Display for Picture<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut scene = match self.variant {
            Some(sudoku) => Scene::variant(sudoku, self.progress.unwrap_or(&Progress::default())),
            None => Scene::classic(&self.position),
        };
        let mut title = scene.sudoku().about.title.clone();
        if let Some(step) = self.step {
            (scene, title) = (scene.step(step), Some(step.text(self.language)));
        }
        if let Some(step) = self.variant_step {
            (scene, title) = (scene.step(step), Some(step.text(self.language)));
        }
        if let Some(shown) = self.candidates {
            scene = scene.with_candidates(shown);
        }
        let title = title.as_deref().unwrap_or("Sudoku");
        f.write_str(&scene.svg(title, self.rules.then_some(self.language)))
    }
}
