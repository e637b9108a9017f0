//! From bytes to lines of text.

mod decode;
mod fold;
mod gzip;
mod lines;
mod source;

pub(crate) use decode::{Decode, decode_by_own_tables};
pub(super) use fold::{fold, fold_character};
pub(super) use lines::{Lines, Piece};

use super::ReadError;
use super::error::Fault;
#[cfg(feature = "game")]
pub(crate) use gzip::Gunzip;

/// One line of the input, without its ending.
#[derive(Clone, Copy)]
pub(super) struct Line<'a> {
    pub number: u64,
    pub text: &'a str,
    /// The text after [`fold`], which is what gets parsed.
    pub folded: &'a str,
}

impl Line<'_> {
    pub fn error(&self, fault: Fault) -> ReadError {
        fault.on(self.number, self.text)
    }

    /// The text as it was written, on each side of a span of the folded text.
    pub fn around(&self, span: &std::ops::Range<usize>) -> (&str, &str) {
        let unfolded = |offset| fold::unfolded_offset(self.text, offset);
        (&self.text[..unfolded(span.start)], &self.text[unfolded(span.end)..])
    }
}
