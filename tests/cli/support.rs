//! What the tests of all commands share.

use std::path::PathBuf;

/// A puzzle that needs pairs and nothing harder, and its one solution.
pub const PUZZLE: &str =
    "3....51.9....1.67.1.64.....521..8..784759132.6..7..851.....621..18.5....26.1....8";
pub const SOLUTION: &str =
    "382675149459812673176439582521368497847591326693724851734986215918253764265147938";
/// Two clues that clash, so no solution.
pub const CLASH: &str =
    ".......11........................................................................";
/// A grid with exactly two solutions.
pub const TWO_SOLUTIONS: &str =
    ".275.6483.654.8721.842.7965643152879518679342792384156276941538851763294439825617";

/// What a finished run left.
#[derive(Debug)]
pub struct Output {
    pub code: i32,
    pub stdout: String,
    pub stderr: String,
}

impl Output {
    pub fn lines(&self) -> Vec<&str> {
        self.stdout.lines().collect()
    }

    /// The objects of `--format json`.
    pub fn json(&self) -> Vec<serde_json::Value> {
        self.stdout.lines().map(|line| serde_json::from_str(line).expect(line)).collect()
    }

    /// Asserts the exit status.
    #[track_caller]
    pub fn exits(self, code: i32) -> Self {
        assert_eq!(self.code, code, "{self:#?}");
        self
    }

    /// Asserts that standard error holds `text`.
    #[track_caller]
    pub fn says(self, text: &str) -> Self {
        assert!(self.stderr.contains(text), "no {text:?} in {self:#?}");
        self
    }
}

/// The command, for a test that needs its environment or its pipes.
pub fn command(args: &[&str]) -> std::process::Command {
    let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_shudu"));
    command.args(args).env_remove("CLICOLOR_FORCE").env_remove("NO_COLOR");
    command
}

/// Runs `shudu` with `args` and this standard input.
pub fn shudu(args: &[&str], stdin: impl AsRef<[u8]>) -> Output {
    finish(command(args), stdin)
}

/// Runs `command` to its end with this standard input.
pub fn finish(command: std::process::Command, stdin: impl AsRef<[u8]>) -> Output {
    let mut command = assert_cmd::Command::from_std(command);
    command.timeout(std::time::Duration::from_secs(300)).write_stdin(stdin.as_ref());
    let output = command.output().expect("the command starts");
    let text = |bytes| String::from_utf8(bytes).expect("the output is UTF-8");
    let code = output.status.code().expect("the command ends by itself");
    Output { code, stdout: text(output.stdout), stderr: text(output.stderr) }
}

/// A folder that is removed when the test ends.
pub struct Folder(tempfile::TempDir);

impl Folder {
    pub fn new() -> Self {
        Self(tempfile::tempdir().expect("a temporary folder"))
    }

    pub fn path(&self, name: &str) -> String {
        self.0.path().join(name).to_str().expect("a UTF-8 path").to_owned()
    }

    /// Writes a file and returns its path.
    pub fn file(&self, name: &str, content: impl AsRef<[u8]>) -> String {
        std::fs::write(self.path(name), content).expect("the file is written");
        self.path(name)
    }
}

/// A file of the public test data, for tests marked `#[ignore = "needs SHUDU_CORPUS"]`.
pub fn corpus(file: &str) -> String {
    let folder = std::env::var_os("SHUDU_CORPUS").expect("SHUDU_CORPUS names the test data");
    PathBuf::from(folder).join(file).to_str().expect("a UTF-8 path").to_owned()
}
