//! Turns the arguments into records: files, standard input and puzzles given in place.

mod workbook;

use std::collections::VecDeque;
use std::ffi::{OsStr, OsString};
use std::fs::File;
use std::io::{self, Cursor, IsTerminal};
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use shudu::formats::{Batch, ReadError, ReadOptions, Reader};
use unicode_width::UnicodeWidthStr;

use self::workbook::Unpacked;
use super::arrival::Stream;
use super::failure::say;
use super::style::printable;
use super::{Failure, Result};

enum Source {
    Stdin,
    File(PathBuf),
    /// A puzzle or a link, and which argument it is.
    Text(String, usize),
}

struct Open {
    name: Arc<str>,
    reader: Reader<Unpacked>,
    /// Whether a read would return within this time.
    arrives_within: Box<dyn Fn(Duration) -> bool + Send>,
}

/// The records of all the inputs, in order.
pub struct Inputs {
    sources: VecDeque<Source>,
    open: Option<Open>,
    options: ReadOptions,
    /// The first name that an input gave its collection.
    name: Option<String>,
    count: u64,
    has_begun: bool,
}

/// Consecutive records of one input.
#[derive(Default)]
pub struct Records {
    pub batch: Batch,
    pub source: Arc<str>,
    /// The number of the first record over all the inputs, from 1.
    pub first: u64,
    pub is_first: bool,
    /// The name of the collection, in the first batch.
    pub collection: Option<String>,
    /// Why the input ends after these records, if it should not.
    pub failure: Option<String>,
}

/// Keeps a puzzle whose first cell is the blank `-` from being taken for an option.
pub fn protect_puzzle(argument: OsString) -> OsString {
    let is_cells = |text: &str| text.bytes().all(|byte| matches!(byte, b'-' | b'0'..=b'9'));
    match argument.to_str() {
        Some(text) if text.len() >= 40 && is_cells(text) => text.replace('-', ".").into(),
        _ => argument,
    }
}

/// The message for an error, with its file and line.
pub fn describe(source: &str, error: &ReadError) -> String {
    let line = error.line().map(|line| format!(":{line}")).unwrap_or_default();
    let mut message = format!("{}{line}: {}", printable(source), error.cause());
    if !error.excerpt().is_empty() {
        message += &format!("\n    {}", printable(error.excerpt()));
    }
    if let Some(pointer) = error.pointer() {
        let before: String = printable(error.excerpt()).chars().take(pointer).collect();
        message += &format!("\n    {}^", " ".repeat(before.width()));
    }
    message
}

impl Inputs {
    pub fn new(arguments: &[OsString], options: ReadOptions) -> Result<Self> {
        let sources = (1..).zip(arguments).map(|(place, argument)| Source::new(argument, place));
        let mut sources = sources.collect::<Result<VecDeque<_>>>()?;
        if sources.is_empty() {
            sources.push_back(Source::Stdin);
        }
        Ok(Self { sources, open: None, options, name: None, count: 0, has_begun: false })
    }

    /// The first name that an input gave its collection.
    pub fn name(&self) -> Option<&str> {
        self.name.as_deref()
    }

    /// Whether a person will type an input.
    pub fn is_typed(&self) -> bool {
        let stdin = self.sources.iter().any(|source| matches!(source, Source::Stdin));
        stdin && io::stdin().is_terminal()
    }

    pub fn is_finished(&self) -> bool {
        self.open.is_none() && self.sources.is_empty()
    }

    /// Reads up to `most` records of the current input, without waiting for more than one.
    pub fn read(&mut self, records: &mut Records, most: usize) {
        self.fill(records, most);
        records.is_first = !std::mem::replace(&mut self.has_begun, true);
        records.collection = self.name.as_ref().filter(|_| records.is_first).cloned();
    }

    fn fill(&mut self, records: &mut Records, most: usize) {
        records.first = self.count + 1;
        records.failure = None;
        let next = || Some(self.sources.pop_front()?.open(self.options.clone()));
        let mut open = match self.open.take().map(Ok).or_else(next) {
            Some(Ok(open)) => open,
            Some(Err(Failure::Message(message))) => {
                *records = Records { failure: Some(message), ..Records::default() };
                return;
            }
            _ => return *records = Records::default(),
        };
        let more = open.reader.read_batch(&mut records.batch, most, &open.arrives_within);
        records.source = Arc::clone(&open.name);
        self.count += records.batch.len() as u64;
        if self.name.is_none() {
            self.name = open.reader.name().map(str::to_owned);
        }
        match more {
            Ok(more) => self.open = more.then_some(open),
            Err(error) => records.failure = Some(describe(&open.name, &error)),
        }
    }
}

impl Source {
    /// A missing file is told now, before any work is done.
    fn new(argument: &OsStr, place: usize) -> Result<Self> {
        if argument == "-" {
            return Ok(Self::Stdin);
        }
        let error = match std::fs::metadata(argument) {
            Ok(found) if found.is_dir() => io::ErrorKind::IsADirectory.into(),
            Ok(_) => return Ok(Self::File(argument.into())),
            Err(error) => error,
        };
        match argument.to_str().filter(|text| is_meant_as_puzzle(text)) {
            Some(text) => Ok(Self::Text(text.to_owned(), place)),
            None => Err(Failure::io(format_args!("open {}", argument.display()), &error)),
        }
    }

    fn open(self, options: ReadOptions) -> Result<Open> {
        let (name, stream) = match self {
            Self::Stdin => {
                if io::stdin().is_terminal() {
                    let end = if cfg!(windows) { "Ctrl-Z and Enter" } else { "Ctrl-D" };
                    say(&format!("reading standard input: type or paste puzzles, then {end}"));
                }
                ("<stdin>".to_owned(), Stream::live(io::stdin()))
            }
            Self::File(path) => {
                let stream = File::open(&path).and_then(|file| match file.metadata()?.is_file() {
                    true => Ok(Stream::ready(file)),
                    false => Stream::live(file),
                });
                (path.display().to_string(), stream)
            }
            Self::Text(text, place) => {
                (format!("argument {place}"), Ok(Stream::ready(Cursor::new(text))))
            }
        };
        let Stream { bytes, arrives_within } =
            stream.map_err(|error| Failure::io(format_args!("open {name}"), &error))?;
        Ok(Open {
            name: name.into(),
            reader: Reader::with_options(Unpacked::new(bytes), options),
            arrives_within,
        })
    }
}

/// Whether an argument that names no file is a puzzle, a link or mostly cells, rather than a wrong path.
fn is_meant_as_puzzle(text: &str) -> bool {
    let cells = text.chars().filter(|&c| c.is_numeric() || "._*xX-?·．".contains(c)).count();
    let letters = text.chars().filter(|&c| c.is_alphabetic() && !"xX".contains(c)).count();
    let is_readable = || {
        let mut options = ReadOptions::default();
        options.variants = true;
        let first = Reader::with_options(text.as_bytes(), options).next();
        // A variant's text is meant as one even if it has a mistake.
        first.is_some_and(|found| {
            found.is_ok()
                || text.contains(['~', '{', ':'])
                    && !text.contains('\\')
                    && found.is_err_and(|it| !it.is_fatal())
        })
    };
    is_readable()
        || text.contains("://")
        || cells >= 81
        || cells >= 9 && cells > 8 * letters && !text.contains('/')
}
