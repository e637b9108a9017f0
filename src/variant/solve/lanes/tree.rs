//! One thread's share of the search tree: a node in each lane, and a stack of those that wait.

use std::ops::ControlFlow;

use fearless_simd::prelude::*;
use fearless_simd_macros::simd;

use super::board::{Board, Lanes};
use super::choices::{Choice, Choices, survey};
use super::nodes::{Nodes, repack, unpack};
use super::pass::pass;
use super::plan::Plan;
use crate::variant::solve::Visit;
use crate::variant::solve::weights::{Weights, first_try};

const STEPS_PER_RANKING: u64 = 16;

pub(super) struct Tree<'a, S: Simd, const N: usize> {
    plan: &'a Plan<'a>,
    board: Board<S, N>,
    nodes: Nodes<S, N>,
    scratch: Vec<Lanes<S>>,
    /// The lanes that hold a node.
    active: Lanes<S>,
    /// For each lane, the candidate of its last guess, as `cell * N + digit`.
    guessed: Vec<u32>,
    /// Each node's words, and then the candidate of the guess that made it.
    pub(super) stack: Vec<u32>,
    pub(super) choices: Choices<S, N>,
    pub(super) steps: u64,
    pub(super) guesses: u64,
}

impl<'a, S: Simd, const N: usize> Tree<'a, S, N> {
    pub(super) fn new(simd: S, plan: &'a Plan<'a>, weights: Weights) -> Self {
        let cells = plan.model.start.len();
        let board = Board::new(simd, cells);
        Self {
            plan,
            nodes: Nodes::new(&board),
            scratch: vec![board.none; plan.scratch],
            active: board.none,
            guessed: vec![0; 32 * Lanes::<S>::LEN],
            stack: Vec::new(),
            choices: Choices::new(plan.model, weights, board.none),
            board,
            steps: 0,
            guesses: 0,
        }
    }

    pub(super) fn plant(&mut self, masks: &[u32]) {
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
}

/// Makes a pass, and then deals with the lanes that died, were solved or got stuck.
#[inline(never)]
#[simd]
pub(super) fn step<S: Simd, const N: usize>(
    simd: S,
    tree: &mut Tree<S, N>,
    visit: Visit,
) -> ControlFlow<()> {
    if tree.steps.is_multiple_of(STEPS_PER_RANKING) {
        tree.choices.rank(tree.plan.model);
    }
    tree.steps += 1;
    let board = &mut tree.board;
    board.dead = board.none;

    board.progressed = board.none;
    pass(simd, tree.plan, board, &mut tree.scratch);

    let dead = tree.active & board.dead;
    let stuck = tree.active & !board.dead & !board.progressed;
    for_each_lane::<S>(dead, |lane| {
        let candidate = tree.guessed[lane] as usize;
        tree.choices.blame(candidate / N, candidate % N);
    });

    survey(simd, tree.plan.model, &tree.board, &mut tree.choices);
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
    let model = tree.plan.model;
    for &rank in &tree.choices.ranking {
        let taken = lanes & tree.choices.lanes_that_fit(rank);
        if taken.simd_eq(0).all_true() {
            continue;
        }
        for_each_lane::<S>(taken, |lane| {
            let mask = |cell: u16| tree.nodes.mask(lane, cell.into());
            let (cell, digit) = match rank.choice {
                Choice::Cell(cell) => (cell, first_try(mask(cell), model.size)),
                Choice::Places { house, digit } => {
                    let mut cells = model.house(house.into()).iter().copied();
                    (cells.find(|&cell| mask(cell) >> digit & 1 == 1).unwrap_or(0), 1 << digit)
                }
            };
            let (others, cell) = (mask(cell) ^ digit, usize::from(cell));
            let (word, shift) = Nodes::<S, N>::locate(cell);
            let start = tree.stack.len();
            tree.nodes.save(lane, &mut tree.stack);
            tree.stack[start + word] ^= digit << shift;
            tree.nodes.remove(lane, cell, others);
            tree.guessed[lane] = (cell * N) as u32 + digit.trailing_zeros();
            tree.stack.push(tree.guessed[lane]);
            tree.guesses += 1;
        });
        lanes ^= taken;
        if lanes.simd_eq(0).all_true() {
            break;
        }
    }
    lanes
}

/// Gives each free lane a node from the top of the stack.
#[inline(always)]
fn refill<S: Simd, const N: usize>(tree: &mut Tree<S, N>) {
    for_each_lane::<S>(!tree.active, |lane| {
        if let Some(candidate) = tree.stack.pop() {
            let start = tree.stack.len() - tree.nodes.words();
            tree.nodes.load(lane, &tree.stack[start..]);
            tree.stack.truncate(start);
            tree.guessed[lane] = candidate;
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
