//! `shudu hint`

use clap::builder::{PossibleValuesParser, TypedValueParser};
use shudu::{Position, Step, Technique};

use super::steps::{self, Options};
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
  shudu hint marks.txt --all --up-to medium     Every single, locked candidate and pair
  shudu hint marks.txt --all --technique x-wing --format json";

fn technique_parser() -> impl TypedValueParser<Value = Technique> {
    PossibleValuesParser::new(Technique::ALL.iter().map(|it| it.id())).try_map(|id| id.parse())
}

pub fn run(args: &Args) -> Result<Status> {
    let options = &args.options;
    let run = Run::new(&args.common, &["steps", "mistakes"]).numbered_lines(args.all);
    run.each(&args.input, |item, out| {
        let steps = options.with_explainer(|explainer| {
            let explainer = args.technique.map_or(explainer, |technique| explainer.only(technique));
            match args.all {
                true => explainer.hints(item.position()),
                false => explainer.hint(item.position()).map(Vec::from_iter),
            }
        });
        match steps {
            Ok(steps) => answer(item, &steps, args, out),
            Err(error) => options.refuse(item, &error, args.all, out, |status, mistakes, out| {
                out.row(item, status, &[&options.json(&[]), &mistakes]);
            }),
        }
        Ok(())
    })
}

fn answer(item: Item, steps: &[Step], args: &Args, out: &mut Out) {
    let position = item.position();
    let status = match steps {
        [] if position.digits().clue_count() == 81 => "solved",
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
                if args.all {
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
            show(&position, steps, &args.options, out);
        }
    }
}

fn show(position: &Position, steps: &[Step], options: &Options, out: &mut Out) {
    let (palette, digits) = (out.palette(), position.digits());
    match steps {
        [] => {
            out.line(draw::filled(&position.clues, &digits, palette));
            out.line(match digits.clue_count() {
                81 => palette.paint(style::GOOD, options.say("solved", &[])),
                _ => palette.paint(style::BAD, options.say("stuck", &[])),
            });
        }
        [step] if options.shows_marks(step) => {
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
