use serde_json::json;

use crate::support::{CLASH, PUZZLE, SOLUTION, TWO_SOLUTIONS, shudu};

/// A saved game of `PUZZLE` with these digits on the board.
fn game(state: &str) -> String {
    let rows = |line: &str| (0..9).map(|row| &line[row * 9..][..9]).collect::<Vec<_>>().join("\n");
    format!("[Puzzle]\n{}\n[State]\n{}\n", rows(PUZZLE), rows(state))
}

#[test]
fn each_puzzle_gets_one_line() {
    let output = shudu(&["hint", PUZZLE, SOLUTION, CLASH, TWO_SOLUTIONS], "").exits(1);
    assert!(output.lines()[0].starts_with("full-house\tFull house: r5c9"));
    assert_eq!(output.lines()[1..], ["solved", "none", "multiple"]);
}

#[test]
fn a_wrong_entry_comes_before_any_step() {
    let wrong = game(&PUZZLE.replacen('.', "7", 1));
    let answer = &shudu(&["hint", "--format", "json"], &wrong).exits(1).json()[0];
    assert_eq!((&answer["status"], &answer["steps"]), (&json!("mistake"), &json!([])));
    let expected = json!([
        {"kind": "wrong-entry", "row": 1, "column": 2, "digit": 7, "text": "the 7 in r1c2 is wrong"}
    ]);
    assert_eq!(answer["mistakes"], expected);
    assert!(shudu(&["hint"], &wrong).stdout.starts_with("mistake\t"));
    shudu(&["hint"], game(&PUZZLE.replacen('.', "8", 1))).exits(0);
}

#[test]
fn a_technique_is_listed_although_easier_ones_apply() {
    let output = shudu(&["hint", PUZZLE, "--all", "--technique", "pointing"], "").exits(0);
    assert!(output.stdout.contains("the 3 of box 4 must be in r6c2 or r6c3"), "{}", output.stdout);
    assert!(output.lines().iter().all(|line| line.starts_with("1\tpointing\t")));
    let all = shudu(&["hint", PUZZLE, "--all"], "").exits(0);
    assert!(all.lines()[0].starts_with("1\tfull-house\t"));
    assert!(output.lines().iter().all(|line| all.lines().contains(line)));
}

#[test]
fn a_technique_without_a_step_is_stuck() {
    assert_eq!(shudu(&["hint", PUZZLE, "--technique", "bug"], "").exits(1).lines(), ["stuck"]);
    shudu(&["hint", PUZZLE, "--technique", "xwing"], "").exits(2).says("x-wing");
}

#[test]
fn uniqueness_is_not_assumed_of_a_puzzle_with_two_solutions() {
    let output = shudu(&["hint", TWO_SOLUTIONS, "--all", "--technique", "unique-rectangle"], "");
    assert_eq!(output.exits(1).lines(), ["1\tmultiple"]);
}

#[test]
fn a_short_hint_goes_on_to_a_digit_or_to_the_cell_asked_about() {
    let stuck = &shudu(&["explain", PUZZLE, "--up-to", "easy", "--format", "json"], "").json()[0];
    let output = shudu(&["hint", "--short"], stuck["grid"].as_str().unwrap()).exits(0);
    let placing: Vec<_> = output.lines().iter().map(|line| line.contains(" put ")).collect();
    assert_eq!(placing, [false, true]);
    let output = shudu(&["hint", PUZZLE, "--cell", "r1c2"], "").exits(0);
    assert!(output.stdout.ends_with("put 8 in r1c2.\n"), "{}", output.stdout);
    assert_eq!(shudu(&["hint", PUZZLE, "--cell", "r1c1"], "").lines(), ["1\tfilled"]);
    shudu(&["hint", PUZZLE, "--cell", "4,7"], "").exits(2).says("r4c7");
}

#[test]
fn the_puzzle_tells_which_typed_digit_is_wrong() {
    let typed = PUZZLE.replacen('.', "7", 1);
    assert_eq!(shudu(&["hint", &typed], "").exits(1).lines(), ["none"]);
    for command in ["hint", "explain"] {
        let output = shudu(&[command, &typed, "--puzzle", PUZZLE], "").exits(1);
        assert!(output.stdout.ends_with("the 7 in r1c2 is wrong\n"), "{}", output.stdout);
    }
}

#[test]
fn techniques_can_be_left_out() {
    let output = shudu(&["hint", PUZZLE, "--without", "full-house,hidden-single"], "").exits(0);
    assert!(output.stdout.starts_with("naked-single\t"), "{}", output.stdout);
    shudu(&["hint", PUZZLE, "--without", "xwing"], "").exits(2).says("x-wing");
}
