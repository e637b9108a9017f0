//! `shudu man`

use std::io;

use clap::{Command, CommandFactory};
use clap_mangen::Man;

use crate::shell::{Destination, Failure, Result, Status};

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {}

const EXAMPLES: &str = "\
Examples:
  shudu man | man -l -
  shudu man > ~/.local/share/man/man1/shudu.1";

const OVERVIEW: &str = r".SH DESCRIPTION
An input is a file, \- for standard input, or a puzzle as text or a share link.
With no input, standard input is read.
The format is detected from the content.
Record N of the output answers puzzle N of the inputs.
Messages and progress go to standard error.
";

const ENDING: &str = r#".SH "EXIT STATUS"
.TP
0
All is well.
.TP
1
Some record was invalid, had no solution or several, was incomplete or in conflict, got stuck or timed out.
.TP
2
A wrong call, an input that cannot be opened or holds no puzzle, or a failed write.
.SH ENVIRONMENT
.TP
.B NO_COLOR
Turns colour off.
.TP
.B SHUDU_SIMD
Forces a code path: avx512, avx2, sse2, neon or scalar.
"#;

type Section = fn(&Man, &mut dyn io::Write) -> io::Result<()>;

pub fn run(_: &Args) -> Result<Status> {
    Destination::open(None)?.write(page().map_err(Failure::new)?.as_bytes())?;
    Ok(Status::Success)
}

/// One page for all the commands, from the same definitions as `--help`.
fn page() -> io::Result<String> {
    let mut shudu = crate::Cli::command().disable_help_subcommand(true);
    shudu.build();
    let head = [Man::render_title, Man::render_name_section, Man::render_synopsis_section];
    let mut page = render(&shudu, &head)? + OVERVIEW + &examples(&shudu);
    for command in shudu.get_subcommands() {
        let about = escape(&command.get_about().unwrap_or_default().to_string());
        page += &format!(".SH \"SHUDU {}\"\n{about}.\n", command.get_name().to_uppercase());
        let sections = [Man::render_synopsis_section, Man::render_options_section];
        page += &render(command, &sections)?.replace("\n.SH ", "\n.SS ");
        page += &examples(command);
    }
    Ok(page + ENDING)
}

fn render(command: &Command, sections: &[Section]) -> io::Result<String> {
    let (man, mut roff) = (Man::new(command.clone()), Vec::new());
    sections.iter().try_for_each(|section| section(&man, &mut roff))?;
    Ok(String::from_utf8_lossy(&roff).into_owned())
}

/// The help has each example and its purpose side by side, which is too wide for a man page.
fn examples(command: &Command) -> String {
    let help = command.get_after_help().unwrap_or_default().to_string();
    let mut roff = String::from(".SS EXAMPLES\n");
    for line in help.lines().skip_while(|&line| line != "Examples:").skip(1).map(str::trim) {
        let (example, purpose) = line.split_once("  ").unwrap_or((line, ""));
        roff += &format!(".TP\n\\fB{}\\fR\n{}\n", escape(example), escape(purpose.trim()));
    }
    roff
}

fn escape(text: &str) -> String {
    format!(r"\&{}", text.replace('\\', r"\e").replace('-', r"\-").replace('~', r"\(ti"))
}
