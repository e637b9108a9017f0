//! The streaming reader.

use std::io::{ErrorKind, Read};

use super::{Batch, ReadError, Record, cells};
use crate::Grid;

/// What a [`Reader`] keeps, and what settles a doubtful input.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct ReadOptions {
    /// Fill [`Record::columns`].
    pub keep_columns: bool,
    /// Leave out names and comments, which saves an allocation for each.
    pub skip_labels: bool,
}

/// Reads puzzles from bytes, one record or one batch at a time.
pub struct Reader<R> {
    source: R,
    options: ReadOptions,
    buffer: Vec<u8>,
    start: usize,
    line: u64,
    rows: Vec<u8>,
    ended: bool,
    found: bool,
}

impl<R: Read> Reader<R> {
    /// A reader that detects the format.
    pub fn new(source: R) -> Self {
        Self::with_options(source, ReadOptions::default())
    }

    /// A reader with these options.
    pub fn with_options(source: R, options: ReadOptions) -> Self {
        let (buffer, rows) = (Vec::new(), Vec::new());
        Self { source, options, buffer, start: 0, line: 0, rows, ended: false, found: false }
    }

    /// The name of the collection, if the part read so far gives one.
    pub fn name(&self) -> Option<&str> {
        None
    }

    /// Replaces the contents of `batch` with the next records, `most` at most. Returns whether
    /// more may follow. After an error, `batch` holds the records that came before it.
    ///
    /// Once it has a record, the reader asks `has_arrived` before each read of its source and
    /// stops if the answer is no. Pass `|| true` for a source that never keeps it waiting.
    pub fn read_batch(
        &mut self,
        batch: &mut Batch,
        most: usize,
        mut has_arrived: impl FnMut() -> bool,
    ) -> Result<bool, ReadError> {
        batch.clear();
        while batch.len() < most {
            let rest = &self.buffer[self.start..];
            if let Some((text, [b'\n', ..])) = rest.split_first_chunk()
                && self.rows.is_empty()
                && let Some(grid) = cells::plain_grid(text)
            {
                batch.push_grid(grid);
                self.start += 82;
                self.line += 1;
            } else if let Some(end) = memchr::memchr(b'\n', rest) {
                let text = String::from_utf8_lossy(&rest[..end]).into_owned();
                self.start += end + 1;
                self.line += 1;
                self.parse(text.trim(), batch);
            } else if self.ended {
                self.end_rows(batch);
                let found = std::mem::replace(&mut self.found, true) || !batch.is_empty();
                return if found { Ok(false) } else { Err(ReadError::fatal("holds no puzzle")) };
            } else if batch.is_empty() || has_arrived() {
                self.refill()?;
            } else {
                break;
            }
        }
        self.found = true;
        Ok(true)
    }

    fn refill(&mut self) -> Result<(), ReadError> {
        self.buffer.drain(..std::mem::take(&mut self.start));
        let kept = self.buffer.len();
        self.buffer.resize(kept + (1 << 16), 0);
        let result = self.source.read(&mut self.buffer[kept..]);
        self.buffer.truncate(kept + result.as_ref().map_or(0, |&count| count));
        match result {
            Ok(0) => {
                self.ended = true;
                self.buffer.push(b'\n');
            }
            Err(error) if error.kind() != ErrorKind::Interrupted => {
                (self.ended, self.found) = (true, true);
                return Err(ReadError::fatal(error));
            }
            _ => {}
        }
        Ok(())
    }

    fn parse(&mut self, text: &str, batch: &mut Batch) {
        let (word, rest) = text.split_once([' ', '\t', ',', ':']).unwrap_or((text, ""));
        let values: Vec<_> = word.chars().filter_map(cells::value).collect();
        if values.len() > 40 && !text.starts_with('#') {
            self.end_rows(batch);
            batch.push(self.record(&values).map(|mut record| {
                let wanted = !rest.is_empty() && !self.options.skip_labels;
                record.comment = wanted.then(|| rest.to_owned());
                record
            }));
            return;
        }
        let row = text.chars().filter(|&character| !" \t|│".contains(character));
        if let Some(row) = row.map(cells::value).collect::<Option<Vec<_>>>()
            && row.len() == 9
        {
            self.rows.extend(row);
            if self.rows.len() == 81 {
                self.end_rows(batch);
            }
        }
    }

    fn end_rows(&mut self, batch: &mut Batch) {
        if !self.rows.is_empty() {
            batch.push(self.record(&self.rows));
            self.rows.clear();
        }
    }

    fn record(&self, values: &[u8]) -> Result<Record, ReadError> {
        let length = values.len();
        let wrong = |_| ReadError::new(self.line, format!("a puzzle has 81 cells, not {length}"));
        Ok(Grid::from_values(values.try_into().map_err(wrong)?).into())
    }
}

impl<R: Read> Iterator for Reader<R> {
    type Item = Result<Record, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        let mut batch = Batch::default();
        match self.read_batch(&mut batch, 1, || true) {
            Ok(_) => batch.into_only(),
            Err(error) => Some(Err(error)),
        }
    }
}
