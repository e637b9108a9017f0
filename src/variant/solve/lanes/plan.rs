//! The model, in the form that the circuits read.

use crate::variant::constraint::Path;
use crate::variant::digits::{Digits, ones};
use crate::variant::solve::model::{Model, Sum};

/// The most edges that are tried for the automata that stand for sums with large factors.
const MOST_EDGES: usize = 1_000_000;
/// The most totals that one sum may pass through, which bounds the scratch space.
const MOST_TOTALS: usize = 20_000;

pub(super) struct Plan<'a> {
    pub(super) model: &'a Model,
    /// For each set of each group, the digits from 0: those of the set, and then the others.
    pub(super) sets: Vec<Vec<[u8; 16]>>,
    pub(super) crossings: Vec<Crossing>,
    pub(super) ladders: Vec<Ladder>,
    pub(super) paths: Vec<Wiring>,
    /// The vectors of scratch space that the largest circuit needs.
    pub(super) scratch: usize,
}

/// Two houses that share two cells or more, each with a bit for its cells that are not shared.
pub(super) type Crossing = [(usize, u32); 2];

/// A sum whose factors are 1 and -1, as running totals. A cell's *value* is its digit less one, or
/// is counted from the top if its factor is negative, so that totals only rise.
pub(super) struct Ladder {
    /// Each cell, and whether its factor is negative.
    pub(super) terms: Vec<(u16, bool)>,
    /// The totals that are possible after each term but the last.
    pub(super) rungs: Vec<Rung>,
    pub(super) total: usize,
}

#[derive(Clone, Copy)]
pub(super) struct Rung {
    pub(super) least: usize,
    pub(super) count: usize,
    /// Where the least total's vector is in the scratch space. Empty ones lie on both sides.
    pub(super) at: usize,
}

/// An automaton with one digit on each edge.
pub(super) struct Wiring {
    pub(super) states: usize,
    /// For each cell, its edges as (from, to, digit).
    pub(super) layers: Vec<(u16, Vec<[u32; 3]>)>,
}

impl<'a> Plan<'a> {
    /// The plan for circuits of `width` digits, if they can express the model.
    pub(super) fn new(model: &'a Model, width: usize) -> Option<Self> {
        let ordered = |&set: &u32| {
            let mut digits = [0; 16];
            digits
                .iter_mut()
                .zip(ones(set).chain(ones(!set)))
                .for_each(|(to, digit)| *to = digit as u8);
            digits
        };
        let sets =
            model.groups.iter().map(|group| group.sets.iter().map(ordered).collect()).collect();
        let mut paths: Vec<_> = model.paths.iter().map(Wiring::new).collect();
        let (mut ladders, mut budget) = (Vec::new(), MOST_EDGES);
        for sum in &model.sums {
            match sum.runs.iter().all(|run| run.factor.abs() == 1) {
                true => ladders.push(Ladder::new(sum, model.size, width)?),
                false => paths.push(Wiring::new(&automaton(sum, model.size, &mut budget)?)),
            }
        }
        let tops = ladders.iter().filter_map(|ladder| ladder.rungs.last());
        let needs = tops
            .map(|rung| rung.at + rung.count + width)
            .chain(paths.iter().map(|path| 2 * path.states));
        let scratch = needs.max().unwrap_or(0);
        Some(Self { model, sets, crossings: crossings(model), ladders, paths, scratch })
    }
}

fn crossings(model: &Model) -> Vec<Crossing> {
    let apart = |house: usize, other: usize| {
        let places = model.house(house).iter().zip(0..);
        let apart = places.filter(|(cell, _)| model.house(other).binary_search(cell).is_err());
        (house, apart.fold(0_u32, |bits, (_, place)| bits | 1 << place))
    };
    let pairs =
        (0..model.houses().len()).flat_map(|house| (0..house).map(move |other| (house, other)));
    let is_crossing = |&(house, other): &_| {
        (1..model.size - 1).contains(&(apart(house, other).1.count_ones() as usize))
    };
    pairs
        .filter(is_crossing)
        .map(|(house, other)| [apart(house, other), apart(other, house)])
        .collect()
}

impl Ladder {
    fn new(sum: &Sum, size: usize, width: usize) -> Option<Self> {
        // The least and the most that each term adds, given that those of a run differ.
        let (mut terms, mut ahead, mut behind, mut total) =
            (Vec::new(), Vec::new(), Vec::new(), sum.total);
        for run in &sum.runs {
            let is_negative = run.factor < 0;
            let (low, high) = if is_negative { (width - size, width - 1) } else { (0, size - 1) };
            let range = |before: usize| ((low + before) as i32, high as i32 - before as i32);
            for (place, &cell) in run.cells.iter().enumerate() {
                terms.push((cell, is_negative));
                ahead.push(range(place));
                behind.push(range(run.cells.len() - 1 - place));
                total += if is_negative { width as i32 } else { -1 };
            }
        }
        let add = |ranges: &[(i32, i32)]| ranges.iter().fold((0, 0), |a, b| (a.0 + b.0, a.1 + b.1));
        let (mut rungs, mut at) = (Vec::<Rung>::new(), width);
        for done in 1..terms.len() {
            let (so_far, to_come) = (add(&ahead[..done]), add(&behind[done..]));
            let least = usize::try_from(so_far.0.max(total - to_come.1)).ok()?;
            let most = usize::try_from(so_far.1.min(total - to_come.0)).ok()?;
            let count = most.checked_sub(least)? + 1;
            rungs.push(Rung { least, count, at });
            at += count + width;
        }
        (at < MOST_TOTALS).then_some(Self { terms, rungs, total: usize::try_from(total).ok()? })
    }
}

fn automaton(sum: &Sum, size: usize, budget: &mut usize) -> Option<Path> {
    let terms = sum
        .runs
        .iter()
        .flat_map(|run| run.cells.iter().map(|&cell| (usize::from(cell), run.factor)));
    let (cells, factors): (Vec<_>, Vec<_>) = terms.unzip();
    let next = |total: i32, place: usize, digit| Some(total + factors[place] * i32::from(digit));
    Path::new(cells, Digits::up_to(size as u8), 0, next, |total| total == sum.total, budget)
}

impl Wiring {
    fn new(path: &Path) -> Self {
        let layers = path.cells.iter().zip(&path.layers).map(|(&cell, edges)| {
            let wires = edges.iter().flat_map(|edge| {
                ones(edge.digits.bits()).map(|digit| [edge.from, edge.to, digit as u32])
            });
            (cell as u16, wires.collect())
        });
        Self { states: path.states, layers: layers.collect() }
    }
}
