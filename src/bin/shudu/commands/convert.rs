//! `shudu convert`

use std::borrow::Cow;

use shudu::Grid;
use shudu::formats::{self, Record};

use crate::shell::{Common, Failure, Format, Input, Item, Out, Pace, Result, Run, Status, draw};

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The format to write [default: as --format]
    #[arg(long, value_name = "FORMAT")]
    to: Option<Target>,
    /// The collection's name in opensudoku [default: the input's]
    #[arg(long, value_name = "TEXT")]
    title: Option<String>,
    /// What a link has before its 81 digits
    #[arg(long, value_name = "URL", default_value = "http://127.0.0.1:7381/#p=")]
    link_prefix: String,
    #[command(flatten)]
    input: Input,
    #[command(flatten)]
    common: Common,
}

const EXAMPLES: &str = "\
Examples:
  shudu convert forum-post.txt --to line           One puzzle a line, with . for blanks
  shudu convert puzzles.csv --to opensudoku -o phone.opensudoku
  shudu convert game.sdk --to pencilmarks          The candidates, ready to post
  shudu convert game.ss --to link --link-prefix 'https://www.sudokuwiki.org/sudoku.htm?bd='";

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Target {
    /// 81 characters, with . for a blank
    Line,
    /// Nine rows in an ASCII frame
    Grid,
    /// SadMan and SudoCue
    Sdk,
    /// 81 characters, with 0 for a blank
    Sdm,
    /// Simple Sudoku
    Ss,
    /// OpenSudoku's XML
    Opensudoku,
    /// The candidates in a frame, as forums post them
    Pencilmarks,
    /// The candidates as 729 characters
    Sukaku,
    /// A table with every detail
    Csv,
    /// One object a line, with every detail
    Json,
    /// A link that opens the puzzle in the game
    Link,
}

impl Target {
    fn output(self) -> Format {
        match self {
            Self::Csv => Format::Csv,
            Self::Json => Format::Json,
            _ => Format::Line,
        }
    }

    fn format(self) -> formats::Format {
        match self {
            Self::Line | Self::Csv | Self::Json => formats::Format::Line,
            Self::Grid => formats::Format::Grid,
            Self::Sdk => formats::Format::Sdk,
            Self::Sdm | Self::Link => formats::Format::Sdm,
            Self::Ss => formats::Format::Ss,
            Self::Opensudoku => formats::Format::OpenSudoku,
            Self::Pencilmarks => formats::Format::PencilMarks,
            Self::Sukaku => formats::Format::Sukaku,
        }
    }

    fn holds_only_clues(self) -> bool {
        matches!(self, Self::Line | Self::Grid | Self::Sdm | Self::Link)
    }
}

pub fn run(args: &Args) -> Result<Status> {
    let output = args.to.map(Target::output);
    let is_same = args.to == Some(Target::Grid) && args.common.format == Some(Format::Grid);
    if !is_same && output.zip(args.common.format).is_some_and(|(to, format)| to != format) {
        return Err(Failure::new("--to and --format ask for different things; give only --to"));
    }
    let common = Common { format: output.or(args.common.format), ..args.common.clone() };
    let target = args.to.unwrap_or(Target::Line);
    let format = target.format();
    let invalid = if target == Target::Opensudoku { "  <!-- invalid -->" } else { "invalid" };
    let mut run = Run::new(&common, &["name", "comment", "entries", "marks"])
        .pace(Pace::Timed { fewest: 256, most: 4096 })
        .document(invalid, format.footer());
    let is_table =
        args.input.keep_columns || common.format.is_some_and(|format| format != Format::Line);
    if is_table || matches!(target, Target::Sdk | Target::Opensudoku) {
        run = run.with_labels();
    }
    run.batches(&args.input, |items, out| {
        if items.is_first() {
            write!(out, "{}", format.header(args.title.as_deref().or(items.collection())));
        }
        items.each(out, |item, out| {
            match out.format() {
                Format::Line => write(item, target, &args.link_prefix, out),
                Format::Grid => show(item, out),
                Format::Json | Format::Csv => row(item, out),
            }
            Ok(())
        })
    })
}

fn write(item: Item, target: Target, link_prefix: &str, out: &mut Out) {
    if target.holds_only_clues() && item.is_sukaku() {
        out.message(item, "its pencil marks are left out; --to sukaku keeps them");
    }
    if target == Target::Line {
        return out.grid_line(item.clues);
    }
    let record = item.record.map_or_else(|| Cow::Owned(Record::from(*item.clues)), Cow::Borrowed);
    let before = match target {
        Target::Link => link_prefix,
        _ if item.index > 1 => target.format().separator(),
        _ => "",
    };
    write!(out, "{before}{}", target.format().write(&record));
}

fn show(item: Item, out: &mut Out) {
    let position = item.position();
    out.heading(item);
    out.line(match position.marks {
        Some(_) => {
            draw::marks(&position.candidates(), out.palette(), |_| crate::shell::style::PLAIN)
        }
        None => draw::filled(item.clues, &position.digits(), out.palette()),
    });
}

fn row(item: Item, out: &mut Out) {
    let Some(record) = item.record else { return out.row(item, "ok", &[]) };
    let entries = Some(record.position.entries).filter(|entries| *entries != Grid::EMPTY);
    let marks = record.position.marks.map(|_| formats::Format::Sukaku.write(record));
    let marks = marks.as_deref().map(str::trim_end);
    out.row(item, "ok", &[&record.name, &record.comment, &entries, &marks]);
}
