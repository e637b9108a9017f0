//! Our own text.

use super::{assert_refused, parsed, rules};
use crate::formats::variant::{Notation, Passage, read};

/// The first version of the text, with every statement. It must read like this for good.
const EVERY_STATEMENT: &str = "sudoku 6x6 { title \"A \\\"}\\\" # ;\"; setter \"Ann\"; \
    prose \"One.\"; prose \"\\u0085Two.\"; regions aaaabbaacbbbccccdbceddddeeeedfefffff; symbols A-P; \
    givens A..................................F; diagonal; windoku; disjoint; anti-knight; anti-king; \
    non-consecutive; negative difference 1; negative ratio 2; negative xv 10; cage 7 r1c1 r1c2; \
    cage r2c1 r2c2; extra-region r1c1 r3c3; thermo r1c1 r1c2; slow-thermo r1c1 r1c2; \
    whisper 3 r1c1 r1c2; renban r1c1 r1c2; palindrome r1c1 r2c3; between r1c1 r1c2 r1c3; \
    lockout 3 r1c1 r1c2 r1c3; region-sum r1c4 r1c5; zipper r1c1 r1c2 r1c3; \
    double-arrow r1c1 r1c2 r1c3; entropic r1c1 r1c2; modular 2 r1c1 r1c2; nabner r1c1 r1c2; \
    arrow r1c1 r1c2 = r2c2 r3c3 r4c4; difference 2 r1c1 r1c2; ratio 3 r1c1 r1c2; xv 5 r1c1 r1c2; \
    greater-than r1c2 r1c1; odd r1c1 r1c2; even r2c2; candidates 1 2 r3c3; minimum r1c1; \
    maximum r6c6; row-index r1c1; column-index r1c1; box-index r1c1; \
    little-killer 9 r1c3 down-left; sandwich 0 r1c1 down; x-sum 8 r2c6 left; skyscraper 2 r6c1 up; \
    quadruple 1 1 r1c2 r1c3 r2c2 r2c3; clone r1c1 = r2c3; sum -1 r1c1 -2*r1c2; \
    relation every-pair 1:2,3 6:1 r1c1 r1c2; entries .B.................................. }";

#[test]
fn every_statement_is_written_as_it_is_read() {
    let first = parsed(EVERY_STATEMENT);
    assert_eq!(first.sudoku.rules().len(), 48);
    assert_eq!(first.sudoku.about.prose.as_deref(), Some("One.\n\u{85}Two."));
    assert_eq!((first.sudoku.givens().get(35), first.progress.entries.get(1)), (Some(6), Some(2)));
    assert_eq!(Notation::Rules.write(&first.sudoku, &first.progress).unwrap(), EVERY_STATEMENT);
    let second = parsed(&Notation::RulesBlock.write(&first.sudoku, &first.progress).unwrap());
    assert_eq!((second.sudoku, second.progress), (first.sudoku, first.progress));
}

#[test]
fn every_layout_is_written_as_it_is_read() {
    let marks = format!("marks 12 . {}; solution {}", ["1234"; 14].join(" "), "1234".repeat(4));
    for (size, statements) in [
        (9, "samurai"),
        (9, "grids r1c1 r1c4 r4c1 r4c4"),
        (4, "grids r2c2"),
        (6, "boxes 3x2"),
        (25, "boxes none"),
        (4, "regions aaa.a..........."),
        (4, &marks),
    ] {
        let text = format!("sudoku {size}x{size} {{ {statements} }}");
        let first = parsed(&text);
        assert_eq!(Notation::Rules.write(&first.sudoku, &first.progress).unwrap(), text);
        let second = parsed(&Notation::RulesBlock.write(&first.sudoku, &first.progress).unwrap());
        assert_eq!((second.sudoku, second.progress), (first.sudoku, first.progress));
    }
    // More regions than there are letters.
    let corners: String = (0..14).map(|grid| format!(" r{}c1", 4 * grid + 1)).collect();
    let rows: String = (1..=56).map(|row| format!("; region r{row}c1-r{row}c4")).collect();
    let tall = parsed(&format!("sudoku 4 {{ grids{corners}{rows} }}")).sudoku;
    assert_eq!(tall.to_string().parse(), Ok(tall));
}

#[test]
fn a_person_may_write_more_freely() {
    let text = "Sudoku 4 { # a comment with a }
        whisper R1C1-R1C3;; arrow r4c4=r3c3-r2c2
        givens (
          1 . | 0 .
          . . | . .
          ----+----
          . . | . .   # another
          . . | . 4
        )
        ratio r1c1 r2c1 }";
    let expected = "givens 1..............4; whisper 2 r1c1 r1c2 r1c3; arrow r4c4 = r3c3 r2c2; \
        ratio 2 r1c1 r2c1";
    assert_eq!(rules(text), expected);
    assert!(read("Sudoku 9x9").is_none() && read("sudoku = {").is_none());
}

#[test]
fn a_fault_is_named_with_its_place() {
    for (statements, cause) in [
        ("fog r1c1", "the rule \"fog\" is not supported"),
        ("cage 5 r1c9 r1c10", "the cage at r1c9 has r1c10, which is off the board"),
        ("cage 18 r1c1 r1c2", "the cage at r1c1 has the impossible sum 18"),
        ("region r1c1-r1c8", "the region at r1c1 has 8 cells, not 9"),
        ("anti-knight anti-king", "put a semicolon"),
        ("thermo 3 r1c1 r1c2", "takes no number"),
        ("thermo r1c1-r2c3", "not along a row"),
        ("odd", "one cell or more"),
        ("givens 123", "has 3 cells, but the board has 81"),
        ("boxes none; boxes 3x3", "only one"),
        ("title Monday", "double quotes"),
        ("givens (", "lacks its `)`"),
        ("} odd r1c1", "only a comment"),
    ] {
        assert_refused(&format!("sudoku {{ {statements} }}"), cause);
    }
    assert_refused("sudoku { odd r1c1", "lacks its closing brace");
    assert_refused("sudoku 26 { }", "4 to 25 rows");
    let refusal = read("sudoku {\nodd r1c1\neven r1c2 c3\n}").unwrap().unwrap_err();
    assert_eq!((refusal.line, refusal.culprit.as_deref()), (2, Some("c3")));
}

#[test]
fn a_passage_takes_its_own_lines_and_no_others() {
    let gather = |lines: &[&str]| {
        let mut passage = Passage::begin(lines[0]).unwrap();
        let taken = lines[1..].iter().take_while(|line| passage.takes(line)).count();
        (taken, passage.finish().map(|parsed| parsed.sudoku.rules().len()).ok())
    };
    assert_eq!(gather(&["sudoku {", "title \"}\"", "", "odd r1c1 }", "next"]), (3, Some(1)));
    assert_eq!(gather(&["sudoku {", "odd r1c1", "sudoku { }"]), (1, None));
    assert_eq!(gather(&[".AntiKing", "# why", ".Cage~3~R1C1~R1C2", "", ".Windoku"]), (2, Some(2)));
    let grid = format!(".{}", (1..=9).map(|it| format!("~R1C{it}_{it}")).collect::<String>());
    assert_eq!(gather(&[&grid, ".AntiKing", &grid]), (1, Some(1)));
    assert!(
        Passage::begin("sudoku { }").is_none() && Passage::begin(".AntiKing.Windoku").is_none()
    );
}

#[test]
fn prose_is_warned_of_unless_it_only_names_the_rules() {
    let warns =
        |prose| !parsed(&format!("sudoku {{ cage r1c1; prose {prose:?} }}")).warnings.is_empty();
    assert!(!warns("Normal sudoku rules apply. Standard killer cages."));
    assert!(!warns("Place 1-9 once in each row, column and 3x3 box."));
    assert!(warns("Normal anti-knight rules apply.") && warns("Digits may repeat in cages."));
    assert!(warns("马步不同"));
}
