use super::*;

fn array(puzzle: &str, row: &str, blank: &str, joint: &str) -> String {
    rows(puzzle, &row.replace('#', &["#"; 9].join(", ")), blank).join(joint)
}

fn json(puzzle: &str) -> String {
    format!("[{}]", array(puzzle, "[#]", "0", ","))
}

#[test]
fn arrays_read_with_the_code_around_them() {
    let quoted = rows(P, "['#','#','#','#','#','#','#','#','#']", ".").join(",\n");
    for text in [
        format!("int A[9][9] = {{{}}};", array(P, "{#}", "0", ",")),
        format!(
            "#include <stdio.h>\nint main() {{\n  int a[9][9] =\n  {{ /* 9 x 9\n */\n{}\n  }};\n  for (int i = 0; i < 9; i++) {{ puts(\"}}\"); }}\n}}",
            array(P, "{#}", "0", ", // 1\n")
        ),
        format!("int[][] a = new int[][] {{\n{}}};", array(P, "new int[] {#}", "0", ",\n")),
        format!(
            "digits = [1, 2, 3, 4, 5, 6, 7, 8, 9]\nboard = np.array([  # it's hard\n{},\n])",
            array(P, "[#]", "None", ",\n")
        ),
        format!("board = ({})", array(P, "(#)", "-1", ",\n")),
        format!("let cells = vec![\n{}\n];", array(P, "#", "0", ",\n")),
        format!("board = [{quoted}]"),
        format!("[{}]", rows(P, "\"#########\"", ".").join(",\n")),
        format!("[{}]", rows(P, "[# # # # # # # # #]", "0").join("\n ")),
        json(P).replace('[', "[\n").replace(',', ",\n"),
        json(P).replace(',', "，").replace('3', "３"),
        array(P, "[#]", "0", "\n"),
        array(P, "{#},", "0", "\n"),
        format!("grid:\n{}", array(P, "  - [#]", "0", "\n")),
    ] {
        expect(&text, &[P]);
    }
}

#[test]
fn brackets_in_prose_swallow_nothing() {
    expect(
        &format!(
            "Puzzles [part 1 (hard\n[code]\n{}\n[/code]\n(2) {SPARSE}",
            grid(P, "#########", ".")
        ),
        &[P, SPARSE],
    );
}

#[test]
fn a_damaged_array_costs_no_other() {
    let whole = format!("[{}]", array(P, "[#]", "0", ",\n"));
    for (damaged, cause) in [
        (whole.replacen("5, 2, ", "5, ", 1), "line 13: this row has 8 cells"),
        (whole.replacen("5, 2, ", "5, 12, ", 1), "cell 2 of this row holds \"12\""),
        (whole.replacen("[5, 2, 1, 0, 0, 8, 0, 0, 7],", "", 1), "8 rows"),
        (format!("[{}]", ["1"; 80].join(",")), "80 cells"),
        (format!("{:?}", [[17; 16]; 16]), "r1c1 holds \"17\""),
    ] {
        expect(&format!("[{whole},\n{damaged},\n{whole}]"), &[P, cause, P]);
    }
    expect(&whole[..whole.len() - 1], &["line 1: this `[` is never closed"]);
}

#[test]
fn json_documents_give_their_puzzles_and_not_their_solutions() {
    let (p, solution) = (json(P), json(SOLUTION));
    expect(
        &format!(
            r#"{{"board": {{"grids": [{{"solution": {solution}, "value": {p}}}], "count": 1}}}}"#
        ),
        &[P],
    );
    expect(
        &format!(r#"{{"puzzles": ["{P}", "oops", "{SPARSE}"], "solutions": ["{SOLUTION}"]}}"#),
        &[P, "not a puzzle", SPARSE],
    );
    expect(
        &format!("[\n{{\n\"id\": 1,\n\"cells\": {p}\n}},\n{{\"id\": 2}}\n]"),
        &[P, "line 6: no field"],
    );
    expect(&format!(r#"{{"easy": "{P}", "hard": "{SPARSE}"}}"#), &[P, SPARSE]);
    expect(&format!(r#"["oops", "{P}"]"#), &["not a puzzle", P]);
    expect(&format!(r#"[["Monday", "{P}", "{SOLUTION}"], ["{SPARSE}", "hard"]]"#), &[P, SPARSE]);
    let text =
        format!(r#"{{"title": "Week 1", "games": [{{"name": "周一：难", "grid": "{P}"}}]}}"#);
    let mut reader = Reader::new(text.as_bytes());
    assert_eq!(reader.next().unwrap().unwrap().name.unwrap(), "周一：难");
    assert_eq!(reader.name(), Some("Week 1"));
}

#[test]
fn each_json_line_is_one_record() {
    let good = format!(
        r#"{{"index":1,"puzzle":"{P}","steps":[{{"grid":"{SPARSE}"}}],"solution":"{SOLUTION}"}}"#
    );
    for (line, cause) in [
        (r#"{"index":2,"puzzle":null,"status":"invalid"}"#, "the field \"puzzle\" is empty"),
        (r#"{"index":2}"#, "no field of this object holds a puzzle"),
        (&good[..40], "never closed"),
        ("null", "in the place of a puzzle"),
        (&good[..good.len() - 1], "never closed"),
    ] {
        expect(&format!("{line}\n{good}\n{line}\n{good}"), &[cause, P, cause, P]);
    }
    expect(&format!("{good}\n{{oops}}\n{good}"), &[P, "holds no puzzle", P]);
    assert_eq!(read_column(&good, "solution"), [SOLUTION]);
}

#[test]
fn a_document_may_be_one_long_line() {
    let count = 15_000;
    assert_eq!(read(format!("[{}]", vec![format!("\"{P}\""); count].join(","))), vec![P; count]);
    let games = format!("<game note='数独' data='{P}'/>").repeat(count);
    let found = read_with(format!("<opensudoku>{games}</opensudoku>"), ReadOptions::default());
    assert_eq!(found, vec![Ok(Record { comment: Some("数独".into()), ..only(P) }); count]);
}

#[test]
fn nesting_has_a_limit() {
    let nested = |depth| format!("{}\"{P}\"{}", "[".repeat(depth), "]".repeat(depth));
    expect(&nested(64), &[P]);
    expect(&nested(65), &["nested 64 deep at most"]);
}

#[test]
fn a_row_that_describes_one_puzzle_is_one_record() {
    let (state, link) = (P.replacen('.', "8", 1), format!("https://example.org/?p={P}"));
    let mask = format!("{:?}", P.chars().map(|cell| u8::from(cell != '.')).collect::<Vec<_>>());
    let drawn = grid(P, "#,#,#,#,#,#,#,#,#", "?").replace('\n', "\\n");
    let turn = |role, text: &str| format!(r#"{{"role": "{role}", "content": "{text}"}}"#);
    let (system, user) = (turn("system", "Solve it."), turn("user", &format!("Here:\\n{drawn}")));
    for row in [
        format!(r#"{{"ideal": "{SOLUTION}", "input": [{system}, {user}]}}"#),
        format!(r#"{{"messages": [{system}, {user}, {}, {system}]}}"#, turn("assistant", SOLUTION)),
        format!(r#"{{"url": "https://sudokupad.app/abc", "cells": "{P}"}}"#),
        format!(r#"{{"share": "{link}", "cells": "{P}", "fixed": {mask}}}"#),
        format!(
            r#"{{"id": 1, "order": {:?}, "cells": "{P}", "notes": {:?}}}"#,
            [12; 45],
            [[1, 2, 3, 4]; 81]
        ),
        format!(r#"{{"initial": "{P}", "current": "{P}"}}"#),
        format!(
            r#"{{"history": ["{P}", "{state}"], "game": {{"cells": "{P}"}}, "now": "{state}"}}"#
        ),
    ] {
        expect(&format!("{row}\n{row}"), &[P, P]);
    }
}

#[test]
fn a_list_or_a_map_gives_a_record_for_each_puzzle() {
    let easier = P.replacen('.', "8", 1);
    expect(&format!(r#"{{"mon": "{P}", "tue": "{P}"}}"#), &[P, P]);
    expect(&format!(r#"{{"a": {{"puzzle": "{P}"}}, "b": {{"puzzle": "{P}"}}}}"#), &[P, P]);
    expect(&format!(r#"{{"easy": "{easier}", "hard": "{P}"}}"#), &[&easier, P]);
    expect(&format!(r#"{{"x": ["{P}", "{P}"], "y": ["{SOLUTION}", "{SOLUTION}"]}}"#), &[P, P]);
    let many: Vec<_> =
        (0..3000).map(|at| format!(r#""{at}": "{}""#, [P, SPARSE][at % 2])).collect();
    assert_eq!(read(format!(r#"{{"all": {{{}}}}}"#, many.join(","))), [P, SPARSE].repeat(1500));
    expect(&format!(r#"{{"all": ["{P}", "{SPARSE}", "#), &[P, SPARSE, "never closed"]);
}

#[test]
fn numbers_that_are_not_cells_are_refused() {
    let values: Vec<_> = P.chars().map(|cell| cell.to_digit(10).unwrap_or(0)).collect();
    let hot = |&value: &u32| (1..=9).map(|digit| u8::from(digit == value)).collect::<Vec<_>>();
    let cells: Vec<_> = values.iter().map(hot).collect();
    let layers = format!("{:?}", cells.chunks(9).collect::<Vec<_>>());
    expect(&format!("[{layers}, {layers}]"), &["one-hot"; 2]);
    expect(&format!("{cells:?}"), &["one-hot"]);
    for first in [0, 1] {
        let clues = (0..81).filter(|&at| values[at as usize] != 0).take(27);
        let triples = clues.flat_map(|at| [at / 9 + first, at % 9 + first, values[at as usize]]);
        expect(&format!("{:?}", triples.collect::<Vec<_>>()), &["rows, columns and digits"]);
    }
    let empty = ".".repeat(81);
    expect(&format!("[{}, {}]", json(&empty), json(P)), &[&empty, P]);
}
