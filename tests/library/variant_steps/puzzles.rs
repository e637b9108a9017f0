//! Seeded proper puzzles with rules of every kind.

use shudu::variant::*;

pub struct Dice(pub u64);

impl Dice {
    pub fn below(&mut self, end: usize) -> usize {
        self.0 =
            self.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        (self.0 >> 33) as usize % end
    }

    fn pick<T: Clone>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())].clone()
    }
}

/// The kinds that [`puzzle`] knows.
pub const KINDS: usize = 37;
const GLOBALS: [&[Global]; 8] = [
    &[],
    &[Global::FallingDiagonal, Global::RisingDiagonal],
    &[Global::AntiKnight],
    &[Global::AntiKing],
    &[Global::NonConsecutive],
    &[Global::Disjoint],
    &[Global::Windoku],
    &[Global::Negative(DotKind::Sum(5))],
];

/// Regions that are boxes with some cells traded, so that `solution` still fits them.
fn jigsaw(layout: &Layout, solution: &Filling, dice: &mut Dice) -> Layout {
    let boxes = layout.houses().iter().filter(|house| house.kind == HouseKind::Box);
    let mut regions: Vec<Vec<_>> = boxes.map(|house| house.cells.clone()).collect();
    regions.iter_mut().for_each(|cells| cells.sort_by_key(|&cell| solution.get(cell)));
    for _ in 0..layout.size() {
        let (region, digit) = (dice.below(regions.len() - 1), dice.below(regions.len()));
        (regions[region][digit], regions[region + 1][digit]) =
            (regions[region + 1][digit], regions[region][digit]);
    }
    let squares =
        |cells: Vec<usize>| cells.into_iter().map(|cell| layout.squares()[cell]).collect();
    Layout::with_boxes(layout.size(), Boxes::Jigsaw(regions.into_iter().map(squares).collect()))
        .unwrap()
}

/// A path of up to five free squares.
fn walk(free: &[Square], dice: &mut Dice) -> Vec<Square> {
    let mut cells = vec![dice.pick(free)];
    for _ in 0..=dice.below(4) {
        let is_next = |it: &&Square| it.touches(cells[cells.len() - 1]) && !cells.contains(it);
        let next: Vec<_> = free.iter().filter(is_next).copied().collect();
        cells.extend((!next.is_empty()).then(|| dice.pick(&next)));
    }
    cells
}

/// A rule of this kind on `cells`. It may be invalid, or broken by the solution.
fn rule(kind: usize, cells: Vec<Square>, digit: &dyn Fn(Square) -> u8, dice: &mut Dice) -> Rule {
    use {CellMarkKind::*, LineKind::*, OutsideKind::*};
    let lines = [Thermo, SlowThermo, Whisper(3), Renban, Palindrome, Between, Lockout(2)];
    let lines =
        [&lines[..], &[RegionSum, Zipper, DoubleArrow, Entropic, Modular(3), Nabner]].concat();
    let (first, total) = (cells[0], cells.iter().map(|&it| u32::from(digit(it))).sum());
    let dots = [DotKind::Difference(1), DotKind::Ratio(2), DotKind::Sum(5), DotKind::Greater];
    let marks = [Odd, Even, Minimum, Maximum, RowIndex, ColumnIndex, BoxIndex];
    match kind {
        0..13 => Line { kind: lines[kind], cells }.into(),
        13..17 => {
            let direction =
                dice.pick(if kind == 13 { &Direction::SLANTED } else { &Direction::STRAIGHT });
            let kind = [LittleKiller, Sandwich, XSum, Skyscraper][kind - 13];
            let clue = dice.below(if kind == Skyscraper { 6 } else { 30 }) as u32;
            Outside { kind, first, direction, clue }.into()
        }
        17 => Arrow { bulb: vec![first], shaft: cells[1..].to_vec() }.into(),
        18 => Dot { kind: dice.pick(&dots), cells: [first, cells[cells.len().min(2) - 1]] }.into(),
        19 | 20 => CellMark { kind: dice.pick(&marks), cell: first }.into(),
        21 => Quadruple {
            digits: cells.iter().skip(dice.below(2)).map(|&it| digit(it)).collect(),
            cells,
        }
        .into(),
        22 => Clones { cells: vec![first], copies: vec![cells[cells.len() - 1]] }.into(),
        23 => {
            let terms: Vec<_> =
                cells.into_iter().map(|it| (it, dice.pick(&[1, 1, -1, 2]))).collect();
            Sum { total: terms.iter().map(|it| i32::from(digit(it.0)) * it.1).sum(), terms }.into()
        }
        24 => ExtraRegion { cells }.into(),
        _ => Cage { cells, sum: Some(total) }.into(),
    }
}

/// A proper puzzle with few givens. Kinds from 29 have a rule for the whole board, and
/// kinds 28 and 29 are jigsaws.
pub fn puzzle(kind: usize, size: u8, dice: &mut Dice) -> Sudoku {
    let mut layout = Layout::new(size).unwrap();
    let count = layout.squares().len();
    let mut rules: Vec<Rule> =
        GLOBALS[kind.saturating_sub(29)].iter().map(|&it| it.into()).collect();
    let solution = std::iter::repeat_with(|| {
        let mut seeds = Filling::blank(count);
        (1..=size).take(dice.below(7)).for_each(|digit| seeds.set(dice.below(count), Some(digit)));
        let start = Sudoku::new(layout.clone(), seeds, rules.clone()).unwrap();
        Search::new(&start).run(1).unwrap().solutions.pop()
    });
    let solution = solution.take(500).flatten().next().expect("the rules have a solution");
    if matches!(kind, 28 | 29) {
        layout = jigsaw(&layout, &solution, dice);
    }
    let mut free = if kind < 29 { layout.squares().to_vec() } else { Vec::new() };
    let digit = |square| solution.values()[layout.index(square).unwrap()];
    for _ in 0..600 {
        if free.is_empty() || kind < 25 && rules.len() > size.into() {
            break;
        }
        let cells = walk(&free, dice);
        let tried = [rules.clone(), vec![rule(kind, cells.clone(), &digit, dice)]].concat();
        let fits = |sudoku: Sudoku| sudoku.check(&solution) == Check::Solved;
        if Sudoku::new(layout.clone(), solution.clone(), tried.clone()).is_ok_and(fits) {
            free.retain(|it| !cells.contains(it) || (13..17).contains(&kind) && *it != cells[0]);
            rules = tried;
        }
    }
    carve(Sudoku::new(layout, solution, rules).unwrap(), if size == 9 { 16 } else { 0 }, dice)
}

/// The barest large puzzles are slow to explain, so they keep at least `fewest` givens.
fn carve(mut sudoku: Sudoku, fewest: usize, dice: &mut Dice) -> Sudoku {
    let mut cells: Vec<_> = (0..sudoku.layout().squares().len()).collect();
    while !cells.is_empty() && sudoku.givens().digits().count() > fewest {
        let mut givens = sudoku.givens().clone();
        givens.set(cells.swap_remove(dice.below(cells.len())), None);
        let sparser = sudoku.clone().with_givens(givens).unwrap();
        if matches!(solve(&sparser), Outcome::Unique(_)) {
            sudoku = sparser;
        }
    }
    sudoku
}
