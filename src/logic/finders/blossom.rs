//! Death blossom: each candidate of a stem cell forces the same digit into an almost locked set.

use std::ops::ControlFlow::Continue;

use super::als::{Set, almost_locked_sets};
use crate::logic::board::Board;
use crate::logic::candidate_set::{CandidateSet, Effect};
use crate::logic::geometry::seeing_all;
use crate::logic::search::{Finding, Flow, Search};
use crate::logic::wording::{Argument, Phrase};
use crate::logic::{LinkKind, Node, Pattern, Role};
use crate::{Candidate, Cell, CellSet, Digit};

pub(crate) fn search(search: &mut Search) -> Flow {
    let board = search.board();
    let sets = almost_locked_sets(board, 8);
    let sets: Vec<_> = sets.iter().map(|set| (set, set.seen(board))).collect();
    for stem in board.open() - board.cells_with(1) {
        search.proceed()?;
        let petals = |held: Digit| sets.iter().filter(move |(_, seen)| seen[held].contains(stem));
        let mut targets = board.candidates();
        for held in board.digits(stem) {
            targets = targets & petals(held).fold(CandidateSet::EMPTY, |all, petal| all | petal.1);
            targets[held] = CellSet::EMPTY;
        }
        for target @ Candidate { digit, .. } in targets.iter() {
            let smallest = |held| Some((held, *petals(held).find(|it| it.1.contains(target))?.0));
            let petals = board.digits(stem).iter().filter_map(smallest).collect();
            search.offer(Blossom { stem, digit, petals })?;
        }
    }
    Continue(())
}

struct Blossom {
    stem: Cell,
    digit: Digit,
    /// For each candidate of the stem, the set that would lose it.
    petals: Vec<(Digit, Set)>,
}

impl Blossom {
    fn holders(&self, board: &Board) -> CellSet {
        self.petals.iter().fold(CellSet::EMPTY, |all, petal| all | petal.1.cells)
            & board.places(self.digit)
    }
}

impl Finding for Blossom {
    fn effect(&self, board: &Board) -> Effect {
        Effect::removing(board.select(self.digit, seeing_all(self.holders(board))))
    }

    fn size(&self) -> usize {
        self.petals.iter().map(|petal| 1 + petal.1.size).sum()
    }

    fn describe(&self, board: &Board) -> (Pattern, Phrase) {
        let Self { stem, digit, .. } = *self;
        let mut pattern = Pattern::default()
            .cells(Role::Base, stem)
            .candidates(Role::Cover, board.select(board.digits(stem), stem))
            .candidates(Role::On, Node::new(digit, self.holders(board)));
        let mut cases = Vec::new();
        for &(held, petal) in &self.petals {
            let lost = petal.node(board, held);
            pattern = pattern.candidates(Role::Cover, lost);
            pattern = petal.cite(board, pattern.link(LinkKind::Weak, Node::new(held, stem), lost));
            cases.push(Phrase::new("petal").with("held", held).with("set", petal.notation()));
        }
        let phrase = Phrase::new("death-blossom")
            .with("stem", stem)
            .with("held", Argument::any(board.digits(stem)))
            .with("cases", Argument::clauses(cases))
            .with("digit", digit)
            .with("holders", Argument::any(self.holders(board)));
        (pattern, phrase)
    }
}
