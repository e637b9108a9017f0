//! Exocets: two base cells whose digits must come back in two target cells.
//!
//! The base cells share a box and a line, and have three or four digits between them. If every way
//! to place such a digit that uses a base cell also uses a target, then the two digits of the base
//! fill the targets. Any two cells of the band will do as targets, so the mirror cells of a target
//! are found as targets in their own right.

use std::ops::ControlFlow::Continue;

use super::templates::ways;
use crate::logic::board::Board;
use crate::logic::candidate_set::{CandidateSet, Effect};
use crate::logic::geometry::{across, cells_of, crossing, houses, seeing_all};
use crate::logic::search::{Finding, Flow, Search};
use crate::logic::wording::{Argument, Phrase};
use crate::logic::{Pattern, Role};
use crate::{CellSet, Digit, DigitSet, House, HouseKind};

#[derive(Clone, Copy)]
struct Exocet<'a> {
    /// For each digit, the ways to place it in the open cells.
    ways: &'a [Vec<CellSet>],
    line: House,
    block: House,
    base: CellSet,
    targets: CellSet,
    digits: DigitSet,
}

pub(crate) fn search(search: &mut Search) -> Flow {
    let board = search.board();
    let ways: Vec<_> = Digit::all().map(|digit| ways(board, digit)).collect();
    let mut found = Vec::new();
    for line in House::all().filter(|house| house.kind() != HouseKind::Box) {
        search.proceed()?;
        for block in crossing(line, HouseKind::Box) {
            for base in pairs(line.cells() & block.cells() & board.open()) {
                let digits = board.digits_in(base);
                let far = (band(line) - line.cells() - block.cells()) & board.open();
                let exocet = |targets| Exocet { ways: &ways, line, block, base, targets, digits };
                if matches!(digits.len(), 3 | 4) {
                    found.extend(pairs(far).map(exocet).filter(Exocet::holds));
                }
            }
        }
    }
    for (nth, &exocet) in found.iter().enumerate() {
        search.offer(Single { exocet, covers: exocet.covers(board) })?;
        let partners = found[..nth].iter().filter_map(|&other| Double::new([other, exocet]));
        partners.into_iter().try_for_each(|double| search.offer(double))?;
    }
    Continue(())
}

fn pairs(cells: CellSet) -> impl Iterator<Item = CellSet> {
    let with_later = move |one| {
        cells.iter().filter(move |&it| it > one).map(move |it| [one, it].into_iter().collect())
    };
    cells.iter().flat_map(with_later)
}

/// The three boxes that `line` runs through.
fn band(line: House) -> CellSet {
    cells_of(crossing(line, HouseKind::Box))
}

fn meets(one: CellSet, other: CellSet) -> bool {
    !(one & other).is_empty()
}

/// The places of `digits` that are in some way to place them, but in none that is `possible`.
fn ruled_out(
    ways: &[Vec<CellSet>],
    digits: DigitSet,
    possible: impl Fn(CellSet) -> bool,
) -> CandidateSet {
    let mut removed = CandidateSet::EMPTY;
    for digit in digits {
        let used = |wanted| {
            ways[digit.index()]
                .iter()
                .filter(|&&it| possible(it) == wanted)
                .fold(CellSet::EMPTY, |all, &it| all | it)
        };
        removed[digit] = used(false) - used(true);
    }
    removed
}

impl Exocet<'_> {
    fn holds(&self) -> bool {
        let mut ways = self.digits.iter().flat_map(|digit| &self.ways[digit.index()]);
        ways.all(|&way| !meets(way, self.base) || meets(way, self.targets))
    }

    /// A base digit is in the base and in one target, or in neither.
    fn allows(&self, way: CellSet) -> bool {
        (way & self.base).len() == (way & self.targets).len()
    }

    /// The lines across the band through the targets, and through the cell beside the base.
    fn cross_lines(&self) -> impl Iterator<Item = House> + Clone {
        let through = self.targets | ((self.line.cells() & self.block.cells()) - self.base);
        houses(across(self.line.kind())).filter(move |line| meets(line.cells(), through))
    }

    /// For a junior exocet, which can be seen without listing the ways: for each digit, the one or
    /// two lines that hold all its places in the cross lines outside the band.
    fn covers(&self, board: &Board) -> Option<Vec<(Digit, Vec<House>)>> {
        let (crossed, band) = (cells_of(self.cross_lines()), band(self.line));
        let lines = || houses(self.line.kind()).chain(self.cross_lines());
        let cover = |digit| {
            let places = (board.places(digit) | board.filled(digit)) & crossed;
            let strays = (places & band) - seeing_all(self.base) - self.targets;
            let choices = lines()
                .map(|one| vec![one])
                .chain(lines().flat_map(|one| lines().map(move |other| vec![one, other])));
            let mut choices =
                choices.filter(|_| strays.is_empty() && self.cross_lines().count() == 3);
            Some((
                digit,
                choices.find(|it| (places - band - cells_of(it.iter().copied())).is_empty())?,
            ))
        };
        self.digits.iter().map(cover).collect()
    }

    fn draw(&self, pattern: Pattern, board: &Board) -> Pattern {
        pattern
            .cells(Role::Base, self.base)
            .cells(Role::Cover, self.targets)
            .candidates(Role::Base, board.select(self.digits, self.base))
            .candidates(Role::Cover, board.select(self.digits, self.targets))
    }
}

struct Single<'a> {
    exocet: Exocet<'a>,
    covers: Option<Vec<(Digit, Vec<House>)>>,
}

impl Single<'_> {
    fn base_digits_ruled_out(&self) -> CandidateSet {
        ruled_out(self.exocet.ways, self.exocet.digits, |way| self.exocet.allows(way))
    }
}

impl Finding for Single<'_> {
    fn effect(&self, board: &Board) -> Effect {
        let Exocet { targets, digits, .. } = self.exocet;
        Effect::removing(board.select(!digits, targets) | self.base_digits_ruled_out())
    }

    fn size(&self) -> usize {
        usize::from(self.covers.is_none())
    }

    fn describe(&self, board: &Board) -> (Pattern, Phrase) {
        let Exocet { base, targets, digits, .. } = self.exocet;
        let mut pattern = self.exocet.draw(Pattern::default(), board);
        let mut phrase = Phrase::new("exocet");
        if let Some(covers) = &self.covers {
            let lines = self.exocet.cross_lines();
            pattern = pattern.houses(Role::Base, lines.clone(), digits);
            for (digit, houses) in covers {
                pattern = pattern.houses(Role::Cover, houses.iter().copied(), *digit);
            }
            let cover = |(digit, houses): &(Digit, Vec<House>)| {
                Phrase::new("digits-in-house")
                    .with("digits", *digit)
                    .with("house", Argument::all(houses.iter().copied()))
            };
            phrase = Phrase::new("exocet-junior")
                .with("lines", Argument::all(lines))
                .with("boxes", Argument::all(crossing(self.exocet.line, HouseKind::Box)))
                .with("covers", Argument::clauses(covers.iter().map(cover)));
        }
        let phrase = phrase
            .with("base", base)
            .with("digits", digits)
            .with("targets", targets)
            .with("either", Argument::any(targets))
            .with("count", self.base_digits_ruled_out().len());
        (pattern, phrase)
    }
}

/// Two exocets that share four digits between them, two each.
struct Double<'a> {
    exocets: [Exocet<'a>; 2],
    /// The base or the targets of each. They see each other, so they have no digit in common.
    apart: [CellSet; 2],
}

impl<'a> Double<'a> {
    fn new(exocets @ [one, other]: [Exocet<'a>; 2]) -> Option<Self> {
        let mut pairs = [one.base, one.targets]
            .into_iter()
            .flat_map(|it| [[it, other.base], [it, other.targets]]);
        let apart = pairs.find(|&[one, other]| (other - seeing_all(one)).is_empty())?;
        ((one.digits | other.digits).len() == 4).then_some(Self { exocets, apart })
    }

    fn digits(&self) -> DigitSet {
        self.exocets[0].digits | self.exocets[1].digits
    }
}

impl Finding for Double<'_> {
    fn effect(&self, board: &Board) -> Effect {
        let [one, other] = self.exocets;
        let possible = |way| {
            one.allows(way) && other.allows(way) && meets(way, one.base) != meets(way, other.base)
        };
        let strangers = board.select(!self.digits(), one.targets | other.targets);
        Effect::removing(strangers | ruled_out(one.ways, self.digits(), possible))
    }

    fn size(&self) -> usize {
        2
    }

    fn describe(&self, board: &Board) -> (Pattern, Phrase) {
        let [one, other] = self.exocets;
        let phrase = Phrase::new("exocet-double")
            .with("digits", self.digits())
            .with("base", one.base)
            .with("targets", one.targets)
            .with("otherBase", other.base)
            .with("otherTargets", other.targets)
            .with("seeing", self.apart[0])
            .with("seen", self.apart[1]);
        (other.draw(one.draw(Pattern::default(), board), board), phrase)
    }
}
