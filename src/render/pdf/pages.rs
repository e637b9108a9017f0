//! The pages of a book: the front matter, the puzzles, and then the solutions.

use super::file::File;
use super::front::{Front, Topic};
use super::layout::Frame;
use super::order::{self, Section};
use super::pen::{DIGIT_HEIGHT, HAIRLINE, LEFT, Pen, RIGHT, Type};
use super::plan::Sheet;
use super::press::Press;
use super::typeset::{Style, Typesetter};
use super::{Book, BookError, Puzzle, WORDS};
use crate::Level;
use crate::render::scene::{Least, Point, Scene};

/// The side of a gauge's squares, the step between them, and the room that it takes, in ems.
const PIP: f32 = 0.44;
const PIP_PITCH: f32 = 0.7;
const GAUGE: f32 = PIP + PIP_PITCH * (Level::ALL.len() - 1) as f32 + 0.6;

/// For each item, the number of the page that has it.
fn page_numbers<'a>(
    book: &Book,
    first: usize,
    sheets: impl Iterator<Item = &'a Sheet>,
) -> Vec<u64> {
    let numbers = |(page, sheet): (usize, &Sheet)| sheet.items.clone().map(move |_| page);
    (first..).zip(sheets).flat_map(numbers).map(|page| book.page_number(page)).collect()
}

pub(super) fn write(book: &Book, puzzles: &[Puzzle]) -> Result<Vec<u8>, BookError> {
    let types = &Typesetter::new(book);
    let items = order::items(book, puzzles, types);
    let sections = order::sections(book, &items);
    let press = Press { book, frame: Frame::new(book), types, items };
    let plans = sections.iter().map(|section| press.plan_puzzles(section));
    let plans = plans.collect::<Result<Vec<_>, _>>();
    types.check()?;
    let plans = plans?;
    press.check_title()?;
    let answers = if book.solutions { press.plan_solutions()? } else { Vec::new() };

    let (mut topics, mut page) = (Vec::new(), 0);
    for (Section { heading, items }, plan) in sections.iter().zip(&plans) {
        let name = heading.clone().unwrap_or_else(|| press.say("puzzles"));
        topics.push(Topic { name, puzzles: Some(items.clone()), page });
        page += plan.len();
    }
    topics.extend(book.solutions.then(|| Topic {
        name: press.say("solutions"),
        puzzles: None,
        page,
    }));

    let mut file = File::new(book, types);
    let first = if book.front { Front::new(&press, &topics).write(&mut file)? } else { 0 };
    let puzzle_pages = page_numbers(book, first, plans.iter().flatten());
    let solution_pages = page_numbers(book, first + page, answers.iter());
    for ((section, plan), topic) in sections.iter().zip(&plans).zip(topics) {
        file.bookmark(topic.name);
        for sheet in plan {
            file.page(|pen, number| {
                press.write_puzzles(section, sheet, &solution_pages, number, pen)
            })?;
        }
    }
    for sheet in &answers {
        if sheet.items.start == 0 {
            file.bookmark(press.say("solutions"));
        }
        file.page(|pen, number| press.write_solutions(sheet, &puzzle_pages, number, pen))?;
    }
    file.finish()
}

impl Press<'_> {
    fn write_puzzles(
        &self,
        section: &Section,
        sheet: &Sheet,
        solutions: &[u64],
        number: u64,
        pen: &mut Pen,
    ) {
        let Sheet { ref items, grids, shares_rules } = *sheet;
        let (heading, is_first) = (section.heading.as_deref(), items.start == section.items.start);
        self.write_margins(heading.filter(|_| !is_first), number, pen);
        let rules = if shares_rules { &self.items[items.start].rules[..] } else { &[] };
        self.write_head(&self.head(heading.filter(|_| is_first), self.book.worksheet, rules), pen);
        for (slot, index) in items.clone().enumerate() {
            let (puzzle, corner) = (self.items[index].puzzle, grids.corner(self.frame, slot));
            self.write_number(index, corner, grids.side, pen);
            let height = self.write_scene(&puzzle.scene(), corner, grids.side, pen);
            self.write_caption(index, corner, grids.side, pen);
            let notes = self.notes(index, shares_rules, grids.side, grids.text.0);
            notes.write(pen, corner + Point((grids.side - grids.text.0) / 2.0, height), LEFT);
            // A pupil is not told where the answers are.
            if let Some(page) =
                solutions.get(index).filter(|_| puzzle.solution.is_some() && !self.book.worksheet)
            {
                let note = WORDS.phrase("solution-on").with("page", page.to_string());
                let size = (0.68 * self.frame.caption(grids.side)).max(self.frame.least);
                let at = corner + Point(grids.side, height + notes.height() + 1.6 * size);
                pen.text(&note.text(self.book.language), (Style::Regular, size), at, RIGHT);
            }
        }
    }

    fn write_solutions(&self, sheet: &Sheet, puzzles: &[u64], number: u64, pen: &mut Pen) {
        let heading = self.solutions_heading().filter(|_| sheet.items.start == 0);
        self.write_margins(
            heading.is_none().then(|| self.say("solutions")).as_deref(),
            number,
            pen,
        );
        self.write_head(&self.head(heading.as_deref(), false, &[]), pen);
        let side = sheet.grids.side;
        for (slot, index) in sheet.items.clone().enumerate() {
            let (puzzle, corner) = (self.items[index].puzzle, sheet.grids.corner(self.frame, slot));
            let baseline = self.write_number(index, corner, side, pen);
            let (sudoku, progress) = puzzle.solved();
            self.write_scene(&Scene::variant(&sudoku, &progress), corner, side, pen);
            let note = match puzzle.solution {
                Some(_) => WORDS.phrase("page").with("page", puzzles[index].to_string()),
                None => WORDS.phrase("no-solution"),
            };
            let at = Point(corner.0 + side, baseline);
            pen.text(
                &note.text(self.book.language),
                self.font(Style::Regular, 0.85, side),
                at,
                RIGHT,
            );
        }
    }

    /// Draws as large as a square allows, at its top. Gives the height that it took.
    pub(super) fn write_scene(
        &self,
        scene: &Scene,
        corner: Point,
        side: f32,
        pen: &mut Pen,
    ) -> f32 {
        let plain = scene.sketch(Least::default());
        let size = plain.end - plain.start;
        let cell = side / size.0.max(size.1);
        let sketch = scene.sketch(Least { line: HAIRLINE / cell, text: self.frame.least / cell });
        pen.sketch(&sketch, corner + Point((side - size.0 * cell) / 2.0, 0.0), cell);
        size.1 * cell
    }

    /// The type of a caption, so many times its usual size.
    fn font(&self, style: Style, times: f32, side: f32) -> Type {
        (style, (times * self.frame.caption(side)).max(self.frame.least))
    }

    /// Gives its baseline.
    fn write_number(&self, index: usize, corner: Point, side: f32, pen: &mut Pen) -> f32 {
        let at = corner - Point(0.0, 0.6 * self.frame.caption(side));
        pen.text(&(index + 1).to_string(), self.font(Style::Bold, 1.25, side), at, LEFT);
        at.1
    }

    /// The room in a caption between the number and the level, and where that room starts.
    fn caption_room(&self, index: usize, side: f32) -> (f32, f32) {
        let font = self.font(Style::Regular, 0.9, side);
        let start =
            self.width(&(index + 1).to_string(), self.font(Style::Bold, 1.25, side)) + 0.7 * font.1;
        let level = self.items[index].puzzle.level.map(|it| it.name(self.book.language));
        (
            side - start
                - level.map_or(0.0, |name| self.width(&name, font) + (GAUGE + 0.7) * font.1),
            start,
        )
    }

    pub(super) fn has_room_for_name(&self, index: usize, side: f32) -> bool {
        let name = &self.items[index].name;
        name.is_empty()
            || self.width(name, self.font(Style::Bold, 0.9, side))
                <= self.caption_room(index, side).0
    }

    /// The name if it fits, and the level with a gauge of it.
    fn write_caption(&self, index: usize, corner: Point, side: f32, pen: &mut Pen) {
        let (item, (room, start)) = (&self.items[index], self.caption_room(index, side));
        let at = corner - Point(0.0, 0.6 * self.frame.caption(side));
        if self.has_room_for_name(index, side) && !item.name.is_empty() {
            pen.text(&item.name, self.font(Style::Bold, 0.9, side), at + Point(start, 0.0), LEFT);
        }
        let Some(level) = item.puzzle.level else { return };
        let (font @ (_, size), mut end) =
            (self.font(Style::Regular, 0.9, side), at + Point(side, 0.0));
        if room > -size {
            for (place, mark) in Level::ALL.into_iter().rev().enumerate() {
                let back = Point(PIP + place as f32 * PIP_PITCH, (DIGIT_HEIGHT + PIP) / 2.0);
                pen.pip(end - back * size, PIP * size, mark <= level);
            }
            end.0 -= GAUGE * size;
        }
        pen.text(&level.name(self.book.language), font, end, RIGHT);
    }
}
