use serde_json::json;

use crate::support::{CLASH, PUZZLE, SOLUTION, shudu};

#[test]
fn each_record_gets_its_verdict() {
    let input = [SOLUTION, PUZZLE, &PUZZLE[1..], CLASH].join("\n");
    let output = shudu(&["check"], input).exits(1).says("<stdin>:3");
    let output = output.says("puzzle 4: 1 is repeated in row 1: r1c8, r1c9");
    assert_eq!(output.lines(), ["solved", "incomplete", "invalid", "conflict"]);
    assert_eq!(shudu(&["check", SOLUTION], "").exits(0).stdout, "solved\n");
}

#[test]
fn a_changed_clue_is_a_conflict() {
    shudu(&["check", SOLUTION, "--puzzle", PUZZLE], "").exits(0);
    let other = format!("4{}", ".".repeat(80));
    let output = shudu(&["check", SOLUTION, "--puzzle", &other, "--format", "json"], "").exits(1);
    let conflicts = ["r1c1 holds 3, but the clue there is 4"];
    let row = json!({"index": 1, "puzzle": SOLUTION, "status": "conflict", "conflicts": conflicts});
    assert_eq!(output.json(), [row]);
}

#[test]
fn people_see_the_grid_and_each_conflict() {
    let output = shudu(&["check", CLASH, "--format", "grid"], "").exits(1);
    assert!(output.lines().contains(&"│ · · · │ · · · │ · 1 1 │"), "{output:?}");
    assert!(output.lines().contains(&"Conflict: 1 is repeated in box 3: r1c8, r1c9"));
}
