//! The score of each technique. That of a chain or net is the least; its length adds to it.

use super::Score;

impl Score {
    /// Below every step.
    pub(super) const NONE: Self = Self(0);

    // A direct technique is one that leads straight to a hidden single.
    pub(super) const FULL_HOUSE: Self = Self(10);
    pub(super) const BOX_SINGLE: Self = Self(12);
    pub(super) const LINE_SINGLE: Self = Self(15);
    pub(super) const DIRECT_POINTING: Self = Self(17);
    pub(super) const DIRECT_CLAIMING: Self = Self(19);
    pub(super) const DIRECT_HIDDEN_PAIR: Self = Self(20);
    pub(super) const NAKED_SINGLE: Self = Self(23);
    pub(super) const DIRECT_HIDDEN_TRIPLE: Self = Self(25);
    pub(super) const POINTING: Self = Self(26);
    pub(super) const CLAIMING: Self = Self(28);
    pub(super) const NAKED_PAIR: Self = Self(30);
    pub(super) const X_WING: Self = Self(32);
    pub(super) const HIDDEN_PAIR: Self = Self(34);
    pub(super) const NAKED_TRIPLE: Self = Self(36);
    pub(super) const SWORDFISH: Self = Self(38);
    pub(super) const HIDDEN_TRIPLE: Self = Self(40);
    pub(super) const XY_WING: Self = Self(42);
    pub(super) const XYZ_WING: Self = Self(44);
    pub(super) const NAKED_QUAD: Self = Self(50);
    pub(super) const JELLYFISH: Self = Self(52);
    pub(super) const HIDDEN_QUAD: Self = Self(54);
    pub(super) const BUG: Self = Self(56);
    pub(super) const BUG_WITH_SEVERAL_EXTRAS: Self = Self(57);
    pub(super) const ALIGNED_PAIR: Self = Self(62);
    pub(super) const CYCLE: Self = Self(65);
    pub(super) const ALIGNED_TRIPLE: Self = Self(75);

    pub(super) const NISHIO: Self = Self(75);
    pub(super) const FORCING_CHAIN: Self = Self(80);
    pub(super) const NET: Self = Self(85);
    pub(super) const NET_WITH_PATTERNS: Self = Self(90);
    pub(super) const NET_WITH_CHAINS: Self = Self(95);
    pub(super) const NET_WITH_FORCING_CHAINS: Self = Self(100);
    pub(super) const NET_WITH_NETS: Self = Self(105);
    pub(super) const NET_WITH_NESTED_NETS: Self = Self(110);

    /// For a position in which no technique of the scale applies.
    pub(super) const BEYOND: Self = Self(200);
}
