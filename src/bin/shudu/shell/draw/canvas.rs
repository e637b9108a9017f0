//! Characters that can be written in any order.

use anstyle::Style;

use super::Piece;
use crate::shell::style::{self, Palette};

const BLANK: Piece = (style::PLAIN, ' ');

#[derive(Default)]
pub struct Canvas(Vec<Vec<Piece>>);

impl Canvas {
    pub fn put(&mut self, (x, y): (usize, usize), piece: Piece) {
        self.0.resize(self.0.len().max(y + 1), Vec::new());
        let row = &mut self.0[y];
        row.resize(row.len().max(x + 1), BLANK);
        row[x] = if piece.1 == ' ' { BLANK } else { piece };
    }

    pub fn write(&mut self, (x, y): (usize, usize), style: Style, text: &str) {
        (x..).zip(text.chars()).for_each(|(x, character)| self.put((x, y), (style, character)));
    }

    pub fn get(&self, (x, y): (usize, usize)) -> char {
        self.0.get(y).and_then(|row| row.get(x)).unwrap_or(&BLANK).1
    }

    /// Its lines, without the blank space around them.
    pub fn finish(&self, palette: Palette) -> String {
        let is_inked = |piece: &Piece| *piece != BLANK;
        let left = self.0.iter().filter_map(|row| row.iter().position(is_inked)).min().unwrap_or(0);
        let line = |row: &Vec<Piece>| {
            let row = row.iter().rposition(is_inked).map_or(&[][..], |last| &row[left..=last]);
            let paint = |run: &[Piece]| {
                palette.paint(run[0].0, run.iter().map(|piece| piece.1).collect::<String>())
            };
            row.chunk_by(|one, other| one.0 == other.0).map(paint).collect::<String>()
        };
        self.0.iter().map(line).collect::<Vec<_>>().join("\n").trim_matches('\n').to_owned()
    }
}
