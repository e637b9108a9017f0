use crate::support::{Folder, Output, shudu};

fn generate(options: &str) -> Output {
    shudu(&[&["generate"], &options.split(' ').collect::<Vec<_>>()[..]].concat(), "")
}

#[test]
fn threads_and_skipping_change_no_puzzle() {
    let all = generate("-n 40 --seed 3 --level medium --threads 1").exits(0);
    let tail = generate("-n 15 --skip 25 --seed 3 --level medium --threads 3").exits(0);
    assert_eq!(all.lines()[25..], tail.lines());
    assert_eq!(all.stderr, "");
}

#[test]
fn a_chosen_seed_is_reported() {
    let first = generate("-n 2").exits(0).says("--seed");
    let seed = first.stderr.split_whitespace().last().unwrap();
    assert_eq!(generate(&format!("-n 2 --seed {seed}")).stdout, first.stdout);
    assert_ne!(generate("-n 2").stdout, first.stdout);
}

#[test]
fn tables_have_the_solution_the_clues_and_what_is_asked_for() {
    let row =
        &generate("--skip 4 --clues 40 --level beginner --with level --format json").json()[0];
    assert_eq!((&row["index"], &row["clues"]), (&5.into(), &40.into()));
    assert_eq!((&row["status"], &row["level"]), (&"unique".into(), &"beginner".into()));
    let [puzzle, solution] = ["puzzle", "solution"].map(|field| row[field].as_str().unwrap());
    shudu(&["check", solution, "--puzzle", puzzle], "").exits(0);
    assert_eq!(generate("-n 0 --with level").stdout, "index,puzzle,status,solution,clues,level\n");
    generate("--with level --format line").exits(2).says("--with needs");
}

#[test]
fn a_pattern_may_be_typed_or_in_a_file() {
    let rows = ["x.x.x.x.x", ".x.x.x.x."].repeat(5)[..9].to_vec();
    let folder = Folder::new();
    let file = folder.file("pattern.txt", rows.join(" |\n---+---\n"));
    let made = generate(&format!("--seed 1 --pattern {}", rows.concat())).exits(0);
    assert_eq!(made.lines()[0].replace(|mark| mark != '.', "x"), rows.concat());
    assert_eq!(shudu(&["generate", "--seed=1", "--pattern", &file], "").stdout, made.stdout);
    generate("--pattern x.x").exits(2).says("81 cells, not 3");
}

#[test]
fn wrong_and_impossible_requests_are_refused() {
    generate("--clues 16").exits(2).says("at least 17");
    generate("--clues 30..20").exits(2).says("is empty");
    generate("--clues many").exits(2).says("a number or a range");
    generate("--level beginner --clues 22").exits(2).says("at least 36");
    generate("--technique luck").exits(2).says("x-wing");
    generate("--skip 18446744073709551615").exits(2).says("--skip");
}

#[test]
fn a_rare_request_stops_at_the_timeout_and_keeps_its_file() {
    let folder = Folder::new();
    let path = folder.path("rare.csv");
    let options = ["--clues=17", "--symmetry=rotate180", "--timeout=0.2", "--format=csv"];
    shudu(&[&["generate", "-o", &path], &options[..]].concat(), "").exits(1).says("0 of 1 found");
    assert_eq!(std::fs::read_to_string(path).unwrap(), "index,puzzle,status,solution,clues\n");
}

const TYPO: &str =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....24....419..5....8..79";

#[test]
fn puzzles_near_others_depend_on_the_seed_alone() {
    let start = generate("--seed 1").stdout;
    let near = |options: &str| generate(&format!("--near {} {options}", start.trim())).exits(0);
    let made = near("-n 5 --seed 2 --threads 1");
    assert_eq!(made.lines().len(), 5);
    assert_eq!(near("-n 5 --seed 2 --threads 2").stdout, made.stdout);
    assert_ne!(near("-n 5 --seed 3").stdout, made.stdout);
    generate(&format!("--near {TYPO}"))
        .exits(2)
        .says("starting puzzle 1 has more than one solution");
}

#[test]
fn mend_names_the_cell_and_gives_the_mended_puzzle() {
    let (mended, empty) = (TYPO.replace("24", "28"), ".".repeat(81));
    let listed = shudu(&["mend", "--limit", "3", TYPO, &mended, &empty], "").exits(1);
    assert!(listed.lines()[..3].contains(&&*format!("1\tr7c8\t{mended}")));
    assert_eq!(listed.lines()[3..], ["2\tunique", "3\tmultiple"]);
    let rows = shudu(&["mend", TYPO, "--format", "json"], "").exits(0).json();
    let row = rows.iter().find(|row| row["mended"] == mended).unwrap();
    assert_eq!((&row["status"], &row["kind"]), (&"multiple".into(), &"change".into()));
    assert_eq!((&row["was"], &row["digit"]), (&4.into(), &8.into()));
    assert!(shudu(&["mend", TYPO, "--format", "grid"], "").stdout.contains("r7c8 from 4 to 8"));
}

#[test]
fn a_solving_time_is_met_and_shown() {
    let row = &generate("--seed 1 --minutes 4..5 --with time --format json").exits(0).json()[0];
    assert!((240..=300).contains(&row["seconds"].as_u64().unwrap()), "{row}");
    generate("--minutes 9..3").exits(2).says("is empty");
    generate("--minutes soon").exits(2).says("give minutes");
}

#[test]
fn other_sizes_and_rules_are_made_and_minimized() {
    let made = generate("-n 3 --seed 1 --size 6 --rules diagonal --clues 20").exits(0);
    assert_eq!(shudu(&["count"], &made.stdout).exits(0).lines(), ["1"; 3]);
    let minimal = shudu(&["minimize"], &made.stdout).exits(0);
    assert_ne!(minimal.stdout, made.stdout);
    assert_eq!(shudu(&["solve"], &minimal.stdout).stdout, shudu(&["solve"], &made.stdout).stdout);
    generate("--size 6 --rating 3..").exits(2).says("only a classic 9x9");
    generate("--rules luck").exits(2).says("killer");
}
