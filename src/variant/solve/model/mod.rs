//! A puzzle's constraints, sorted by kind and laid out for the solvers. Givens are not part of it,
//! so one model serves any number of searches.
//!
//! A *mask* is a set of digits, with bit 0 for the digit 1.

mod builder;
mod derive;
mod sight;

use self::builder::Builder;
pub(crate) use self::derive::Effort;
use crate::variant::constraint::Path;
use crate::variant::digits::Digits;
use crate::variant::filling::Filling;
use crate::variant::layout::Layout;
use crate::variant::rules::{Compiler, Filled, Rule};

pub(crate) struct Model {
    pub(super) size: usize,
    /// What each cell may hold before any digit is given.
    pub(super) start: Vec<u32>,
    /// The cells of every house, end to end.
    houses: Vec<u16>,
    house_count: usize,
    pub(super) arcs: Vec<Arcs>,
    /// For each digit of one cell, the mask that it leaves another.
    pub(super) tables: Vec<Vec<u32>>,
    pub(super) groups: Vec<Group>,
    pub(super) sums: Vec<Sum>,
    pub(super) paths: Vec<Path>,
    /// The rules, if their constraints do not say all, so that solutions need the plain check.
    unchecked: Option<(Layout, Vec<Rule>)>,
}

pub(super) enum Any<'a> {
    House(&'a [u16]),
    Arcs(&'a Arcs),
    Group(&'a Group),
    Sum(&'a Sum),
    Path(&'a Path),
}

/// One direction of some pairs: the digits of `cell` limit each of `others` by the same table.
pub(super) struct Arcs {
    pub(super) cell: u16,
    pub(super) table: usize,
    pub(super) others: Vec<u16>,
}

/// Cells whose digits differ and form one of some sets.
pub(super) struct Group {
    pub(super) cells: Vec<u16>,
    pub(super) sets: Vec<u32>,
    /// The sum that all the sets have, if they are all the sets that have it.
    pub(super) total: Option<u32>,
    pub(super) overlaps: Vec<Overlap>,
}

/// A house that has two or more of a group's cells.
#[derive(Clone, Copy)]
pub(super) struct Overlap {
    pub(super) house: usize,
    /// A bit for each of the group's cells that is not in the house.
    pub(super) outside: u32,
    /// A bit for each of the house's cells that is not in the group.
    pub(super) rest: u32,
}

/// A sum of three terms or more, in which digits may repeat.
pub(super) struct Sum {
    pub(super) runs: Vec<Run>,
    pub(super) total: i32,
}

/// Cells of a sum that all differ and have the same factor.
pub(super) struct Run {
    pub(super) factor: i32,
    pub(super) cells: Vec<u16>,
}

/// Cells with their factors, and what they add up to.
type Equation = (Vec<(usize, i32)>, i32);

impl Model {
    pub(crate) fn new(layout: &Layout, rules: &[Rule], effort: Effort) -> Self {
        let (size, cells) = (usize::from(layout.size()), layout.squares().len());
        let added: Vec<_> = rules.iter().flat_map(|rule| rule.houses(layout)).collect();
        let houses = layout.houses().iter().chain(&added).flat_map(|house| &house.cells);
        let model = Self {
            size,
            start: vec![layout.digits().bits(); cells],
            houses: houses.map(|&cell| cell as u16).collect(),
            house_count: layout.houses().len() + added.len(),
            arcs: Vec::new(),
            tables: Vec::new(),
            groups: Vec::new(),
            sums: Vec::new(),
            paths: Vec::new(),
            unchecked: None,
        };
        if rules.is_empty() {
            return model;
        }
        let mut builder = Builder::new(model, layout.digits());
        let (mut compiler, mut equations) = (Compiler::new(layout, rules), Vec::new());
        for rule in rules {
            compiler.compile(rule).for_each(|constraint| builder.add(constraint, &mut equations));
        }
        let derived = derive::sums(layout, &equations, &builder.sight, effort);
        equations.into_iter().chain(derived).for_each(|equation| builder.add_sum(equation));
        let unchecked = (!compiler.is_exact()).then(|| (layout.clone(), rules.to_vec()));
        Self { unchecked, ..builder.finish() }
    }

    pub(super) fn all_digits(&self) -> u32 {
        (1 << self.size) - 1
    }

    pub(super) fn houses(&self) -> std::slice::ChunksExact<'_, u16> {
        self.houses.chunks_exact(self.size)
    }

    pub(super) fn house(&self, index: usize) -> &[u16] {
        &self.houses[index * self.size..][..self.size]
    }

    pub(super) fn constraints(&self) -> usize {
        self.house_count + self.arcs.len() + self.groups.len() + self.sums.len() + self.paths.len()
    }

    /// The constraint with this index, counting houses, arcs, groups, sums and then paths.
    #[inline]
    pub(super) fn constraint(&self, index: usize) -> Any<'_> {
        let Some(index) = index.checked_sub(self.house_count) else {
            return Any::House(self.house(index));
        };
        let Some(index) = index.checked_sub(self.arcs.len()) else {
            return Any::Arcs(&self.arcs[index]);
        };
        let Some(index) = index.checked_sub(self.groups.len()) else {
            return Any::Group(&self.groups[index]);
        };
        let Some(index) = index.checked_sub(self.sums.len()) else {
            return Any::Sum(&self.sums[index]);
        };
        Any::Path(&self.paths[index])
    }

    /// Visits the cells that a constraint reads.
    pub(super) fn for_each_cell(&self, constraint: usize, mut visit: impl FnMut(usize)) {
        let mut visit_all = |cells: &[u16]| cells.iter().for_each(|&cell| visit(cell.into()));
        match self.constraint(constraint) {
            Any::House(cells) => visit_all(cells),
            Any::Arcs(arcs) => visit_all(&[arcs.cell]),
            Any::Group(group) => visit_all(&group.cells),
            Any::Sum(sum) => sum.runs.iter().for_each(|run| visit_all(&run.cells)),
            Any::Path(path) => path.cells.iter().copied().for_each(visit),
        }
    }

    /// Roughly how many times the work of an ordinary 9x9 puzzle one pass over the constraints is.
    pub(super) fn heft(&self) -> u64 {
        let terms =
            self.sums.iter().map(|sum| sum.runs.iter().map(|run| run.cells.len()).sum::<usize>());
        let edges: usize = self.paths.iter().flat_map(|path| &path.layers).map(Vec::len).sum();
        (1 + self.start.len() * self.size / 2000
            + terms.map(|terms| terms.pow(3) / 2000).sum::<usize>()
            + edges / 10_000) as u64
    }

    /// Whether houses and pairs are all that it has.
    pub(super) fn is_simple(&self) -> bool {
        self.groups.is_empty() && self.sums.is_empty() && self.paths.is_empty() && self.is_exact()
    }

    pub(super) fn is_exact(&self) -> bool {
        self.unchecked.is_none()
    }

    /// Whether masks of one digit each, which meet every constraint, are a solution.
    pub(super) fn accepts(&self, masks: &[u32]) -> bool {
        self.unchecked.as_ref().is_none_or(|(layout, rules)| {
            let filled = Filled { layout, rules, grid: &filling(masks) };
            rules.iter().all(|rule| rule.breaches(&filled).is_empty())
        })
    }
}

/// The masks that leave every blank open.
pub(crate) fn masks_of(digits: &Filling) -> Vec<u32> {
    digits
        .values()
        .iter()
        .map(|&digit| if digit == 0 { !0 } else { Digits::of(digit).bits() })
        .collect()
}

/// The digits of masks that have one each.
pub(crate) fn filling(masks: &[u32]) -> Filling {
    masks.iter().map(|mask| mask.trailing_zeros() as u8 + 1).collect::<Vec<_>>().into()
}
