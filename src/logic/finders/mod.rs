//! One file for each family of techniques. Finders neither format text nor change the board.

pub(crate) mod aligned;
pub(super) mod als;
pub(super) mod blossom;
pub(super) mod chains;
pub(super) mod coloring;
pub(super) mod complex_fish;
pub(super) mod exocet;
pub(super) mod finned_fish;
pub(super) mod fireworks;
pub(crate) mod fish;
pub(crate) mod locked;
pub(super) mod sectors;
pub(crate) mod singles;
pub(crate) mod subsets;
pub(super) mod sue_de_coq;
pub(super) mod templates;
pub(super) mod tridagon;
pub(super) mod uniqueness;
pub(crate) mod wings;
