//! `shudu mend`

use shudu::{Digit, Mend, NEVER, Outcome};

use super::making;
use crate::shell::{Common, Format, Input, Item, Out, Result, Run, Status, draw, style};

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// Give at most this many mends for each puzzle [default: 10 for people, else all]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..))]
    limit: Option<u16>,
    #[command(flatten)]
    input: Input,
    #[command(flatten)]
    common: Common,
}

const EXAMPLES: &str = "\
Examples:
  shudu mend typed.txt                                    Find the clue that was copied wrongly
  shudu mend typed.txt --limit 1 | cut -f3 | shudu solve  Solve the likeliest puzzle";

const SHOWN_TO_PEOPLE: usize = 10;

pub fn run(args: &Args) -> Result<Status> {
    let fields = ["cell", "kind", "was", "digit", "mended"];
    Run::new(&args.common, &fields).numbered_lines(true).each(&args.input, |item, out| {
        if making::has_clues(item, out) {
            answer(item, args.limit.map(usize::from), out);
        }
        Ok(())
    })
}

fn answer(item: Item, limit: Option<usize>, out: &mut Out) {
    let mends = shudu::mend(item.clues, NEVER).unwrap_or_default();
    let (status, verdict) = match shudu::solve(item.clues) {
        Outcome::Unique(_) => ("unique", "It has exactly one solution, and needs no mending."),
        Outcome::None => ("none", "It has no solution."),
        Outcome::Multiple => ("multiple", "It has more than one solution."),
    };
    let is_hopeless = mends.is_empty() && status != "unique";
    if is_hopeless {
        out.fail();
    }
    let listed = mends.iter().take(limit.unwrap_or(usize::MAX));
    match out.format() {
        Format::Grid => {
            out.heading(item);
            show(item, verdict, &mends, limit.unwrap_or(SHOWN_TO_PEOPLE), out);
            if is_hopeless {
                out.line("No single clue mends it, so more than one is wrong or missing.");
            }
        }
        Format::Line if mends.is_empty() => writeln!(out, "{}\t{status}", item.index),
        Format::Line => {
            listed.for_each(|mend| writeln!(out, "{}\t{}\t{}", item.index, mend.cell, mend.puzzle));
        }
        _ if mends.is_empty() => out.row(item, status, &[]),
        _ => listed.for_each(|mend| {
            let (cell, kind) = (mend.cell.to_string(), mend.kind().id());
            let [was, digit] = [mend.was, mend.digit].map(|it| it.map(Digit::get));
            out.row(item, status, &[&cell, &kind, &was, &digit, &mend.puzzle]);
        }),
    }
}

fn show(item: Item, verdict: &str, mends: &[Mend], limit: usize, out: &mut Out) {
    let is_suspect = |cell| mends.iter().take(limit.min(3)).any(|mend| mend.cell == cell);
    let style_of = |cell| if is_suspect(cell) { style::BAD } else { style::PLAIN };
    out.line(draw::grid(item.clues, out.palette(), style_of));
    out.line(verdict);
    if !mends.is_empty() {
        out.line("Any one of these gives it exactly one. The likeliest is first.");
    }
    for Mend { cell, was, digit, puzzle, .. } in mends.iter().take(limit) {
        let advice = match (was, digit) {
            (Some(was), Some(digit)) => format!("Change {cell} from {was} to {digit}"),
            (None, Some(digit)) => format!("Put {digit} in {cell}"),
            _ => format!("Erase {cell}"),
        };
        writeln!(out, "  {advice:23}  {}", out.palette().paint(style::FAINT, puzzle));
    }
    if mends.len() > limit {
        writeln!(out, "There are {} more; --limit shows them.", mends.len() - limit);
    }
}
