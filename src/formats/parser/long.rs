//! Joins a line that comes in pieces, up to the limit.

use super::Parser;
use crate::formats::text::{Line, fold};
use crate::formats::{LARGEST_DOCUMENT, LONGEST_LINE, ReadError};

#[derive(Default)]
pub struct LongLine {
    /// The pieces that are within the limit.
    kept: String,
    length: usize,
    quotes: usize,
}

impl Parser {
    pub(super) fn long_piece(&mut self, number: u64, text: &str, ends_line: bool) {
        let too_long = || ReadError::new(number, "this line is longer than the limit of 1 MiB");
        let line = self.long_line.get_or_insert_default();
        line.length += text.len();
        line.quotes += memchr::memchr_iter(b'"', text.as_bytes()).count();
        match line.length {
            ..=LONGEST_LINE => line.kept.push_str(text),
            // It may never end, so there is no record after it to save.
            LARGEST_DOCUMENT.. => self.found.push(Err(too_long().fatal())),
            _ => {}
        }
        let Some(LongLine { kept, length, quotes }) = self.long_line.take_if(|_| ends_line) else {
            return;
        };
        if length <= LONGEST_LINE {
            return self.line(Line { number, text: &kept, folded: &fold(&kept) });
        }
        self.end_rows();
        self.begin_named_table(&kept);
        match &mut self.table {
            Some(table) => {
                table.long_line(number, &kept, quotes);
                self.take_table_rows();
            }
            None => self.record(Err(too_long())),
        }
    }
}
