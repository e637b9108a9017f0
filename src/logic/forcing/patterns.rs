//! The small patterns that a propagation uses between singles.
//!
//! All four say the same thing: one or two constraints have shrunk to lie inside as many others,
//! which then lose their remaining members. That lets a propagation look only at the constraints it
//! has just changed, where the finders for hints scan the whole board.

use super::constraints::{
    CandidateId, Constraint, ConstraintKind, ConstraintSet, is_pair, is_single,
};
use super::set::Numbered;
use super::table::{CandidateTable, Context};
use crate::logic::geometry::count;
use crate::{Digit, House, HouseKind};

/// In the order that they are tried.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Shape {
    Locked,
    HiddenPair,
    NakedPair,
    XWing,
}

/// A shape at a place. Locked candidates have one base and one cover, given twice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct SmallPattern {
    pub(super) shape: Shape,
    pub(super) bases: [Constraint; 2],
    pub(super) covers: [Constraint; 2],
    /// The places of each base that lie in the covers.
    pub(super) inside: u16,
}

/// Where a pattern comes among those of its shape.
pub(super) type Order = [u16; 3];

const ROWS_OF_BOX: [u16; 3] = [0o007, 0o070, 0o700];
const COLUMNS_OF_BOX: [u16; 3] = [0o111, 0o222, 0o444];

impl SmallPattern {
    fn size(self) -> usize {
        if self.shape == Shape::Locked { 1 } else { 2 }
    }

    pub(super) fn bases(self) -> impl Iterator<Item = Constraint> {
        self.bases.into_iter().take(self.size())
    }

    /// The members of the covers that are in no base.
    pub(super) fn removals(self, table: &CandidateTable) -> impl Iterator<Item = CandidateId> {
        let members = self.covers.into_iter().take(self.size()).flat_map(|it| table.members(it));
        let seat = self.bases[0].index() / 81;
        members.filter(move |candidate| !self.bases.contains(&candidate.seats()[seat].0))
    }
}

/// Lists the patterns that have a base in `touched` and remove something.
pub(super) fn find(
    context: &Context,
    table: &CandidateTable,
    touched: &ConstraintSet,
    found: &mut Vec<(Order, SmallPattern)>,
) {
    let mut scan = Scan { context, table, found };
    for constraint in touched.iter() {
        let places = table.places(constraint);
        if is_single(places) || places == 0 {
            continue;
        }
        if let ConstraintKind::Places(house, digit) = constraint.kind() {
            scan.locked(constraint, house, digit, places);
        }
        if is_pair(places) {
            scan.pairs(constraint);
        }
    }
}

struct Scan<'a> {
    context: &'a Context<'a>,
    table: &'a CandidateTable,
    found: &'a mut Vec<(Order, SmallPattern)>,
}

impl Scan<'_> {
    fn locked(&mut self, base: Constraint, house: House, digit: Digit, places: u16) {
        let first = places.trailing_zeros() as usize;
        let (across, down) = (ROWS_OF_BOX[first / 3], COLUMNS_OF_BOX[first % 3]);
        let (pass, inside, seat) = match house.kind() {
            HouseKind::Box if places & !down == 0 => (0, down, 3),
            HouseKind::Box => (1, across, 2),
            HouseKind::Column => (2, across, 1),
            HouseKind::Row => (3, across, 1),
        };
        if places & !inside != 0 {
            return;
        }
        let cover = base.first(places).seats()[seat].0;
        if count(self.table.places(cover)) > count(places) {
            let order = [pass * 27 + house.index(), cover.index() / 9, digit.index()];
            let pattern =
                SmallPattern { shape: Shape::Locked, bases: [base; 2], covers: [cover; 2], inside };
            self.found.push((order.map(|key| key as u16), pattern));
        }
    }

    /// A pair needs room: in a smaller house, or with fewer digits to place, it is also a simpler
    /// pattern, and is left to that.
    fn pairs(&mut self, base: Constraint) {
        let Context { empty_cells, unplaced, .. } = self.context;
        match base.kind() {
            ConstraintKind::Digits(cell) => {
                let [row, column, block] = cell.houses();
                for (house, seat) in [(block, 1), (row, 2), (column, 3)] {
                    if empty_cells[house.index()] >= 4 {
                        let cells = |place| Constraint::of_cell(house.cell(place));
                        self.twins(Shape::NakedPair, base, cells, seat, [scan_order(house), 0]);
                    }
                }
            }
            ConstraintKind::Places(house, digit) => {
                if empty_cells[house.index()] > 4 {
                    let digits = |index| Constraint::of_house(house, Digit::from_index(index));
                    self.twins(Shape::HiddenPair, base, digits, 0, [scan_order(house), 0]);
                }
                if house.kind() != HouseKind::Box && unplaced[digit.index()] >= 4 {
                    let family = house.index() / 9;
                    let lines =
                        |nth| Constraint::of_house(House::from_index(family * 9 + nth), digit);
                    let order = [1 - family as u16, digit.index() as u16];
                    self.twins(Shape::XWing, base, lines, 3 - family, order);
                }
            }
        }
    }

    /// Pairs `base` with each of its nine `family` that has the same two places. The covers are
    /// the constraints at `seat` of its two members.
    #[inline]
    fn twins(
        &mut self,
        shape: Shape,
        base: Constraint,
        family: impl Fn(usize) -> Constraint,
        seat: usize,
        [major, minor]: [u16; 2],
    ) {
        let inside = self.table.places(base);
        let alike = (0..9).fold(0, |alike, nth| {
            alike | u16::from(self.table.places(family(nth)) == inside) << nth
        });
        if is_single(alike) {
            return;
        }
        let covers = [inside, inside & (inside - 1)].map(|rest| base.first(rest).seats()[seat].0);
        if covers.iter().all(|&cover| is_pair(self.table.places(cover))) {
            return;
        }
        let own: u16 = (0..9).filter(|&nth| family(nth) == base).map(|nth| 1 << nth).sum();
        for nth in (0..9).filter(|nth| (alike & !own) >> nth & 1 != 0) {
            let bases = [base.min(family(nth)), base.max(family(nth))];
            self.found.push((
                [major, own | 1 << nth, minor],
                SmallPattern { shape, bases, covers, inside },
            ));
        }
    }
}

/// Boxes, then columns, then rows.
fn scan_order(house: House) -> u16 {
    (2 - house.kind() as u16) * 9 + u16::from(house.number())
}
