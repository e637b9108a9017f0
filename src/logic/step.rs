//! A step as data. Sentences, terminal colours, pictures and JSON are all views of it.

use serde::Serialize;

use super::board::Board;
use super::candidate_set::{CandidateSet, Effect};
use super::wording::Phrase;
use super::{Branch, Level, Technique};
use crate::{Candidate, CellSet, Digit, DigitSet, House, HouseKind, Position};

/// One deduction: what follows, and from what.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Step {
    /// The kind of reasoning.
    pub technique: Technique,
    /// The digits to fill in, in reading order.
    pub placements: Vec<Candidate>,
    /// The candidates to remove, in reading order. Those that a placement removes are not listed.
    pub eliminations: Vec<Candidate>,
    /// What justifies the conclusions.
    pub pattern: Pattern,
    pub(crate) reason: Phrase,
}

impl Step {
    pub(crate) fn new(technique: Technique, effect: &Effect, reasoning: (Pattern, Phrase)) -> Self {
        let listed = |set: CandidateSet| {
            let mut list: Vec<_> = set.iter().collect();
            list.sort();
            list
        };
        let (placements, eliminations) = (listed(effect.placed), listed(effect.removed));
        Self { technique, placements, eliminations, pattern: reasoning.0, reason: reasoning.1 }
    }

    /// The first level that allows this step.
    pub fn level(&self) -> Level {
        let in_line = || {
            let mut bases = self.pattern.houses.iter().filter(|marked| marked.role == Role::Base);
            bases.any(|marked| marked.house.kind() != HouseKind::Box)
        };
        match self.technique {
            Technique::HiddenSingle if in_line() => Level::Easy,
            technique => technique.level(),
        }
    }

    /// Makes the step in `position`, which then has pencil marks in every cell.
    pub fn apply(&self, position: &mut Position) {
        let mut board = Board::from(&*position);
        board.apply(&self.effect());
        *position = board.position(position);
    }

    pub(crate) fn effect(&self) -> Effect {
        Effect {
            placed: self.placements.iter().copied().collect(),
            removed: self.eliminations.iter().copied().collect(),
        }
    }
}

/// The things that a step cites. It can be drawn without knowing the technique: shade the houses
/// and cells and colour the candidates by role, and draw the links as arrows.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Pattern {
    /// Rows, columns and boxes.
    pub houses: Vec<MarkedHouse>,
    /// Sets of cells. Each set, such as an almost locked set, is one entry.
    pub cells: Vec<MarkedCells>,
    /// Candidates, each listed once.
    pub candidates: Vec<MarkedCandidate>,
    /// Links; those of a chain are in its order.
    pub links: Vec<Link>,
    /// The cases of a forcing chain or net.
    pub branches: Vec<Branch>,
}

/// The part that something plays in a [`Pattern`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Role {
    /// What the argument starts from: a house that needs its digits, cells that each need a
    /// digit, or their candidates.
    Base,
    /// What limits the base: a house that has room for its digits only once, a filled cell that
    /// blocks others, or the candidates that join two sets.
    Cover,
    /// The exception: a fin, or a candidate that is the way out of a deadly pattern.
    Extra,
    /// Cells that must not end up with digits that could be swapped.
    Deadly,
    /// True when the chain is read forwards; or the first of two colours.
    On,
    /// False when the chain is read forwards; or the second of two colours.
    Off,
}

/// A house in a [`Pattern`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct MarkedHouse {
    /// Its part.
    pub role: Role,
    /// The house.
    #[serde(flatten)]
    pub house: House,
    /// The digits for which it plays that part.
    pub digits: DigitSet,
}

/// A set of cells in a [`Pattern`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct MarkedCells {
    /// Their part.
    pub role: Role,
    /// The cells.
    pub cells: CellSet,
}

/// A candidate in a [`Pattern`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct MarkedCandidate {
    /// Its part.
    pub role: Role,
    /// The candidate.
    #[serde(flatten)]
    pub candidate: Candidate,
}

/// The claim that `digit` is in one of `cells`: a candidate, or a group of them.
/// Displays as in `(2)r4c78`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
pub struct Node {
    /// The digit.
    pub digit: Digit,
    /// Where it may be.
    pub cells: CellSet,
}

impl Node {
    pub(crate) fn new(digit: Digit, cells: impl Into<CellSet>) -> Self {
        Self { digit, cells: cells.into() }
    }
}

impl From<Candidate> for Node {
    fn from(candidate: Candidate) -> Self {
        Self::new(candidate.digit, candidate.cell)
    }
}

impl From<Node> for CandidateSet {
    fn from(node: Node) -> Self {
        Self::of(node.digit, node.cells)
    }
}

/// What a [`Link`] says of its two nodes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum LinkKind {
    /// At least one is true. Drawn solid.
    Strong,
    /// At most one is true. Drawn dashed.
    Weak,
}

/// A relation between two nodes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Link {
    /// Strong or weak.
    pub kind: LinkKind,
    /// Where the arrow starts.
    pub from: Node,
    /// Where it ends.
    pub to: Node,
}

impl Pattern {
    pub(crate) fn houses(
        mut self,
        role: Role,
        houses: impl IntoIterator<Item = House>,
        digits: impl Into<DigitSet>,
    ) -> Self {
        let digits = digits.into();
        self.houses.extend(houses.into_iter().map(|house| MarkedHouse { role, house, digits }));
        self
    }

    pub(crate) fn cells(mut self, role: Role, cells: impl Into<CellSet>) -> Self {
        let marked = MarkedCells { role, cells: cells.into() };
        if !marked.cells.is_empty() && !self.cells.contains(&marked) {
            self.cells.push(marked);
        }
        self
    }

    /// A candidate keeps the first role that it is given.
    pub(crate) fn candidates(mut self, role: Role, candidates: impl Into<CandidateSet>) -> Self {
        let marked = self.candidates.iter().map(|marked| marked.candidate).collect();
        let fresh = candidates.into() - marked;
        self.candidates.extend(fresh.iter().map(|candidate| MarkedCandidate { role, candidate }));
        self
    }

    pub(crate) fn link(
        mut self,
        kind: LinkKind,
        from: impl Into<Node>,
        to: impl Into<Node>,
    ) -> Self {
        self.links.push(Link { kind, from: from.into(), to: to.into() });
        self
    }

    /// Adds a chain whose links are strong and weak by turns, the first one strong.
    pub(crate) fn chain(mut self, nodes: &[Node]) -> Self {
        for (&node, role) in nodes.iter().zip([Role::Off, Role::On].into_iter().cycle()) {
            self = self.candidates(role, node);
        }
        let kinds = [LinkKind::Strong, LinkKind::Weak].into_iter().cycle();
        nodes.windows(2).zip(kinds).fold(self, |all, (pair, kind)| all.link(kind, pair[0], pair[1]))
    }
}
