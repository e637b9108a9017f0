//! The values of `--to`.

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use shudu::formats::{self, Notation};

use crate::shell::Format;

#[derive(Clone, Copy, PartialEq)]
pub enum Target {
    Text(formats::Format),
    Notation(Notation),
    Csv,
    Json,
    Link,
}

pub fn parser() -> impl TypedValueParser<Value = Target> {
    let values = Target::all().map(|it| PossibleValue::new(it.id()).help(it.help()));
    let find = |id: String| Target::all().find(|it| it.id() == id).ok_or("no such format");
    PossibleValuesParser::new(values).try_map(find)
}

impl Target {
    fn all() -> impl Iterator<Item = Self> {
        let texts = formats::Format::ALL.iter().copied().map(Self::Text);
        let notations = Notation::ALL.iter().copied().map(Self::Notation);
        texts.chain([Self::Csv, Self::Json, Self::Link]).chain(notations)
    }

    fn id(self) -> &'static str {
        match self {
            Self::Text(format) => format.id(),
            Self::Notation(notation) => notation.id(),
            Self::Csv => "csv",
            Self::Json => "json",
            Self::Link => "link",
        }
    }

    fn help(self) -> &'static str {
        use formats::Format::{
            Grid, Line, OpenSudoku, OpenSudokuGames, PencilMarks, Rows, Sdk, Sdm, Ss, Sukaku,
        };
        match self {
            Self::Text(Line) => {
                "A character a cell, with . for a blank; or rules, if digits do not say all"
            }
            Self::Text(Grid) => "Rows in an ASCII frame",
            Self::Text(Rows) => "Plain rows, with 0 for a blank",
            Self::Text(Sdk) => "SadMan and SudoCue",
            Self::Text(Sdm) => "81 characters, with 0 for a blank",
            Self::Text(Ss) => "Simple Sudoku",
            Self::Text(OpenSudoku) => "OpenSudoku's XML",
            Self::Text(OpenSudokuGames) => "Open Sudoku's export, which keeps games in play",
            Self::Text(PencilMarks) => "The candidates in a frame, as forums post them",
            Self::Text(Sukaku) => "The candidates as 729 characters",
            Self::Csv => "A table with every detail",
            Self::Json => "One object a line, with every detail",
            Self::Link => "A link that opens the puzzle in the game",
            Self::Notation(Notation::Rules) => "Our own text for any size and rules, on one line",
            Self::Notation(Notation::RulesBlock) => "The same with a line for each rule",
            Self::Notation(Notation::FPuzzles) => "f-puzzles JSON",
            Self::Notation(Notation::SudokuPad) => "A SudokuPad link",
            Self::Notation(Notation::Iss) => "An Interactive Sudoku Solver string",
            _ => "",
        }
    }

    pub fn output(self) -> Format {
        match self {
            Self::Csv => Format::Csv,
            Self::Json => Format::Json,
            _ => Format::Line,
        }
    }

    /// The format whose header and footer it has.
    pub fn format(self) -> formats::Format {
        match self {
            Self::Text(format) => format,
            Self::Link => formats::Format::Sdm,
            _ => formats::Format::Line,
        }
    }

    pub fn is_xml(self) -> bool {
        matches!(self.format(), formats::Format::OpenSudoku | formats::Format::OpenSudokuGames)
    }

    pub fn has_labels(self) -> bool {
        self.is_xml() || matches!(self, Self::Text(formats::Format::Sdk) | Self::Notation(_))
    }
}
