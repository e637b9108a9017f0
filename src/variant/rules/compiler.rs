//! From rules, which speak of squares, to constraints, which speak of cells by index.

use super::{Rule, ensure_no_square_repeats};
use crate::variant::constraint::{Constraint, MOST_SETS, Path};
use crate::variant::digits::Digits;
use crate::variant::layout::Layout;
use crate::variant::square::Square;

/// The most edges that are tried for all of a puzzle's automata, which bounds their memory.
const MOST_EDGES: usize = 4_000_000;

/// Turns a puzzle's rules into constraints, one rule at a time.
pub(crate) struct Compiler<'a> {
    pub(super) layout: &'a Layout,
    pub(super) rules: &'a [Rule],
    made: Vec<Constraint>,
    edges_left: usize,
    is_exact: bool,
}

impl<'a> Compiler<'a> {
    pub(crate) fn new(layout: &'a Layout, rules: &'a [Rule]) -> Self {
        Self { layout, rules, made: Vec::new(), edges_left: MOST_EDGES, is_exact: true }
    }

    /// The constraints of one of the rules, without its houses.
    pub(crate) fn compile(&mut self, rule: &Rule) -> impl Iterator<Item = Constraint> + '_ {
        rule.definition().compile(self);
        self.made.drain(..)
    }

    /// Whether the constraints so far say all that their rules do. If not, an automaton was too
    /// large to build, and a solution must pass the plain check as well.
    pub(crate) fn is_exact(&self) -> bool {
        self.is_exact
    }

    fn cell(&self, square: Square) -> usize {
        self.layout.index(square).expect("a rule lies on the board")
    }

    fn cells(&self, squares: &[Square]) -> Vec<usize> {
        squares.iter().map(|&square| self.cell(square)).collect()
    }

    pub(super) fn only(&mut self, square: Square, allows: impl Fn(u8) -> bool) {
        let digits = self.layout.digits().iter().filter(|&digit| allows(digit)).collect();
        self.made.push(Constraint::Only { cell: self.cell(square), digits });
    }

    pub(super) fn distinct(&mut self, squares: &[Square]) {
        self.made.push(Constraint::Distinct(self.cells(squares)));
    }

    pub(super) fn pairs(
        &mut self,
        pairs: impl IntoIterator<Item = [Square; 2]>,
        allows: impl Fn(u8, u8) -> bool,
    ) {
        let digits = self.layout.digits().iter();
        let partners_of = |first| digits.clone().filter(|&second| allows(first, second)).collect();
        let partners: Vec<Digits> = digits.clone().map(partners_of).collect();
        for pair in pairs {
            if pair[0] == pair[1] {
                self.only(pair[0], |digit| allows(digit, digit));
            } else {
                let cells = pair.map(|square| self.cell(square));
                self.made.push(Constraint::Pair { cells, partners: partners.clone() });
            }
        }
    }

    pub(super) fn group(&mut self, squares: &[Square], sets: Vec<Digits>) {
        self.made.push(Constraint::Group { cells: self.cells(squares), sets });
    }

    /// For cells of which every two must be allowed. Where that makes them all differ, and their
    /// digit sets are few, it lists those, which say more than the pairs do.
    pub(super) fn clique(&mut self, squares: &[Square], allows: impl Fn(u8, u8) -> bool) {
        let digits = self.layout.digits().iter();
        let are_friends = |a, b| allows(a, b) || allows(b, a);
        if squares.len() < 3
            || digits.clone().any(|digit| allows(digit, digit))
            || ensure_no_square_repeats(squares).is_err()
        {
            return;
        }
        let mut sets = vec![Digits::EMPTY];
        for _ in squares {
            let grown = |&set: &Digits| {
                let fits = move |&digit: &u8| {
                    set.iter().all(|held| held < digit && are_friends(held, digit))
                };
                digits.clone().filter(fits).map(move |digit| set | Digits::of(digit))
            };
            sets = sets.iter().flat_map(grown).collect();
            if sets.len() > MOST_SETS {
                return;
            }
        }
        self.group(squares, sets);
    }

    pub(super) fn sum(&mut self, terms: impl IntoIterator<Item = (Square, i32)>, total: i32) {
        let terms = terms.into_iter();
        let mut merged: Vec<(usize, i32)> = Vec::with_capacity(terms.size_hint().0);
        for (square, factor) in terms {
            let cell = self.cell(square);
            match merged.iter_mut().find(|term| term.0 == cell) {
                Some(term) => term.1 += factor,
                None => merged.push((cell, factor)),
            }
        }
        merged.retain(|&(_, factor)| factor != 0);
        self.made.push(Constraint::Sum { terms: merged, total });
    }

    pub(super) fn total(&mut self, squares: &[Square], total: u32) {
        self.sum(squares.iter().map(|&square| (square, 1)), total as i32);
    }

    pub(super) fn equal_sums(&mut self, left: &[Square], right: &[Square]) {
        let [left, right] = [(left, 1), (right, -1)]
            .map(|(side, factor)| side.iter().map(move |&square| (square, factor)));
        self.sum(left.chain(right), 0);
    }

    /// See [`Path::new`].
    pub(super) fn path<State: Copy + Ord>(
        &mut self,
        squares: &[Square],
        start: State,
        next: impl Fn(State, usize, u8) -> Option<State>,
        accepts: impl Fn(State) -> bool,
    ) {
        let (cells, digits) = (self.cells(squares), self.layout.digits());
        let path = Path::new(cells, digits, start, next, accepts, &mut self.edges_left);
        self.is_exact &= path.is_some();
        self.made.extend(path.map(Constraint::Path));
    }
}
