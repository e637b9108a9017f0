//! Puzzles in brackets: JSON, JSON Lines, and array literals with the source code around them.
//!
//! One lenient parser serves them all. It builds no tree: as each bracket closes, its contents
//! shrink to a cell, a row, a puzzle or nothing, so memory does not grow with the document.

mod list;
mod object;
mod tokens;
mod transcript;

use self::list::{List, Value};
use self::object::Object;
use self::tokens::{Scalar, Token, Tokens};
use self::transcript::Transcript;
use super::grid::{Kind, Row, Square, classify};
use super::text::fold;
use super::{
    Column, DEEPEST_NESTING, Found, LARGEST_DOCUMENT, ReadError, ReadOptions, cells, line,
};

/// A bracket that is open.
#[derive(Default)]
struct Frame {
    opener: char,
    line: u64,
    list: List,
    /// Present once a name and a colon show that the brackets are an object.
    object: Option<Object>,
    /// Whether the names are quoted, as in data and seldom in code.
    is_json: bool,
    /// Where the brackets begin in the transcript.
    start: usize,
    /// Whether a record has come from inside, at any depth.
    holds_records: bool,
    /// Whether an element was a grid with blanks.
    holds_puzzle: bool,
    /// A list that is an element of another, and so may be one record's fields.
    is_tuple: bool,
}

impl Frame {
    /// Whether it would be a loss to drop what is in the bracket.
    fn has_begun(&self) -> bool {
        self.is_json || !self.list.is_empty() && !self.list.is_wordy()
    }

    /// Whether each element stands for a puzzle.
    fn is_collection(&self) -> bool {
        self.opener == '[' && !self.is_tuple
    }

    fn wants_name(&self) -> bool {
        self.is_json && self.object.as_ref().is_some_and(|object| object.key.is_none())
    }
}

#[derive(Default)]
pub(super) struct Literal {
    tokens: Tokens,
    frames: Vec<Frame>,
    /// The last scalar, until the next token shows whether it is a name.
    scalar: Option<Scalar>,
    transcript: Transcript,
    options: ReadOptions,
    /// The bytes since the outermost bracket opened.
    size: usize,
    line: u64,
    /// The last record was an object on a line of its own, so the next one will be too.
    is_json_lines: bool,
    pub found: Vec<Found>,
    /// Rows that no bracket gathers into a grid.
    pub rows: Vec<Row>,
    pub name: Option<String>,
}

impl Literal {
    pub fn new(options: ReadOptions) -> Self {
        Self { options, ..Self::default() }
    }

    pub fn is_open(&self) -> bool {
        !self.frames.is_empty()
    }

    /// Reads a line, or the next piece of one.
    pub fn feed(&mut self, number: u64, text: &str, ends_line: bool) {
        if number != self.line && text.starts_with('{') && self.is_cut_short() {
            self.end();
        }
        self.line = number;
        self.size = if self.is_open() { self.size } else { 0 } + text.len() + 1;
        if self.size > LARGEST_DOCUMENT {
            return self.give_up("a JSON value may take 256 MiB at most; use one object a line");
        }
        text.chars().for_each(|character| self.tokens.push(character));
        if ends_line {
            self.tokens.end_line();
        }
        let mut ready = std::mem::take(&mut self.tokens.ready);
        for token in ready.drain(..) {
            if matches!(token, Token::Open(_)) && self.frames.len() == DEEPEST_NESTING {
                return self.give_up("brackets may be nested 64 deep at most");
            }
            self.token(token);
        }
        self.tokens.ready = ready;
        if ends_line {
            self.end_line();
        }
    }

    /// Closes what is open, as an error if it had begun to be a puzzle.
    pub fn end(&mut self) {
        let innermost = self.frames.iter().rev().take_while(|frame| !frame.holds_records);
        let unfinished = innermost.filter(|frame| frame.has_begun()).last();
        let unclosed = |Frame { opener, line, .. }: &Frame| {
            ReadError::new(*line, format_args!("this `{opener}` is never closed"))
        };
        // A document that stops between records has lost some, though none is damaged.
        let cut_short = self.frames.iter().find(|frame| frame.is_json).map(unclosed);
        self.found.extend(unfinished.map(unclosed).or(cut_short.map(ReadError::fatal)).map(Err));
        self.frames.clear();
        self.tokens = Tokens::default();
    }

    fn give_up(&mut self, cause: &str) {
        self.frames.clear();
        self.found.push(Err(ReadError::new(self.line, cause).fatal()));
    }

    /// Whether a `{` cannot come next, so that the object before it must have lost its end.
    fn is_cut_short(&self) -> bool {
        let ([outermost, .., innermost] | [outermost @ innermost]) = &self.frames[..] else {
            return false;
        };
        innermost.wants_name() || outermost.is_json && !innermost.list.is_empty()
    }

    fn end_line(&mut self) {
        self.take_scalar();
        if self.is_json_lines && self.frames.first().is_some_and(|frame| frame.opener == '{') {
            self.frames[0].is_json = true;
            if self.frames[0].object.is_some() || !self.frames[0].list.is_empty() {
                self.end();
            }
        }
        let code = self.frames.iter().take_while(|frame| !frame.is_json && frame.list.is_wordy());
        self.frames.drain(..code.count());
        if !self.is_open() {
            self.tokens = Tokens::default();
        }
    }

    fn token(&mut self, token: Token) {
        let start = self.transcript.position();
        if self.options.keep_columns {
            self.transcript.push(&token);
        }
        match token {
            Token::Colon if self.take_key() => return,
            // In `Some(5)` or `vec![`, the word belongs to the bracket.
            Token::Open(_) => drop(self.scalar.take_if(|scalar| scalar.is_identifier())),
            _ => {}
        }
        self.take_scalar();
        match (token, self.frames.last_mut()) {
            (Token::Open(opener), outer) => {
                let is_tuple = outer.is_some_and(|outer| outer.opener == '[');
                self.frames.push(Frame {
                    opener,
                    line: self.line,
                    start,
                    is_tuple,
                    ..Frame::default()
                });
            }
            (Token::Close(closer), _) => self.close(closer),
            (Token::Scalar(scalar), _) => self.scalar = Some(scalar),
            (Token::Broken, Some(frame)) => frame.list.push(Value::Word("\"".to_owned())),
            _ => {}
        }
    }

    fn take_key(&mut self) -> bool {
        let may_have_keys = |frame: &&mut Frame| {
            frame.opener == '{' && (frame.object.is_some() || frame.list.is_empty())
        };
        let Some(frame) = self.frames.last_mut().filter(may_have_keys) else { return false };
        let Some(Scalar { text, is_quoted }) = self.scalar.take() else { return false };
        frame.is_json |= is_quoted;
        frame.object.get_or_insert_default().key = Some(text);
        true
    }

    fn take_scalar(&mut self) {
        let Some(Scalar { text, is_quoted }) = self.scalar.take() else { return };
        let Some(frame) = self.frames.last() else { return };
        let is_member = frame.object.as_ref().is_some_and(|object| object.key.is_some());
        let is_among_puzzles = frame.holds_records && frame.is_collection();
        let value = match line::field(&text) {
            Some(puzzle) => Value::Puzzle(puzzle.map_err(|fault| fault.on(self.line, &text))),
            None if is_member => Value::Nothing,
            None if is_among_puzzles && (is_quoted || text == "null") => {
                Value::Puzzle(Err(stray(self.line)))
            }
            None => element(&text, self.line),
        };
        self.give(value, text, !is_quoted);
    }

    fn close(&mut self, closer: char) {
        let Some(frame) = self.frames.pop() else { return };
        let is_balanced = matches!((frame.opener, closer), ('[', ']') | ('{', '}') | ('(', ')'));
        let text = self.transcript.since(frame.start);
        let Some(object) = frame.object else {
            let value = frame.list.close(frame.line, frame.opener == '(' && is_balanced);
            let is_line = self.is_json_lines && frame.opener == '{' && !self.is_open();
            if is_line && matches!(value, Value::Nothing) && !frame.holds_records {
                self.found.push(Err(ReadError::new(frame.line, "this object holds no puzzle")));
            }
            return self.give(value, text, true);
        };
        let is_among_records = self.frames.last().is_none_or(|outer| {
            outer.object.is_none() && (outer.holds_records || self.frames.len() == 1)
        });
        let must_hold = frame.is_json && is_among_records && !frame.holds_records;
        if !self.is_open() {
            self.is_json_lines = frame.is_json && frame.line == self.line;
        }
        let records = object.close(frame.line, must_hold, &self.options);
        self.emit(records);
        self.give(Value::Nothing, text, true);
    }

    /// Hands a value to the bracket around it. `text` is the value as it was written.
    fn give(&mut self, value: Value, text: String, is_bare: bool) {
        if let Some(Frame { object: Some(object), .. }) = self.frames.last_mut()
            && let Some(name) = object.key.take()
        {
            let is_json = is_bare && serde_json::from_str::<serde::de::IgnoredAny>(&text).is_ok();
            let puzzle = if let Value::Puzzle(puzzle) = value { Some(puzzle) } else { None };
            let records = object.push(Column { name, value: text, is_json }, puzzle, &self.options);
            return self.emit(records);
        }
        match (value, self.frames.last_mut()) {
            // In a pair, the full grid is the solution.
            (Value::Puzzle(Ok(grid)), Some(Frame { is_tuple: true, holds_puzzle: true, .. }))
                if cells::is_full(&grid) => {}
            (Value::Puzzle(puzzle), frame) => {
                let mut records = Vec::new();
                if let Some(frame) = frame {
                    let earlier = if frame.is_collection() { frame.list.take_words() } else { 0 };
                    records.resize_with(earlier, || Err(stray(frame.line)));
                    frame.holds_puzzle |= puzzle.as_ref().is_ok_and(|grid| !cells::is_full(grid));
                }
                records.push(puzzle.map(Into::into));
                self.emit(records);
            }
            (value, Some(frame)) => frame.list.push(value),
            (Value::Row(row), None) => self.rows.push(row),
            _ => {}
        }
    }

    fn emit(&mut self, mut records: Vec<Found>) {
        let mut objects = self.frames.iter().filter_map(|frame| frame.object.as_ref());
        if records.is_empty()
            || !objects.clone().all(|object| object.may_hold_records(&self.options))
        {
            return;
        }
        if self.name.is_none() && self.frames.iter().any(|frame| !frame.holds_records) {
            self.name = objects.find_map(Object::title);
        }
        self.frames.iter_mut().for_each(|frame| frame.holds_records = true);
        self.found.append(&mut records);
    }
}

fn stray(line: u64) -> ReadError {
    ReadError::new(line, "an element of this list is not a puzzle")
}

/// A scalar in a list: a cell, or a string that is a whole row.
fn element(text: &str, line: u64) -> Value {
    let folded = fold(text);
    if let Some(square) = Square::from_field(&folded) {
        return Value::Square(square);
    }
    match Some(&folded).filter(|text| text.len() >= 7).map(|text| classify(text)) {
        Some(Kind::Row(row)) => Value::Row(Row { line, text: text.to_owned(), ..row }),
        Some(Kind::Rule) => Value::Nothing,
        _ => Value::Word(text.chars().take(20).collect()),
    }
}
