//! Published puzzles of every size and notation, against their known answers.

use crate::support::{corpus, shudu};

/// How many rows of each slow set are solved. `SHUDU_SAMPLE=100` takes every row.
fn sample() -> usize {
    std::env::var("SHUDU_SAMPLE").map_or(1, |sample| sample.parse().unwrap())
}

struct Row {
    name: String,
    puzzle: String,
    /// `1`, `>=2`, or `n/a` where some rules are only in words or drawings.
    count: String,
    solution: String,
}

fn rows(set: &str) -> Vec<Row> {
    let table = std::fs::read_to_string(corpus(&format!("variants/{set}.tsv"))).unwrap();
    let row = |line: &str| {
        let mut fields = line.split('\t').map(str::to_owned);
        let [name, puzzle, count, solution] = [(); 4].map(|()| fields.next().unwrap());
        Row { name, puzzle, count, solution }
    };
    table.lines().skip(1).map(row).collect()
}

fn puzzles(rows: &[Row]) -> String {
    rows.iter().map(|row| format!("{}\n", row.puzzle)).collect()
}

/// Solves `input`, which has a record for each row. Returns how many were refused.
#[track_caller]
fn assert_answers(rows: &[Row], input: &str) -> usize {
    let output = shudu(&["solve"], input);
    assert_eq!(output.lines().len(), rows.len(), "{}", output.stderr);
    for (row, answer) in rows.iter().zip(output.lines()) {
        match (&*row.count, answer) {
            ("n/a", _) | (_, "invalid") => {}
            ("1", _) => assert_eq!(answer, row.solution, "{}", row.name),
            _ => assert_eq!(answer, "multiple", "{}", row.name),
        }
    }
    output.lines().iter().filter(|&&answer| answer == "invalid").count()
}

#[test]
#[ignore = "needs SHUDU_CORPUS"]
fn the_quick_sets_have_their_answers() {
    let sets = "16x16 fpuzzles jigsaw killer killer-strings little-killer mixed samurai solo";
    for set in sets.split(' ') {
        let rows = rows(set);
        assert_eq!(assert_answers(&rows, &puzzles(&rows)), 0, "{set}");
    }
}

#[test]
#[ignore = "needs SHUDU_CORPUS"]
fn a_sample_of_the_slow_sets_has_its_answers() {
    for set in [
        "killer-tarek",
        "killer-extreme",
        "killer-mathemagic",
        "thermo-renban",
        "25x25-hard",
        "sukaku-hard",
    ] {
        // The first 25x25 is among the slowest.
        let mut rows = rows(set);
        rows.rotate_left(usize::from(set == "25x25-hard"));
        rows.truncate(sample());
        assert_eq!(assert_answers(&rows, &puzzles(&rows)), 0, "{set}");
    }
}

#[test]
#[ignore = "needs SHUDU_CORPUS"]
fn a_rare_rule_is_obeyed_or_refused_by_name() {
    for row in rows("other-rules") {
        let output = shudu(&["solve"], &row.puzzle);
        if output.lines() != [&row.solution] {
            assert_eq!(output.says(" is not supported").lines(), ["invalid"], "{}", row.name);
        }
    }
}

#[test]
#[ignore = "needs SHUDU_CORPUS"]
fn rules_that_are_only_drawn_or_told_get_a_warning() {
    let rows = rows("fpuzzles");
    let objects = shudu(&["convert", "--to=json"], puzzles(&rows)).exits(0).json();
    let doubtful = rows.iter().zip(objects).filter(|(row, _)| row.count == "n/a");
    assert_eq!(doubtful.filter(|(_, object)| object["warnings"].is_array()).count(), 5);
}

#[test]
#[ignore = "needs SHUDU_CORPUS"]
fn published_puzzles_keep_their_rules_in_every_notation() {
    let mut sample: Vec<_> = ["fpuzzles", "solo", "mixed"].into_iter().flat_map(rows).collect();
    sample.retain(|row| row.count == "1");
    let own = shudu(&["convert", "--to=rules"], puzzles(&sample)).exits(0).stdout;
    let block = shudu(&["convert", "--to=rules-block"], &own).exits(0).stdout;
    assert!(shudu(&["convert", "--to=rules"], block).exits(0).stdout == own);
    for (target, most_refused) in [("sudokupad", 20), ("iss", 0)] {
        let output = shudu(&["convert", "--to", target], &own);
        let written = sample.iter().zip(output.lines()).filter(|&(_, text)| text != "invalid");
        let mut count = 0;
        // A rule that was added would break the solution, and one that was lost would mostly allow
        // a second. Only the first can be checked without the cost of solving each again.
        for (row, text) in written {
            let check = shudu(&["check", "--puzzle", text], &row.solution);
            assert_eq!(check.lines(), ["solved"], "{} as {target}: {}", row.name, check.stderr);
            count += 1;
        }
        assert!(sample.len() - count <= most_refused, "{target}: {}", output.stderr);
    }
}
