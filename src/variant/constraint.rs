//! The few kinds of constraint that all rules compile to. The solvers know only these.

use std::collections::BTreeMap;

use super::digits::Digits;

/// More digit sets than this are not worth listing.
pub(crate) const MOST_SETS: usize = 200;

/// A demand on some cells, which are given by their indices.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Constraint {
    /// The cell holds one of these digits.
    Only { cell: usize, digits: Digits },
    /// No digit repeats. With a cell for every digit, this is a house.
    Distinct(Vec<usize>),
    /// With digit `d` in the first cell, the second holds one of `partners[d - 1]`.
    Pair { cells: [usize; 2], partners: Vec<Digits> },
    /// The cells hold different digits, which form one of the sets.
    Group { cells: Vec<usize>, sets: Vec<Digits> },
    /// The digits, each times its factor, add up to the total. No cell is listed twice.
    Sum { terms: Vec<(usize, i32)>, total: i32 },
    /// The digits, read along some cells, lead through an automaton.
    Path(Path),
}

/// A layered automaton. Every state lies on a way from the first state to the last.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Path {
    pub(crate) cells: Vec<usize>,
    /// For each cell, the edges that its digit can take.
    pub(crate) layers: Vec<Vec<Edge>>,
    /// The number of states. State 0 is the first, and the highest is the last.
    pub(crate) states: usize,
}

/// Any of `digits` leads from one state to the other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Edge {
    pub(crate) from: u32,
    pub(crate) to: u32,
    pub(crate) digits: Digits,
}

impl Path {
    /// Unrolls a machine over `cells`. `next` gives the state after a digit at a place, if the digit
    /// is allowed there. Returns nothing once it has tried more edges than `budget` has left.
    pub(crate) fn new<State: Copy + Ord>(
        cells: Vec<usize>,
        digits: Digits,
        start: State,
        next: impl Fn(State, usize, u8) -> Option<State>,
        accepts: impl Fn(State) -> bool,
        budget: &mut usize,
    ) -> Option<Self> {
        let mut states = vec![start];
        let mut moves = Vec::with_capacity(cells.len());
        for place in 0..cells.len() {
            *budget = budget.checked_sub(states.len() * digits.len())?;
            let (mut numbers, mut reached, mut layer) = (BTreeMap::new(), Vec::new(), Vec::new());
            for (from, &state) in (0..).zip(&states) {
                for digit in digits.iter() {
                    let Some(after) = next(state, place, digit) else { continue };
                    let to = *numbers.entry(after).or_insert_with(|| {
                        reached.push(after);
                        reached.len() as u32 - 1
                    });
                    layer.push(Edge { from, to, digits: Digits::of(digit) });
                }
            }
            moves.push((states.len(), layer));
            states = reached;
        }
        let ends = states.into_iter().map(|state| accepts(state).then_some(0)).collect();
        Some(Self::smallest(cells, moves, ends))
    }

    /// Goes backwards through the layers. It drops the states that lead nowhere, and merges those
    /// that have the same edges. `later` holds the new number of each state of the next layer.
    fn smallest(
        cells: Vec<usize>,
        moves: Vec<(usize, Vec<Edge>)>,
        mut later: Vec<Option<u32>>,
    ) -> Self {
        let (mut layers, mut count) = (Vec::with_capacity(moves.len()), 1);
        for (states, edges) in moves.into_iter().rev() {
            let (mut numbers, mut layer, mut known) =
                (vec![None; states], Vec::new(), BTreeMap::new());
            for edges in edges.chunk_by(|a, b| a.from == b.from) {
                let mut targets: Vec<(u32, Digits)> = Vec::new();
                for edge in edges {
                    let Some(to) = later[edge.to as usize] else { continue };
                    match targets.iter_mut().find(|target| target.0 == to) {
                        Some(target) => target.1 |= edge.digits,
                        None => targets.push((to, edge.digits)),
                    }
                }
                if !targets.is_empty() {
                    let number = known.entry(targets).or_insert_with_key(|targets| {
                        layer.extend(targets.iter().map(|&(to, digits)| Edge {
                            from: count,
                            to,
                            digits,
                        }));
                        count += 1;
                        count - 1
                    });
                    numbers[edges[0].from as usize] = Some(*number);
                }
            }
            layers.push(layer);
            later = numbers;
        }
        // The states were numbered from the last. With no way through, the first has no number yet.
        let count = count.max(2);
        layers.reverse();
        for edge in layers.iter_mut().flatten() {
            (edge.from, edge.to) = (count - 1 - edge.from, count - 1 - edge.to);
        }
        Self { cells, layers, states: count as usize }
    }
}

/// Every set of `count` different digits out of `digits` that adds up to `total`, unless there are
/// more than `most`.
pub(crate) fn digit_sets(
    digits: Digits,
    count: usize,
    total: u32,
    most: usize,
) -> Option<Vec<Digits>> {
    fn extend(
        chosen: Digits,
        rest: Digits,
        count: usize,
        total: u32,
        sets: &mut Vec<Digits>,
        most: usize,
    ) -> Option<()> {
        if count <= 1 {
            let last =
                if count == 1 { Digits::of(total.min(99) as u8) & rest } else { Digits::EMPTY };
            sets.extend((last.len() == count && last.sum() == total).then_some(chosen | last));
            return (sets.len() <= most).then_some(());
        }
        let (mut rest, others) = (rest, count as u32 - 1);
        let top = u32::from(rest.last().unwrap_or(0));
        let highest_others = (others * top).saturating_sub(others * (others - 1) / 2);
        while let Some(digit) = rest.first().filter(|_| rest.len() >= count) {
            let (lowest, set) = (u32::from(digit), Digits::of(digit));
            rest -= set;
            if lowest * (others + 1) + others * (others + 1) / 2 > total {
                break;
            } else if lowest + highest_others >= total {
                extend(chosen | set, rest, count - 1, total - lowest, sets, most)?;
            }
        }
        Some(())
    }
    let mut sets = Vec::new();
    extend(Digits::EMPTY, digits, count, total, &mut sets, most)?;
    Some(sets)
}
