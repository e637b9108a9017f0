//! What `solve` and `count` share: the choice of method, and the statistics.

use std::ops::ControlFlow;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::{Duration, Instant};

use clap::ValueEnum;
use shudu::{Candidates, CodePath, Found, Grid, Method, Outcome, QueueFullError, Solver};

use crate::shell::{Format, Item, Items, Out, Pace, say};

#[derive(clap::Args)]
pub struct Search {
    /// How to search
    #[arg(long, value_enum, default_value_t = MethodName::Fast)]
    method: MethodName,
    /// Report the time, rate, guesses and code path on standard error
    #[arg(long)]
    stats: bool,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum MethodName {
    /// Vector instructions, hundreds of puzzles at once
    Fast,
    /// Fill the cells with one candidate, then search depth first from the cell with the fewest
    Candidates,
    /// The same with a queue, of at most 250,000 boards
    BreadthFirst,
    /// Cells in reading order, digits ascending
    Backtrack,
}

/// The value of `--limit`, in which 0 is no limit.
pub fn limit(option: u64) -> u64 {
    if option == 0 { u64::MAX } else { option }
}

/// What a record asks to have solved.
#[derive(Clone, Copy)]
pub enum Target<'a> {
    Clues(&'a Grid),
    Position(&'a shudu::Position),
}

impl<'a> Target<'a> {
    #[inline]
    pub fn of(item: Item<'a>) -> Self {
        item.in_play().map_or(Self::Clues(item.clues), Self::Position)
    }

    fn candidates(self) -> Candidates {
        match self {
            Self::Clues(clues) => clues.into(),
            Self::Position(position) => position.puzzle(),
        }
    }

    pub fn has_several(self) -> bool {
        shudu::solve(&self.candidates()) == Outcome::Multiple
    }

    /// Gives `visit` up to `limit` solutions with their numbers, and returns how many there were.
    pub fn for_each_solution(
        self,
        solver: &mut Solver,
        limit: u64,
        mut visit: impl FnMut(u64, &Grid),
    ) -> Result<u64, QueueFullError> {
        let mut count = 0;
        solver.for_each_solution(&self.candidates(), |solution| {
            count += 1;
            visit(count, solution);
            if count < limit { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        })?;
        Ok(count)
    }
}

/// Searches for all the threads of a run, and keeps their totals.
pub struct Searcher<'a> {
    options: &'a Search,
    started: Instant,
    puzzles: AtomicU64,
    guesses: AtomicU64,
}

impl<'a> Searcher<'a> {
    pub fn new(options: &'a Search) -> Self {
        Self { options, started: Instant::now(), puzzles: 0.into(), guesses: 0.into() }
    }

    pub fn pace(&self) -> Pace {
        if self.options.method == MethodName::Fast { Pace::Lanes } else { Pace::CAREFUL }
    }

    /// Lends a solver for work on this many puzzles.
    pub fn with_solver<T>(&self, puzzles: usize, work: impl FnOnce(&mut Solver) -> T) -> T {
        let mut solver = Solver::new(match self.options.method {
            MethodName::Fast => Method::Fast,
            MethodName::Candidates => Method::Candidates,
            MethodName::BreadthFirst => Method::BreadthFirst,
            MethodName::Backtrack => Method::Backtrack,
        });
        let result = work(&mut solver);
        self.puzzles.fetch_add(puzzles as u64, Relaxed);
        self.guesses.fetch_add(solver.guesses(), Relaxed);
        result
    }

    /// What was found for each item, by its slot.
    pub fn batch(&self, items: Items, limit: u64) -> Vec<Result<Found, QueueFullError>> {
        let targets = || items.iter().map(Target::of);
        self.with_solver(items.grids().len(), |solver| {
            if targets().any(|target| matches!(target, Target::Position(_))) {
                solver.search(&targets().map(Target::candidates).collect::<Vec<_>>(), limit)
            } else {
                solver.search(items.grids(), limit)
            }
        })
    }

    /// Writes the statistics, if they were asked for.
    pub fn report(&self) {
        if !self.options.stats {
            return;
        }
        let took = self.started.elapsed();
        let (puzzles, guesses) = (self.puzzles.load(Relaxed), self.guesses.load(Relaxed));
        let method = self.options.method.to_possible_value().unwrap_or_default();
        let path = match CodePath::current() {
            Ok(path) if self.options.method == MethodName::Fast => path,
            _ => CodePath::Scalar,
        };
        say(&format!(
            "puzzles: {puzzles}, time: {}, rate: {:.0} a second, guesses: {guesses} ({:.2} a \
             puzzle), method: {}, code path: {path}",
            duration(took),
            puzzles as f64 / took.as_secs_f64().max(1e-9),
            guesses as f64 / puzzles.max(1) as f64,
            method.get_name(),
        ));
    }
}

/// Answers a record whose search had to stop.
#[cold]
pub fn give_up(item: Item, error: QueueFullError, out: &mut Out) {
    out.fail();
    out.message(item, format_args!("{error}; try another --method"));
    match out.format() {
        Format::Line | Format::Grid => out.line("stuck"),
        Format::Json | Format::Csv => out.row(item, "stuck", &[]),
    }
}

pub fn duration(time: Duration) -> String {
    format!("{time:.1?}")
}
