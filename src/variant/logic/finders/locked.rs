//! A digit of a house whose places all see some other cell.

use super::picked;
use super::singles::is_box;
use crate::variant::logic::prelude::*;

pub fn pointing(board: &Board, house: usize) -> Finding {
    is_box(board, house).then(|| intersection(board, house))?
}

pub fn claiming(board: &Board, house: usize) -> Finding {
    (!is_box(board, house)).then(|| intersection(board, house))?
}

fn intersection(board: &Board, house: usize) -> Finding {
    let cells = &board.model.houses[house].cells;
    confined(board, house).find_map(|digit| {
        let places: Vec<_> = board.places(cells, digit).collect();
        let mut covers = board.model.houses_with(&places).filter(|&cover| cover != house);
        covers.find_map(|cover| offer(board, Locked { house, digit, cover: Some(cover) }))
    })
}

pub fn common_peer(board: &Board, house: usize) -> Finding {
    confined(board, house).find_map(|digit| offer(board, Locked { house, digit, cover: None }))
}

/// The digits that some cell could lose to the house.
fn confined(board: &Board, house: usize) -> impl Iterator<Item = u8> {
    let cells = &board.model.houses[house].cells;
    let masks = board.place_masks(cells);
    board.model.digits.iter().filter(move |&digit| {
        let mask = masks[usize::from(digit) - 1];
        let mut peers = board.model.common_peers(picked(cells, mask));
        mask.count_ones() >= 2 && peers.any(|cell| board.digits(cell).contains(digit))
    })
}

struct Locked {
    house: usize,
    digit: u8,
    /// The house that has all the places, if the step is told by that.
    cover: Option<usize>,
}

impl Insight for Locked {
    fn effect(&self, board: &Board) -> Effect {
        let houses = &board.model.houses;
        let places = board.places(&houses[self.house].cells, self.digit);
        let is_covered = |cell| self.cover.is_none_or(|it| houses[it].cells.contains(&cell));
        if !places.clone().all(is_covered) {
            return Effect::NONE;
        }
        let peers = board.model.common_peers(places).filter(|&cell| is_covered(cell));
        Effect::removing(board, peers.map(|cell| (cell, Digits::of(self.digit))))
    }

    fn describe(&self, sketch: &mut Sketch, effect: &Effect) -> Phrase {
        let digits = Digits::of(self.digit);
        let reason = match self.cover {
            Some(cover) => Phrase::new("locked-candidates")
                .with("cover", sketch.house(Role::Cover, cover, digits)),
            None => say("common-peer"),
        };
        reason
            .with("base", sketch.house(Role::Base, self.house, digits))
            .with(
                "cells",
                sketch.places(&sketch.model.houses[self.house].cells, self.digit, effect),
            )
            .with("digit", sketch.digit(self.digit))
    }
}
