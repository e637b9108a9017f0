//! The commands, one to a file.

mod check;
mod count;
mod rate;
mod search;
mod solve;

use crate::shell::{Result, Status};

#[derive(clap::Subcommand)]
pub enum Command {
    Solve(solve::Args),
    Count(count::Args),
    Check(check::Args),
    Rate(rate::Args),
}

impl Command {
    pub fn run(self) -> Result<Status> {
        match self {
            Self::Solve(args) => solve::run(&args),
            Self::Count(args) => count::run(&args),
            Self::Check(args) => check::run(&args),
            Self::Rate(args) => rate::run(&args),
        }
    }
}
