use serde_json::json;

use crate::support::{CLASH, PUZZLE, SOLUTION, TWO_SOLUTIONS, shudu};

#[test]
fn the_steps_lead_to_the_solution() {
    let answer = &shudu(&["explain", PUZZLE, "--format", "json"], "").exits(0).json()[0];
    assert_eq!((&answer["status"], &answer["level"]), (&json!("solved"), &json!("medium")));
    let mut grid = PUZZLE.as_bytes().to_vec();
    for step in answer["steps"].as_array().unwrap() {
        for placed in step["placements"].as_array().unwrap() {
            let [row, column, digit] =
                ["row", "column", "digit"].map(|it| placed[it].as_u64().unwrap());
            grid[(row * 9 + column - 10) as usize] = b'0' + digit as u8;
        }
    }
    assert_eq!(grid, SOLUTION.as_bytes());
}

#[test]
fn a_step_keeps_its_json_form() {
    let answer = &shudu(&["explain", PUZZLE, "--format", "json"], "").json()[0];
    let expected = json!({
        "technique": "full-house",
        "level": "beginner",
        "name": "Full house",
        "text": "Full house: r5c9 is the last empty cell of row 5, which lacks only 6, so put 6 in r5c9.",
        "details": [],
        "placements": [{"row": 5, "column": 9, "digit": 6}],
        "eliminations": [],
        "pattern": {
            "houses": [{"role": "base", "kind": "row", "number": 5, "digits": [6]}],
            "cells": [], "candidates": [], "links": [], "branches": [],
        },
    });
    assert_eq!(answer["steps"][0], expected);
}

#[test]
fn every_record_is_answered_under_its_number() {
    let input = format!("{CLASH}\n{TWO_SOLUTIONS}\n{SOLUTION}\n{}\n{PUZZLE}\n", &PUZZLE[1..]);
    let output = shudu(&["explain"], input).exits(1);
    let lines = output.lines();
    assert_eq!(lines[..4], ["1\tnone", "2\tmultiple", "3\tsolved", "4\tinvalid"]);
    assert!(lines[4].starts_with("5\tfull-house\tFull house: r5c9"));
    assert!(lines[4..].iter().all(|line| line.starts_with("5\t")));
}

#[test]
fn a_ceiling_leaves_a_position_that_hint_goes_on_from() {
    let answer =
        &shudu(&["explain", PUZZLE, "--up-to", "easy", "--format", "json"], "").exits(1).json()[0];
    assert_eq!((&answer["status"], &answer["level"]), (&json!("stuck"), &json!("medium")));
    assert!(answer["grid"].as_str().unwrap().contains('.'));
    let next =
        &shudu(&["hint", "--format", "json"], answer["candidates"].as_str().unwrap()).json()[0];
    assert_eq!(next["steps"][0]["level"], "medium");
}

#[test]
fn people_get_marked_grids_and_a_summary() {
    let text = shudu(&["explain", PUZZLE, "--format", "grid"], "").exits(0).stdout;
    let marked = |line: &&str| line.starts_with('│') && line.contains('*') && line.contains('-');
    assert!(text.lines().any(|line| marked(&line)), "{text}");
    let summary = text.split_once("Level: medium.").unwrap().1;
    assert!(summary.contains("Hidden single") && summary.contains("Pointing"), "{text}");
    let brief = shudu(&["explain", PUZZLE, "--format", "grid", "--brief"], "").stdout;
    assert!(!brief.contains('*'), "{brief}");
}

#[test]
fn a_variant_is_explained_hinted_and_rated_beside_a_classic_puzzle() {
    let small = "1.3.341..14.43.1";
    let input = format!("{small}\n{PUZZLE}\n");
    for flags in [&[][..], &["--short"]] {
        let answers =
            shudu(&[&["explain", "--format", "json"], flags].concat(), &input).exits(0).json();
        assert_eq!(
            (&answers[0]["grid"], &answers[1]["grid"]),
            (&json!("1234341221434321"), &json!(SOLUTION))
        );
    }
    let hint = shudu(&["hint", small, "--cell", "r1c2"], "").exits(0).stdout;
    assert!(hint.ends_with("put 2 in r1c2.\n"), "{hint}");
    shudu(&["hint", small, "--cell", "r5c1"], "").exits(1).says("no cell r5c1");
    assert_eq!(shudu(&["hint", small, "--technique", "bug"], "").exits(1).lines(), ["stuck"]);
    let wrong =
        shudu(&["hint", &small.replacen('.', "4", 1), "--puzzle", small], "").exits(1).stdout;
    assert!(wrong.ends_with("the 4 in r1c2 is wrong\n"), "{wrong}");
    assert_eq!(shudu(&["rate"], &input).exits(0).lines(), ["beginner", "medium 2.6/1.0/1.0"]);
    assert_eq!(
        shudu(&["rate", "--format", "json"], &input).json()[0].get("er"),
        Some(&json!(null))
    );
    shudu(&["rate", small, "--scale", "time"], "").exits(1).says("only classic 9x9");
}

#[test]
fn a_short_path_has_fewer_steps() {
    let count =
        |flags: &[&str]| shudu(&[&["explain", PUZZLE], flags].concat(), "").exits(0).lines().len();
    assert_eq!(count(&["--short"]), PUZZLE.matches('.').count() + 1);
    assert!(count(&["--short"]) < count(&[]));
}
