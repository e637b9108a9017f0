//! What spans lines and is known by its first: an HTML table, a variant's text, or a grid of
//! another size.

use super::Parser;
use crate::formats::Shape;
use crate::formats::html::HtmlTable;
use crate::formats::line::notation;
use crate::formats::sized::{Ending, Rows};
use crate::formats::table::Table;
use crate::formats::text::{Line, fold};
use crate::formats::variant::Passage;

impl Parser {
    pub(super) fn line(&mut self, line: Line) {
        let may_begin = self.table.as_ref().is_none_or(|table| !table.is_within_row())
            && self.options.allows(&[Shape::Grid, Shape::Csv]);
        match HtmlTable::start(line.text).filter(|_| may_begin) {
            _ if self.html.is_some() => self.html_line(line.number, line.text),
            Some(start) => {
                self.is_page = true;
                self.plain_line(line.number, &line.text[..start]);
                self.html_line(line.number, &line.text[start..]);
            }
            None => self.text_line(line),
        }
    }

    pub(super) fn is_in_passage(&self) -> bool {
        self.html.is_some() || self.passage.is_some() || self.rows.is_some()
    }

    fn is_in_table(&self) -> bool {
        self.table.as_ref().is_some_and(Table::is_certain)
    }

    fn html_line(&mut self, number: u64, mut text: &str) {
        loop {
            let html = self.html.get_or_insert_default();
            let rest = html.feed(text);
            std::mem::take(&mut html.lines).iter().for_each(|row| self.plain_line(number, row));
            let Some(rest) = rest else { return };
            (self.html, self.table) = (None, None);
            let next = rest.as_bytes().windows(6).position(|it| it.eq_ignore_ascii_case(b"<table"));
            self.plain_line(number, &rest[..next.unwrap_or(rest.len())]);
            let Some(next) = next else { return };
            text = &rest[next..];
        }
    }

    pub(super) fn end_html(&mut self) {
        if let Some(mut html) = self.html.take() {
            html.end_row();
            html.lines.iter().for_each(|row| self.plain_line(self.number, row));
        }
    }

    fn plain_line(&mut self, number: u64, text: &str) {
        self.text_line(Line { number, text, folded: &fold(text) });
    }

    fn text_line(&mut self, line: Line) {
        if !self.passage_line(line) && !self.sized_row(line) {
            self.lone_line(line);
        }
    }

    /// Takes the line if it is part of a variant's text that spans lines.
    fn passage_line(&mut self, line: Line) -> bool {
        let text = line.text.trim_start_matches('\u{feff}');
        let is_taken = self.passage.as_mut().is_some_and(|(passage, _)| passage.takes(text));
        if !is_taken || self.passage.as_ref().is_some_and(|(passage, _)| passage.is_whole()) {
            self.end_passage();
        }
        let may_begin = !self.is_in_table() && self.options.allows(&[Shape::Line, Shape::Grid]);
        if let Some(passage) = (!is_taken && may_begin).then(|| Passage::begin(text)).flatten() {
            self.end_grids();
            self.passage = Some((passage, line.number));
        }
        is_taken || self.passage.is_some()
    }

    pub(super) fn end_passage(&mut self) {
        let Some((passage, first)) = self.passage.take() else { return };
        self.record(passage.finish().map(notation::record).map_err(|refusal| {
            let (line, text) = (first + refusal.line as u64, refusal.culprit.clone());
            notation::fault(refusal).on(line, &text.unwrap_or_default())
        }));
        self.is_in_lines = false;
    }

    /// Takes the line if it may be part of a grid of another size.
    fn sized_row(&mut self, line: Line) -> bool {
        if let Some(rows) = &mut self.rows {
            let is_taken = rows.takes(line);
            if !is_taken || rows.is_whole() {
                self.end_rows();
            }
            if is_taken {
                return true;
            }
        }
        let is_free = !self.is_in_table() && !self.block.has_begun() && !self.saved.is_in_section();
        if is_free && self.options.allows(&[Shape::Grid, Shape::Csv]) {
            self.rows = Rows::begin(line, &self.options);
        }
        self.rows.is_some()
    }

    pub(super) fn end_rows(&mut self) {
        match self.rows.take().map(|rows| rows.end(&self.options)) {
            Some(Ending::Grid(found)) => {
                self.record(*found);
                self.is_in_lines = false;
            }
            Some(Ending::Lines(lines)) => {
                let current = self.number;
                for (number, text) in lines {
                    self.number = number;
                    self.lone_line(Line { number, text: &text, folded: &fold(&text) });
                }
                self.number = current;
            }
            None => {}
        }
    }
}
