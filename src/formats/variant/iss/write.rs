//! A puzzle as an ISS string. A rule that ISS has no name for is written as a table of pairs or as a
//! sum, where that says exactly the same.

use super::{
    KEY_SYMBOLS, LARGEST_SIZE, LINES, RADIX, SWITCHES, diagonal_from, each_once, has_usual_houses,
};
use crate::formats::variant::sketch::region_numbers;
use crate::formats::variant::{WriteError, key};
use crate::variant::{
    Arrow, Boxes, CellMark, CellMarkKind, Direction, Dot, DotKind, Global, Layout, Line, LineKind,
    Outside, OutsideKind, Quadruple, Rule, Square, Sudoku,
};

pub fn write(sudoku: &Sudoku) -> Result<String, WriteError> {
    let (layout, size) = (sudoku.layout(), sudoku.layout().size());
    if layout.grids() != [Square::default()] {
        return Err(WriteError::lacking("overlapping grids"));
    } else if size > LARGEST_SIZE {
        return Err(WriteError::lacking(format_args!("a grid of {size}x{size}")));
    }
    let mut text = format!(".Shape~{size}x{size}");
    if *layout.boxes() != Boxes::usual(size) {
        text += ".NoBoxes";
        if *layout.boxes() != Boxes::None {
            let label = |number: Option<usize>| symbol(number.unwrap_or(size.into()) as u8);
            text += &format!(".Jigsaw~{}", region_numbers(layout).map(label).collect::<String>());
        }
    }
    let writer = Writer { layout, rules: sudoku.rules() };
    for rule in sudoku.rules() {
        text += &writer.rule(rule).ok_or(rule)?;
    }
    let given = |(cell, digit)| format!("{}_{digit}", list(&layout.squares()[cell..=cell]));
    let givens: String = sudoku.givens().digits().map(given).collect();
    Ok(if givens.is_empty() { text } else { format!("{text}.{givens}") })
}

fn symbol(number: u8) -> char {
    char::from_digit(number.into(), RADIX).expect("a grid has at most 16 rows")
}

/// Each cell with a `~` before it.
fn list(squares: &[Square]) -> String {
    squares.iter().map(|it| format!("~R{}C{}", symbol(it.row + 1), symbol(it.column + 1))).collect()
}

fn sum(total: i32, terms: impl IntoIterator<Item = (Square, i32)>) -> String {
    let (cells, factors): (Vec<_>, Vec<_>) = terms.into_iter().unzip();
    match factors.iter().all(|&factor| factor == 1) {
        true => format!(".Sum~{total}{}", list(&cells)),
        false => format!(".Sum~{total}_={}{}", numbers('_', factors), list(&cells)),
    }
}

fn numbers(before: char, numbers: impl IntoIterator<Item: std::fmt::Display>) -> String {
    numbers.into_iter().map(|number| format!("{before}{number}")).collect()
}

fn mark_name(dot: &Dot) -> Option<&'static str> {
    let names = [
        ("WhiteDot", DotKind::Difference(1)),
        ("BlackDot", DotKind::Ratio(2)),
        ("X", DotKind::Sum(10)),
        ("V", DotKind::Sum(5)),
        ("GreaterThan", DotKind::Greater),
    ];
    key(&names, &dot.kind).filter(|_| dot.cells[0].touches(dot.cells[1]))
}

struct Writer<'a> {
    layout: &'a Layout,
    rules: &'a [Rule],
}

impl Writer<'_> {
    fn rule(&self, rule: &Rule) -> Option<String> {
        let cells = list(&rule.squares(self.layout));
        Some(match rule {
            Rule::Global(global) => self.global(*global),
            Rule::Cage(cage) => format!(".Cage~{}{cells}", cage.sum.unwrap_or(0)),
            Rule::ExtraRegion(_) => format!(".AllDifferent{cells}"),
            Rule::Line(line) => self.line(line),
            Rule::Arrow(Arrow { bulb, shaft }) => match bulb.len() {
                1 => format!(".Arrow{cells}"),
                count @ (2 | 3) if bulb.is_sorted() => format!(".PillArrow~{count}{cells}"),
                _ => {
                    let bulb =
                        bulb.iter().rev().zip(0..).map(|(&it, place)| (it, -(10_i32.pow(place))));
                    sum(0, bulb.chain(shaft.iter().map(|&it| (it, 1))))
                }
            },
            Rule::Dot(dot) => match mark_name(dot) {
                Some(name) => format!(".{name}{cells}"),
                None => self.pairs("Pair", rule.id(), [dot.cells], |a, b| dot.kind.allows(a, b)),
            },
            Rule::CellMark(mark) => self.mark(*mark)?,
            Rule::Outside(outside) => self.outside(outside),
            Rule::Quadruple(quadruple) => quadruple_item(quadruple),
            Rule::Clones(it) => {
                it.pairs().map(|pair| format!(".SameValues~2{}", list(&pair))).collect()
            }
            Rule::Sum(it) => sum(it.total, it.terms.iter().copied()),
            Rule::Relation(it) => {
                let kind = if it.every_pair { "PairX" } else { "Pair" };
                self.pairs(kind, rule.id(), [&it.cells], |a, b| it.allows(a, b))
            }
        })
    }

    fn global(&self, global: Global) -> String {
        let rule = Rule::from(global);
        match (global, key(&SWITCHES, &global)) {
            (Global::FallingDiagonal, _) => ".Diagonal~-1".to_owned(),
            (Global::RisingDiagonal, _) => ".Diagonal~1".to_owned(),
            (_, Some(name)) if has_usual_houses(&rule, self.layout) => format!(".{name}"),
            (_, Some(_)) => {
                let squares = |cells: Vec<usize>| {
                    cells.iter().map(|&it| self.layout.squares()[it]).collect::<Vec<_>>()
                };
                let houses = rule.houses(self.layout).into_iter();
                houses
                    .map(|house| format!(".AllDifferent{}", list(&squares(house.cells))))
                    .collect()
            }
            (_, None) => self.strict(global).map(str::to_owned).unwrap_or_else(|| {
                let pairs = global.pairs(self.layout, self.rules);
                self.pairs("Pair", rule.id(), pairs, |a, b| global.allows(a, b))
            }),
        }
    }

    /// The switch that stands for two negative rules, at the first of them. It spares only the marks
    /// that ISS has names for.
    fn strict(&self, global: Global) -> Option<&'static str> {
        let has = |kind| self.rules.contains(&Global::Negative(kind).into());
        let is_named = |rule: &Rule| !matches!(rule, Rule::Dot(dot) if mark_name(dot).is_none());
        let switches = [
            (".StrictKropki", DotKind::Difference(1), DotKind::Ratio(2)),
            (".StrictXV", DotKind::Sum(5), DotKind::Sum(10)),
        ];
        let mut whole =
            switches.into_iter().filter(|&(_, first, second)| has(first) && has(second));
        let name = whole.find_map(|(name, first, second)| match global {
            Global::Negative(kind) if kind == first => Some(name),
            _ => (global == Global::Negative(second)).then_some(""),
        });
        name.filter(|_| self.rules.iter().all(is_named))
    }

    fn line(&self, line: &Line) -> String {
        let (size, cells) = (self.layout.size(), list(&line.cells));
        let (id, allows) = (Rule::from(line.clone()).id(), |a, b| line.kind.allows(a, b, size));
        match (line.kind, key(&LINES, &line.kind)) {
            (LineKind::Whisper(gap), _) => format!(".Whisper~{gap}{cells}"),
            (LineKind::Lockout(gap), _) => format!(".Lockout~{gap}{cells}"),
            (LineKind::Modular(modulus), _) => format!(".Modular~{modulus}{cells}"),
            (LineKind::SlowThermo, _) => self.pairs("Pair", id, [&line.cells], allows),
            (LineKind::Nabner, _) => self.pairs("PairX", id, [each_once(&line.cells)], allows),
            (LineKind::Renban, _) if each_once(&line.cells).len() < line.cells.len() => {
                format!(".Renban{}", list(&each_once(&line.cells)))
            }
            // ISS has the three groups of digits only for 9x9.
            (kind, Some(name)) if kind != LineKind::Entropic || size == 9 => {
                format!(".{name}{cells}")
            }
            _ => self.pairs("Pair", id, line.pairs(), allows),
        }
    }

    fn mark(&self, mark: CellMark) -> Option<String> {
        let cell = list(&[mark.cell]);
        Some(match mark.kind {
            CellMarkKind::Odd | CellMarkKind::Even | CellMarkKind::Candidates(_) => {
                let digits = self.layout.digits().iter().filter(|&digit| mark.allows(digit));
                format!(".{cell}{}", numbers('_', digits))
            }
            CellMarkKind::Minimum | CellMarkKind::Maximum => {
                let pairs = mark.rising_pairs(self.layout, self.rules).into_iter();
                pairs.map(|[low, high]| format!(".GreaterThan{}", list(&[high, low]))).collect()
            }
            CellMarkKind::RowIndex => format!(".Indexing~R{cell}"),
            CellMarkKind::ColumnIndex => format!(".Indexing~C{cell}"),
            CellMarkKind::BoxIndex => return None,
        })
    }

    fn outside(&self, outside: &Outside) -> String {
        let &Outside { kind, first, direction, clue } = outside;
        let line = match direction {
            Direction::Right | Direction::Left => format!("R{}", first.row + 1),
            _ => format!("C{}", first.column + 1),
        };
        let far = if matches!(direction, Direction::Left | Direction::Up) { "~" } else { "" };
        match kind {
            OutsideKind::Sandwich => format!(".Sandwich~{clue}~{line}"),
            OutsideKind::XSum => format!(".XSum~{line}{far}~{clue}"),
            OutsideKind::Skyscraper => format!(".Skyscraper~{line}{far}~{clue}"),
            OutsideKind::LittleKiller => {
                let cells = outside.cells(self.layout);
                let names_it = |&first: &Square| {
                    let direction = diagonal_from(first, self.layout.size());
                    let seen = Outside { first, direction, ..*outside }.cells(self.layout);
                    seen.len() > 1 && (seen == cells || seen.iter().rev().eq(&cells))
                };
                match [first, cells[cells.len() - 1]].into_iter().find(names_it) {
                    Some(end) => format!(".LittleKiller~{clue}{}", list(&[end])),
                    None => sum(clue as i32, cells.into_iter().map(|cell| (cell, 1))),
                }
            }
        }
    }

    fn pairs(
        &self,
        kind: &str,
        name: &str,
        lines: impl IntoIterator<Item: AsRef<[Square]>>,
        allows: impl Fn(u8, u8) -> bool,
    ) -> String {
        let digits = self.layout.digits().iter();
        let bits: Vec<_> =
            digits.clone().flat_map(|a| digits.clone().map(move |b| (a, b))).collect();
        let value = |bits: &[(u8, u8)]| {
            bits.iter().rev().fold(0, |sum, &(a, b)| 2 * sum + usize::from(allows(a, b)))
        };
        let table: String =
            bits.chunks(6).map(|bits| char::from(KEY_SYMBOLS[value(bits)])).collect();
        let lines: Vec<_> = lines.into_iter().map(|line| list(line.as_ref())).collect();
        format!(".{kind}~{}~_{name}{}", table.trim_end_matches('A'), lines.join("~"))
    }
}

fn quadruple_item(Quadruple { cells, digits }: &Quadruple) -> String {
    let mut sorted = cells.clone();
    sorted.sort();
    let corner = [(0, 0), (0, 1), (1, 0), (1, 1)].into_iter().filter_map(|it| sorted[0].offset(it));
    match corner.eq(sorted.iter().copied()) {
        _ if digits.is_empty() => String::new(),
        true => format!(".Quad{}{}", list(&sorted[..1]), numbers('~', digits)),
        false => format!(".ContainAtLeast~{}{}", &numbers('_', digits)[1..], list(cells)),
    }
}
