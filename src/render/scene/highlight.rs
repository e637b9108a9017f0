//! An overlay as shapes. Conclusions differ in shape as well as in colour: a ring for a placement
//! and a stroke for an elimination. So do the colours of a colouring.

use super::board::DIGIT;
use super::ink::Ink;
use super::keypad::Keypad;
use super::overlay::{Connection, Mark, Overlay};
use super::shape::{Point, Segment, Shape, Stroke, diamond, polygon, polyline, rectangle};
use crate::variant::{Sudoku, Symbols};
use crate::{LinkKind, Role};

/// The width of a ring, and of other lines, for each unit of a candidate's radius.
const RING: f32 = 2.0 / 9.0;
const LINE: f32 = 1.6 / 9.0;
const WEAK_DASHES: &[f32] = &[5.0 / 60.0, 3.0 / 60.0];

pub(super) struct Highlight<'a> {
    pub(super) overlay: &'a Overlay,
    pub(super) keypad: Keypad,
    pub(super) symbols: Symbols,
    /// The middle of the board.
    pub(super) centre: Point,
}

impl Highlight<'_> {
    /// What lies under the lines of the grid.
    pub(super) fn tints(&self, sudoku: &Sudoku) -> Vec<Shape> {
        let (houses, mut shapes) = (self.overlay.house_areas(sudoku), Vec::new());
        for role in [Role::Cover, Role::Deadly, Role::On, Role::Off, Role::Extra, Role::Base] {
            let houses = houses.iter().filter(|house| house.role == role);
            let squares: Vec<_> = houses.flat_map(|house| house.squares.clone()).collect();
            shapes.extend((!squares.is_empty()).then(|| Shape::cells(squares, Ink::Tint(role))));
        }
        // Sets that play the same part, such as almost locked sets, must still be told apart.
        let mut bases = [Ink::Tint(Role::Base)].into_iter().chain((0..4).map(Ink::Set)).cycle();
        for area in &self.overlay.cells {
            let own = if area.role == Role::Base { bases.next() } else { None };
            shapes.push(Shape::cells(area.squares.clone(), own.unwrap_or(Ink::Tint(area.role))));
        }
        shapes
    }

    /// The placements at full size, for a board without candidates.
    pub(super) fn singles(&self) -> Vec<Shape> {
        let stroke = Some(Stroke::new(Ink::Placed, 2.0 / 60.0));
        let mut shapes = Vec::new();
        for placed in &self.overlay.placements {
            let (centre, symbol) =
                (Point::centre(placed.square), self.symbols.symbol(placed.digit));
            shapes.push(Shape::Circle { centre, radius: 0.4, fill: Some(Ink::PlacedWash), stroke });
            shapes.push(Shape::text(centre, symbol, DIGIT[0], Ink::Placed));
        }
        shapes
    }

    /// What lies under the candidates.
    pub(super) fn marks(&self) -> Vec<Shape> {
        let (overlay, radius) = (self.overlay, self.keypad.radius());
        let ring = |spot, fill, ink| {
            let stroke = Some(Stroke::new(ink, RING * radius));
            Shape::Circle { centre: self.keypad.point(spot), radius, fill, stroke }
        };
        let mut shapes: Vec<_> = overlay.links.iter().flat_map(|link| self.arrow(link)).collect();
        let badge = |&Mark { role, spot }| self.badge(self.keypad.point(spot), radius, role);
        shapes.extend(overlay.marks.iter().map(badge));
        shapes.extend(overlay.suppositions.iter().map(|&spot| ring(spot, None, Ink::Link)));
        for centre in overlay.eliminations.iter().map(|&spot| self.keypad.point(spot)) {
            let reach = Point(0.9, -0.9) * radius;
            let stroke = Stroke::new(Ink::Removed, LINE * radius);
            shapes.push(Shape::disc(centre, radius, Ink::RemovedWash));
            shapes.push(Shape::line(polyline([centre - reach, centre + reach]), stroke));
        }
        let placed = |&spot| ring(spot, Some(Ink::PlacedWash), Ink::Placed);
        shapes.extend(overlay.placements.iter().map(placed));
        shapes
    }

    /// Each colour's letter on its badge, in a row around `middle`.
    pub(super) fn legend(&self, middle: Point) -> Vec<Shape> {
        let left = (self.overlay.legend().count() as f32 - 1.0) / -2.0;
        let key = |(place, (letter, role))| {
            let centre = middle + Point((left + place as f32) * 0.7, 0.0);
            [self.badge(centre, 0.2, role), Shape::text(centre, letter, 0.26, Ink::Black)]
        };
        self.overlay.legend().enumerate().flat_map(key).collect()
    }

    /// A disc; or for the later colours of a colouring a square, a diamond and a hexagon.
    fn badge(&self, centre: Point, radius: f32, role: Role) -> Shape {
        let hexagon =
            [(-0.6, -1.0), (0.6, -1.0), (1.15, 0.0), (0.6, 1.0), (-0.6, 1.0), (-1.15, 0.0)];
        let outline = match self.overlay.colour(role) {
            Some(1) => rectangle(centre, Point(0.9, 0.9) * radius),
            Some(2) => diamond(centre, 1.3 * radius),
            Some(3) => polygon(hexagon.map(|(x, y)| centre + Point(x, y) * radius)),
            _ => return Shape::disc(centre, radius, Ink::Badge(role)),
        };
        Shape::area(outline, Ink::Badge(role))
    }

    /// The ends of the shortest line between two groups.
    fn nearest(&self, Connection { from, to, .. }: &Connection) -> Option<[Point; 2]> {
        let pairs = from.iter().flat_map(|&from| to.iter().map(move |&to| [from, to]));
        let ends = pairs.map(|pair| pair.map(|spot| self.keypad.point(spot)));
        // In whole steps, so that equal lengths are not told apart by rounding.
        ends.min_by_key(|&[from, to]| ((to - from).length() * 1000.0).round() as u32)
    }

    /// Bowed, so that it does not run through the same digit in the cells between its ends.
    fn arrow(&self, link: &Connection) -> Vec<Shape> {
        let Some([from, to]) = self.nearest(link).filter(|[from, to]| from != to) else {
            return Vec::new();
        };
        let (length, middle, aside) =
            ((to - from).length(), (from + to) * 0.5, from.way_to(to).turned());
        // Neighbours in a cell touch, and their arrow has to go round. It bows into the grid.
        let bow = if length < 0.5 { 0.4 } else { (length / 8.0).clamp(0.2, 26.0 / 60.0) };
        let inwards = self.centre - middle;
        let bend = middle + aside * bow.copysign(aside.0 * inwards.0 + aside.1 * inwards.1 + 1e-4);

        let radius = self.keypad.radius();
        let near = |end: Point, radii: f32| end + end.way_to(bend) * (radii * radius);
        let dashes = if link.kind == LinkKind::Weak { WEAK_DASHES } else { &[] };
        let curve = vec![Segment::Move(near(from, 1.0)), Segment::Curve(bend, near(to, 1.67))];
        let (base, wing) = (near(to, 1.89), to.way_to(bend).turned() * (0.44 * radius));
        vec![
            Shape::line(curve, Stroke::new(Ink::Link, LINE * radius).dashed(dashes)),
            Shape::area(polygon([near(to, 1.0), base + wing, base - wing]), Ink::Link),
        ]
    }
}
