//! Where exactly two lines meet, given about where they should.

use super::Shade;
use crate::photo::picture::{Picture, quantile};
use crate::photo::point::{Frame, Point};

/// Samples across a line, in the width of a cell.
const STEPS: f32 = 48.0;
/// How many of those steps a line may be from where it was expected.
const SEARCH: usize = 12;
/// A line is compared with the paper within this many steps on each side.
const FLANK: usize = 6;
/// The slope of a line that leans.
const TILT: f32 = 0.18;
const OFFSETS: usize = 2 * SEARCH + 1;

#[derive(Clone, Copy, Debug)]
pub(super) struct Crossing {
    pub place: Point,
    /// In grey levels, how much the lines stand out that leave it: left and right, up and down.
    pub arms: [[f32; 2]; 2],
}

/// What counts as a line.
#[derive(Clone, Copy)]
pub(super) struct Lines {
    pub shade: Shade,
    /// In grey levels. A fainter line is left where it was expected.
    pub faintest: f32,
    /// How much an edge counts beside a line. A shaded cell may hide the lines around it.
    pub edges: f32,
}

impl Crossing {
    /// Looks about `frame.origin`.
    pub fn near(picture: &Picture, frame: &Frame, lines: Lines) -> Self {
        let grey = picture.grey(frame.pitch(), 1.3 * STEPS);
        let ink = |point| lines.shade.sign() * grey(point);
        let (down, level) = tilted_line(|along, aside| ink(frame.at(along, aside)), lines);
        let (across, upright) = tilted_line(|along, aside| ink(frame.at(aside, along)), lines);
        Self { place: frame.at(across, down), arms: [level, upright] }
    }

    /// How much the fainter of its two lines stands out.
    pub fn strength(&self) -> f32 {
        let [level, upright] = self.arms.map(|[back, on]| back.max(on));
        level.min(upright)
    }
}

/// On curled paper a line may lean away from the direction that its neighbours have.
fn tilted_line(ink: impl Fn(f32, f32) -> f32, lines: Lines) -> (f32, [f32; 2]) {
    let leaning = |tilt: f32| line(|along, aside| ink(along, aside + tilt * along), lines);
    let mut best = leaning(0.0);
    for other in [leaning(-TILT), leaning(TILT)] {
        if other.1[0] + other.1[1] > 1.15 * (best.1[0] + best.1[1]) {
            best = other;
        }
    }
    best
}

/// How far aside the line is, in cells, and the strength of its two arms.
fn line(ink: impl Fn(f32, f32) -> f32, lines: Lines) -> (f32, [f32; 2]) {
    // A stroke of a digit may pass for one half of an arm, but seldom for both.
    let [back, on] = [-1.0, 1.0].map(|way: f32| {
        let [near, far] = [[0.12, 0.18, 0.24, 0.3], [0.38, 0.46, 0.54, 0.62]]
            .map(|half| widened(ridges(&ink, half.map(|along| way * along), lines.edges)));
        let arm: [f32; OFFSETS] = std::array::from_fn(|offset| near[offset].min(far[offset]));
        // Grain makes small ridges at every offset.
        let grain = 1.5 * quantile(&mut arm.clone(), 0.35);
        arm.map(|ridge| (ridge - grain).max(0.0))
    });
    let aside = |offset: usize| offset as f32 - SEARCH as f32;
    let both = |offset: usize| back[offset] + on[offset];
    let merit = |offset: usize| both(offset) / (1.0 + (aside(offset) / 6.0).powi(2));
    let best = (0..OFFSETS).max_by(|&one, &other| merit(one).total_cmp(&merit(other)));
    let best = best.unwrap_or(SEARCH);
    // A thick line has a flat top, whose middle is wanted.
    let is_high = |&offset: &usize| both(offset) >= 0.6 * both(best);
    let first = (0..=best).rev().take_while(is_high).last().unwrap_or(best);
    let last = (best..OFFSETS).take_while(is_high).last().unwrap_or(best);
    let arms = [back, on].map(|arm| arm[first..=last].iter().copied().fold(0.0, f32::max));
    if arms[0].max(arms[1]) < lines.faintest {
        return (0.0, arms);
    }
    let moment: f32 = (first..=last).map(|offset| aside(offset) * both(offset)).sum();
    (moment / (first..=last).map(both).sum::<f32>() / STEPS, arms)
}

/// For each offset, how much more ink it has than the paper on both sides.
fn ridges(ink: &impl Fn(f32, f32) -> f32, stretch: [f32; 4], edges: f32) -> [f32; OFFSETS] {
    let profile: [f32; OFFSETS + 2 * FLANK] = std::array::from_fn(|step| {
        let aside = (step as f32 - (SEARCH + FLANK) as f32) / STEPS;
        stretch.iter().map(|&along| ink(along, aside)).sum::<f32>() / 4.0
    });
    let paper = |side: &[f32]| side.iter().copied().fold(f32::MAX, f32::min);
    std::array::from_fn(|offset| {
        let around = &profile[offset..=offset + 2 * FLANK];
        let ridge = around[FLANK] - paper(&around[..=FLANK]).max(paper(&around[FLANK..]));
        let rise = |steps: usize| (around[FLANK + steps] - around[FLANK - steps]).abs();
        ridge.max(edges * rise(1).min(rise(3)).min(rise(FLANK)))
    })
}

/// Lets the halves of an arm be a step out of line, as they are when its direction is a guess.
fn widened(ridges: [f32; OFFSETS]) -> [f32; OFFSETS] {
    std::array::from_fn(|offset| {
        let beside = ridges[offset.saturating_sub(1)].max(ridges[(offset + 1).min(OFFSETS - 1)]);
        ridges[offset].max(0.8 * beside)
    })
}
