//! `shudu completions`

use clap::CommandFactory;
use clap_complete::Shell;

use crate::shell::{Destination, Result, Status};

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The shell to write it for
    shell: Shell,
}

const EXAMPLES: &str = "\
Examples:
  shudu completions bash > ~/.local/share/bash-completion/completions/shudu
  shudu completions zsh > ~/.zfunc/_shudu
  shudu completions fish > ~/.config/fish/completions/shudu.fish
  shudu completions powershell | Out-String | Invoke-Expression    # as a line of $PROFILE";

pub fn run(args: &Args) -> Result<Status> {
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut crate::Cli::command(), "shudu", &mut script);
    Destination::open(None)?.write(&script)?;
    Ok(Status::Success)
}
