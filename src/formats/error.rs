use std::fmt;

use super::Column;

/// Why a record, or the rest of an input, could not be read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReadError(Box<Details>);

#[derive(Clone, Debug, Default, PartialEq, Eq)]
struct Details {
    cause: String,
    line: Option<u64>,
    fatal: bool,
    columns: Vec<Column>,
}

impl ReadError {
    pub(super) fn new(line: u64, cause: impl fmt::Display) -> Self {
        Self(Box::new(Details { cause: cause.to_string(), line: Some(line), ..Details::default() }))
    }

    pub(super) fn fatal(cause: impl fmt::Display) -> Self {
        Self(Box::new(Details { cause: cause.to_string(), fatal: true, ..Details::default() }))
    }

    /// What is wrong, without the place.
    pub fn cause(&self) -> &str {
        &self.0.cause
    }

    /// The line of the input, from 1, unless the fault is in the input as a whole.
    pub fn line(&self) -> Option<u64> {
        self.0.line
    }

    /// Whether reading ends here. If not, the error stands for one record and the others follow.
    pub fn is_fatal(&self) -> bool {
        self.0.fatal
    }

    /// What [`Record::columns`](super::Record::columns) would have held.
    pub fn columns(&self) -> &[Column] {
        &self.0.columns
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.line() {
            Some(line) => write!(f, "line {line}: {}", self.cause()),
            None => f.write_str(self.cause()),
        }
    }
}

impl std::error::Error for ReadError {}
