//! What all commands share: inputs, order, messages, exit status and output files.

use std::fs;

use serde_json::json;

use crate::support::{Folder, PUZZLE, SOLUTION, command, finish, shudu};

#[test]
fn files_standard_input_and_puzzles_are_numbered_as_one() {
    let folder = Folder::new();
    let file = folder.file("a.sdm", format!("{PUZZLE}\n{PUZZLE}"));
    let dashes = PUZZLE.replacen('3', ".", 1).replace('.', "-");
    let link = format!("https://example.org/#p={PUZZLE}");
    let output =
        shudu(&["check", &file, "-", &PUZZLE[1..], &dashes, &link, "--format=csv"], SOLUTION);
    let output = output.exits(1).says("argument 3:1: this puzzle has 80 cells instead of 81");
    let ends: Vec<_> = output.lines().iter().map(|row| row.replace(PUZZLE, "P")).collect();
    assert_eq!(ends[..3], ["index,puzzle,status,conflicts", "1,P,incomplete,", "2,P,incomplete,"]);
    assert_eq!(ends[3..5], [format!("3,{SOLUTION},solved,"), "4,,invalid,".to_owned()]);
    assert_eq!(
        ends[5..],
        [format!("5,.{},incomplete,", &PUZZLE[1..]), "6,P,incomplete,".to_owned()]
    );
}

#[test]
fn an_input_without_puzzles_is_status_two() {
    let folder = Folder::new();
    shudu(&["check", PUZZLE, "missing.txt"], "").exits(2).says("cannot open missing.txt");
    shudu(&["check", &folder.path("")], "").exits(2).says("is a directory");
    shudu(&["check"], "Hello").exits(2).says("<stdin>: holds no puzzle");
    let output = shudu(&["check", &folder.file("empty", ""), SOLUTION], "").exits(2);
    assert_eq!(output.says("empty: is empty").stdout, "solved\n");
}

#[test]
fn a_message_shows_the_place() {
    let line = format!("难 {}", PUZZLE.replacen('5', "S", 1));
    let cause = "r1c6 holds 'S', which is not a digit or a blank";
    let expected = format!("shudu: <stdin>:2: {cause}\n    {line}\n            ^\n");
    assert_eq!(shudu(&["check"], format!("\n{line}")).exits(1).stderr, expected);
}

#[test]
fn order_and_messages_are_the_same_on_any_number_of_threads() {
    let line = |at: usize| match at % 997 {
        0 => "1".repeat(80),
        _ => format!("{at:081}").replace('0', "."),
    };
    let input: Vec<_> = (0..40_000).map(line).collect();
    let expected = input.iter().map(|line| if line.len() == 81 { line } else { "invalid" });
    let expected: Vec<_> = expected.collect();
    for threads in ["1", "2", "16"] {
        let output = shudu(&["convert", "--threads", threads], input.join("\n")).exits(1);
        assert!(output.lines() == expected);
        assert_eq!(output.stderr.matches("80 cells").count(), 10);
        output.says("<stdin>:8974: ").says("31 more messages are not shown");
    }
}

#[test]
fn kept_columns_follow_the_fields() {
    let table = format!("id;status;puzzle\n007;new;{SOLUTION}\n008;old;");
    let csv = shudu(&["check", "--keep-columns"], &table).exits(1);
    let rows = [&format!("1,{SOLUTION},solved,,007,new"), "2,,invalid,,008,old"];
    assert_eq!(
        csv.lines(),
        [&["index,puzzle,status,conflicts,id,input_status"], &rows[..]].concat()
    );
    let object = json!({"id": 7, "puzzle": SOLUTION}).to_string();
    assert_eq!(shudu(&["check", "--keep-columns", "--format=json"], &object).json()[0]["id"], 7);
    let later = json!({"other": 1, "puzzle": SOLUTION});
    shudu(&["check", "--keep-columns"], format!("{object}\n{later}")).exits(2).says("\"other\"");
    shudu(&["check", "--keep-columns", "--format=line"], &table).exits(2).says("csv or json");
}

#[test]
fn an_output_file_is_replaced_whole_or_not_at_all() {
    let folder = Folder::new();
    let file = folder.file("a.txt", format!("{PUZZLE}\n").repeat(5000));
    shudu(&["convert", &file, "--to", "sdm", "-o", &file], "").exits(0);
    let converted = format!("{PUZZLE}\n").replace('.', "0").repeat(5000);
    assert!(fs::read_to_string(&file).unwrap() == converted);
    shudu(&["convert", PUZZLE, "-", "-o", &file], "Hello").exits(2);
    assert!(fs::read_to_string(&file).unwrap() == converted);
    assert_eq!(fs::read_dir(folder.path("")).unwrap().count(), 1);
    shudu(&["convert", PUZZLE, "-o", &folder.path("no/a.txt")], "").exits(2).says("cannot write");
}

#[test]
#[cfg(unix)]
fn an_output_keeps_its_link_and_its_permissions() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let folder = Folder::new();
    let (file, link) = (folder.file("real", ""), folder.path("link"));
    fs::set_permissions(&file, fs::Permissions::from_mode(0o640)).unwrap();
    symlink("real", &link).unwrap();
    shudu(&["check", SOLUTION, "-o", &link], "").exits(0);
    assert_eq!(fs::read_to_string(&file).unwrap(), "solved\n");
    assert_eq!(fs::metadata(&file).unwrap().permissions().mode() & 0o777, 0o640);
    assert!(fs::symlink_metadata(&link).unwrap().is_symlink());
    assert_eq!(shudu(&["check", SOLUTION, "-o", "/dev/stdout"], "").stdout, "solved\n");
    assert_eq!(shudu(&["check", SOLUTION, "-o", "/dev/stderr"], "").stderr, "solved\n");
}

#[test]
fn a_run_with_nothing_to_show_keeps_what_its_file_holds() {
    let folder = Folder::new();
    let file = folder.file("a.txt", &PUZZLE[1..]);
    for format in ["line", "csv", "grid"] {
        let rare = ["generate", "--clues=17", "--symmetry=rotate180", "--timeout=0.02"];
        let output = shudu(&[&rare[..], &["--format", format, "-o", &file]].concat(), "");
        output.exits(1).says("a.txt is left as it was");
    }
    shudu(&["convert", &file, "-o", &file], "").exits(1).says("a.txt is left as it was");
    assert_eq!(fs::read_to_string(&file).unwrap(), PUZZLE[1..]);
    let answers = folder.file("answers.txt", "from an earlier run");
    shudu(&["solve", &file, "-o", &answers], "").exits(1);
    assert_eq!(fs::read_to_string(answers).unwrap(), "invalid\n");
}

#[test]
fn an_output_may_have_a_long_path() {
    let folder = Folder::new();
    let deep = folder.path(&["a".repeat(100).as_str(); 3].join("/"));
    fs::create_dir_all(&deep).unwrap();
    let file = format!("{deep}/answers.txt");
    shudu(&["check", SOLUTION, "-o", &file], "").exits(0);
    assert_eq!(fs::read_to_string(file).unwrap(), "solved\n");
}

#[test]
#[cfg(unix)]
fn an_output_keeps_its_owner() {
    use std::os::unix::fs::{MetadataExt, chown};
    let folder = Folder::new();
    let file = folder.file("theirs", "");
    if chown(&file, Some(1234), Some(5678)).is_err() {
        return eprintln!("skipped: only root can give a file away");
    }
    shudu(&["check", SOLUTION, "-o", &file], "").exits(0);
    let written = fs::metadata(&file).unwrap();
    assert_eq!((written.uid(), written.gid(), written.len()), (1234, 5678, 7));
}

#[test]
#[cfg(unix)]
fn an_interrupted_run_leaves_no_file_behind() {
    use std::io::{BufRead, BufReader, Write};
    use std::process::{Command, Stdio};
    let folder = Folder::new();
    let mut run = command(&["check", "-o", &folder.path("answers.txt")]);
    let mut child = run.stdin(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let mut input = child.stdin.take().unwrap();
    writeln!(input, "{}", &PUZZLE[1..]).unwrap();
    // The message shows that the run, and so its output, has begun.
    BufReader::new(child.stderr.take().unwrap()).read_line(&mut String::new()).unwrap();
    assert!(Command::new("kill").arg(child.id().to_string()).status().unwrap().success());
    assert!(!child.wait().unwrap().success());
    assert_eq!(fs::read_dir(folder.path("")).unwrap().count(), 0);
}

#[test]
fn colour_is_for_grids_and_can_be_turned_off() {
    let has_colour = |format, variables: &[&str]| {
        let mut command = command(&["check", SOLUTION, "--format", format]);
        command.envs(variables.iter().map(|name| (name, "1")));
        finish(command, "").stdout.contains('\x1b')
    };
    assert!(has_colour("grid", &["CLICOLOR_FORCE"]));
    assert!(!has_colour("grid", &[]) && !has_colour("line", &["CLICOLOR_FORCE"]));
    assert!(!has_colour("grid", &["CLICOLOR_FORCE", "NO_COLOR"]));
}

#[test]
fn every_command_has_examples_and_completions() {
    let help = shudu(&["--help"], "").exits(0).stdout;
    let list = help.lines().skip_while(|&line| line != "Commands:").skip(1);
    let list = list.take_while(|line| !line.is_empty()).filter(|line| !line.starts_with("   "));
    let names: Vec<_> = list.filter_map(|line| line.split_whitespace().next()).collect();
    assert!(names.contains(&"convert"), "{help}");
    for name in names.iter().filter(|&&name| name != "help") {
        assert!(shudu(&[name, "--help"], "").exits(0).stdout.contains("Examples:"), "{name}");
    }
    for shell in ["bash", "zsh", "fish", "powershell"] {
        let script = shudu(&["completions", shell], "").exits(0).stdout;
        assert!(names.iter().all(|name| script.contains(name)) && script.contains("keep-columns"));
    }
}
