//! Lengths and sizes of paper.

use std::str::FromStr;

use super::BookError;

/// The units, with their lengths in points.
const UNITS: [(&str, f32); 4] =
    [("mm", 72.0 / 25.4), ("cm", 72.0 / 2.54), ("in", 72.0), ("pt", 1.0)];
/// The longest side that a PDF's page may have: 200 inches.
const LONGEST: f32 = 14_400.0;

/// A length on paper. Parses from a number and a unit: `mm`, `cm`, `in` or `pt`.
#[derive(Clone, Copy, Debug, Default, PartialEq, PartialOrd)]
pub struct Length(f32);

impl Length {
    /// The length in points, 72 to the inch.
    pub const fn points(self) -> f32 {
        self.0
    }
}

impl FromStr for Length {
    type Err = BookError;

    fn from_str(text: &str) -> Result<Self, BookError> {
        let in_unit = |&(unit, points): &(&str, f32)| {
            Some(text.strip_suffix(unit)?.trim().parse::<f32>().ok()? * points)
        };
        let points = if text == "0" { Some(0.0) } else { UNITS.iter().find_map(in_unit) };
        let length = points.filter(|points| (0.0..=LONGEST).contains(points)).map(Self);
        length.ok_or_else(|| BookError::Length(text.to_owned()))
    }
}

/// The size of a page. Parses from `a3`, `a4`, `a5`, `a6`, `letter` or `legal`, or from a width and
/// a height such as `6x9in` or `170x240mm`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Paper {
    /// From side to side.
    pub width: Length,
    /// From top to bottom.
    pub height: Length,
}

/// A4.
impl Default for Paper {
    fn default() -> Self {
        "a4".parse().expect("the size is known")
    }
}

impl FromStr for Paper {
    type Err = BookError;

    fn from_str(text: &str) -> Result<Self, BookError> {
        let lower = text.to_ascii_lowercase();
        let size = match lower.as_str() {
            "a3" => "297x420mm",
            "a4" => "210x297mm",
            "a5" => "148x210mm",
            "a6" => "105x148mm",
            "letter" => "8.5x11in",
            "legal" => "8.5x14in",
            size => size,
        };
        let parsed = size.split_once(['x', '×']).and_then(|(width, height)| {
            let unit = height.trim_start_matches(|mark: char| !mark.is_alphabetic());
            let width = width.parse().or_else(|_| format!("{width}{unit}").parse());
            Some(Self { width: width.ok()?, height: height.parse().ok()? })
        });
        parsed.ok_or_else(|| BookError::Paper(text.to_owned()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sizes_parse_or_are_refused() {
        let points = |text: &str| {
            let paper: Paper = text.parse().ok()?;
            Some([paper.width, paper.height].map(|side| side.points().round()))
        };
        assert_eq!(points("A4"), Some([595.0, 842.0]));
        assert_eq!(points("6x9in"), Some([432.0, 648.0]));
        assert_eq!(points("6inx10cm"), Some([432.0, 283.0]));
        for wrong in ["", "b5", "6x9", "x", "-6x9in", "nanxnanin", "6x900in"] {
            assert_eq!(points(wrong), None, "{wrong}");
        }
    }
}
