//! The numbers of the scale.

use std::fmt;
use std::str::FromStr;

/// A number on the Sudoku Explainer scale, in tenths. Displays and parses as in `7.2`.
///
/// ```
/// use shudu::Score;
///
/// let score: Score = "7.2".parse()?;
/// assert_eq!(score.tenths(), 72);
/// assert!(score < "10".parse()?);
/// # Ok::<(), shudu::ParseScoreError>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Score(pub(super) u8);

impl Score {
    /// The score `tenths / 10`.
    pub const fn from_tenths(tenths: u8) -> Self {
        Self(tenths)
    }

    /// Ten times the score.
    pub const fn tenths(self) -> u8 {
        self.0
    }
}

impl From<Score> for f64 {
    fn from(score: Score) -> Self {
        Self::from(score.0) / 10.0
    }
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{}.{}", self.0 / 10, self.0 % 10))
    }
}

/// As a number, such as 7.2.
impl serde::Serialize for Score {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_f64((*self).into())
    }
}

/// Text that is not a [`Score`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0:?} is not a rating: give a number up to 20 with at most one decimal, such as 7.2")]
pub struct ParseScoreError(String);

impl FromStr for Score {
    type Err = ParseScoreError;

    fn from_str(text: &str) -> Result<Self, ParseScoreError> {
        let (whole, tenth) = text.split_once('.').unwrap_or((text, "0"));
        let digits = format!("{whole}{tenth}");
        let plain = !whole.is_empty() && tenth.len() == 1 && !digits.starts_with('+');
        let score = digits.parse().ok().map(Self).filter(|&score| plain && score <= Self::BEYOND);
        score.ok_or_else(|| ParseScoreError(text.to_owned()))
    }
}

impl Score {
    /// The score of a chain step whose technique starts at `self`.
    pub(super) fn lengthened(self, complexity: u32) -> Self {
        Self(self.0 + length_tenths(complexity))
    }
}

/// A tenth for each of 4, 6, 8, 12, 16, 24, ... that is below the complexity less two.
pub(super) fn length_tenths(complexity: u32) -> u8 {
    let passed = complexity.saturating_sub(3);
    match passed.checked_ilog2() {
        Some(octave @ 2..) => (2 * octave - 3 + (passed >> (octave - 1) & 1)) as u8,
        _ => 0,
    }
}

/// A puzzle's place on the scale. Displays as `ER/EP/ED`, as in `7.2/1.2/1.2`; a number that a
/// stopped rating had not settled is followed by `+`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Rating {
    /// ER, the rating that is usually quoted: the hardest step of the solve.
    pub er: Score,
    /// EP, the pearl rating: the hardest step up to and including the first placement.
    pub ep: Score,
    /// ED, the diamond rating: the first step.
    pub ed: Score,
    /// Which of the three are final. The others are lower bounds.
    pub settled: Settled,
}

/// How far a [`Rating`] got before it was stopped.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Settled {
    /// No step was found yet.
    #[default]
    Nothing,
    /// ED is final.
    FirstStep,
    /// ED and EP are final.
    FirstPlacement,
    /// The rating ran to its end.
    All,
}

impl Rating {
    /// Whether all three numbers are final.
    pub fn is_complete(&self) -> bool {
        self.settled == Settled::All
    }

    /// Notes that the next step scores `score` or more.
    pub(super) fn raise(&mut self, score: Score) {
        self.er = self.er.max(score);
        if self.settled < Settled::FirstPlacement {
            self.ep = self.er;
        }
        if self.settled < Settled::FirstStep {
            self.ed = self.er;
        }
    }
}

impl fmt::Display for Rating {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let sign = |needed| if self.settled < needed { "+" } else { "" };
        let [r, p, d] = [Settled::All, Settled::FirstPlacement, Settled::FirstStep].map(sign);
        write!(f, "{}{r}/{}{p}/{}{d}", self.er, self.ep, self.ed)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn length_adds_a_tenth_just_past_each_threshold() {
        let longest = [6, 8, 10, 14, 18, 26, 34, 50, 66, 98, 130, 194, 258, 386, 514, 770];
        for (tenths, complexity) in (0..).zip(longest) {
            assert_eq!(length_tenths(complexity), tenths);
            assert_eq!(length_tenths(complexity + 1), tenths + 1);
        }
        assert_eq!(length_tenths(0), 0);
    }

    #[test]
    fn only_plain_decimals_parse() {
        assert_eq!("11.9".parse(), Ok(Score(119)));
        assert_eq!("7".parse(), Ok(Score(70)));
        for text in ["", ".", ".5", "7.", "7.25", "-1", "+7", "20.1", "99", "7,2", "1e1", "7.x"] {
            assert!(text.parse::<Score>().is_err(), "{text}");
        }
    }
}
