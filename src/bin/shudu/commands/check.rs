//! `shudu check`

use shudu::{CellSet, Check, Conflict, Grid};

use crate::shell::{Common, Format, Input, Item, Out, Result, Run, Status, draw, read_one, style};

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// Also check that the clues of this puzzle were kept (81 characters, a link or a file)
    #[arg(long, value_name = "PUZZLE", allow_hyphen_values = true)]
    puzzle: Option<std::ffi::OsString>,
    #[command(flatten)]
    input: Input,
    #[command(flatten)]
    common: Common,
}

const EXAMPLES: &str = "\
Examples:
  shudu check answer.txt                      Print solved, incomplete or conflict
  shudu check answer.txt --puzzle puzzle.txt  Check the clues too
  shudu check answers.csv --column solution --format json";

pub fn run(args: &Args) -> Result<Status> {
    let puzzle = args.puzzle.as_deref().map(read_one).transpose()?;
    let clues = puzzle.map_or(Grid::EMPTY, |record| record.position.clues);
    Run::new(&args.common, &["conflicts"]).each(&args.input, |item, out| {
        answer(item, &clues, out);
        Ok(())
    })
}

fn answer(item: Item, clues: &Grid, out: &mut Out) {
    let grid = item.position().digits();
    let check = grid.check_against(clues);
    if check != Check::Solved {
        out.fail();
    }
    let (status, conflicts) = match check {
        Check::Solved => ("solved", Vec::new()),
        Check::Incomplete => ("incomplete", Vec::new()),
        Check::Conflict(conflicts) => ("conflict", conflicts),
    };
    let sentences: Vec<_> = conflicts.iter().map(Conflict::to_string).collect();
    match out.format() {
        Format::Line => {
            out.line(status);
            if !conflicts.is_empty() {
                out.message(item, sentences.join("; "));
            }
        }
        Format::Json | Format::Csv => out.row(item, status, &[&sentences]),
        Format::Grid => {
            out.heading(item);
            show(&grid, &conflicts, out);
        }
    }
}

fn show(grid: &Grid, conflicts: &[Conflict], out: &mut Out) {
    let wrong = conflicts.iter().fold(CellSet::EMPTY, |wrong, conflict| match *conflict {
        Conflict::Repeated { cells, .. } => wrong | cells,
        Conflict::ClueChanged { cell, .. } => wrong | cell.into(),
        _ => wrong,
    });
    let paint = |cell| if wrong.contains(cell) { style::BAD } else { style::PLAIN };
    out.line(draw::grid(grid, out.palette(), paint));
    for conflict in conflicts {
        writeln!(out, "{} {conflict}", out.palette().paint(style::BAD, "Conflict:"));
    }
    match 81 - grid.clue_count() {
        _ if !conflicts.is_empty() => {}
        0 => out.line(out.palette().paint(style::GOOD, "Solved.")),
        1 => out.line("Incomplete: 1 cell is blank. No rule is broken."),
        blanks => writeln!(out, "Incomplete: {blanks} cells are blank. No rule is broken."),
    }
}
