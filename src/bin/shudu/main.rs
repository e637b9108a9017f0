//! The `shudu` command.

mod commands;
mod server;
mod shell;

use std::process::ExitCode;

use clap::Parser;

/// Solves, explains, rates, generates and prints Sudoku puzzles.
#[derive(Parser)]
#[command(name = "shudu", version, after_help = EXAMPLES, max_term_width = 100)]
struct Cli {
    #[command(subcommand)]
    command: commands::Command,
}

const EXAMPLES: &str = "\
Examples:
  shudu solve puzzles.txt         Solve every puzzle in a file, whatever its format
  shudu generate | shudu explain  Make a puzzle and solve it step by step
  shudu play                      Play in the browser
  shudu help solve                Show a command's options and examples";

fn main() -> ExitCode {
    let command = Cli::parse_from(std::env::args_os().map(shell::protect_puzzle)).command;
    let status =
        shudu::CodePath::current().map_err(shell::Failure::new).and_then(|_| command.run());
    ExitCode::from(status.unwrap_or_else(shell::Failure::report) as u8)
}
