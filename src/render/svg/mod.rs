//! SVG of a position, and of a step in it.
//!
//! Styles are attributes rather than a style sheet, so that drawing programs read them and several
//! pictures can share a web page.

mod overlay;

use std::fmt::{self, Formatter};

use crate::{Candidate, Candidates, Cell, CellSet, Language, Position, Step, Technique};
use overlay::Overlay;

const CELL: i32 = 60;
const SIDE: i32 = 9 * CELL;
/// From one candidate to the next in a cell.
const PITCH: i32 = 18;
const INK: &str = "#111";

/// A drawing of a position. It displays as an SVG document.
///
/// ```
/// use shudu::{Grid, Picture};
///
/// let line = "3....51.9....1.67.1.64.....521..8..784759132.6..7..851.....621..18.5....26.1....8";
/// let puzzle: Grid = line.parse()?;
/// assert!(Picture::new(puzzle).to_string().starts_with("<svg"));
///
/// let step = shudu::hint(puzzle)?.unwrap();
/// let svg = Picture::new(puzzle).step(&step).to_string();
/// # assert!(svg.contains("<title>"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Picture<'a> {
    position: Position,
    candidates: Option<bool>,
    step: Option<&'a Step>,
    language: Language,
}

impl<'a> Picture<'a> {
    /// A picture of a [`Grid`](crate::Grid) or a [`Position`]: the clues in black and the entries
    /// in blue.
    pub fn new(position: impl Into<Position>) -> Self {
        Self {
            position: position.into(),
            candidates: None,
            step: None,
            language: Language::default(),
        }
    }

    /// Shows or hides the candidates. Left alone, they are shown if the position has pencil marks
    /// or, where there is a step, if it cannot be seen without them.
    #[must_use]
    pub const fn candidates(self, shown: bool) -> Self {
        Self { candidates: Some(shown), ..self }
    }

    /// Draws the pattern and the conclusions of a step that can be made in the position, and
    /// numbers the rows and columns.
    #[must_use]
    pub const fn step(self, step: &'a Step) -> Self {
        Self { step: Some(step), ..self }
    }

    /// The language of the step's sentence, which is the picture's title.
    #[must_use]
    pub const fn language(self, language: Language) -> Self {
        Self { language, ..self }
    }

    fn shows_candidates(&self) -> bool {
        self.candidates.unwrap_or_else(|| match self.step {
            None => self.position.marks.is_some(),
            Some(step) => {
                step.technique > Technique::HiddenSingle
                    || self.position.candidates() != Candidates::from(&self.position.digits())
            }
        })
    }

    fn open(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let margin = if self.step.is_some() { 24 } else { 4 };
        let size = margin + SIDE + 4;
        writeln!(
            f,
            r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="-{margin} -{margin} {size} {size}" width="{size}" height="{size}" role="img" font-family="Inter,Helvetica,Arial,sans-serif" text-anchor="middle">"#
        )?;
        let title = self.step.map_or_else(|| "Sudoku".to_owned(), |step| step.text(self.language));
        let title = title.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
        writeln!(f, "<title>{title}</title>")?;
        writeln!(f, r##"<path d="M-{margin}-{margin}h{size}v{size}h-{size}z" fill="#fff"/>"##)
    }

    fn write_digits(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let (digits, clues) = (self.position.digits(), self.position.clues.filled());
        let within = |cells: CellSet| {
            let digits = digits.digits().filter(move |(cell, _)| cells.contains(*cell));
            digits.map(|(cell, digit)| (centre(cell), digit.get()))
        };
        texts(f, 36, &format!(r#"fill="{INK}" font-weight="600""#), within(clues))?;
        texts(f, 36, r##"fill="#1d5bbf""##, within(!clues))
    }

    fn write_candidates(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let marks = self.position.candidates();
        let all = (!self.position.digits().filled()).iter().flat_map(|cell| {
            marks[cell].iter().map(move |digit| (spot(Candidate { cell, digit }), digit.get()))
        });
        texts(f, 14, r##"fill="#333""##, all)
    }
}

impl fmt::Display for Picture<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let shows_candidates = self.shows_candidates();
        let overlay = self.step.map(|step| Overlay { step, shows_candidates });
        self.open(f)?;
        overlay.iter().try_for_each(|overlay| overlay.write_shading(f))?;
        write_lines(f)?;
        self.write_digits(f)?;
        overlay.iter().try_for_each(|overlay| overlay.write_marks(f))?;
        if shows_candidates {
            self.write_candidates(f)?;
        }
        if overlay.is_some() {
            let labels = (1..=9).flat_map(|number| {
                let middle = i32::from(number) * CELL - CELL / 2;
                [((middle, -12), number), ((-12, middle), number)]
            });
            texts(f, 13, r##"fill="#666""##, labels)?;
        }
        writeln!(f, "</svg>")
    }
}

type Point = (i32, i32);

fn corner(cell: Cell) -> Point {
    (cell.column_index() as i32 * CELL, cell.row_index() as i32 * CELL)
}

fn centre(cell: Cell) -> Point {
    let (x, y) = corner(cell);
    (x + CELL / 2, y + CELL / 2)
}

/// The middle of a candidate: they lie as on a telephone's keys.
fn spot(Candidate { cell, digit }: Candidate) -> Point {
    let ((x, y), index) = (centre(cell), digit.index() as i32);
    (x + (index % 3 - 1) * PITCH, y + (index / 3 - 1) * PITCH)
}

fn write_lines(f: &mut Formatter<'_>) -> fmt::Result {
    let lines = |places: &[i32]| -> String {
        places.iter().map(|n| format!("M{0} 0V{SIDE}M0 {0}H{SIDE}", n * CELL)).collect()
    };
    writeln!(f, r##"<path d="{}" stroke="#888"/>"##, lines(&[1, 2, 4, 5, 7, 8]))?;
    let heavy = lines(&[0, 3, 6, 9]);
    writeln!(f, r#"<path d="{heavy}" stroke="{INK}" stroke-width="3" stroke-linecap="square"/>"#)
}

/// Digits, each centred on its point.
fn texts(
    f: &mut Formatter<'_>,
    size: i32,
    style: &str,
    mut digits: impl Iterator<Item = (Point, u8)>,
) -> fmt::Result {
    // Half the height of a digit. Not every program knows `dominant-baseline`.
    let drop = (size * 36 + 50) / 100;
    write!(f, r#"<g font-size="{size}" {style}>"#)?;
    digits.try_for_each(|((x, y), digit)| {
        write!(f, r#"<text x="{x}" y="{}">{digit}</text>"#, y + drop)
    })?;
    writeln!(f, "</g>")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::random::Random;
    use crate::testing::minimal;
    use crate::{Explainer, Level};

    /// How many elements of this name a well-formed `picture` has.
    fn elements(picture: Picture, name: &str) -> usize {
        let svg = picture.to_string();
        assert!(!svg.contains("NaN"));
        let document = roxmltree::Document::parse(&svg).unwrap();
        document.descendants().filter(|node| node.has_tag_name(name)).count()
    }

    #[test]
    fn every_clue_and_candidate_is_drawn() {
        let puzzle = minimal(&mut Random::new(1, 0));
        assert_eq!(elements(Picture::new(puzzle), "text"), puzzle.clue_count());
        let all: usize = Candidates::from(&puzzle).cells().iter().map(|cell| cell.len()).sum();
        assert_eq!(elements(Picture::new(puzzle).candidates(true), "text"), all);
    }

    #[test]
    fn every_step_shows_its_conclusions_and_links() {
        for index in 0..12 {
            let mut position = Position::from(minimal(&mut Random::new(1, index)));
            for step in Explainer::new().up_to(Level::Expert).explain(position).unwrap().steps {
                let picture = Picture::new(position).step(&step).candidates(true);
                let conclusions = step.placements.len() + step.eliminations.len();
                assert!(elements(picture, "circle") >= conclusions);
                assert_eq!(elements(picture, "polygon"), step.pattern.links.len());
                step.apply(&mut position);
            }
        }
    }
}
