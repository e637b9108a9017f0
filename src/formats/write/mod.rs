//! Puzzles as text. What is written here, the reader takes back.

mod opensudoku;
mod sized;

use super::Record;
use crate::{Cell, DigitSet, Grid, Position};

/// A format to write. A file is the [`header`](Self::header), each record's text with the
/// [`separator`](Self::separator) between them, and the [`footer`](Self::footer).
///
/// ```
/// use shudu::formats::{Format, Record};
///
/// let record = Record::from(format!("5{}", ".".repeat(80)).parse::<shudu::Grid>()?);
/// assert!(Format::Ss.write(&record).starts_with("5..|...|...\n"));
/// let file = Format::OpenSudoku.write_all(Some("Mine"), [&record]);
/// assert!(file.contains("<name>Mine</name>"));
/// # Ok::<(), shudu::ParseGridError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// The clues as 81 characters, with `.` for a blank. A variant takes one line too: a character
    /// for each cell if that says all, or else the text of its rules.
    Line,
    /// The clues in rows, with an ASCII frame. A variant that they do not describe is the text of
    /// its rules, a line for each.
    Grid,
    /// SadMan's and SudoCue's, with the name, the comment, the entries and the pencil marks.
    Sdk,
    /// The clues as 81 characters, with `0` for a blank.
    Sdm,
    /// Simple Sudoku's, with the entries and the pencil marks as moves.
    Ss,
    /// OpenSudoku's collection, with the name, the comment, the entries and the pencil marks. The
    /// apps take only the clues from it: see [`suited_to`](Self::suited_to).
    OpenSudoku,
    /// The candidates of every cell in a frame, as forums post them.
    PencilMarks,
    /// The candidates of every cell as 729 characters.
    Sukaku,
    /// The clues in plain rows, with `0` for a blank.
    Rows,
    /// Open Sudoku's export, from which that app takes games in play.
    OpenSudokuGames,
}

impl Format {
    /// A whole file.
    pub fn write_all<'a>(
        self,
        name: Option<&str>,
        records: impl IntoIterator<Item = &'a Record>,
    ) -> String {
        let records: Vec<_> = records.into_iter().collect();
        let format = self.suited_to(records.iter().copied());
        let texts: Vec<_> = records.into_iter().map(|record| format.write(record)).collect();
        format.header(name) + &texts.join(format.separator()) + format.footer()
    }

    /// The form of this format that a file of these records needs. That is
    /// [`OpenSudokuGames`](Self::OpenSudokuGames) for `OpenSudoku` if a game is in play.
    pub fn suited_to<'a>(self, records: impl IntoIterator<Item = &'a Record>) -> Self {
        let is_in_play = |record: &Record| is_in_play(&record.position);
        match self {
            Self::OpenSudoku if records.into_iter().any(is_in_play) => Self::OpenSudokuGames,
            _ => self,
        }
    }

    /// Whether the format can hold this record's size and rules.
    pub fn holds(self, record: &Record) -> bool {
        record.variant.as_ref().is_none_or(|sudoku| sized::text(self, sudoku).is_some())
    }

    /// One record, ending in a newline. A variant that the format does not [hold](Self::holds) is
    /// never written without its rules: the word `invalid` keeps its place.
    pub fn write(self, record: &Record) -> String {
        if let Some(sudoku) = &record.variant {
            return sized::text(self, sudoku).unwrap_or_else(|| match self {
                Self::OpenSudoku | Self::OpenSudokuGames => "  <!-- invalid -->\n".to_owned(),
                _ => "invalid\n".to_owned(),
            });
        }
        let position = &record.position;
        match self {
            Self::Line => format!("{}\n", position.clues),
            Self::Sdm => format!("{}\n", position.clues).replace('.', "0"),
            Self::Sukaku => format!("{}\n", position.candidates()),
            Self::Grid => {
                framed(position.clues.to_ascii().map(|byte| char::from(byte).to_string()))
            }
            Self::PencilMarks => framed(position.candidates().cells().map(|marks| match marks {
                DigitSet::EMPTY => ".".to_owned(),
                _ => marks.to_string(),
            })),
            Self::Rows => rows(&position.clues).join("\n").replace('.', "0") + "\n",
            Self::Sdk => sdk(record),
            Self::Ss => simple_sudoku(position),
            Self::OpenSudoku => opensudoku::puzzle(record),
            Self::OpenSudokuGames => opensudoku::game(record),
        }
    }

    /// What comes before the first record of a collection that has this name.
    pub fn header(self, name: Option<&str>) -> String {
        match self {
            Self::OpenSudoku => opensudoku::collection_header(name),
            Self::OpenSudokuGames => opensudoku::export_header(name),
            _ => String::new(),
        }
    }

    /// What comes between two records.
    pub fn separator(self) -> &'static str {
        match self {
            Self::Grid | Self::Rows | Self::Sdk | Self::Ss | Self::PencilMarks => "\n",
            Self::Line | Self::Sdm | Self::OpenSudoku | Self::OpenSudokuGames | Self::Sukaku => "",
        }
    }

    /// What comes after the last record.
    pub fn footer(self) -> &'static str {
        match self {
            Self::OpenSudoku => "</opensudoku>\n",
            Self::OpenSudokuGames => "</folder>\n</opensudoku>\n",
            _ => "",
        }
    }
}

/// Text without line ends, or control codes, which XML forbids and a terminal obeys.
fn one_line(text: &str) -> String {
    text.replace(|c: char| c.is_control() || matches!(c, '\u{fffe}' | '\u{ffff}'), " ")
}

fn is_in_play(position: &Position) -> bool {
    position.digits() != position.clues || position.marks.is_some()
}

fn framed(cells: [String; 81]) -> String {
    let width = |column: usize| cells.iter().skip(column).step_by(9).map(String::len).max();
    let widths: Vec<_> = (0..9).filter_map(width).collect();
    let rule = widths.chunks(3).map(|stack| "-".repeat(stack.iter().sum::<usize>() + 4) + "+");
    let rule = format!("+{}\n", rule.collect::<String>());
    let mut text = rule.clone();
    for (index, cell) in cells.iter().enumerate() {
        text += if index % 3 == 0 { "| " } else { "" };
        text += &format!("{cell:width$} ", width = widths[index % 9]);
        text += if index % 9 == 8 { "|\n" } else { "" };
        text += if index % 27 == 26 { &rule } else { "" };
    }
    text
}

fn rows(grid: &Grid) -> Vec<String> {
    grid.to_ascii().chunks(9).map(|row| row.iter().copied().map(char::from).collect()).collect()
}

fn sdk(Record { position, name, comment, .. }: &Record) -> String {
    let headers = [("#D", name), ("#C", comment)].into_iter();
    let headers =
        headers.filter_map(|(key, value)| Some(format!("{key} {}", one_line(value.as_ref()?))));
    let mut lines: Vec<_> = headers.collect();
    let digits = position.digits();
    let is_in_play = is_in_play(position);
    lines.extend(is_in_play.then(|| "[Puzzle]".to_owned()));
    lines.extend(rows(&position.clues));
    if is_in_play {
        lines.push("[State]".to_owned());
        lines.extend(rows(&digits));
    }
    if position.marks.is_some() {
        let marks = position.candidates();
        let notes =
            |cell| if digits.get(cell).is_some() { String::new() } else { marks[cell].to_string() };
        let notes: Vec<_> = Cell::all().map(notes).collect();
        lines.push("[PencilMarks]".to_owned());
        lines.extend(notes.chunks(9).map(|row| row.join(",")));
    }
    lines.join("\n") + "\n"
}

fn simple_sudoku(position: &Position) -> String {
    let rows = rows(&position.clues).into_iter();
    let rows: Vec<_> =
        rows.map(|row| format!("{}|{}|{}\n", &row[..3], &row[3..6], &row[6..])).collect();
    let grid = rows.chunks(3).map(<[String]>::concat).collect::<Vec<_>>().join("-----------\n");
    let (digits, marks) = (position.digits(), position.candidates());
    let entries = digits.digits().filter(|&(cell, _)| position.clues.get(cell).is_none());
    let mut moves: String =
        entries.map(|(cell, digit)| format!("I{:02}{digit}\n", cell.index())).collect();
    let allowed = crate::Candidates::from(&digits);
    for cell in Cell::all() {
        let ruled_out = (allowed[cell] - marks[cell]).iter();
        moves.extend(ruled_out.map(|digit| format!("E{:02}00{digit}\n", cell.index())));
    }
    if moves.is_empty() { grid } else { format!("{grid}\n{moves}") }
}
