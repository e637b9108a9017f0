//! XML: OpenSudoku's collections and exports, and any other that has a puzzle in an element's
//! attribute or text.

mod opensudoku;

use quick_xml::XmlVersion;
use quick_xml::errors::Error;
use quick_xml::escape::unescape;
use quick_xml::events::{BytesStart, Event};

use super::error::Fault;
use super::{
    DEEPEST_NESTING, Found, LARGEST_DOCUMENT, ReadError, ReadOptions, Record, fields, line,
    relation,
};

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
    is_opensudoku: bool,
    /// The name of the element that was opened last.
    element: String,
    /// The last record that was found by its content, and the name of its place.
    last: Option<(String, Record)>,
    options: ReadOptions,
    pub name: Option<String>,
}

impl Document {
    pub fn begins(text: &str) -> bool {
        text.starts_with("<?xml")
            || text.starts_with("<opensudoku")
            || ["<sudokus><", "<puzzles><"].iter().any(|root| text.starts_with(root))
    }

    pub fn new(line: u64, options: &ReadOptions) -> Self {
        Self { line, options: options.clone(), ..Self::default() }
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
                self.is_opensudoku |= tag.name().0 == "opensudoku";
                tag.name().0.clone_into(&mut self.element);
                match tag.name().0 {
                    "game"
                        if self.is_opensudoku || matches!(attribute(tag, "data"), Ok(Some(_))) =>
                    {
                        out.push(opensudoku::game(tag).map_err(|fault| fault.on(self.line, tag)));
                    }
                    "ksudoku" => {
                        let fault = line::unread::foreign("<ksudoku>");
                        out.extend(fault.map(|fault| Err(fault.on(self.line, "").fatal())));
                    }
                    "folder" if self.name.is_none() => {
                        self.name = attribute(tag, "name").ok().flatten()
                    }
                    "name" => self.is_in_name = opens && self.depth == 1 && self.name.is_none(),
                    _ => self.look_in_attributes(tag, out),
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
            Event::Text(text) => self.text(text, out),
            Event::CData(text) => self.text(text, out),
            Event::GeneralRef(name) => {
                let reference = format!("&{};", &**name);
                self.add_to_name(&unescape(&reference).unwrap_or(reference.as_str().into()));
            }
            _ => {}
        }
    }

    fn look_in_attributes(&mut self, tag: &BytesStart, out: &mut Vec<Found>) {
        let (first, label) = (out.len(), |name| attribute(tag, name).ok().flatten());
        for found in tag.attributes().flatten() {
            let value = found.normalized_value(XmlVersion::Implicit1_0).unwrap_or_default();
            self.look(&format!("{} {}", self.element, found.key.0), &value, out);
        }
        for record in out[first..].iter_mut().flatten() {
            record.name = record.name.take().or(label("name")).or(label("id"));
        }
    }

    fn text(&mut self, text: &str, out: &mut Vec<Found>) {
        self.add_to_name(text);
        self.look(&self.element.clone(), text, out);
    }

    /// Takes a value if it is a puzzle, and not the last one's solution or a position in it.
    fn look(&mut self, place: &str, value: &str, out: &mut Vec<Found>) {
        let may_hold = !self.is_opensudoku && value.len() >= 16 && !fields::is_companion(place);
        let Some(puzzle) = may_hold.then(|| line::field(value, &self.options)).flatten() else {
            return;
        };
        let is_detail = |record: &Record| {
            let follows =
                |(at, last): &(String, Record)| at != place && relation::continues(last, record);
            relation::is_weak(record) || self.last.as_ref().is_some_and(follows)
        };
        match puzzle {
            Ok(record) if is_detail(&record) => {}
            Ok(record) => {
                self.last = Some((place.to_owned(), record.clone()));
                out.push(Ok(record));
            }
            Err(_) if value.contains("://") => {}
            Err(fault) => out.push(Err(fault.on(self.line, value))),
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
