//! Grids drawn for a terminal. A drawing has no final newline, and the reader takes it back.

use anstyle::Style;
use shudu::{Candidate, Candidates, Cell, Grid};

use super::style::{self, Palette};

/// The columns that [`grid`] takes up.
const GRID_WIDTH: usize = 25;

/// A framed grid, each cell in the style that `style_of` gives it.
pub fn grid(grid: &Grid, palette: Palette, style_of: impl Fn(Cell) -> Style) -> String {
    framed([1; 9], palette, |cell| match grid.get(cell) {
        Some(digit) => palette.paint(style_of(cell), digit),
        None if style_of(cell) == style::PLAIN => palette.paint(style::FAINT, '·'),
        None => palette.paint(style_of(cell), '·'),
    })
}

/// A grid in which the digits that are not among `clues` stand out.
pub fn filled(clues: &Grid, digits: &Grid, palette: Palette) -> String {
    grid(digits, palette, |cell| match (clues.get(cell), digits.get(cell)) {
        (None, Some(_)) => style::FOUND,
        _ => style::PLAIN,
    })
}

/// Pencil marks, each in the style that `style_of` gives it.
pub fn marks(
    marks: &Candidates,
    palette: Palette,
    style_of: impl Fn(Candidate) -> Style,
) -> String {
    let mut widths = [1; 9];
    for cell in Cell::all() {
        widths[cell.index() % 9] = widths[cell.index() % 9].max(marks[cell].len());
    }
    framed(widths, palette, |cell| {
        let paint = |digit| palette.paint(style_of(Candidate { cell, digit }), digit);
        let digits: String = marks[cell].iter().map(paint).collect();
        let padding = " ".repeat(widths[cell.index() % 9] - marks[cell].len().max(1));
        format!("{}{padding}", if digits.is_empty() { "·" } else { &digits })
    })
}

/// Two drawings of [`grid`] next to each other, under their captions.
pub fn side_by_side(left: (&str, &str), right: (&str, &str)) -> String {
    let captions = format!("{:GRID_WIDTH$}   {}", left.0, right.0);
    let rows = left.1.lines().zip(right.1.lines());
    rows.fold(captions, |text, (left, right)| format!("{text}\n{left}   {right}"))
}

/// Cells in a frame. `text_of` pads each cell to the width of its column.
pub fn framed(widths: [usize; 9], palette: Palette, text_of: impl Fn(Cell) -> String) -> String {
    let rule = |[left, middle, right]: [&str; 3]| {
        let stacks = widths.chunks(3).map(|stack| "─".repeat(stack.iter().sum::<usize>() + 4));
        let stacks = stacks.collect::<Vec<_>>().join(middle);
        palette.paint(style::FAINT, format_args!("{left}{stacks}{right}"))
    };
    let bar = palette.paint(style::FAINT, '│');
    let texts: Vec<_> = Cell::all().map(text_of).collect();
    let mut lines = vec![rule(["┌", "┬", "┐"])];
    for (index, row) in texts.chunks(9).enumerate() {
        if index == 3 || index == 6 {
            lines.push(rule(["├", "┼", "┤"]));
        }
        let triads = row.chunks(3).map(|triad| format!(" {} {bar}", triad.join(" ")));
        lines.push(format!("{bar}{}", triads.collect::<String>()));
    }
    lines.push(rule(["└", "┴", "┘"]));
    lines.join("\n")
}
