//! The record of one propagation: what followed from an assumption, and why.

use std::ops::Range;

use super::constraints::{CANDIDATES, Constraint, Literal, Literals};
use super::lemma::Lemma;
use super::patterns::SmallPattern;
use super::set::{Numbered, ones};

/// A derived literal.
#[derive(Clone, Copy, Default)]
pub(super) struct Consequence {
    pub(super) literal: Literal,
    pub(super) cause: u16,
}

/// One inference. All the nodes that it yields share it.
#[derive(Clone)]
pub(super) struct Cause {
    pub(super) why: Why,
    /// The nodes that it needs, as a stretch of [`Trail::parents`].
    pub(super) parents: Range<u32>,
}

#[derive(Clone, Copy)]
pub(super) enum Why {
    Assumed,
    /// The parent is true, and weakly linked to it.
    WeakLink,
    /// The parents are all the other members of this constraint.
    Last(Constraint),
    Pattern(SmallPattern),
    /// An index into [`Trail::lemmas`].
    Lemma(u16),
}

/// The inferences of a propagation, each after those that it needs.
#[derive(Default)]
pub(super) struct Trail {
    pub(super) causes: Vec<Cause>,
    pub(super) parents: Vec<u16>,
    pub(super) lemmas: Vec<Lemma>,
}

impl Trail {
    pub(super) fn parents(&self, cause: &Cause) -> &[u16] {
        &self.parents[cause.parents.start as usize..cause.parents.end as usize]
    }
}

/// Everything that followed from one assumption, which is node 0.
pub(super) struct Run {
    pub(super) nodes: Vec<Consequence>,
    pub(super) trail: Trail,
    /// The two nodes that contradict each other. The later one is not in `derived`.
    pub(super) clash: Option<[usize; 2]>,
    pub(super) derived: Literals,
    /// Filled by [`Run::weigh`], since most runs are never looked at closely.
    pub(super) ancestry: Ancestry,
}

/// For each cause, all the nodes and lemmas behind it.
#[derive(Default)]
pub(super) struct Ancestry {
    /// One row a cause: `node_words` words of nodes, then words of lemmas, `stride` in all.
    rows: Vec<u64>,
    node_words: usize,
    stride: usize,
    weights: Vec<Weight>,
    /// The node of each candidate in `derived`.
    nodes: Vec<u16>,
}

/// How much reasoning stands behind a node.
#[derive(Clone, Copy, Default)]
pub(super) struct Weight {
    /// The node and its distinct ancestors.
    pub(super) size: u32,
    /// The complexity of the lemmas among them.
    pub(super) nested: u32,
}

impl Run {
    /// Works out the ancestry, which the methods below need.
    pub(super) fn weigh(&mut self) {
        if !self.ancestry.weights.is_empty() {
            return;
        }
        let node_words = self.nodes.len().div_ceil(64);
        let stride = node_words + self.trail.lemmas.len().div_ceil(64);
        let mut rows = vec![0_u64; stride * self.trail.causes.len()];
        let mut weights: Vec<Weight> = Vec::with_capacity(self.trail.causes.len());
        for (index, cause) in self.trail.causes.iter().enumerate() {
            let (earlier, row) = rows[..(index + 1) * stride].split_at_mut(index * stride);
            let parents = self.trail.parents(cause);
            for parent in parents.iter().map(|&parent| usize::from(parent)) {
                let behind = &earlier[usize::from(self.nodes[parent].cause) * stride..];
                row.iter_mut().zip(behind).for_each(|(word, more)| *word |= more);
                row[parent / 64] |= 1 << (parent % 64);
            }
            if let Why::Lemma(lemma) = cause.why {
                row[node_words + usize::from(lemma) / 64] |= 1 << (lemma % 64);
            } else if let &[parent] = parents {
                let weight = weights[usize::from(self.nodes[usize::from(parent)].cause)];
                weights.push(Weight { size: weight.size + 1, ..weight });
                continue;
            }
            let (nodes, lemmas) = row.split_at(node_words);
            weights.push(Weight {
                size: 1 + nodes.iter().map(|word| word.count_ones()).sum::<u32>(),
                nested: ones(lemmas).map(|lemma| self.trail.lemmas[lemma].complexity).sum(),
            });
        }
        let mut nodes = vec![0; CANDIDATES];
        for (index, node) in self.nodes.iter().enumerate().rev() {
            nodes[node.literal.candidate().index()] = index as u16;
        }
        self.ancestry = Ancestry { rows, node_words, stride, weights, nodes };
    }

    /// The node of a literal in `derived`.
    pub(super) fn find(&self, literal: Literal) -> usize {
        self.ancestry.nodes[literal.candidate().index()].into()
    }

    pub(super) fn cause(&self, node: usize) -> &Cause {
        &self.trail.causes[usize::from(self.nodes[node].cause)]
    }

    pub(super) fn weight(&self, node: usize) -> Weight {
        self.ancestry.weights[usize::from(self.nodes[node].cause)]
    }

    /// The ancestors of `node` and then itself, in the order of derivation.
    pub(super) fn lineage(&self, node: usize) -> impl Iterator<Item = usize> {
        ones(&self.row(node)[..self.ancestry.node_words]).chain([node])
    }

    /// The lemmas that `node` rests on.
    pub(super) fn lemmas(&self, node: usize) -> impl Iterator<Item = &Lemma> {
        ones(&self.row(node)[self.ancestry.node_words..]).map(|lemma| &self.trail.lemmas[lemma])
    }

    fn row(&self, node: usize) -> &[u64] {
        let Ancestry { rows, stride, .. } = &self.ancestry;
        &rows[usize::from(self.nodes[node].cause) * stride..][..*stride]
    }
}
