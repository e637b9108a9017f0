//! A step's pattern and conclusions, drawn by role alone. Conclusions differ in shape as well as
//! in colour: a ring for a placement and a stroke for an elimination.

use std::fmt::{self, Formatter};

use super::{CELL, Point, centre, corner, spot, texts};
use crate::{Candidate, CellSet, LinkKind, MarkedCandidate, Node, Role, Step};

const RADIUS: i32 = 9;
const PLACED: &str = "#0a7d32";
const REMOVED: &str = "#d01c1c";
const ARROW: &str = "#5b2bb5";
/// For the second and later sets of cells that a step starts from.
const MORE_SETS: [&str; 4] = ["#e9defc", "#d6f3ec", "#fde3ef", "#eeeed2"];

/// A pale colour for cells and houses, and a stronger one for candidates.
const fn colours(role: Role) -> (&'static str, &'static str) {
    match role {
        Role::Base => ("#dcebff", "#8fbfff"),
        Role::Cover => ("#ffeed2", "#ffc266"),
        Role::Extra => ("#f6defb", "#e5a3f2"),
        Role::Deadly => ("#e2e2e6", "#bdbdc6"),
        Role::On => ("#dcf5e8", "#7fdcc0"),
        Role::Off => ("#fff6cc", "#ffdf5e"),
    }
}

pub(super) struct Overlay<'a> {
    pub(super) step: &'a Step,
    pub(super) shows_candidates: bool,
}

impl Overlay<'_> {
    /// What lies under the lines of the grid.
    pub(super) fn write_shading(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let pattern = &self.step.pattern;
        for role in [Role::Cover, Role::Deadly, Role::On, Role::Off, Role::Extra, Role::Base] {
            let houses = pattern.houses.iter().filter(|marked| marked.role == role);
            let cells = houses.fold(CellSet::EMPTY, |all, marked| all | marked.house.cells());
            shade(f, cells, colours(role).0)?;
        }
        let mut bases = [colours(Role::Base).0].into_iter().chain(MORE_SETS).cycle();
        for marked in &pattern.cells {
            let own = if marked.role == Role::Base { bases.next() } else { None };
            shade(f, marked.cells, own.unwrap_or(colours(marked.role).0))?;
        }
        Ok(())
    }

    /// What lies under the candidates.
    pub(super) fn write_marks(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let Step { placements, eliminations, pattern, .. } = self.step;
        if !self.shows_candidates {
            let digits = placements.iter().map(|placed| (centre(placed.cell), placed.digit.get()));
            for (at, _) in digits.clone() {
                ring(f, at, CELL * 2 / 5, "#c9f2d4", PLACED)?;
            }
            return texts(f, 36, &format!(r#"fill="{PLACED}""#), digits);
        }
        for link in &pattern.links {
            let (from, to) = nearest(link.from, link.to);
            arrow(f, from, to, link.kind)?;
        }
        for &MarkedCandidate { candidate, role } in &pattern.candidates {
            let (x, y) = spot(candidate);
            writeln!(f, r#"<circle cx="{x}" cy="{y}" r="{RADIUS}" fill="{}"/>"#, colours(role).1)?;
        }
        for branch in &pattern.branches {
            ring(f, spot(branch.assumption.candidate), RADIUS, "none", ARROW)?;
        }
        for &candidate in eliminations {
            let (x, y) = spot(candidate);
            writeln!(f, r##"<circle cx="{x}" cy="{y}" r="{RADIUS}" fill="#ffb8b8"/>"##)?;
            writeln!(
                f,
                r#"<path d="M{} {}l16-16" stroke="{REMOVED}" stroke-width="1.5"/>"#,
                x - 8,
                y + 8
            )?;
        }
        placements.iter().try_for_each(|&placed| ring(f, spot(placed), RADIUS, "#a9ecbb", PLACED))
    }
}

fn shade(f: &mut Formatter<'_>, cells: CellSet, colour: &str) -> fmt::Result {
    if cells.is_empty() {
        return Ok(());
    }
    let square = |(x, y)| format!("M{x} {y}h{CELL}v{CELL}h-{CELL}z");
    let squares: String = cells.iter().map(corner).map(square).collect();
    writeln!(f, r#"<path d="{squares}" fill="{colour}"/>"#)
}

fn ring(f: &mut Formatter<'_>, (x, y): Point, radius: i32, fill: &str, line: &str) -> fmt::Result {
    let style = format!(r#"fill="{fill}" stroke="{line}" stroke-width="2""#);
    writeln!(f, r#"<circle cx="{x}" cy="{y}" r="{radius}" {style}/>"#)
}

/// The ends of the shortest line between two nodes, which may be groups.
fn nearest(from: Node, to: Node) -> (Point, Point) {
    let spots =
        |Node { digit, cells }| cells.iter().map(move |cell| spot(Candidate { cell, digit }));
    let pairs = spots(from).flat_map(|start| spots(to).map(move |end| (start, end)));
    pairs.min_by_key(|(a, b)| (a.0 - b.0).pow(2) + (a.1 - b.1).pow(2)).unwrap_or_default()
}

/// Bowed, so that it does not run through the same digit in the cells between its ends.
fn arrow(f: &mut Formatter<'_>, from: Point, to: Point, kind: LinkKind) -> fmt::Result {
    if from == to {
        return Ok(());
    }
    let [from, to] = [from, to].map(|(x, y)| (x as f32, y as f32));
    let length = |(x, y): (f32, f32)| (x * x + y * y).sqrt();
    let span = (to.0 - from.0, to.1 - from.1);
    let middle = (from.0 + span.0 / 2.0, from.1 + span.1 / 2.0);
    // Neighbours in a cell touch, and their arrow has to go round. It bows into the grid.
    let bow = if length(span) < 30.0 { 24.0 } else { (length(span) / 8.0).clamp(12.0, 26.0) };
    let half = super::SIDE as f32 / 2.0;
    let inwards = (span.0 * (half - middle.1) - span.1 * (half - middle.0)).signum();
    let bow = inwards * bow / length(span);
    let bend = (middle.0 - span.1 * bow, middle.1 + span.0 * bow);

    // A point `along` the way from `end` to the bend, and `aside` of that line.
    let near = |end: (f32, f32), along: f32, aside: f32| {
        let way = (bend.0 - end.0, bend.1 - end.1);
        let (x, y) = (way.0 / length(way), way.1 / length(way));
        format!("{:.0},{:.0}", end.0 + x * along - y * aside, end.1 + y * along + x * aside)
    };
    let rim = RADIUS as f32;
    let dashes = if kind == LinkKind::Weak { r#" stroke-dasharray="5 3""# } else { "" };
    let (start, end) = (near(from, rim, 0.0), near(to, rim + 6.0, 0.0));
    let curve = format!("M{start}Q{:.0},{:.0} {end}", bend.0, bend.1);
    writeln!(f, r#"<path d="{curve}" fill="none" stroke="{ARROW}" stroke-width="1.6"{dashes}/>"#)?;
    let head = [near(to, rim, 0.0), near(to, rim + 8.0, 4.0), near(to, rim + 8.0, -4.0)].join(" ");
    writeln!(f, r#"<polygon points="{head}" fill="{ARROW}"/>"#)
}
