//! Variants as lines and rows.

use super::Format;
use crate::formats::Notation;
use crate::variant::{Boxes, Layout, Progress, Square, Sudoku};

/// The puzzle in this format, if the format can hold it.
pub fn text(format: Format, sudoku: &Sudoku) -> Option<String> {
    let is_samurai = || sudoku.rules().is_empty() && *sudoku.layout() == Layout::samurai();
    let is_plain = sudoku.is_plain() || is_samurai();
    // In `0-F`, zero is a digit. In `A-P` it would hide the alphabet.
    let zero = if sudoku.about.symbols.symbol(1) == '1' { '0' } else { '.' };
    match format {
        Format::Line if is_plain => Some(sudoku.givens().to_text(sudoku.about.symbols) + "\n"),
        Format::Rows if is_plain => Some(rows(sudoku, zero).map(|row| text_of(&row)).collect()),
        Format::Grid if is_plain => Some(framed(sudoku)),
        Format::Line => Some(format!("{sudoku}\n")),
        Format::Grid => Some(Notation::RulesBlock.write(sudoku, &Progress::default()).ok()? + "\n"),
        _ => None,
    }
}

/// The characters of each row of the canvas, with a space where it has no cell.
fn rows(sudoku: &Sudoku, blank: char) -> impl Iterator<Item = Vec<char>> {
    let layout = sudoku.layout();
    let character = move |square| match layout.index(square).map(|it| sudoku.givens().get(it)) {
        Some(Some(digit)) => sudoku.about.symbols.symbol(digit),
        Some(None) => blank,
        None => ' ',
    };
    let row = move |row| (0..layout.width()).map(move |at| character(Square::new(row, at)));
    (0..layout.height()).map(move |at| row(at).collect())
}

fn text_of(row: &[char]) -> String {
    String::from_iter(row).trim_end().to_owned() + "\n"
}

fn framed(sudoku: &Sudoku) -> String {
    let (layout, size) = (sudoku.layout(), sudoku.layout().size());
    let (height, width) = match *layout.boxes() {
        Boxes::Rectangles { height, width } => (usize::from(height), usize::from(width)),
        _ => (size.into(), size.into()),
    };
    let stacks = usize::from(layout.width()) / width;
    let rule = format!("+{}", "-".repeat(2 * width + 1)).repeat(stacks) + "+\n";
    let mut text = rule.clone();
    for (row, number) in rows(sudoku, '.').zip(1usize..) {
        for stack in row.chunks(width) {
            text += "| ";
            text.extend(stack.iter().flat_map(|&character| [character, ' ']));
        }
        text += "|\n";
        text += if number.is_multiple_of(height) { &rule } else { "" };
    }
    text
}
