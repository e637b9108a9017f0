//! What a sum rules out: by its bounds while many cells are open, and exactly once few are.

use super::board::{Board, Dead, Revised, is_single};
use crate::variant::digits::ones;
use crate::variant::solve::model::{Run, Sum};

/// The most open cells for which every reachable total is worked out.
const FEW: usize = 3;

pub(super) fn sum(sum: &Sum, board: &mut Board) -> Revised {
    let (mut least, mut most, mut rest) = (0, 0, sum.total);
    let (mut open, mut count) = ([(0, 0); FEW + 1], 0);
    for run in &sum.runs {
        let (low, high) = bounds(run, board);
        let (low, high) = (low * run.factor, high * run.factor);
        (least, most) = (least + low.min(high), most + low.max(high));
        for &cell in &run.cells {
            let mask = board.mask(cell);
            open[count.min(FEW)] = (cell, run.factor);
            count += usize::from(!is_single(mask));
            rest -= if is_single(mask) { lowest(mask) * run.factor } else { 0 };
        }
    }
    if !(least..=most).contains(&sum.total) {
        return Err(Dead);
    } else if count == 0 {
        return Ok(());
    }
    for run in &sum.runs {
        let (over, under) = (sum.total - least, most - sum.total);
        let (rise, fall) = if run.factor > 0 { (over, under) } else { (under, over) };
        narrow(run, rise / run.factor.abs(), fall / run.factor.abs(), board)?;
    }
    if count <= FEW && open[..count].iter().all(|&(_, factor)| factor.abs() == 1) {
        keep_exact(&open[..count], rest, board)?;
    }
    Ok(())
}

fn lowest(mask: u32) -> i32 {
    mask.trailing_zeros() as i32 + 1
}

fn highest(mask: u32) -> i32 {
    32 - mask.leading_zeros() as i32
}

/// The least and the most that a run's digits can add up to. Each cell takes its lowest digit that
/// no earlier cell took, or would take if it had no gaps; and likewise from the top.
#[inline]
fn bounds(run: &Run, board: &Board) -> (i32, i32) {
    let (mut low, mut high, mut low_taken, mut high_taken) = (0, 0, 0_u64, 0_u64);
    for &cell in &run.cells {
        let mask = board.mask(cell);
        low += take_from(mask.trailing_zeros(), &mut low_taken) + 1;
        high += 32 - take_from(mask.leading_zeros(), &mut high_taken);
    }
    (low, high)
}

/// Sets the first bit from `place` on that is clear, and returns its place.
#[inline]
fn take_from(place: u32, taken: &mut u64) -> i32 {
    let place = place + (*taken >> place).trailing_ones();
    *taken |= 1 << place;
    place as i32
}

/// Keeps the digits that leave a run at most `rise` above its least and `fall` below its most.
#[inline]
fn narrow(run: &Run, rise: i32, fall: i32, board: &mut Board) -> Revised {
    if rise.min(fall) >= 25 {
        return Ok(());
    }
    let (mut low_taken, mut high_taken) = (0, 0);
    for &cell in &run.cells {
        take_from(board.mask(cell).trailing_zeros(), &mut low_taken);
        take_from(board.mask(cell).leading_zeros(), &mut high_taken);
    }
    for &cell in &run.cells {
        // Without this cell, the others can move down into the unbroken stretch that it is part of.
        let mask = board.mask(cell);
        let top =
            lowest(mask) - 1 + (low_taken >> mask.trailing_zeros()).trailing_ones() as i32 + rise;
        let bottom =
            highest(mask) + 1 - (high_taken >> mask.leading_zeros()).trailing_ones() as i32 - fall;
        board.keep(cell, ((1 << top.min(30)) - 1) & (!0 << (bottom.max(1) - 1)))?;
    }
    Ok(())
}

/// Keeps the digits with which the open cells, whose factors are 1 or -1, can add up to `rest`.
fn keep_exact(open: &[(u16, i32)], rest: i32, board: &mut Board) -> Revised {
    const ZERO: i32 = 63;
    let shifted = |totals: u128, by: i32| if by > 0 { totals << by } else { totals >> -by };
    for (place, &(cell, factor)) in open.iter().enumerate() {
        // A bit for each total that the other cells can have.
        let mut totals = 1 << ZERO;
        for (_, &(other, factor)) in open.iter().enumerate().filter(|&(other, _)| other != place) {
            let digits = ones(board.mask(other));
            totals =
                digits.fold(0, |next, digit| next | shifted(totals, (digit as i32 + 1) * factor));
        }
        let is_met = |&digit: &usize| {
            let bit = u32::try_from(ZERO + rest - (digit as i32 + 1) * factor);
            bit.ok().and_then(|bit| totals.checked_shr(bit)).is_some_and(|totals| totals & 1 == 1)
        };
        board.keep(
            cell,
            ones(board.mask(cell)).filter(is_met).fold(0, |kept, digit| kept | 1 << digit),
        )?;
    }
    Ok(())
}
