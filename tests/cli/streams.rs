//! Pipes that wait, close or never end, and the limits on an input.

use std::io::{BufRead, BufReader, Read, Write};
use std::process::{Child, Stdio};
use std::sync::mpsc;
use std::time::Duration;

use crate::support::{PUZZLE, SOLUTION, command};

fn start(mut command: std::process::Command) -> Child {
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

/// Writes `head` and then `body` over and over, on a thread, until the pipe closes.
fn feed(child: &mut Child, head: &str, body: &str, times: usize) {
    let (mut stdin, head, body) = (child.stdin.take().unwrap(), head.to_owned(), body.to_owned());
    std::thread::spawn(move || {
        stdin.write_all(head.as_bytes())?;
        (0..times).try_for_each(|_| stdin.write_all(body.as_bytes()))
    });
}

#[test]
#[cfg(unix)]
fn a_program_that_writes_and_waits_gets_its_answer() {
    let mut child = start(command(&["solve"]));
    let (mut stdin, stdout) = (child.stdin.take().unwrap(), child.stdout.take().unwrap());
    let (sender, answers) = mpsc::channel();
    std::thread::spawn(move || {
        BufReader::new(stdout).lines().try_for_each(|line| sender.send(line))
    });
    let rows: Vec<_> = (0..9).map(|row| &PUZZLE[row * 9..][..9]).collect();
    for (question, answer) in [
        (PUZZLE.to_owned(), SOLUTION),
        (PUZZLE[1..].to_owned(), "invalid"),
        (PUZZLE[..20].to_owned(), "invalid"),
        (format!("{{\"puzzle\":\"{PUZZLE}\"}}"), SOLUTION),
        (rows.join("\n"), SOLUTION),
        (format!("id,puzzle\n1,{PUZZLE}"), SOLUTION),
    ] {
        writeln!(stdin, "{question}").unwrap();
        assert_eq!(answers.recv_timeout(Duration::from_secs(60)).unwrap().unwrap(), answer);
    }
    drop(stdin);
    assert_eq!(child.wait().unwrap().code(), Some(1));
}

#[test]
fn a_closed_pipe_ends_the_run_quietly() {
    let mut child = start(command(&["convert"]));
    feed(&mut child, "", &format!("{PUZZLE}\n").repeat(100), usize::MAX);
    child.stdout.take().unwrap().read_exact(&mut [0; 82]).unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
}

#[test]
#[cfg(target_os = "linux")]
fn a_failed_write_is_status_two() {
    let output = crate::support::shudu(&["convert", PUZZLE, "-o", "/dev/full"], "");
    output.exits(2).says("cannot write /dev/full: No space left on device");
}

/// The exit status and the messages for a long input, with 64 MiB of memory.
#[cfg(target_os = "linux")]
fn capped(head: &str, body: &str, mebibytes: usize) -> (Option<i32>, String) {
    let mut command = std::process::Command::new("sh");
    let script = "ulimit -d 65536 && exec \"$0\" convert --threads 2 -o /dev/null";
    command.args(["-c", script, env!("CARGO_BIN_EXE_shudu")]);
    let mut child = start(command);
    feed(&mut child, head, &body.repeat((1 << 20) / body.len()), mebibytes);
    let output = child.wait_with_output().unwrap();
    (output.status.code(), String::from_utf8(output.stderr).unwrap())
}

#[test]
#[cfg(target_os = "linux")]
fn memory_does_not_grow_with_the_input() {
    assert_eq!(capped("", &format!("{PUZZLE}\n"), 256), (Some(0), String::new()));
    assert_eq!(capped("id,puzzle\n", &format!("1,{PUZZLE}\n"), 256), (Some(0), String::new()));
    assert_eq!(capped("", &format!("{}\n", &PUZZLE[1..]), 24).0, Some(1));
}

#[test]
#[cfg(target_os = "linux")]
fn an_endless_line_or_document_is_refused() {
    let long_element = format!("<a b='{}'/>", "c".repeat(1000));
    for (head, body, cause) in [
        ("", "1", "longer than the limit of 1 MiB"),
        ("", "[", "nested 64 deep at most"),
        ("[", " ", "a JSON value may take 256 MiB at most"),
        ("<opensudoku>", "<a>", "nested 64 deep at most"),
        ("<opensudoku><!--", "> ", "an XML tag or text may take 8 MiB at most"),
        ("<opensudoku>", &long_element, "an XML document may take 256 MiB at most"),
    ] {
        let (code, messages) = capped(head, body, usize::MAX);
        assert!(code == Some(2) && messages.contains(cause), "{head}{body}: {code:?} {messages}");
    }
}
