//! What is written in a cell of a grid of any size, and the alphabets that give it a meaning.

use super::cells;
use crate::variant::Symbols;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Symbol {
    /// A digit, a capital or a blank. A space is a cell that was just left empty.
    Character(char),
    /// A number above 9.
    Number(u8),
}

impl Symbol {
    pub const EMPTY: Self = Self::Character(' ');

    pub fn from_character(character: char) -> Option<Self> {
        let is_symbol = character.is_ascii_alphabetic() || cells::is_cell(character);
        is_symbol.then_some(Self::Character(character.to_ascii_uppercase()))
    }

    pub fn from_number(number: u8) -> Self {
        char::from_digit(number.into(), 10).map_or(Self::Number(number), Self::Character)
    }

    /// One character, or a number such as `12`, `07` or `12.0`.
    pub fn from_word(word: &str) -> Option<Self> {
        match word.as_bytes() {
            &[character] => Self::from_character(character.into()),
            [b'0'..=b'9', b'0'..=b'9'] | [_, _, b'.'] | [_, _, b'.', b'0'] => {
                word.get(..2)?.parse().ok().map(Self::from_number)
            }
            _ => None,
        }
    }

    /// A blank in every alphabet but the 25 letters, which have an X.
    pub fn is_blank(self) -> bool {
        matches!(self, Self::Character(' ' | '.' | '_' | '*' | '-' | '?' | 'X'))
    }

    pub fn is_zero(self) -> bool {
        self == Self::Character('0')
    }

    pub fn is_digit(self) -> bool {
        matches!(self, Self::Character('1'..='9'))
    }

    /// Whether no 9x9 grid has it.
    pub fn is_high(self) -> bool {
        !self.is_blank() && !self.is_zero() && !self.is_digit()
    }

    /// Its digit in a grid of this size, or 0 for a blank.
    pub fn value(self, alphabet: Symbols, size: u8) -> Option<u8> {
        let digit = match self {
            Self::Character(character) => alphabet.digit(character),
            Self::Number(_) if alphabet == Symbols::Letters => None,
            Self::Number(number) => Some(number + u8::from(alphabet == Symbols::FromZero)),
        };
        digit.filter(|&digit| digit <= size).or((self.is_blank() || self.is_zero()).then_some(0))
    }

    pub fn text(self) -> String {
        match self {
            Self::Character(character) => character.into(),
            Self::Number(number) => number.to_string(),
        }
    }
}

/// The alphabet of a grid above 9x9. It is `None` where neither the first symbol of `0-F` nor the
/// last of `1-G` is among the clues, since a puzzle may leave one digit out.
pub(super) fn alphabet(symbols: &[Symbol], size: u8) -> Option<Symbols> {
    let count = |test: fn(Symbol) -> bool| symbols.iter().filter(|&&symbol| test(symbol)).count();
    let (zeros, blanks) = (count(Symbol::is_zero), count(Symbol::is_blank));
    let letters = count(|symbol| symbol.is_high() && matches!(symbol, Symbol::Character(_)));
    let has_last = symbols.iter().any(|symbol| symbol.value(Symbols::FromOne, size) == Some(size));
    match zeros {
        _ if letters > 0 && count(Symbol::is_digit) == 0 => Some(Symbols::Letters),
        // Zeros that outnumber the rows are blanks.
        _ if has_last || zeros > usize::from(size) => Some(Symbols::FromOne),
        0 => (letters == 0).then_some(Symbols::FromOne),
        _ if blanks > 0 || zeros == usize::from(size) => Some(Symbols::FromZero),
        _ => Some(Symbols::FromOne),
    }
}
