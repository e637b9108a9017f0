//! `shudu explain`

use std::collections::BTreeMap;
use std::path::PathBuf;

use shudu::{Ending, Explanation, Level, Position, Rater};

use super::pictures::PictureFolder;
use super::steps::{self, Options};
use crate::shell::{Common, Format, Input, Item, Json, Out, Result, Run, Status, draw, style};

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// Take a short path, without needless steps, in place of the easiest step each time
    #[arg(long)]
    short: bool,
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
  shudu explain puzzle.sdk --short         Only the steps that are needed
  shudu explain puzzle.sdk --up-to medium  How far singles, locked candidates and pairs go
  shudu explain puzzles.txt --format json  The steps as data, with the patterns behind them";

const FIELDS: [&str; 5] = ["level", "steps", "grid", "candidates", "mistakes"];

pub fn run(args: &Args) -> Result<Status> {
    let puzzle = args.options.read_puzzle()?;
    let pictures = args.svg.as_deref().map(PictureFolder::create).transpose()?;
    Run::new(&args.common, &FIELDS).numbered_lines(true).each(&args.input, |item, out| {
        let options = &args.options;
        let position = steps::position(item, puzzle.as_ref());
        let explanation = options.with_explainer(|explainer| match args.short {
            true => explainer.explain_short(position.clone()?),
            false => explainer.explain(position.clone()?),
        });
        let position = position.unwrap_or(item.position());
        match explanation {
            Ok(explanation) => {
                if let Some(pictures) = &pictures {
                    pictures.save_steps(item, &explanation.steps, options.language)?;
                }
                answer(item, position, &explanation, options, out);
            }
            Err(error) => {
                options.refuse(item, &position, &error, true, out, |status, mistakes, out| {
                    let nothing = &None::<bool>;
                    out.row(
                        item,
                        status,
                        &[nothing, &options.json(&[]), nothing, nothing, &mistakes],
                    );
                })
            }
        }
        Ok(())
    })
}

fn answer(
    item: Item,
    start: Position,
    explanation: &Explanation,
    options: &Options,
    out: &mut Out,
) {
    let Explanation { steps, position, ending, .. } = explanation;
    let (status, level) = match ending {
        Ending::Solved => ("solved", explanation.level),
        // The steps so far do not show how hard the rest is. If even finding the solution is
        // slow, the puzzle is extreme.
        unfinished => {
            out.fail();
            let status = if *unfinished == Ending::Stuck { "stuck" } else { "timeout" };
            let level = Rater::new().stop_when(&|| true).level(start);
            (status, level.unwrap_or(Level::Extreme))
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
            show_steps(start, explanation, options, out);
            show_end(explanation, level, options, out);
        }
    }
}

fn show_steps(position: Position, explanation: &Explanation, options: &Options, out: &mut Out) {
    out.line(draw::filled(&position.clues, &position.digits(), out.palette()));
    if !options.brief && explanation.level > Level::Easy {
        out.line(out.palette().paint(style::FAINT, options.say("legend", &[])));
    }
    options.walk_through(position, &explanation.steps, out);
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
