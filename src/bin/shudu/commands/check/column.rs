//! Answers whose puzzles stand in another column of their table.

use shudu::formats::{Column, ReadError, ReadOptions, Reader, Record};

use crate::shell::{Input, Item, Out, Result, say};

/// The puzzle of this row. If it cannot be read, the row has been answered as invalid.
pub fn puzzle(item: Item, name: &str, input: &Input, out: &mut Out) -> Result<Option<Record>> {
    let Some(place) = item.find_column(name)? else {
        out.refuse(item, format_args!("it has no column {name:?}"));
        return Ok(None);
    };
    let puzzle = read(&item.columns()[place], input);
    match &puzzle {
        Ok(puzzle) => out.warn(Item::made(item.index, puzzle)),
        Err(cause) => out.refuse(item, format_args!("its column {name:?}: {cause}")),
    }
    Ok(puzzle.ok())
}

fn read(column: &Column, input: &Input) -> std::result::Result<Record, String> {
    let mut options = ReadOptions::default();
    options.variants = true;
    input.settle_doubts(&mut options);
    let mut reader = Reader::with_options(column.value.as_bytes(), options);
    match (reader.next(), reader.next()) {
        (Some(record), None) => record.map_err(|error: ReadError| error.cause().to_owned()),
        _ => Err("must hold exactly one puzzle".to_owned()),
    }
}

/// A filled grid is solved whatever its puzzle was, which is seldom all that was to be checked.
pub fn mention(columns: &[Column], input: &Input) {
    let has_blanks =
        |record: Record| Item::made(1, &record).sudoku().givens().values().contains(&0);
    if let Some(Column { name, .. }) =
        columns.iter().find(|it| read(it, input).is_ok_and(has_blanks))
    {
        say(&format!(
            "the column {name:?} holds puzzles, which are not used; \
             --puzzle-column {name:?} checks each answer against its own"
        ));
    }
}
