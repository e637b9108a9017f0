//! The options that say what the puzzles are to be like.

use std::ops::RangeInclusive;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use shudu::variant::Kind;
use shudu::{CellSet, Level, Recipe, Score, Symmetry, Technique};

use super::values;
use crate::commands::making;

#[derive(clap::Args)]
pub struct Wanted {
    /// The number of rows, and of digits
    #[arg(long, value_name = "N", help_heading = "Puzzles", default_value_t = 9, value_parser = clap::value_parser!(u8).range(4..=25))]
    pub size: u8,
    /// More rules, which combine
    #[arg(long, value_name = "A,B", help_heading = "Puzzles", value_delimiter = ',', value_parser = kind_parser())]
    pub rules: Vec<Kind>,
    /// How hard the puzzles are
    #[arg(long, help_heading = "Puzzles", value_parser = level_parser())]
    level: Option<Level>,
    /// A technique, such as x-wing, that the explanation uses, with nothing of a higher level
    #[arg(long, value_name = "ID", help_heading = "Puzzles")]
    technique: Option<Technique>,
    /// The Sudoku Explainer rating, as in 7.2, 4.5..6 or 9..
    #[arg(long, value_name = "A..B", help_heading = "Puzzles", value_parser = values::ratings)]
    rating: Option<RangeInclusive<Score>>,
    /// The time that a regular player takes, as in 10, 5..8 or 20..
    #[arg(long, value_name = "A..B", help_heading = "Puzzles", value_parser = values::minutes)]
    minutes: Option<RangeInclusive<u32>>,
    /// The number of clues, as in 24 or 28..32 [default: none to spare; 36..40 for beginner]
    #[arg(long, value_name = "A..B", help_heading = "Puzzles", value_parser = values::clues)]
    clues: Option<RangeInclusive<usize>>,
    /// The symmetry of the clues' places
    #[arg(long, help_heading = "Puzzles", default_value = "none", value_parser = making::symmetry_parser())]
    symmetry: Symmetry,
    /// The clues' places: 81 cells or a file of them, with . or 0 for a blank and x for a clue
    #[arg(long, value_name = "GRID", help_heading = "Puzzles", allow_hyphen_values = true, value_parser = values::pattern)]
    pattern: Option<CellSet>,
}

pub fn level_parser() -> impl TypedValueParser<Value = Level> {
    PossibleValuesParser::new(Level::ALL.map(Level::id)).try_map(|id| id.parse())
}

impl Wanted {
    pub fn is_classic(&self) -> bool {
        self.size == 9 && self.rules.is_empty()
    }

    pub fn recipe(&self) -> Recipe {
        let mut recipe = Recipe::default();
        recipe.level = self.level;
        recipe.technique = self.technique;
        recipe.rating.clone_from(&self.rating);
        recipe.clues = self.clues.clone().unwrap_or(0..=usize::MAX);
        recipe.seconds.clone_from(&self.minutes);
        recipe.symmetry = self.symmetry;
        recipe.pattern = self.pattern;
        recipe
    }
}

fn kind_parser() -> impl TypedValueParser<Value = Kind> {
    PossibleValuesParser::new(Kind::ALL.iter().map(|kind| kind.id())).try_map(|id| id.parse())
}
