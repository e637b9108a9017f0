//! Which candidates some chain removes, for 128 of them at a time.
//!
//! Each bit of a word follows the consequences of one candidate. That shows no chain, but it is
//! all that a level needs, and it spares the search for the shortest one its hopeless targets.

use std::collections::VecDeque;

use super::Rules;
use super::graph::{Edge, Graph};
use crate::Candidate;
use crate::logic::candidate_set::CandidateSet;

/// A bit for each of the candidates that are supposed.
type Supposed = u128;

/// Those of `candidates` that are removed by a chain of any length.
pub(super) fn removable(graph: &Graph, rules: &Rules, candidates: CandidateSet) -> CandidateSet {
    let candidates: Vec<_> = candidates.iter().collect();
    let mut removed = CandidateSet::EMPTY;
    for targets in candidates.chunks(Supposed::BITS as usize) {
        let refuted = refuted(graph, rules, targets);
        for (_, &target) in targets.iter().enumerate().filter(|(bit, _)| refuted >> bit & 1 == 1) {
            removed.insert(target);
        }
    }
    removed
}

fn refuted(graph: &Graph, rules: &Rules, targets: &[Candidate]) -> Supposed {
    let mut bits = [[0; 81]; 9];
    for (bit, target) in targets.iter().enumerate() {
        bits[target.digit.index()][target.cell.index()] = 1 << bit;
    }
    let bit = |Candidate { cell, digit }| bits[digit.index()][cell.index()];
    let clashes: Vec<Supposed> =
        graph.vertices.iter().map(|vertex| vertex.clashes().map(bit).sum()).collect();

    let is_counted = |edge: &Edge| edge.is_counted(rules);
    let mut flood = Flood::new(graph, clashes.clone());
    for large_sets in 0..=rules.large_sets.unwrap_or(0) {
        // Each round but the first begins by crossing one large set, and crosses no other.
        for (vertex, off) in graph.vertices.iter().zip(flood.off.clone()) {
            let edges = vertex.strong.iter().filter(|edge| is_counted(edge) == (large_sets > 0));
            edges.for_each(|edge| flood.prove(edge.to, off));
        }
        flood.spread(|edge| !is_counted(edge));
    }
    flood.on.iter().zip(clashes).fold(0, |all, (on, clashes)| all | on & clashes)
}

/// For each vertex, the suppositions that make it true and those that make it false.
struct Flood<'a> {
    graph: &'a Graph,
    on: Vec<Supposed>,
    off: Vec<Supposed>,
    /// The part of `on` that has not been passed along, and the vertices that have any.
    fresh: Vec<Supposed>,
    queue: VecDeque<usize>,
}

impl<'a> Flood<'a> {
    fn new(graph: &'a Graph, off: Vec<Supposed>) -> Self {
        let none = vec![0; off.len()];
        Self { graph, on: none.clone(), off, fresh: none, queue: VecDeque::new() }
    }

    #[inline]
    fn prove(&mut self, vertex: usize, supposed: Supposed) {
        let fresh = supposed & !self.on[vertex];
        if fresh != 0 && self.fresh[vertex] == 0 {
            self.queue.push_back(vertex);
        }
        self.on[vertex] |= fresh;
        self.fresh[vertex] |= fresh;
    }

    fn spread(&mut self, is_usable: impl Fn(&Edge) -> bool) {
        let vertices = &self.graph.vertices;
        while let Some(vertex) = self.queue.pop_front() {
            let on = std::mem::take(&mut self.fresh[vertex]);
            for &other in &vertices[vertex].weak {
                let off = on & !self.off[other];
                if off != 0 {
                    self.off[other] |= off;
                    let edges = vertices[other].strong.iter().filter(|edge| is_usable(edge));
                    edges.for_each(|edge| self.prove(edge.to, off));
                }
            }
        }
    }
}
