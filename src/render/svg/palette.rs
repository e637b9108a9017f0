//! The colours of a picture.

use crate::Role;
use crate::render::scene::{Hue, Ink};

/// `None` for an ink that is only for print.
pub(super) fn colour(ink: Ink) -> Option<&'static str> {
    Some(match ink {
        Ink::Clearing => return None,
        Ink::Black | Ink::Shade => "#111",
        Ink::Paper => "#fff",
        Ink::Grid => "#888",
        Ink::Entry => "#1d5bbf",
        Ink::Note => "#333",
        Ink::Label => "#666",
        Ink::Band(hue) => of_hue(hue).0,
        Ink::Trace(hue) => of_hue(hue).1,
        Ink::Tint(role) => of_role(role).0,
        Ink::Set(set) => ["#e9defc", "#d6f3ec", "#fde3ef", "#eeeed2"][set % 4],
        Ink::Badge(role) => of_role(role).1,
        Ink::Link => "#5b2bb5",
        Ink::Placed => "#0a7d32",
        Ink::PlacedWash => "#b9efc7",
        Ink::Removed => "#d01c1c",
        Ink::RemovedWash => "#ffb8b8",
    })
}

/// A pale colour for a line, and a stronger one for its pattern. Digits are read over both.
const fn of_hue(hue: Hue) -> (&'static str, &'static str) {
    match hue {
        Hue::Grey => ("#dedede", "#9a9a9a"),
        Hue::Green => ("#c6f2c0", "#5cb858"),
        Hue::Purple => ("#f0d2f7", "#c183d4"),
        Hue::Blue => ("#cde7fc", "#68a9e0"),
        Hue::Peach => ("#ffe0c7", "#eb9d62"),
        Hue::Teal => ("#c2efe8", "#4db5a7"),
        Hue::Gold => ("#fbedb5", "#cfa92f"),
    }
}

/// A pale colour for cells and houses, and a stronger one for candidates.
const fn of_role(role: Role) -> (&'static str, &'static str) {
    match role {
        Role::Base => ("#dcebff", "#8fbfff"),
        Role::Cover => ("#ffeed2", "#ffc266"),
        Role::Extra => ("#f6defb", "#e5a3f2"),
        Role::Deadly => ("#e2e2e6", "#bdbdc6"),
        Role::On => ("#dcf5e8", "#7fdcc0"),
        Role::Off => ("#fff6cc", "#ffdf5e"),
    }
}
