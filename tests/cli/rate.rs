//! `shudu rate`

use serde_json::json;

use crate::support::{CLASH, PUZZLE, SOLUTION, TWO_SOLUTIONS, shudu};

/// Arto Inkala's puzzle of 2012, which needs nested chains from its first step.
const HARD: &str =
    "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";

#[test]
fn each_scale_gives_its_part() {
    let line = |args: &[&str]| shudu(&[&["rate", PUZZLE], args].concat(), "").exits(0).stdout;
    assert_eq!(line(&[]), "medium 2.6/1.0/1.0\n");
    assert_eq!(line(&["--scale", "se"]), "2.6/1.0/1.0\n");
    assert_eq!(line(&["--scale", "level"]), "medium\n");
    assert_eq!(
        line(&["--format", "grid"]),
        format!("{PUZZLE}  Medium    ER  2.6  EP  1.0  ED  1.0\n")
    );
    assert_eq!(
        line(&["--format", "csv", "--scale", "se"]),
        format!("index,puzzle,status,er,ep,ed\n1,{PUZZLE},rated,2.6,1.0,1.0\n")
    );
}

#[test]
fn an_improper_puzzle_gets_no_number_on_any_scale() {
    let input = [CLASH, TWO_SOLUTIONS, &PUZZLE[1..], SOLUTION].join("\n");
    for scale in ["both", "se", "level"] {
        let output = shudu(&["rate", "--scale", scale], &input).exits(1);
        assert_eq!(output.lines()[..3], ["none", "multiple", "invalid"]);
        assert_eq!(output.lines().len(), 4);
    }
}

#[test]
fn json_has_numbers_and_nulls() {
    let rows = shudu(&["rate", PUZZLE, CLASH, "--format", "json"], "").exits(1).json();
    let rated = json!({"index": 1, "puzzle": PUZZLE, "status": "rated",
        "level": "medium", "er": 2.6, "ep": 1.0, "ed": 1.0});
    assert_eq!(rows[0], rated);
    assert_eq!((&rows[1]["status"], &rows[1]["er"]), (&json!("none"), &json!(null)));
}

#[test]
fn a_timeout_gives_a_lower_bound_and_spares_the_next_puzzle() {
    let args = ["rate", HARD, PUZZLE, "--timeout", "0.000000001"];
    assert_eq!(shudu(&args, "").exits(1).lines(), ["extreme 6.5+/6.5+/6.5+", "medium 2.6/1.0/1.0"]);
    let row = &shudu(&[&args[..], &["--format", "json"]].concat(), "").json()[0];
    assert_eq!(
        [&row["status"], &row["er"], &row["ed"]],
        [&json!("timeout"), &json!(6.5), &json!(null)]
    );
}

#[test]
fn a_timeout_is_a_number_and_zero_is_no_limit() {
    for seconds in ["-1", "nan", "soon"] {
        shudu(&["rate", PUZZLE, "--timeout", seconds], "").exits(2).says("seconds");
    }
    for seconds in ["0", "1e300"] {
        shudu(&["rate", PUZZLE, "--timeout", seconds], "").exits(0);
    }
}

#[test]
fn a_hard_puzzle_rates_the_same_on_any_number_of_threads() {
    for threads in ["1", "2", "5"] {
        let output = shudu(&["rate", HARD, "--scale", "se", "--threads", threads], "").exits(0);
        assert_eq!(output.lines(), ["10.7/10.7/9.7"]);
    }
}

#[test]
fn time_is_whole_seconds_and_says_where_it_is_extrapolated() {
    let seconds: u64 =
        shudu(&["rate", PUZZLE, "--scale", "time"], "").exits(0).lines()[0].parse().unwrap();
    let answer = &shudu(&["rate", PUZZLE, "--scale", "time", "--format", "json"], "").json()[0];
    assert_eq!((&answer["seconds"], &answer["extrapolated"]), (&json!(seconds), &json!(true)));
    assert!((60..600).contains(&seconds), "{seconds}");
}
