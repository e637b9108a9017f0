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
mod minimize;
mod pictures;
mod play;
mod print;
mod rate;
mod search;
mod shuffle;
mod solve;
mod steps;

use crate::shell::{Result, Status};

#[derive(clap::Subcommand)]
pub enum Command {
    Solve(solve::Args),
    Count(count::Args),
    Check(check::Args),
    Explain(explain::Args),
    Hint(hint::Args),
    Convert(convert::Args),
    Rate(rate::Args),
    Generate(generate::Args),
    Minimize(minimize::Args),
    Shuffle(shuffle::Args),
    Canonical(canonical::Args),
    Completions(completions::Args),
    Man(man::Args),
    Print(print::Args),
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
            Self::Shuffle(args) => shuffle::run(&args),
            Self::Canonical(args) => canonical::run(&args),
            Self::Completions(args) => completions::run(&args),
            Self::Man(args) => man::run(&args),
            Self::Print(args) => print::run(&args),
            Self::Play(args) => play::run(&args),
        }
    }
}
