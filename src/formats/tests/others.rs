//! Files that other programs write, and lines that must never vanish.

use super::*;
use crate::{Cell, DigitSet};

fn marks_of(record: &Record, cell: Cell) -> String {
    record.position.candidates()[cell].to_string()
}

#[test]
fn entries_and_removals_on_a_line() {
    let game = only(format!("Monday {}:413 314 # hard", P.replacen('.', "+8", 1)));
    assert_eq!(game.position.clues.to_string(), P);
    assert_eq!(game.position.entries.to_string(), format!(".8{}", ".".repeat(79)));
    assert_eq!(marks_of(&game, Cell::at(0, 2)), "2");
    assert_eq!((game.name.unwrap(), game.comment.unwrap()), ("Monday".into(), "hard".into()));
    let options = ReadOptions { skip_labels: true, ..ReadOptions::default() };
    let found = read_with(format!("{P}\n{P}:413\n"), options);
    assert_eq!(marks_of(found[1].as_ref().unwrap(), Cell::at(0, 2)), "2");
    expect(&format!("{P}:413 403"), &["\"403\" is not a digit, a row and a column"]);
    expect(&P[1..].replacen('.', "+8", 1), &["80 cells"]);
}

#[test]
fn a_number_of_solutions_is_no_removal() {
    let counted = (9..60).map(|blanks| ".".repeat(blanks) + &P[blanks..]).find_map(|puzzle| {
        let crate::Count::Exactly(count) = crate::count(&puzzle.parse::<crate::Grid>().ok()?, 999)
        else {
            return None;
        };
        (count > 110 && !count.to_string().contains('0')).then_some((puzzle, count))
    });
    let (puzzle, count) = counted.unwrap();
    assert_eq!(only(format!("{P}:213")).comment.unwrap(), "213", "r1c3 needs its 2");
    let record = only(format!("{puzzle}:{count}"));
    assert_eq!((record.position.marks, record.comment), (None, Some(count.to_string())));
}

#[test]
fn sudokuwiki_codes() {
    let code = |base: u32, number: fn(usize, u32) -> u32| -> String {
        let numbers = P.chars().enumerate().map(|(at, c)| number(at, c.to_digit(10).unwrap_or(0)));
        numbers
            .flat_map(|it| [it / base, it % base])
            .filter_map(|it| char::from_digit(it, base))
            .collect()
    };
    let current = code(36, |at, digit| [digit, 8 + 9, 18 + 0b10, digit][at.min(3)]);
    let older = code(32, |at, digit| match (at, digit) {
        (1, _) => 1 << 8,
        (3, _) => 0b10_0010 << 1,
        (_, 0) => u32::from(DigitSet::ALL.bits()) << 1,
        _ => 1 << digit | 1,
    });
    for prefix in ["", "https://www.sudokuwiki.org/sudoku.htm?bd="] {
        let games = [only(format!("{prefix}S9B{current}")), only(format!("{prefix}{older}"))];
        for game in &games {
            assert_eq!(game.position.digits().to_string(), P.replacen('.', "8", 1));
            assert_eq!(game.position.clues.to_string(), P);
        }
        assert_eq!(marks_of(&games[0], Cell::at(0, 2)), "2");
        assert_eq!(marks_of(&games[1], Cell::at(0, 3)), "26");
    }
    expect(&format!("S9B{}", &current[2..]), &["SudokuWiki code is damaged"]);
    expect(&zeros(P).repeat(2), &["162 cells"]);
}

#[test]
fn what_looks_like_data_keeps_its_place() {
    for (line, cause) in [
        ("https://app.crackingthecryptic.com/sudoku/aB3dE5fG7h", "link"),
        ("https://puzzles.example/play?level=4&id=77", "link"),
        ("3. https://tiny.example/aB3dE5f", "link"),
        ("Monday https://sudoku.coach/en/s/4Fx2", "link"),
        ("h5BnB6HB6s52LS78475913CQR85p62L1Ij2Gf8", "code"),
        ("r1c1=3 r1c6=5 r1c7=1 r1c9=9 r2c5=1 r2c7=6 r2c8=7 r3c1=1 r3c3=6", "digits"),
    ] {
        expect(&format!("{line}\n{P}\n{line}\n{SPARSE}"), &[cause, P, cause, SPARSE]);
    }
    for title in [
        "hardest_puzzles_of_2011_06_26.txt",
        "From https://example.org/t6539.html",
        "2024-01-31T10:30:00.123456+01:00",
    ] {
        expect(&format!("{title}\n{P}"), &[P]);
    }
}

#[test]
fn a_link_may_list_its_cells() {
    let cells = rows(P, "#,#,#,#,#,#,#,#,#", "0").join(",");
    for listed in [
        cells.clone(),
        cells.replace(',', "%2C"),
        cells.replace('0', ""),
        rows(P, "#########", "0").join(","),
    ] {
        expect(&format!("https://example.org/play?id=3&cells={listed}&level=2"), &[P]);
    }
    expect(&format!("https://example.org/1,2,3,4,5,6,7,8,9,{P}"), &[P]);
}

#[test]
fn a_column_for_each_cell() {
    let cells =
        |puzzle, pattern: &str, blank| rows(puzzle, &[pattern; 9].join(","), blank).join(",");
    let names = |name: fn(usize) -> String| (0..81).map(name).collect::<Vec<_>>().join(",");
    let numbers = names(|at| at.to_string());
    let squares = names(|at| format!("r{}c{}", at / 9 + 1, at % 9 + 1));
    let answers = names(|at| format!("solution_{at}"));
    let (p, sparse, solution) =
        (cells(P, "#", "0"), cells(SPARSE, "#", ""), cells(SOLUTION, "#", ""));
    for table in [
        format!("{numbers}\n{p}\n{sparse}"),
        format!(",{numbers}\n0,{p}\n1,{}", cells(SPARSE, "#.0", "0")),
        format!("id,{squares},level\n7,{p},3\nid,{squares},level\n8,{sparse},hard"),
        format!("{answers},{squares}\n{solution},{p}\n{solution},{sparse}"),
        format!("Monday,{p},easy\n{}", cells(SPARSE, "#.000e+00", "0").replace(',', " ")),
    ] {
        expect(&table, &[P, SPARSE]);
    }
    expect(&format!("{numbers}\n{}\n{p}", ",".repeat(80)), &[P]);
    expect(&format!("{numbers}\n{}\n{p}", &p[2..]), &["80 cells", P]);
}

#[test]
fn labels_beside_a_sheet() {
    let sheet = |before: [&str; 3], after: [&str; 3]| {
        let row = |(at, row): (usize, String)| {
            format!("{}{row}{}\n", before[at.min(2)], after[at.min(2)])
        };
        rows(P, "#,#,#,#,#,#,#,#,#", "").into_iter().enumerate().map(row).collect::<String>()
    };
    expect(&sheet([""; 3], [",Puzzle", ",", ","]), &[P]);
    expect(&sheet([""; 3], [",,Level,3", ",,Set by,Zoë", ",,,"]), &[P]);
    expect(&sheet(["Monday,", "(hard),", ","], [""; 3]), &[P]);
    expect(&sheet([""; 3], [",Puzzle", ",", ","]).replacen("5,2", "5,oops", 1), &["holds"]);
}

#[test]
fn tables_of_html_and_markdown() {
    let html = |cell: &str, blank| {
        format!(
            "<TABLE class='a'>\n<tr>{}\n</TABLE>",
            rows(SPARSE, &cell.repeat(9), blank).join("<tr>")
        )
    };
    for table in [
        html("<td>#</td>", "&nbsp;"),
        html("<td class=\"c1\">\n  <b>#</b>\n", ""),
        html("<td><input size=1 value=\"#\"></td>", ""),
    ] {
        let page = format!(
            "<!DOCTYPE html>\n<link href=\"https://example.org/a.css?v=12\">\n{table}<p>And</p>{table}"
        );
        expect(&page, &[SPARSE, SPARSE]);
    }
    expect(
        &format!("<table><tr><th>id<th>puzzle<tr><td>1<td>{P}<tr><td>2<td></table>"),
        &[P, "is empty"],
    );
    let (rule, cells) = ("|:-:".repeat(9) + "|", "| # ".repeat(9) + "|");
    let body = grid(P, &cells, "");
    for table in [
        format!("{}\n{rule}\n{body}", cells.replace('#', " ")),
        format!(
            "| 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 |\n{rule}\n{}",
            body.replace(" 3 ", " **3** ")
        ),
        body.replacen('\n', &format!("\n{rule}\n"), 1).replace(' ', ""),
        format!("| id | puzzle |\n|---|---|\n| 1 | `{P}` |"),
    ] {
        expect(&table, &[P]);
    }
}

#[test]
fn any_xml_gives_the_puzzles_in_it() {
    for body in [
        format!("<sudoku data='{}'/><sudoku data='{SPARSE}'/>", zeros(P)),
        format!(
            "<game><start>{P}</start><end>{SOLUTION}</end></game><p grid='{SPARSE}' solution='{SOLUTION}'/>"
        ),
    ] {
        expect(&format!("<?xml version='1.0'?>\n<all>{body}</all>"), &[P, SPARSE]);
    }
}

#[test]
fn a_format_that_is_not_read_is_named() {
    for (file, name) in [
        (&b"\\begin{sudoku-block}\n| |4|"[..], "LaTeX"),
        (b"5 & 3 & & & 7 & & & & \\\\ \\hline", "LaTeX"),
        (b"<?xml version='1.0'?><ksudoku><game/></ksudoku>", "KSudoku"),
        (b"\x93NUMPY\x01\x00", "NumPy"),
        (b"PAR1\x15\x04", "Parquet"),
    ] {
        let found = read(file);
        assert!(found.len() == 1 && found[0].contains(name), "{found:?}");
    }
}
