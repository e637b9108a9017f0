//! `shudu hint`

use shudu::variant::Square;

use super::steps::{Coach, Game, Options, Question, Refusal, Told, picture, technique_parser};
use crate::shell::{Common, Format, Input, Item, Json, Out, Result, Run, Status, style};

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// List the available steps, easiest first
    #[arg(long)]
    all: bool,
    /// Use only this technique, even where an easier one applies
    #[arg(long, value_name = "ID", value_parser = technique_parser())]
    technique: Option<String>,
    /// Give the steps that lead to the next digit, and no others
    #[arg(long, conflicts_with_all = ["all", "technique"])]
    short: bool,
    /// Give the steps that lead to the digit of this cell, such as r4c7, and no others
    #[arg(long, value_name = "CELL", conflicts_with_all = ["all", "technique"])]
    cell: Option<Square>,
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

pub fn run(args: &Args) -> Result<Status> {
    let puzzle = args.options.read_puzzle(&args.input)?;
    let run = Run::new(&args.common, &["steps", "mistakes"]).numbered_lines(args.is_numbered());
    run.variants()
        .each(&args.input, |item, out| args.options.serve(args, item, puzzle.as_ref(), out))
}

impl Coach for Args {
    fn answer(&self, item: Item, game: &impl Game, out: &mut Out) -> Result<()> {
        if let Some(cell) =
            self.cell.filter(|&it| game.scene().sudoku().layout().index(it).is_none())
        {
            out.refuse(item, format_args!("it has no cell {cell}"));
            return Ok(());
        }
        match self.options.limited(self.technique.as_deref(), |it| game.hint(self.question(), it)) {
            Ok(steps) => self.write(item, game, &steps, out),
            Err(refusal) => self.refuse(item, game, &refusal, out),
        }
        Ok(())
    }

    fn refuse(&self, item: Item, game: &impl Game, refusal: &Refusal, out: &mut Out) {
        self.options.refuse(item, game, refusal, self.is_numbered(), out, |out| {
            out.row(item, refusal.status, &[&Json([(); 0]), &Json(&refusal.mistakes)]);
        });
    }
}

impl Args {
    fn question(&self) -> Question {
        match self.cell {
            Some(cell) => Question::Cell(cell),
            None if self.short => Question::NextDigit,
            None if self.all => Question::All,
            None => Question::Next,
        }
    }

    /// Whether a puzzle may get several lines, which then start with its number.
    fn is_numbered(&self) -> bool {
        self.question() != Question::Next
    }

    fn why_no_step(&self, game: &impl Game) -> &'static str {
        let scene = game.scene();
        let (digits, layout) = (scene.digits(), scene.sudoku().layout());
        if digits.digits().count() == layout.squares().len() {
            "solved"
        } else if self.cell.and_then(|cell| digits.get(layout.index(cell)?)).is_some() {
            "filled"
        } else {
            "stuck"
        }
    }

    fn write<G: Game>(&self, item: Item, game: &G, steps: &[G::Step], out: &mut Out) {
        let status = if steps.is_empty() { self.why_no_step(game) } else { "found" };
        if status == "stuck" {
            out.fail();
        }
        match out.format() {
            Format::Line => {
                let lines = steps.iter().map(|step| self.options.line(step));
                for line in lines.chain(steps.is_empty().then(|| status.to_owned())) {
                    if self.is_numbered() {
                        out.prefix(item);
                    }
                    out.line(line);
                }
            }
            Format::Json | Format::Csv => {
                out.row(item, status, &[&self.options.json(steps), &Json([(); 0])])
            }
            Format::Grid => {
                self.options.introduce(item, game, out);
                self.show(game, steps, status, out);
            }
        }
    }

    fn show<G: Game>(&self, game: &G, steps: &[G::Step], status: &'static str, out: &mut Out) {
        let (options, palette, scene) = (&self.options, out.palette(), game.scene());
        match steps {
            [] => {
                out.line(picture::mistakes(&scene, &[], palette));
                let style = if status == "stuck" { style::BAD } else { style::GOOD };
                out.line(palette.paint(style, options.say(status, &[])));
            }
            [step] => {
                let scene = scene.step(step.overlay());
                if !options.brief {
                    out.line(picture::board(&scene, palette));
                    if scene.shows_candidates() {
                        options.legend(out);
                    }
                }
                options.tell("", step, out);
            }
            // One grid serves a whole list.
            _ if self.all => {
                if !options.brief {
                    out.line(picture::board(&scene.with_candidates(true), palette));
                }
                let width = steps.len().to_string().len();
                for (number, step) in (1..).zip(steps) {
                    options.tell(&format!("{number:width$}. "), step, out);
                }
            }
            _ => options.walk_through(game, steps, out),
        }
    }
}
