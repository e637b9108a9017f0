//! All links of a position that a kind of chain may use.

use super::Rules;
use super::chain::{Bond, Within};
use crate::logic::Node;
use crate::logic::board::Board;
use crate::logic::finders::als::almost_locked_sets;
use crate::logic::geometry::{crossing, houses_holding, seeing_all};
use crate::{Candidate, CellSet, Digit, DigitSet, House, HouseKind};

pub(super) struct Graph {
    pub(super) vertices: Vec<Vertex>,
    /// The cells and the number of each vertex, side by side for quick scanning.
    by_digit: [Vec<(CellSet, usize)>; 9],
}

pub(super) struct Vertex {
    pub(super) node: Node,
    /// The other places of the digit that the node rules out.
    seen: CellSet,
    /// The other digits of its cell that the node rules out.
    displaced: DigitSet,
    pub(super) strong: Vec<Edge>,
    pub(super) weak: Vec<usize>,
}

/// A strong link out of a vertex.
#[derive(Clone, Copy)]
pub(super) struct Edge {
    pub(super) to: usize,
    pub(super) within: Within,
    /// How much there is to look at: about the number of cells.
    pub(super) weight: usize,
    pub(super) through_large_set: bool,
}

impl Edge {
    /// Whether this link uses up one of the large sets that `rules` allow.
    pub(super) fn is_counted(&self, rules: &Rules) -> bool {
        self.through_large_set && rules.large_sets.is_some()
    }
}

impl Vertex {
    /// Whether `candidate` and this node cannot both be true.
    pub(super) fn clashes_with(&self, Candidate { cell, digit }: Candidate) -> bool {
        if digit == self.node.digit {
            self.seen.contains(cell)
        } else {
            self.displaced.contains(digit) && self.node.cells.contains(cell)
        }
    }

    /// The candidates that are false if this node is true.
    pub(super) fn clashes(&self) -> impl Iterator<Item = Candidate> {
        let Node { digit, cells, .. } = self.node;
        let mates = self.displaced.iter().filter_map(move |digit| Some((cells.first()?, digit)));
        let peers = self.seen.iter().map(move |cell| (cell, digit));
        peers.chain(mates).map(|(cell, digit)| Candidate { cell, digit })
    }
}

impl Graph {
    pub(super) fn new(board: &Board, rules: &Rules) -> Self {
        let mut graph = Self { vertices: Vec::new(), by_digit: Default::default() };
        if rules.houses {
            for (house, digit) in House::all().flat_map(|it| Digit::all().map(move |d| (it, d))) {
                for bond in splits(board, house, digit) {
                    let weight = (bond.from.cells | bond.to.cells).len();
                    if (rules.mixed || weight == 2)
                        && let Some(from) = graph.vertex(board, rules, bond.from)
                        && let Some(to) = graph.vertex(board, rules, bond.to)
                    {
                        graph.join([from, to], bond.within, weight);
                    }
                }
            }
        }
        let mut members = Vec::new();
        for set in almost_locked_sets(board, rules.set_size) {
            let nodes = set.digits.iter().map(|digit| set.node(board, digit));
            members.clear();
            members.extend(nodes.filter_map(|node| graph.vertex(board, rules, node)));
            for (index, &from) in members.iter().enumerate() {
                for &to in &members[..index] {
                    graph.join([from, to], Within::Set(set.cells), 2 * set.cells.len());
                }
            }
        }
        graph.add_weak_links();
        graph
    }

    /// The number of `node`, unless it rules nothing out and so can be part of no chain.
    fn vertex(&mut self, board: &Board, rules: &Rules, node: Node) -> Option<usize> {
        let known = &mut self.by_digit[node.digit.index()];
        if let Some(&(_, found)) = known.iter().find(|(cells, _)| *cells == node.cells) {
            return Some(found);
        }
        let seen = board.places(node.digit) & seeing_all(node.cells);
        let cell = node.cells.single().filter(|_| rules.mixed);
        let displaced = cell.map_or(DigitSet::EMPTY, |cell| board.digits(cell) - node.digit.into());
        if seen.is_empty() && displaced.is_empty() {
            return None;
        }
        known.push((node.cells, self.vertices.len()));
        self.vertices.push(Vertex { node, seen, displaced, strong: Vec::new(), weak: Vec::new() });
        Some(self.vertices.len() - 1)
    }

    /// Links two vertices both ways, keeping the plainest reason for it.
    fn join(&mut self, [one, other]: [usize; 2], within: Within, weight: usize) {
        let through_large_set = matches!(within, Within::Set(cells) if cells.single().is_none());
        for (from, to) in [(one, other), (other, one)] {
            let edge = Edge { to, within, weight, through_large_set };
            let edges = &mut self.vertices[from].strong;
            match edges.iter_mut().find(|known| known.to == to) {
                Some(known) if known.weight > weight => *known = edge,
                Some(_) => {}
                None => edges.push(edge),
            }
        }
    }

    fn add_weak_links(&mut self) {
        let mut in_cell = [[None; 9]; 81];
        for (number, Vertex { node, .. }) in self.vertices.iter().enumerate() {
            if let Some(cell) = node.cells.single() {
                in_cell[cell.index()][node.digit.index()] = Some(number);
            }
        }
        let mut weak = Vec::new();
        for number in 0..self.vertices.len() {
            let Vertex { node, seen, displaced, .. } = self.vertices[number];
            let peers = self.by_digit[node.digit.index()].iter();
            let peers = peers.filter(|&&(cells, _)| (cells - seen).is_empty()).map(|&(_, it)| it);
            let mates =
                displaced.iter().filter_map(|it| in_cell[node.cells.first()?.index()][it.index()]);
            weak.clear();
            peers.chain(mates).for_each(|other| weak.push(other));
            self.vertices[number].weak = weak.clone();
        }
    }
}

/// The ways to split the places of `digit` in `house` into two parts, each within one box and
/// one line.
fn splits(board: &Board, house: House, digit: Digit) -> impl Iterator<Item = Bond> {
    let places = board.places_in(house, digit);
    let kinds = [HouseKind::Row, HouseKind::Column, HouseKind::Box];
    let crossers = kinds.into_iter().flat_map(move |kind| crossing(house, kind));
    crossers.take_while(move |_| !places.is_empty()).filter_map(move |crosser| {
        let (part, rest) = (places & crosser.cells(), places - crosser.cells());
        (!part.is_empty() && houses_holding(rest).count() > 1)
            .then(|| Bond::in_house(house, digit, part, rest))
    })
}
