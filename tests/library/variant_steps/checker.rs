//! Confirms a step from its pattern alone, whatever its technique: with a conclusion denied, there
//! must be no way to fill what the step cites.

use std::collections::BTreeMap;

use shudu::Role;
use shudu::variant::*;

use super::demands::{Demand, demands, indices, linear, separates, stated_sum};

/// A position, kept without the help of the explainer. A filled cell has its digit alone.
#[derive(Clone)]
pub struct Checker<'a> {
    sudoku: &'a Sudoku,
    sees: std::rc::Rc<Vec<Vec<bool>>>,
    pub left: Vec<Digits>,
}

impl<'a> Checker<'a> {
    pub fn new(sudoku: &'a Sudoku) -> Self {
        let (layout, squares) = (sudoku.layout(), sudoku.layout().squares());
        let differ = |a, b| sudoku.rules().iter().any(|rule| separates(rule, a, b));
        let mut sees: Vec<Vec<_>> = squares
            .iter()
            .map(|&a| squares.iter().map(|&b| a != b && differ(a, b)).collect())
            .collect();
        for house in sudoku.houses() {
            house
                .cells
                .iter()
                .for_each(|&a| house.cells.iter().for_each(|&b| sees[a][b] |= a != b));
        }
        let mut checker =
            Self { sudoku, sees: sees.into(), left: vec![layout.digits(); squares.len()] };
        for rule in sudoku.rules() {
            if let &Rule::CellMark(CellMark { kind: CellMarkKind::Candidates(digits), cell }) = rule
            {
                checker.left[layout.index(cell).unwrap()] &= digits;
            }
        }
        sudoku.givens().digits().for_each(|(cell, digit)| checker.place(cell, digit));
        checker
    }

    fn at(&self, candidate: &Candidate) -> (usize, Digits) {
        (self.sudoku.layout().index(candidate.cell).unwrap(), Digits::of(candidate.digit))
    }

    fn place(&mut self, cell: usize, digit: u8) {
        for (left, _) in self.left.iter_mut().zip(&self.sees[cell]).filter(|(_, sees)| **sees) {
            *left -= Digits::of(digit);
        }
        self.left[cell] = Digits::of(digit);
    }

    pub fn apply(&mut self, step: &Step) {
        step.placements.iter().for_each(|it| self.place(self.at(it).0, it.digit));
        for (cell, digit) in step.eliminations.iter().map(|it| self.at(it)).collect::<Vec<_>>() {
            self.left[cell] -= digit;
        }
    }

    /// Whether every conclusion follows. A step that has none claims a contradiction.
    pub fn confirms(&self, step: &Step) -> bool {
        let claims = step.placements.iter().map(|it| (it, true));
        let claims: Vec<_> = claims.chain(step.eliminations.iter().map(|it| (it, false))).collect();
        if let [branch] = &step.pattern.branches[..] {
            return claims == [(&branch.assumption.candidate, false)] && self.refutes(branch);
        }
        let follows = |&(candidate, holds): &(&Candidate, bool)| {
            let ((cell, digit), mut denied) = (self.at(candidate), self.left.clone());
            denied[cell] = if holds { denied[cell] - digit } else { digit };
            self.left[cell].contains(candidate.digit)
                && !self.cited(step, Some(cell)).can_fill(denied)
        };
        match claims.is_empty() {
            true => !self.cited(step, None).can_fill(self.left.clone()),
            false => claims.iter().all(follows),
        }
    }

    fn refutes(&self, branch: &Branch) -> bool {
        let (mut inner, supposed) = (self.clone(), branch.assumption.candidate);
        inner.place(self.at(&supposed).0, supposed.digit);
        let ends = |last: &Step| last.placements.is_empty() && last.eliminations.is_empty();
        branch.inferences.last().is_some_and(ends)
            && branch.inferences.iter().all(|step| (inner.confirms(step), inner.apply(step)).0)
    }

    fn cited(&self, step: &Step, target: Option<usize>) -> Cited<'_> {
        let (sudoku, pattern) = (self.sudoku, &step.pattern);
        let mut cells: Vec<_> =
            pattern.candidates.iter().map(|it| self.at(&it.candidate).0).collect();
        cells.extend(target);
        let mut needs = Vec::new();
        let demands = if step.technique == Technique::Leftovers
            || step.technique.id().starts_with("innie")
        {
            vec![self.difference(step)]
        } else {
            cells.extend(pattern.cells.iter().flat_map(|it| indices(sudoku, &it.cells)));
            for marked in &pattern.houses {
                needs.extend(marked.digits.iter().map(|digit| (marked.house.cells.clone(), digit)));
            }
            pattern
                .rules
                .iter()
                .flat_map(|it| demands(sudoku, &sudoku.rules()[it.index], &cells))
                .collect()
        };
        cells.extend(demands.iter().flat_map(|demand| &demand.cells));
        cells.sort_unstable();
        cells.dedup();
        Cited { sees: &self.sees, cells, needs, demands, blame: vec![1; self.left.len()] }
    }

    /// What is left when the cover houses and the covering sums are taken from the base houses.
    fn difference(&self, step: &Step) -> Demand {
        let (sudoku, pattern) = (self.sudoku, &step.pattern);
        let (mut factors, mut total) = (BTreeMap::<usize, i32>::new(), 0);
        for marked in &pattern.houses {
            let sign = if marked.role == Role::Base { 1 } else { -1 };
            marked.house.cells.iter().for_each(|&cell| *factors.entry(cell).or_default() += sign);
            total += sign * sudoku.layout().digits().sum() as i32;
        }
        for rule in pattern.rules.iter().map(|it| &sudoku.rules()[it.index]) {
            let squares = rule.squares(sudoku.layout());
            let covers = |it: &MarkedCells| {
                it.role == Role::Cover && it.cells.iter().all(|it| squares.contains(it))
            };
            if let Some((terms, sum)) =
                stated_sum(sudoku, rule).filter(|_| pattern.cells.iter().any(covers))
            {
                terms
                    .into_iter()
                    .for_each(|(cell, factor)| *factors.entry(cell).or_default() -= factor);
                total -= sum;
            }
        }
        factors.retain(|_, factor| *factor != 0);
        if step.technique != Technique::Leftovers {
            return linear((factors.into_iter().collect(), total));
        }
        // Houses alone also balance digit by digit.
        let (cells, factors): (Vec<_>, Vec<_>) = factors.into_iter().unzip();
        let surplus = total / sudoku.layout().digits().sum() as i32;
        let test = move |left: &[Digits]| {
            (1..=25).filter(|&digit| left.iter().any(|it| it.contains(digit))).all(|digit| {
                let terms = left.iter().zip(&factors).filter(|it| it.0.contains(digit));
                let sure = |sign| {
                    terms
                        .clone()
                        .filter(|it| it.0.len() == 1 || it.1.signum() == sign)
                        .map(|it| it.1)
                        .sum()
                };
                (sure(-1)..=sure(1)).contains(&surplus)
            })
        };
        Demand { cells, test: Box::new(test) }
    }
}

/// The small puzzle that a step cites.
struct Cited<'a> {
    sees: &'a [Vec<bool>],
    cells: Vec<usize>,
    /// Cells of which one holds the digit.
    needs: Vec<(Vec<usize>, u8)>,
    demands: Vec<Demand>,
    /// How often each cell has had a part in a failure. Such cells are tried first.
    blame: Vec<usize>,
}

impl Cited<'_> {
    fn can_fill(&mut self, mut left: Vec<Digits>) -> bool {
        let mut before = Vec::new();
        while left != before {
            before.clone_from(&left);
            if !self.narrow(&mut left) {
                return false;
            }
        }
        let is_met = |(cells, digit): &&(Vec<usize>, u8)| {
            cells.iter().any(|&it| left[it].single() == Some(*digit))
        };
        let open = self.cells.iter().copied().filter(|&cell| left[cell].len() > 1);
        let unmet = self.needs.iter().filter(|it| !is_met(it)).flat_map(|(cells, digit)| {
            cells.iter().filter(|&&it| left[it].contains(*digit)).map(|&it| (it, *digit))
        });
        let open = open.min_by_key(|&it| left[it].len() * 1_000_000 / self.blame[it]);
        let open = open.and_then(|cell| Some((cell, left[cell].first()?)));
        let choice = if self.demands.is_empty() {
            unmet.chain(open).next()
        } else {
            open.into_iter().chain(unmet).next()
        };
        let Some((cell, digit)) = choice else { return true };
        [Digits::of(digit), left[cell] - Digits::of(digit)].into_iter().any(|digits| {
            let mut left = left.clone();
            left[cell] = digits;
            let fills = self.can_fill(left);
            self.blame[cell] += usize::from(!fills);
            fills
        })
    }

    /// Removes what plainly cannot be. False if something is left with no way.
    fn narrow(&mut self, left: &mut [Digits]) -> bool {
        let involved = || self.cells.iter().chain(self.needs.iter().flat_map(|need| &need.0));
        for &cell in involved() {
            if left[cell].len() == 1 {
                let digit = left[cell];
                involved().filter(|&&it| self.sees[cell][it]).for_each(|&it| left[it] -= digit);
            }
        }
        for (cells, digit) in &self.needs {
            match cells.iter().filter(|&&it| left[it].contains(*digit)).collect::<Vec<_>>()[..] {
                [] => return false,
                [&only] => left[only] = Digits::of(*digit),
                _ => {}
            }
        }
        if involved().any(|&cell| left[cell].is_empty()) {
            return false;
        }
        for Demand { cells, test } in &self.demands {
            let mut held: Vec<_> = cells.iter().map(|&cell| left[cell]).collect();
            for &cell in cells {
                let mut hold = |digits| {
                    cells
                        .iter()
                        .zip(&mut held)
                        .filter(|it| *it.0 == cell)
                        .for_each(|it| *it.1 = digits);
                    test(&held)
                };
                left[cell] = left[cell].iter().filter(|&digit| hold(Digits::of(digit))).collect();
                if left[cell].is_empty() {
                    cells.iter().for_each(|&cell| self.blame[cell] += 10);
                    return false;
                }
                hold(left[cell]);
            }
        }
        true
    }
}
