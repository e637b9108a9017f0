//! Which rules a drawing shows beyond doubt. The others have their cells named in words.

use std::collections::{HashMap, HashSet};

use super::{View, setting};
use crate::variant::{DotKind, LineKind, OutsideKind, Rule, Square, Sudoku};

/// What a puzzle's rules share, which can make one look like a part of another.
pub(super) struct Clarity<'a> {
    sudoku: &'a Sudoku,
    /// How many rules of a kind have taken each of their [`claims`].
    taken: HashMap<Claim, usize>,
    /// The different settings that each kind of rule has.
    settings: HashMap<&'static str, HashSet<Option<u8>>>,
}

type Claim = (&'static str, Vec<Square>);

impl<'a> Clarity<'a> {
    pub(super) fn new(sudoku: &'a Sudoku) -> Self {
        let mut clarity = Self { sudoku, taken: HashMap::new(), settings: HashMap::new() };
        for rule in sudoku.rules() {
            claims(rule, sudoku).for_each(|claim| *clarity.taken.entry(claim).or_default() += 1);
            clarity.settings.entry(rule.id()).or_default().insert(setting(rule));
        }
        clarity
    }

    pub(super) fn is_clear(&self, rule: &Rule, view: View) -> bool {
        let is_alone = claims(rule, self.sudoku).all(|claim| self.taken[&claim] == 1);
        let is_clear = match rule {
            Rule::Cage(cage) => is_connected(&cage.cells),
            Rule::ExtraRegion(region) => is_connected(&region.cells),
            Rule::Line(_) => self.settings[rule.id()].len() == 1,
            Rule::Arrow(arrow) => arrow.bulb.is_sorted(),
            Rule::Clones(clones) => {
                let shifts: HashSet<_> = clones.pairs().map(|[a, b]| shift(a, b)).collect();
                shifts.len() == 1 && is_connected(&clones.cells)
            }
            _ => true,
        };
        is_drawn(rule) && is_alone && is_clear && (view == View::Picture || self.has_sign(rule))
    }

    /// Whether characters show all of it.
    fn has_sign(&self, rule: &Rule) -> bool {
        use DotKind::{Difference, Greater, Ratio, Sum};
        match rule {
            Rule::Global(_) | Rule::Cage(_) => true,
            Rule::Dot(dot) => matches!(dot.kind, Difference(1) | Ratio(2) | Sum(5 | 10) | Greater),
            Rule::Outside(clue) => {
                clue.kind != OutsideKind::LittleKiller && !mixes_outside_clues(self.sudoku)
            }
            _ => false,
        }
    }
}

/// The places where a second such rule would hide this one, or seem to continue it.
fn claims(rule: &Rule, sudoku: &Sudoku) -> impl Iterator<Item = Claim> {
    use LineKind::{Entropic, Modular, Nabner, Palindrome, RegionSum, Renban, Zipper};
    let mut squares = rule.squares(sudoku.layout());
    squares.sort();
    squares.dedup();
    let each = || squares.iter().map(|&square| (rule.id(), vec![square])).collect();
    let claims: Vec<_> = match rule {
        Rule::Dot(_) | Rule::Quadruple(_) => vec![("between", squares.clone())],
        Rule::Cage(_) | Rule::ExtraRegion(_) => each(),
        Rule::Line(line) => match line.kind {
            Renban | Palindrome | RegionSum | Zipper | Entropic | Modular(_) | Nabner => each(),
            _ => Vec::new(),
        },
        _ => Vec::new(),
    };
    claims.into_iter()
}

/// Whether the rule has a look. A line that leaps, say, would seem to take in the cells between.
pub fn is_drawn(rule: &Rule) -> bool {
    let is_near = |a, b| matches!(shift(a, b), (-1..=1, -1..=1));
    let is_unbroken = |cells: &[Square]| cells.windows(2).all(|pair| is_near(pair[0], pair[1]));
    match rule {
        Rule::Sum(_) | Rule::Relation(_) => false,
        Rule::Dot(dot) => dot.cells[0].touches(dot.cells[1]),
        Rule::Line(line) => is_unbroken(&line.cells),
        Rule::Arrow(arrow) => {
            let is_rooted = arrow.bulb.iter().any(|&cell| is_near(cell, arrow.shaft[0]));
            is_rooted && is_unbroken(&arrow.bulb) && is_unbroken(&arrow.shaft)
        }
        Rule::Quadruple(quadruple) => {
            let cells = &quadruple.cells;
            cells.len() == 4 && cells.iter().all(|&a| cells.iter().all(|&b| is_near(a, b)))
        }
        _ => true,
    }
}

/// Whether the words beside its picture name cells, so that rows and columns need numbers.
pub(in crate::render) fn names_cells(sudoku: &Sudoku) -> bool {
    let clarity = Clarity::new(sudoku);
    !sudoku.rules().iter().all(|rule| clarity.is_clear(rule, View::Picture))
}

/// Whether it has several kinds of outside clue that are bare numbers, which then need frames.
pub fn mixes_outside_clues(sudoku: &Sudoku) -> bool {
    let mut kinds = sudoku.rules().iter().filter_map(|rule| match rule {
        Rule::Outside(clue) if clue.kind != OutsideKind::LittleKiller => Some(clue.kind),
        _ => None,
    });
    kinds.next().is_some_and(|first| kinds.any(|kind| kind != first))
}

fn shift(from: Square, to: Square) -> (i16, i16) {
    (i16::from(to.row) - i16::from(from.row), i16::from(to.column) - i16::from(from.column))
}

fn is_connected(squares: &[Square]) -> bool {
    let mut rest = squares.to_vec();
    let mut edge = Vec::from_iter(rest.pop());
    while let Some(square) = edge.pop() {
        edge.extend(rest.extract_if(.., |other| other.touches(square)));
    }
    rest.is_empty()
}
