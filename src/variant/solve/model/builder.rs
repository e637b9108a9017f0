//! Gives each constraint the strongest form that the solvers have for it.

use super::sight::Sight;
use super::{Arcs, Equation, Group, Model, Overlap, Run, Sum};
use crate::variant::constraint::{Constraint, MOST_SETS, digit_sets};
use crate::variant::digits::{Digits, ones};

pub(super) struct Builder {
    model: Model,
    digits: Digits,
    /// The pairs of cells that must differ.
    pub(super) sight: Sight,
    /// Those of them that a house, a group or an arc already keeps apart.
    enforced: Sight,
    /// For each cell, its houses and its place in each.
    places: Vec<Vec<(usize, usize)>>,
    arcs: Vec<(u16, usize, u16)>,
}

impl Builder {
    pub(super) fn new(model: Model, digits: Digits) -> Self {
        let mut sight = Sight::new(model.start.len());
        let mut places = vec![Vec::new(); model.start.len()];
        for (index, house) in model.houses().enumerate() {
            sight.join(house.iter().map(|&cell| cell.into()));
            house
                .iter()
                .zip(0..)
                .for_each(|(&cell, place)| places[usize::from(cell)].push((index, place)));
        }
        Self { model, digits, enforced: sight.clone(), sight, places, arcs: Vec::new() }
    }

    /// Sums wait in `equations` until it is known which of their cells differ.
    pub(super) fn add(&mut self, constraint: Constraint, equations: &mut Vec<Equation>) {
        match constraint {
            Constraint::Only { cell, digits } => self.model.start[cell] &= digits.bits(),
            Constraint::Distinct(cells) => self.sight.join(cells.iter().copied()),
            Constraint::Pair { cells, partners } => {
                self.add_pair(cells, partners.into_iter().map(Digits::bits).collect());
            }
            Constraint::Group { cells, sets } => self.add_group(&cells, sets, None),
            Constraint::Sum { terms, total } => equations.push((terms, total)),
            Constraint::Path(path) => self.model.paths.push(path),
        }
    }

    fn add_pair(&mut self, [first, second]: [usize; 2], mut table: Vec<u32>) {
        if self.sight.sees(first, second) {
            table.iter_mut().zip(0..).for_each(|(partners, digit)| *partners &= !(1 << digit));
        }
        if table.iter().zip(0..).all(|(partners, digit)| partners >> digit & 1 == 0) {
            self.sight.join([first, second].into_iter());
            self.enforced.join([first, second].into_iter());
        }
        let mut reverse = vec![0; table.len()];
        for (digit, &partners) in table.iter().enumerate() {
            ones(partners).for_each(|partner| reverse[partner] |= 1 << digit);
        }
        for (cell, table, other) in [(first, table, second), (second, reverse, first)] {
            let table = self.table(table);
            self.arcs.push((cell as u16, table, other as u16));
        }
    }

    fn table(&mut self, table: Vec<u32>) -> usize {
        // Equal tables come from the same rule or from a few kinds, so the last ones are enough.
        let tables = &mut self.model.tables;
        let recent = tables.len().saturating_sub(32)..tables.len();
        recent.rev().find(|&index| tables[index] == table).unwrap_or_else(|| {
            tables.push(table);
            tables.len() - 1
        })
    }

    fn add_group(&mut self, cells: &[usize], sets: Vec<Digits>, total: Option<u32>) {
        self.sight.join(cells.iter().copied());
        self.enforced.join(cells.iter().copied());
        let (own, all) = ((1 << cells.len()) - 1, self.digits.bits());
        let mut overlaps: Vec<Overlap> = Vec::with_capacity(8);
        for (own_place, &cell) in cells.iter().enumerate() {
            for &(house, place) in &self.places[cell] {
                let index = overlaps.iter().position(|it| it.house == house).unwrap_or_else(|| {
                    overlaps.push(Overlap { house, outside: own, rest: all });
                    overlaps.len() - 1
                });
                overlaps[index].outside ^= 1 << own_place;
                overlaps[index].rest ^= 1 << place;
            }
        }
        overlaps.retain(|overlap| (own ^ overlap.outside).count_ones() > 1);
        let cells = cells.iter().map(|&cell| cell as u16).collect();
        let sets = sets.into_iter().map(Digits::bits).collect();
        self.model.groups.push(Group { cells, sets, total, overlaps });
    }

    pub(super) fn add_sum(&mut self, (terms, total): Equation) {
        let digits = self.digits;
        let meeting = |factor: i32, total| {
            digits
                .iter()
                .filter(|&digit| i32::from(digit) * factor == total)
                .collect::<Digits>()
                .bits()
        };
        let runs = self.sight.runs(&terms);
        if let [Run { factor, cells }] = &runs[..]
            && cells.len() > 1
            && let Ok(sum) = u32::try_from(total / factor)
            && total % factor == 0
            && let Some(sets) = digit_sets(digits, cells.len(), sum, MOST_SETS)
        {
            let cells: Vec<_> = terms.iter().map(|&(cell, _)| cell).collect();
            return self.add_group(&cells, sets, Some(sum));
        }
        match terms[..] {
            [] if total == 0 => {}
            [] => self.model.start[0] = 0,
            [(cell, factor)] => self.model.start[cell] &= meeting(factor, total),
            [(first, own), (second, factor)] => {
                let table =
                    digits.iter().map(|digit| meeting(factor, total - own * i32::from(digit)));
                self.add_pair([first, second], table.collect());
            }
            _ => self.model.sums.push(Sum { runs, total }),
        }
    }

    pub(super) fn finish(mut self) -> Model {
        let apart =
            self.table((0..self.model.size).map(|digit| self.digits.bits() ^ 1 << digit).collect());
        let loose = self.sight.beyond(&self.enforced);
        self.arcs.extend(loose.map(|(cell, other)| (cell as u16, apart, other as u16)));
        self.arcs.sort_unstable();
        self.arcs.dedup();
        for arcs in self.arcs.chunk_by(|a, b| (a.0, a.1) == (b.0, b.1)) {
            let others = arcs.iter().map(|arc| arc.2).collect();
            self.model.arcs.push(Arcs { cell: arcs[0].0, table: arcs[0].1, others });
        }
        self.model
    }
}
