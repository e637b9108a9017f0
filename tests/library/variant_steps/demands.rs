//! What each rule demands, written anew from its definition. Nothing of the explainer is used.

use shudu::variant::*;

type Test = Box<dyn Fn(&[Digits]) -> bool>;

/// A test of the digits that some cells have left. It may pass in doubt, but never fails in doubt.
pub struct Demand {
    pub cells: Vec<usize>,
    pub test: Test,
}

pub type Terms = Vec<(usize, i32)>;

fn exact(cells: &[usize], test: impl Fn(&[i32]) -> bool + 'static) -> Demand {
    let test = move |left: &[Digits]| {
        left.iter().any(|it| it.len() > 1)
            || test(&left.iter().map(|it| it.sum() as i32).collect::<Vec<_>>())
    };
    Demand { cells: cells.to_vec(), test: Box::new(test) }
}

fn can_total(terms: impl Iterator<Item = (Digits, i32)>, total: i32) -> bool {
    let (mut least, mut most) = (0, 0);
    for (digits, factor) in terms {
        let [a, b] = [digits.first(), digits.last()].map(|it| factor * i32::from(it.unwrap()));
        (least, most) = (least + a.min(b), most + a.max(b));
    }
    (least..=most).contains(&total)
}

pub fn linear((terms, total): (Terms, i32)) -> Demand {
    let (cells, factors): (Vec<_>, Vec<_>) = terms.into_iter().unzip();
    let test =
        move |left: &[Digits]| can_total(left.iter().copied().zip(factors.iter().copied()), total);
    Demand { cells, test: Box::new(test) }
}

fn times(cells: &[usize], factor: i32) -> Terms {
    cells.iter().map(|&cell| (cell, factor)).collect()
}

pub fn indices(sudoku: &Sudoku, squares: &[Square]) -> Vec<usize> {
    squares.iter().map(|&square| sudoku.layout().index(square).unwrap()).collect()
}

/// The sum that a rule states, if it states one.
pub fn stated_sum(sudoku: &Sudoku, rule: &Rule) -> Option<(Terms, i32)> {
    let cells = indices(sudoku, &rule.squares(sudoku.layout()));
    let plain = |total: u32| Some((times(&cells, 1), total as i32));
    match rule {
        Rule::Cage(cage) => plain(cage.sum?),
        &Rule::Dot(Dot { kind: DotKind::Sum(sum), .. }) => plain(sum.into()),
        Rule::Outside(clue) if clue.kind == OutsideKind::LittleKiller => plain(clue.clue),
        Rule::Sum(sum) => {
            Some((cells.into_iter().zip(sum.terms.iter().map(|it| it.1)).collect(), sum.total))
        }
        Rule::Arrow(arrow) => {
            let (bulb, shaft) = cells.split_at(arrow.bulb.len());
            let number =
                bulb.iter().rev().zip([-1, -10, -100, -1000]).map(|(&cell, it)| (cell, it));
            Some((number.chain(times(shaft, 1)).collect(), 0))
        }
        _ => None,
    }
}

/// Whether a rule makes two squares differ.
pub fn separates(rule: &Rule, a: Square, b: Square) -> bool {
    let apart = [a.row.abs_diff(b.row), a.column.abs_diff(b.column)];
    let cells = match rule {
        Rule::Global(Global::AntiKnight) => return apart == [1, 2] || apart == [2, 1],
        Rule::Global(Global::AntiKing) => return apart == [1, 1],
        Rule::Cage(Cage { cells, .. }) | Rule::ExtraRegion(ExtraRegion { cells }) => cells,
        Rule::Line(Line {
            kind: LineKind::Thermo | LineKind::Renban | LineKind::Nabner,
            cells,
        }) => cells,
        Rule::Relation(Relation { cells, partners, every_pair: true })
            if partners.iter().zip(1..).all(|(partners, digit)| !partners.contains(digit)) =>
        {
            cells
        }
        _ => return false,
    };
    cells.contains(&a) && cells.contains(&b)
}

fn dot(kind: DotKind, a: i32, b: i32) -> bool {
    match kind {
        DotKind::Difference(it) => (a - b).abs() == i32::from(it),
        DotKind::Ratio(it) => a == b * i32::from(it) || b == a * i32::from(it),
        DotKind::Sum(it) => a + b == i32::from(it),
        _ => a > b,
    }
}

/// The pairs of cells at most `reach` places apart.
fn pairs(
    cells: &[usize],
    reach: usize,
    test: impl Fn(i32, i32) -> bool + Clone + 'static,
) -> Vec<Demand> {
    let mut all = Vec::new();
    for (place, &first) in cells.iter().enumerate() {
        for &second in cells.iter().skip(place + 1).take(reach) {
            let test = test.clone();
            all.push(exact(&[first, second], move |it| test(it[0], it[1])));
        }
    }
    all
}

/// What a rule demands. Of a rule for the whole board, only what concerns the cells in `scope`.
pub fn demands(sudoku: &Sudoku, rule: &Rule, scope: &[usize]) -> Vec<Demand> {
    let cells = indices(sudoku, &rule.squares(sudoku.layout()));
    if let Some(sum) = stated_sum(sudoku, rule) {
        return vec![linear(sum)];
    }
    match rule.clone() {
        Rule::Global(global) => neighbours(sudoku, global, scope),
        Rule::Line(line) => line_demands(sudoku, line.kind, &cells),
        Rule::CellMark(mark) => mark_demands(sudoku, mark, cells[0]),
        Rule::Outside(clue) => vec![outside(clue, cells)],
        Rule::Dot(mark) => pairs(&cells, 1, move |a, b| dot(mark.kind, a, b)),
        Rule::Quadruple(Quadruple { digits, .. }) => vec![exact(&cells, move |held| {
            let listed = |digit| digits.iter().filter(|&&it| it == digit).count();
            digits
                .iter()
                .all(|&it| held.iter().filter(|&&held| held == i32::from(it)).count() >= listed(it))
        })],
        Rule::Clones(_) => {
            let (own, copies) = cells.split_at(cells.len() / 2);
            own.iter().zip(copies).map(|(&a, &b)| exact(&[a, b], |it| it[0] == it[1])).collect()
        }
        Rule::Relation(Relation { partners, every_pair, .. }) => {
            let reach = if every_pair { cells.len() } else { 1 };
            pairs(&cells, reach, move |a, b| partners[a as usize - 1].contains(b as u8))
        }
        _ => Vec::new(),
    }
}

fn neighbours(sudoku: &Sudoku, global: Global, scope: &[usize]) -> Vec<Demand> {
    let banned = match global {
        Global::NonConsecutive => DotKind::Difference(1),
        Global::Negative(kind) => kind,
        _ => return Vec::new(),
    };
    let is_sum = |kind| matches!(kind, DotKind::Sum(_));
    let is_marked = |a, b| {
        global != Global::NonConsecutive
            && sudoku.rules().iter().any(|rule| {
                matches!(rule, Rule::Dot(dot) if (dot.cells == [a, b] || dot.cells == [b, a])
                    && dot.kind != DotKind::Greater && is_sum(dot.kind) == is_sum(banned))
            })
    };
    let squares = sudoku.layout().squares();
    let all = scope.iter().flat_map(|&a| scope.iter().map(move |&b| [a, b]));
    all.filter(|&[a, b]| {
        a < b && squares[a].touches(squares[b]) && !is_marked(squares[a], squares[b])
    })
    .map(|pair| exact(&pair, move |it| !dot(banned, it[0], it[1])))
    .collect()
}

fn line_demands(sudoku: &Sudoku, kind: LineKind, cells: &[usize]) -> Vec<Demand> {
    let (count, size) = (cells.len(), i32::from(sudoku.layout().size()));
    let (ends, inner) = ([cells[0], cells[count - 1]], cells.get(1..count - 1).unwrap_or_default());
    let mirrored = (0..count / 2).map(|place| vec![cells[place], cells[count - 1 - place]]);
    let with_ends = |test: fn(&[i32]) -> bool| {
        inner.iter().map(move |&it| exact(&[ends[0], it, ends[1]], test))
    };
    let once: Vec<_> =
        std::collections::BTreeSet::from_iter(cells.iter().copied()).into_iter().collect();
    let (span, third) = (once.len() as i32, (size + 1) / 3);
    let parts: Vec<Vec<usize>> = match kind {
        LineKind::Thermo => return pairs(cells, 1, |a, b| a < b),
        LineKind::SlowThermo => return pairs(cells, 1, |a, b| a <= b),
        LineKind::Whisper(gap) => return pairs(cells, 1, move |a, b| (a - b).abs() >= gap.into()),
        LineKind::Renban => return pairs(&once, count, move |a, b| (a - b).abs() < span),
        LineKind::Nabner => return pairs(&once, count, |a, b| (a - b).abs() > 1),
        LineKind::Entropic => {
            let class = move |digit| (digit > third, digit > size - third);
            return pairs(cells, 2, move |a, b| class(a) != class(b));
        }
        LineKind::Modular(it) => {
            return pairs(cells, usize::from(it) - 1, move |a, b| (a - b) % i32::from(it) != 0);
        }
        LineKind::Between => {
            return with_ends(|it| (it[1] - it[0]) * (it[2] - it[1]) > 0).collect();
        }
        LineKind::Lockout(gap) => {
            let apart = exact(&ends, move |it| (it[0] - it[1]).abs() >= gap.into());
            return with_ends(|it| (it[1] - it[0]) * (it[2] - it[1]) < 0).chain([apart]).collect();
        }
        LineKind::Palindrome => {
            return mirrored.map(|pair| exact(&pair, |it| it[0] == it[1])).collect();
        }
        LineKind::Zipper => {
            mirrored.chain((count % 2 == 1).then(|| vec![cells[count / 2]])).collect()
        }
        LineKind::DoubleArrow => vec![ends.to_vec(), inner.to_vec()],
        LineKind::RegionSum => {
            let is_alike =
                |&a: &usize, &b: &usize| sudoku.layout().region(a) == sudoku.layout().region(b);
            let mut open = cells.to_vec();
            if count > 2 && ends[0] == ends[1] {
                open.pop();
                let start = (1..open.len()).find(|&it| !is_alike(&open[it - 1], &open[it]));
                open.rotate_left(start.unwrap_or(0));
            }
            open.chunk_by(is_alike).map(<[_]>::to_vec).collect()
        }
        other => panic!("the checker does not know {other:?}"),
    };
    let all = (0..parts.len()).flat_map(|a| (0..a).map(move |b| (a, b)));
    all.map(|(a, b)| linear(([times(&parts[a], 1), times(&parts[b], -1)].concat(), 0))).collect()
}

fn mark_demands(sudoku: &Sudoku, mark: CellMark, cell: usize) -> Vec<Demand> {
    let squares = sudoku.layout().squares();
    let those = |test: &dyn Fn(usize) -> bool| {
        (0..squares.len()).filter(|&it| test(it)).collect::<Vec<_>>()
    };
    let line = match mark.kind {
        CellMarkKind::Odd => return vec![exact(&[cell], |it| it[0] % 2 == 1)],
        CellMarkKind::Even => return vec![exact(&[cell], |it| it[0] % 2 == 0)],
        CellMarkKind::Minimum | CellMarkKind::Maximum => {
            let is_marked = |cell| sudoku.rules().contains(&CellMark { cell, ..mark }.into());
            let sign = if mark.kind == CellMarkKind::Minimum { -1 } else { 1 };
            let beside =
                those(&|it| squares[it].touches(mark.cell) && !is_marked(squares[it])).into_iter();
            return beside
                .map(|it| exact(&[cell, it], move |it| (it[0] - it[1]) * sign > 0))
                .collect();
        }
        CellMarkKind::RowIndex => those(&|it| squares[it].column == mark.cell.column),
        CellMarkKind::ColumnIndex => those(&|it| squares[it].row == mark.cell.row),
        CellMarkKind::BoxIndex => sudoku.layout().region(cell).unwrap().cells.clone(),
        _ => return Vec::new(),
    };
    let own = line.iter().position(|&it| it == cell).unwrap() as i32 + 1;
    let points =
        |(target, place)| exact(&[cell, target], move |it| (it[0] == place) == (it[1] == own));
    line.into_iter().zip(1..).map(points).collect()
}

fn outside(Outside { kind, clue, .. }: Outside, cells: Vec<usize>) -> Demand {
    let size = cells.len();
    let test = move |left: &[Digits]| {
        let totals = |run: &[Digits]| can_total(run.iter().map(|&it| (it, 1)), clue as i32);
        let places = |digit: usize| (0..size).filter(move |&it| left[it].contains(digit as u8));
        match kind {
            OutsideKind::Sandwich => places(1)
                .any(|a| places(size).any(|b| a != b && totals(&left[a.min(b) + 1..a.max(b)]))),
            OutsideKind::XSum => left[0].single().is_none_or(|count| totals(&left[..count.into()])),
            _ => {
                let known: Vec<_> = left.iter().map_while(|it| it.single()).collect();
                let is_seen = |&it: &usize| known[..it].iter().all(|&before| before < known[it]);
                let seen = (0..known.len()).filter(is_seen).count();
                let higher = size - usize::from(known.iter().copied().max().unwrap_or(0));
                (seen + higher.min(1)..=seen + higher).contains(&(clue as usize))
            }
        }
    };
    Demand { cells, test: Box::new(test) }
}
