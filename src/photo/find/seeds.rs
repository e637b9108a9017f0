//! Patches of paper that lines close in on four sides. Any of them may be a cell.

use std::ops::Range;

use super::Shade;
use crate::photo::picture::Grey;
use crate::photo::point::{Frame, Point};

/// How a line is told from paper.
#[derive(Clone, Copy)]
pub(super) struct Sieve {
    /// A pixel is compared with the mean of those that are at most this far from it.
    reach: usize,
    /// How many quarters of a grey level a line differs from that mean by, at the least.
    quarters: i32,
}

/// The first suits blurred lines, and the second faint ones between bold digits.
pub(super) const SIEVES: [Sieve; 2] =
    [Sieve { reach: 6, quarters: 8 }, Sieve { reach: 2, quarters: 2 }];

const SMALLEST_AREA: usize = 100;

/// Pixels of paper side by side in a row.
struct Run {
    y: usize,
    x: Range<usize>,
}

/// The patches that are about square, in the pixels of `grey`.
pub(super) fn seeds(grey: &Grey, lines: Shade, sieve: Sieve) -> Vec<Frame> {
    patches(&paper(grey, lines, sieve)).iter().filter_map(|patch| square(patch)).collect()
}

/// The sum of the values within `reach` of each. Those at the ends stand in for any beyond.
fn spread(values: &[i32], reach: usize, sums: &mut [i32]) {
    let last = values.len() - 1;
    let mut sum = reach as i32 * values[0] + (0..reach).map(|x| values[x.min(last)]).sum::<i32>();
    for (x, out) in sums.iter_mut().enumerate() {
        sum += values[(x + reach).min(last)];
        *out = sum;
        sum -= values[x.saturating_sub(reach)];
    }
}

/// Whatever does not stand out as a line, row by row.
fn paper(grey: &Grey, lines: Shade, Sieve { reach, quarters }: Sieve) -> Vec<Run> {
    let width = grey.width;
    let row = |y: usize| &grey.pixels[y.min(grey.height - 1) * width..][..width];
    let add = |columns: &mut [i32], y: usize, times: i32| {
        columns.iter_mut().zip(row(y)).for_each(|(sum, &[value])| *sum += times * i32::from(value));
    };
    let [mut wide, mut narrow, mut far, mut near] = [(); 4].map(|()| vec![0; width]);
    add(&mut wide, 0, reach as i32);
    (0..reach).for_each(|y| add(&mut wide, y, 1));
    let area = (2 * reach as i32 + 1).pow(2);
    let sign = lines.sign() as i32;
    let mut runs = Vec::new();
    for y in 0..grey.height {
        add(&mut wide, y + reach, 1);
        spread(&wide, reach, &mut far);
        add(&mut wide, y.saturating_sub(reach), -1);
        // The pixel itself is taken with its eight neighbours, against noise.
        narrow.fill(0);
        [y.saturating_sub(1), y, y + 1].into_iter().for_each(|y| add(&mut narrow, y, 1));
        spread(&narrow, 1, &mut near);
        let mut start = 0;
        for x in 0..=width {
            if x == width || 4 * sign * (near[x] * area - far[x] * 9) > quarters * area * 9 {
                if start < x {
                    runs.push(Run { y, x: start..x });
                }
                start = x + 1;
            }
        }
    }
    runs
}

/// Groups the runs that touch.
fn patches(runs: &[Run]) -> Vec<Vec<&Run>> {
    fn root(parents: &mut [usize], mut run: usize) -> usize {
        while parents[run] != run {
            parents[run] = parents[parents[run]];
            run = parents[run];
        }
        run
    }
    let mut parents: Vec<usize> = (0..runs.len()).collect();
    let mut above = 0;
    for (index, run) in runs.iter().enumerate() {
        while (runs[above].y + 1, runs[above].x.end) <= (run.y, run.x.start) {
            above += 1;
        }
        let touches = |&other: &usize| runs[other].y < run.y && runs[other].x.start < run.x.end;
        for other in (above..index).take_while(touches) {
            let (own, other) = (root(&mut parents, index), root(&mut parents, other));
            parents[own.max(other)] = own.min(other);
        }
    }
    let mut patches = vec![Vec::new(); runs.len()];
    for (index, run) in runs.iter().enumerate() {
        patches[root(&mut parents, index)].push(run);
    }
    patches.retain(|patch| !patch.is_empty());
    patches
}

/// The cell that a patch is the inside of, with `across` as near to rightwards as it can be.
fn square(patch: &[&Run]) -> Option<Frame> {
    let area: usize = patch.iter().map(|run| run.x.len()).sum();
    if area < SMALLEST_AREA {
        return None;
    }
    let ends = |run: &&Run| [run.x.start, run.x.end].map(|x| Point::new(x as f32, run.y as f32));
    let outline: Vec<Point> = patch.iter().flat_map(ends).collect();
    let furthest = |measure: &dyn Fn(Point) -> f32| {
        outline.iter().copied().max_by(|&one, &other| measure(one).total_cmp(&measure(other)))
    };
    // The longest chord is a diagonal, and the other two corners are the furthest from it.
    let first = furthest(&|point| (point - outline[0]).length())?;
    let third = furthest(&|point| (point - first).length())?;
    let second = furthest(&|point| (point - first).cross(third - first))?;
    let fourth = furthest(&|point| (third - first).cross(point - first))?;

    let mut across = (second - first).towards(third - fourth, 0.5);
    let mut down = (fourth - first).towards(third - second, 0.5);
    let filled = area as f32 / across.cross(down);
    let skew = ((second - first) - (third - fourth)).length() / across.length();
    for _ in 0..3 {
        if across.x < down.x.abs() {
            (across, down) = (down, across * -1.0);
        }
    }
    // The middles of the lines are a little outside the patch.
    let [across, down] = [across, down].map(|side| side * (1.05 + 3.0 / side.length()));
    let centre = (first + second + third + fourth) * 0.25 + Point::new(0.0, 0.5);
    let frame = Frame { origin: centre - (across + down) * 0.5, across, down };
    ((0.55..1.3).contains(&filled) && skew < 0.25 && frame.is_squarish()).then_some(frame)
}
