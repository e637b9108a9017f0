//! The small patterns that a propagation uses between singles.
//!
//! All four say the same thing: one or two choices have shrunk to lie inside as many others, which
//! then lose their remaining members. That lets a propagation look only at the choices it has just
//! changed, where the finders for hints scan the whole board.

use super::marks::{Between, Choice, ChoiceSet, Mark, is_pair, is_single};
use super::set::Numbered;
use super::sheet::{Context, Sheet};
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
pub(super) struct Pattern {
    pub(super) shape: Shape,
    pub(super) bases: [Choice; 2],
    pub(super) covers: [Choice; 2],
    /// The places of each base that lie in the covers.
    pub(super) inside: u16,
}

/// Where a pattern comes among those of its shape.
pub(super) type Order = [u16; 3];

const ROWS_OF_BOX: [u16; 3] = [0o007, 0o070, 0o700];
const COLUMNS_OF_BOX: [u16; 3] = [0o111, 0o222, 0o444];

impl Pattern {
    fn size(self) -> usize {
        if self.shape == Shape::Locked { 1 } else { 2 }
    }

    pub(super) fn bases(self) -> impl Iterator<Item = Choice> {
        self.bases.into_iter().take(self.size())
    }

    /// The members of the covers that are in no base.
    pub(super) fn removals(self, sheet: &Sheet) -> impl Iterator<Item = Mark> {
        let members = self.covers.into_iter().take(self.size()).flat_map(|it| sheet.members(it));
        let seat = self.bases[0].index() / 81;
        members.filter(move |mark| !self.bases.contains(&mark.seats()[seat].0))
    }
}

/// Lists the patterns that have a base in `touched` and remove something.
pub(super) fn find(
    context: &Context,
    sheet: &Sheet,
    touched: &ChoiceSet,
    found: &mut Vec<(Order, Pattern)>,
) {
    let mut scan = Scan { context, sheet, found };
    for choice in touched.iter() {
        let places = sheet.places(choice);
        if is_single(places) || places == 0 {
            continue;
        }
        if let Between::Places(house, digit) = choice.between() {
            scan.locked(choice, house, digit, places);
        }
        if is_pair(places) {
            scan.pairs(choice);
        }
    }
}

struct Scan<'a> {
    context: &'a Context<'a>,
    sheet: &'a Sheet,
    found: &'a mut Vec<(Order, Pattern)>,
}

impl Scan<'_> {
    fn locked(&mut self, base: Choice, house: House, digit: Digit, places: u16) {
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
        if count(self.sheet.places(cover)) > count(places) {
            let order = [pass * 27 + house.index(), cover.index() / 9, digit.index()];
            let pattern =
                Pattern { shape: Shape::Locked, bases: [base; 2], covers: [cover; 2], inside };
            self.found.push((order.map(|key| key as u16), pattern));
        }
    }

    /// A pair needs room: in a smaller house, or with fewer digits to place, it is also a simpler
    /// pattern, and is left to that.
    fn pairs(&mut self, base: Choice) {
        let Context { empty_cells, unplaced, .. } = self.context;
        match base.between() {
            Between::Digits(cell) => {
                let [row, column, block] = cell.houses();
                for (house, seat) in [(block, 1), (row, 2), (column, 3)] {
                    if empty_cells[house.index()] >= 4 {
                        let cells = |place| Choice::of_cell(house.cell(place));
                        self.twins(Shape::NakedPair, base, cells, seat, [scan_order(house), 0]);
                    }
                }
            }
            Between::Places(house, digit) => {
                if empty_cells[house.index()] > 4 {
                    let digits = |index| Choice::of_house(house, Digit::from_index(index));
                    self.twins(Shape::HiddenPair, base, digits, 0, [scan_order(house), 0]);
                }
                if house.kind() != HouseKind::Box && unplaced[digit.index()] >= 4 {
                    let family = house.index() / 9;
                    let lines = |nth| Choice::of_house(House::from_index(family * 9 + nth), digit);
                    let order = [1 - family as u16, digit.index() as u16];
                    self.twins(Shape::XWing, base, lines, 3 - family, order);
                }
            }
        }
    }

    /// Pairs `base` with each of its nine `family` that has the same two places. The covers are
    /// the choices at `seat` of its two members.
    #[inline]
    fn twins(
        &mut self,
        shape: Shape,
        base: Choice,
        family: impl Fn(usize) -> Choice,
        seat: usize,
        [major, minor]: [u16; 2],
    ) {
        let inside = self.sheet.places(base);
        let alike = (0..9).fold(0, |alike, nth| {
            alike | u16::from(self.sheet.places(family(nth)) == inside) << nth
        });
        if is_single(alike) {
            return;
        }
        let covers = [inside, inside & (inside - 1)].map(|rest| base.first(rest).seats()[seat].0);
        if covers.iter().all(|&cover| is_pair(self.sheet.places(cover))) {
            return;
        }
        let own: u16 = (0..9).filter(|&nth| family(nth) == base).map(|nth| 1 << nth).sum();
        for nth in (0..9).filter(|nth| (alike & !own) >> nth & 1 != 0) {
            let bases = [base.min(family(nth)), base.max(family(nth))];
            self.found
                .push(([major, own | 1 << nth, minor], Pattern { shape, bases, covers, inside }));
        }
    }
}

/// Boxes, then columns, then rows.
fn scan_order(house: House) -> u16 {
    (2 - house.kind() as u16) * 9 + u16::from(house.number())
}
