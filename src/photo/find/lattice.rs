//! The crossings that can be reached from one cell, a step at a time.
//!
//! Each crossing is looked for where its neighbours say that it should be. Nothing is assumed of
//! the grid as a whole, so the lattice follows perspective, curved paper and folds alike.

use std::collections::BTreeMap;

use super::Shade;
use super::crossing::{Crossing, Lines};
use crate::photo::picture::Picture;
use crate::photo::point::{Frame, Point};

/// A column and a row, counted from the seed.
pub(super) type Node = (i32, i32);

/// Growth ends this many cells from the seed, which is enough to tell that a grid is too large.
const REACH: i32 = 12;
/// No line that stands out by fewer grey levels than this is believed.
const FAINTEST: f32 = 1.25;

pub(super) struct Lattice {
    pub crossings: BTreeMap<Node, Crossing>,
    /// What counts as a line here, going by those of the seed.
    lines: Lines,
}

/// The nodes within `reach` of `node`, itself included.
fn around((column, row): Node, reach: i32) -> impl Iterator<Item = Node> {
    (-reach..=reach).flat_map(move |x| (-reach..=reach).map(move |y| (column + x, row + y)))
}

impl Lattice {
    /// It is `None` if `seed` is not a cell among others.
    pub fn grow(picture: &Picture, seed: &Frame, shade: Shade) -> Option<Self> {
        let lines = Lines { shade, faintest: FAINTEST, edges: 0.0 };
        let mut lattice = Self { crossings: BTreeMap::new(), lines };
        let mut weakest = f32::MAX;
        for node in [(0, 0), (1, 0), (0, 1), (1, 1)] {
            let frame = Frame { origin: seed.at(node.0 as f32, node.1 as f32), ..*seed };
            let crossing = Crossing::near(picture, &frame, lines);
            weakest = crossing.arms.as_flattened().iter().copied().fold(weakest, f32::min);
            if weakest < 1.2 * FAINTEST {
                return None;
            }
            lattice.crossings.insert(node, crossing);
        }
        lattice.lines = Lines { shade, faintest: (0.25 * weakest).max(FAINTEST), edges: 0.4 };

        // How many found neighbours each open node has. The best placed is looked at first, and
        // one that is not found gets another look when it has a new neighbour.
        let mut open: BTreeMap<Node, usize> = BTreeMap::new();
        let mut found: Vec<Node> = lattice.crossings.keys().copied().collect();
        loop {
            for node in found.drain(..).flat_map(|node| around(node, 1)) {
                if node.0.abs().max(node.1.abs()) <= REACH && !lattice.has(node) {
                    open.insert(node, around(node, 1).filter(|&it| lattice.has(it)).count());
                }
            }
            let next = open.iter().max_by_key(|&(&(x, y), &known)| (known, -(x * x + y * y)));
            let Some((&node, 2..)) = next else { return Some(lattice) };
            open.remove(&node);
            let crossing = lattice.look(picture, node);
            if let Some(crossing) = crossing.filter(|it| lattice.belongs(node, it)) {
                lattice.crossings.insert(node, crossing);
                found.push(node);
            }
        }
    }

    fn has(&self, node: Node) -> bool {
        self.crossings.contains_key(&node)
    }

    /// Whether both lines are there, and one comes from this lattice and not from the next grid.
    fn belongs(&self, (x, y): Node, crossing: &Crossing) -> bool {
        let ends = [(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)];
        let arms = crossing.arms.as_flattened().iter().zip(ends);
        let mut seen = arms.filter(|&(&arm, _)| arm >= self.lines.faintest);
        // A mere corner is easily seen in any print, so it must be clear.
        let needed = if seen.clone().count() > 2 { 1.0 } else { 2.0 } * self.lines.faintest;
        crossing.strength() >= needed && seen.any(|(_, end)| self.has(end))
    }

    /// Whatever is seen where the other crossings put `node`.
    pub fn look(&self, picture: &Picture, node: Node) -> Option<Crossing> {
        let frame = self.expect(node).filter(|frame| frame.is_squarish() && frame.pitch() > 8.0)?;
        let inside = picture.margin(frame.origin) > -0.25 * frame.pitch();
        inside.then(|| Crossing::near(picture, &frame, self.lines))
    }

    /// Whether a line is seen at both ends of the side from `node` to the right (axis 0) or
    /// down (1). It is a half for each end.
    pub fn side(&self, node: Node, axis: usize) -> f32 {
        let end = if axis == 0 { (node.0 + 1, node.1) } else { (node.0, node.1 + 1) };
        let seen = |node, way: usize| {
            self.crossings.get(&node).is_some_and(|it| it.arms[axis][way] >= self.lines.faintest)
        };
        f32::from(u8::from(seen(node, 1)) + u8::from(seen(end, 0))) / 2.0
    }

    /// Whether most crossings are where the others put them, as those in a texture are not.
    pub fn is_regular(&self) -> bool {
        let fits = |&(&node, crossing): &(&Node, &Crossing)| {
            self.expect(node)
                .is_some_and(|it| (it.origin - crossing.place).length() < 0.05 * it.pitch())
        };
        2 * self.crossings.iter().filter(fits).count() > self.crossings.len()
    }

    /// The middles of the cells that have four sides.
    pub fn cells(&self) -> Vec<Point> {
        let middle = |(&(x, y), corner): (&Node, &Crossing)| {
            let sides = [((x, y), 0), ((x, y), 1), ((x, y + 1), 0), ((x + 1, y), 1)];
            let closed = sides.iter().all(|&(node, axis)| self.side(node, axis) == 1.0);
            closed.then(|| corner.place.towards(self.crossings[&(x + 1, y + 1)].place, 0.5))
        };
        self.crossings.iter().filter_map(middle).collect()
    }

    /// Where the other crossings put `node`: the evenly spaced lattice that fits them best, by
    /// least squares, with the near ones counting for much more.
    pub fn expect(&self, node: Node) -> Option<Frame> {
        let others = || {
            self.crossings.iter().filter(|&(&other, _)| other != node).map(|(other, crossing)| {
                let step = Point::new((other.0 - node.0) as f32, (other.1 - node.1) as f32);
                let far = step.x * step.x + step.y * step.y + 1.0;
                (1.0 / (far * far * far), step, crossing.place)
            })
        };
        let zero = Point::default();
        let (total, steps, places) =
            others().fold((0.0, zero, zero), |sums, (weight, step, at)| {
                (sums.0 + weight, sums.1 + step * weight, sums.2 + at * weight)
            });
        let (mean_step, mean_place) = (steps * (1.0 / total), places * (1.0 / total));
        let (mut xx, mut xy, mut yy, mut by_x, mut by_y) = (0.0, 0.0, 0.0, zero, zero);
        for (weight, step, place) in others() {
            let (Point { x, y }, moved) = (step - mean_step, (place - mean_place) * weight);
            (xx, xy, yy) = (xx + weight * x * x, xy + weight * x * y, yy + weight * y * y);
            (by_x, by_y) = (by_x + moved * x, by_y + moved * y);
        }
        let determinant = xx * yy - xy * xy;
        (determinant > 1e-4 * xx * yy).then(|| {
            let across = (by_x * yy - by_y * xy) * (1.0 / determinant);
            let down = (by_y * xx - by_x * xy) * (1.0 / determinant);
            Frame { origin: mean_place - across * mean_step.x - down * mean_step.y, across, down }
        })
    }
}
