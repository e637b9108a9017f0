//! Classic puzzles and variants as games. The library's two sets of types have the same methods, so
//! macros write what is alike.

use serde::Serialize;
use shudu::scene::{Overlay, Scene, Spot};
use shudu::variant::{self, Progress, Sudoku};
use shudu::{Cell, Language, Level, Picture, Position, Rater, Stop};

use super::game::{Game, Limits, Mistake, MistakeData, Question, Refusal, Solve, Told};

/// A game of any size and rules.
#[derive(Clone)]
pub struct Variant<'a> {
    pub sudoku: &'a Sudoku,
    pub progress: Progress,
}

/// The explainer that keeps to `limits`.
macro_rules! explainer {
    ($type:ty, $technique:ty, $limits:expr) => {{
        let Limits { up_to, only, without, stop, .. } = $limits;
        let known = without.iter().filter_map(|id| id.parse().ok());
        let explainer = known.fold(<$type>::new().up_to(up_to).stop_when(stop), <$type>::without);
        match only.map(str::parse) {
            None => explainer,
            Some(Ok(technique)) => explainer.only(technique),
            // This kind of puzzle has no such technique, so none is left to use.
            Some(Err(_)) => <$technique>::ALL.iter().copied().fold(explainer, <$type>::without),
        }
    }};
}

macro_rules! told {
    ($step:ty, $line:expr) => {
        impl Told for $step {
            fn id(&self) -> &'static str {
                self.technique.id()
            }

            fn technique(&self, language: Language) -> (usize, String) {
                (self.technique as usize, self.technique.name(language))
            }

            fn name(&self, language: Language) -> String {
                self.name(language)
            }

            fn text(&self, language: Language) -> String {
                self.text(language)
            }

            fn details(&self, language: Language) -> Vec<(usize, String)> {
                self.detail_lines(language).into_iter().map($line).collect()
            }

            fn worded(&self, language: Language) -> impl Serialize {
                self.worded(language)
            }

            fn overlay(&self) -> Overlay {
                self.into()
            }
        }
    };
}

macro_rules! refusal {
    ($name:ident, $error:ty, $data:ident, $square:expr) => {
        pub fn $name(error: &$error, language: Language) -> Refusal {
            type Error = $error;
            let (status, mistakes) = match error {
                Error::NoSolution => ("none", &[][..]),
                Error::MultipleSolutions => ("multiple", &[][..]),
                Error::Mistakes(mistakes) => ("mistake", &mistakes[..]),
                _ => ("timeout", &[][..]),
            };
            let mistakes = mistakes.iter().map(|it| Mistake {
                data: MistakeData::$data(*it),
                text: it.text(language),
                square: $square(it.candidate()),
            });
            Refusal { status, text: error.text(language), mistakes: mistakes.collect() }
        }
    };
}

told!(shudu::Step, |line| (line.depth, line.text));
told!(variant::Step, std::convert::identity);
refusal!(classic_refusal, shudu::LogicError, Classic, |it| Spot::from(it).square);
refusal!(variant_refusal, variant::LogicError, Variant, |it: variant::Candidate| it.cell);

impl Game for Position {
    type Step = shudu::Step;

    fn explain(&self, short: bool, limits: Limits) -> Result<Solve<Self>, Refusal> {
        let explainer = explainer!(shudu::Explainer, shudu::Technique, limits);
        let found = if short { explainer.explain_short(self) } else { explainer.explain(self) };
        let found = found.map_err(|error| classic_refusal(&error, limits.language))?;
        Ok(Solve {
            steps: found.steps,
            level: found.level,
            ending: found.ending,
            end: found.position,
        })
    }

    fn hint(&self, question: Question, limits: Limits) -> Result<Vec<Self::Step>, Refusal> {
        let explainer = explainer!(shudu::Explainer, shudu::Technique, limits);
        let steps = match question {
            Question::Next => explainer.hint(self).map(Vec::from_iter),
            Question::All => explainer.hints(self),
            Question::NextDigit => explainer.hint_short(self),
            Question::Cell(square) => match Cell::new(square.row + 1, square.column + 1) {
                Some(cell) => explainer.hint_cell(self, cell),
                None => Ok(Vec::new()),
            },
        };
        steps.map_err(|error| classic_refusal(&error, limits.language))
    }

    fn level(&self, stop: Stop) -> Option<Level> {
        Rater::new().stop_when(stop).level(self).ok()
    }

    fn apply(&mut self, step: &Self::Step) {
        step.apply(self);
    }

    fn scene(&self) -> Scene<'_> {
        Scene::classic(self)
    }

    fn picture<'a>(&'a self, step: &'a Self::Step) -> Picture<'a> {
        Picture::new(*self).step(step)
    }

    fn candidates(&self) -> String {
        self.candidates().to_string()
    }
}

impl Game for Variant<'_> {
    type Step = variant::Step;

    fn explain(&self, short: bool, limits: Limits) -> Result<Solve<Self>, Refusal> {
        let (explainer, Self { sudoku, progress }) =
            (explainer!(variant::Explainer, variant::Technique, limits), self);
        let found = match short {
            true => explainer.explain_short(sudoku, progress),
            false => explainer.explain(sudoku, progress),
        };
        let found = found.map_err(|error| variant_refusal(&error, limits.language))?;
        let end = Self { sudoku, progress: found.progress };
        Ok(Solve { steps: found.steps, level: found.level, ending: found.ending, end })
    }

    fn hint(&self, question: Question, limits: Limits) -> Result<Vec<Self::Step>, Refusal> {
        let (explainer, Self { sudoku, progress }) =
            (explainer!(variant::Explainer, variant::Technique, limits), self);
        let steps = match question {
            Question::Next => explainer.hint(sudoku, progress).map(Vec::from_iter),
            Question::All => explainer.hints(sudoku, progress),
            Question::NextDigit => explainer.hint_short(sudoku, progress),
            Question::Cell(square) => explainer.hint_cell(sudoku, progress, square),
        };
        steps.map_err(|error| variant_refusal(&error, limits.language))
    }

    fn level(&self, stop: Stop) -> Option<Level> {
        variant::Explainer::new().stop_when(stop).level(self.sudoku, &self.progress).ok()
    }

    fn apply(&mut self, step: &Self::Step) {
        step.apply(self.sudoku, &mut self.progress);
    }

    fn scene(&self) -> Scene<'_> {
        Scene::variant(self.sudoku, &self.progress)
    }

    fn picture<'a>(&'a self, step: &'a Self::Step) -> Picture<'a> {
        Picture::variant(self.sudoku).progress(&self.progress).variant_step(step)
    }

    fn candidates(&self) -> String {
        let (digits, symbols) = (self.sudoku.digits(&self.progress), self.sudoku.about.symbols);
        let mut text = String::new();
        for (cell, marks) in self.sudoku.candidates(&self.progress).into_iter().enumerate() {
            let is_left = |digit| marks.contains(digit) || digits.get(cell) == Some(digit);
            let all = self.sudoku.layout().digits().iter();
            text.extend(all.map(|digit| if is_left(digit) { symbols.symbol(digit) } else { '.' }));
        }
        text
    }
}
