//! Puzzles as text. What is written here, the reader takes back.

use quick_xml::escape::escape;

use super::{Record, opensudoku};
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
    /// The clues as 81 characters, with `.` for a blank.
    Line,
    /// The clues in nine rows with an ASCII frame.
    Grid,
    /// SadMan's and SudoCue's, with the name, the comment, the entries and the pencil marks.
    Sdk,
    /// The clues as 81 characters, with `0` for a blank.
    Sdm,
    /// Simple Sudoku's, with the entries and the pencil marks as moves.
    Ss,
    /// OpenSudoku's XML, with the name, the comment, the entries and the pencil marks.
    OpenSudoku,
    /// The candidates of every cell in a frame, as forums post them.
    PencilMarks,
    /// The candidates of every cell as 729 characters.
    Sukaku,
}

impl Format {
    /// A whole file.
    pub fn write_all<'a>(
        self,
        name: Option<&str>,
        records: impl IntoIterator<Item = &'a Record>,
    ) -> String {
        let records: Vec<_> = records.into_iter().map(|record| self.write(record)).collect();
        self.header(name) + &records.join(self.separator()) + self.footer()
    }

    /// One record, ending in a newline.
    pub fn write(self, record: &Record) -> String {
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
            Self::Sdk => sdk(record),
            Self::Ss => simple_sudoku(position),
            Self::OpenSudoku => {
                let data = opensudoku::data(position).replace('\n', "&#10;");
                let (name, note) =
                    (attribute("name", &record.name), attribute("note", &record.comment));
                format!("  <game data=\"{data}\"{name}{note}/>\n")
            }
        }
    }

    /// What comes before the first record of a collection that has this name.
    pub fn header(self, name: Option<&str>) -> String {
        match self {
            Self::OpenSudoku => format!(
                "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<opensudoku>\n  <name>{}</name>\n",
                escape(one_line(name.unwrap_or("Sudoku")))
            ),
            _ => String::new(),
        }
    }

    /// What comes between two records.
    pub fn separator(self) -> &'static str {
        match self {
            Self::Grid | Self::Sdk | Self::Ss | Self::PencilMarks => "\n",
            Self::Line | Self::Sdm | Self::OpenSudoku | Self::Sukaku => "",
        }
    }

    /// What comes after the last record.
    pub fn footer(self) -> &'static str {
        if self == Self::OpenSudoku { "</opensudoku>\n" } else { "" }
    }
}

/// Text without line ends, or control codes, which XML forbids and a terminal obeys.
fn one_line(text: &str) -> String {
    text.replace(|c: char| c.is_control() || matches!(c, '\u{fffe}' | '\u{ffff}'), " ")
}

fn attribute(name: &str, value: &Option<String>) -> String {
    value
        .as_ref()
        .map(|value| format!(" {name}=\"{}\"", escape(one_line(value))))
        .unwrap_or_default()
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
    let is_in_play = digits != position.clues || position.marks.is_some();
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
