//! What `explain` and `hint` need of a puzzle in play, whether it is classic or a variant.

use serde::Serialize;
use shudu::scene::{Overlay, Scene};
use shudu::variant::Square;
use shudu::{Ending, Language, Level, Picture, Stop};

/// A puzzle with what a player has added.
pub trait Game: Clone {
    type Step: Told;

    fn explain(&self, short: bool, limits: Limits) -> Result<Solve<Self>, Refusal>;
    fn hint(&self, question: Question, limits: Limits) -> Result<Vec<Self::Step>, Refusal>;
    /// The level of what is left to do, unless the search is stopped.
    fn level(&self, stop: Stop) -> Option<Level>;
    fn apply(&mut self, step: &Self::Step);
    fn scene(&self) -> Scene<'_>;
    fn picture<'a>(&'a self, step: &'a Self::Step) -> Picture<'a>;
    /// The pencil marks on one line: for each cell, a character for each digit.
    fn candidates(&self) -> String;
}

/// A step, as far as telling it goes.
pub trait Told {
    fn id(&self) -> &'static str;
    /// The technique's place in the order of techniques, and its name.
    fn technique(&self, language: Language) -> (usize, String);
    fn name(&self, language: Language) -> String;
    fn text(&self, language: Language) -> String;
    /// The lines of its branches, each after its depth.
    fn details(&self, language: Language) -> Vec<(usize, String)>;
    fn worded(&self, language: Language) -> impl Serialize;
    fn overlay(&self) -> Overlay;
}

/// What a search may use, and for how long.
#[derive(Clone, Copy)]
pub struct Limits<'a> {
    pub up_to: Level,
    /// Ids of techniques. Each kind of puzzle has only some of them.
    pub only: Option<&'a str>,
    pub without: &'a [String],
    pub stop: Stop<'a>,
    pub language: Language,
}

/// Which steps a hint is to give.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Question {
    Next,
    All,
    NextDigit,
    Cell(Square),
}

/// An explanation, with the game as it leaves it.
pub struct Solve<G: Game> {
    pub steps: Vec<G::Step>,
    pub level: Level,
    pub ending: Ending,
    pub end: G,
}

/// Why there are no steps.
pub struct Refusal {
    pub status: &'static str,
    pub text: String,
    pub mistakes: Vec<Mistake>,
}

/// A mistake with its sentence.
#[derive(Serialize)]
pub struct Mistake {
    #[serde(flatten)]
    pub data: MistakeData,
    pub text: String,
    #[serde(skip)]
    pub square: Square,
}

#[derive(Serialize)]
#[serde(untagged)]
pub enum MistakeData {
    Classic(shudu::Mistake),
    Variant(shudu::variant::Mistake),
}
