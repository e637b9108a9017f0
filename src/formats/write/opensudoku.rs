//! OpenSudoku's XML. In a collection the apps skip a game whose `data` is not 81 digits, so a game
//! in play needs the form of an export.

use quick_xml::escape::escape;

use super::{is_in_play, one_line};
use crate::formats::Record;
use crate::{Cell, Position};

const PROLOG: &str = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>";

pub fn collection_header(name: Option<&str>) -> String {
    format!("{PROLOG}\n<opensudoku>\n  <name>{}</name>\n", title(name))
}

pub fn export_header(name: Option<&str>) -> String {
    let name = title(name);
    format!("{PROLOG}\n<opensudoku version=\"2\">\n<folder name=\"{name}\" created=\"0\">\n")
}

/// A game of a collection. What was played stands beside the clues, for a reader that looks.
pub fn puzzle(record: &Record) -> String {
    let play = play(&record.position).map(|play| format!(" cells_data=\"{play}\""));
    let (clues, labels) = (clues(&record.position), labels(record));
    format!("  <game data=\"{clues}\"{}{labels}/>\n", play.unwrap_or_default())
}

/// A game of an export, whose state is 0 if it is in play and 1 if it is not begun.
pub fn game(record: &Record) -> String {
    let play = play(&record.position);
    let (state, labels) = (u8::from(play.is_none()), labels(record));
    let data = play.unwrap_or_else(|| clues(&record.position));
    let times = "created=\"0\" time=\"0\" last_played=\"0\"";
    format!("  <game {times} state=\"{state}\" data=\"{data}\"{labels}/>\n")
}

fn title(name: Option<&str>) -> String {
    escape(one_line(name.unwrap_or("Sudoku"))).into_owned()
}

fn labels(record: &Record) -> String {
    let attribute = |(name, value): (&str, &Option<String>)| {
        Some(format!(" {name}=\"{}\"", escape(one_line(value.as_ref()?))))
    };
    [("name", &record.name), ("note", &record.comment)].into_iter().filter_map(attribute).collect()
}

fn clues(position: &Position) -> String {
    position.clues.to_string().replace('.', "0")
}

/// `value|notes|editable|` for each cell, if the game is in play.
fn play(position: &Position) -> Option<String> {
    let digits = position.digits();
    let notes = position.marks.map(|_| position.candidates());
    let cell = |cell: Cell| {
        let notes =
            notes.filter(|_| digits.get(cell).is_none()).map_or(0, |notes| notes[cell].bits());
        let editable = u8::from(position.clues.get(cell).is_none());
        format!("{}|{notes}|{editable}|", digits.values()[cell.index()])
    };
    let cells = || format!("version: 3&#10;{}", Cell::all().map(cell).collect::<String>());
    is_in_play(position).then(cells)
}
