//! Drawing on a page, in points. Everything is solid black: a press needs one plate, and a tint
//! would be screened, which breaks up thin lines and small type. So a shaded area is dotted.

use pdf_writer::types::{LineCapStyle, LineJoinStyle};
use pdf_writer::{Content, Name, Str, TextStr};

use super::embed::Subset;
use super::outline::{Outline, rounded};
use super::typeset::{Style, Typesetter};
use crate::render::scene::{Cap, Ink, Point, Shape, Sketch, Stroke};

/// The height of the built-in digits, in ems.
pub(super) const DIGIT_HEIGHT: f32 = 0.727;
/// The thinnest line that every press holds.
pub(super) const HAIRLINE: f32 = 0.3;
/// The width of a shaded area's dots, and the room that each has.
const DOT: f32 = 0.7;
const DOT_PITCH: f32 = 2.0;

/// The part of a line of text that its point holds: from 0 at its left to 1 at its right.
pub(super) type Anchor = f32;
pub(super) const LEFT: Anchor = 0.0;
pub(super) const MIDDLE: Anchor = 0.5;
pub(super) const RIGHT: Anchor = 1.0;

/// A style, and a size in points.
pub(super) type Type = (Style, f32);

pub(super) struct Pen<'a> {
    content: Content,
    types: &'a Typesetter<'a>,
    subsets: &'a mut [Subset],
}

pub(super) fn font_name(face: usize, font: u16) -> String {
    format!("F{face}.{font}")
}

impl<'a> Pen<'a> {
    /// `origin` is from the page's bottom left corner. The pen measures to the right and down.
    pub(super) fn new(
        types: &'a Typesetter,
        subsets: &'a mut [Subset],
        origin: (f32, f32),
    ) -> Self {
        let mut content = Content::new();
        content.transform([1.0, 0.0, 0.0, -1.0, origin.0, origin.1]);
        Self { content, types, subsets }
    }

    pub(super) fn finish(self) -> Vec<u8> {
        self.content.finish().into_vec()
    }

    /// Writes on the baseline through `at`, and gives the width that it took.
    pub(super) fn text(
        &mut self,
        text: &str,
        (style, size): Type,
        at: Point,
        anchor: Anchor,
    ) -> f32 {
        let line = self.types.line(text, style);
        let (mut x, mut current) = (at.0 - anchor * size * line.width, None);
        self.content.begin_text();
        for (face, cluster) in &line.clusters {
            // Only a lone glyph can stand for its text in the font's table.
            let is_lone = cluster.glyphs.len() == 1;
            if !is_lone {
                let mut span = self.content.begin_marked_content_with_properties(Name(b"Span"));
                span.properties().actual_text(TextStr(&cluster.text));
            }
            for glyph in &cluster.glyphs {
                let text = if is_lone { &cluster.text } else { "" };
                let (font, code) =
                    self.subsets[*face].add(&self.types.faces[*face], glyph.id, text);
                if current.replace((face, font)) != Some((face, font)) {
                    self.content.set_font(Name(font_name(*face, font).as_bytes()), rounded(size));
                }
                let (left, up) = (x + glyph.offset.0 * size, at.1 - glyph.offset.1 * size);
                self.content.set_text_matrix([1.0, 0.0, 0.0, -1.0, rounded(left), rounded(up)]);
                self.content.show(Str(&code));
                x += glyph.advance * size;
            }
            if !is_lone {
                self.content.end_marked_content();
            }
        }
        self.content.end_text();
        size * line.width
    }

    /// A level line.
    pub(super) fn rule(&mut self, left: f32, right: f32, y: f32) {
        self.content.set_line_width(0.5).move_to(left, y).line_to(right, y).stroke();
    }

    /// A row of dots, to lead the eye.
    pub(super) fn leader(&mut self, left: f32, right: f32, y: f32) {
        self.content.save_state().set_line_cap(LineCapStyle::RoundCap).set_line_width(0.9);
        self.content
            .set_dash_pattern([0.01, 4.0], 0.0)
            .move_to(right, y)
            .line_to(left.min(right), y);
        self.content.stroke().restore_state();
    }

    /// A small square, as one mark of a gauge.
    pub(super) fn pip(&mut self, Point(left, top): Point, side: f32, is_filled: bool) {
        let [left, top, side] = [left, top, side].map(rounded);
        self.content.set_line_width(0.5).rect(left, top, side, side);
        if is_filled {
            self.content.fill_nonzero_and_stroke()
        } else {
            self.content.stroke()
        };
    }

    /// Draws with the top left corner of all that is drawn at `corner`.
    pub(super) fn sketch(&mut self, sketch: &Sketch, corner: Point, cell: f32) {
        let place = |point: Point| corner + (point - sketch.start) * cell;
        for shape in &sketch.shapes {
            match *shape {
                Shape::Text { centre, ref text, size, ink, bold } => {
                    let style = if bold { Style::Bold } else { Style::Regular };
                    let baseline = place(centre + Point(0.0, size * DIGIT_HEIGHT / 2.0));
                    self.content.set_fill_gray(grey(ink));
                    self.text(text, (style, size * cell), baseline, MIDDLE);
                }
                Shape::Path { ref segments, fill, stroke } => {
                    self.paint(&Outline::path(segments, place), fill, stroke, cell);
                }
                Shape::Circle { centre, radius, fill, stroke } => {
                    self.paint(&Outline::circle(place(centre), radius * cell), fill, stroke, cell);
                }
            }
        }
        self.content.set_fill_gray(0.0);
    }

    fn paint(&mut self, outline: &Outline, fill: Option<Ink>, stroke: Option<Stroke>, cell: f32) {
        if outline.ends().next().is_none() {
            return;
        }
        match fill {
            Some(Ink::Shade) => self.stipple(outline),
            Some(ink) => _ = outline.trace(self.content.set_fill_gray(grey(ink))).fill_nonzero(),
            None => {}
        }
        let Some(Stroke { ink, width, dashes, cap }) = stroke else { return };
        let content = self.content.save_state().set_stroke_gray(grey(ink));
        content.set_line_width(rounded(width * cell).max(HAIRLINE));
        if !dashes.is_empty() {
            // Not every program draws a dash of no length as a dot.
            content.set_dash_pattern(dashes.iter().map(|dash| rounded(dash * cell).max(0.01)), 0.0);
        }
        match cap {
            Cap::Butt => {}
            Cap::Round => {
                content
                    .set_line_cap(LineCapStyle::RoundCap)
                    .set_line_join(LineJoinStyle::RoundJoin);
            }
            Cap::Square => _ = content.set_line_cap(LineCapStyle::ProjectingSquareCap),
        }
        outline.trace(content).stroke().restore_state();
    }

    /// The dots keep to one lattice, so that areas that touch look like one.
    fn stipple(&mut self, outline: &Outline) {
        let content = outline.trace(self.content.save_state()).clip_nonzero().end_path();
        content.set_line_width(DOT).set_line_cap(LineCapStyle::RoundCap);
        content.set_dash_pattern([0.01, DOT_PITCH - 0.01], 0.0);
        let span = |of: fn(Point) -> f32| {
            let steps = outline.ends().map(|point| (of(point) / DOT_PITCH) as i32);
            (steps.clone().min().unwrap_or(0) - 1, steps.max().unwrap_or(0) + 1)
        };
        let ((left, right), (top, bottom)) = (span(|it| it.0), span(|it| it.1));
        for row in top..=bottom {
            let (y, shift) = (row as f32 * DOT_PITCH, (row & 1) as f32 / 2.0);
            content
                .move_to((left as f32 + shift) * DOT_PITCH, y)
                .line_to(right as f32 * DOT_PITCH, y);
        }
        content.stroke().restore_state();
    }
}

/// 0 is black and 1 is white. There is nothing between.
const fn grey(ink: Ink) -> f32 {
    match ink {
        Ink::Paper | Ink::Band(_) | Ink::Clearing => 1.0,
        _ => 0.0,
    }
}
