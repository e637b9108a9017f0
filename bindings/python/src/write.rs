//! Puzzles as text and as books.

use pyo3::prelude::*;
use pyo3::types::PyBytes;
use rayon::prelude::*;
use shudu::formats::{Format, Notation, Record};
use shudu::pdf::{Book, Entry, Font, Puzzle};

use crate::errors::{in_row, invalid, named, wrong_value};
use crate::position::record;
use crate::work;

/// Each puzzle with its name and comment.
type Labelled<'py> = Vec<(Bound<'py, PyAny>, Option<String>, Option<String>)>;

fn records(puzzles: Labelled<'_>) -> PyResult<Vec<Record>> {
    let labelled = |(puzzle, name, comment): (Bound<'_, PyAny>, Option<String>, Option<String>)| {
        puzzle.py().check_signals()?;
        let mut record = record(&puzzle)?;
        (record.name, record.comment) = (name.or(record.name), comment.or(record.comment));
        Ok(record)
    };
    puzzles.into_iter().map(labelled).collect()
}

#[pyfunction]
pub fn write(puzzles: Labelled<'_>, to: &str, title: Option<&str>) -> PyResult<String> {
    let records = records(puzzles)?;
    if let Some(notation) = Notation::ALL.iter().find(|it| it.id() == to) {
        let line = |(row, record)| match notation.write_record(record) {
            Ok(text) => Ok(format!("{}\n", text.trim_end())),
            Err(error) => Err(invalid(in_row(row, error))),
        };
        return records.iter().enumerate().map(line).collect();
    }
    let format: Format = to.parse().map_err(|error| {
        let more = Vec::from_iter(Notation::ALL.iter().map(|it| it.id())).join(", ");
        wrong_value(format_args!("{error}, {more}"))
    })?;
    let holds_marks = matches!(format, Format::Sukaku | Format::PencilMarks);
    let is_lost = |it: &Record| !format.holds(it) || it.position.is_sukaku() && !holds_marks;
    match records.iter().position(is_lost) {
        Some(row) => Err(invalid(in_row(row, format_args!("{format} cannot hold this puzzle")))),
        None => Ok(format.write_all(title, &records)),
    }
}

/// A [`Book`] as a dictionary.
#[derive(FromPyObject)]
#[pyo3(from_item_all)]
pub struct Design {
    title: Option<String>,
    author: Option<String>,
    language: String,
    paper: String,
    per_page: Option<std::num::NonZeroU8>,
    fonts: Vec<Vec<u8>>,
    solutions: bool,
    sections: bool,
    sort: bool,
    front: bool,
    large: bool,
    worksheet: bool,
}

#[pyfunction]
pub fn to_pdf<'py>(
    py: Python<'py>,
    puzzles: Labelled<'py>,
    design: Design,
) -> PyResult<Bound<'py, PyBytes>> {
    let (records, mut book) = (records(puzzles)?, Book::in_language(named(&design.language)?));
    let fonts = design.fonts.into_iter().map(|data| Font::new(data, 0).map_err(wrong_value));
    book.fallback_fonts = fonts.collect::<PyResult<_>>()?;
    (book.title, book.author) = (design.title.unwrap_or(book.title), design.author);
    (book.paper, book.per_page) = (named(&design.paper)?, design.per_page);
    (book.solutions, book.sections, book.sort) = (design.solutions, design.sections, design.sort);
    (book.front, book.large, book.worksheet) = (design.front, design.large, design.worksheet);
    let pdf = work::run(py, work::threads_or_all(None), |stop| {
        let prepare = |record: Record| {
            let mut puzzle = match record.variant {
                Some(sudoku) => {
                    let mut puzzle = Puzzle::until(*sudoku, stop);
                    puzzle.progress = record.progress;
                    puzzle
                }
                None => Entry::new(record.position).into(),
            };
            puzzle.sudoku.about.title = record.name.or(puzzle.sudoku.about.title);
            puzzle
        };
        book.print(&records.into_par_iter().filter(|_| !stop()).map(prepare).collect::<Vec<_>>())
    })?;
    Ok(PyBytes::new(py, &pdf.map_err(wrong_value)?))
}
