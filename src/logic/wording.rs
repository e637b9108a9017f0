//! Messages and their arguments, which become text once a language is chosen.

use std::borrow::Cow;

use fluent_bundle::{FluentArgs, FluentValue};

use super::Language;
pub use super::language::Catalogue;
use crate::{Candidate, Cell, CellSet, Digit, DigitSet, House, HouseKind};

/// The words of classic steps and lessons.
static CLASSIC: Catalogue =
    crate::catalogue!["common", "techniques", "steps", "forcing", "hardest"];

impl Catalogue {
    /// The message called `id`.
    pub fn phrase(&'static self, id: impl Into<Cow<'static, str>>) -> Phrase {
        Phrase { catalogue: self, id: id.into(), arguments: Vec::new() }
    }
}

/// A message and its arguments, not yet in any language.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Phrase {
    catalogue: &'static Catalogue,
    id: Cow<'static, str>,
    arguments: Vec<(&'static str, Argument)>,
}

/// What can fill a gap in a message. Sets become lists joined by "and".
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Argument {
    /// Notation, or a key that selects a variant.
    Text(String),
    /// A number, which can select a plural form.
    Count(usize),
    /// Another message, of any catalogue.
    Phrase(Phrase),
    /// Items, and the id of the message that joins the last two.
    List(Vec<Argument>, &'static str),
}

impl Phrase {
    /// A message of the classic steps and lessons.
    pub(crate) fn new(id: impl Into<Cow<'static, str>>) -> Self {
        CLASSIC.phrase(id)
    }

    /// Fills the gap `$name`.
    #[must_use]
    pub fn with(mut self, name: &'static str, argument: impl Into<Argument>) -> Self {
        self.arguments.push((name, argument.into()));
        self
    }

    /// The message, on one line.
    pub fn text(&self, language: Language) -> String {
        self.format(language, None).unwrap_or_else(|| panic!("no message is called {}", self.id))
    }

    /// The message or one of its attributes, in English if `language` lacks the message.
    pub(crate) fn format(&self, language: Language, attribute: Option<&str>) -> Option<String> {
        let (bundle, message) = [language, Language::English].into_iter().find_map(|language| {
            let bundle = self.catalogue.bundle(language);
            Some((bundle, bundle.get_message(&self.id)?))
        })?;
        let pattern = match attribute {
            Some(name) => message.get_attribute(name)?.value(),
            None => message.value()?,
        };
        let value = |argument: &Argument| match argument {
            Argument::Count(count) => FluentValue::from(count),
            other => other.text(language).into(),
        };
        let arguments: FluentArgs =
            self.arguments.iter().map(|(name, it)| (*name, value(it))).collect();
        let mut errors = Vec::new();
        let text = bundle.format_pattern(pattern, Some(&arguments), &mut errors);
        debug_assert!(errors.is_empty(), "{}: {errors:?}", self.id);
        // A long message is wrapped in its file, but is one line for its reader.
        Some(text.replace('\n', " "))
    }
}

impl Argument {
    /// "a, b and c"
    pub fn all(items: impl IntoIterator<Item = impl Into<Self>>) -> Self {
        Self::List(items.into_iter().map(Into::into).collect(), "list-and")
    }

    /// "a, b or c"
    pub fn any(items: impl IntoIterator<Item = impl Into<Self>>) -> Self {
        Self::List(items.into_iter().map(Into::into).collect(), "list-or")
    }

    /// "a; b; c", for items that have commas of their own.
    pub fn clauses(items: impl IntoIterator<Item = impl Into<Self>>) -> Self {
        Self::List(items.into_iter().map(Into::into).collect(), "list-clauses")
    }

    fn text(&self, language: Language) -> String {
        match self {
            Self::Text(text) => text.clone(),
            Self::Count(count) => count.to_string(),
            Self::Phrase(phrase) => phrase.text(language),
            Self::List(items, id) => {
                let texts = items.iter().map(|item| item.text(language)).enumerate();
                let joined = texts.reduce(|(_, head), (index, tail)| {
                    let join = Phrase::new(*id).with("head", head).with("tail", tail);
                    let early = index + 1 < items.len();
                    let text = early.then(|| join.format(language, Some("early"))).flatten();
                    (index, text.unwrap_or_else(|| join.text(language)))
                });
                joined.unwrap_or_default().1
            }
        }
    }
}

/// The name of a kind of house in JSON, and the id of its message.
pub(super) fn kind_id(kind: HouseKind) -> &'static str {
    match kind {
        HouseKind::Row => "row",
        HouseKind::Column => "column",
        HouseKind::Box => "box",
    }
}

macro_rules! arguments {
    ($($($type:ty),+ => |$value:ident| $argument:expr;)+) => {$($(
        impl From<$type> for Argument {
            fn from($value: $type) -> Self {
                $argument
            }
        }
    )+)+};
}

arguments! {
    &str, String, Cell, Digit, Candidate => |value| Argument::Text(value.to_string());
    CellSet, DigitSet => |set| Argument::all(set);
    usize => |count| Argument::Count(count);
    Phrase => |phrase| Argument::Phrase(phrase);
    House => |house| Phrase::new(kind_id(house.kind())).with("number", usize::from(house.number())).into();
}
