//! Contradictions of counting, such as eight cells with seven digits between them, or a digit with
//! two columns for three rows. Guessing finds these only by trying every order.
//!
//! Each is a failure to pair off nine groups with nine places: a house's cells with the digits, or
//! a digit's rows with the columns. A pairing is kept for each, and repaired when it loses a pair.

use super::groups::{ALL_PLACES, GROUPS, Id, members, ones};
use crate::House;

const UNPAIRED: u8 = 9;

/// Nine groups, no two of which can have their true candidate in the same place.
struct Pairing {
    groups: [usize; 9],
    /// The place that each group has been given.
    places: [u8; 9],
}

pub(super) struct Pigeonholes(Vec<Pairing>);

impl Pigeonholes {
    pub(super) fn new() -> Self {
        let houses = House::all().map(|house| std::array::from_fn(|i| house.cell(i).index()));
        let digits = (0..9).map(|digit| std::array::from_fn(|row| 81 + digit * 9 + row));
        let unpaired = |groups| Pairing { groups, places: [UNPAIRED; 9] };
        Self(houses.chain(digits).map(unpaired).collect())
    }

    /// If some groups have too few places left in `open`, their candidates in the other places:
    /// one of those must be true, and none can be.
    pub(super) fn shortage(&mut self, open: &[u16; GROUPS]) -> Option<Vec<Id>> {
        self.0.iter_mut().find_map(|pairing| pairing.repair(open))
    }
}

impl Pairing {
    fn repair(&mut self, open: &[u16; GROUPS]) -> Option<Vec<Id>> {
        let open = self.groups.map(|group| open[group]);
        let lost: u16 = (0..9).map(|i| (!open[i] >> self.places[i] & 1) << i).sum();
        ones(lost).for_each(|pigeon| self.places[pigeon] = UNPAIRED);
        for pigeon in ones(lost) {
            let mut tried = 0;
            if !self.find_place(pigeon, &open, &mut tried) {
                let crowd = (0..9).filter(|&i| i == pigeon || tried >> self.places[i] & 1 == 1);
                let elsewhere = |i: usize| members(self.groups[i], ALL_PLACES & !tried);
                return Some(crowd.flat_map(elsewhere).collect());
            }
        }
        None
    }

    /// Gives `pigeon` a place that is free, or whose holder can move on in the same way.
    fn find_place(&mut self, pigeon: usize, open: &[u16; 9], tried: &mut u16) -> bool {
        let untried = open[pigeon] & !*tried;
        *tried |= untried;
        let taken: u16 = self.places.iter().fold(0, |taken, place| taken | 1 << place);
        let found = ones(untried & !taken).next().or_else(|| {
            ones(untried).find(|&place| {
                let holder = self.places.iter().position(|&held| usize::from(held) == place);
                holder.is_some_and(|holder| self.find_place(holder, open, tried))
            })
        });
        found.map(|place| self.places[pigeon] = place as u8).is_some()
    }
}
