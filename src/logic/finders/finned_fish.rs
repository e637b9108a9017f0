//! Fish that are spoiled by a few places, the fins: what sees every fin is removed either way.

use std::ops::ControlFlow::Continue;

use super::fish::{Fish, line_masks};
use crate::logic::board::Board;
use crate::logic::candidate_set::Effect;
use crate::logic::geometry::{bits, cells_of, count, seeing_all};
use crate::logic::search::{Finding, Flow, Search};
use crate::logic::wording::{Argument, Phrase};
use crate::logic::{Pattern, Role};
use crate::{CellSet, Digit, House, HouseKind};

/// The three lines of each band or stack.
const THIRDS: [u16; 3] = [0o007, 0o070, 0o700];

pub(crate) fn search(search: &mut Search) -> Flow {
    for digit in Digit::all() {
        for lines in [HouseKind::Row, HouseKind::Column] {
            let masks = line_masks(search.board(), digit, lines);
            let open: u16 = (0..9).map(|line| u16::from(masks[line] != 0) << line).sum();
            let subsets =
                std::iter::successors(Some(open), |&set| Some(set.checked_sub(1)? & open));
            for bases in subsets.filter(|&bases| (2..=4).contains(&count(bases))) {
                with_bases(search, &masks, Fish { digit, lines, bases, covers: 0 })?;
            }
        }
    }
    Continue(())
}

/// Tries each box, where `band` meets `stack`, as the home of the fins.
fn with_bases(search: &mut Search, masks: &[u16; 9], fish: Fish) -> Flow {
    let union = |lines: u16| bits(lines).fold(0, |all, line| all | masks[line]);
    let size = count(fish.bases);
    for band in THIRDS.into_iter().filter(|band| band & fish.bases != 0) {
        let (inside, outside) = (union(fish.bases & band), union(fish.bases & !band));
        let exposed = union(band & !fish.bases);
        for stack in THIRDS {
            let needed = outside | inside & !stack;
            if count(needed) > size {
                continue;
            }
            for choice in 1..8 {
                let covers = needed | choice << stack.trailing_zeros();
                let distinct = covers & stack == choice << stack.trailing_zeros();
                let works = inside & !covers != 0 && covers & stack & exposed != 0;
                if distinct && works && count(covers) == size {
                    let idle_cover = covers & !(inside | outside) != 0;
                    let size = 16 * size + 8 * usize::from(idle_cover) + count(inside & !covers);
                    search.offer(Finned { fish: Fish { covers, ..fish }, size })?;
                }
            }
        }
    }
    Continue(())
}

struct Finned {
    fish: Fish,
    size: usize,
}

impl Finned {
    fn with_shape<T>(&self, use_shape: impl FnOnce(Shape) -> T) -> T {
        let (mut bases, mut covers) = ([House::from_index(0); 4], [House::from_index(0); 4]);
        let size = count(self.fish.bases);
        bases.iter_mut().zip(self.fish.base_houses()).for_each(|(slot, house)| *slot = house);
        covers.iter_mut().zip(self.fish.cover_houses()).for_each(|(slot, house)| *slot = house);
        use_shape(Shape { digit: self.fish.digit, bases: &bases[..size], covers: &covers[..size] })
    }
}

impl Finding for Finned {
    fn effect(&self, board: &Board) -> Effect {
        self.with_shape(|shape| shape.effect(board))
    }

    fn size(&self) -> usize {
        self.size
    }

    fn describe(&self, board: &Board) -> (Pattern, Phrase) {
        self.with_shape(|shape| shape.describe(board))
    }
}

/// A fish of any houses, with or without fins.
#[derive(Clone, Copy)]
pub(super) struct Shape<'a> {
    pub(super) digit: Digit,
    pub(super) bases: &'a [House],
    pub(super) covers: &'a [House],
}

impl Shape<'_> {
    /// The places in the bases that no cover has, or that two bases share.
    pub(super) fn fins(&self, board: &Board) -> CellSet {
        let (mut once, mut twice) = (CellSet::EMPTY, CellSet::EMPTY);
        for base in self.bases {
            twice |= once & base.cells();
            once |= base.cells();
        }
        board.places(self.digit) & (twice | (once - cells_of(self.covers.iter().copied())))
    }

    /// `plain` for rows against columns, `franken` if boxes join them, else `mutant`.
    pub(super) fn family(&self) -> &'static str {
        let has = |houses: &[House], kind| houses.iter().any(|house| house.kind() == kind);
        let apart = |one, other| !has(self.bases, one) && !has(self.covers, other);
        if !apart(HouseKind::Row, HouseKind::Column) && !apart(HouseKind::Column, HouseKind::Row) {
            "mutant"
        } else if apart(HouseKind::Box, HouseKind::Box) {
            "plain"
        } else {
            "franken"
        }
    }
}

impl Finding for Shape<'_> {
    fn effect(&self, board: &Board) -> Effect {
        let cleared = cells_of(self.covers.iter().copied()) - cells_of(self.bases.iter().copied());
        Effect::removing(board.select(self.digit, cleared & seeing_all(self.fins(board))))
    }

    fn size(&self) -> usize {
        self.bases.len()
    }

    fn describe(&self, board: &Board) -> (Pattern, Phrase) {
        let (bases, covers) = (self.bases.iter().copied(), self.covers.iter().copied());
        let fins = self.fins(board);
        let pattern = Pattern::default()
            .houses(Role::Base, bases.clone(), self.digit)
            .houses(Role::Cover, covers.clone(), self.digit)
            .candidates(Role::Extra, board.select(self.digit, fins))
            .candidates(Role::Base, board.select(self.digit, cells_of(bases.clone())));
        let thin = |base: &House| (board.places_in(*base, self.digit) - fins).len() < 2;
        let sashimi = self.family() == "plain" && self.bases.iter().any(thin);
        let phrase = Phrase::new(if fins.is_empty() { "complex-fish" } else { "finned-fish" })
            .with("family", if sashimi { "sashimi" } else { self.family() })
            .with("fish", Phrase::new("fish-name").with("size", self.bases.len()))
            .with("digit", self.digit)
            .with("size", self.bases.len())
            .with("bases", Argument::all(bases))
            .with("covers", Argument::all(covers))
            .with("fins", fins)
            .with("count", fins.len());
        (pattern, phrase)
    }
}
