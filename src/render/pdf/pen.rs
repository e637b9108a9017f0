//! Drawing on a page. Everything is solid black: a press needs one plate, and a tint would be
//! screened, which breaks up thin lines and small type.

use krilla::color::luma;
use krilla::geom::{PathBuilder, Point, Rect};
use krilla::paint::{Fill, Stroke};
use krilla::surface::Surface;

use super::font::{Run, Typeface};
use super::layout::Square;
use crate::{Cell, Digit, Position};

/// The height of the built-in digits, in ems.
pub(super) const DIGIT_HEIGHT: f32 = 0.727;

/// The part of a line of text that its point holds: from 0 at its left to 1 at its right.
pub(super) type Anchor = f32;
pub(super) const LEFT: Anchor = 0.0;
pub(super) const MIDDLE: Anchor = 0.5;
pub(super) const RIGHT: Anchor = 1.0;

/// The built-in fonts, with their digits set once for all grids.
pub(super) struct Type<'a> {
    pub(super) regular: Typeface<'a>,
    pub(super) bold: Typeface<'a>,
    regular_digits: [Run; 9],
    bold_digits: [Run; 9],
}

impl<'a> Type<'a> {
    pub(super) fn new(regular: Typeface<'a>, bold: Typeface<'a>) -> Self {
        let digits = |face: &Typeface| std::array::from_fn(|i| face.set(&(i + 1).to_string()));
        Self { regular_digits: digits(&regular), bold_digits: digits(&bold), regular, bold }
    }
}

pub(super) struct Pen<'a>(pub(super) Surface<'a>);

impl Pen<'_> {
    /// Writes on the baseline through `(x, y)`.
    pub(super) fn text(&mut self, runs: &[Run], (x, y): (f32, f32), anchor: Anchor, size: f32) {
        self.0.set_stroke(None);
        self.0.set_fill(Some(black()));
        let mut x = x - anchor * size * width(runs);
        for run in runs {
            let start = Point::from_xy(x, y);
            self.0.draw_glyphs(start, &run.glyphs, run.font.clone(), &run.text, size, false);
            x += size * run.width();
        }
    }

    pub(super) fn rule(&mut self, left: f32, right: f32, y: f32) {
        self.stroke(0.5, |path| {
            path.move_to(left, y);
            path.line_to(right, y);
        });
    }

    /// A small square, as one mark of a gauge.
    pub(super) fn pip(&mut self, square: Square, is_filled: bool) {
        self.draw(0.5, is_filled.then(black), |path| outline(square, path));
    }

    /// Clues are bold, entries light, and pencil marks small.
    pub(super) fn grid(&mut self, position: &Position, square: Square, types: &Type) {
        self.lines(square);
        let cell_side = square.side / 9.0;
        let (digits, marks) = (position.digits(), position.marks.map(|_| position.candidates()));
        for cell in Cell::all() {
            let x = square.left + (cell.column_index() as f32 + 0.5) * cell_side;
            let y = square.top + (cell.row_index() as f32 + 0.5) * cell_side;
            let mut write = |set: &[Run; 9], digit: Digit, (dx, dy): (f32, f32), size: f32| {
                let at = (x + dx * cell_side, y + (dy + size * DIGIT_HEIGHT / 2.0) * cell_side);
                self.text(&set[digit.index()..][..1], at, MIDDLE, size * cell_side);
            };
            match (position.clues.get(cell), digits.get(cell)) {
                (Some(clue), _) => write(&types.bold_digits, clue, (0.0, 0.0), 0.6),
                (_, Some(entry)) => write(&types.regular_digits, entry, (0.0, 0.0), 0.6),
                _ => {
                    for digit in marks.iter().flat_map(|marks| marks[cell]) {
                        let [dx, dy] = [digit.index() % 3, digit.index() / 3]
                            .map(|place| (place as f32 - 1.0) * 0.29);
                        write(&types.regular_digits, digit, (dx, dy), 0.25);
                    }
                }
            }
        }
    }

    fn lines(&mut self, square: Square) {
        let Square { left, top, side } = square;
        let across = |places: &[u8], path: &mut PathBuilder| {
            for offset in places.iter().map(|&place| f32::from(place) * side / 9.0) {
                path.move_to(left + offset, top);
                path.line_to(left + offset, top + side);
                path.move_to(left, top + offset);
                path.line_to(left + side, top + offset);
            }
        };
        let thin = (side / 600.0).max(0.3);
        self.stroke(thin, |path| across(&[1, 2, 4, 5, 7, 8], path));
        self.stroke(thin * 3.8, |path| {
            across(&[3, 6], path);
            outline(square, path);
        });
    }

    fn stroke(&mut self, width: f32, trace: impl FnOnce(&mut PathBuilder)) {
        self.draw(width, None, trace);
    }

    fn draw(&mut self, width: f32, fill: Option<Fill>, trace: impl FnOnce(&mut PathBuilder)) {
        let mut path = PathBuilder::new();
        trace(&mut path);
        let paint = black().paint;
        self.0.set_fill(fill);
        self.0.set_stroke(Some(Stroke { paint, width, ..Stroke::default() }));
        if let Some(path) = path.finish() {
            self.0.draw_path(&path);
        }
    }
}

fn black() -> Fill {
    Fill { paint: luma::Color::black().into(), ..Fill::default() }
}

fn outline(Square { left, top, side }: Square, path: &mut PathBuilder) {
    if let Some(rectangle) = Rect::from_xywh(left, top, side, side) {
        path.push_rect(rectangle);
    }
}

/// In ems.
pub(super) fn width(runs: &[Run]) -> f32 {
    runs.iter().map(Run::width).sum()
}
