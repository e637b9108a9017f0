use super::*;

#[test]
fn every_blank_is_a_blank() {
    for blank in [".", "0", "_", "*", "x", "X", "-", "?", "·", "．"] {
        expect(&P.replace('.', blank), &[P]);
    }
    expect(&P.replace("...", "…"), &[P]);
    expect(&".".repeat(81), &[&".".repeat(81)]);
}

#[test]
fn fields_around_a_puzzle_are_not_cells() {
    let z = zeros(P);
    for line in [
        format!("{P} ED=7.2/1.2/1.2"),
        format!("{P}#17"),
        format!("99,98,1,18,{P},name,4"),
        format!("{P}:1:{SOLUTION}"),
        format!("{SOLUTION};{z}"),
        format!("012345678901 {z}  2.3"),
        format!("123456789 easy {z}"),
        format!("[2024-01-31] {z} (hard [sic)"),
        format!("第１题：{P}难"),
        format!("const char *p = \"{P}\";"),
        format!("{} {P}", "0123456789".repeat(4)),
        format!("{P} // from https://example.org/sudoku/123"),
    ] {
        expect(&line, &[P]);
    }
}

#[test]
fn titles_and_banners_are_not_records() {
    let banners = ["-", "*", "=", "_"].map(|mark| mark.repeat(81)).join("\n");
    let titles =
        "Top 95\n2024-01-31\n31.01.2024 10:30\n20240131\n17\n7.2\nhttps://example.org/sudoku";
    expect(
        &format!("{titles}\n{banners}\n{P}\n\n# {SPARSE}\n{titles}\n{SPARSE}\n{titles}"),
        &[P, SPARSE],
    );
}

#[test]
fn labels_are_kept_as_written() {
    let record = only(format!("周一（难）, {P},{SOLUTION} # by Zoë"));
    assert_eq!(
        (record.name.unwrap(), record.comment.unwrap()),
        ("周一（难）".into(), "by Zoë".into())
    );
    assert_eq!(only(format!("Monday\n{P}")).name.unwrap(), "Monday");
}

#[test]
fn a_damaged_line_is_one_error_in_its_place() {
    for (line, cause) in [
        (P[1..].to_owned(), "line 2: this puzzle has 80 cells instead of 81"),
        (format!("{P}."), "82 cells"),
        (format!("{} 7", &P[1..]), "80 cells"),
        (format!("{},{SOLUTION}", &P[1..]), "80 cells"),
        (format!("{},{SOLUTION}", &P[..30]), "30 cells"),
        (P[..12].to_owned(), "12 cells"),
        (P[..9].to_owned(), "9 cells"),
        (P.replacen('5', "S", 1), "r1c6 holds 'S'"),
        (SOLUTION.replacen('5', "S", 1), "r1c6 holds 'S'"),
        (format!("{} #a remark", &P[..71]), "71 cells"),
        ("z".repeat(81), "r1c1 holds 'z'"),
        ("1.A.F.3.".repeat(32)[1..].to_owned(), "255 cells instead of 256"),
        ("3.00005E+80".to_owned(), "a spreadsheet has rounded"),
        ("invalid".to_owned(), "`invalid` stands in the place"),
        (format!("{P} {SPARSE}"), "two different puzzles; choose one with --column"),
    ] {
        expect(&format!("{P}\n{line}\n{SPARSE}"), &[P, cause, SPARSE]);
    }
    assert_eq!(read_column(&format!("{P} {SPARSE}"), "2"), [SPARSE]);
}

#[test]
fn an_error_points_at_the_wrong_character() {
    let error = read_with(format!("é {}", P.replacen('5', "S", 1)), ReadOptions::default())
        .remove(0)
        .unwrap_err();
    assert_eq!(error.excerpt().chars().nth(error.pointer().unwrap()), Some('S'));
}

#[test]
fn cells_may_be_spread_out_in_equal_groups() {
    for pattern in ["# # # # # # # # # ", "### ### ###|", "#########/", "#,#,#,#,#,#,#,#,#,"] {
        expect(&rows(P, pattern, "0").concat(), &[P]);
        expect(&rows(SOLUTION, pattern, "0").concat(), &[SOLUTION]);
    }
    expect(&rows(SPARSE, "#,#,#,#,#,#,#,#,#", "").join(","), &[SPARSE]);
    expect(&(rows(P, "# # # # # # # # # ", "0").concat() + "4"), &["82 cells"]);
}

#[test]
fn the_bare_form_takes_any_blank() {
    for blank in [" ", "#", "o", "+"] {
        expect(&SPARSE.replace('.', blank), &[SPARSE]);
    }
    let mut blanks = "ab 0.".chars().cycle();
    expect(
        &P.chars().map(|c| if c == '.' { blanks.next().unwrap() } else { c }).collect::<String>(),
        &[P],
    );
    assert_eq!(read_as(&P.replacen('.', "a", 1), Shape::Bare), [P]);
}

#[test]
fn asked_for_lines_a_title_is_an_error() {
    assert_eq!(
        read_as(&format!("# ok\nHello\n{P}"), Shape::Line),
        ["line 2: this line holds no puzzle", P]
    );
}

#[test]
fn links_give_their_grid() {
    let z = zeros(P);
    // Runs of blanks go with the digit before them: `3....` is 3 + 40, which is `h`.
    let packed = "h5BnB6HB6s52LS78475913CQR85p62L1Ij2Gf8";
    for link in [
        format!("https://www.sudokuwiki.org/sudoku.htm?bd={z}"),
        format!("http://127.0.0.1:7381/#p={P}&s={z}x"),
        format!("See [this](https://sudoku.coach/en/play/{z}), it is hard."),
        format!("https://sudokuexchange.com/play/?s={}&d=2", P.replace('.', "%2E")),
        format!("https://sudokuexchange.com/play/?d=2&s={packed}"),
        format!("https://sudokupad.app/scf{packed}"),
    ] {
        expect(&link, &[P]);
    }
    expect("https://sudokupad.app/abc123", &["link holds no"]);
    expect(&format!("https://example.org/#p={}", &z[1..]), &["80 cells"]);
}
