//! What a step, or a part of one, marks on the board. It is the same for every size and rule.

use serde::Deserialize;

use crate::variant::Square;
use crate::{Candidate, Cell, CellSet, LinkKind, Node, Role, Step, Technique};

/// The roles of the colours that a colouring's sentence calls A, B, C and D.
const COLOURS: [(char, Role); 4] =
    [('A', Role::On), ('B', Role::Off), ('C', Role::Base), ('D', Role::Cover)];

/// A step's pattern and conclusions. It deserializes from the JSON of a step.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(try_from = "super::json::Step")]
pub struct Overlay {
    /// The houses that it cites.
    pub houses: Vec<Area>,
    /// The sets of cells that it cites.
    pub cells: Vec<Area>,
    /// The candidates that it cites.
    pub marks: Vec<Mark>,
    /// Its links.
    pub links: Vec<Connection>,
    /// What its branches suppose.
    pub suppositions: Vec<Spot>,
    /// The digits to place.
    pub placements: Vec<Spot>,
    /// The candidates to remove.
    pub eliminations: Vec<Spot>,
    /// Whether the roles of its marks stand for colours that have letters.
    pub is_colouring: bool,
}

/// A candidate.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub struct Spot {
    pub square: Square,
    pub digit: u8,
}

/// Cells, and their part in a step.
#[derive(Clone, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub struct Area {
    pub role: Role,
    pub squares: Vec<Square>,
}

/// A candidate, and its part in a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub struct Mark {
    pub role: Role,
    pub spot: Spot,
}

/// An arrow between two candidates, or two groups of them.
#[derive(Clone, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub struct Connection {
    pub kind: LinkKind,
    pub from: Vec<Spot>,
    pub to: Vec<Spot>,
}

impl Overlay {
    /// For a colouring, which of its four colours this role is, from 0.
    pub fn colour(&self, role: Role) -> Option<usize> {
        COLOURS.iter().position(|&(_, colour)| colour == role).filter(|_| self.is_colouring)
    }

    /// For a colouring, the letter and the role of each colour that it uses.
    pub fn legend(&self) -> impl Iterator<Item = (char, Role)> {
        let is_used = |role| self.is_colouring && self.marks.iter().any(|mark| mark.role == role);
        COLOURS.into_iter().filter(move |&(_, role)| is_used(role))
    }

    /// With less on it, for a small screen.
    #[must_use]
    pub fn uncluttered(mut self) -> Self {
        if !self.suppositions.is_empty() {
            // The branches are shown one at a time; together they are a tangle.
            self.links.clear();
            self.marks.retain(|mark| mark.role == Role::Base);
        } else if !self.is_colouring && self.marks.iter().any(|mark| mark.role == Role::On) {
            // The other digits of a chain's sets would hide the chain.
            self.marks.retain(|mark| mark.role != Role::Base);
        }
        self
    }
}

pub(super) fn is_colouring(technique: &str) -> bool {
    let colourings = [Technique::SimpleColoring, Technique::MultiColoring, Technique::Medusa];
    colourings.iter().any(|colouring| colouring.id() == technique)
}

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

impl From<&Step> for Overlay {
    fn from(Step { technique, placements, eliminations, pattern, .. }: &Step) -> Self {
        let spots = |list: &[Candidate]| list.iter().map(|&it| it.into()).collect();
        let group = |Node { digit, cells }| {
            cells.iter().map(|cell| Candidate { cell, digit }.into()).collect()
        };
        let links = pattern.links.iter();
        let marks = pattern.candidates.iter();
        Self {
            houses: pattern
                .houses
                .iter()
                .map(|it| Area::classic(it.role, it.house.cells()))
                .collect(),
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
