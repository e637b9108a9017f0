//! The ways to fill a few cells so that they have a given sum.

use super::terms::Terms;
use crate::variant::logic::prelude::*;

/// The most cells that ways are looked for in.
pub const MOST_CELLS: usize = 9;
/// A search gives up after this many digits, and then rules nothing out.
const PATIENCE: u32 = 5000;

/// Something for each cell.
pub type Row<T> = [T; MOST_CELLS];

pub struct Ways<'a> {
    terms: &'a Terms,
    /// For each cell, a bit for each later one that it sees.
    sights: Row<u32>,
    options: Row<Digits>,
}

impl<'a> Ways<'a> {
    pub fn new(board: &Board, terms: &'a Terms) -> Self {
        let (mut sights, mut options) = ([0; MOST_CELLS], [Digits::EMPTY; MOST_CELLS]);
        for (place, &(cell, _)) in terms.open.iter().enumerate() {
            let later = place + 1..terms.open.len();
            let seen = later.filter(|&other| board.model.sees(cell, terms.open[other].0));
            sights[place] = seen.fold(0, |all, other| all | 1 << other);
            options[place] = board.digits(cell);
        }
        Self { terms, sights, options }
    }

    /// The digits that each cell has in some way.
    pub fn used(&self) -> Row<Digits> {
        let mut used = [Digits::EMPTY; MOST_CELLS];
        for place in 0..self.terms.open.len() {
            for digit in self.options[place].iter().map(Digits::of) {
                let mut options = self.options;
                options[place] = digit - used[place];
                let is_decided = self.search(options, &mut |way| {
                    used.iter_mut().zip(way).for_each(|(used, &digit)| *used |= digit);
                    true
                });
                used[place] |= if is_decided { Digits::EMPTY } else { digit };
            }
        }
        used
    }

    /// Those of `digits` that every way has.
    pub fn needed(&self, digits: Digits) -> Digits {
        let mut needed = digits;
        for digit in digits.iter().map(Digits::of) {
            let is_decided = (needed & digit).is_empty()
                || self.search(self.options.map(|it| it - digit), &mut |way| {
                    needed &= way.iter().fold(Digits::EMPTY, |all, &digit| all | digit);
                    true
                });
            needed -= if is_decided { Digits::EMPTY } else { digit };
        }
        needed
    }

    /// All the ways, unless there are more than `most`.
    pub fn list(&self, most: usize) -> Option<Vec<Vec<u8>>> {
        let mut ways = Vec::new();
        let is_decided = self.search(self.options, &mut |way| {
            ways.push(way.iter().filter_map(|digit| digit.first()).collect());
            ways.len() > most
        });
        (is_decided && ways.len() <= most).then_some(ways)
    }

    /// Shows `visit` the ways until it says that it has enough. False if it ran out of patience.
    fn search(&self, options: Row<Digits>, visit: &mut dyn FnMut(&[Digits]) -> bool) -> bool {
        let mut patience = PATIENCE;
        self.extend(0, options, self.terms.total, &mut patience, visit);
        patience > 0
    }

    /// Says whether the search is over.
    fn extend(
        &self,
        place: usize,
        options: Row<Digits>,
        total: i32,
        patience: &mut u32,
        visit: &mut dyn FnMut(&[Digits]) -> bool,
    ) -> bool {
        let open = &self.terms.open;
        let Some(&(_, factor)) = open.get(place) else { return visit(&options[..place]) };
        let (mut least, mut most) = (0, 0);
        for (digits, &(_, factor)) in options.iter().zip(open).skip(place + 1) {
            let Some((first, last)) = digits.first().zip(digits.last()) else { return false };
            let (first, last) = (factor * i32::from(first), factor * i32::from(last));
            (least, most) = (least + first.min(last), most + first.max(last));
        }
        options[place].iter().any(|digit| {
            let rest = total - factor * i32::from(digit);
            (least..=most).contains(&rest) && {
                let mut next = options;
                next[place] = Digits::of(digit);
                ones(self.sights[place]).for_each(|other| next[other] -= Digits::of(digit));
                *patience = patience.saturating_sub(1);
                *patience == 0 || self.extend(place + 1, next, rest, patience, visit)
            }
        })
    }
}
