use std::fmt;

/// Why a layout or a puzzle cannot be. The message names the rule or the cell at fault.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct SudokuError(String);

impl SudokuError {
    pub(crate) fn new(cause: impl fmt::Display) -> Self {
        Self(cause.to_string())
    }
}

/// Returns a [`SudokuError`] with this message unless the condition holds.
macro_rules! ensure {
    ($condition:expr, $($message:tt)+) => {
        if !$condition {
            return Err($crate::variant::error::SudokuError::new(format_args!($($message)+)));
        }
    };
}

pub(super) use ensure;
