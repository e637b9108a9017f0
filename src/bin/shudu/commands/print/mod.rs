//! `shudu print`

mod fonts;

use std::num::{NonZeroU8, NonZeroU32};
use std::path::{Path, PathBuf};

use clap::builder::{PossibleValuesParser, TypedValueParser};
use rayon::prelude::*;
use shudu::pdf::{Book, BookError, Entry, Length, MOST_PUZZLES, Paper};
use shudu::{Picture, Position};

use super::pictures::PictureFolder;
use crate::shell::{Destination, Failure, Input, Messages, Progress, Result, Status, Threads};
use fonts::Fonts;

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
#[command(group = clap::ArgGroup::new("target").args(["output", "svg"]).required(true).multiple(true))]
#[command(mut_arg("keep_columns", |arg| arg.hide(true)))]
pub struct Args {
    /// Write a PDF to this file, or with - to standard output
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Write puzzle-0001.svg and so on to this folder
    #[arg(long, value_name = "DIR")]
    svg: Option<PathBuf>,
    /// Add the solutions: at the back of the book, or as solution-0001.svg and so on
    #[arg(long)]
    solutions: bool,
    /// Pencil the candidates into the blank cells
    #[arg(long)]
    candidates: bool,
    #[command(flatten)]
    design: Design,
    #[command(flatten)]
    input: Input,
    #[command(flatten)]
    threads: Threads,
}

#[derive(clap::Args)]
#[group(requires = "output", multiple = true)]
struct Design {
    /// The heading of every page [default: the collection's name, or Sudoku]
    #[arg(long, help_heading = "Book")]
    title: Option<String>,
    /// The title's font: a TrueType or OpenType file, or the name of an installed family
    #[arg(long, help_heading = "Book")]
    font: Option<PathBuf>,
    /// The puzzles on a page [default: as many, up to 4, as leave room to write]
    #[arg(long, value_name = "N", help_heading = "Book", value_parser = per_page_parser())]
    per_page: Option<NonZeroU8>,
    /// a3, a4, a5, a6, letter, legal, or a size such as 6x9in or 170x240mm
    #[arg(long, value_name = "SIZE", help_heading = "Book", default_value = "a4")]
    paper: Paper,
    /// More margin at the spine, as in 6mm or 0.25in; page numbers go to the outer edge
    #[arg(long, value_name = "LENGTH", help_heading = "Book", default_value = "0")]
    gutter: Length,
    /// The number of the first page; odd pages are on the right
    #[arg(long, value_name = "N", help_heading = "Book", default_value = "1")]
    first_page: NonZeroU32,
}

const EXAMPLES: &str = "\
Examples:
  shudu generate -n 100 --level hard | shudu print -o book.pdf --solutions
  shudu print puzzles.txt -o book.pdf --paper 6x9in --gutter 0.25in --first-page 5 --title Travel
  shudu print puzzles.txt --svg pictures --candidates";

fn per_page_parser() -> impl TypedValueParser<Value = NonZeroU8> {
    PossibleValuesParser::new(["1", "2", "4", "6"]).try_map(|count| count.parse())
}

pub fn run(args: &Args) -> Result<Status> {
    args.threads.size_pool()?;
    let fonts = Fonts::default();
    let font = args.design.font.as_deref().map(|name| fonts.named(name)).transpose()?;
    let pdf = args.output.as_deref().map(open_pdf).transpose()?;
    let collection = args.input.collect(MOST_PUZZLES)?;

    let progress = Progress::start(Some(collection.records.len() as u64));
    let entries = collection.records.par_iter().map(|record| entry(record.position, args));
    let entries: Vec<_> = entries.inspect(|_| progress.advance(1)).collect();
    if let Some(folder) = &args.svg {
        write_pictures(folder, &entries, args.solutions)?;
    }
    if let Some(mut destination) = pdf {
        let mut book = args.design.book(collection.name);
        (book.solutions, book.font) = (args.solutions, font);
        destination.write(&to_pdf(book, &entries, &fonts)?)?;
        destination.finish()?;
    }
    progress.clear();
    Ok(collection.status.max(warn_of_improper(&entries)))
}

impl Design {
    fn book(&self, name: Option<String>) -> Book {
        let mut book = Book::default();
        book.title = self.title.clone().or(name).unwrap_or(book.title);
        book.per_page = self.per_page;
        book.paper = self.paper;
        book.gutter = self.gutter;
        book.first_page = self.first_page;
        book
    }
}

fn open_pdf(path: &Path) -> Result<Destination> {
    let destination = Destination::open(Some(path))?;
    if destination.is_terminal() {
        return Err(Failure::new("a PDF cannot be shown on a terminal; name a file with -o"));
    }
    Ok(destination)
}

fn entry(position: Position, args: &Args) -> Entry {
    let mut entry = Entry::new(position);
    if args.candidates {
        entry.position.marks = Some(position.candidates());
    }
    entry
}

/// Adds installed fonts until the whole title can be set.
fn to_pdf(mut book: Book, entries: &[Entry], fonts: &Fonts) -> Result<Vec<u8>> {
    let mut sought = Vec::new();
    loop {
        let (error, character) = match book.to_pdf(entries) {
            Err(error @ BookError::MissingGlyph(character)) => (error, character),
            result => return result.map_err(Failure::new),
        };
        let font = (!sought.contains(&character)).then(|| fonts.with(character, &book.title));
        let advice = "install one, name one with --font, or change --title";
        let failure = || Failure::new(format_args!("{error}; {advice}"));
        book.fallback_fonts.push(font.flatten().ok_or_else(failure)?);
        sought.push(character);
    }
}

fn write_pictures(folder: &Path, entries: &[Entry], solutions: bool) -> Result<()> {
    let folder = PictureFolder::create(folder)?;
    for (number, entry) in (1..).zip(entries) {
        folder.save(format_args!("puzzle-{number:04}"), Picture::new(entry.position))?;
        if let Some(solution) = entry.solution.filter(|_| solutions) {
            let mut solved = Position::from(entry.position.clues);
            solved.entries = solution;
            folder.save(format_args!("solution-{number:04}"), Picture::new(solved))?;
        }
    }
    Ok(())
}

/// They are printed all the same: a blank grid or a broken puzzle may be what is wanted.
fn warn_of_improper(entries: &[Entry]) -> Status {
    let mut messages = Messages::default();
    for (number, _) in (1..).zip(entries).filter(|(_, entry)| entry.solution.is_none()) {
        messages.push(|| format!("puzzle {number} is printed, but has no solution or several"));
    }
    let count = messages.say(0);
    Messages::say_rest(count);
    if count == 0 { Status::Success } else { Status::BadRecord }
}
