//! What `explain` and `hint` share: their options, and steps as text.

mod picture;

use std::ffi::OsString;
use std::time::{Duration, Instant};

use clap::builder::{PossibleValuesParser, TypedValueParser};
use serde::Serialize;
use shudu::wording::{Argument, Catalogue};
use shudu::{Explainer, Grid, Language, Level, LogicError, Mistake, Position, Step, Technique};

use super::generate::level_parser;
use crate::shell::{Format, Item, Json, Out, Result, language_parser, read_one, style, time_limit};

pub use picture::{pencil_marks, single};

static WORDS: Catalogue = shudu::catalogue!["terminal"];

/// Sentences are wrapped to this many columns for people.
const WIDTH: usize = 100;

#[derive(clap::Args)]
pub struct Options {
    /// Use only the techniques of this level and easier ones
    #[arg(long, value_name = "LEVEL", value_parser = level_parser())]
    up_to: Option<Level>,
    /// Leave these techniques out
    #[arg(long, value_name = "ID,ID", value_delimiter = ',', value_parser = technique_parser(), hide_possible_values = true)]
    without: Vec<Technique>,
    /// The puzzle that the input is a game of, so that a wrong entry is named (81 characters, a link or a file)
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

pub fn technique_parser() -> impl TypedValueParser<Value = Technique> {
    PossibleValuesParser::new(Technique::ALL.iter().map(|it| it.id())).try_map(|id| id.parse())
}

/// The position of `item`, as a game of `puzzle` if one was given.
pub fn position(item: Item, puzzle: Option<&Grid>) -> std::result::Result<Position, LogicError> {
    puzzle.map_or(Ok(item.position()), |puzzle| item.position().as_game_of(puzzle))
}

impl Options {
    /// The clues that `--puzzle` gives.
    pub fn read_puzzle(&self) -> Result<Option<Grid>> {
        Ok(self.puzzle.as_deref().map(read_one).transpose()?.map(|record| record.position.clues))
    }

    /// A message for people, in their language.
    pub fn say(&self, id: &'static str, arguments: &[(&'static str, Argument)]) -> String {
        let arguments = arguments.iter().cloned();
        arguments.fold(WORDS.phrase(id), |all, (name, it)| all.with(name, it)).text(self.language)
    }

    pub fn heading(&self, item: Item, out: &mut Out) {
        out.titled_heading(item, self.say("puzzle", &[("number", item.index.to_string().into())]));
    }

    /// Does `work` with an explainer whose time starts now.
    pub fn with_explainer<T>(&self, work: impl FnOnce(Explainer) -> T) -> T {
        let start = Instant::now();
        let late = || self.timeout.is_some_and(|timeout| start.elapsed() > timeout);
        let explainer = Explainer::new().up_to(self.up_to.unwrap_or(Level::Extreme));
        work(self.without.iter().copied().fold(explainer.stop_when(&late), Explainer::without))
    }

    pub fn json<'a>(&self, steps: &'a [Step]) -> Json<Vec<impl Serialize + 'a>> {
        Json(steps.iter().map(|step| step.worded(self.language)).collect())
    }

    /// A step for `line` output. Its branches, if any, follow in nested brackets.
    pub fn line(&self, step: &Step) -> String {
        let mut line = format!("{}\t{}", step.technique, step.text(self.language));
        let mut open = 0;
        for detail in step.detail_lines(self.language) {
            let depth = 1 + detail.depth;
            line += &"]".repeat(open.max(depth) - depth);
            line += " ";
            line += &"[".repeat(depth.saturating_sub(open));
            line += &detail.text;
            open = depth;
        }
        line + &"]".repeat(open)
    }

    /// A step for people, after `label`.
    pub fn tell(&self, label: &str, step: &Step, out: &mut Out) {
        let (text, name) = (step.text(self.language), step.name(self.language));
        let indent = " ".repeat(label.len());
        let text = wrap(&text, WIDTH - label.len()).join(&format!("\n{indent}"));
        writeln!(
            out,
            "{label}{}",
            text.replacen(&name, &out.palette().paint(style::STRONG, &name), 1)
        );
        for detail in step.details(self.language) {
            writeln!(out, "{indent}  {detail}");
        }
    }

    /// Numbered steps for people, each after its pencil marks if it needs them.
    pub fn walk_through(&self, mut position: Position, steps: &[Step], out: &mut Out) {
        let width = steps.len().to_string().len();
        let mut after_marks = true;
        for (number, step) in (1..).zip(steps) {
            if self.shows_marks(&position, step) {
                writeln!(out, "\n{}", pencil_marks(&position, Some(step), out.palette()));
            } else if after_marks {
                out.line("");
            }
            after_marks = self.shows_marks(&position, step);
            self.tell(&format!("{number:width$}. "), step, out);
            step.apply(&mut position);
        }
    }

    /// Whether pencil marks are shown with `step`.
    pub fn shows_marks(&self, position: &Position, step: &Step) -> bool {
        !self.brief && shudu::scene::needs_candidates(position, step)
    }

    /// Answers a record that cannot be explained. `row` writes it in JSON or CSV, given its
    /// status and its mistakes.
    pub fn refuse(
        &self,
        item: Item,
        position: &Position,
        error: &LogicError,
        numbered: bool,
        out: &mut Out,
        row: impl FnOnce(&str, Json<Vec<Worded>>, &mut Out),
    ) {
        out.fail();
        let (status, mistakes) = match error {
            LogicError::NoSolution => ("none", &[][..]),
            LogicError::MultipleSolutions => ("multiple", &[][..]),
            LogicError::Mistakes(mistakes) => ("mistake", &mistakes[..]),
            _ => ("timeout", &[][..]),
        };
        let text = error.text(self.language);
        match out.format() {
            Format::Line => {
                if numbered {
                    out.prefix(item);
                }
                out.line(if mistakes.is_empty() {
                    status.into()
                } else {
                    format!("{status}\t{text}")
                });
            }
            Format::Json | Format::Csv => {
                let worded =
                    |&mistake: &Mistake| Worded { mistake, text: mistake.text(self.language) };
                row(status, Json(mistakes.iter().map(worded).collect()), out);
            }
            Format::Grid => {
                self.heading(item, out);
                out.line(picture::with_mistakes(position, mistakes, out.palette()));
                let text = self.say("no-steps", &[("reason", text.into())]);
                out.line(out.palette().paint(style::BAD, wrap(&text, WIDTH).join("\n")));
            }
        }
    }
}

/// A mistake with its sentence.
#[derive(Serialize)]
pub struct Worded {
    #[serde(flatten)]
    mistake: Mistake,
    text: String,
}

fn wrap(text: &str, width: usize) -> Vec<std::borrow::Cow<'_, str>> {
    // A name such as "XY-wing" stays whole, and so does a chain's notation.
    let options = textwrap::Options::new(width)
        .break_words(false)
        .word_splitter(textwrap::WordSplitter::NoHyphenation)
        .wrap_algorithm(textwrap::WrapAlgorithm::FirstFit);
    textwrap::wrap(text, options)
}
