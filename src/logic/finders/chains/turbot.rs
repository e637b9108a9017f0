//! Two strong links on one digit: skyscraper, two-string kite, turbot fish and empty rectangle.

use std::ops::ControlFlow::Continue;

use super::chain::{Bond, Chain, Within};
use crate::logic::board::Board;
use crate::logic::geometry::{across, count, crossing, houses_holding, seeing_all};
use crate::logic::search::{Flow, Search};
use crate::{CellSet, Digit, House, HouseKind};

/// The link between the two places of `digit` in `house`, if it has just two.
pub(super) fn conjugate(board: &Board, house: House, digit: Digit) -> Option<Bond> {
    if count(board.place_mask(house, digit)) != 2 {
        return None;
    }
    let places = board.places_in(house, digit);
    let first = CellSet::from(places.first()?);
    Some(Bond::in_house(house, digit, first, places - first))
}

pub(in crate::logic::finders) fn skyscrapers(search: &mut Search) -> Flow {
    two_links(search, |[one, other], joint| {
        one == other && one != HouseKind::Box && joint == across(one)
    })
}

pub(in crate::logic::finders) fn kites(search: &mut Search) -> Flow {
    two_links(search, |links, joint| {
        links == [HouseKind::Row, HouseKind::Column] && joint == HouseKind::Box
    })
}

pub(in crate::logic::finders) fn turbot_fish(search: &mut Search) -> Flow {
    two_links(search, |_, _| true)
}

/// Offers the chains for which `shape` accepts the kinds of the two houses and of their joint.
fn two_links(search: &mut Search, shape: impl Fn([HouseKind; 2], HouseKind) -> bool) -> Flow {
    let board = search.board();
    for digit in Digit::all().filter(|&digit| !board.places(digit).is_empty()) {
        let (mut links, mut total) = ([None; 27], 0);
        for bond in House::all().filter_map(|house| conjugate(board, house, digit)) {
            links[total] = Some(bond);
            total += 1;
        }
        for (index, one) in links[..total].iter().flatten().enumerate() {
            for one in [*one, one.reversed()] {
                let joinable = seeing_all(one.to.cells) - one.from.cells;
                for other in links[index + 1..total].iter().flatten() {
                    for other in [*other, other.reversed()] {
                        if !(other.from.cells & joinable).is_empty() {
                            offer_pair(search, [one, other], &shape)?;
                        }
                    }
                }
            }
        }
    }
    Continue(())
}

fn offer_pair(
    search: &mut Search,
    bonds @ [one, other]: [Bond; 2],
    shape: impl Fn([HouseKind; 2], HouseKind) -> bool,
) -> Flow {
    let (ends, joint) = (one.from.cells | other.to.cells, one.to.cells | other.from.cells);
    let victims = (search.board().places(one.to.digit) & seeing_all(ends)) - joint;
    if !victims.is_empty()
        && (ends | joint).len() == 4
        && let (Within::House(first), Within::House(second)) = (one.within, other.within)
        && houses_holding(joint).any(|joint| shape([first.kind(), second.kind()], joint.kind()))
    {
        search.offer(Chain::short(&bonds, victims))?;
    }
    Continue(())
}

pub(in crate::logic::finders) fn empty_rectangles(search: &mut Search) -> Flow {
    let board = search.board();
    for digit in Digit::all().filter(|&digit| !board.places(digit).is_empty()) {
        for line in House::all().take(18) {
            if let Some(link) = conjugate(board, line, digit) {
                for link in [link, link.reversed()] {
                    empty_rectangles_from(search, line, link)?;
                }
            }
        }
    }
    Continue(())
}

/// `link` runs along `line`, from its far place to the one that looks into the box.
fn empty_rectangles_from(search: &mut Search, line: House, link: Bond) -> Flow {
    let (board, digit) = (search.board(), link.to.digit);
    let through = |cells| houses_holding(cells).find(|house| house.kind() == across(line.kind()));
    let (Some(near), Some(far)) = (through(link.to.cells), through(link.from.cells)) else {
        return Continue(());
    };
    let apart = |block: &House| (block.cells() & (line.cells() | far.cells())).is_empty();
    for block in crossing(near, HouseKind::Box).filter(apart) {
        let places = board.places_in(block, digit);
        let (facing, rest) = (places & near.cells(), places - near.cells());
        let Some(arm) = houses_holding(rest).find(|house| house.kind() == line.kind()) else {
            continue;
        };
        let victims = board.places_in(far, digit) & arm.cells();
        if !victims.is_empty() && !(facing - arm.cells()).is_empty() {
            let bonds = [link, Bond::in_house(block, digit, facing, rest)];
            search.offer(Chain::short(&bonds, victims))?;
        }
    }
    Continue(())
}
