//! What `explain` and `hint` share: their options, the game that a record is, and steps as text.

mod game;
mod kinds;
pub mod picture;
mod telling;

use std::ffi::OsString;
use std::time::{Duration, Instant};

use clap::builder::PossibleValuesParser;
use shudu::formats::Record;
use shudu::variant::{self, Check, Conflict};
use shudu::{Language, Level, Technique};

use super::check::rules_for;
use super::generate::level_parser;
use crate::shell::{Input, Item, Out, Result, language_parser, time_limit};

use game::Limits;
pub use game::{Game, Question, Refusal, Solve, Told};
use kinds::{Variant, classic_refusal};

#[derive(clap::Args)]
pub struct Options {
    /// Use only the techniques of this level and easier ones
    #[arg(long, value_name = "LEVEL", value_parser = level_parser())]
    up_to: Option<Level>,
    /// Leave these techniques out
    #[arg(long, value_name = "ID,ID", value_delimiter = ',', value_parser = technique_parser(), hide_possible_values = true)]
    without: Vec<String>,
    /// The puzzle that the input is a game of, so that a wrong entry is named (its text, a link or a file)
    #[arg(long, value_name = "PUZZLE", allow_hyphen_values = true)]
    puzzle: Option<OsString>,
    /// Give up on a puzzle after this long; 0 is no limit
    #[arg(long, value_name = "SECONDS", value_parser = time_limit, allow_negative_numbers = true)]
    timeout: Option<Duration>,
    /// The language of the steps: English or Simplified Chinese
    #[arg(long = "lang", value_name = "TAG", default_value = "en", value_parser = language_parser())]
    pub language: Language,
    /// With --format grid, leave out the pencil marks that show each step
    #[arg(long, help_heading = "Output")]
    pub brief: bool,
}

/// The ids of the techniques, classic ones first.
pub fn technique_parser() -> PossibleValuesParser {
    let mut ids: Vec<_> = Technique::ALL.iter().map(|it| it.id()).collect();
    let others = variant::Technique::ALL.iter().map(|it| it.id());
    ids.extend(others.filter(|id| id.parse::<Technique>().is_err()));
    PossibleValuesParser::new(ids)
}

/// A command that answers games of any kind.
pub trait Coach {
    fn answer(&self, item: Item, game: &impl Game, out: &mut Out) -> Result<()>;
    fn refuse(&self, item: Item, game: &impl Game, refusal: &Refusal, out: &mut Out);
}

impl Options {
    /// The record that `--puzzle` gives.
    pub fn read_puzzle(&self, input: &Input) -> Result<Option<Record>> {
        self.puzzle.as_deref().map(|puzzle| input.read_one(puzzle)).transpose()
    }

    /// Hands `item` to `coach`, as a game of `puzzle` if there is one.
    pub fn serve(
        &self,
        coach: &impl Coach,
        item: Item,
        puzzle: Option<&Record>,
        out: &mut Out,
    ) -> Result<()> {
        match (item.variant(), puzzle) {
            (None, None) => return coach.answer(item, &item.position(), out),
            (Some((sudoku, progress)), None) => {
                return coach.answer(item, &Variant { sudoku, progress: progress.clone() }, out);
            }
            (None, Some(puzzle)) if puzzle.variant.is_none() => {
                let typed = item.position();
                match typed.as_game_of(&puzzle.position.clues) {
                    Ok(game) => return coach.answer(item, &game, out),
                    Err(error) => {
                        coach.refuse(item, &typed, &classic_refusal(&error, self.language), out)
                    }
                }
            }
            (_, Some(_)) => {
                match rules_for(item, puzzle).and_then(|it| Ok((progress_in(&it, item)?, it))) {
                    Ok((progress, sudoku)) => {
                        return coach.answer(item, &Variant { sudoku: &sudoku, progress }, out);
                    }
                    Err(cause) => out.refuse(item, cause),
                }
            }
        }
        Ok(())
    }

    /// Does `work` within limits whose time starts now.
    pub fn limited<T>(&self, only: Option<&str>, work: impl FnOnce(Limits) -> T) -> T {
        let start = Instant::now();
        let stop = &|| self.timeout.is_some_and(|timeout| start.elapsed() > timeout);
        let up_to = self.up_to.unwrap_or(Level::Extreme);
        work(Limits { up_to, only, without: &self.without, stop, language: self.language })
    }
}

/// All the digits of `item` as entries in `sudoku`, unless one differs from a given.
fn progress_in(
    sudoku: &variant::Sudoku,
    item: Item,
) -> std::result::Result<variant::Progress, String> {
    let mut progress = item.variant().map(|(_, progress)| progress.clone()).unwrap_or_default();
    progress.entries = match item.variant() {
        Some((own, progress)) => own.digits(progress),
        None => (&item.position().digits()).into(),
    };
    let Check::Conflict(conflicts) = sudoku.check(&progress.entries) else { return Ok(progress) };
    let is_miscopied = |it: &&Conflict| matches!(it, Conflict::ClueChanged { found: Some(_), .. });
    conflicts.iter().find(is_miscopied).map_or(Ok(progress), |conflict| Err(conflict.to_string()))
}
