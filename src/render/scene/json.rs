//! An overlay from the JSON of a step, for callers that keep steps as plain data.

use std::num::NonZeroU8;

use serde::Deserialize;

use super::overlay::{Area, Connection, Mark, NamedHouse, Overlay, Spot, is_colouring};
use crate::variant::Square;
use crate::{LinkKind, Role};

#[derive(Deserialize)]
pub(super) struct Step {
    technique: String,
    placements: Vec<Candidate>,
    eliminations: Vec<Candidate>,
    pattern: Pattern,
}

#[derive(Deserialize)]
struct Pattern {
    houses: Vec<NamedHouse>,
    cells: Vec<Marked<Cells>>,
    candidates: Vec<Marked<Candidate>>,
    links: Vec<Link>,
    branches: Vec<Branch>,
}

#[derive(Deserialize)]
struct Marked<T> {
    #[serde(with = "RoleName")]
    role: Role,
    #[serde(flatten)]
    what: T,
}

#[derive(Deserialize)]
#[serde(remote = "Role", rename_all = "kebab-case")]
pub(super) enum RoleName {
    Base,
    Cover,
    Extra,
    Deadly,
    On,
    Off,
}

#[derive(Deserialize)]
struct Cells {
    cells: Vec<Cell>,
}

#[derive(Clone, Copy, Deserialize)]
struct Cell {
    row: NonZeroU8,
    column: NonZeroU8,
}

#[derive(Clone, Copy, Deserialize)]
struct Candidate {
    #[serde(flatten)]
    cell: Cell,
    digit: u8,
}

#[derive(Deserialize)]
struct Link {
    kind: String,
    from: Node,
    to: Node,
}

#[derive(Deserialize)]
struct Node {
    digit: u8,
    cells: Vec<Cell>,
}

#[derive(Deserialize)]
struct Branch {
    assumption: Candidate,
}

impl Cell {
    const fn square(self) -> Square {
        Square::new(self.row.get() - 1, self.column.get() - 1)
    }
}

impl Candidate {
    const fn spot(self) -> Spot {
        Spot { square: self.cell.square(), digit: self.digit }
    }
}

impl Node {
    fn spots(self) -> Vec<Spot> {
        self.cells.iter().map(|&cell| Candidate { cell, digit: self.digit }.spot()).collect()
    }
}

fn area(role: Role, cells: Vec<Cell>) -> Area {
    Area { role, squares: cells.into_iter().map(Cell::square).collect() }
}

impl From<Step> for Overlay {
    fn from(Step { technique, placements, eliminations, pattern }: Step) -> Self {
        let spots = |list: Vec<Candidate>| list.into_iter().map(Candidate::spot).collect();
        let mark = |it: Marked<Candidate>| Mark { role: it.role, spot: it.what.spot() };
        let link = |Link { kind, from, to }| Connection {
            kind: if kind == "weak" { LinkKind::Weak } else { LinkKind::Strong },
            from: from.spots(),
            to: to.spots(),
        };
        Self {
            houses: pattern.houses,
            cells: pattern.cells.into_iter().map(|it| area(it.role, it.what.cells)).collect(),
            marks: pattern.candidates.into_iter().map(mark).collect(),
            links: pattern.links.into_iter().map(link).collect(),
            suppositions: pattern.branches.iter().map(|it| it.assumption.spot()).collect(),
            placements: spots(placements),
            eliminations: spots(eliminations),
            is_colouring: is_colouring(&technique),
        }
    }
}
