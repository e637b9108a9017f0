//! `shudu solve`

use std::time::Instant;

use shudu::{Count, Found, Grid, QueueFullError, Solver};

use super::search::{self, Search, Searcher, Target};
use crate::shell::{Common, Format, Input, Item, Out, Pace, Result, Run, Status};

mod show;

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// Take any solution, without the proof that it is the only one
    #[arg(long, conflicts_with = "all")]
    any: bool,
    /// List every solution
    #[arg(long)]
    all: bool,
    /// With --all, stop at this many solutions of each puzzle; 0 is no limit
    #[arg(long, value_name = "N", requires = "all")]
    limit: Option<u64>,
    #[command(flatten)]
    search: Search,
    #[command(flatten)]
    input: Input,
    #[command(flatten)]
    common: Common,
}

const EXAMPLES: &str = "\
Examples:
  shudu solve puzzles.txt                       Print a solution, none, multiple or invalid for each
  shudu solve in.txt --method backtrack --stats Time a textbook method and count its guesses
  shudu solve --all --limit 10 sparse.txt       List up to ten solutions of each
  shudu solve puzzles.csv --format json -o solutions.jsonl";

pub fn run(args: &Args) -> Result<Status> {
    let searcher = Searcher::new(&args.search);
    let run = Run::new(&args.common, &["solution"]).numbered_lines(args.all);
    let status = if args.all {
        let limit = search::limit(args.limit.unwrap_or(0));
        run.pace(Pace::CAREFUL).each(&args.input, |item, out| {
            searcher.with_solver(1, |solver| list(item, limit, solver, out));
            Ok(())
        })
    } else {
        let limit = if args.any { 1 } else { 2 };
        run.pace(searcher.pace()).batches(&args.input, |items, out| {
            if out.format() == Format::Grid {
                return items.each(out, |item, out| {
                    searcher.with_solver(1, |solver| solve_for_people(item, limit, solver, out));
                    Ok(())
                });
            }
            let found = searcher.batch(items, limit);
            items.each(out, |item, out| {
                write(item, &found[item.slot], out);
                Ok(())
            })
        })
    }?;
    searcher.report();
    Ok(status)
}

/// The status of a search for one solution or for two, and the solution if it is the answer.
#[inline]
fn verdict(found: &Found) -> (&'static str, Option<&Grid>) {
    match found.count {
        Count::Exactly(0) => ("none", None),
        Count::Exactly(_) => ("unique", found.solution.as_ref()),
        Count::AtLeast(1) => ("solved", found.solution.as_ref()),
        Count::AtLeast(_) => ("multiple", None),
    }
}

#[inline]
fn write(item: Item, found: &std::result::Result<Found, QueueFullError>, out: &mut Out) {
    let (status, solution) = match found {
        Ok(found) => verdict(found),
        Err(error) => return search::give_up(item, *error, out),
    };
    match (out.format(), solution) {
        (Format::Line, Some(solution)) => out.grid_line(solution),
        (Format::Line, None) => out.line(status),
        _ => out.row(item, status, &[&solution]),
    }
    if solution.is_none() {
        out.fail();
    }
}

fn solve_for_people(item: Item, limit: u64, solver: &mut Solver, out: &mut Out) {
    let (mut solutions, started) = (Vec::new(), Instant::now());
    let ended =
        Target::of(item).for_each_solution(solver, limit, |_, found| solutions.push(*found));
    let took = started.elapsed();
    out.heading(item);
    match (ended, &solutions[..]) {
        (Err(error), _) => return search::give_up(item, error, out),
        (_, [solution]) => return show::solved(item, solution, limit > 1, took, out),
        (_, [first, second]) => show::several(item, first, second, out),
        _ => show::unsolvable(item, out),
    }
    out.fail();
}

fn list(item: Item, limit: u64, solver: &mut Solver, out: &mut Out) {
    let target = Target::of(item);
    // A row carries the puzzle's status, which is needed before the listing can tell.
    let several = matches!(out.format(), Format::Json | Format::Csv) && target.has_several();
    if out.format() == Format::Grid {
        out.heading(item);
    }
    let listed = target.for_each_solution(solver, limit, |number, solution| match out.format() {
        Format::Line => {
            out.prefix(item);
            out.grid_line(solution);
        }
        Format::Grid => show::listed(item, number, solution, out),
        _ => out.row(item, if several { "multiple" } else { "unique" }, &[solution]),
    });
    if matches!(listed, Ok(1..)) {
        if let (Format::Grid, Ok(count)) = (out.format(), listed) {
            show::end_of_list(count, limit, out);
        }
        return;
    }
    out.fail();
    if out.format() == Format::Line {
        out.prefix(item);
    }
    match (listed, out.format()) {
        (Err(error), _) => search::give_up(item, error, out),
        (_, Format::Line) => out.line("none"),
        (_, Format::Grid) => show::unsolvable(item, out),
        _ => out.row(item, "none", &[]),
    }
}
