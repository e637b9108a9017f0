//! A model as clauses. A variable is a candidate that is still open at the root.

use crate::variant::digits::ones;
use crate::variant::solve::model::Model;

/// Twice a variable's number for "it is true", and one more for "it is false".
pub(super) type Literal = u32;

pub(super) struct Formula {
    /// The cell and the digit, from 0, of each variable.
    pub(super) candidates: Vec<(u16, u8)>,
    /// For each literal, those that follow from it alone.
    pub(super) implied: Vec<Vec<Literal>>,
    /// The clauses of three literals or more, of which each needs one to hold.
    pub(super) clauses: Vec<Vec<Literal>>,
}

impl Formula {
    /// `root` must be as the masks leave it, so that no clause has fewer than two literals.
    pub(super) fn new(model: &Model, root: &[u32]) -> Self {
        let open = |cell: u16| {
            Some(root[usize::from(cell)]).filter(|mask| !mask.is_power_of_two()).unwrap_or(0)
        };
        let (mut candidates, mut firsts) = (Vec::new(), Vec::new());
        for cell in 0..root.len() as u16 {
            firsts.push(candidates.len() as u32);
            candidates.extend(ones(open(cell)).map(|digit| (cell, digit as u8)));
        }
        let literals = |cell: u16, digits: u32| {
            let first = firsts[usize::from(cell)];
            ones(open(cell) & digits)
                .map(move |digit| 2 * (first + (open(cell) & ((1 << digit) - 1)).count_ones()))
        };
        let mut formula = Self {
            implied: vec![Vec::new(); 2 * candidates.len()],
            candidates,
            clauses: Vec::new(),
        };
        for cell in 0..root.len() as u16 {
            formula.exactly_one(literals(cell, !0).collect());
        }
        for house in model.houses() {
            for digit in 0..model.size {
                formula.exactly_one(
                    house.iter().flat_map(|&cell| literals(cell, 1 << digit)).collect(),
                );
            }
        }
        for arcs in &model.arcs {
            for (literal, digit) in literals(arcs.cell, !0).zip(ones(open(arcs.cell))) {
                let partners = model.tables[arcs.table][digit];
                for &other in &arcs.others {
                    literals(other, !partners)
                        .for_each(|rival| formula.add(vec![literal ^ 1, rival ^ 1]));
                    if (open(other) & !partners).count_ones() > 1 {
                        formula.add(literals(other, partners).chain([literal ^ 1]).collect());
                    }
                }
            }
        }
        for implied in &mut formula.implied {
            implied.sort_unstable();
            implied.dedup();
        }
        formula
    }

    fn exactly_one(&mut self, literals: Vec<Literal>) {
        for &literal in &literals {
            let rivals = literals.iter().filter(|&&other| other != literal);
            self.implied[literal as usize].extend(rivals.map(|rival| rival ^ 1));
        }
        self.add(literals);
    }

    fn add(&mut self, clause: Vec<Literal>) {
        match clause[..] {
            [] => {}
            [first, second] => {
                self.implied[first as usize ^ 1].push(second);
                self.implied[second as usize ^ 1].push(first);
            }
            _ => self.clauses.push(clause),
        }
    }
}
