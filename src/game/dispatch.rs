//! The requests of the page, and which part answers each.

use serde::{Deserialize, Serialize};

use super::bank::{self, Drawn};
use super::coach::{self, Hint, Pace};
use super::collection::{self, Contents};
use super::daily;
use super::gzip::{self, Unpacked};
use super::messages::{Line, Proper, Refusal};
use super::player::PlayerPosition;
use super::practice::{self, Exercise, Lesson};
use super::shown::ShownStep;
use super::trace::{self, Textbook, Trace};
use super::verdict::{self, Verdict};
use crate::formats::text::Decode;
use crate::solve::Stop;
use crate::{Language, Level, Rater, Technique};

#[derive(Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "lowercase")]
pub(super) enum Request {
    /// A puzzle from the bank, with more clues revealed if it has fewer than `clues`.
    New {
        #[cfg_attr(test, ts(type = "Level"))]
        level: Level,
        seed: u64,
        clues: usize,
    },
    Daily {
        date: String,
    },
    /// Whether the clues have one solution, and if not, where they go wrong.
    Examine {
        clues: Line,
    },
    /// What a gzip file holds, if that is no more than `limit` bytes.
    Unpack {
        base64: String,
        limit: usize,
    },
    /// The puzzles in a file of any format.
    Read {
        base64: String,
    },
    /// The way to the next digit, or to that of `cell`.
    Hint {
        position: Box<PlayerPosition>,
        cell: Option<usize>,
        #[serde(default)]
        pace: Pace,
        #[cfg_attr(test, ts(type = "string"))]
        language: Language,
    },
    /// The next stretch of a whole solve.
    Walk {
        position: Box<PlayerPosition>,
        #[serde(default)]
        pace: Pace,
        #[cfg_attr(test, ts(type = "string"))]
        language: Language,
    },
    Trace {
        clues: Line,
        method: Textbook,
    },
    Rate {
        clues: Line,
    },
    /// How long a regular player takes.
    Time {
        clues: Line,
    },
    Techniques {
        #[cfg_attr(test, ts(type = "string"))]
        language: Language,
    },
    Practice {
        #[cfg_attr(test, ts(type = "string"))]
        technique: Technique,
        seed: u64,
        #[cfg_attr(test, ts(type = "string"))]
        language: Language,
    },
}

/// Each is named after its request, by which the page knows its type.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", content = "answer", rename_all = "lowercase")]
pub(super) enum Answer {
    New(Drawn),
    Daily(Proper),
    Examine(Verdict),
    Unpack(Unpacked),
    Read(Contents),
    Hint(Hint),
    Walk(Vec<ShownStep>),
    Trace(Trace),
    Rate { rating: String },
    Time { seconds: u32, is_extrapolated: bool },
    Techniques(Vec<Lesson>),
    Practice(Box<Exercise>),
}

pub(super) fn answer(request: Request, stop: Stop, decode: Decode) -> Result<Answer, Refusal> {
    Ok(match request {
        Request::New { level, seed, clues } => Answer::New(bank::draw(level, seed, clues)?),
        Request::Daily { date } => Answer::Daily(daily::puzzle(&date, stop)?),
        Request::Examine { clues } => Answer::Examine(verdict::examine(&clues.0, stop)?),
        Request::Unpack { base64, limit } => Answer::Unpack(gzip::unpack(&base64, limit, stop)?),
        Request::Read { base64 } => Answer::Read(collection::read(&base64, stop, decode)?),
        Request::Hint { position, cell, pace, language } => {
            Answer::Hint(coach::hint(&position, cell, pace, language, stop)?)
        }
        Request::Walk { position, pace, language } => {
            Answer::Walk(coach::walk(&position, pace, language, stop)?)
        }
        Request::Trace { clues, method } => Answer::Trace(trace::trace(&clues.0, method, stop)?),
        Request::Rate { clues } => Answer::Rate { rating: coach::rating(&clues.0, stop)? },
        Request::Time { clues } => {
            let time = Rater::new().stop_when(stop).solving_time(clues.0)?;
            Answer::Time { seconds: time.seconds, is_extrapolated: time.is_extrapolated }
        }
        Request::Techniques { language } => Answer::Techniques(practice::lessons(language)),
        Request::Practice { technique, seed, language } => {
            Answer::Practice(practice::exercise(technique, seed, language, stop)?.into())
        }
    })
}
