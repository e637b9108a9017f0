//! Two strong links on one digit: skyscraper, two-string kite, turbot fish and empty rectangle.

use std::ops::ControlFlow::Continue;

use super::chain::{Bond, Chain};
use crate::logic::board::Board;
use crate::logic::geometry::{across, crossing, houses_holding};
use crate::logic::search::{Flow, Search};
use crate::{Cell, CellSet, Digit, House, HouseKind};

/// The links between the two places of `digit` in each house that has just two.
fn conjugates(board: &Board, digit: Digit) -> impl Iterator<Item = (House, [Cell; 2])> {
    let places = board.places(digit);
    House::all().take(if places.is_empty() { 0 } else { 27 }).filter_map(move |house| {
        let mut places = (places & house.cells()).iter();
        let pair = [places.next()?, places.next()?];
        places.next().is_none().then_some((house, pair))
    })
}

/// The links of [`conjugates`], each in both directions.
pub(super) fn conjugate_bonds(board: &Board, digit: Digit) -> impl Iterator<Item = (House, Bond)> {
    conjugates(board, digit).flat_map(move |(house, [one, other])| {
        [(one, other), (other, one)]
            .map(|(from, to)| (house, Bond::in_house(house, digit, from, to)))
    })
}

pub(crate) fn skyscrapers(search: &mut Search) -> Flow {
    two_links(search, |[one, other], joint| {
        one == other && one != HouseKind::Box && joint == across(one)
    })
}

pub(crate) fn kites(search: &mut Search) -> Flow {
    two_links(search, |links, joint| {
        links == [HouseKind::Row, HouseKind::Column] && joint == HouseKind::Box
    })
}

pub(crate) fn turbot_fish(search: &mut Search) -> Flow {
    two_links(search, |_, _| true)
}

/// Offers the chains for which `shape` accepts the kinds of the two houses and of their joint.
fn two_links(search: &mut Search, shape: impl Fn([HouseKind; 2], HouseKind) -> bool) -> Flow {
    let board = search.board();
    for digit in Digit::all() {
        let (mut links, mut total) = ([(House::from_index(0), [Cell::from_index(0); 2]); 27], 0);
        for link in conjugates(board, digit) {
            links[total] = link;
            total += 1;
        }
        for (index, &(first, [a, b])) in links[..total].iter().enumerate() {
            for &(second, [c, d]) in &links[index + 1..total] {
                if a == c || a == d || b == c || b == d {
                    continue;
                }
                for [start, near, far, end] in
                    [[a, b, c, d], [a, b, d, c], [b, a, c, d], [b, a, d, c]]
                {
                    if !near.peers().contains(far) {
                        continue;
                    }
                    let joint = CellSet::from(near) | far.into();
                    let victims = (board.places(digit) & start.peers() & end.peers()) - joint;
                    let fits = |joint: House| shape([first.kind(), second.kind()], joint.kind());
                    if !victims.is_empty() && houses_holding(joint).any(fits) {
                        let one = Bond::in_house(first, digit, start, near);
                        let other = Bond::in_house(second, digit, far, end);
                        search.offer(Chain::short(&[one, other], victims))?;
                    }
                }
            }
        }
    }
    Continue(())
}

pub(crate) fn empty_rectangles(search: &mut Search) -> Flow {
    for digit in Digit::all() {
        let links = conjugate_bonds(search.board(), digit);
        for (line, link) in links.take_while(|(house, _)| house.kind() != HouseKind::Box) {
            empty_rectangles_from(search, line, link)?;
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
