//! Random layouts and rules of every kind, for property tests.

use std::ops::ControlFlow;

use super::solve::masks::Masks;
use super::solve::model::{Effort, Model, filling};
use super::*;
use crate::random::Random;

/// Usual boxes, no boxes, two grids that overlap, or jigsaw regions.
pub(crate) fn random_layout(size: u8, random: &mut Random) -> Layout {
    let usual = Layout::new(size).unwrap();
    match random.below(8) {
        0 => Layout::with_boxes(size, Boxes::None).unwrap(),
        1 if size == 4 => {
            Layout::overlapping(4, Boxes::usual(4), &[Square::new(0, 0), Square::new(2, 2)])
                .unwrap()
        }
        2 if size <= 6 => {
            // Each row trades its first two cells with the rows beside it.
            let region = |row: u8| {
                let traded =
                    [Square::new((row + 1) % size, 0), Square::new((row + size - 1) % size, 1)];
                (2..size).map(|column| Square::new(row, column)).chain(traded).collect()
            };
            let regions = (0..size).map(region).collect();
            Layout::with_boxes(size, Boxes::Jigsaw(regions)).unwrap()
        }
        _ => usual,
    }
}

pub(crate) fn random_solution(layout: &Layout, random: &mut Random) -> Filling {
    let model = Model::new(layout, &[], Effort::LIGHT);
    let (mut masks, mut solution) = (Masks::new(&model), None);
    masks.random = Some(Random::new(random.below(1 << 30) as u64, 0));
    masks.start(&vec![!0; layout.squares().len()]);
    masks.search(u64::MAX, &mut |masks| {
        solution = Some(filling(masks));
        ControlFlow::Break(())
    });
    solution.unwrap()
}

fn pick<T: Copy>(items: &[T], random: &mut Random) -> T {
    items[random.below(items.len())]
}

/// A walk of `count` steps of a king, which may come back to a square.
fn walk(count: usize, layout: &Layout, random: &mut Random) -> Vec<Square> {
    let mut squares = vec![pick(layout.squares(), random)];
    while squares.len() < count {
        let way = pick(&[Direction::STRAIGHT, Direction::SLANTED].concat(), random);
        squares.extend(layout.step(squares[squares.len() - 1], way.step()));
    }
    squares
}

/// A rule whose kind `kind` settles. Its numbers are read off `grid` where that is easy. It may be
/// invalid, or broken by `grid`.
pub(crate) fn random_rule(
    kind: usize,
    layout: &Layout,
    grid: &Filling,
    random: &mut Random,
) -> Rule {
    let (size, small) = (layout.size(), 1 + random.below(3) as u8);
    let digit = |&square: &Square| grid.values()[layout.index(square).unwrap()];
    let cells = walk(2 + random.below(4), layout, random);
    let (cell, pair) = (cells[0], [cells[0], cells[1]]);
    let some_digits =
        |random: &mut Random| layout.digits().iter().filter(|_| random.below(3) > 0).collect();
    let dots = [
        DotKind::Difference(small),
        DotKind::Ratio(small),
        DotKind::Sum(digit(&pair[0]) + digit(&pair[1])),
        DotKind::Greater,
    ];
    match (kind % 20, kind / 20) {
        (0 | 1, kind) => {
            use Global::*;
            let negative = Negative(pick(&dots[..3], random));
            [
                FallingDiagonal,
                RisingDiagonal,
                Windoku,
                Disjoint,
                AntiKnight,
                AntiKing,
                NonConsecutive,
                negative,
            ][kind % 8]
                .into()
        }
        (2, kind) => Cage {
            sum: (kind % 4 > 0).then(|| cells.iter().map(digit).map(u32::from).sum()),
            cells,
        }
        .into(),
        (3, kind) => {
            ExtraRegion { cells: walk(usize::from(size) - kind % 2, layout, random) }.into()
        }
        (4..=8, kind) => Line { kind: line_kind(kind, small), cells }.into(),
        (9, kind) if kind % 4 == 0 => {
            Arrow { bulb: pair.to_vec(), shaft: walk(5, layout, random) }.into()
        }
        (9, _) => Arrow { bulb: vec![cell], shaft: cells[1..].to_vec() }.into(),
        (10, kind) => Dot { kind: dots[kind % 4], cells: pair }.into(),
        (11 | 12, kind) => {
            use CellMarkKind::*;
            let kinds = [
                Odd,
                Even,
                Candidates(some_digits(random)),
                Minimum,
                Maximum,
                RowIndex,
                ColumnIndex,
                BoxIndex,
            ];
            CellMark { kind: kinds[kind % 8], cell }.into()
        }
        (13..=15, kind) => {
            use OutsideKind::*;
            let kind = [LittleKiller, Sandwich, XSum, Skyscraper][kind % 4];
            let direction = pick(
                if kind == LittleKiller { &Direction::SLANTED } else { &Direction::STRAIGHT },
                random,
            );
            let mut outside = Outside { kind, first: cell, direction, clue: 0 };
            let (down, right) = direction.step();
            while let Some(before) = layout.step(outside.first, (-down, -right)) {
                outside.first = before;
            }
            let digits: Vec<_> = outside.cells(layout).iter().map(digit).collect();
            Outside { clue: kind.clue(&digits).unwrap_or(0), ..outside }.into()
        }
        (16, _) => {
            Quadruple { digits: cells.iter().take(small.into()).map(digit).collect(), cells }.into()
        }
        (17, _) => Clones { cells: pair.to_vec(), copies: walk(2, layout, random) }.into(),
        (18, _) => {
            let terms: Vec<_> =
                cells.iter().map(|&cell| (cell, pick(&[1, 1, -1, -1, 2, -3], random))).collect();
            let total =
                terms.iter().map(|(square, factor)| i32::from(digit(square)) * factor).sum();
            Sum { terms, total }.into()
        }
        (_, kind) => {
            let partners = (0..size).map(|_| some_digits(random)).collect();
            Relation { cells, partners, every_pair: kind % 2 == 0 }.into()
        }
    }
}

fn line_kind(kind: usize, small: u8) -> LineKind {
    use LineKind::*;
    let kinds = [
        Thermo,
        SlowThermo,
        Whisper(small),
        Renban,
        Palindrome,
        Between,
        Lockout(small),
        RegionSum,
        Zipper,
        DoubleArrow,
        Entropic,
        Modular(small),
        Nabner,
    ];
    kinds[kind % kinds.len()]
}
