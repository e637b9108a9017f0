//! Solutions, and the lack of one, as people read them.

use std::borrow::Cow;
use std::time::Duration;

use anstyle::Style;
use shudu::Language;
use shudu::variant::{Filling, Sudoku};
use shudu::wording::Phrase;

use crate::commands::search::duration;
use crate::commands::words::{Breach, WORDS, cell_list};
use crate::shell::{Item, Out, draw, style};

pub struct View<'a> {
    item: Item<'a>,
    sudoku: Cow<'a, Sudoku>,
    pub language: Language,
}

impl<'a> View<'a> {
    pub fn new(item: Item<'a>, language: Language) -> Self {
        Self { item, sudoku: item.sudoku(), language }
    }

    fn text(&self, id: &'static str) -> String {
        WORDS.phrase(id).text(self.language)
    }

    /// Says `sentence`, in which the verdict with this id stands out.
    fn conclude(&self, sentence: Phrase, (style, verdict): (Style, &'static str), out: &mut Out) {
        let verdict = out.palette().paint(style, self.text(verdict));
        out.line(sentence.with("verdict", verdict).text(self.language));
    }

    fn state_rules(&self, out: &mut Out) {
        draw::rules(&self.sudoku, self.language).into_iter().for_each(|line| out.line(line));
    }

    pub fn solved(&self, solution: &Filling, proved: bool, took: Duration, out: &mut Out) {
        let givens = self.sudoku.givens();
        let [puzzle, solution] =
            [givens, solution].map(|it| draw::variant(&self.sudoku, it, &[], out.palette()));
        let clues =
            WORDS.phrase("clue-count").with("count", givens.digits().count()).text(self.language);
        out.line(draw::side_by_side((&clues, &puzzle), (&self.text("solution"), &solution)));
        self.state_rules(out);
        let verdict = if proved { "only-solution" } else { "a-solution" };
        self.conclude(
            WORDS.phrase("found-in").with("time", duration(took)),
            (style::GOOD, verdict),
            out,
        );
    }

    pub fn several(&self, first: &Filling, second: &Filling, out: &mut Out) {
        out.fail();
        let squares = self.sudoku.layout().squares().iter().enumerate();
        let differing = squares.filter(|&(cell, _)| first.get(cell) != second.get(cell));
        let differing: Vec<_> = differing.map(|(_, &square)| square).collect();
        let [first, second] =
            [first, second].map(|it| draw::variant(&self.sudoku, it, &differing, out.palette()));
        let captions = ["one-solution", "another-solution"].map(|id| self.text(id));
        out.line(draw::side_by_side((&captions[0], &first), (&captions[1], &second)));
        self.state_rules(out);
        let sentence = WORDS.phrase("differ").with("cells", cell_list(differing, self.language));
        self.conclude(sentence, (style::BAD, "several"), out);
    }

    pub fn unsolvable(&self, out: &mut Out) {
        out.fail();
        let (sudoku, item) = (&*self.sudoku, self.item);
        let breaches =
            Breach::all(&sudoku.check(sudoku.givens()), sudoku.about.symbols, self.language);
        out.line(draw::variant(
            sudoku,
            sudoku.givens(),
            &Breach::cells_of(&breaches),
            out.palette(),
        ));
        self.state_rules(out);
        let cause = match item.in_play() {
            _ if !breaches.is_empty() => "clues-clash",
            Some(position) if position.puzzle() != item.clues.into() => "marks-fail",
            _ if sudoku.rules().is_empty() => "clues-fail",
            _ => "rules-fail",
        };
        self.conclude(WORDS.phrase(cause), (style::BAD, "unsolvable"), out);
        breaches.iter().for_each(|breach| writeln!(out, "  {}", breach.sentence));
    }

    pub fn listed(&self, number: u64, solution: &Filling, out: &mut Out) {
        out.line(
            WORDS
                .phrase("numbered-solution")
                .with("number", number.to_string())
                .text(self.language),
        );
        out.line(draw::variant(&self.sudoku, solution, &[], out.palette()));
    }

    pub fn end_of_list(&self, count: u64, limit: u64, out: &mut Out) {
        let id = if count == limit { "list-limit" } else { "list-end" };
        out.line(WORDS.phrase(id).with("count", count as usize).text(self.language));
    }
}
