//! What is written reads back as the same puzzle, and no text makes a reader panic.

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{Config, RngSeed};

use super::parsed;
use crate::formats::variant::{Notation, read};
use crate::variant::{Check, Filling, Progress, Sudoku};

const NOTATIONS: [Notation; 5] =
    [Notation::Rules, Notation::RulesBlock, Notation::FPuzzles, Notation::SudokuPad, Notation::Iss];

const LAYOUTS: [&str; 4] =
    ["", "boxes none", "regions aaababbbccddccdd", "regions aaa.a..........."];

/// Statements in which each `@` is to be a cell.
const STATEMENTS: &str = "diagonal rising; diagonal; windoku; disjoint; anti-knight; anti-king; \
    non-consecutive; negative difference 1; negative difference 2; negative ratio 2; negative xv 5; \
    negative ratio 2 & negative difference 1 & ratio r1c1 r1c2; cage 5 @ @; cage @ @ @; \
    extra-region @ @ @; thermo @ @ @; slow-thermo @ @ @; whisper 2 @ @; renban @ @ @; palindrome @ @; \
    between @ @ @; lockout 2 @ @ @; region-sum @ @ @; zipper @ @ @; double-arrow @ @ @; entropic @ @ @; \
    modular 2 @ @ @; modular 3 @ @; nabner @ @; arrow @ = @ @; arrow @ @ = @ @ @ @; difference 2 @ @; \
    difference r2c2 r2c3; ratio 3 @ @; ratio r3c3 r4c3; xv 5 @ @; xv 6 @ @; xv 5 r1c4 r2c4; \
    greater-than @ @; greater-than r2c1 r1c1; odd @; even @; candidates 1 2 @; candidates 3 @; \
    minimum @ @; maximum @; row-index @; column-index @; box-index @; little-killer 6 r1c3 down-left; \
    little-killer 7 r3c1 up-right; little-killer 2 r1c1 up-right; little-killer 9 r4c4 up-left; \
    sandwich 2 r2c4 left; x-sum 5 r4c2 up; skyscraper 2 r1c1 right; quadruple 1 2 @ @ @; \
    quadruple 1 1 r2c2 r2c3 r3c2 r3c3; clone @ @ = @ @; sum 1 2*@ -1*@; relation 1:2,4 3:1 @ @ @; \
    relation every-pair 1:1,2 2:1,3 @ @ @; givens 1.....2.........";

fn puzzles() -> impl Strategy<Value = Sudoku> {
    let statements =
        prop::collection::vec(select(STATEMENTS.split("; ").collect::<Vec<_>>()), 1..3);
    let cells = prop::collection::vec((1..=4, 1..=4), 12);
    (select(&LAYOUTS[..]), statements, cells).prop_filter_map(
        "its rules can be",
        |(layout, statements, cells)| {
            let text =
                format!("sudoku 4 {{ {layout}; {} }}", statements.join(";").replace('&', ";"));
            let place =
                |text: String, (row, column)| text.replacen('@', &format!("r{row}c{column}"), 1);
            cells.into_iter().fold(text, place).parse().ok()
        },
    )
}

/// All 576 Latin squares of size 4.
fn latin_squares() -> &'static [Filling] {
    static SQUARES: std::sync::OnceLock<Vec<Filling>> = std::sync::OnceLock::new();
    let extend = |digits: Vec<u8>| {
        let cell = digits.len();
        let sees = move |other: &usize| other / 4 == cell / 4 || other % 4 == cell % 4;
        let free =
            (1..=4).filter(|&digit| (0..cell).filter(sees).all(|other| digits[other] != digit));
        free.map(|digit| [&digits[..], &[digit]].concat()).collect::<Vec<_>>()
    };
    SQUARES.get_or_init(|| {
        let all =
            (0..16).fold(vec![Vec::new()], |some, _| some.into_iter().flat_map(extend).collect());
        all.into_iter().map(Filling::from).collect()
    })
}

fn solutions(sudoku: &Sudoku) -> Vec<&'static Filling> {
    latin_squares().iter().filter(|square| sudoku.check(square) == Check::Solved).collect()
}

proptest! {
    #![proptest_config(Config { cases: 200, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn what_is_written_has_the_same_solutions(sudoku in puzzles()) {
        let (none, expected) = (Progress::default(), solutions(&sudoku));
        prop_assert_eq!(&parsed(&sudoku.to_string()).sudoku, &sudoku);
        for notation in [Notation::FPuzzles, Notation::Iss] {
            let Ok(text) = notation.write(&sudoku, &none) else { continue };
            let back = parsed(&text);
            prop_assert!(solutions(&back.sudoku) == expected, "{} became {}", sudoku, text);
            prop_assert_eq!(back.warnings, Vec::<String>::new());
        }
    }

    #[test]
    fn a_damaged_text_is_read_or_refused(
        sudoku in puzzles(),
        notation in select(&NOTATIONS[..]),
        edits in prop::collection::vec((any::<prop::sample::Index>(), select(&["", "0", "99", "255", "~", ".", "\"", "é", "-", "[]", " "][..])), 1..4),
    ) {
        let Ok(mut text) = notation.write(&sudoku, &Progress::default()) else { return Ok(()) };
        for (place, replacement) in edits {
            let start = text.floor_char_boundary(place.index(text.len()));
            text.replace_range(start..text.ceil_char_boundary(start + 1), replacement);
        }
        if let Some(Ok(read)) = read(&text) {
            prop_assert_eq!(read.sudoku.to_string().parse(), Ok(read.sudoku));
        }
    }
}

#[test]
fn a_rule_that_a_notation_lacks_is_an_error() {
    for (notation, statements, named) in [
        (Notation::FPuzzles, "lockout r1c1-r1c3", "the lockout line at r1c1"),
        (Notation::FPuzzles, "negative xv 5", "the negative xv rule"),
        (Notation::FPuzzles, "non-consecutive; ratio r1c1 r1c2", "non-consecutive"),
        (Notation::SudokuPad, "samurai", "overlapping grids"),
        (Notation::Iss, "box-index r1c1", "the box index mark at r1c1"),
    ] {
        let sudoku = format!("sudoku {{ {statements} }}").parse().unwrap();
        let error = notation.write(&sudoku, &Progress::default()).unwrap_err();
        assert!(error.to_string().contains(named), "{error}");
    }
}

#[test]
fn fpuzzles_keeps_what_is_said_of_a_puzzle() {
    let first = parsed(
        "sudoku 4 { title \"T\"; setter \"S\"; prose \"P\"; prose \"Q\"; givens 1...............; \
         renban r1c1 r1c2; entries .2..............; solution 1234341221434321 }",
    );
    for notation in [Notation::FPuzzles, Notation::SudokuPad] {
        let second = parsed(&notation.write(&first.sudoku, &first.progress).unwrap());
        assert_eq!((&second.sudoku, &second.progress), (&first.sudoku, &first.progress));
    }
}
