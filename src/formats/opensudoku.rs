//! OpenSudoku's XML: collections (version 1) and the app's exports (version 2).

use quick_xml::XmlVersion;
use quick_xml::errors::Error;
use quick_xml::escape::unescape;
use quick_xml::events::{BytesStart, Event};

use super::cells::{self, Parsed};
use super::error::Fault;
use super::text::fold;
use super::{DEEPEST_NESTING, Found, LARGEST_DOCUMENT, ReadError, Record, marks};
use crate::{Cell, Digit, DigitSet, Position};

/// The longest tag, comment or text. A game with a long undo history takes well under this.
const LONGEST_TOKEN: usize = 8 << 20;

/// A document that is read as its lines arrive.
#[derive(Default)]
pub(super) struct Document {
    /// What has arrived and does not yet end a tag.
    pending: String,
    /// How long `pending` must be before another try, so that a long tag is not read over and over.
    retry_at: usize,
    /// The line on which `pending` starts.
    line: u64,
    size: usize,
    depth: usize,
    is_in_name: bool,
    is_closed: bool,
    pub name: Option<String>,
}

impl Document {
    pub fn begins(text: &str) -> bool {
        text.starts_with("<?xml") || text.starts_with("<opensudoku")
    }

    pub fn new(line: u64) -> Self {
        Self { line, ..Self::default() }
    }

    pub fn is_closed(&self) -> bool {
        self.is_closed
    }

    pub fn feed(&mut self, text: &str, ends_line: bool, out: &mut Vec<Found>) {
        self.pending.push_str(text);
        self.pending.extend(ends_line.then_some('\n'));
        self.size += text.len() + 1;
        if text.contains('>') && self.pending.len() >= self.retry_at {
            self.parse(out);
        }
        if self.size > LARGEST_DOCUMENT {
            self.give_up("an XML document may take 256 MiB at most", out);
        } else if self.pending.len() > LONGEST_TOKEN {
            self.give_up("an XML tag or text may take 8 MiB at most", out);
        }
    }

    pub fn end(&mut self, out: &mut Vec<Found>) {
        self.parse(out);
        if !self.is_closed {
            self.give_up("the XML document is cut short", out);
        }
    }

    fn give_up(&self, cause: impl std::fmt::Display, out: &mut Vec<Found>) {
        out.push(Err(ReadError::new(self.line, cause).fatal()));
    }

    fn parse(&mut self, out: &mut Vec<Found>) {
        let mut pending = std::mem::take(&mut self.pending);
        let whole = &pending[..pending.rfind('>').map_or(0, |end| end + 1)];
        let mut events = quick_xml::Reader::from_str(whole);
        let config = events.config_mut();
        (config.allow_unmatched_ends, config.allow_dangling_amp) = (true, true);
        config.check_end_names = false;
        let mut done = 0;
        loop {
            match events.read_event() {
                // A syntax error here is markup whose end has yet to arrive.
                Ok(Event::Eof) | Err(Error::Syntax(_)) => break,
                Ok(event) => self.event(&event, out),
                Err(error) => break self.give_up(error, out),
            }
            if self.depth > DEEPEST_NESTING {
                break self.give_up("XML elements may be nested 64 deep at most", out);
            }
            let end = whole.floor_char_boundary(events.buffer_position() as usize).max(done);
            self.line += whole[done..end].matches('\n').count() as u64;
            done = end;
        }
        pending.drain(..done);
        self.retry_at = if pending.len() > 4096 { pending.len() * 5 / 4 } else { 0 };
        self.pending = pending;
    }

    fn event(&mut self, event: &Event, out: &mut Vec<Found>) {
        match event {
            Event::Start(tag) | Event::Empty(tag) => {
                let opens = matches!(event, Event::Start(_));
                match tag.name().0 {
                    "game" => out.push(game(tag).map_err(|fault| fault.on(self.line, tag))),
                    "folder" if self.name.is_none() => {
                        self.name = attribute(tag, "name").ok().flatten()
                    }
                    "name" => self.is_in_name = opens && self.depth == 1 && self.name.is_none(),
                    _ => {}
                }
                self.depth += usize::from(opens);
                self.is_closed = self.depth == 0;
            }
            Event::End(_) => {
                self.depth = self.depth.saturating_sub(1);
                (self.is_in_name, self.is_closed) = (false, self.depth == 0);
                self.name = self
                    .name
                    .take()
                    .map(|name| name.trim().to_owned())
                    .filter(|name| !name.is_empty());
            }
            Event::Text(text) => self.add_to_name(text),
            Event::CData(text) => self.add_to_name(text),
            Event::GeneralRef(name) => {
                let reference = format!("&{};", &**name);
                self.add_to_name(&unescape(&reference).unwrap_or(reference.as_str().into()));
            }
            _ => {}
        }
    }

    fn add_to_name(&mut self, text: &str) {
        if self.is_in_name && self.name.as_ref().is_none_or(|name| name.len() < 4096) {
            self.name.get_or_insert_default().push_str(text);
        }
    }
}

fn attribute(tag: &BytesStart, name: &str) -> Result<Option<String>, Fault> {
    let Some(found) = tag.try_get_attribute(name).map_err(Fault::new)? else { return Ok(None) };
    let value = found.normalized_value(XmlVersion::Implicit1_0).unwrap_or(found.value);
    Ok(Some(value.into_owned()).filter(|value| !value.is_empty()))
}

fn game(tag: &BytesStart) -> Result<Record, Fault> {
    let data = attribute(tag, "cells_data")?.or(attribute(tag, "data")?);
    let data = data.ok_or_else(|| Fault::new("this game has no data"))?;
    let data = fold(&data);
    let position = match data.trim().strip_prefix("version:") {
        Some(saved) => saved_game(saved.trim_start())?,
        None => cells::grid(&data.replace([' ', '\t'], ""))?.into(),
    };
    Ok(Record {
        name: attribute(tag, "name")?,
        comment: attribute(tag, "note")?,
        ..position.into()
    })
}

/// A version, then `value|notes|editable|` for each cell.
fn saved_game(text: &str) -> Parsed {
    let (version, text) = text.split_once(' ').unwrap_or((text, ""));
    if !matches!(version, "1" | "2" | "3") {
        return Err(Fault::new("this game's data is of an unknown version"));
    }
    let parts: Vec<_> =
        text.split('|').map(str::trim).filter(|part| !part.is_empty()).take(1024).collect();
    if parts.len() != 3 * 81 {
        return Err(cells::wrong_length(parts.len() / 3));
    }
    let (mut position, mut notes) = (Position::default(), [DigitSet::EMPTY; 81]);
    for (cell, parts) in Cell::all().zip(parts.chunks(3)) {
        let wrong = || cells::not_a_cell(cell, parts.join("|"));
        let value = parts[0].parse::<u8>().ok().filter(|&value| value <= 9).ok_or_else(wrong)?;
        let noted = match version {
            "1" => marks::digit_set(&parts[1].replace([',', '-'], "")),
            _ => parts[1].parse().ok().filter(|&mask| mask < 512).map(DigitSet::from_bits),
        };
        notes[cell.index()] = noted.ok_or_else(wrong)?;
        match parts[2] {
            "0" => position.clues.set(cell, Digit::new(value)),
            "1" => position.entries.set(cell, Digit::new(value)),
            _ => return Err(wrong()),
        }
    }
    Ok(marks::with_notes(position, notes))
}
