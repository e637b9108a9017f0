//! How a run ends.

use std::fmt::Display;
use std::io::{self, Write};

use super::style;

pub type Result<T> = std::result::Result<T, Failure>;

/// The exit status.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    #[default]
    Success = 0,
    /// Some record was unreadable or had a bad answer.
    BadRecord = 1,
    /// A wrong call, an input without a puzzle, or a failed write.
    Error = 2,
}

/// What stops a command.
#[derive(Debug)]
pub enum Failure {
    Message(String),
    /// Whoever reads the output has seen enough.
    ClosedPipe,
}

impl Failure {
    pub fn new(message: impl Display) -> Self {
        Self::Message(message.to_string())
    }

    /// As in `cannot open a.txt: No such file or directory`, where `action` is `open a.txt`.
    pub fn io(action: impl Display, error: &io::Error) -> Self {
        if error.kind() == io::ErrorKind::BrokenPipe {
            return Self::ClosedPipe;
        }
        let cause = error.to_string();
        let cause = cause.split(" (os error").next().unwrap_or_default();
        Self::new(format_args!("cannot {action}: {cause}"))
    }

    pub fn report(self) -> Status {
        match self {
            Self::ClosedPipe => Status::Success,
            Self::Message(message) => {
                say(&message);
                Status::Error
            }
        }
    }
}

/// Writes a message to standard error. It may quote an input, so control codes are taken out.
pub fn say(message: &str) {
    let lines: Vec<_> = message.lines().map(style::printable).collect();
    // With standard error closed there is nobody left to tell.
    let _ = io::stderr().write_all(format!("shudu: {}\n", lines.join("\n")).as_bytes());
}
