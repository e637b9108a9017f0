//! Programs that are timed as whole processes.

use std::ffi::OsString;
use std::fs::File;
use std::io::{Read, Seek};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::str::FromStr;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use wait4::Wait4;

use super::Entrant;

#[derive(Clone)]
pub struct Program {
    pub name: String,
    words: Vec<OsString>,
}

/// What one run of a program took and wrote.
pub struct Run {
    pub time: Duration,
    pub peak_bytes: u64,
    output: File,
}

impl Run {
    pub fn output(mut self) -> Result<String> {
        let mut text = String::new();
        self.output.rewind()?;
        self.output.read_to_string(&mut text)?;
        Ok(text)
    }
}

impl Program {
    /// The `shudu` command, from a plain release build.
    pub fn shudu() -> Result<Self> {
        build(cargo("..").args([
            "--package",
            "shudu-bench",
            "--package",
            "shudu",
            "--bin",
            "shudu",
        ]))?;
        Ok(Self::at("shudu", &target_folder()?.join("release/shudu")))
    }

    /// The `sudoku` crate at its best: built for this processor, with unchecked indexing. Its
    /// arguments are `solve`, `count`, `calls` and `generate N`.
    pub fn sudoku_crate() -> Result<Self> {
        let target = target_folder()?.join("sudoku-crate");
        let mut cargo = cargo("sudoku-crate");
        build(cargo.env("RUSTFLAGS", "-Ctarget-cpu=native").arg("--target-dir").arg(&target))?;
        Ok(Self::at("`sudoku` crate", &target.join("release/sudoku-crate")))
    }

    fn at(name: &str, path: &Path) -> Self {
        let path = path.with_extension(std::env::consts::EXE_EXTENSION);
        Self { name: name.to_owned(), words: vec![path.into()] }
    }

    /// This program with more arguments.
    pub fn with(&self, arguments: &[&str]) -> Self {
        let mut program = self.clone();
        program.words.extend(arguments.iter().map(OsString::from));
        program
    }

    /// Runs the program with its output going to a file. `input` is its standard input, and also
    /// replaces any argument `{}`. Exit status 1 is allowed, as it only tells of improper puzzles.
    pub fn run(&self, input: Option<&Path>) -> Result<Run> {
        let mut words = self.words.iter().map(|word| match input {
            Some(path) if word == "{}" => path.as_os_str(),
            _ => word,
        });
        let mut command = Command::new(words.next().context("an empty command line")?);
        let output = tempfile::tempfile()?;
        command.args(words).stdout(output.try_clone()?);
        command.stdin(input.map(File::open).transpose()?.map_or(Stdio::null(), Stdio::from));
        let started = Instant::now();
        let usage =
            command.spawn().with_context(|| format!("cannot run {}", self.name))?.wait4()?;
        let time = started.elapsed();
        ensure!(matches!(usage.status.code(), Some(0 | 1)), "{}: {}", self.name, usage.status);
        Ok(Run { time, peak_bytes: usage.rusage.maxrss, output })
    }

    pub fn entrant<'a>(&'a self, input: Option<&'a Path>) -> Entrant<'a> {
        Box::new(move || Ok(self.run(input)?.time))
    }
}

/// A peer, as `NAME=COMMAND LINE`.
impl FromStr for Program {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let (name, line) = text.split_once('=').ok_or("a peer is NAME=COMMAND")?;
        let words = shlex::split(line).ok_or("a quote in the command is not closed")?;
        let words = words.into_iter().map(OsString::from).collect();
        Ok(Self { name: name.to_owned(), words })
    }
}

fn cargo(package_folder: &str) -> Command {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.current_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join(package_folder));
    cargo.args(["build", "--release", "--quiet"]);
    cargo
}

fn build(cargo: &mut Command) -> Result<()> {
    ensure!(cargo.status()?.success(), "{cargo:?} failed");
    Ok(())
}

fn target_folder() -> Result<PathBuf> {
    let this_program = std::env::current_exe()?;
    Ok(this_program.ancestors().nth(2).context("not run from Cargo's target folder")?.to_owned())
}
