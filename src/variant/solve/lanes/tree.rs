//! One thread's share of the search tree: a node in each lane, and a stack of those that wait.

use std::ops::ControlFlow;

use fearless_simd::prelude::*;
use fearless_simd_macros::simd;

use super::board::{Board, Lanes};
use super::nodes::{Nodes, repack, unpack};
use super::pass::pass;
use super::plan::Plan;
use crate::variant::solve::Visit;
use crate::variant::solve::weights::{Weights, first_try};

/// Cells are told apart by their number of candidates, up to this many.
const WIDEST: usize = 6;

pub(super) struct Tree<'a, S: Simd, const N: usize> {
    plan: &'a Plan<'a>,
    board: Board<S, N>,
    nodes: Nodes<S, N>,
    scratch: Vec<Lanes<S>>,
    /// The lanes that hold a node.
    active: Lanes<S>,
    /// For each lane, the cell of its last guess.
    guessed: Vec<u16>,
    /// Each node's words, and then the cell of the guess that made it.
    pub(super) stack: Vec<u32>,
    pub(super) weights: Weights,
    /// Each cell with each number of candidates, the best for a guess first.
    order: Vec<(u16, u8)>,
    /// For each cell and number, the lanes in which it has at most that many, and more than one.
    narrow: Vec<[Lanes<S>; WIDEST + 1]>,
    pub(super) steps: u64,
    pub(super) guesses: u64,
}

impl<'a, S: Simd, const N: usize> Tree<'a, S, N> {
    pub(super) fn new(simd: S, plan: &'a Plan<'a>, weights: Weights) -> Self {
        let cells = plan.model.start.len();
        let board = Board::new(simd, cells);
        let counts = |cell| (2..=WIDEST as u8).map(move |count| (cell, count));
        Self {
            plan,
            nodes: Nodes::new(&board),
            scratch: vec![board.none; plan.scratch],
            active: board.none,
            guessed: vec![0; 32 * Lanes::<S>::LEN],
            stack: Vec::new(),
            weights,
            order: (0..cells as u16).flat_map(counts).collect(),
            narrow: vec![[board.none; WIDEST + 1]; cells],
            board,
            steps: 0,
            guesses: 0,
        }
    }

    /// Forgets every node, and starts from `masks`.
    pub(super) fn plant(&mut self, masks: &[u32]) {
        self.active = self.board.none;
        self.stack.clear();
        self.stack.extend(Nodes::<S, N>::pack(masks).chain([0]));
    }

    pub(super) fn is_done(&self) -> bool {
        self.stack.is_empty() && self.active.as_slice().iter().all(|&word| word == 0)
    }

    /// Takes the older half of the waiting nodes, whose branches are the larger.
    pub(super) fn split_off(&mut self) -> Option<Vec<u32>> {
        let words = self.nodes.words() + 1;
        let half = self.stack.len() / words / 2 * words;
        (half > 0).then(|| self.stack.drain(..half).collect())
    }

    fn sort_order(&mut self) {
        let score = |&(cell, count): &(u16, u8)| self.weights.score(cell.into(), count.into());
        self.order.sort_by_cached_key(|choice| std::cmp::Reverse(score(choice).to_bits()));
    }
}

/// Makes a pass, and then deals with the lanes that died, were solved or got stuck.
#[inline(never)]
#[simd]
pub(super) fn step<S: Simd, const N: usize>(
    simd: S,
    tree: &mut Tree<S, N>,
    visit: Visit,
) -> ControlFlow<()> {
    if tree.steps.is_multiple_of(8) {
        tree.weights.fade(0.97);
        tree.sort_order();
    }
    tree.steps += 1;
    let board = &mut tree.board;
    board.dead = board.none;

    board.progressed = board.none;
    pass(simd, tree.plan, board, &mut tree.scratch);

    let dead = tree.active & board.dead;
    let stuck = tree.active & !board.dead & !board.progressed;
    let bump = 0.05;
    for_each_lane::<S>(dead, |lane| tree.weights.0[usize::from(tree.guessed[lane])] += bump);

    unpack(simd, &tree.board, &mut tree.nodes);
    let solved = guess(tree, stuck);
    let (mut flow, mut masks) = (ControlFlow::Continue(()), Vec::new());
    for_each_lane::<S>(solved, |lane| {
        if flow.is_continue() {
            masks.clear();
            masks.extend((0..tree.board.cells.len()).map(|cell| tree.nodes.mask(lane, cell)));
            flow = visit(&masks);
        }
    });
    tree.active &= !(dead | solved);
    refill(tree);
    repack(simd, &tree.nodes, &mut tree.board);
    flow
}

/// Makes a guess in each of `lanes`, and stacks the node without it. Returns those that are full.
#[inline(always)]
fn guess<S: Simd, const N: usize>(tree: &mut Tree<S, N>, mut lanes: Lanes<S>) -> Lanes<S> {
    let none = tree.board.none;
    for (narrow, candidates) in tree.narrow.iter_mut().zip(&tree.board.cells) {
        let mut over = [none; WIDEST];
        for &candidate in candidates {
            for count in (1..WIDEST).rev() {
                over[count] |= over[count - 1] & candidate;
            }
            over[0] |= candidate;
        }
        for count in 2..WIDEST {
            narrow[count] = over[1] & !over[count];
        }
        narrow[WIDEST] = over[1];
    }
    for &(cell, count) in &tree.order {
        let taken = lanes & tree.narrow[usize::from(cell)][usize::from(count)];
        if taken.simd_eq(0).all_true() {
            continue;
        }
        lanes ^= taken;
        for_each_lane::<S>(taken, |lane| {
            let (mask, (word, shift)) =
                (tree.nodes.mask(lane, cell.into()), Nodes::<S, N>::locate(cell.into()));
            let (digit, start) = (first_try(mask, tree.plan.model.size), tree.stack.len());
            tree.nodes.save(lane, &mut tree.stack);
            tree.stack[start + word] ^= digit << shift;
            tree.stack.push(cell.into());
            tree.nodes.remove(lane, cell.into(), mask ^ digit);
            tree.guessed[lane] = cell;
            tree.guesses += 1;
        });
    }
    lanes
}

/// Gives each free lane a node from the top of the stack.
#[inline(always)]
fn refill<S: Simd, const N: usize>(tree: &mut Tree<S, N>) {
    for_each_lane::<S>(!tree.active, |lane| {
        if let Some(cell) = tree.stack.pop() {
            let start = tree.stack.len() - tree.nodes.words();
            tree.nodes.load(lane, &tree.stack[start..]);
            tree.stack.truncate(start);
            tree.guessed[lane] = cell as u16;
            tree.active[lane / 32] |= 1 << (lane % 32);
        }
    });
}

#[inline(always)]
fn for_each_lane<S: Simd>(lanes: Lanes<S>, mut visit: impl FnMut(usize)) {
    for (index, pair) in lanes.as_slice().chunks_exact(2).enumerate() {
        let mut bits = u64::from(pair[0]) | u64::from(pair[1]) << 32;
        while bits != 0 {
            visit(index * 64 + bits.trailing_zeros() as usize);
            bits &= bits - 1;
        }
    }
}
