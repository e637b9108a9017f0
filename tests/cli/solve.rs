use serde_json::json;

use crate::support::{CLASH, Folder, PUZZLE, SOLUTION, TWO_SOLUTIONS, command, finish, shudu};

const METHODS: [&str; 4] = ["fast", "candidates", "breadth-first", "backtrack"];
const OTHER_PUZZLE: &str =
    "120003405306050080040200007007010008060502030500080900700001090080040103901700054";
const OTHER_SOLUTION: &str =
    "129873465376154289845269317297316548468592731513487926754631892682945173931728654";

/// Each trap's grid, its answer to `solve` and its count up to 1000.
fn traps() -> Vec<[&'static str; 3]> {
    let fields =
        |line: &'static str| line.split('\t').collect::<Vec<_>>()[1..4].try_into().unwrap();
    include_str!("../data/traps.tsv").lines().skip(1).map(fields).collect()
}

fn column(traps: &[[&'static str; 3]], index: usize) -> Vec<&'static str> {
    traps.iter().map(|trap| trap[index]).collect()
}

#[test]
fn every_method_gives_the_same_answers_and_its_statistics() {
    for method in METHODS {
        let inputs = [PUZZLE, OTHER_PUZZLE, CLASH, TWO_SOLUTIONS].join("\n");
        let output = shudu(&["solve", "--stats", "--method", method], inputs).exits(1);
        assert_eq!(output.lines(), [SOLUTION, OTHER_SOLUTION, "none", "multiple"]);
        output.says("puzzles: 4, time: ").says("guesses: ").says(&format!("method: {method}"));
    }
}

#[test]
fn every_trap_gets_its_answer_and_its_count() {
    let traps = traps();
    let grids = column(&traps, 0).join("\n");
    assert_eq!(shudu(&["solve"], &grids).exits(1).lines(), column(&traps, 1));
    assert_eq!(shudu(&["count", "--limit", "1000"], &grids).exits(0).lines(), column(&traps, 2));
}

#[test]
fn a_long_file_is_answered_in_order_for_any_threads_and_code_path() {
    let mut records = traps();
    records.extend([[PUZZLE, SOLUTION, "1"], [&PUZZLE[1..], "invalid", "invalid"]]);
    let records: Vec<_> = records.into_iter().cycle().take(12_000).collect();
    let folder = Folder::new();
    let file = folder.file("long.txt", column(&records, 0).join("\n"));
    for (threads, path) in [("1", ""), ("3", ""), ("2", "scalar")] {
        let mut solve = command(&["solve", &file, "--threads", threads]);
        solve.env("SHUDU_SIMD", path);
        assert!(finish(solve, "").exits(1).lines() == column(&records, 1), "{threads} {path}");
    }
}

#[test]
fn a_code_path_that_is_missing_is_refused() {
    let mut solve = command(&["solve", PUZZLE]);
    solve.env("SHUDU_SIMD", "simd128");
    assert_eq!(finish(solve, "").exits(2).says("which this processor lacks").stdout, "");
}

#[test]
fn json_has_the_status_and_the_solution() {
    let output = shudu(&["solve", "--format", "json", PUZZLE, CLASH], "").exits(1);
    let expected = [
        json!({"index": 1, "puzzle": PUZZLE, "status": "unique", "solution": SOLUTION}),
        json!({"index": 2, "puzzle": CLASH, "status": "none", "solution": null}),
    ];
    assert_eq!(output.json(), expected);
}

#[test]
fn any_takes_a_solution_without_the_proof() {
    let solution = shudu(&["solve", "--any", TWO_SOLUTIONS], "").exits(0).stdout;
    shudu(&["check", "--puzzle", TWO_SOLUTIONS], solution).exits(0);
    let output = shudu(&["solve", "--any", "--format", "json", TWO_SOLUTIONS], "").exits(0);
    assert_eq!(output.json()[0]["status"], "solved");
}

#[test]
fn all_lists_the_solutions_under_the_puzzle_s_number() {
    let output = shudu(&["solve", "--all", TWO_SOLUTIONS, CLASH, PUZZLE], "").exits(1);
    let lines = output.lines();
    assert!(lines[0].starts_with("1\t") && lines[1].starts_with("1\t") && lines[0] != lines[1]);
    assert_eq!(lines[2..], ["2\tnone", &format!("3\t{SOLUTION}")]);

    let arguments = ["solve", "--all", "--limit", "1", "--format", "json", TWO_SOLUTIONS];
    let objects = shudu(&arguments, "").exits(0).json();
    assert_eq!((objects.len(), &objects[0]["status"]), (1, &json!("multiple")));
}

#[test]
fn people_are_told_why_a_puzzle_is_improper() {
    let arguments = ["solve", "--format", "grid", PUZZLE, CLASH, TWO_SOLUTIONS];
    let text = shudu(&arguments, "").exits(1).stdout;
    assert!(
        text.contains("│ 3 8 2 │ 6 7 5 │ 1 4 9 │") && text.contains("The only solution, found")
    );
    assert!(text.contains("1 is repeated in row 1: r1c8, r1c9"));
    assert!(text.contains("These two differ in r1c1, r1c5"), "{text}");
}

#[test]
fn a_queue_that_would_grow_too_long_costs_only_its_own_record() {
    let empty = ".".repeat(81);
    let output = shudu(&["solve", "--method", "breadth-first", &empty, PUZZLE], "").exits(1);
    assert_eq!(output.says("would pass 250000 boards").lines(), ["stuck", SOLUTION]);
}

#[test]
fn count_stops_at_its_limit_unless_that_is_zero() {
    let many = "..3..67....6......7..1.3...2..3.7.......9.5....4....3.......8......3..5.8...4....";
    assert_eq!(shudu(&["count", many], "").exits(0).lines(), ["1000000+"]);
    assert_eq!(shudu(&["count", "--limit", "0", many], "").exits(0).lines(), ["1350446"]);
    let output = shudu(&["count", "--limit", "2", "--format", "csv", TWO_SOLUTIONS], "").exits(0);
    let row = format!("1,{TWO_SOLUTIONS},multiple,2,false");
    assert_eq!(output.lines(), ["index,puzzle,status,count,exact", &row]);
}
