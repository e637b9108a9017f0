use super::*;

fn kept(text: &str) -> Vec<Vec<String>> {
    let found = read_with(text, ReadOptions { keep_columns: true, ..ReadOptions::default() });
    let show = |found: &Found| {
        let columns = found.as_ref().map_or_else(|error| error.columns(), |record| &record.columns);
        columns.iter().map(|column| format!("{}={}", column.name, column.value)).collect()
    };
    found.iter().map(show).collect()
}

#[test]
fn the_puzzle_column_is_found_anywhere() {
    for table in [
        format!("quizzes,solutions\n{},{SOLUTION}", zeros(P)),
        format!("id,puzzle,solution,clues,difficulty\n1,{P},{SOLUTION},38,2.2"),
        format!("Export\nDate,2024-01-31\n\nb,a\n{SOLUTION},{P}"),
        format!("sep=,\n\"Solution\", \"Puzzle \",\n\"{SOLUTION}\", =\"{P}\",\n,,\n,,"),
        format!("note,puzzle\n\"two\nlines, (\"\"quoted\"\")\",{P}"),
        format!("sudoku,cells\n7,{P}"),
        format!("puzzle,note\n\"{}\",rows", grid(P, "#########", ".")),
    ] {
        for delimiter in [",", ";", "\t"] {
            expect(&table.replace(',', delimiter), &[P]);
        }
    }
}

#[test]
fn a_row_without_its_puzzle_keeps_its_place() {
    let rows =
        ["", "oops", &P[1..], "3.1E+80", P, ""].map(|puzzle| format!("7,{puzzle},{SOLUTION}\n"));
    let causes = [
        "line 2: the field \"puzzle\" is empty",
        "holds no puzzle",
        "80 cells",
        "rounded",
        P,
        "is empty",
    ];
    expect(&format!("id,puzzle,solution\n{}", rows.concat()), &causes);
    expect(&format!("id,puzzle\n1,\n2,{P}"), &["is empty", P]);
    expect(&format!("{P},{SOLUTION}\n,{SOLUTION}\n{SPARSE},"), &[P, "field is empty", SPARSE]);
    expect(&format!("1\t{P}\n2\t\n3\t{SPARSE}"), &[P, "field is empty", SPARSE]);
    expect(&format!("puzzle\n{P}\n\"\"\n{SPARSE}"), &[P, "in the place of a puzzle", SPARSE]);
    expect(&format!("id,puzzle,kind\n1,{P},grid\n2,,grid\n2 puzzles in all"), &[P, "is empty"]);
    let late = read(format!("id,puzzle\n{}2,{P}", "1,\n".repeat(300)));
    assert_eq!((late.len(), late[300].as_str()), (301, P));
}

#[test]
fn a_stray_quote_or_comma_costs_no_row() {
    expect(&format!("puzzle,note\n{P},\"oops\n{SPARSE},fine\n{P},\"last"), &[P, SPARSE, P]);
    expect(
        &format!("a,puzzle,solution\n1,{P},{SOLUTION}\n{SPARSE},{SOLUTION}\n2,3,{P},{SOLUTION}"),
        &[P, SPARSE, P],
    );
}

#[test]
fn joined_files_may_differ_in_their_columns() {
    expect(
        &format!("puzzle,solution\n{P},{SOLUTION}\nsolution,puzzle\n{SOLUTION},{SPARSE}"),
        &[P, SPARSE],
    );
}

#[test]
fn two_puzzle_columns_need_the_option() {
    let table = format!("a,b\n{P},{SPARSE}");
    expect(&table, &["\"a\" and \"b\" both hold puzzles; choose one with --column"]);
    assert_eq!(read_column(&table, "B"), [SPARSE]);
    assert_eq!(read_column(&table, "1"), [P]);
    assert_eq!(read_column(&table, "c"), ["line 2: there is no column \"c\", only a, b"]);
}

#[test]
fn other_columns_are_kept_even_for_a_damaged_row() {
    assert_eq!(
        kept(&format!("id,puzzle,id\n007,{P},\"a,b\"\n008,,")),
        [["id=007", "column3=a,b"], ["id=008", "column3="]]
    );
    assert_eq!(kept(&format!("4;{P}")), [["column1=4"]]);
    let object =
        format!(r#"{{"id": 7, "tags": ["a", {{"b": null}}], "puzzle": "{P}", "by": "Zo\u00eb"}}"#);
    assert_eq!(kept(&object), [["id=7", r#"tags=["a",{"b":null}]"#, "by=Zoë"]]);
}

#[test]
fn past_a_limit_a_record_is_one_error() {
    let (long, lines) = ("a".repeat(1 << 20), "some words\n".repeat(110_000));
    let object = |fields: &str| format!("{{\"puzzle\": \"{P}\", {fields}, \"id\": 7}}\n");
    let next = object("\"a\": 1");
    let row = |note: &str| format!("id,puzzle,note\n7,{P},\"{note}\"\n8,{SPARSE},\n");
    for text in [
        object(&format!("\"a\": \"{long}a\"")) + &next,
        object(&format!("\"a\": [\"{long}\"]")) + &next,
        object(&format!("\"a\": \"{long}\", \"b\": \"{long}\"")) + &next,
        row(&lines),
        row(&format!("{long}\nmore,words")),
        row(&format!("some\n{long}a\nmore,words")),
    ] {
        let found = read_with(&text, ReadOptions { keep_columns: true, ..ReadOptions::default() });
        let [Err(error), Ok(_)] = &found[..] else { panic!("{:?}", summary(found)) };
        assert!(error.cause().contains("limit of 1 MiB"), "{error}");
        assert!(error.columns().iter().any(|column| column.name == "id" && column.value == "7"));
    }
    let unkept = object(&format!("\"a\": \"{long}\", \"b\": \"{long}\", \"c\": \"{long}a\""));
    assert_eq!(only(unkept).name.unwrap(), "7");
}

#[test]
fn a_link_in_a_column_is_only_a_field() {
    let table = format!("puzzle,url,level\n{P},https://sudokupad.app/abc,easy");
    assert_eq!(kept(&table), [["url=https://sudokupad.app/abc", "level=easy"]]);
}
