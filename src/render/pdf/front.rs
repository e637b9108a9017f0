//! What comes before the puzzles: the title page, the contents, and how to play.

use std::ops::Range;

use super::file::File;
use super::layout::{Frame, LEADING, MM};
use super::pen::{LEFT, MIDDLE, Pen, RIGHT, Type};
use super::press::{Column, HEADING_SIZE, Press};
use super::typeset::{Style, one_line};
use super::{BookError, Puzzle, WORDS};
use crate::render::scene::{LARGEST_DIGIT, Point, Scene, View};
use crate::render::statement::sentences;
use crate::variant::{Filling, Layout, Sudoku};

/// The puzzles that show how to play: one for a book of small grids, and one for any other.
const SMALL_EXAMPLE: &str = "1.3..4.2.1.34.2.";
const EXAMPLE: &str =
    "3....51.9....1.67.1.64.....521..8..784759132.6..7..851.....621..18.5....26.1....8";

/// A line of the contents.
pub(super) struct Topic {
    pub(super) name: String,
    pub(super) puzzles: Option<Range<usize>>,
    /// Its page, from 0 at the first page after the front matter.
    pub(super) page: usize,
}

/// What is not cut by the end of a page.
enum Block<'a> {
    Text(Column),
    /// A line of the contents. Without a topic it is that of how to play.
    Entry(Column, Option<&'a Topic>),
    /// A puzzle beside its solution, and the side of each.
    Example(Box<Puzzle>, f32),
}

/// Blocks, each with its top.
type Page<'a> = Vec<(f32, Block<'a>)>;

pub(super) struct Front<'a> {
    press: &'a Press<'a>,
    pages: Vec<Page<'a>>,
    /// The top of what is left of the last page.
    top: f32,
    /// The index in `pages` at which how to play starts.
    guide: usize,
}

impl<'a> Front<'a> {
    pub(super) fn new(press: &'a Press<'a>, topics: &'a [Topic]) -> Self {
        let mut front = Self { press, pages: Vec::new(), top: 0.0, guide: 0 };
        front.start("contents");
        let Frame { width, em, .. } = press.frame;
        for topic in [None].into_iter().chain(topics.iter().map(Some)) {
            let name = topic.map_or_else(|| press.say("how-to-play"), Topic::label);
            let column = front.column(&name, (Style::Regular, em), width - 4.0 * em);
            front.add(column.height() + 0.3 * em, 0.0, Block::Entry(column, topic));
        }
        front.guide = front.pages.len();
        front.start("how-to-play");
        front.add_guide();
        front
    }

    /// Adds the pages to `file`, and gives their number.
    pub(super) fn write(&self, file: &mut File) -> Result<usize, BookError> {
        let (press, book) = (self.press, self.press.book);
        // In a bound book the contents and the puzzles each start on a right-hand page.
        let to_the_right =
            |page| page + usize::from(book.is_bound() && book.page_number(page).is_multiple_of(2));
        let start = to_the_right(1);
        let end = to_the_right(start + self.pages.len());
        file.page(|pen, _| self.write_title(pen))?;
        (1..start).try_for_each(|_| file.page(|_, _| {}))?;
        for (index, page) in self.pages.iter().enumerate() {
            if index == 0 || index == self.guide {
                file.bookmark(press.say(if index == 0 { "contents" } else { "how-to-play" }));
            }
            let page_of =
                |topic: Option<&Topic>| topic.map_or(start + self.guide, |it| end + it.page);
            file.page(|pen, number| {
                press.write_margins(None, number, pen);
                for (top, block) in page {
                    self.write_block(block, *top, |topic| book.page_number(page_of(topic)), pen);
                }
            })?;
        }
        (start + self.pages.len()..end).try_for_each(|_| file.page(|_, _| {}))?;
        Ok(end)
    }

    fn write_title(&self, pen: &mut Pen) {
        let (press, book) = (self.press, self.press.book);
        let (Frame { width, height, em, .. }, title) = (press.frame, one_line(&book.title));
        let words = title.split(' ').map(|word| press.width(word, (Style::Title, 1.0)));
        // The longest word keeps to one line, unless it is a sentence written without spaces.
        let size = (0.98 * width / words.fold(1.0, f32::max)).clamp(1.6 * em, 3.6 * em);
        let mut column = self.column(&title, (Style::Title, size), width);
        column.skip(em);
        let count = WORDS.phrase(if book.solutions { "count-with-solutions" } else { "count" });
        let count = count.with("count", press.items.len()).text(book.language);
        column.add(press.types, &count, (Style::Regular, 1.4 * em), width);
        if let Some(author) = &book.author {
            column.skip(4.0 * em);
            column.add(press.types, &one_line(author), (Style::Title, 1.4 * em), width);
        }
        column.write(pen, Point(width / 2.0, (height - column.height()).max(0.0) * 0.35), MIDDLE);
    }

    fn write_block(
        &self,
        block: &Block,
        top: f32,
        page: impl Fn(Option<&Topic>) -> u64,
        pen: &mut Pen,
    ) {
        let (press, Frame { width, em, .. }) = (self.press, self.press.frame);
        match block {
            Block::Text(column) => column.write(pen, Point(0.0, top), LEFT),
            Block::Entry(column, topic) => {
                column.write(pen, Point(0.0, top), LEFT);
                let (font, baseline) =
                    ((Style::Regular, em), top + column.height() - (LEADING - 1.0) * em);
                let end = width
                    - pen.text(&page(*topic).to_string(), font, Point(width, baseline), RIGHT);
                pen.leader(
                    press.width(column.last_line(), font) + 0.6 * em,
                    end - 0.6 * em,
                    baseline,
                );
            }
            Block::Example(puzzle, side) => {
                let (sudoku, progress) = puzzle.solved();
                let left = Point(width / 2.0 - side - em, top);
                press.write_scene(&puzzle.scene(), left, *side, pen);
                press.write_scene(
                    &Scene::variant(&sudoku, &progress),
                    left + Point(side + 2.0 * em, 0.0),
                    *side,
                    pen,
                );
            }
        }
    }

    fn add_guide(&mut self) {
        let (press, language) = (self.press, self.press.book.language);
        let example = self.example();
        let mut told = sentences(&example.sudoku, View::Picture, language);
        self.paragraph(&told[0]);
        self.paragraph(&press.say("guide-logic"));
        let (Frame { width, em, least, .. }, size) =
            (press.frame, f32::from(example.sudoku.layout().size()));
        let side = (width / 2.0 - em).min(size * (8.0 * MM).max(2.0 * least));
        if side * LARGEST_DIGIT >= least * size {
            self.add(side + 1.5 * em, 0.0, Block::Example(example.into(), side));
        }
        for id in ["guide-digit", "guide-cell", "guide-levels"] {
            self.paragraph(&press.say(id));
        }
        let mut kind = None;
        for item in &press.items {
            for sentence in sentences(&item.puzzle.sudoku, View::Picture, language) {
                if told.contains(&sentence) {
                    continue;
                }
                if kind.replace(&item.kind) != Some(&item.kind) {
                    self.top += 0.4 * em;
                    let column = self.column(&item.kind, (Style::Bold, 1.15 * em), width);
                    self.add(column.height(), 4.0 * em, Block::Text(column));
                }
                self.paragraph(&sentence);
                told.push(sentence);
            }
        }
    }

    fn example(&self) -> Puzzle {
        let is_small = self.press.items.iter().all(|item| item.puzzle.sudoku.layout().size() < 9);
        let (size, text) = if is_small { (4, SMALL_EXAMPLE) } else { (9, EXAMPLE) };
        let parts = Layout::new(size).and_then(|layout| Ok((layout, text.parse::<Filling>()?)));
        let sudoku = parts.and_then(|(layout, givens)| Sudoku::new(layout, givens, Vec::new()));
        Puzzle::new(sudoku.expect("the examples are sound"))
    }

    fn column(&self, text: &str, font: Type, width: f32) -> Column {
        let mut column = Column::default();
        column.add(self.press.types, text, font, width);
        column
    }

    /// Starts a page with this heading.
    fn start(&mut self, id: &'static str) {
        let Frame { width, em, .. } = self.press.frame;
        let column = self.column(&self.press.say(id), (Style::Bold, HEADING_SIZE * em), width);
        self.top = f32::INFINITY;
        self.add(column.height() + 0.5 * em, 0.0, Block::Text(column));
    }

    fn paragraph(&mut self, text: &str) {
        let Frame { width, em, .. } = self.press.frame;
        let column = self.column(text, (Style::Regular, em), width);
        self.add(column.height() + 0.6 * em, 0.0, Block::Text(column));
    }

    /// Puts a block on the last page if that leaves `spare` room under it, and else on a new one.
    fn add(&mut self, height: f32, spare: f32, block: Block<'a>) {
        let (top, bottom) = self.press.frame.body();
        if self.top + height + spare > bottom - self.press.frame.em {
            self.pages.push(Vec::new());
            self.top = top;
        }
        self.pages.last_mut().expect("a page was started").push((self.top, block));
        self.top += height;
    }
}

impl Topic {
    /// Its name, with the numbers of its puzzles.
    fn label(&self) -> String {
        match &self.puzzles {
            Some(puzzles) if puzzles.len() > 1 => {
                format!("{} ({}–{})", self.name, puzzles.start + 1, puzzles.end)
            }
            Some(puzzles) => format!("{} ({})", self.name, puzzles.end),
            None => self.name.clone(),
        }
    }
}
