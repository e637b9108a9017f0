//! Makes a position of nine rows, or says why rows are not one.

use super::square::counts_up;
use super::{Row, Square};
use crate::formats::error::Fault;
use crate::formats::{ReadError, marks};
use crate::{Candidates, Cell, Check, DigitSet, Grid, Position};

/// `literally` takes a sheet's first nine columns where its margin is in doubt.
pub fn fit(rows: &mut [Row], literally: bool) -> Result<Position, ReadError> {
    if rows.len() == 9 && rows.iter().any(|row| row.squares.len() > 9) {
        drop_labels(rows);
        drop_row_numbers(rows);
        drop_margins(rows, literally)?;
    }
    if rows.len() != 9 || !rows.iter().all(Row::is_sound) {
        return Err(reject(rows));
    }
    let mut position = Position::default();
    let (mut notes, mut blanks, mut marked) = ([DigitSet::EMPTY; 81], 0, 0);
    for (cell, square) in Cell::all().zip(rows.iter().flat_map(|row| &row.squares)) {
        match *square {
            Square::Blank(_) | Square::Stray(_) => blanks += 1,
            Square::Clue(digit) => position.clues.set(cell, Some(digit)),
            Square::Entry(digit) => position.entries.set(cell, Some(digit)),
            Square::Marks(marks) => (notes[cell.index()], marked) = (marks, marked + 1),
        }
    }
    if marked == 0 {
        return Ok(position);
    }
    check_marks(rows, blanks > marked && position.entries.clue_count() == 0)?;
    // Bars tell a forum's grid, which does not set clues apart, from SudoCue's, which does.
    if !rows[0].has_bars || position.entries.clue_count() > 0 {
        return Ok(marks::with_notes(position, notes));
    }
    position.clues.digits().for_each(|(cell, digit)| notes[cell.index()] = digit.into());
    Ok(marks::with_guessed_clues(&Candidates::from(notes)))
}

/// Whether nine rows are a grid in which no digit clashes.
pub fn keeps_rules(rows: &[Row]) -> bool {
    let mut grid = Grid::EMPTY;
    for (cell, square) in Cell::all().zip(rows.iter().flat_map(|row| &row.squares)) {
        grid.set(cell, if let Square::Clue(digit) = *square { Some(digit) } else { None });
    }
    rows.iter().all(Row::is_sound) && !matches!(grid.check(), Check::Conflict(_))
}

/// The error for rows that are not a grid. There is at least one.
pub fn reject(rows: &[Row]) -> ReadError {
    let (first, height) = (&rows[0], rows.len());
    let unsound = rows.iter().find(|row| !row.is_sound());
    match unsound {
        Some(row @ Row { fault: Some(fault), .. }) => row.error(fault.clone()),
        _ if height == 1 => first.error(Fault::new(format_args!(
            "{} cells are neither a puzzle of 81 nor part of a grid of nine rows",
            first.squares.len()
        ))),
        Some(row) => row.error(Fault::new(format_args!(
            "this row has {} cells instead of 9",
            row.squares.len()
        ))),
        None => first.error(Fault::new(format_args!("this grid has {height} rows instead of 9"))),
    }
}

/// Two digits in a cell are a slip if the grid is otherwise plain, and digits that run together
/// are one if it is not.
fn check_marks(rows: &[Row], is_plain: bool) -> Result<(), ReadError> {
    let (row, cause) = match is_plain {
        true => (
            rows.iter().find(|row| row.has_marks()),
            "a cell of this row holds more than one digit",
        ),
        false => (rows.iter().find(|row| !row.is_spaced), "this row has fewer than 9 cells"),
    };
    row.map_or(Ok(()), |row| Err(row.error(Fault::new(cause))))
}

/// Takes off the columns of a sheet that hold words, and whatever lies beyond them.
fn drop_labels(rows: &mut [Row]) {
    let widest = rows.iter().map(|row| row.squares.len()).max().unwrap_or(0);
    let has_word = |&column: &usize| {
        rows.iter().any(|row| matches!(row.squares.get(column), Some(Square::Stray(_))))
    };
    let columns: Vec<_> = (0..widest).collect();
    let has_clue =
        |row: &Row, column: usize| matches!(row.squares.get(column), Some(Square::Clue(_)));
    let is_used = |area: &[usize]| rows.iter().any(|row| area.iter().any(|&at| has_clue(row, at)));
    let areas = columns.split(has_word).filter(|area| area.len() >= 9 && is_used(area));
    if let [&[first, .., last]] = areas.collect::<Vec<_>>()[..]
        && rows.iter().all(|row| row.is_spaced)
    {
        for row in rows {
            row.squares = row.squares.iter().copied().take(last + 1).skip(first).collect();
            row.fault = None;
        }
    }
}

/// Takes off the numbers of the rows, on the left or on both sides.
fn drop_row_numbers(rows: &mut [Row]) {
    for column in [0, 9] {
        let is_spare = rows.iter().all(|row| row.squares.len() > 9);
        if !is_spare || !counts_up(rows.iter().map(|row| row.squares[column])) {
            return;
        }
        for row in rows.iter_mut() {
            row.squares.remove(column);
        }
    }
}

/// Takes off the empty columns around a sheet, or between its stacks.
fn drop_margins(rows: &mut [Row], literally: bool) -> Result<(), ReadError> {
    let width = rows[0].squares.len();
    let is_empty = |row: &Row, column| row.squares.get(column).is_none_or(|&s| s == Square::EMPTY);
    let widest = rows.iter().map(|row| row.squares.len()).max().unwrap_or(0);
    let used: Vec<_> =
        (0..widest).filter(|&at| !rows.iter().all(|row| is_empty(row, at))).collect();
    let is_filled = rows.iter().all(|row| used.iter().all(|&column| !is_empty(row, column)));
    // Where rows differ in width and blanks are empty fields, a stray separator could hide.
    if !is_filled && rows.iter().any(|row| row.squares.len() != width) || width < 9 {
        return Ok(());
    }
    let (first, last) = (used.first().copied().unwrap_or(0), used.last().copied().unwrap_or(0));
    let starts = last.saturating_sub(8)..=first.min(width - 9);
    let columns: Vec<_> = match starts.clone().count() {
        0 if width == 11 && !used.contains(&3) && !used.contains(&7) => {
            vec![0, 1, 2, 4, 5, 6, 8, 9, 10]
        }
        0 => return Ok(()),
        count if count == 1 || literally => (*starts.start()..).take(9).collect(),
        _ => {
            let cause = "with empty columns on both sides, it is unclear where this sheet begins; \
                         --from grid takes the first nine that hold its digits";
            return Err(rows[0].error(Fault::new(cause)));
        }
    };
    for row in rows {
        row.squares = columns.iter().filter_map(|&at| row.squares.get(at).copied()).collect();
    }
    Ok(())
}
