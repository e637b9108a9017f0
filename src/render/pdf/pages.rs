//! The pages of a book: puzzles, then solutions.

use std::num::NonZeroU32;

use krilla::Document;
use krilla::destination::XyzDestination;
use krilla::geom::{Point, Rect};
use krilla::metadata::Metadata;
use krilla::outline::{Outline, OutlineNode};
use krilla::page::{NumberingStyle, PageLabel, PageSettings};

use super::font::{Font, Run, set_line};
use super::layout::{Arrangement, Frame, Square};
use super::pen::{DIGIT_HEIGHT, LEFT, MIDDLE, Pen, RIGHT, Type, width};
use super::{Book, BookError, Entry};
use crate::{Language, Level, Position};

/// The sizes of the title, in units of the page's type: the usual one, and the least that a long
/// title shrinks to.
const TITLE_SIZE: f32 = 1.55;
const SMALLEST_TITLE: f32 = 0.6;
const SOLUTIONS: &str = "Solutions";

#[derive(Clone, Copy, PartialEq)]
enum Part {
    Puzzles,
    Solutions,
}

struct Pages<'a> {
    book: &'a Book,
    entries: &'a [Entry],
    types: Type<'a>,
    title: Vec<Run>,
    title_size: f32,
    puzzles: Arrangement,
    solutions: Arrangement,
}

pub(super) fn write(book: &Book, entries: &[Entry]) -> Result<Vec<u8>, BookError> {
    let (regular, bold) = (Font::regular(), Font::bold());
    let types = Type::new(regular.typeface(), bold.typeface());
    let frame = Frame::of_page(book, 1);
    let puzzles =
        frame.for_puzzles(book.per_page.map(|count| count.get().into()), entries.len())?;

    let words = book.title.split(|mark: char| mark.is_whitespace() || mark.is_control());
    let text = words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ");
    let fonts = book.font.iter().chain([&bold]).chain(&book.fallback_fonts);
    let faces: Vec<_> = fonts.map(Font::typeface).collect();
    let title = if text.is_empty() { Vec::new() } else { set_line(&text, &faces)? };
    let beside = if book.solutions { types.regular.set(SOLUTIONS).width() + 1.0 } else { 0.0 };
    let title_size = TITLE_SIZE.min((frame.width / frame.em - beside) / width(&title).max(0.1));
    if title_size < SMALLEST_TITLE {
        return Err(BookError::LongTitle);
    }

    let solutions = frame.for_solutions();
    let pages = Pages { book, entries, types, title, title_size, puzzles, solutions };
    let mut document = Document::new();
    let mut outline = Outline::new();
    outline.push_child(pages.write_part(Part::Puzzles, &mut document));
    if book.solutions {
        outline.push_child(pages.write_part(Part::Solutions, &mut document));
    }
    document.set_outline(outline);
    document.set_metadata(Metadata::new().title(text).creator("shudu".to_owned()));
    document.finish().map_err(|error| BookError::Pdf(error.to_string()))
}

impl Pages<'_> {
    fn arrangement(&self, part: Part) -> Arrangement {
        if part == Part::Puzzles { self.puzzles } else { self.solutions }
    }

    /// The page, from 0, on which `part` has the entry at `index`.
    fn page_of(&self, part: Part, index: usize) -> usize {
        let before = match part {
            Part::Puzzles => 0,
            Part::Solutions => self.entries.len().div_ceil(self.puzzles.per_page()),
        };
        before + index / self.arrangement(part).per_page()
    }

    fn page_number(&self, page: usize) -> u64 {
        u64::from(self.book.first_page.get()) + page as u64
    }

    /// Adds the pages of `part`, and gives its bookmark.
    fn write_part(&self, part: Part, document: &mut Document) -> OutlineNode {
        let grids = self.arrangement(part);
        for first in (0..self.entries.len()).step_by(grids.per_page()) {
            let number = self.page_number(self.page_of(part, first));
            let frame = Frame::of_page(self.book, number);
            let mut page = document.start_page_with(self.settings(number));
            let pen = &mut Pen(page.surface());
            self.write_margins(part, number, frame, pen);
            for index in (first..self.entries.len()).take(grids.per_page()) {
                self.write_entry(part, index, grids.square(frame, index - first), frame.em, pen);
            }
        }
        let name = if part == Part::Puzzles { "Puzzles" } else { SOLUTIONS };
        let start = XyzDestination::new(self.page_of(part, 0), Point::from_xy(0.0, 0.0));
        OutlineNode::new(name.to_owned(), start)
    }

    fn settings(&self, number: u64) -> PageSettings {
        let (width, height) = (self.book.paper.width.points(), self.book.paper.height.points());
        let number = u32::try_from(number).ok().and_then(NonZeroU32::new);
        PageSettings::from_wh(width, height)
            .expect("the page has room for a grid")
            .with_trim_box(Rect::from_xywh(0.0, 0.0, width, height))
            .with_page_label(PageLabel::new(Some(NumberingStyle::Arabic), None, number))
    }

    /// The heading and the page number.
    fn write_margins(&self, part: Part, number: u64, frame: Frame, pen: &mut Pen) {
        let Frame { left, top, em, .. } = frame;
        let (right, baseline) = (left + frame.width, top + 1.2 * em);
        pen.text(&self.title, (left, baseline), LEFT, self.title_size * em);
        if part == Part::Solutions {
            pen.text(&[self.types.regular.set(SOLUTIONS)], (right, baseline), RIGHT, em);
        }
        pen.rule(left, right, baseline + 0.75 * em);

        // In a bound book the number is at the outer edge, where a thumb finds it.
        let anchor = match (self.book.gutter.points() > 0.0, number % 2) {
            (false, _) => MIDDLE,
            (true, 0) => LEFT,
            (true, _) => RIGHT,
        };
        let at = (left + anchor * frame.width, top + frame.height);
        pen.text(&[self.types.regular.set(&number.to_string())], at, anchor, 0.9 * em);
    }

    fn write_entry(&self, part: Part, index: usize, square: Square, em: f32, pen: &mut Pen) {
        let (entry, types) = (&self.entries[index], &self.types);
        let Square { left, top, side } = square;
        let size = em * (side / (18.0 * em)).sqrt().clamp(0.7, 1.15);
        let baseline = top - 0.6 * size;
        let number = types.bold.set(&(index + 1).to_string());
        pen.text(&[number], (left, baseline), LEFT, 1.25 * size);
        if part == Part::Solutions {
            let entries = entry.solution.unwrap_or_default();
            pen.grid(&Position { entries, ..entry.position.clues.into() }, square, types);
            let note = match entry.solution {
                Some(_) => format!("Page {}", self.page_number(self.page_of(Part::Puzzles, index))),
                None => "No unique solution".to_owned(),
            };
            let at = (left + side, baseline);
            return pen.text(&[types.regular.set(&note)], at, RIGHT, 0.85 * size);
        }
        pen.grid(&entry.position, square, types);
        if let Some(level) = entry.level {
            self.write_level(level, (left + side, baseline), 0.9 * size, pen);
        }
        if self.book.solutions && entry.solution.is_some() {
            let page = self.page_number(self.page_of(Part::Solutions, index));
            let note = types.regular.set(&format!("Solution on page {page}"));
            let size = (0.68 * size).max(6.0);
            pen.text(&[note], (left + side, top + side + 1.6 * size), RIGHT, size);
        }
    }

    /// The level's name and a gauge of it, ending at `right`.
    fn write_level(&self, level: Level, (right, baseline): (f32, f32), size: f32, pen: &mut Pen) {
        let (side, pitch) = (0.44 * size, 0.7 * size);
        let start = right - side - pitch * (Level::ALL.len() - 1) as f32;
        let top = baseline - (DIGIT_HEIGHT * size + side) / 2.0;
        for (place, mark) in Level::ALL.into_iter().enumerate() {
            pen.pip(Square { left: start + place as f32 * pitch, top, side }, mark <= level);
        }
        let name = self.types.regular.set(&level.name(Language::English));
        pen.text(&[name], (start - 0.6 * size, baseline), RIGHT, size);
    }
}
