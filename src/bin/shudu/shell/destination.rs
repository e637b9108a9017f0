//! Where results go: standard output, or a file that is replaced whole or not at all.

use std::fs::{self, File, OpenOptions};
use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};

use super::draft::Draft;
use super::{Failure, Result, say};

/// Dropped before [`finish`](Self::finish), it leaves the file as it was.
pub struct Destination {
    name: String,
    target: Target,
}

enum Target {
    Stdout,
    /// A device, a pipe or an open descriptor, none of which can be replaced.
    Stream(File),
    Replacement {
        draft: Draft,
        path: PathBuf,
    },
}

impl Destination {
    /// Standard output if `path` is absent or `-`.
    pub fn open(path: Option<&Path>) -> Result<Self> {
        let is_stdout = |path: &Path| path == Path::new("-") || path == Path::new("/dev/stdout");
        let Some(path) = path.filter(|path| !is_stdout(path)) else {
            return Ok(Self { name: "to standard output".to_owned(), target: Target::Stdout });
        };
        let name = path.display().to_string();
        match Target::open(path) {
            Ok(target) => Ok(Self { name, target }),
            Err(error) => Err(Failure::io(format_args!("write {name}"), &error)),
        }
    }

    /// Writes a whole file in one go.
    pub fn save(path: &Path, bytes: &[u8]) -> Result<()> {
        let mut destination = Self::open(Some(path))?;
        destination.write(bytes)?;
        destination.finish()
    }

    pub fn is_stdout(&self) -> bool {
        matches!(self.target, Target::Stdout)
    }

    pub fn is_terminal(&self) -> bool {
        self.is_stdout() && io::stdout().is_terminal()
    }

    /// Writes at once, without a buffer.
    pub fn write(&mut self, bytes: &[u8]) -> Result<()> {
        let result = match &mut self.target {
            Target::Stdout => io::stdout().write_all(bytes).and_then(|()| io::stdout().flush()),
            Target::Stream(file) => file.write_all(bytes),
            Target::Replacement { draft, .. } => draft.file().write_all(bytes),
        };
        result.map_err(|error| Failure::io(format_args!("write {}", self.name), &error))
    }

    /// Ends a run that has nothing to show, which is no reason to lose what the file holds.
    pub fn finish_unless_filled(self) -> Result<()> {
        match &self.target {
            Target::Replacement { path, .. } if fs::metadata(path).is_ok_and(|it| it.len() > 0) => {
                say(&format!("{} is left as it was", self.name));
                Ok(())
            }
            _ => self.finish(),
        }
    }

    pub fn finish(self) -> Result<()> {
        let Target::Replacement { draft, path } = self.target else { return Ok(()) };
        let failure = |error| Failure::io(format_args!("write {}", self.name), &error);
        draft.replace(&path).map_err(failure)
    }
}

impl Target {
    fn open(path: &Path) -> io::Result<Self> {
        let existing = match fs::metadata(path) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => None,
            found => Some(found?),
        };
        // Opening is also the test that the file may be written, which a rename would skip.
        let open = || OpenOptions::new().append(true).open(path);
        let file = existing.is_some().then(open).transpose()?;
        let replaceable = existing.as_ref().is_none_or(fs::Metadata::is_file);
        let Some(path) = follow_links(path).filter(|_| replaceable) else {
            return file.map_or_else(open, Ok).map(Self::Stream);
        };
        let draft = Draft::beside(&path)?;
        if let Some(existing) = existing {
            draft.resemble(&existing)?;
        }
        Ok(Self::Replacement { draft, path })
    }
}

/// The file behind `path`, which need not exist, or `None` if `path` names an open descriptor.
fn follow_links(path: &Path) -> Option<PathBuf> {
    const MOST_LINKS: usize = 40;
    let mut path = path.to_owned();
    for _ in 0..MOST_LINKS {
        if path.starts_with("/dev/fd") || path.starts_with("/proc") {
            return None;
        }
        let Ok(target) = fs::read_link(&path) else { break };
        path.pop();
        path.push(target);
    }
    Some(path)
}
