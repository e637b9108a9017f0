//! `shuffle`, `canonical` and `minimize`

use crate::support::{CLASH, PUZZLE, SOLUTION, TWO_SOLUTIONS, shudu};

#[test]
fn shuffled_copies_differ_but_share_a_canonical_form() {
    let copies = shudu(&["shuffle", "--seed=1", "--copies=3", PUZZLE, PUZZLE], "").exits(0);
    let distinct: std::collections::HashSet<_> = copies.lines().into_iter().collect();
    assert_eq!(distinct.len(), 6);
    let pinned =
        "6....19..9.78....114..9..2..71.6...45.9..7.1.3.4.12.5.49213...571.2..4..85....1.2";
    assert_eq!(copies.lines()[0], pinned);
    let form = shudu(&["canonical", PUZZLE], "").exits(0).stdout;
    assert_eq!(shudu(&["canonical"], &copies.stdout).stdout, form.repeat(6));
    shudu(&["shuffle", PUZZLE], "").says("--seed");
}

#[test]
fn unique_keeps_the_first_of_each_class_as_it_was() {
    let copies = shudu(&["shuffle", "--copies=500", PUZZLE, TWO_SOLUTIONS], "");
    let kept = shudu(&["canonical", "--unique", "--threads=3"], &copies.stdout).exits(0);
    assert_eq!(kept.lines(), [copies.lines()[0], copies.lines()[500]]);
    let rows = shudu(&["canonical", "--unique", "--format=json"], &copies.stdout).json();
    assert_eq!(rows[1]["index"], 501);
    assert_eq!(rows[0]["canonical"], shudu(&["canonical", PUZZLE], "").lines()[0]);
}

#[test]
fn minimize_answers_every_record() {
    let input = format!("{PUZZLE}\n{CLASH}\n{}\n{TWO_SOLUTIONS}\n", &PUZZLE[1..]);
    let output = shudu(&["minimize"], input).exits(1);
    assert_eq!(output.lines()[1..], ["none", "invalid", "multiple"]);
    let minimal = output.lines()[0];
    assert!(minimal.matches('.').count() > PUZZLE.matches('.').count());
    assert_eq!(shudu(&["check", PUZZLE, "--puzzle", minimal], "").lines(), ["incomplete"]);
    assert_eq!(shudu(&["minimize", minimal], "").exits(0).lines(), [minimal]);
}

#[test]
fn minimize_can_keep_a_symmetry() {
    let output = shudu(&["minimize", "--symmetry=rotate180", SOLUTION], "").exits(0);
    let blanks: Vec<_> = output.lines()[0].chars().map(|mark| mark == '.').collect();
    assert!(blanks.contains(&true) && blanks.iter().eq(blanks.iter().rev()));
}
