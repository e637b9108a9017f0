//! `shudu hint`

use shudu::{Cell, Level, Position, Step, Technique};

use super::steps::{self, Options, technique_parser};
use crate::shell::{Common, Format, Input, Item, Json, Out, Result, Run, Status, draw, style};

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// List the available steps, easiest first
    #[arg(long)]
    all: bool,
    /// Use only this technique, even where an easier one applies
    #[arg(long, value_name = "ID", value_parser = technique_parser())]
    technique: Option<Technique>,
    /// Give the steps that lead to the next digit, and no others
    #[arg(long, conflicts_with_all = ["all", "technique"])]
    short: bool,
    /// Give the steps that lead to the digit of this cell, such as r4c7, and no others
    #[arg(long, value_name = "CELL", value_parser = cell, conflicts_with_all = ["all", "technique"])]
    cell: Option<Cell>,
    #[command(flatten)]
    options: Options,
    #[command(flatten)]
    input: Input,
    #[command(flatten)]
    common: Common,
}

const EXAMPLES: &str = "\
Examples:
  shudu hint game.sdk                           The next step, or what has gone wrong
  shudu hint game.sdk --short                   The steps to the next digit
  shudu hint typed.txt --puzzle paper.txt       Which of the digits typed in is wrong
  shudu hint marks.txt --all --up-to medium     Every single, locked candidate and pair
  shudu hint marks.txt --all --technique x-wing --format json";

fn cell(text: &str) -> std::result::Result<Cell, &'static str> {
    let named = Cell::all().find(|cell| cell.to_string().eq_ignore_ascii_case(text));
    named.ok_or("give a cell by its row and column, as in r4c7")
}

impl Args {
    /// Whether the steps follow one another.
    fn gives_path(&self) -> bool {
        self.short || self.cell.is_some()
    }

    /// Whether a puzzle may get several lines, which then start with its number.
    fn is_numbered(&self) -> bool {
        self.all || self.gives_path()
    }
}

pub fn run(args: &Args) -> Result<Status> {
    let options = &args.options;
    let puzzle = options.read_puzzle()?;
    let run = Run::new(&args.common, &["steps", "mistakes"]).numbered_lines(args.is_numbered());
    run.each(&args.input, |item, out| {
        let position = steps::position(item, puzzle.as_ref());
        let steps = options.with_explainer(|explainer| {
            let explainer = args.technique.map_or(explainer, |technique| explainer.only(technique));
            let position = position.clone()?;
            match args.cell {
                Some(cell) => explainer.hint_cell(position, cell),
                None if args.short => explainer.hint_short(position),
                None if args.all => explainer.hints(position),
                None => explainer.hint(position).map(Vec::from_iter),
            }
        });
        let position = position.unwrap_or(item.position());
        match steps {
            Ok(steps) => answer(item, &position, &steps, args, out),
            Err(error) => options.refuse(
                item,
                &position,
                &error,
                args.is_numbered(),
                out,
                |status, mistakes, out| {
                    out.row(item, status, &[&options.json(&[]), &mistakes]);
                },
            ),
        }
        Ok(())
    })
}

fn answer(item: Item, position: &Position, steps: &[Step], args: &Args, out: &mut Out) {
    let digits = position.digits();
    let status = match steps {
        [] if digits.clue_count() == 81 => "solved",
        [] if args.cell.is_some_and(|cell| digits.get(cell).is_some()) => "filled",
        [] => "stuck",
        _ => "found",
    };
    if status == "stuck" {
        out.fail();
    }
    match out.format() {
        Format::Line => {
            let lines = steps.iter().map(|step| args.options.line(step));
            for line in lines.chain(steps.is_empty().then(|| status.to_owned())) {
                if args.is_numbered() {
                    out.prefix(item);
                }
                out.line(line);
            }
        }
        Format::Json | Format::Csv => {
            out.row(item, status, &[&args.options.json(steps), &Json([(); 0])])
        }
        Format::Grid => {
            args.options.heading(item, out);
            show(position, steps, status, args, out);
        }
    }
}

fn show(position: &Position, steps: &[Step], status: &'static str, args: &Args, out: &mut Out) {
    let (options, palette, digits) = (&args.options, out.palette(), position.digits());
    match steps {
        [] => {
            out.line(draw::filled(&position.clues, &digits, palette));
            let style = if status == "stuck" { style::BAD } else { style::GOOD };
            out.line(palette.paint(style, options.say(status, &[])));
        }
        [step] if options.shows_marks(position, step) => {
            out.line(steps::pencil_marks(position, Some(step), palette));
            out.line(palette.paint(style::FAINT, options.say("legend", &[])));
            options.tell("", step, out);
        }
        [step] => {
            if !options.brief {
                out.line(steps::single(position, step, palette));
            }
            options.tell("", step, out);
        }
        _ if args.gives_path() => {
            out.line(draw::filled(&position.clues, &digits, palette));
            if !options.brief && steps.iter().any(|step| step.level() > Level::Easy) {
                out.line(palette.paint(style::FAINT, options.say("legend", &[])));
            }
            options.walk_through(*position, steps, out);
        }
        // One grid serves a whole list.
        _ => {
            if !options.brief {
                out.line(steps::pencil_marks(position, None, palette));
            }
            let width = steps.len().to_string().len();
            for (number, step) in (1..).zip(steps) {
                options.tell(&format!("{number:width$}. "), step, out);
            }
        }
    }
}
