//! A scene's paths and circles in PDF's terms, which are lines and cubic curves.

use pdf_writer::Content;

use crate::render::scene::{Point, Segment};

/// How far along its tangents the curve of a quarter circle is pulled, in radii.
const PULL: f32 = 0.552_285;

pub(super) struct Outline(Vec<Part>);

#[derive(Clone, Copy)]
enum Part {
    Move(Point),
    Line(Point),
    Curve([Point; 3]),
    Close,
}

impl Outline {
    pub(super) fn path(segments: &[Segment], place: impl Fn(Point) -> Point) -> Self {
        let mut outline = Self(Vec::with_capacity(segments.len()));
        for &segment in segments {
            outline.0.push(match segment {
                Segment::Move(point) => Part::Move(place(point)),
                Segment::Line(point) => Part::Line(place(point)),
                Segment::Curve(bend, end) => {
                    let (start, end) = (outline.ends().last().unwrap_or_default(), place(end));
                    let pull = |end: Point| (end + place(bend) * 2.0) * (1.0 / 3.0);
                    Part::Curve([pull(start), pull(end), end])
                }
                Segment::Close => Part::Close,
            });
        }
        outline
    }

    pub(super) fn circle(centre: Point, radius: f32) -> Self {
        let ways = [(1.0, 0.0), (0.0, 1.0), (-1.0, 0.0), (0.0, -1.0), (1.0, 0.0)];
        let spokes = ways.map(|(x, y)| Point(x, y) * radius);
        let quarters = spokes.windows(2).map(|pair| {
            let (from, to) = (pair[0], pair[1]);
            Part::Curve([from + to * PULL, to + from * PULL, to].map(|point| centre + point))
        });
        Self(
            [Part::Move(centre + spokes[0])]
                .into_iter()
                .chain(quarters)
                .chain([Part::Close])
                .collect(),
        )
    }

    /// The point at which each part ends.
    pub(super) fn ends(&self) -> impl Iterator<Item = Point> + Clone {
        self.0.iter().filter_map(|part| match *part {
            Part::Move(end) | Part::Line(end) | Part::Curve([_, _, end]) => Some(end),
            Part::Close => None,
        })
    }

    pub(super) fn trace<'a>(&self, content: &'a mut Content) -> &'a mut Content {
        self.0.iter().fold(content, |content, part| match *part {
            Part::Move(Point(x, y)) => content.move_to(rounded(x), rounded(y)),
            Part::Line(Point(x, y)) => content.line_to(rounded(x), rounded(y)),
            Part::Curve(points) => {
                let [a, b, c] = points.map(|Point(x, y)| (rounded(x), rounded(y)));
                content.cubic_to(a.0, a.1, b.0, b.1, c.0, c.1)
            }
            Part::Close => content.close_path(),
        })
    }
}

/// To a hundredth of a point, which no press can show and which keeps the file small.
pub(super) fn rounded(length: f32) -> f32 {
    (length * 100.0).round() / 100.0
}
