//! Diagonals, lines and arrows. Each kind of line has its usual colour, and a pattern of its own
//! that stands in for the colour in print.

use std::collections::BTreeSet;

use super::Painter;
use crate::render::scene::ink::{Hue, Ink};
use crate::render::scene::shape::{Point, Segment, Shape, Stroke, chevron, diamond, polyline};
use crate::variant::{Arrow, Global, Line, LineKind, Rule, Square};

const BAND: f32 = 0.28;
const BULB: f32 = 0.37;
/// Half the thickness of a pattern's line, which is also the edge of a hollow one.
const EDGE: f32 = 0.02;
/// The radius that is kept clear around a digit.
const CLEARING: f32 = 0.27;

/// The lines are drawn a layer at a time, so that the branches of a thermometer run together.
#[derive(Default)]
struct Lines {
    bands: Vec<Shape>,
    edges: Vec<Shape>,
    insides: Vec<Shape>,
    patterns: Vec<Shape>,
    ends: Vec<Shape>,
    /// The cells whose middle a line runs through.
    crossed: BTreeSet<Square>,
}

impl Painter<'_> {
    pub(super) fn lines(&mut self) {
        let layout = self.sudoku.layout();
        let is_filled = |square| layout.index(square).and_then(|it| self.digits.get(it)).is_some();
        let mut lines = Lines::default();
        for rule in &self.rules {
            match *rule {
                Rule::Global(global @ (Global::FallingDiagonal | Global::RisingDiagonal)) => {
                    for &corner in layout.grids() {
                        lines.diagonal(corner, layout.size(), *global == Global::RisingDiagonal);
                    }
                }
                Rule::Line(line) => lines.line(line),
                Rule::Arrow(arrow) => lines.arrow(arrow, is_filled),
                _ => {}
            }
        }
        let Lines { bands, edges, insides, patterns, ends, crossed } = lines;
        let clearing = |square| Shape::disc(Point::centre(square), CLEARING, Ink::Clearing);
        let clearings = crossed.into_iter().filter(|&it| is_filled(it)).map(clearing).collect();
        self.layers.under.extend([bands, edges, insides, patterns, clearings, ends].concat());
    }
}

const fn trace(hue: Hue) -> Stroke {
    Stroke::round(Ink::Trace(hue), 2.0 * EDGE)
}

impl Lines {
    fn diagonal(&mut self, corner: Square, size: u8, is_rising: bool) {
        let (side, rise) = (f32::from(size), if is_rising { f32::from(size) } else { 0.0 });
        let ends =
            [Point(0.0, rise), Point(side, side - rise)].map(|it| Point::corner(corner) + it);
        self.patterns.push(Shape::line(polyline(ends), Stroke::new(Ink::Trace(Hue::Blue), 0.03)));
        let row = |n| corner.row + if is_rising { size - 1 - n } else { n };
        self.crossed.extend((0..size).map(|n| Square::new(row(n), corner.column + n)));
    }

    fn line(&mut self, Line { kind, cells }: &Line) {
        let points: Vec<_> = cells.iter().copied().map(Point::centre).collect();
        let (path, ends) = (polyline(points.clone()), [points[0], points[points.len() - 1]]);
        // A bulb has room for its digit, and so has a circle.
        self.crossed
            .extend(&cells[usize::from(matches!(kind, LineKind::Thermo | LineKind::SlowThermo))..]);
        match kind {
            LineKind::Thermo | LineKind::SlowThermo => {
                self.hollow(&path, BAND, Hue::Grey);
                self.edges.push(Shape::disc(ends[0], BULB + EDGE, Ink::Trace(Hue::Grey)));
                self.insides.push(Shape::disc(ends[0], BULB - EDGE / 2.0, Ink::Band(Hue::Grey)));
                if *kind == LineKind::SlowThermo {
                    self.patterns.push(Shape::line(path, trace(Hue::Grey).dashed(&[0.0, 0.125])));
                }
            }
            LineKind::Renban => self.hollow(&path, BAND, Hue::Purple),
            LineKind::Whisper(_) => self.banded(&path, Hue::Green, zigzag(&points), |it| it),
            LineKind::Palindrome => self.dashed(path, Hue::Grey, 0.05, &[0.16, 0.14]),
            LineKind::Entropic => self.dashed(path, Hue::Peach, 0.085, &[0.0, 0.2]),
            LineKind::Modular(_) => self.dashed(path, Hue::Teal, 0.05, &[0.24, 0.13, 0.0, 0.13]),
            LineKind::RegionSum => {
                self.banded(&path, Hue::Blue, path.clone(), |it| Stroke { width: 0.14, ..it });
                self.patterns.push(Shape::line(path, Stroke::round(Ink::Band(Hue::Blue), 0.075)));
            }
            LineKind::Zipper => {
                self.banded(&path, Hue::Purple, path.clone(), |it| it);
                let teeth = Stroke::new(Ink::Trace(Hue::Purple), 0.18).dashed(&[0.03, 0.11]);
                self.patterns.push(Shape::line(path, teeth));
            }
            LineKind::Nabner => {
                const BEADS: &[f32] = &[0.0, 0.25];
                self.dashed(path.clone(), Hue::Gold, 0.16, BEADS);
                let holes = Stroke::round(Ink::Band(Hue::Gold), 0.1).dashed(BEADS);
                self.patterns.push(Shape::line(path, holes));
            }
            LineKind::Between => {
                self.hollow(&path, 0.12, Hue::Grey);
                self.ends.extend(ends.map(|end| ring(end, BULB, Ink::Band(Hue::Grey))));
            }
            LineKind::DoubleArrow => {
                self.patterns.push(Shape::line(path, trace(Hue::Grey)));
                self.ends.extend(ends.map(|end| ring(end, BULB, Ink::Paper)));
            }
            LineKind::Lockout(_) => {
                self.patterns.push(Shape::line(path, trace(Hue::Blue)));
                let (fill, stroke) = (Some(Ink::Band(Hue::Blue)), Some(trace(Hue::Blue)));
                let end = |end| Shape::Path { segments: diamond(end, 0.46), fill, stroke };
                self.ends.extend(ends.map(end));
            }
        }
    }

    fn hollow(&mut self, path: &[Segment], width: f32, hue: Hue) {
        let line = |ink, width| Shape::line(path.to_vec(), Stroke::round(ink, width));
        self.edges.push(line(Ink::Trace(hue), width + 2.0 * EDGE));
        self.insides.push(line(Ink::Band(hue), width - EDGE));
    }

    fn banded(
        &mut self,
        path: &[Segment],
        hue: Hue,
        pattern: Vec<Segment>,
        adjust: impl FnOnce(Stroke) -> Stroke,
    ) {
        self.bands.push(Shape::line(path.to_vec(), Stroke::round(Ink::Band(hue), BAND)));
        self.patterns.push(Shape::line(pattern, adjust(trace(hue))));
    }

    fn dashed(&mut self, path: Vec<Segment>, hue: Hue, width: f32, dashes: &'static [f32]) {
        self.banded(&path, hue, path.clone(), |stroke| Stroke { width, dashes, ..stroke });
    }

    fn arrow(&mut self, Arrow { bulb, shaft }: &Arrow, is_filled: impl Fn(Square) -> bool) {
        let centres = |squares: &[Square]| squares.iter().copied().map(Point::centre).collect();
        let (bulb, mut points): (Vec<_>, Vec<_>) = (centres(bulb), centres(shaft));
        let distance = |from: &Point| (*from - points[0]).length();
        let root = bulb.iter().min_by(|a, b| distance(a).total_cmp(&distance(b)));
        points.splice(..0, root.copied());
        self.crossed.extend(shaft);
        if let ([.., before, tip], Some(&last)) = (&mut points[..], shaft.last()) {
            let way = before.way_to(*tip);
            *tip = *tip + way * if is_filled(last) { -CLEARING - 0.02 } else { 0.1 };
            self.patterns.push(Shape::line(chevron(*tip, way, 0.17, 0.15), trace(Hue::Grey)));
        }
        self.patterns.push(Shape::line(polyline(points), trace(Hue::Grey)));
        if let [centre] = bulb[..] {
            return self.ends.push(ring(centre, BULB + EDGE, Ink::Paper));
        }
        for (ink, width) in [(Ink::Trace(Hue::Grey), BULB + 2.0 * EDGE), (Ink::Paper, BULB)] {
            self.ends.push(Shape::line(polyline(bulb.clone()), Stroke::round(ink, 2.0 * width)));
        }
    }
}

const fn ring(centre: Point, radius: f32, fill: Ink) -> Shape {
    Shape::Circle { centre, radius, fill: Some(fill), stroke: Some(trace(Hue::Grey)) }
}

fn zigzag(points: &[Point]) -> Vec<Segment> {
    let leg = |ends: &[Point]| {
        let (from, span) = (ends[0], ends[1] - ends[0]);
        let turns = 2 * (span.length() * 3.5).round() as u16;
        let aside = from.way_to(ends[1]).turned() * 0.06;
        (0..turns).map(move |turn| {
            let along = from + span * ((f32::from(turn) + 0.5) / f32::from(turns));
            if turn % 2 == 0 { along + aside } else { along - aside }
        })
    };
    polyline(points.windows(2).flat_map(leg))
}
