//! What `solve`, `count` and `check` tell people, in their language.

use shudu::Language;
use shudu::variant::{self, Square, Symbols};
use shudu::wording::{Argument, Catalogue, Phrase};

use crate::shell::{Item, Out};

pub static WORDS: Catalogue = shudu::catalogue!["answers", "common", "terminal"];

pub fn heading(item: Item, language: Language, out: &mut Out) {
    out.titled_heading(
        item,
        WORDS.phrase("puzzle").with("number", item.index.to_string()).text(language),
    );
}

pub fn cell_list(cells: impl IntoIterator<Item: ToString>, language: Language) -> String {
    let names: Vec<_> = cells.into_iter().map(|cell| cell.to_string()).collect();
    names.join(if language == Language::Chinese { "、" } else { ", " })
}

/// One broken rule.
pub struct Breach {
    pub sentence: String,
    pub cells: Vec<Square>,
}

impl Breach {
    pub fn new(conflict: &variant::Conflict, symbols: Symbols, language: Language) -> Self {
        use variant::Conflict::{Broken, ClueChanged, NoDigit, Repeated};
        let symbol = |digit: u8| symbols.symbol(digit).to_string();
        let phrase = match conflict {
            Repeated { digit, house, .. } => WORDS
                .phrase("repeated")
                .with("digit", symbol(*digit))
                .with("house", house_name(house)),
            Broken { rule, .. } => WORDS.phrase("broken").with("rule", rule_name(rule, language)),
            ClueChanged { clue, found: Some(found), .. } => WORDS
                .phrase("clue-changed")
                .with("clue", symbol(*clue))
                .with("digit", symbol(*found)),
            ClueChanged { clue, .. } => WORDS.phrase("clue-erased").with("clue", symbol(*clue)),
            NoDigit { found, .. } => WORDS.phrase("too-large").with("digit", symbol(*found)),
            other => return Self { sentence: other.to_string(), cells: other.cells().into() },
        };
        let sentence = phrase.with("cells", cell_list(conflict.cells(), language)).text(language);
        Self { sentence, cells: conflict.cells().into() }
    }

    /// Every rule that `digits` break.
    pub fn all(check: &variant::Check, symbols: Symbols, language: Language) -> Vec<Self> {
        let variant::Check::Conflict(conflicts) = check else { return Vec::new() };
        conflicts.iter().map(|conflict| Self::new(conflict, symbols, language)).collect()
    }

    pub fn cells_of(breaches: &[Self]) -> Vec<Square> {
        breaches.iter().flat_map(|breach| breach.cells.iter().copied()).collect()
    }
}

fn house_name(house: &variant::House) -> Phrase {
    let name = WORDS.phrase("house").with("kind", house.kind.id()).with("number", house.number);
    match house.grid {
        Some(grid) => WORDS.phrase("house-of-grid").with("house", name).with("grid", grid),
        None => name,
    }
}

/// In English a rule names itself, as it does in the library's messages.
fn rule_name(rule: &variant::Rule, language: Language) -> Argument {
    match language {
        Language::English => rule.to_string().into(),
        _ => WORDS.phrase("rule").with("id", rule.id()).into(),
    }
}
