//! Rules that tie two cells: dots, whispers, clones, indexes and the negative rules.

use super::links::{Tie, weak};
use crate::variant::logic::prelude::*;

/// A digit with more places than this in a house is not looked at.
const MOST_PLACES: usize = 4;

pub fn partner(board: &Board, cell: usize) -> Finding {
    let model = board.model;
    let bites = |bond: &&Bond| {
        !(board.digits(bond.other) - model.partners(cell, **bond, board.digits(cell))).is_empty()
    };
    offer(board, Partner { cell, rule: model.bonds(cell).iter().find(bites)?.rule })
}

/// What one cell allows in those that a rule ties to it.
struct Partner {
    cell: usize,
    rule: usize,
}

impl Partner {
    fn allowed(&self, model: &Model, held: Digits) -> impl Iterator<Item = (usize, Digits)> {
        let bonds = model.bonds(self.cell).iter().filter(|bond| bond.rule == self.rule);
        bonds.map(move |&bond| (bond.other, model.partners(self.cell, bond, held)))
    }
}

impl Insight for Partner {
    fn effect(&self, board: &Board) -> Effect {
        Effect::keeping(board, self.allowed(board.model, board.digits(self.cell)))
    }

    fn describe(&self, sketch: &mut Sketch, effect: &Effect) -> Phrase {
        let all = sketch.model.digits;
        sketch.cells(Role::Base, [self.cell]);
        sketch.candidates(Role::Base, [self.cell], all);
        let held = sketch.board.digits(self.cell);
        // The cell's own candidates are told only if they matter.
        let is_open = Effect::keeping(sketch.board, self.allowed(sketch.model, all)).removed
            == effect.removed;
        let mut groups: Vec<(Digits, Vec<usize>)> = Vec::new();
        for (other, allowed) in self.allowed(sketch.model, if is_open { all } else { held }) {
            if (sketch.board.digits(other) - allowed).is_empty() {
                continue;
            }
            match groups.iter_mut().find(|group| group.0 == allowed) {
                Some(group) => group.1.push(other),
                None => groups.push((allowed, vec![other])),
            }
        }
        let law = sketch.law(self.rule);
        effect.losers().for_each(|other| sketch.sight(self.cell, other));
        // Whichever list is shorter: what the other cell can be, or what it cannot.
        let limits = groups.into_iter().map(|(allowed, cells)| {
            let is_few = (1..=all.len() / 2 + 1).contains(&allowed.len());
            say(if is_few { "partner-only" } else { "partner-not" })
                .with("digits", sketch.any(if is_few { allowed } else { all - allowed }))
                .with("cells", sketch.cells(Role::Cover, cells))
        });
        let limits = Argument::clauses(limits);
        say(if is_open { "partner-any" } else { "partner" })
            .with("law", law)
            .with("cell", sketch.cell(self.cell))
            .with("holding", sketch.holding(self.cell))
            .with("limits", limits)
    }
}

pub fn shared(board: &Board, cell: usize) -> Finding {
    let bonds = Some(board.model.bonds(cell)).filter(|_| board.is_open(cell))?;
    let open = |bond: &&Bond| board.is_open(bond.other);
    bonds.iter().enumerate().filter(|(_, bond)| open(bond)).find_map(|(place, &second)| {
        let firsts = bonds[..place].iter().filter(open);
        let mut firsts = firsts.filter(|first| board.model.sees(first.other, second.other));
        firsts.find_map(|&first| offer(board, Shared { cell, bonds: [first, second] }))
    })
}

/// A cell's digit would force the same digit on two cells that see each other.
struct Shared {
    cell: usize,
    bonds: [Bond; 2],
}

impl Shared {
    /// Each such digit, and the one that it forces.
    fn clashes(&self, board: &Board) -> impl Iterator<Item = (u8, u8)> {
        board.digits(self.cell).iter().filter_map(|digit| {
            let [first, second] = self.bonds.map(|bond| {
                board.model.partners(self.cell, bond, Digits::of(digit)) & board.digits(bond.other)
            });
            Some((digit, first.single().filter(|_| first == second)?))
        })
    }
}

impl Insight for Shared {
    fn effect(&self, board: &Board) -> Effect {
        Effect::removing(board, [(self.cell, self.clashes(board).map(|it| it.0).collect())])
    }

    fn describe(&self, sketch: &mut Sketch, _: &Effect) -> Phrase {
        let others = self.bonds.map(|bond| bond.other);
        let mut laws = self.bonds.map(|bond| sketch.law(bond.rule)).to_vec();
        laws.dedup();
        sketch.sight(others[0], others[1]);
        sketch.cells(Role::Base, [self.cell]);
        sketch.candidates(Role::Cover, others, self.clashes(sketch.board).map(|it| it.1).collect());
        let cases = self.clashes(sketch.board).map(|(digit, forced)| {
            let case = say("shared-partner-case").with("fact", sketch.fact(self.cell, digit));
            case.with("digit", sketch.digit(forced))
        });
        say("shared-partner")
            .with("cases", Argument::clauses(cases))
            .with("law", Argument::clauses(laws))
            .with("cells", sketch.cells(Role::Cover, others))
    }
}

pub fn no_room(board: &Board, house: usize) -> Finding {
    let model = board.model;
    let cells = &model.houses[house].cells;
    model.digits.iter().find_map(|digit| {
        let mut places = board.places(cells, digit);
        let is_few = (2..=MOST_PLACES).contains(&places.clone().count());
        let is_bonded = is_few && places.any(|cell| !model.bonds(cell).is_empty());
        is_bonded.then(|| offer(board, NoRoom { house, digit }))?
    })
}

/// Every place for a digit in a house rules out the same candidate.
struct NoRoom {
    house: usize,
    digit: u8,
}

impl Insight for NoRoom {
    fn effect(&self, board: &Board) -> Effect {
        let places = board.places(&board.model.houses[self.house].cells, self.digit);
        let rivals = places.map(|cell| {
            // A digit that is placed has no links.
            let links = board.is_open(cell).then(|| weak(board, (cell, self.digit)));
            links.into_iter().flatten().map(|link| link.0).collect::<Vec<_>>()
        });
        let common = rivals.reduce(|mut common, rivals| {
            common.retain(|mark| rivals.contains(mark));
            common
        });
        Effect::removing(
            board,
            common.into_iter().flatten().map(|(cell, it)| (cell, Digits::of(it))),
        )
    }

    fn describe(&self, sketch: &mut Sketch, effect: &Effect) -> Phrase {
        let (board, cells) = (sketch.board, &sketch.model.houses[self.house].cells);
        let mut rules = Vec::new();
        for place in board.places(cells, self.digit) {
            let links = weak(board, (place, self.digit));
            for &(cell, lost) in &effect.removed {
                let tie = links.iter().find(|link| link.0.0 == cell && lost.contains(link.0.1));
                match tie {
                    Some(&(_, Tie::Rule(rule))) if !rules.contains(&rule) => rules.push(rule),
                    _ => {}
                }
            }
        }
        let laws: Vec<_> = rules.into_iter().map(|rule| sketch.law(rule)).collect();
        say(if laws.is_empty() { "common-peer" } else { "no-room" })
            .with("law", Argument::clauses(laws))
            .with("base", sketch.house(Role::Base, self.house, Digits::of(self.digit)))
            .with("cells", sketch.places(cells, self.digit, effect))
            .with("digit", sketch.digit(self.digit))
    }
}
