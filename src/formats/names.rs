//! What the options' values are called, on the command line and in the bindings.

use std::fmt;
use std::str::FromStr;

use super::{AddedRule, Format, Shape};

/// A name that stands for no format or rule. Its message lists those that do.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{name:?} is not a {kind}; the choices are {choices}")]
pub struct UnknownName {
    name: String,
    kind: &'static str,
    choices: String,
}

macro_rules! names {
    ($type:ident, $kind:literal, $($value:ident: $id:literal $(| $alias:literal)*,)*) => {
        impl $type {
            /// Every value.
            pub const ALL: &[Self] = &[$(Self::$value),*];

            /// Its name, which it also displays as and is parsed from.
            pub const fn id(self) -> &'static str {
                match self {
                    $(Self::$value => $id,)*
                }
            }

            /// The other names that it is parsed from.
            #[doc(hidden)]
            pub const fn aliases(self) -> &'static [&'static str] {
                match self {
                    $(Self::$value => &[$($alias),*],)*
                }
            }
        }

        impl fmt::Display for $type {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.pad(self.id())
            }
        }

        impl FromStr for $type {
            type Err = UnknownName;

            fn from_str(name: &str) -> Result<Self, UnknownName> {
                match name {
                    $($id $(| $alias)* => Ok(Self::$value),)*
                    _ => {
                        let choices = [$($id),*].join(", ");
                        Err(UnknownName { name: name.to_owned(), kind: $kind, choices })
                    }
                }
            }
        }
    };
}

names! {
    Shape, "format",
    Line: "line" | "sdm" | "sukaku" | "hodoku" | "link" | "rules" | "rules-block" | "sudokupad" | "iss",
    Bare: "bare",
    Grid: "grid" | "rows" | "sdk" | "ss" | "sdx" | "pencilmarks",
    Csv: "csv" | "tsv",
    Json: "json" | "jsonl" | "array" | "fpuzzles",
    OpenSudoku: "opensudoku" | "xml",
}

names! {
    Format, "format",
    Line: "line",
    Grid: "grid",
    Rows: "rows",
    Sdk: "sdk",
    Sdm: "sdm",
    Ss: "ss",
    OpenSudoku: "opensudoku",
    OpenSudokuGames: "opensudoku-games",
    PencilMarks: "pencilmarks",
    Sukaku: "sukaku",
}

names! {
    AddedRule, "rule that can be added",
    Diagonal: "diagonal",
    Windoku: "windoku",
    AntiKnight: "anti-knight",
    AntiKing: "anti-king",
    NonConsecutive: "non-consecutive",
    Disjoint: "disjoint",
    Samurai: "samurai",
}
