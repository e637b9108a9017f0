//! A puzzle's layout and rules, in the forms that the finders read. Givens play no part in it.

mod build;

use std::sync::{Arc, OnceLock};

use super::regions::Regions;
use crate::variant::digits::ones;
use crate::variant::{Digits, House, Rule, Sudoku};

/// The cells of a rule, which is given by its index.
pub struct Clue {
    pub rule: usize,
    pub cells: Vec<usize>,
}

/// Cells that hold different digits, which form one of the sets.
pub struct Group {
    pub rule: usize,
    pub cells: Vec<usize>,
    pub sets: Vec<Digits>,
}

/// The digits of the cells, each times its factor, add up to the total.
pub struct Equation {
    pub cells: Vec<usize>,
    pub factors: Vec<i32>,
    pub total: i32,
    pub source: Source,
}

/// Why an [`Equation`] holds.
pub enum Source {
    /// A rule states it. If a [`Group`] says the same, that does the reasoning.
    Rule { rule: usize, is_group: bool },
    /// It is the total of some houses, less some of the stated sums.
    Houses { houses: Vec<usize>, sums: Vec<usize> },
}

/// A rule that ties a cell's digit to that of `other`.
#[derive(Clone, Copy)]
pub struct Bond {
    pub other: usize,
    pub rule: usize,
    table: usize,
}

pub struct Model<'a> {
    pub sudoku: &'a Sudoku,
    pub digits: Digits,
    pub houses: Vec<House>,
    /// What each cell can hold on an empty board.
    pub start: Vec<Digits>,
    /// Cells that differ without being a house.
    pub areas: Vec<Clue>,
    pub groups: Vec<Group>,
    pub sums: Vec<Arc<Equation>>,
    /// The rules that have a finder of their own.
    pub clues: Vec<Clue>,
    /// The bonds of each cell, in the order of the rules. Empty if the puzzle has none.
    bonds: Vec<Vec<Bond>>,
    /// For each digit in a bond's cell, those that the other cell can hold.
    tables: Vec<Vec<Digits>>,
    /// For each cell, `words` words with a bit for each cell that it sees.
    peers: Vec<u32>,
    words: usize,
    pub regions: Regions,
    memberships: OnceLock<Vec<Membership>>,
}

/// The houses, groups and sums that a cell lies in, by their indices.
#[derive(Clone, Default)]
pub struct Membership {
    pub houses: Vec<usize>,
    pub groups: Vec<usize>,
    pub sums: Vec<usize>,
}

impl Model<'_> {
    pub fn rule(&self, rule: usize) -> &Rule {
        &self.sudoku.rules()[rule]
    }

    pub fn size(&self) -> u8 {
        self.sudoku.layout().size()
    }

    /// Whether two different cells can never hold the same digit.
    pub fn sees(&self, cell: usize, other: usize) -> bool {
        self.peers[cell * self.words + other / 32] >> (other % 32) & 1 == 1
    }

    /// The cells that see all of `cells`, of which there is at least one.
    pub fn common_peers(
        &self,
        cells: impl Iterator<Item = usize> + Clone,
    ) -> impl Iterator<Item = usize> {
        (0..self.words).flat_map(move |word| {
            let rows = cells.clone().map(|cell| self.peers[cell * self.words + word]);
            ones(rows.reduce(|a, b| a & b).unwrap_or(0)).map(move |bit| word * 32 + bit)
        })
    }

    /// The cells that `cell` sees, a bit each.
    pub fn peer_words(&self, cell: usize) -> &[u32] {
        &self.peers[cell * self.words..][..self.words]
    }

    pub fn has_bonds(&self) -> bool {
        !self.bonds.is_empty()
    }

    pub fn bonds(&self, cell: usize) -> &[Bond] {
        self.bonds.get(cell).map_or(&[], Vec::as_slice)
    }

    /// What the other cell of a bond can hold while `cell` holds one of `digits`.
    pub fn partners(&self, cell: usize, bond: Bond, digits: Digits) -> Digits {
        let differs = u32::from(self.sees(cell, bond.other));
        let of = |bit: usize| self.tables[bond.table][bit].bits() & !(differs << bit);
        Digits::from_bits(ones(digits.bits()).fold(0, |all, bit| all | of(bit)))
    }

    pub fn membership(&self, cell: usize) -> &Membership {
        &self.memberships.get_or_init(|| {
            let mut all = vec![Membership::default(); self.start.len()];
            for (index, house) in self.houses.iter().enumerate() {
                house.cells.iter().for_each(|&cell| all[cell].houses.push(index));
            }
            for (index, group) in self.groups.iter().enumerate() {
                group.cells.iter().for_each(|&cell| all[cell].groups.push(index));
            }
            for (index, sum) in self.sums.iter().enumerate() {
                sum.cells.iter().for_each(|&cell| all[cell].sums.push(index));
            }
            all
        })[cell]
    }

    /// The houses that hold all of `cells`, of which there is at least one.
    pub fn houses_with(&self, cells: &[usize]) -> impl Iterator<Item = usize> {
        let holds_all = |&house: &usize| {
            cells[1..].iter().all(|&cell| self.membership(cell).houses.contains(&house))
        };
        self.membership(cells[0]).houses.iter().copied().filter(holds_all)
    }
}
