//! Many puzzles, from Python and back.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::iter::repeat;
use std::ops::{BitOr, Range};

use numpy::{Element, PyArray1, PyArrayMethods, PyReadonlyArray1};
use pyo3::exceptions::{PyTypeError, PyValueError};
use pyo3::prelude::*;
use pyo3::types::PyString;
use shudu::{Cell, Grid, Position, Stop};

use crate::errors::{in_row, invalid};
use crate::position::{Parts, clues_alone, line, parts, position};
use crate::work;

/// Rows in a part: enough to keep the solver's lanes full, and few enough to stay in the cache.
const LONGEST_PART: usize = 8192;
/// Fewer rows do not repay a thread.
const SHORTEST_PART: usize = 512;

pub type Array<'py, T> = Bound<'py, PyArray1<T>>;

/// The clues in a flat array, and by row the positions that are more than clues.
#[derive(FromPyObject)]
pub struct Batch<'py>(Cells<'py>, BTreeMap<usize, Bound<'py, PyAny>>);

trait Integer: Copy + Default + Display + Sync + BitOr<Output = Self> + TryInto<u8> {
    fn low_byte(self) -> u8;
}

macro_rules! cells {
    ($($variant:ident $type:ty),+) => {
        #[derive(FromPyObject)]
        enum Cells<'py> {
            $($variant(PyReadonlyArray1<'py, $type>),)+
        }

        $(impl Integer for $type {
            fn low_byte(self) -> u8 {
                self as u8
            }
        })+

        impl Cells<'_> {
            fn rows(&self) -> PyResult<Box<dyn Rows + '_>> {
                match self {
                    $(Self::$variant(cells) => Ok(Box::new(cells.as_slice()?.as_chunks().0)),)+
                }
            }
        }
    };
}

cells!(U8 u8, I64 i64, I32 i32, I8 i8, I16 i16, U16 u16, U32 u32, U64 u64);

/// Rows of any integer type. They are narrowed a part at a time, by the thread that needs them.
trait Rows: Sync {
    fn count(&self) -> usize;

    /// The error names the first bad row of all, so that it does not depend on the threads.
    fn grids(&self, rows: Range<usize>) -> PyResult<Vec<Grid>>;
}

impl<T: Integer> Rows for &[[T; 81]] {
    fn count(&self) -> usize {
        self.len()
    }

    fn grids(&self, rows: Range<usize>) -> PyResult<Vec<Grid>> {
        let narrow = |value: T| value.try_into().unwrap_or(u8::MAX);
        let fault = |(row, values): (usize, &[T; 81])| {
            let (cell, value) = Cell::all().zip(values).find(|&(_, &value)| narrow(value) > 9)?;
            Some(in_row(row, format_args!("{cell} holds {value}, which is not 0 to 9")))
        };
        let mut grids = Vec::with_capacity(rows.len());
        for values in &self[rows] {
            // One test for the whole row vectorises, where one for each value does not.
            let all_bits = values.iter().fold(T::default(), |bits, &value| bits | value);
            let mut bytes = [u8::MAX; 81];
            if all_bits.try_into().is_ok() {
                bytes.iter_mut().zip(values).for_each(|(byte, value)| *byte = value.low_byte());
            }
            grids.push(Grid::try_from(bytes).map_err(|error| {
                invalid(self.iter().enumerate().find_map(fault).unwrap_or(error.to_string()))
            })?);
        }
        Ok(grids)
    }
}

/// A [`Batch`] that other threads can read.
pub struct Puzzles<'a> {
    rows: Box<dyn Rows + 'a>,
    pub in_play: BTreeMap<usize, Position>,
}

impl Batch<'_> {
    pub fn puzzles(&self) -> PyResult<Puzzles<'_>> {
        let in_play = self.1.iter().map(|(&row, puzzle)| Ok((row, position(puzzle)?)));
        Ok(Puzzles { rows: self.0.rows()?, in_play: in_play.collect::<PyResult<_>>()? })
    }
}

impl Puzzles<'_> {
    pub fn len(&self) -> usize {
        self.rows.count()
    }

    pub fn grids(&self, rows: Range<usize>) -> PyResult<Vec<Grid>> {
        self.rows.grids(rows)
    }

    pub fn position(&self, row: usize) -> PyResult<Position> {
        match self.in_play.get(&row) {
            Some(position) => Ok(*position),
            None => Ok(self.grids(row..row + 1)?[0].into()),
        }
    }

    /// For quick work: the same number of parts for each thread.
    pub fn split(&self, threads: Option<usize>) -> Split {
        let threads = match self.len() / SHORTEST_PART {
            0 | 1 => 1,
            most => work::threads_or_all(threads).min(most),
        };
        let parts = self.len().div_ceil(LONGEST_PART).max(1).next_multiple_of(threads);
        Split { rows: self.len(), size: self.len().div_ceil(parts).max(1), threads }
    }

    /// For slow work: shares out single puzzles, once all are known to be readable.
    pub fn each<I: Iterator + Send>(
        &self,
        py: Python<'_>,
        threads: Option<usize>,
        places: I,
        work: impl Fn(Position, I::Item, Stop) + Sync,
    ) -> PyResult<()> {
        self.split(threads).run(py, repeat(()), |rows, (), _| self.grids(rows).map(drop))?;
        work::share(py, work::threads_or_all(threads), places.enumerate(), |(row, place), stop| {
            work(self.position(row)?, place, stop);
            Ok(())
        })
    }

    /// A new grid from each row's number and clues.
    pub fn map<'py>(
        &self,
        py: Python<'py>,
        threads: Option<usize>,
        change: impl Fn(usize, Grid, Stop) -> Grid + Sync,
    ) -> PyResult<Array<'py, u8>> {
        for (&row, position) in &self.in_play {
            clues_alone(position).map_err(|cause| invalid(in_row(row, cause)))?;
        }
        filled(py, 81 * self.len(), |cells| {
            let split = self.split(threads);
            split.run(py, cells.as_chunks_mut().0.chunks_mut(split.size), |rows, places, stop| {
                for ((row, grid), place) in rows.clone().zip(self.grids(rows)?).zip(places) {
                    *place = *change(row, grid, stop).values();
                }
                Ok(())
            })
        })
    }
}

/// A batch cut into parts for threads.
pub struct Split {
    rows: usize,
    /// The rows in a part.
    pub size: usize,
    threads: usize,
}

impl Split {
    /// Gives `work` the rows of each part, and its one of `places` for the output.
    pub fn run<I: Iterator + Send>(
        &self,
        py: Python<'_>,
        places: I,
        work: impl Fn(Range<usize>, I::Item, Stop) -> PyResult<()> + Sync,
    ) -> PyResult<()> {
        let parts = (0..self.rows).step_by(self.size).zip(places);
        work::share(py, self.threads, parts, |(start, place), stop| {
            work(start..self.rows.min(start + self.size), place, stop)
        })
    }
}

/// An array that starts as zeros. NumPy allocates it, as it asks for huge pages where they help.
pub fn filled<T: Element>(
    py: Python<'_>,
    length: usize,
    fill: impl FnOnce(&mut [T]) -> PyResult<()>,
) -> PyResult<Array<'_, T>> {
    // Through Python, so that too large a size is a MemoryError.
    let array = py.import("numpy")?.call_method1("zeros", (length, T::get_dtype(py)))?;
    let array: Array<T> = array.cast_into()?;
    fill(array.readwrite().as_slice_mut()?)?;
    Ok(array)
}

/// Makes a [`Batch`] of any iterable. `convert` prepares the items that are not strings.
#[pyfunction]
pub fn pack<'py>(
    items: &Bound<'py, PyAny>,
    convert: &Bound<'py, PyAny>,
) -> PyResult<(Array<'py, u8>, BTreeMap<usize, Parts>)> {
    let py = items.py();
    let (mut cells, mut in_play) = (Vec::new(), BTreeMap::new());
    for (row, item) in items.try_iter()?.enumerate() {
        let item = item?;
        let read = match item.is_instance_of::<PyString>() {
            true => position(&item),
            false => convert.call1((item,)).and_then(|item| position(&item)),
        };
        let read = read.map_err(|error| match error.is_instance_of::<PyValueError>(py) {
            true => invalid(in_row(row, error.value(py))),
            false if error.is_instance_of::<PyTypeError>(py) => {
                PyTypeError::new_err(in_row(row, error.value(py)))
            }
            false => error,
        })?;
        cells.extend_from_slice(read.clues.values());
        if read.marks.is_some() || read.entries != Grid::EMPTY {
            in_play.insert(row, parts(&read));
        }
        if row % LONGEST_PART == 0 {
            py.check_signals()?;
        }
    }
    Ok((PyArray1::from_vec(py, cells), in_play))
}

#[pyfunction]
pub fn to_numpy<'py>(py: Python<'py>, batch: Batch<'py>) -> PyResult<Array<'py, u8>> {
    batch.puzzles()?.map(py, None, |_, grid, _| grid)
}

#[pyfunction]
pub fn to_strings<'py>(py: Python<'py>, batch: Batch<'py>) -> PyResult<Vec<Bound<'py, PyString>>> {
    let cells = to_numpy(py, batch)?.readonly();
    let text = |&values| {
        py.check_signals()?;
        Ok(PyString::new(py, &line(&Grid::try_from(values).map_err(invalid)?)))
    };
    cells.as_slice()?.as_chunks::<81>().0.iter().map(text).collect()
}
