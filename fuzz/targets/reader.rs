//! Any bytes must give records or errors, the same however they arrive, and each record must
//! survive being written and read again. The first byte chooses the options.

#![no_main]

use std::io::{self, Read};

use shudu::formats::{Format, ReadError, ReadOptions, Reader, Record, Shape};

const SHAPES: [Shape; 6] =
    [Shape::Line, Shape::Bare, Shape::Grid, Shape::Csv, Shape::Json, Shape::OpenSudoku];
/// Enough to reach every state, since gzip could otherwise make a small input take minutes.
const MOST_RECORDS: usize = 200;

/// Gives the head, which decides the encoding, and then a few bytes at a time.
struct Trickle<'a>(&'a [u8], usize);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let most = std::mem::replace(&mut self.1, 7).min(buffer.len());
        self.0.read(&mut buffer[..most])
    }
}

fn options(choice: u8) -> ReadOptions {
    let mut options = ReadOptions::default();
    options.keep_columns = choice & 1 != 0;
    options.skip_labels = choice & 2 != 0;
    options.column = ["2", "puzzle"].get(usize::from(!choice >> 2 & 3)).map(|&name| name.into());
    options.shape = SHAPES.get(usize::from(!choice >> 4)).copied();
    options
}

fn read(bytes: impl Read, choice: u8) -> Vec<Result<Record, ReadError>> {
    Reader::with_options(bytes, options(choice)).take(MOST_RECORDS).collect()
}

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let Some((&choice, bytes)) = data.split_first() else { return };
    let found = read(bytes, choice);
    assert!(!found.is_empty(), "an input without a record is an error");
    // Where a gzip stream is damaged, how much comes out first depends on the reads.
    if !bytes.starts_with(b"\x1f\x8b") {
        assert_eq!(read(Trickle(bytes, 4096), choice), found);
    }
    for record in found.iter().flatten().take(2) {
        for format in [Format::Sdk, Format::Ss, Format::OpenSudoku] {
            let again = read(format.write_all(None, [record]).as_bytes(), 0);
            let [Ok(again)] = &again[..] else { panic!("{format:?} gave {again:?}") };
            assert_eq!(again.position.clues, record.position.clues);
            assert_eq!(again.position.digits(), record.position.digits());
        }
    }
});
