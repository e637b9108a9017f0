//! The commands, one to a file.

mod canonical;
mod check;
mod completions;
mod convert;
mod count;
mod explain;
mod generate;
mod hint;
mod making;
mod man;
mod mend;
mod minimize;
mod pictures;
mod play;
mod print;
mod rate;
mod search;
mod shuffle;
mod solve;
mod steps;
mod words;

use crate::shell::{Result, Status};

// Building only the chosen command's options shortens every start.
#[derive(clap::Subcommand)]
#[command(defer = true)]
pub enum Command {
    /// Solve puzzles, and prove each solution unique
    Solve(solve::Args),
    /// Count the solutions of each puzzle
    Count(count::Args),
    /// Check filled grids against their rules
    Check(check::Args),
    /// Solve puzzles step by step, giving the reason for each step
    Explain(explain::Args),
    /// Give the easiest next step, from any position
    Hint(hint::Args),
    /// Write puzzles in another format
    Convert(convert::Args),
    /// Rate puzzles by level and on the Sudoku Explainer scale
    Rate(rate::Args),
    /// Make puzzles to order, each with exactly one solution
    Generate(generate::Args),
    /// Remove clues until each one left is needed
    Minimize(minimize::Args),
    /// Find the single clue to change in a puzzle that has no solution or several
    Mend(mend::Args),
    /// Turn puzzles into equivalent ones that look different
    Shuffle(shuffle::Args),
    /// Give the one form that all equivalent puzzles share, or drop duplicates
    Canonical(canonical::Args),
    /// Print a script that completes commands and options in your shell
    Completions(completions::Args),
    /// Print the man page
    Man(man::Args),
    /// Make a PDF book of puzzles, or an SVG picture of each
    Print(print::Args),
    /// Play in the browser
    Play(play::Args),
}

impl Command {
    pub fn run(self) -> Result<Status> {
        match self {
            Self::Solve(args) => solve::run(&args),
            Self::Count(args) => count::run(&args),
            Self::Check(args) => check::run(&args),
            Self::Explain(args) => explain::run(&args),
            Self::Hint(args) => hint::run(&args),
            Self::Convert(args) => convert::run(&args),
            Self::Rate(args) => rate::run(&args),
            Self::Generate(args) => generate::run(&args),
            Self::Minimize(args) => minimize::run(&args),
            Self::Mend(args) => mend::run(&args),
            Self::Shuffle(args) => shuffle::run(&args),
            Self::Canonical(args) => canonical::run(&args),
            Self::Completions(args) => completions::run(&args),
            Self::Man(args) => man::run(&args),
            Self::Print(args) => print::run(&args),
            Self::Play(args) => play::run(&args),
        }
    }
}
