//! Files in any format.

use std::io::{self, Read};

use numpy::PyArray1;
use pyo3::prelude::*;
use pyo3::types::PyBytes;
use shudu::Grid;
use shudu::formats::{Batch, ReadError, ReadOptions, Reader, Record};

use crate::batch::Array;
use crate::errors::{invalid, named};
use crate::position::{Doubts, NOT_CLASSIC, Parts, clues_alone, record_parts};

const RECORDS_AT_ONCE: usize = 8192;

/// The position, the name, the comment, each column's name, value and whether that is JSON, the
/// warnings, and a picture's doubtful cells.
type Fields =
    (Parts, Option<String>, Option<String>, Vec<(String, String, bool)>, Vec<String>, Vec<String>);

/// An input, and how to read it.
#[derive(FromPyObject)]
#[pyo3(from_item_all)]
pub struct Input {
    name: String,
    /// Returns the next bytes, or none at the end.
    fetch: Py<PyAny>,
    format: Option<String>,
    column: Option<String>,
    skip_invalid: bool,
    doubts: Doubts,
}

/// The bytes that an [`Input`] fetches.
struct Stream<'a> {
    fetch: &'a Py<PyAny>,
    fetched: io::Cursor<Vec<u8>>,
    /// What Python raised, which a [`ReadError`] could give only in words.
    failure: &'a mut Option<PyErr>,
}

impl Read for Stream<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.fetched.position() == self.fetched.get_ref().len() as u64 {
            let bytes = Python::attach(|py| {
                py.check_signals()?;
                Ok(self.fetch.bind(py).call0()?.cast::<PyBytes>()?.as_bytes().to_vec())
            });
            self.fetched = io::Cursor::new(bytes.map_err(|error: PyErr| {
                *self.failure = Some(error);
                io::ErrorKind::Other
            })?);
        }
        self.fetched.read(buffer)
    }
}

impl Input {
    fn options(&self, with_labels: bool) -> PyResult<ReadOptions> {
        let mut options = self.doubts.options()?;
        options.shape = self.format.as_deref().map(named).transpose()?;
        options.column.clone_from(&self.column);
        (options.keep_columns, options.skip_labels) = (with_labels, !with_labels);
        Ok(options)
    }

    /// Gives `take` the clues of each record, and the whole record if it is more than clues.
    fn each(
        &self,
        py: Python<'_>,
        with_labels: bool,
        mut take: impl FnMut(&Grid, Option<&Record>) -> PyResult<()> + Send,
    ) -> PyResult<()> {
        let (options, mut failure) = (self.options(with_labels)?, None);
        let damaged = |error: &ReadError| invalid(format_args!("{}: {error}", self.name));
        let result = py.detach(|| {
            let fetched = io::Cursor::default();
            let stream = Stream { fetch: &self.fetch, fetched, failure: &mut failure };
            let (mut reader, mut batch) = (Reader::with_options(stream, options), Batch::default());
            loop {
                let more = reader.read_batch(&mut batch, RECORDS_AT_ONCE, |_| true);
                for found in batch.iter() {
                    match found {
                        Ok((clues, record)) => take(clues, record)?,
                        Err(_) if self.skip_invalid => {}
                        Err(error) => return Err(damaged(error)),
                    }
                }
                if !more.map_err(|error| damaged(&error))? {
                    return Ok(());
                }
            }
        });
        failure.map_or(result, Err)
    }
}

#[pyfunction]
pub fn read(py: Python<'_>, source: Input) -> PyResult<Vec<Fields>> {
    let mut records = Vec::new();
    source.each(py, true, |&clues, record| {
        let record = record.cloned().unwrap_or_else(|| clues.into());
        let parts = record_parts(&record);
        let unsure = record.unsure.into_iter().flatten().map(|cell| cell.to_string()).collect();
        let columns = record.columns.into_iter().map(|it| (it.name, it.value, it.is_json));
        records.push((
            parts,
            record.name,
            record.comment,
            columns.collect(),
            record.warnings,
            unsure,
        ));
        Ok(())
    })?;
    Ok(records)
}

#[pyfunction]
pub fn read_batch(py: Python<'_>, source: Input) -> PyResult<Array<'_, u8>> {
    let mut cells = Vec::new();
    source.each(py, false, |clues, record| {
        let as_clues = |it: &Record| {
            it.variant.as_ref().map_or(clues_alone(&it.position), |_| Err(NOT_CLASSIC))
        };
        if let Some(Err(cause)) = record.map(as_clues) {
            let (name, number) = (&source.name, cells.len() / 81 + 1);
            return Err(invalid(format_args!("{name}: puzzle {number}: {cause}; use shudu.read")));
        }
        cells.extend_from_slice(clues.values());
        Ok(())
    })?;
    Ok(PyArray1::from_vec(py, cells))
}
