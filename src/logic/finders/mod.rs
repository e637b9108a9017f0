//! One file for each family of techniques. Finders neither format text nor change the board.

pub(crate) mod aligned;
mod als;
mod blossom;
mod chains;
mod coloring;
mod complex_fish;
mod finned_fish;
pub(crate) mod fish;
pub(crate) mod locked;
pub(crate) mod singles;
pub(crate) mod subsets;
mod sue_de_coq;
mod templates;
mod uniqueness;
pub(crate) mod wings;

use super::search::{Flow, Search};
use super::{Level, Technique as T};

/// A finder's turn in the explainer's order. A technique may have more than one.
pub(crate) struct Stage {
    pub(crate) technique: T,
    pub(crate) level: Level,
    /// Whether a later stage of its level reaches all its conclusions, so that it matters to an
    /// explanation but not to a level.
    pub(crate) is_special_case: bool,
    pub(super) find: fn(&mut Search) -> Flow,
}

const fn stage(technique: T, find: fn(&mut Search) -> Flow) -> Stage {
    Stage { technique, level: technique.level(), is_special_case: false, find }
}

const fn special(technique: T, find: fn(&mut Search) -> Flow) -> Stage {
    Stage { is_special_case: true, ..stage(technique, find) }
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
    stage(T::RemotePair, chains::remote_pairs),
    special(T::Skyscraper, chains::skyscrapers),
    special(T::TwoStringKite, chains::kites),
    stage(T::TurbotFish, chains::turbot_fish),
    stage(T::EmptyRectangle, chains::empty_rectangles),
    stage(T::XyWing, wings::search::<2>),
    stage(T::XyzWing, wings::search::<3>),
    stage(T::WWing, chains::w_wings),
    stage(T::UniqueRectangle, uniqueness::unique_rectangles),
    stage(T::Bug, uniqueness::bug),
    stage(T::UniqueRectangle, uniqueness::overtaken_rectangles),
    stage(T::Jellyfish, fish::search::<4>),
    stage(T::FinnedFish, finned_fish::search),
    special(T::SimpleColoring, coloring::search_simple),
    special(T::MultiColoring, coloring::search_multi),
    special(T::WxyzWing, als::search_wxyz_wings),
    stage(T::AvoidableRectangle, uniqueness::avoidable_rectangles),
    stage(T::UniqueLoop, uniqueness::unique_loops),
    stage(T::SueDeCoq, sue_de_coq::search),
    special(T::XChain, |search| chains::search(search, &chains::X_CHAIN)),
    special(T::XyChain, |search| chains::search(search, &chains::XY_CHAIN)),
    stage(T::Medusa, coloring::search_medusa),
    stage(T::Aic, |search| chains::search(search, &chains::AIC)),
    stage(T::AlsXz, als::search_xz),
    stage(T::AlsXyWing, |search| chains::search(search, &chains::ALS_XY_WING)),
    // These chains include most steps of the two techniques above, which are easier to see.
    stage(T::Aic, |search| chains::search(search, &chains::AIC_WITH_SETS)),
    stage(T::AlignedExclusion, aligned::search),
    stage(T::AlsChain, |search| chains::search(search, &chains::ALS_CHAIN)),
    stage(T::DeathBlossom, blossom::search),
    stage(T::ComplexFish, complex_fish::search),
    stage(T::Template, templates::search),
    stage(T::ForcingChain, super::forcing::search_chains),
    stage(T::ForcingNet, super::forcing::search_nets),
];
