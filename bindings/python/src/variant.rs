//! The texts in which Python keeps a puzzle of another size or with more rules.

use pyo3::prelude::*;
use shudu::formats::{Format, ReadOptions, Reader};
use shudu::variant::{Digits, Filling, Progress, Sudoku};

use crate::errors::invalid;
use crate::position::{Parts, filling, record};

/// Its digits alone where those read back as the same puzzle beyond doubt, and otherwise its rules.
pub fn line(sudoku: &Sudoku) -> String {
    if sudoku.is_plain() {
        let (text, mut options) =
            (Format::Line.write(&sudoku.clone().into()), ReadOptions::default());
        options.variants = true;
        let read = Reader::with_options(text.as_bytes(), options).next().and_then(Result::ok);
        if read.is_some_and(|it| it.variant.as_deref() == Some(sudoku) && it.warnings.is_empty()) {
            return text.trim_end().to_owned();
        }
    }
    sudoku.to_string()
}

/// `line` is that of `sudoku`.
pub fn parts(line: String, sudoku: &Sudoku, progress: &Progress) -> Parts {
    let (symbols, size) = (sudoku.about.symbols, sudoku.layout().size());
    let mut entries = progress.entries.values().to_vec();
    entries.resize(sudoku.layout().squares().len(), 0);
    let has_entries = entries.iter().any(|&digit| digit != 0);
    let show = |marks: Digits| {
        (1..=size).map(move |digit| if marks.contains(digit) { symbols.symbol(digit) } else { '.' })
    };
    let marks = progress.marks.as_ref().map(|cells| cells.iter().copied().flat_map(show).collect());
    (line, has_entries.then(|| Filling::from(entries).to_text(symbols)), marks)
}

pub fn progress(sudoku: &Sudoku, entries: Option<&str>, marks: Option<&str>) -> PyResult<Progress> {
    let (cells, size) = (sudoku.layout().squares().len(), usize::from(sudoku.layout().size()));
    let read = |text, length, name| {
        let fault = format!("the {name} are not {length} of this puzzle's digits and blanks");
        numbers(sudoku, text, length).ok_or_else(|| invalid(fault))
    };
    let mut progress = Progress::default();
    if let Some(text) = entries {
        progress.entries = read(text, cells, "entries")?.into();
    }
    if let Some(text) = marks {
        let marks = read(text, cells * size, "marks")?;
        progress.marks = Some(marks.chunks(size).map(|it| it.iter().copied().collect()).collect());
    }
    Ok(progress)
}

/// `length` digits in the alphabet of `sudoku`, with 0 for a blank.
fn numbers(sudoku: &Sudoku, text: &str, length: usize) -> Option<Vec<u8>> {
    let number = |symbol| match sudoku.about.symbols.digit(symbol) {
        Some(digit) => (digit <= sudoku.layout().size()).then_some(digit),
        None => matches!(symbol, '.' | '0').then_some(0),
    };
    let numbers: Vec<_> = text.trim().chars().map(number).collect::<Option<_>>()?;
    (numbers.len() == length).then_some(numbers)
}

/// The digits of `answer`, which is in any format, and has the cells of `sudoku`.
pub fn answer(sudoku: &Sudoku, answer: &Bound<'_, PyAny>) -> PyResult<Filling> {
    let cells = sudoku.layout().squares().len();
    let plain = answer.extract::<String>().ok().and_then(|text| numbers(sudoku, &text, cells));
    let digits = match plain {
        Some(numbers) => numbers.into(),
        None => filling(&record(answer)?),
    };
    match digits.values().len() {
        length if length == cells => Ok(digits),
        length => Err(invalid(format_args!("it has {length} cells, but its puzzle has {cells}"))),
    }
}
