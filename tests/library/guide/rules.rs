//! docs/images/rules: a small picture of each layout and rule, with digits that obey it.

use shudu::Picture;
use shudu::scene::Overlay;
use shudu::variant::{Arrow, Boxes, Cage, CellMark, CellMarkKind, Clones, Direction, Dot, DotKind};
use shudu::variant::{ExtraRegion, Filling, Global, Layout, Line, LineKind, Outcome, Outside};
use shudu::variant::{OutsideKind, Quadruple, Rule, Square, Sudoku};

use super::expect_current;

/// Cells written as row, column and, where one is given, digit: `112` is a 2 in r1c1.
fn squares(cells: &str) -> Vec<Square> {
    cells
        .split_whitespace()
        .map(|it| Square::new(it.as_bytes()[0] - b'1', it.as_bytes()[1] - b'1'))
        .collect()
}

fn on(layout: Layout, cells: &str, rules: Vec<Rule>) -> Sudoku {
    let mut givens = Filling::blank(layout.squares().len());
    for (cell, square) in cells.split_whitespace().zip(squares(cells)) {
        givens.set(layout.index(square).unwrap(), cell[2..].parse().ok());
    }
    Sudoku::new(layout, givens, rules).unwrap()
}

fn sized(size: u8, cells: &str, rules: Vec<Rule>) -> Sudoku {
    on(Layout::new(size).unwrap(), cells, rules)
}

/// A 6x6 with one rule over `cells`.
fn over<R: Into<Rule>>(cells: &str, rule: impl FnOnce(Vec<Square>) -> R) -> Sudoku {
    sized(6, cells, vec![rule(squares(cells)).into()])
}

fn line(kind: LineKind, cells: &str) -> Sudoku {
    over(cells, |cells| Line { kind, cells })
}

fn dots(kinds: [DotKind; 2], cells: &str) -> Sudoku {
    let dot = |(kind, pair): (_, &[Square])| Dot { kind, cells: [pair[0], pair[1]] }.into();
    sized(6, cells, kinds.into_iter().zip(squares(cells).chunks(2)).map(dot).collect())
}

/// The marks are in the first cells.
fn marks(kinds: &[CellMarkKind], cells: &str) -> Sudoku {
    let mark = |(&kind, cell)| CellMark { kind, cell }.into();
    sized(6, cells, kinds.iter().zip(squares(cells)).map(mark).collect())
}

fn outside(kind: OutsideKind, direction: Direction, clue: u32, cells: &str) -> Sudoku {
    over(cells, |cells| Outside { kind, first: cells[0], direction, clue })
}

fn layouts_and_globals() -> Vec<(&'static str, Sudoku)> {
    let regions = ["11 12 13 21", "14 22 23 24", "31 32 33 41", "34 42 43 44"].map(squares);
    let jigsaw = Layout::with_boxes(4, Boxes::Jigsaw(regions.into())).unwrap();
    let diagonals = vec![Global::FallingDiagonal.into(), Global::RisingDiagonal.into()];
    vec![
        ("size", sized(6, "111 122 133 214 225 236", Vec::new())),
        ("jigsaw", on(jigsaw, "111 122 133 214", Vec::new())),
        ("samurai", on(Layout::samurai(), "", Vec::new())),
        ("diagonal", sized(6, "111 222 333 444 555 666", diagonals)),
        ("windoku", sized(9, "221 232 243 324 335 346 427 438 449", vec![Global::Windoku.into()])),
        ("disjoint", over("111 142 313 344 515 546", |_| Global::Disjoint)),
        ("anti-knight", over("335 121 542", |_| Global::AntiKnight)),
        ("anti-king", over("335 221 242 423 444", |_| Global::AntiKing)),
        ("non-consecutive", over("333 231 325 346", |_| Global::NonConsecutive)),
    ]
}

fn areas_and_marks() -> Vec<(&'static str, Sudoku)> {
    use CellMarkKind::{Candidates, ColumnIndex, Even, Maximum, Minimum, Odd};
    let clones = |cells: Vec<_>| Clones { cells: cells[..3].into(), copies: cells[3..].into() };
    vec![
        ("cage", over("221 232 334", |cells| Cage { cells, sum: Some(7) })),
        ("extra-region", over("221 232 243 334 345 446", |cells| ExtraRegion { cells })),
        ("clone", over("111 122 213 441 452 543", clones)),
        ("kropki", dots([DotKind::Difference(1), DotKind::Ratio(2)], "224 235 353 456")),
        ("xv", dots([DotKind::Sum(10), DotKind::Sum(5)], "224 236 352 453")),
        ("greater-than", dots([DotKind::Greater; 2], "225 232 356 451")),
        ("odd-even", marks(&[Odd, Even], "223 454")),
        ("minimum-maximum", marks(&[Minimum, Maximum], "222 555 123 214 235 326 451 542 563 654")),
        ("candidates", marks(&[Candidates([1, 3, 5].into_iter().collect())], "33")),
        ("index", marks(&[ColumnIndex], "314 341")),
        ("quadruple", over("232 245 331 344", |cells| Quadruple { cells, digits: vec![1, 2, 5] })),
    ]
}

fn lines_and_clues() -> Vec<(&'static str, Sudoku)> {
    use Direction::{DownRight, Right};
    let arrow = |cells: Vec<_>| Arrow { bulb: cells[..1].into(), shaft: cells[1..].into() };
    vec![
        ("arrow", over("226 231 342 453", arrow)),
        ("thermo", line(LineKind::Thermo, "221 232 344 456")),
        ("slow-thermo", line(LineKind::SlowThermo, "221 233 343 455")),
        ("whisper", line(LineKind::Whisper(3), "221 235 342 456")),
        ("renban", line(LineKind::Renban, "224 232 345 453")),
        ("palindrome", line(LineKind::Palindrome, "221 234 344 451")),
        ("between", line(LineKind::Between, "221 234 342 455")),
        ("lockout", line(LineKind::Lockout(3), "222 236 341 455")),
        ("region-sum", line(LineKind::RegionSum, "221 235 342 454")),
        ("zipper", line(LineKind::Zipper, "221 232 346 454 555")),
        ("double-arrow", line(LineKind::DoubleArrow, "222 236 341 455")),
        ("entropic", line(LineKind::Entropic, "221 233 346 452")),
        ("modular", line(LineKind::Modular(3), "221 235 343 454")),
        ("nabner", line(LineKind::Nabner, "221 236 343")),
        ("little-killer", outside(OutsideKind::LittleKiller, DownRight, 9, "142 255 362")),
        ("sandwich", outside(OutsideKind::Sandwich, Right, 7, "313 321 332 345 356 364")),
        ("x-sum", outside(OutsideKind::XSum, Right, 10, "313 321 336 345 352 364")),
        ("skyscraper", outside(OutsideKind::Skyscraper, Right, 3, "312 324 331 346 353 365")),
    ]
}

#[test]
fn each_picture_is_current_and_its_digits_obey_its_rule() {
    for (name, sudoku) in [layouts_and_globals(), areas_and_marks(), lines_and_clues()].concat() {
        expect_current(&format!("rules/{name}"), Picture::variant(&sudoku).rules(false));
        assert_ne!(shudu::variant::solve(&sudoku), Outcome::None, "{name}");
    }
}

#[test]
fn a_variant_step_is_drawn_the_same_from_its_json() {
    let (_, samurai) = &layouts_and_globals()[2];
    let found = shudu::variant::Search::new(samurai).run(1).unwrap();
    let mut givens = found.solutions[0].clone();
    (0..369).step_by(61).for_each(|cell| givens.set(cell, None));
    let sudoku = samurai.clone().with_givens(givens).unwrap();
    let steps = shudu::variant::explain(&sudoku).unwrap().steps;
    assert_eq!(steps.len(), 7);
    for step in steps {
        let overlay: Overlay =
            serde_json::from_value(serde_json::to_value(&step).unwrap()).unwrap();
        assert_eq!(overlay, Overlay::from(&step));
        let houses = overlay.house_areas(&sudoku);
        assert!(houses[0].squares.contains(&step.placements[0].cell));
    }
}
