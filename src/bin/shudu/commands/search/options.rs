//! The options of a search.

use std::time::Duration;

use clap::ValueEnum;
use shudu::Method;

use crate::shell::time_limit;

#[derive(clap::Args)]
pub struct Search {
    /// How to search a classic 9x9
    #[arg(long, value_enum, default_value_t = MethodName::Fast)]
    method: MethodName,
    /// Give up on a puzzle after this long; 0 is no limit
    #[arg(long, value_name = "SECONDS", value_parser = time_limit, allow_negative_numbers = true)]
    timeout: Option<Duration>,
    /// Report the time, rate, guesses and code path on standard error
    #[arg(long)]
    pub(super) stats: bool,
    /// Add these fields to csv, json or grid output
    #[arg(long, value_name = "FIELDS", value_delimiter = ',', help_heading = "Output")]
    with: Vec<Extra>,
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

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Extra {
    /// The guesses that the puzzle takes when it is searched by itself
    Guesses,
}

impl Search {
    pub fn method(&self) -> Method {
        match self.method {
            MethodName::Fast => Method::Fast,
            MethodName::Candidates => Method::Candidates,
            MethodName::BreadthFirst => Method::BreadthFirst,
            MethodName::Backtrack => Method::Backtrack,
        }
    }

    pub(super) fn method_name(&self) -> String {
        self.method.to_possible_value().unwrap_or_default().get_name().to_owned()
    }

    pub(super) fn timeout(&self) -> Option<Duration> {
        self.timeout.filter(|&timeout| timeout != Duration::MAX)
    }

    pub fn wants_guesses(&self) -> bool {
        self.with.contains(&Extra::Guesses)
    }
}

/// The value of `--limit`, in which 0 is no limit.
pub fn limit(option: u64) -> u64 {
    if option == 0 { u64::MAX } else { option }
}
