//! One file for each family of techniques. Finders neither format text nor change the board.

pub(crate) mod fish;
pub(crate) mod locked;
pub(crate) mod singles;
pub(crate) mod subsets;
pub(crate) mod wings;

use super::search::{Flow, Search};
use super::{Level, Technique as T};

/// A finder's turn in the explainer's order. A technique may have more than one.
pub(crate) struct Stage {
    pub(crate) technique: T,
    pub(crate) level: Level,
    pub(super) find: fn(&mut Search) -> Flow,
}

const fn stage(technique: T, find: fn(&mut Search) -> Flow) -> Stage {
    Stage { technique, level: technique.level(), find }
}

/// The stages, easiest first.
pub(crate) fn stages() -> impl Iterator<Item = &'static Stage> {
    STAGES.iter()
}

static STAGES: &[Stage] = &[
    stage(T::FullHouse, singles::search_full_houses),
    stage(T::HiddenSingle, singles::search_boxes),
    Stage { level: Level::Easy, ..stage(T::HiddenSingle, singles::search_lines) },
    stage(T::NakedSingle, singles::search_cells),
    stage(T::Pointing, locked::search_pointing),
    stage(T::Claiming, locked::search_claiming),
    stage(T::NakedPair, subsets::search_naked::<2>),
    stage(T::HiddenPair, subsets::search_hidden::<2>),
    stage(T::NakedTriple, subsets::search_naked::<3>),
    stage(T::HiddenTriple, subsets::search_hidden::<3>),
    stage(T::NakedQuad, subsets::search_naked::<4>),
    stage(T::HiddenQuad, subsets::search_hidden::<4>),
    stage(T::XWing, fish::search::<2>),
    stage(T::Swordfish, fish::search::<3>),
    stage(T::XyWing, wings::search::<2>),
    stage(T::XyzWing, wings::search::<3>),
    stage(T::Jellyfish, fish::search::<4>),
];
