//! `shudu explain`

use std::collections::BTreeMap;
use std::path::PathBuf;

use shudu::{Ending, Explanation, Level, Position};

use super::pictures::PictureFolder;
use super::steps::{self, Options};
use crate::shell::{Common, Format, Input, Item, Json, Out, Result, Run, Status, draw, style};

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    options: Options,
    /// Also draw each step, as an SVG file in this folder
    #[arg(long, value_name = "DIR", help_heading = "Output")]
    svg: Option<PathBuf>,
    #[command(flatten)]
    input: Input,
    #[command(flatten)]
    common: Common,
}

const EXAMPLES: &str = "\
Examples:
  shudu explain puzzle.sdk                 Every step, with pencil marks for the harder ones
  shudu explain puzzle.sdk --up-to medium  How far singles, locked candidates and pairs go
  shudu explain puzzles.txt --format json  The steps as data, with the patterns behind them";

const FIELDS: [&str; 5] = ["level", "steps", "grid", "candidates", "mistakes"];

pub fn run(args: &Args) -> Result<Status> {
    let pictures = args.svg.as_deref().map(PictureFolder::create).transpose()?;
    Run::new(&args.common, &FIELDS).numbered_lines(true).each(&args.input, |item, out| {
        let options = &args.options;
        match options.with_explainer(|explainer| explainer.explain(item.position())) {
            Ok(explanation) => {
                if let Some(pictures) = &pictures {
                    pictures.save_steps(item, &explanation.steps, options.language)?;
                }
                answer(item, &explanation, options, out);
            }
            Err(error) => options.refuse(item, &error, true, out, |status, mistakes, out| {
                let nothing = &None::<bool>;
                out.row(item, status, &[nothing, &options.json(&[]), nothing, nothing, &mistakes]);
            }),
        }
        Ok(())
    })
}

fn answer(item: Item, explanation: &Explanation, options: &Options, out: &mut Out) {
    let Explanation { steps, position, ending, .. } = explanation;
    let (status, level) = match ending {
        Ending::Solved => ("solved", explanation.level),
        // The steps so far do not show how hard the rest is.
        unfinished => {
            out.fail();
            let status = if *unfinished == Ending::Stuck { "stuck" } else { "timeout" };
            (status, shudu::level(item.position()).unwrap_or(Level::Extreme))
        }
    };
    let candidates = (*ending != Ending::Solved).then(|| position.candidates().to_string());
    match out.format() {
        Format::Line => {
            for step in steps {
                out.prefix(item);
                out.line(options.line(step));
            }
            if let Some(candidates) = candidates {
                out.prefix(item);
                writeln!(out, "{status}\t{}\t{candidates}", position.digits());
            } else if steps.is_empty() {
                out.prefix(item);
                out.line(status);
            }
        }
        Format::Json | Format::Csv => {
            let (steps, none) = (options.json(steps), Json([(); 0]));
            out.row(item, status, &[&level.id(), &steps, &position.digits(), &candidates, &none]);
        }
        Format::Grid => {
            options.heading(item, out);
            show_steps(item.position(), explanation, options, out);
            show_end(explanation, level, options, out);
        }
    }
}

fn show_steps(mut position: Position, explanation: &Explanation, options: &Options, out: &mut Out) {
    out.line(draw::filled(&position.clues, &position.digits(), out.palette()));
    if !options.brief && explanation.level > Level::Easy {
        out.line(out.palette().paint(style::FAINT, options.say("legend", &[])));
    }
    let width = explanation.steps.len().to_string().len();
    let mut after_marks = true;
    for (number, step) in (1..).zip(&explanation.steps) {
        if options.shows_marks(step) {
            writeln!(out, "\n{}", steps::pencil_marks(&position, Some(step), out.palette()));
        } else if after_marks {
            out.line("");
        }
        after_marks = options.shows_marks(step);
        options.tell(&format!("{number:width$}. "), step, out);
        step.apply(&mut position);
    }
    out.line("");
}

fn show_end(explanation: &Explanation, level: Level, options: &Options, out: &mut Out) {
    let Explanation { steps, position, ending, .. } = explanation;
    let palette = out.palette();
    out.line(match ending {
        Ending::Solved => draw::filled(&position.clues, &position.digits(), palette),
        _ => steps::pencil_marks(position, None, palette),
    });
    let (id, style) = match ending {
        Ending::Solved => ("solved-in", style::GOOD),
        Ending::Stuck => ("stuck-after", style::BAD),
        _ => ("out-of-time-after", style::BAD),
    };
    let count = options.say("steps", &[("count", steps.len().into())]);
    let level = level.name(options.language).to_lowercase();
    let sentence = options.say(id, &[("steps", count.into()), ("level", level.into())]);
    out.line(palette.paint(style, sentence));
    let mut uses = BTreeMap::new();
    steps.iter().for_each(|step| *uses.entry(step.technique).or_insert(0) += 1);
    for (technique, times) in uses {
        writeln!(out, "{times:5}  {}", technique.name(options.language));
    }
}
