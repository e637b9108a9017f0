//! An overlay from a step, classic or variant.

use super::overlay::{Area, Connection, Mark, NamedHouse, Overlay, Spot, is_colouring};
use crate::variant::{self, Square};
use crate::{Candidate, Cell, CellSet, HouseKind, MarkedHouse, Node, Role, Step};

fn square(cell: Cell) -> Square {
    Square::new(cell.row() - 1, cell.column() - 1)
}

impl From<Candidate> for Spot {
    fn from(Candidate { cell, digit }: Candidate) -> Self {
        Self { square: square(cell), digit: digit.get() }
    }
}

impl Area {
    pub(crate) fn classic(role: Role, cells: CellSet) -> Self {
        Self { role, squares: cells.iter().map(square).collect() }
    }
}

impl From<&MarkedHouse> for NamedHouse {
    fn from(&MarkedHouse { role, house, .. }: &MarkedHouse) -> Self {
        let kind = match house.kind() {
            HouseKind::Row => variant::HouseKind::Row,
            HouseKind::Column => variant::HouseKind::Column,
            HouseKind::Box => variant::HouseKind::Box,
        };
        Self { role, kind: kind.id().to_owned(), number: house.number().into(), grid: None }
    }
}

impl From<&Step> for Overlay {
    fn from(Step { technique, placements, eliminations, pattern, .. }: &Step) -> Self {
        let spots = |list: &[Candidate]| list.iter().map(|&it| it.into()).collect();
        let group = |Node { digit, cells }| {
            cells.iter().map(|cell| Candidate { cell, digit }.into()).collect()
        };
        let links = pattern.links.iter();
        let marks = pattern.candidates.iter();
        Self {
            houses: pattern.houses.iter().map(NamedHouse::from).collect(),
            cells: pattern.cells.iter().map(|it| Area::classic(it.role, it.cells)).collect(),
            marks: marks.map(|it| Mark { role: it.role, spot: it.candidate.into() }).collect(),
            links: links
                .map(|it| Connection { kind: it.kind, from: group(it.from), to: group(it.to) })
                .collect(),
            suppositions: pattern
                .branches
                .iter()
                .map(|it| it.assumption.candidate.into())
                .collect(),
            placements: spots(placements),
            eliminations: spots(eliminations),
            is_colouring: is_colouring(technique.id()),
        }
    }
}

impl From<variant::Candidate> for Spot {
    fn from(variant::Candidate { cell, digit }: variant::Candidate) -> Self {
        Self { square: cell, digit }
    }
}

impl From<&variant::Step> for Overlay {
    fn from(step: &variant::Step) -> Self {
        let variant::Step { technique, placements, eliminations, pattern, .. } = step;
        let spots = |list: &[variant::Candidate]| list.iter().map(|&it| it.into()).collect();
        let group = |node: &variant::Node| {
            node.cells.iter().map(|&square| Spot { square, digit: node.digit }).collect()
        };
        let house = |variant::MarkedHouse { role, house, .. }: &_| NamedHouse {
            role: *role,
            kind: house.kind.id().to_owned(),
            number: house.number,
            grid: house.grid,
        };
        let (cells, marks) = (pattern.cells.iter(), pattern.candidates.iter());
        let (links, branches) = (pattern.links.iter(), pattern.branches.iter());
        Self {
            houses: pattern.houses.iter().map(house).collect(),
            cells: cells.map(|it| Area { role: it.role, squares: it.cells.clone() }).collect(),
            marks: marks.map(|it| Mark { role: it.role, spot: it.candidate.into() }).collect(),
            links: links
                .map(|it| Connection { kind: it.kind, from: group(&it.from), to: group(&it.to) })
                .collect(),
            suppositions: branches.map(|it| it.assumption.candidate.into()).collect(),
            placements: spots(placements),
            eliminations: spots(eliminations),
            is_colouring: is_colouring(technique.id()),
        }
    }
}
