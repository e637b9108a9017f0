//! A chain that has been found, and how it is told.

use crate::logic::board::Board;
use crate::logic::candidate_set::{CandidateSet, Effect};
use crate::logic::search::Finding;
use crate::logic::wording::{Argument, Phrase};
use crate::logic::{LinkKind, Node, Pattern, Role, notation};
use crate::{CellSet, Digit, House};

/// A strong link: if `from` is false, `to` is true.
#[derive(Clone, Copy, Debug)]
pub(in crate::logic::finders) struct Bond {
    pub(super) from: Node,
    pub(super) to: Node,
    pub(super) within: Within,
}

/// Why a [`Bond`] holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Within {
    /// The two nodes are all the places of their digit in this house.
    House(House),
    /// These cells are an almost locked set, or one bivalue cell.
    Set(CellSet),
}

impl Bond {
    pub(super) fn in_house(
        house: House,
        digit: Digit,
        from: impl Into<CellSet>,
        to: impl Into<CellSet>,
    ) -> Self {
        Self {
            from: Node::new(digit, from),
            to: Node::new(digit, to),
            within: Within::House(house),
        }
    }

    pub(super) fn in_set(board: &Board, cells: CellSet, from: Digit, to: Digit) -> Self {
        let node = |digit| Node::new(digit, board.places(digit) & cells);
        Self { from: node(from), to: node(to), within: Within::Set(cells) }
    }

    fn eureka(&self) -> String {
        match self.within {
            Within::House(_) => format!("{} = {}", self.from, self.to),
            Within::Set(cells) => {
                format!("({}={}){}", self.from.digit, self.to.digit, notation::cells(cells))
            }
        }
    }

    /// What follows once `from` is false.
    fn consequence(&self, board: &Board) -> Phrase {
        let phrase = match self.within {
            Within::House(house) => Phrase::new("bond-house").with("house", house),
            Within::Set(cells) if cells.len() == 1 => Phrase::new("bond-cell"),
            Within::Set(cells) => Phrase::new("bond-set")
                .with("set", notation::cells(cells))
                .with("left", board.digits_in(cells) - self.from.digit.into()),
        };
        phrase.with("digit", self.to.digit).with("cells", Argument::any(self.to.cells))
    }
}

/// Strong links, each weakly linked to the next.
pub(super) struct Chain<'a> {
    pub(super) bonds: &'a [Bond],
    pub(super) removed: CandidateSet,
    /// Whether the last node is also weakly linked to the first, and the conclusions use that.
    pub(super) closed: bool,
    pub(super) size: usize,
}

impl<'a> Chain<'a> {
    /// A chain of a fixed shape, that takes the digit of its ends from `victims`.
    pub(super) fn short(bonds: &'a [Bond], victims: CellSet) -> Self {
        Self {
            bonds,
            removed: CandidateSet::of(bonds[0].from.digit, victims),
            closed: false,
            size: 0,
        }
    }

    fn pattern(&self, board: &Board, [first, last]: [Node; 2]) -> Pattern {
        let nodes: Vec<_> = self.bonds.iter().flat_map(|bond| [bond.from, bond.to]).collect();
        let mut pattern = Pattern::default().chain(&nodes);
        if self.closed {
            pattern = pattern.link(LinkKind::Weak, last, first);
        }
        self.bonds.iter().fold(pattern, |pattern, bond| match bond.within {
            // The houses of a long chain would cover the board, and its links show them anyway.
            Within::House(_) if self.bonds.len() > 3 => pattern,
            Within::House(house) => pattern.houses(Role::Base, [house], bond.to.digit),
            Within::Set(cells) => pattern
                .cells(Role::Base, cells)
                .candidates(Role::Base, board.select(board.digits_in(cells), cells)),
        })
    }
}

impl Finding for Chain<'_> {
    fn effect(&self, _: &Board) -> Effect {
        Effect::removing(self.removed)
    }

    fn size(&self) -> usize {
        self.size
    }

    fn describe(&self, board: &Board) -> (Pattern, Phrase) {
        let (first, last) = (self.bonds[0].from, self.bonds[self.bonds.len() - 1].to);
        let claim = |id, node: Node| {
            let phrase = Phrase::new(id).with("digit", node.digit).with("count", node.cells.len());
            phrase.with("cells", Argument::any(node.cells))
        };
        let walk = self.bonds.iter().enumerate().map(|(index, bond)| {
            Phrase::new(if index == 0 { "chain-start" } else { "chain-next" })
                .with("off", claim("node-off", bond.from))
                .with("on", bond.consequence(board))
        });
        let id = match self.closed {
            true => "chain-loop",
            false if first == last => "chain-same-ends",
            false => "chain",
        };
        let eureka: Vec<_> = self.bonds.iter().map(Bond::eureka).collect();
        let has_set = |bond: &Bond| matches!(bond.within, Within::Set(cells) if cells.len() > 1);
        let phrase = Phrase::new(id)
            .with("eureka", eureka.join(" - "))
            .with("walk", Argument::clauses(walk))
            .with("first", claim("node-on", first))
            .with("last", claim("node-on", last))
            .with("sets", self.bonds.iter().filter(|bond| has_set(bond)).count());
        (self.pattern(board, [first, last]), phrase)
    }
}
