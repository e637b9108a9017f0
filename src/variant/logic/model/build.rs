//! From a puzzle's rules to its model.

use std::sync::{Arc, OnceLock};

use super::{Bond, Clue, Equation, Group, Model, Regions, Source};
use crate::variant::constraint::{Constraint, digit_sets};
use crate::variant::rules::Compiler;
use crate::variant::{
    CellMarkKind, Digits, DotKind, Line, LineKind, OutsideKind, Rule, Square, Sudoku,
};

/// A cage with more sets than this is reasoned about as a sum. Only grids above 16x16 have any.
const MOST_SETS: usize = 600;
/// Each stretch of a line of equal sums is compared with this many of those that follow it.
const MOST_STRETCHES: usize = 8;

/// A rule's index, and the terms and the total of a sum that it states.
type StatedSum = (usize, Vec<(usize, i32)>, i32);

impl<'a> Model<'a> {
    pub fn new(sudoku: &'a Sudoku) -> Self {
        let layout = sudoku.layout();
        let (cells, digits) = (layout.squares().len(), layout.digits());
        let words = cells.div_ceil(32);
        let mut model = Self {
            sudoku,
            digits,
            houses: sudoku.houses(),
            start: vec![digits; cells],
            areas: Vec::new(),
            groups: Vec::new(),
            sums: Vec::new(),
            clues: Vec::new(),
            bonds: Vec::new(),
            tables: Vec::new(),
            peers: vec![0; cells * words],
            words,
            regions: Regions::default(),
            memberships: OnceLock::new(),
        };
        let (mut compiler, mut sums) = (Compiler::new(layout, sudoku.rules()), Vec::new());
        for (index, rule) in sudoku.rules().iter().enumerate() {
            model.add_rule(index, rule, &mut compiler, &mut sums);
        }
        model.add_peers();
        // Sums and dots are groups if their cells see each other, which is known only now.
        for (rule, terms, total) in sums {
            model.add_sum(rule, terms, total);
        }
        model.add_dot_groups();
        model
    }

    fn cells(&self, squares: &[Square]) -> Vec<usize> {
        squares.iter().filter_map(|&square| self.sudoku.layout().index(square)).collect()
    }

    fn add_rule(
        &mut self,
        index: usize,
        rule: &Rule,
        compiler: &mut Compiler,
        sums: &mut Vec<StatedSum>,
    ) {
        let layout = self.sudoku.layout();
        let (has_finder, is_compiled) = match rule {
            Rule::Quadruple(_) => (true, false),
            Rule::Outside(clue) => {
                (clue.kind != OutsideKind::LittleKiller, clue.kind == OutsideKind::LittleKiller)
            }
            Rule::CellMark(mark) => {
                (matches!(mark.kind, CellMarkKind::Odd | CellMarkKind::Even), true)
            }
            Rule::Line(line) => match line.kind {
                LineKind::Thermo | LineKind::SlowThermo => (true, true),
                LineKind::Between | LineKind::Lockout(_) => (true, false),
                LineKind::RegionSum | LineKind::Zipper | LineKind::DoubleArrow => (false, false),
                _ => (false, true),
            },
            _ => (false, true),
        };
        if has_finder {
            self.clues.push(Clue { rule: index, cells: self.cells(&rule.squares(layout)) });
        }
        if self.bars_repeats(rule) {
            let mut cells = self.cells(&rule.squares(layout));
            cells.sort_unstable();
            cells.dedup();
            self.areas.push(Clue { rule: index, cells });
        }
        if let Rule::Line(line) = rule {
            self.add_period(index, line);
            sums.extend(self.equal_sums(line).into_iter().map(|terms| (index, terms, 0)));
        }
        for constraint in is_compiled.then(|| compiler.compile(rule)).into_iter().flatten() {
            match constraint {
                Constraint::Only { cell, digits } if !has_finder => self.start[cell] &= digits,
                Constraint::Distinct(cells) => self.areas.push(Clue { rule: index, cells }),
                Constraint::Pair { cells, partners } => self.add_bond(index, cells, partners),
                Constraint::Group { cells, sets } => self.add_group(index, cells, sets),
                Constraint::Sum { terms, total } => sums.push((index, terms, total)),
                _ => {}
            }
        }
    }

    /// Whether a rule ties every two of its cells, and never allows them the same digit.
    fn bars_repeats(&self, rule: &Rule) -> bool {
        match rule {
            Rule::Line(line) => line.kind == LineKind::Nabner,
            Rule::Relation(it) => it.every_pair && self.digits.iter().all(|d| !it.allows(d, d)),
            _ => false,
        }
    }

    /// The bonds between cells a whole period apart on an entropic or modular line.
    fn add_period(&mut self, rule: usize, line: &Line) {
        let (size, cells) = (self.size(), self.cells(&line.cells));
        let period = match line.kind {
            LineKind::Entropic => 3,
            LineKind::Modular(modulus) => usize::from(modulus),
            _ => return,
        };
        // The classes of digits come round in the same order all along the line.
        let alike = self.table(|a, b| !line.kind.allows(a, b, size));
        for (&cell, &later) in cells.iter().zip(cells.iter().skip(period)).filter(|(a, b)| a != b) {
            self.add_bond(rule, [cell, later], alike.clone());
        }
    }

    /// For pairs of a line's equal stretches, the terms of their difference.
    fn equal_sums(&self, line: &Line) -> Vec<Vec<(usize, i32)>> {
        let parts = line.equal_parts(self.sudoku.layout());
        let difference = |left: &[Square], right: &[Square]| {
            let (left, right) = (self.cells(left), self.cells(right));
            let times =
                |cells: &[usize], cell| cells.iter().filter(|&&it| it == cell).count() as i32;
            let mut cells = [&left[..], &right].concat();
            cells.sort_unstable();
            cells.dedup();
            let terms = cells.into_iter().map(|it| (it, times(&left, it) - times(&right, it)));
            terms.filter(|&(_, factor)| factor != 0).collect()
        };
        let mut sums = Vec::new();
        for (place, first) in parts.iter().enumerate() {
            let later = parts[place + 1..].iter().take(MOST_STRETCHES);
            sums.extend(later.map(|second| difference(second, first)));
        }
        sums
    }

    fn table(&self, allows: impl Fn(u8, u8) -> bool) -> Vec<Digits> {
        let digits = self.digits.iter();
        digits.clone().map(|a| digits.clone().filter(|&b| allows(a, b)).collect()).collect()
    }

    fn add_bond(&mut self, rule: usize, [first, second]: [usize; 2], partners: Vec<Digits>) {
        // A table is followed by its reverse. Most puzzles have only a few different ones.
        let mut recent = (0..self.tables.len()).step_by(2).rev().take(8);
        let table = recent.find(|&table| self.tables[table] == partners).unwrap_or_else(|| {
            let reverse = self.table(|a, b| partners[usize::from(b) - 1].contains(a));
            self.tables.extend([partners, reverse]);
            self.tables.len() - 2
        });
        self.bonds.resize(self.start.len(), Vec::new());
        self.bonds[first].push(Bond { other: second, rule, table });
        self.bonds[second].push(Bond { other: first, rule, table: table + 1 });
    }

    fn add_group(&mut self, rule: usize, cells: Vec<usize>, sets: Vec<Digits>) {
        self.areas.push(Clue { rule, cells: cells.clone() });
        self.groups.push(Group { rule, cells, sets });
    }

    fn add_peers(&mut self) {
        let houses = self.houses.iter().map(|house| &house.cells);
        let mut members = vec![0; self.words];
        for cells in houses.chain(self.areas.iter().map(|area| &area.cells)) {
            members.fill(0);
            cells.iter().for_each(|cell| members[cell / 32] |= 1 << (cell % 32));
            for &cell in cells {
                let row = &mut self.peers[cell * self.words..][..self.words];
                row.iter_mut().zip(&members).for_each(|(word, members)| *word |= members);
                row[cell / 32] &= !(1 << (cell % 32));
            }
        }
    }

    fn add_sum(&mut self, rule: usize, terms: Vec<(usize, i32)>, total: i32) {
        let (cells, factors): (Vec<_>, Vec<_>) = terms.into_iter().unzip();
        let differ = |(place, &cell)| cells[..place].iter().all(|&other| self.sees(cell, other));
        let is_cage = factors.iter().all(|&it| it == 1) && cells.iter().enumerate().all(differ);
        let sets = u32::try_from(total).ok().filter(|_| is_cage && !cells.is_empty());
        let sets = sets.and_then(|total| digit_sets(self.digits, cells.len(), total, MOST_SETS));
        let source = Source::Rule { rule, is_group: sets.is_some() };
        self.groups.extend(sets.map(|sets| Group { rule, cells: cells.clone(), sets }));
        self.sums.push(Arc::new(Equation { cells, factors, total, source }));
    }

    fn add_dot_groups(&mut self) {
        for (rule, dot) in self.sudoku.rules().iter().enumerate() {
            let Rule::Dot(dot) = dot else { continue };
            let cells = self.cells(&dot.cells);
            let table = || self.table(|a, b| dot.kind.allows(a, b));
            match dot.kind {
                DotKind::Sum(_) => self.add_bond(rule, [cells[0], cells[1]], table()),
                DotKind::Difference(_) | DotKind::Ratio(_) if self.sees(cells[0], cells[1]) => {
                    let sets = self.digits.iter().zip(table()).flat_map(|(low, partners)| {
                        let higher = (partners - Digits::up_to(low)).iter();
                        higher.map(move |high| Digits::of(low) | Digits::of(high))
                    });
                    self.groups.push(Group { rule, cells, sets: sets.collect() });
                }
                _ => {}
            }
        }
    }
}
