//! `shudu explain`

use std::collections::BTreeMap;
use std::path::PathBuf;

use shudu::{Ending, Level};

use super::pictures::PictureFolder;
use super::steps::{Coach, Game, Options, Refusal, Solve, Told, picture};
use crate::shell::{Common, Format, Input, Item, Json, Out, Result, Run, Status, style};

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
    let puzzle = args.options.read_puzzle(&args.input)?;
    let explain =
        Explain { args, pictures: args.svg.as_deref().map(PictureFolder::create).transpose()? };
    let run = Run::new(&args.common, &FIELDS).numbered_lines(true).variants();
    run.each(&args.input, |item, out| args.options.serve(&explain, item, puzzle.as_ref(), out))
}

struct Explain<'a> {
    args: &'a Args,
    pictures: Option<PictureFolder<'a>>,
}

impl Coach for Explain<'_> {
    fn answer(&self, item: Item, game: &impl Game, out: &mut Out) -> Result<()> {
        let options = &self.args.options;
        let solve = options.limited(None, |limits| {
            let solve = game.explain(self.args.short, limits)?;
            // The steps so far do not show how hard the rest is.
            let level = if solve.ending == Ending::Solved {
                Some(solve.level)
            } else {
                game.level(limits.stop)
            };
            Ok((solve, level))
        });
        match solve {
            Ok((solve, level)) => {
                self.save_pictures(item, game, &solve.steps)?;
                write(item, game, &solve, level, options, out);
            }
            Err(refusal) => self.refuse(item, game, &refusal, out),
        }
        Ok(())
    }

    fn refuse(&self, item: Item, game: &impl Game, refusal: &Refusal, out: &mut Out) {
        self.args.options.refuse(item, game, refusal, true, out, |out| {
            let (nothing, no_steps) = (&None::<bool>, &Json([(); 0]));
            out.row(
                item,
                refusal.status,
                &[nothing, no_steps, nothing, nothing, &Json(&refusal.mistakes)],
            );
        });
    }
}

impl Explain<'_> {
    /// Draws each of `steps` in the position that the ones before it leave.
    fn save_pictures<G: Game>(&self, item: Item, game: &G, steps: &[G::Step]) -> Result<()> {
        let Some(folder) = &self.pictures else { return Ok(()) };
        let mut game = game.clone();
        for (number, step) in (1..).zip(steps) {
            let name = format!("puzzle-{:04}-step-{number:03}-{}", item.index, step.id());
            folder.save(name, game.picture(step).language(self.args.options.language))?;
            game.apply(step);
        }
        Ok(())
    }
}

fn write<G: Game>(
    item: Item,
    game: &G,
    solve: &Solve<G>,
    level: Option<Level>,
    options: &Options,
    out: &mut Out,
) {
    let Solve { steps, ending, end, .. } = solve;
    let status = match ending {
        Ending::Solved => "solved",
        Ending::Stuck => "stuck",
        _ => "timeout",
    };
    let candidates = (*ending != Ending::Solved).then(|| end.candidates());
    if candidates.is_some() {
        out.fail();
    }
    let digits = || {
        let scene = end.scene();
        scene.digits().to_text(scene.sudoku().about.symbols)
    };
    match out.format() {
        Format::Line => {
            for step in steps {
                out.prefix(item);
                out.line(options.line(step));
            }
            if let Some(candidates) = candidates {
                out.prefix(item);
                writeln!(out, "{status}\t{}\t{candidates}", digits());
            } else if steps.is_empty() {
                out.prefix(item);
                out.line(status);
            }
        }
        Format::Json | Format::Csv => {
            let (steps, none) = (options.json(steps), Json([(); 0]));
            out.row(item, status, &[&level.map(Level::id), &steps, &digits(), &candidates, &none]);
        }
        Format::Grid => {
            options.introduce(item, game, out);
            options.walk_through(game, steps, out);
            out.line("");
            show_end(solve, level, options, out);
        }
    }
}

fn show_end(solve: &Solve<impl Game>, level: Option<Level>, options: &Options, out: &mut Out) {
    let (Solve { steps, ending, end, .. }, palette) = (solve, out.palette());
    out.line(picture::board(&end.scene().with_candidates(*ending != Ending::Solved), palette));
    let (id, style) = match (ending, level) {
        (Ending::Solved, _) => ("solved-in", style::GOOD),
        (_, None) => ("out-of-time-ungraded", style::BAD),
        (Ending::Stuck, _) => ("stuck-after", style::BAD),
        _ => ("out-of-time-after", style::BAD),
    };
    let count = options.say("steps", &[("count", steps.len().into())]);
    let level = level.map(|level| level.name(options.language).to_lowercase()).unwrap_or_default();
    let sentence = options.say(id, &[("steps", count.into()), ("level", level.into())]);
    out.line(palette.paint(style, sentence));
    let mut uses = BTreeMap::new();
    steps.iter().for_each(|step| *uses.entry(step.technique(options.language)).or_insert(0) += 1);
    for ((_, name), times) in uses {
        writeln!(out, "{times:5}  {name}");
    }
}
