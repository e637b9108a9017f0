//! Sets of puzzles, in memory and as a file of lines.

use std::fs::File;
use std::io::{BufWriter, Write};
use std::path::Path;

use anyhow::{Context, Result, ensure};
use shudu::Grid;
use shudu::formats::Reader;
use tempfile::NamedTempFile;

use super::Program;

pub struct Set {
    pub name: String,
    pub puzzles: Vec<Grid>,
    file: NamedTempFile,
}

impl Set {
    pub fn new(name: &str, puzzles: Vec<Grid>) -> Result<Self> {
        ensure!(!puzzles.is_empty(), "{name} has no puzzle");
        let file = NamedTempFile::new()?;
        let mut lines = BufWriter::new(file.as_file());
        for puzzle in &puzzles {
            lines.write_all(&puzzle.to_ascii())?;
            lines.write_all(b"\n")?;
        }
        lines.flush()?;
        drop(lines);
        Ok(Self { name: name.to_owned(), puzzles, file })
    }

    /// The puzzles of a file in any format, named after it.
    pub fn read(path: &Path) -> Result<Self> {
        let context = || format!("cannot read {}", path.display());
        let records = Reader::new(File::open(path).with_context(context)?);
        let puzzles = records.map(|record| record.map(|record| record.position.clues));
        let name = path.file_stem().unwrap_or_default().to_string_lossy();
        Self::new(&name, puzzles.collect::<Result<_, _>>().with_context(context)?)
    }

    /// What `shudu generate` makes with these options and a fixed seed.
    pub fn generated(name: &str, shudu: &Program, options: &[&str]) -> Result<Self> {
        let lines = shudu.with(&["generate", "--seed", "1"]).with(options).run(None)?.output()?;
        Self::new(name, lines.lines().map(str::parse).collect::<Result<_, _>>()?)
    }

    /// The set repeated to `fewest` puzzles or more, each in a random equivalent form, so that no
    /// solver gains from the order of a puzzle's cells or from seeing it twice.
    pub fn shuffled(&self, fewest: usize) -> Result<Self> {
        let count = self.puzzles.len() * fewest.div_ceil(self.puzzles.len()).max(1);
        let repeated = (0..count as u64).zip(self.puzzles.iter().cycle());
        Self::new(&self.name, repeated.map(|(index, puzzle)| puzzle.shuffled(1, index)).collect())
    }

    pub fn path(&self) -> &Path {
        self.file.path()
    }
}
