//! Colouring: candidates that are joined by either-or links fall into two sides, of which exactly
//! one is true. Simple colouring and multi-colouring stay on one digit; 3D Medusa crosses digits.

use std::ops::ControlFlow::Continue;

use crate::logic::board::Board;
use crate::logic::candidate_set::{CandidateSet, Effect};
use crate::logic::search::{Finding, Flow, Search};
use crate::logic::wording::{Argument, Phrase};
use crate::logic::{LinkKind, Pattern, Role};
use crate::{Candidate, Cell, Digit, DigitSet};

/// Smaller clusters prove nothing that locked candidates and pairs do not.
const SMALLEST: usize = 4;

struct Cluster {
    sides: [CandidateSet; 2],
    /// What each side rules out.
    clashes: [CandidateSet; 2],
    /// The links that spread the colours, each from a candidate that already had one.
    links: Vec<[Candidate; 2]>,
}

/// The candidates that are true exactly if this one is false.
fn opposites(board: &Board, of: Candidate, across_digits: bool) -> impl Iterator<Item = Candidate> {
    let Candidate { cell, digit } = of;
    let mate = (board.digits(cell) - digit.into()).single().filter(|_| across_digits);
    let other_place = move |house| (board.places_in(house, digit) - cell.into()).single();
    let places = cell.houses().into_iter().filter_map(other_place);
    (places.map(move |cell| Candidate { cell, digit }))
        .chain(mate.map(|digit| Candidate { cell, digit }))
}

/// The clusters of two candidates or more, by digit.
fn clusters(board: &Board, across_digits: bool) -> Vec<Cluster> {
    let mut clusters = Vec::new();
    let mut colored = CandidateSet::EMPTY;
    let mut queue = std::collections::VecDeque::new();
    for root in board.candidates().iter() {
        if colored.contains(root) || opposites(board, root, across_digits).next().is_none() {
            continue;
        }
        let empty = [CandidateSet::EMPTY; 2];
        let mut cluster = Cluster { sides: empty, clashes: empty, links: Vec::new() };
        colored.insert(root);
        queue.push_back((root, 0));
        while let Some((member, side)) = queue.pop_front() {
            cluster.add(board, member, side, across_digits);
            for next in opposites(board, member, across_digits) {
                if !colored.contains(next) {
                    colored.insert(next);
                    cluster.links.push([member, next]);
                    queue.push_back((next, 1 - side));
                }
            }
        }
        clusters.push(cluster);
    }
    clusters
}

impl Cluster {
    fn add(&mut self, board: &Board, member: Candidate, side: usize, across_digits: bool) {
        let Candidate { cell, digit } = member;
        self.sides[side].insert(member);
        self.clashes[side][digit] |= board.places(digit) & cell.peers();
        for other in (board.digits(cell) - digit.into()).iter().filter(|_| across_digits) {
            self.clashes[side][other].insert(cell);
        }
    }

    fn len(&self) -> usize {
        self.links.len() + 1
    }

    fn digit(&self) -> Digit {
        self.links[0][0].digit
    }

    fn cite(&self, pattern: Pattern, first: usize, roles: [Role; 2]) -> Pattern {
        let pattern = pattern
            .candidates(roles[0], self.sides[first])
            .candidates(roles[1], self.sides[1 - first]);
        self.links.iter().fold(pattern, |all, &[from, to]| all.link(LinkKind::Strong, from, to))
    }

    /// The two sides under their `letters`, as in `A = {(5)r1c2, (5)r4c6}`.
    fn phrase(&self, first: usize, letters: [&str; 2]) -> Phrase {
        let listed = |side: CandidateSet| {
            let members: Vec<_> = side.iter().map(|member| member.to_string()).collect();
            format!("{{{}}}", members.join(", "))
        };
        Phrase::new("cluster")
            .with("first", letters[0])
            .with("second", letters[1])
            .with("one", listed(self.sides[first]))
            .with("other", listed(self.sides[1 - first]))
    }
}

pub(crate) fn search_simple(search: &mut Search) -> Flow {
    clusters(search.board(), false).iter().try_for_each(|cluster| within(search, cluster))
}

pub(crate) fn search_medusa(search: &mut Search) -> Flow {
    let crosses = |cluster: &&Cluster| cluster.links.iter().any(|[a, b]| a.digit != b.digit);
    clusters(search.board(), true).iter().filter(crosses).try_for_each(|it| within(search, it))
}

fn within(search: &mut Search, cluster: &Cluster) -> Flow {
    if cluster.len() < SMALLEST {
        return Continue(());
    }
    let board = search.board();
    for side in 0..2 {
        let mut offer = |rule| search.offer(Coloring { cluster, side, rule });
        if let Some(clash) = (cluster.sides[side] & cluster.clashes[side]).iter().next() {
            offer(Rule::Wrap(clash))?;
        }
        let emptied = board.open() - (board.candidates() - cluster.clashes[side]).cells();
        if let Some(cell) = emptied.iter().find(|&cell| board.digits(cell).single().is_none()) {
            offer(Rule::Emptied(cell))?;
        }
    }
    search.offer(Coloring { cluster, side: 0, rule: Rule::Trap })
}

pub(crate) fn search_multi(search: &mut Search) -> Flow {
    let clusters = clusters(search.board(), false);
    for same_digit in clusters.chunk_by(|one, other| one.digit() == other.digit()) {
        for (index, cluster) in same_digit.iter().enumerate() {
            let others = same_digit.iter().enumerate().filter(|other| other.0 != index);
            for ((_, other), side) in others.flat_map(|other| [(other, 0), (other, 1)]) {
                let meets = other.sides.map(|it| !(it & cluster.clashes[side]).is_empty());
                let rule = match meets {
                    [false, false] => continue,
                    [true, true] => Rule::SeesBoth(other),
                    [_, second] => Rule::Bridge(other, second.into()),
                };
                search.offer(Coloring { cluster, side, rule })?;
            }
        }
    }
    Continue(())
}

/// A conclusion from a cluster, or from one side of it.
struct Coloring<'a> {
    cluster: &'a Cluster,
    side: usize,
    rule: Rule<'a>,
}

#[derive(Clone, Copy)]
enum Rule<'a> {
    /// Some candidates clash with both sides.
    Trap,
    /// This member of the side clashes with another.
    Wrap(Candidate),
    /// The side leaves this cell no candidate.
    Emptied(Cell),
    /// The side clashes with both sides of another cluster.
    SeesBoth(&'a Cluster),
    /// The side clashes with this side of another cluster.
    Bridge(&'a Cluster, usize),
}

impl Coloring<'_> {
    /// A member of `among`, and a member of the side that clashes with it.
    fn clash_with(&self, among: CandidateSet) -> Option<[Candidate; 2]> {
        let target = (among & self.cluster.clashes[self.side]).iter().next()?;
        let rivals = CandidateSet::of(target.digit, target.cell.peers())
            | CandidateSet::of(DigitSet::ALL - target.digit.into(), target.cell);
        Some([(rivals & self.cluster.sides[self.side]).iter().next()?, target])
    }
}

impl Finding for Coloring<'_> {
    fn effect(&self, _: &Board) -> Effect {
        let Cluster { sides, clashes, .. } = self.cluster;
        Effect::removing(match self.rule {
            Rule::Trap => (clashes[0] & clashes[1]) - sides[0] - sides[1],
            Rule::Bridge(other, side) => clashes[1 - self.side] & other.clashes[1 - side],
            _ => sides[self.side],
        })
    }

    fn size(&self) -> usize {
        match self.rule {
            Rule::SeesBoth(other) | Rule::Bridge(other, _) => self.cluster.len() + other.len(),
            _ => self.cluster.len(),
        }
    }

    fn describe(&self, _: &Board) -> (Pattern, Phrase) {
        let mut pattern = self.cluster.cite(Pattern::default(), self.side, [Role::On, Role::Off]);
        let mut second = |id, other: &Cluster, side| {
            pattern = other.cite(std::mem::take(&mut pattern), side, [Role::Base, Role::Cover]);
            Phrase::new(id).with("second", other.phrase(side, ["C", "D"]))
        };
        let (phrase, clashing) = match self.rule {
            Rule::Trap => (Phrase::new("color-trap"), vec![]),
            Rule::Wrap(member) => (Phrase::new("color-wrap"), vec![member.into()]),
            Rule::SeesBoth(other) => (second("color-sees-both", other, 0), other.sides.to_vec()),
            Rule::Bridge(other, side) => {
                (second("color-bridge", other, side), vec![other.sides[side]])
            }
            Rule::Emptied(cell) => {
                pattern = pattern.cells(Role::Base, cell);
                (Phrase::new("color-emptied").with("cell", cell), vec![])
            }
        };
        let mut clashes = Vec::new();
        for [one, other] in clashing.into_iter().filter_map(|among| self.clash_with(among)) {
            pattern = pattern.link(LinkKind::Weak, one, other);
            clashes.push(Phrase::new("color-clash").with("one", one).with("other", other));
        }
        let phrase = phrase.with("cluster", self.cluster.phrase(self.side, ["A", "B"]));
        (pattern, phrase.with("clashes", Argument::all(clashes)))
    }
}
