//! What can be asked for, and what cannot.

use std::ops::RangeInclusive;

use super::Symmetry;
use crate::logic::level::BEGINNER_CLUES;
use crate::{CellSet, Grid, House, HouseKind, Level, Score, Technique};

/// With more clues, some house always has just one blank.
const MOST_CLUES_BEYOND_BEGINNER: usize = 77;
/// The ratings below 4.5 that the scale has, in tenths. It has all from there to the highest.
const LOW_RATINGS: [u8; 18] =
    [10, 12, 15, 17, 19, 20, 23, 25, 26, 28, 30, 32, 34, 36, 38, 40, 42, 44];
const HIGH_RATINGS: RangeInclusive<u8> = 45..=119;

/// What the puzzles are to be like. The default asks for minimal puzzles of any difficulty.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Recipe {
    /// The level.
    pub level: Option<Level>,
    /// A technique that the explanation uses, with nothing of a higher level.
    pub technique: Option<Technique>,
    /// The Sudoku Explainer rating, ER.
    pub rating: Option<RangeInclusive<Score>>,
    /// The number of clues. Without a lower limit (17 or less), no clue is spare.
    pub clues: RangeInclusive<usize>,
    /// The symmetry of the clues' places.
    pub symmetry: Symmetry,
    /// The clues' places.
    pub pattern: Option<CellSet>,
    /// The [time](crate::solving_time) that a regular player takes. Clues are added to shorten it.
    pub seconds: Option<RangeInclusive<u32>>,
}

impl Default for Recipe {
    fn default() -> Self {
        Self {
            level: None,
            technique: None,
            rating: None,
            clues: 0..=81,
            symmetry: Symmetry::None,
            pattern: None,
            seconds: None,
        }
    }
}

/// Why no puzzle fits a [`Recipe`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct RecipeError(String);

impl RecipeError {
    pub(crate) fn new(reason: impl std::fmt::Display) -> Self {
        Self(reason.to_string())
    }
}

macro_rules! require {
    ($condition:expr, $($reason:tt)+) => {
        let holds: bool = $condition;
        if !holds {
            return Err(RecipeError(format!($($reason)+)));
        }
    };
}

impl Recipe {
    /// Makes sure that it asks for nothing that only a classic 9x9 has.
    #[doc(hidden)]
    pub fn check_for_variants(&self) -> Result<(), RecipeError> {
        let choices = [
            (self.technique.is_some(), "a technique"),
            (self.rating.is_some(), "a rating"),
            (self.pattern.is_some(), "a pattern"),
            (self.seconds.is_some(), "a solving time"),
        ];
        for (is_made, choice) in choices {
            require!(!is_made, "only a classic 9x9 can be made to have {choice}");
        }
        Ok(())
    }

    /// The seconds from `minutes` to `up_to` minutes, or without that, those that round to `minutes`.
    #[doc(hidden)]
    pub fn seconds_in(minutes: f64, up_to: Option<f64>) -> RangeInclusive<u32> {
        let seconds = |minutes: f64| (60.0 * minutes).round() as u32;
        match up_to {
            Some(most) => seconds(minutes)..=seconds(most),
            None => seconds(minutes - 0.5)..=seconds(minutes).saturating_add(29),
        }
    }

    /// The solving times, if they are asked for.
    pub(super) fn times(&self) -> Result<Option<RangeInclusive<u32>>, RecipeError> {
        let is_empty = self.seconds.as_ref().is_some_and(RangeInclusive::is_empty);
        require!(!is_empty, "the range of solving times is empty");
        Ok(self.seconds.clone())
    }

    /// The levels that the options leave.
    pub(super) fn levels(&self) -> Result<RangeInclusive<Level>, RecipeError> {
        let Some(technique) = self.technique else {
            return Ok(self.level.map_or(Level::Beginner..=Level::Extreme, |only| only..=only));
        };
        require!(
            !technique.is_opening(),
            "{technique} is used only in short explanations, so no puzzle can be made to need it"
        );
        let own = technique.level();
        // Beginners' steps also make up easy puzzles: those with fewer clues.
        let levels = own..=own.max(Level::Easy);
        let Some(level) = self.level else { return Ok(levels) };
        require!(
            levels.contains(&level),
            "a puzzle that needs {technique} and nothing of a higher level is {own}, not {level}"
        );
        Ok(level..=level)
    }

    /// The ratings that the options leave for a puzzle of one of `levels`, if one is asked for.
    pub(super) fn ratings(
        &self,
        levels: &RangeInclusive<Level>,
    ) -> Result<Option<RangeInclusive<Score>>, RecipeError> {
        let Some(wanted) = &self.rating else { return Ok(None) };
        let (low, high) = (wanted.start(), wanted.end());
        require!(low <= high, "the range of ratings {low}..{high} is empty");
        let scale = LOW_RATINGS.into_iter().chain(HIGH_RATINGS).map(Score::from_tenths);
        let (lowest, highest) = (ratings_of(*levels.start()).0, ratings_of(*levels.end()).1);
        require!(
            *low <= highest && *high >= lowest,
            "{} is rated from {lowest} to {highest}",
            match self.level.or(self.technique.map(Technique::level)) {
                Some(level) => format!("a puzzle of the level {level}"),
                None => "every known puzzle".to_owned(),
            }
        );
        require!(
            scale.clone().any(|score| wanted.contains(&score)),
            "the scale has no rating in {low}..{high}; the next is {}",
            scale.clone().find(|score| score > high).unwrap_or(highest)
        );
        Ok(Some(wanted.clone()))
    }

    /// The numbers of clues that the options leave for a puzzle of one of `levels`.
    pub(super) fn clue_counts(
        &self,
        levels: &RangeInclusive<Level>,
    ) -> Result<RangeInclusive<usize>, RecipeError> {
        let (mut fewest, mut most) = (*self.clues.start(), 81.min(*self.clues.end()));
        require!(fewest <= 81, "a grid has 81 cells, so no puzzle has {fewest} clues");
        require!(fewest <= most, "the range of clues {fewest}..{most} is empty");
        if let Some(pattern) = self.pattern {
            let size = pattern.len();
            require!(
                self.clues.contains(&size),
                "the pattern has {size} clues, which is not in {fewest}..{most}"
            );
            (fewest, most) = (size, size);
        }
        require!(
            most >= Grid::FEWEST_CLUES,
            "a puzzle needs at least {} clues to have just one solution, not {most}",
            Grid::FEWEST_CLUES
        );
        if *levels.end() == Level::Beginner {
            require!(
                most >= BEGINNER_CLUES,
                "a beginner puzzle has at least {BEGINNER_CLUES} clues, not {most}"
            );
            fewest = fewest.max(BEGINNER_CLUES);
        }
        require!(
            *levels.start() == Level::Beginner || fewest <= MOST_CLUES_BEYOND_BEGINNER,
            "every puzzle with {fewest} clues is beginner, not {}",
            levels.start()
        );
        require!(fewest < 81 || self.technique.is_none(), "a full grid needs no technique");
        let counts = fewest.max(Grid::FEWEST_CLUES)..=most;
        self.check_symmetry(&counts)?;
        self.pattern.map(check_blank_lines).transpose()?;
        Ok(counts)
    }

    fn check_symmetry(&self, counts: &RangeInclusive<usize>) -> Result<(), RecipeError> {
        let symmetry = self.symmetry;
        let pattern = self.pattern.unwrap_or_default();
        for cell in pattern {
            if let Some(image) = (symmetry.orbit(cell) - pattern).first() {
                return Err(RecipeError(format!(
                    "the pattern lacks the symmetry {symmetry}: it has {cell} but not {image}"
                )));
            }
        }
        let in_fours = matches!(symmetry, Symmetry::Rotate90 | Symmetry::Dihedral);
        require!(
            !in_fours || counts.clone().any(|count| count % 4 < 2),
            "with the symmetry {symmetry}, clues come in fours and perhaps one in the centre, \
             so there cannot be {}",
            counts.end()
        );
        Ok(())
    }
}

/// Bounds on the rating of a puzzle of `level`, from the techniques that the two scales share.
fn ratings_of(level: Level) -> (Score, Score) {
    let (lowest, highest) = match level {
        Level::Beginner => (10, 12),
        Level::Easy => (10, 23),
        Level::Medium => (17, 34),
        Level::Hard => (25, *HIGH_RATINGS.end()),
        Level::Expert | Level::Extreme => HIGH_RATINGS.into_inner(),
    };
    (Score::from_tenths(lowest), Score::from_tenths(highest))
}

/// Two blank lines that cross the same boxes can be swapped in any solution.
fn check_blank_lines(pattern: CellSet) -> Result<(), RecipeError> {
    let lines = House::all().filter(|house| house.kind() != HouseKind::Box);
    let blank: Vec<_> = lines.filter(|line| (line.cells() & pattern).is_empty()).collect();
    for pair in blank.windows(2) {
        let group = if pair[0].kind() == HouseKind::Row { "band" } else { "stack" };
        require!(
            pair[0].index() / 3 != pair[1].index() / 3,
            "the pattern leaves {} and {} empty; they are in one {group}, so swapping them \
             would give a second solution",
            pair[0],
            pair[1]
        );
    }
    Ok(())
}
