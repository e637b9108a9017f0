//! What is written in a cell, and a row of such.

use crate::formats::error::Fault;
use crate::formats::symbol::Symbol;
use crate::formats::{ReadError, cells};
use crate::{Digit, DigitSet};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Square {
    /// A blank, and the character that stands for it: a space if the cell is just left empty.
    Blank(char),
    Clue(Digit),
    Entry(Digit),
    Marks(DigitSet),
    /// None of these: a slip, a label, or a symbol of a larger grid.
    Stray(Option<Symbol>),
}

impl Square {
    pub const EMPTY: Self = Self::Blank(' ');

    pub fn from_character(character: char) -> Option<Self> {
        Some(Digit::new(cells::value(character)?).map_or(Self::Blank(character), Self::Clue))
    }

    /// The cell that a field of a sheet or an element of an array stands for.
    pub fn from_field(field: &str) -> Option<Self> {
        let field = field.trim_matches([' ', '\t', '"', '\'']);
        // Markdown and HTML set clues in bold, and keep an empty cell from collapsing.
        let bare =
            ["**", "__", "`"].iter().find_map(|mark| field.strip_prefix(mark)?.strip_suffix(mark));
        let field =
            if field == "&nbsp;" { "" } else { bare.filter(|it| it.len() == 1).unwrap_or(field) };
        let mut characters = field.chars();
        match (characters.next(), characters.as_str()) {
            (None, _) => Some(Self::EMPTY),
            (Some(character), "") => Self::from_character(character),
            // Arrays of floats are printed as `5.`, `5.0` or `5.000e+00`.
            (Some(digit @ '0'..='9'), fraction) => {
                let zeros = fraction.strip_suffix("+00").and_then(|it| it.strip_suffix(['e', 'E']));
                let is_zero =
                    |zeros: &str| zeros.trim_start_matches('.').bytes().all(|b| b == b'0');
                let is_whole = matches!(fraction, "." | ".0" | ".00") || zeros.is_some_and(is_zero);
                Self::from_character(digit).filter(|_| is_whole)
            }
            _ => {
                let words = ["-1", "null", "none", "nil", "nan", "na", "undefined"];
                let is_blank = words.iter().any(|word| field.eq_ignore_ascii_case(word));
                is_blank.then_some(Self::Blank('0'))
            }
        }
    }
}

/// The text that came before a grid.
#[derive(Clone, Debug, Default)]
pub struct Labels {
    pub name: Option<String>,
    pub comment: Option<String>,
}

/// What stands between a row and the one before.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Gap {
    pub is_present: bool,
    pub rules: u8,
    pub has_title: bool,
}

#[derive(Clone, Debug, Default)]
pub struct Row {
    pub squares: Vec<Square>,
    /// The first thing that was neither a digit nor a blank.
    pub fault: Option<Fault>,
    /// Whether each cell is a word or a field of its own, as pencil marks need.
    pub is_spaced: bool,
    pub has_bars: bool,
    pub line: u64,
    pub text: String,
    pub labels: Labels,
    pub gap: Gap,
}

impl Row {
    pub fn new(squares: Vec<Square>, is_spaced: bool) -> Self {
        Self { squares, is_spaced, ..Self::default() }
    }

    /// Adds a cell, or a fault in its place.
    pub fn push(&mut self, square: Option<Square>, text: &str) {
        if square.is_none() && self.fault.is_none() {
            let place = format!("cell {} of this row", self.squares.len() + 1);
            let text: String = text.trim().chars().take(20).collect();
            self.fault = Some(cells::not_a_cell(place, &text).blaming(&text));
        }
        self.squares.push(square.unwrap_or_else(|| Square::Stray(Symbol::from_word(text))));
    }

    pub fn is_sound(&self) -> bool {
        self.squares.len() == 9 && self.fault.is_none()
    }

    pub fn has_marks(&self) -> bool {
        self.squares.iter().any(|square| matches!(square, Square::Marks(_)))
    }

    /// The character of a row that may just as well be a rule or a spacer, such as nine dashes.
    pub fn filler(&self) -> Option<char> {
        match *self.squares.first()? {
            first @ Square::Blank(blank @ (' ' | '-' | '_' | '*')) if self.fault.is_none() => {
                self.squares.iter().all(|&square| square == first).then_some(blank)
            }
            _ => None,
        }
    }

    /// Whether the row counts up from 0 or 1, as the numbers over the columns do.
    pub fn is_ruler(&self) -> bool {
        counts_up(self.squares.iter().copied().filter(|&square| square != Square::EMPTY))
    }

    pub fn error(&self, fault: Fault) -> ReadError {
        fault.on(self.line, &self.text)
    }
}

pub fn counts_up(squares: impl Iterator<Item = Square> + Clone) -> bool {
    let equals = |text: &str| squares.clone().eq(text.chars().filter_map(Square::from_character));
    equals("123456789") || equals("012345678")
}
