//! Colours, by name.

use serde::Serialize;

use crate::Role;

/// What a colour is for. Each view chooses the colour, and a puzzle can be solved without any.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Ink {
    /// Givens, heavy lines and clues.
    Black,
    /// The background.
    Paper,
    /// The lines between cells.
    Grid,
    /// A player's digits.
    Entry,
    /// Candidates.
    Note,
    /// The numbers of rows and columns.
    Label,
    /// A shaded area, through which all else shows.
    Shade,
    /// The body of a line. Without colour it is blank.
    Band(Hue),
    /// A line's edge or pattern. Without colour it is black.
    Trace(Hue),
    /// Without colour, a blank patch that keeps a line off a digit. With colour it is not drawn.
    Clearing,
    /// A step's houses and cells.
    Tint(Role),
    /// The second or a later set of cells that a step starts from, counted from 0.
    Set(usize),
    /// Behind a step's candidates.
    Badge(Role),
    /// A step's arrows and suppositions.
    Link,
    /// A digit to place.
    Placed,
    /// Behind that digit.
    PlacedWash,
    /// The stroke through a candidate to remove.
    Removed,
    /// Behind that candidate.
    RemovedWash,
}

/// The colours that solvers know the lines by.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
#[allow(missing_docs)]
pub enum Hue {
    Grey,
    Green,
    Purple,
    Blue,
    Peach,
    Teal,
    Gold,
}
