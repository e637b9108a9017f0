//! The commands, one to a file.

mod check;

use crate::shell::{Result, Status};

#[derive(clap::Subcommand)]
pub enum Command {
    Check(check::Args),
}

impl Command {
    pub fn run(self) -> Result<Status> {
        match self {
            Self::Check(args) => check::run(&args),
        }
    }
}
