//! Templates: all the ways to place one digit once in every house.
//!
//! A cell that is in every template of one digit is closed to the others, which can make them claim
//! cells in turn.

use std::ops::ControlFlow::Continue;

use crate::logic::board::Board;
use crate::logic::candidate_set::{CandidateSet, Effect};
use crate::logic::geometry::houses;
use crate::logic::search::{Finding, Flow, Search};
use crate::logic::wording::{Argument, Phrase};
use crate::logic::{Node, Pattern, Role};
use crate::{CellSet, Digit, DigitSet, House, HouseKind};

#[derive(Clone, Copy)]
pub(super) struct Templates<'a> {
    digit: Digit,
    /// Cells that are in every template of their digit, given the claims before them.
    claims: &'a [Node],
    count: usize,
    in_some: CellSet,
    in_all: CellSet,
}

impl<'a> Templates<'a> {
    pub(super) fn of(board: &Board, digit: Digit, claims: &'a [Node]) -> Self {
        let mut templates =
            Self { digit, claims, count: 0, in_some: CellSet::EMPTY, in_all: CellSet::ALL };
        let rows: Vec<_> = open_rows(board, digit).collect();
        let others = claims.iter().filter(|claim| claim.digit != digit);
        let free = others.fold(board.places(digit), |free, claim| free - claim.cells);
        extend(&rows, free, CellSet::EMPTY, &mut |way| {
            templates.count += 1;
            templates.in_some |= way;
            templates.in_all &= way;
        });
        templates
    }

    /// The places that no template uses.
    pub(super) fn unused(&self, board: &Board) -> CellSet {
        board.places(self.digit) - self.in_some
    }
}

/// Each way to place `digit` in the houses that lack it.
pub(super) fn ways(board: &Board, digit: Digit) -> Vec<CellSet> {
    let (rows, mut ways) = (Vec::from_iter(open_rows(board, digit)), Vec::new());
    extend(&rows, board.places(digit), CellSet::EMPTY, &mut |way| ways.push(way));
    ways
}

fn extend(rows: &[House], free: CellSet, chosen: CellSet, visit: &mut impl FnMut(CellSet)) {
    let Some((row, rest)) = rows.split_first() else { return visit(chosen) };
    for cell in free & row.cells() {
        extend(rest, free - cell.peers(), chosen | cell.into(), visit);
    }
}

fn open_rows(board: &Board, digit: Digit) -> impl Iterator<Item = House> {
    houses(HouseKind::Row).filter(move |&row| !board.places_in(row, digit).is_empty())
}

pub(crate) fn search(search: &mut Search) -> Flow {
    let (mut claims, mut claimed) = (Vec::new(), CellSet::EMPTY);
    loop {
        let known = claims.len();
        for digit in Digit::all() {
            let templates = Templates::of(search.board(), digit, &claims[..known]);
            search.offer(templates)?;
            let fresh = templates.in_all - claimed;
            claimed |= fresh;
            claims.extend((!fresh.is_empty()).then_some(Node::new(digit, fresh)));
        }
        if claims.len() == known {
            return Continue(());
        }
    }
}

impl Finding for Templates<'_> {
    fn effect(&self, board: &Board) -> Effect {
        Effect {
            placed: CandidateSet::of(self.digit, self.in_all),
            removed: CandidateSet::of(self.digit, self.unused(board)),
        }
    }

    fn size(&self) -> usize {
        // A digit has at most 46,656 templates.
        self.claims.len() << 16 | self.count
    }

    fn describe(&self, board: &Board) -> (Pattern, Phrase) {
        let mut pattern =
            Pattern::default().candidates(Role::Base, Node::new(self.digit, self.in_some));
        for digit in
            self.claims.iter().map(|claim| claim.digit).collect::<DigitSet>() | self.digit.into()
        {
            pattern = pattern.houses(Role::Base, open_rows(board, digit), digit);
        }
        pattern =
            self.claims.iter().fold(pattern, |all, &claim| all.candidates(Role::Cover, claim));
        let claim = |it: &Node| {
            Phrase::new("template-claim").with("digit", it.digit).with("cells", it.cells)
        };
        let unused = self.unused(board);
        let facts = match (unused.is_empty(), self.in_all.is_empty()) {
            (false, true) => "unused",
            (true, false) => "used",
            _ => "both",
        };
        let ways = Phrase::new("template-ways")
            .with("digit", self.digit)
            .with("count", self.count)
            .with("facts", facts)
            .with("unused", Argument::any(unused))
            .with("used", self.in_all);
        let phrase =
            Phrase::new(if self.claims.is_empty() { "template" } else { "template-overlay" });
        let claims = Argument::clauses(self.claims.iter().map(claim));
        (pattern, phrase.with("ways", ways).with("claims", claims))
    }
}
