//! What students and researchers ask for: traces, guesses, Chinese, and tables of answers.

use serde_json::json;

use crate::support::{CLASH, Folder, PUZZLE, SOLUTION, TWO_SOLUTIONS, shudu};

const INKALA: &str =
    "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";

#[test]
fn statistics_tell_the_guesses_to_the_first_solution() {
    let output = shudu(&["solve", "--method=backtrack", "--stats", INKALA], "").exits(0);
    output.says("guesses: 2068780 ").says("guesses to the first solution: 49558\n");
}

#[test]
fn a_trace_played_on_the_puzzle_ends_at_its_solution() {
    for method in ["backtrack", "candidates", "breadth-first"] {
        let output = shudu(
            &["solve", "--trace", "--stats", "--method", method, PUZZLE, "--format=json"],
            "",
        );
        let (mut moves, mut board) = (output.json(), PUZZLE.as_bytes().to_vec());
        let last = moves.pop().unwrap();
        for made in &moves {
            let [row, column, digit] =
                ["row", "column", "digit"].map(|key| made[key].as_u64().unwrap() as u8);
            let cell = &mut board[usize::from(9 * (row - 1) + column - 1)];
            let [before, after] =
                if made["status"] == "undo" { [b'0' + digit, b'.'] } else { [b'.', b'0' + digit] };
            assert_eq!(std::mem::replace(cell, after), before, "{method}: {made}");
        }
        assert_eq!((&board[..], &last["solution"]), (SOLUTION.as_bytes(), &json!(SOLUTION)));
        let tries = moves.iter().filter(|made| made["status"] == "try").count();
        output.exits(0).says(&format!("guesses: {tries} "));
    }
    let output = shudu(&["solve", "--trace", "--method=backtrack", CLASH, PUZZLE], "").exits(1);
    assert!(
        output.stdout.starts_with("1\tnone\n") && output.stdout.contains("\n2\ttry\tr1c2\t7\n")
    );
    assert!(output.stdout.ends_with(&format!("2\tsolved\t{SOLUTION}\n")));
    shudu(&["solve", "--trace", PUZZLE], "").exits(2).says("--method backtrack");
}

#[test]
fn a_puzzle_has_the_same_guesses_in_any_batch() {
    let arguments = ["solve", "--with=guesses", "--format=json"];
    let alone = shudu(&arguments, INKALA).exits(0).json()[0]["guesses"].as_u64().unwrap();
    let rows = shudu(&arguments, format!("{PUZZLE}\n{INKALA}\n").repeat(20)).exits(0).json();
    assert!(alone > 0 && rows.len() == 40);
    assert!(rows.iter().skip(1).step_by(2).all(|row| row["guesses"] == alone));
    let table = shudu(&["count", "--with=guesses", INKALA], "").exits(0);
    assert_eq!(table.lines()[0], "index,puzzle,status,count,exact,guesses");
}

#[test]
fn people_can_be_told_in_chinese() {
    let arguments =
        ["solve", "--lang=zh", "--format=grid", "--stats", PUZZLE, CLASH, TWO_SOLUTIONS];
    let text = shudu(&arguments, "").exits(1).says("题数：3").stdout;
    for told in ["第 1 题", "找到唯一解", "1 在第 1 行重复：r1c8、r1c9", "此题有多个解"]
    {
        assert!(text.contains(told), "no {told} in {text}");
    }
    let check = ["check", "--lang=zh", "--puzzle", "sudoku { cage 3 r1c1 r1c2 }", SOLUTION];
    assert_eq!(
        shudu(&check, "").exits(1).says("违反了杀手框规则：r1c1、r1c2").lines(),
        ["conflict"]
    );
}

#[test]
fn rows_are_plain_digits() {
    let output = shudu(&["convert", "--to=rows", PUZZLE], "").exits(0);
    assert_eq!((output.lines().len(), output.lines()[0]), (9, "300005109"));
}

#[test]
fn an_answer_is_checked_against_its_own_row() {
    let slip = SOLUTION.replacen("382", "3.9", 1);
    let killer = "sudoku 4 { givens 1234341221.34...; cage 3 r4c3 r4c4 }";
    let table = format!(
        "id,puzzle,prediction\na,{PUZZLE},{SOLUTION}\nb,{INKALA},{SOLUTION}\nc,{PUZZLE},{slip}\n\
         d,{PUZZLE},no idea\ne,{killer},1234341221434321\n"
    );
    let arguments = ["check", "--column=prediction", "--puzzle-column=puzzle", "--format=json"];
    let rows = shudu(&arguments, &table).exits(1).json();
    let statuses: Vec<_> = rows.iter().map(|row| &row["status"]).collect();
    assert_eq!(statuses, ["solved", "conflict", "conflict", "invalid", "solved"]);
    assert!(rows[0].get("id").is_none());
    let blanks = PUZZLE.matches('.').count();
    let marks = |row: usize| ["right", "blanks", "first_wrong"].map(|key| rows[row][key].clone());
    assert_eq!(marks(0), [json!(blanks), json!(blanks), json!(null)]);
    assert_eq!(marks(2), [json!(blanks - 2), json!(blanks), json!("r1c3")]);

    let folder = Folder::new();
    shudu(&["check", "--column=prediction"], &table).says("--puzzle-column \"puzzle\"");
    shudu(&["check", "--column=prediction", &folder.file("a.csv", &table)], "")
        .says("--puzzle-column");
    shudu(&["check", "--column=prediction", "--puzzle-column=quiz"], &table)
        .exits(2)
        .says("no column \"quiz\"");
}

#[test]
fn a_solution_is_shuffled_along_with_its_puzzle() {
    let rows: Vec<Vec<_>> =
        SOLUTION.as_bytes().chunks(9).map(|row| row.iter().map(|it| it - b'0').collect()).collect();
    let object = json!({"puzzle": PUZZLE, "solution": SOLUTION, "answer": rows, "id": 7});
    let arguments = [
        "shuffle",
        "--seed=1",
        "--copies=2",
        "--along=solution",
        "--along=answer",
        "--format=json",
    ];
    let copies = shudu(&arguments, object.to_string()).exits(0).json();
    assert_eq!((copies.len(), &copies[1]["id"]), (2, &json!(7)));
    for copy in copies {
        let solved = shudu(&["solve", copy["shuffled"].as_str().unwrap()], "").exits(0);
        assert_eq!(copy["solution"], solved.lines()[0]);
        assert_eq!(
            copy["answer"][8].to_string().replace(['[', ',', ']'], ""),
            solved.lines()[0][72..]
        );
    }
    let table = format!("puzzle,solution\n{PUZZLE},{}", &SOLUTION[1..]);
    shudu(&["shuffle", "--along=solution"], table).exits(1).says("holds no grid");
}

#[test]
fn excluded_puzzles_are_dropped_in_any_disguise() {
    let folder = Folder::new();
    let test_set = folder.file("test.txt", shudu(&["shuffle", PUZZLE], "").stdout);
    let input = [PUZZLE, INKALA, INKALA].join("\n");
    assert_eq!(shudu(&["canonical", "--exclude", &test_set], &input).exits(0).lines(), [INKALA; 2]);
    assert_eq!(shudu(&["canonical", "--unique", "--exclude", &test_set], &input).lines(), [INKALA]);
    let damaged = folder.file("damaged.txt", format!("{PUZZLE}\n{}", &INKALA[1..]));
    shudu(&["canonical", "--exclude", &damaged], &input).exits(1).says("damaged.txt:2");
}
