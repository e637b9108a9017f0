//! What spans lines and is known by its first: an HTML table, or a grid of another size.

use super::Parser;
use crate::formats::Shape;
use crate::formats::html::HtmlTable;
use crate::formats::sized::{Ending, Rows};
use crate::formats::text::{Line, fold};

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
        self.html.is_some() || self.rows.is_some()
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
        if !self.sized_row(line) {
            self.lone_line(line);
        }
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
        let is_free =
            self.table.is_none() && !self.block.has_begun() && !self.saved.is_in_section();
        if is_free && self.options.variants && self.options.allows(&[Shape::Grid, Shape::Csv]) {
            self.rows = Rows::begin(line, &self.options);
        }
        self.rows.is_some()
    }

    pub(super) fn end_rows(&mut self) {
        match self.rows.take().map(|rows| rows.end(&self.options)) {
            Some(Ending::Grid(found)) => {
                self.record(found);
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
