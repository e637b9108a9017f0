//! The text since the last puzzle, which may name the next or turn out to head a table.

use crate::formats::grid::Labels;
use crate::formats::text::Line;
use crate::formats::{ReadOptions, fields};

const MOST_LINES: usize = 128;
const LONGEST_HEADER: usize = 16 << 10;
const LONGEST_NAME: usize = 200;

#[derive(Default)]
pub struct Titles {
    /// The latest lines with their numbers.
    lines: Vec<(u64, String)>,
    /// How many lines have come, the forgotten ones included.
    count: usize,
    pub labels: Labels,
}

impl Titles {
    pub fn lines(&self) -> &[(u64, String)] {
        &self.lines
    }

    pub fn is_about_to_forget(&self) -> bool {
        self.count == MOST_LINES
    }

    pub fn push(&mut self, line: Line) {
        self.labels.name = name(line).or(self.labels.name.take());
        if self.lines.len() == MOST_LINES {
            self.lines.remove(0);
        }
        let text = &line.text[..line.text.floor_char_boundary(LONGEST_HEADER)];
        self.lines.push((line.number, text.to_owned()));
        self.count += 1;
    }

    /// Takes the labels that an .sdk file gives as comments, and says whether there was one.
    pub fn comment(&mut self, line: Line) -> bool {
        let text = line.text.trim_start_matches([' ', '\u{feff}']);
        let (label, value) = match text.split_at_checked(2) {
            Some(("#D", value)) => (&mut self.labels.name, value),
            Some(("#C", value)) => (&mut self.labels.comment, value),
            _ => return false,
        };
        // SudoCue puts no space after the letter, but `#Diabolical` is an ordinary comment.
        let is_label = !value.starts_with(char::is_lowercase) && !value.trim().is_empty();
        if is_label {
            *label = Some(value.trim().to_owned());
        }
        is_label
    }

    /// The labels for the puzzle that has come.
    pub fn take(&mut self) -> Labels {
        std::mem::take(self).labels
    }

    /// The lines from `first` on, which have turned out to be rows of a table.
    pub fn take_rows(&mut self, first: usize) -> impl Iterator<Item = (u64, String)> + use<> {
        // Under a header, a line without a digit is more of the header.
        let is_row = |text: &str| text.contains(|c: char| c.is_ascii_digit() || c == '"');
        std::mem::take(self)
            .lines
            .into_iter()
            .skip(first)
            .skip_while(move |(_, text)| !is_row(text))
    }
}

/// The name that a line gives the next puzzle, unless it is plainly something else.
fn name(line: Line) -> Option<String> {
    let is_edge = |c: char| c.is_whitespace() || "\u{feff},;:\"=*-".contains(c);
    let text = line.text.trim_matches(is_edge);
    let is_heading = || fields::rank(text, &ReadOptions::default()).is_some();
    let is_markup = line.folded.trim_end().ends_with(['=', '{', '}', '>', ']']);
    let is_name = (1..=LONGEST_NAME).contains(&text.len()) && !text.starts_with("sep=");
    (is_name && !is_markup && !is_heading()).then(|| text.to_owned())
}
