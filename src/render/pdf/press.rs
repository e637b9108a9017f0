//! A book on its way to paper, and the text that all its pages share.

use super::layout::{Frame, LEADING};
use super::order::Item;
use super::pen::{Anchor, LEFT, MIDDLE, Pen, RIGHT, Type};
use super::typeset::{Style, Typesetter, one_line};
use super::{Book, BookError, WORDS};
use crate::render::scene::Point;

/// The sizes of the title, in units of the page's type: the usual one, and the least that a long
/// title shrinks to.
const TITLE_SIZE: f32 = 1.55;
const SMALLEST_TITLE: f32 = 0.6;
pub(super) const HEADING_SIZE: f32 = 1.9;
const RULES_SIZE: f32 = 0.85;

pub(super) struct Press<'a> {
    pub(super) book: &'a Book,
    pub(super) frame: Frame,
    pub(super) types: &'a Typesetter<'a>,
    pub(super) items: Vec<Item<'a>>,
}

/// Lines of text, one under another.
#[derive(Default)]
pub(super) struct Column {
    /// Each with its baseline.
    lines: Vec<(String, Type, f32)>,
    height: f32,
    /// The baseline of a worksheet's blanks.
    blanks: Option<f32>,
}

impl Column {
    pub(super) const fn height(&self) -> f32 {
        self.height
    }

    pub(super) fn last_line(&self) -> &str {
        self.lines.last().map_or("", |line| &line.0)
    }

    pub(super) fn skip(&mut self, room: f32) {
        self.height += room;
    }

    pub(super) fn add(&mut self, types: &Typesetter, text: &str, font: Type, width: f32) {
        for line in types.wrap(text, font.0, width / font.1) {
            self.lines.push((line, font, self.height + font.1));
            self.height += LEADING * font.1;
        }
    }

    pub(super) fn write(&self, pen: &mut Pen, corner: Point, anchor: Anchor) {
        for (line, font, baseline) in &self.lines {
            pen.text(line, *font, corner + Point(0.0, *baseline), anchor);
        }
    }
}

impl Press<'_> {
    pub(super) fn say(&self, id: &'static str) -> String {
        WORDS.phrase(id).text(self.book.language)
    }

    /// In points.
    pub(super) fn width(&self, text: &str, (style, size): Type) -> f32 {
        self.types.line(text, style).width * size
    }

    /// In a book with other headings, the solutions have one too.
    pub(super) fn solutions_heading(&self) -> Option<String> {
        (self.book.sections || self.book.front).then(|| self.say("solutions"))
    }

    /// What stands over all the grids of a page.
    pub(super) fn head(&self, heading: Option<&str>, has_blanks: bool, rules: &[String]) -> Column {
        let (mut column, Frame { width, em, .. }) = (Column::default(), self.frame);
        if has_blanks {
            column.blanks = Some(1.7 * em);
            column.skip(2.8 * em);
        }
        if let Some(heading) = heading {
            column.add(self.types, heading, (Style::Bold, self.heading_size(heading)), width);
            column.skip(if rules.is_empty() { 0.0 } else { 0.3 * em });
        }
        self.add_rules(&mut column, rules, width);
        column.skip(if column.lines.is_empty() { 0.0 } else { 0.7 * em });
        column
    }

    /// A long heading is smaller, so as to keep to one line if it can.
    fn heading_size(&self, heading: &str) -> f32 {
        let fitting = 0.98 * self.frame.width / self.width(heading, (Style::Bold, self.frame.em));
        self.frame.size(fitting.clamp(1.1, HEADING_SIZE))
    }

    pub(super) fn write_head(&self, head: &Column, pen: &mut Pen) {
        let (top, Frame { width, em, .. }) = (self.frame.body().0, self.frame);
        head.write(pen, Point(0.0, top), LEFT);
        let Some(baseline) = head.blanks.map(|baseline| top + baseline) else { return };
        for (id, start, end) in [("name", 0.0, 0.4), ("class", 0.43, 0.68), ("date", 0.71, 1.0)] {
            let at = Point(start * width, baseline);
            let after = at.0 + pen.text(&self.say(id), (Style::Regular, em), at, LEFT) + 0.3 * em;
            pen.rule(after, after.max(end * width), baseline + 0.15 * em);
        }
    }

    /// What stands under a puzzle: its rules, and a name for which its caption has no room.
    pub(super) fn notes(&self, index: usize, shares_rules: bool, side: f32, width: f32) -> Column {
        let (item, mut column) = (&self.items[index], Column::default());
        let rules = if shares_rules { &[] } else { &item.rules[..] };
        let name = if self.has_room_for_name(index, side) { "" } else { &item.name };
        if !name.is_empty() || !rules.is_empty() {
            column.skip(0.6 * self.frame.em);
        }
        column.add(self.types, name, (Style::Bold, self.frame.size(RULES_SIZE)), width);
        self.add_rules(&mut column, rules, width);
        column
    }

    fn add_rules(&self, column: &mut Column, rules: &[String], width: f32) {
        // A worksheet's readers are young.
        let size = self.frame.size(if self.book.worksheet { 1.0 } else { RULES_SIZE });
        rules.iter().for_each(|rule| column.add(self.types, rule, (Style::Regular, size), width));
    }

    /// Fails if the title cannot be set, or is too long for a page's heading.
    pub(super) fn check_title(&self) -> Result<(), BookError> {
        let size = self.title_size(0.0);
        self.types.check()?;
        let least = if self.book.large { self.frame.least } else { SMALLEST_TITLE * self.frame.em };
        if size < least { Err(BookError::LongTitle) } else { Ok(()) }
    }

    /// The size at which the title leaves `room` beside it.
    fn title_size(&self, room: f32) -> f32 {
        let ems = self.width(&one_line(&self.book.title), (Style::Title, 1.0)).max(0.1);
        // Where pages have headings of their own, the title gives way to them.
        let usual = if self.solutions_heading().is_some() { 1.0 } else { TITLE_SIZE };
        (usual * self.frame.em).min((self.frame.width - room) / ems)
    }

    /// The title, the name of the page's part if there is room for it, and the page number.
    pub(super) fn write_margins(&self, part: Option<&str>, number: u64, pen: &mut Pen) {
        let Frame { width, height, em, least } = self.frame;
        let baseline = 1.2 * em;
        let room = |part: &str| self.width(part, (Style::Regular, em)) + em;
        let part = part.filter(|part| self.title_size(room(part)) >= least.max(0.8 * em));
        let title = (Style::Title, self.title_size(part.map_or(0.0, room)));
        pen.text(&one_line(&self.book.title), title, Point(0.0, baseline), LEFT);
        if let Some(part) = part {
            pen.text(part, (Style::Regular, em), Point(width, baseline), RIGHT);
        }
        pen.rule(0.0, width, baseline + 0.75 * em);

        // In a bound book the number is at the outer edge, where a thumb finds it.
        let anchor = match (self.book.is_bound(), number % 2) {
            (false, _) => MIDDLE,
            (true, 0) => LEFT,
            (true, _) => RIGHT,
        };
        let font = (Style::Regular, self.frame.size(0.9));
        pen.text(&number.to_string(), font, Point(anchor * width, height), anchor);
    }
}
