//! A game of OpenSudoku's XML.

use quick_xml::events::BytesStart;

use super::attribute;
use crate::formats::cells::{self, Parsed};
use crate::formats::error::Fault;
use crate::formats::text::fold;
use crate::formats::{Record, marks};
use crate::{Cell, Digit, DigitSet, Position};

pub fn game(tag: &BytesStart) -> Result<Record, Fault> {
    let data = attribute(tag, "cells_data")?.or(attribute(tag, "data")?);
    let data = data.ok_or_else(|| Fault::new("this game has no data"))?;
    let data = fold(&data);
    let position = match data.trim().strip_prefix("version:") {
        Some(saved) => saved_game(saved.trim_start())?,
        None => cells::grid(&data.replace([' ', '\t'], ""))?.into(),
    };
    Ok(Record {
        name: attribute(tag, "name")?,
        comment: attribute(tag, "user_note")?.or(attribute(tag, "note")?),
        ..position.into()
    })
}

/// A version, then `value|notes|editable|` for each cell. Before the last of these, version 4 has
/// a second kind of notes, and version 5 a colour too.
fn saved_game(text: &str) -> Parsed {
    let (version, text) = text.split_once(' ').unwrap_or((text, ""));
    let width = match version {
        "1" | "2" | "3" => 3,
        "4" => 4,
        "5" => 5,
        _ => return Err(Fault::new("this game's data is of an unknown version")),
    };
    let parts: Vec<_> =
        text.split('|').map(str::trim).filter(|part| !part.is_empty()).take(1024).collect();
    if parts.len() != width * 81 {
        return Err(cells::wrong_length(parts.len() / width));
    }
    let (mut position, mut notes) = (Position::default(), [DigitSet::EMPTY; 81]);
    for (cell, parts) in Cell::all().zip(parts.chunks(width)) {
        let wrong = || cells::not_a_cell(cell, parts.join("|"));
        let value = parts[0].parse::<u8>().ok().filter(|&value| value <= 9).ok_or_else(wrong)?;
        let noted = match version {
            "1" => marks::digit_set(&parts[1].replace([',', '-'], "")),
            _ => parts[1].parse().ok().filter(|&mask| mask < 512).map(DigitSet::from_bits),
        };
        notes[cell.index()] = noted.ok_or_else(wrong)?;
        match parts[width - 1] {
            "0" => position.clues.set(cell, Digit::new(value)),
            "1" => position.entries.set(cell, Digit::new(value)),
            _ => return Err(wrong()),
        }
    }
    Ok(marks::with_notes(position, notes))
}
