//! Puzzles in brackets: JSON, JSON Lines, and array literals with the source code around them.
//!
//! One lenient parser serves them all. It builds no tree: as each bracket closes, its contents
//! shrink to a cell, a row, a puzzle or nothing, so memory does not grow with the document.

mod list;
mod object;
mod tokens;

use self::list::{List, Value};
use self::object::Object;
use self::tokens::{Scalar, Token, Tokens};
use super::grid::{Kind, Row, Square, classify};
use super::text::fold;
use super::{
    Column, DEEPEST_NESTING, Found, LARGEST_DOCUMENT, LONGEST_LINE, ReadError, ReadOptions, line,
};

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
    holds_records: bool,
}

#[derive(Default)]
pub(super) struct Literal {
    tokens: Tokens,
    frames: Vec<Frame>,
    /// The last scalar, until the next token shows whether it is a name.
    scalar: Option<Scalar>,
    /// The latest tokens as JSON, from which a kept column takes a list or an object.
    transcript: String,
    /// How much has been cut from the front of the transcript.
    forgotten: usize,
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
    pub fn is_open(&self) -> bool {
        !self.frames.is_empty()
    }

    /// Reads a line, or the next piece of one.
    pub fn feed(&mut self, number: u64, text: &str, ends_line: bool, options: &ReadOptions) {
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
            self.token(token, options);
        }
        self.tokens.ready = ready;
        if ends_line {
            self.end_line(options);
        }
    }

    /// Closes what is open, as an error if it had begun to be a puzzle.
    pub fn end(&mut self) {
        let has_begun =
            |frame: &&Frame| frame.is_json || !frame.list.is_empty() && !frame.list.is_wordy();
        let innermost = self.frames.iter().rev().take_while(|frame| !frame.holds_records);
        if let Some(Frame { opener, line, .. }) = innermost.filter(has_begun).last() {
            self.found
                .push(Err(ReadError::new(*line, format_args!("this `{opener}` is never closed"))));
        } else if let Some(Frame { opener, line, .. }) =
            self.frames.iter().find(|frame| frame.is_json)
        {
            let cause = format!("the input ends before this `{opener}` is closed");
            self.found.push(Err(ReadError::new(*line, cause).fatal()));
        }
        self.frames.clear();
        self.tokens = Tokens::default();
    }

    fn give_up(&mut self, cause: &str) {
        self.frames.clear();
        self.found.push(Err(ReadError::new(self.line, cause).fatal()));
    }

    /// Whether a `{` cannot come next, so that the object before it must have lost its end.
    fn is_cut_short(&self) -> bool {
        let wants_name =
            |frame: &Frame| frame.object.as_ref().is_some_and(|object| object.key.is_none());
        self.frames.last().is_some_and(|frame| {
            frame.is_json && wants_name(frame) || !frame.list.is_empty() && self.frames[0].is_json
        })
    }

    fn end_line(&mut self, options: &ReadOptions) {
        self.take_scalar(options);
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

    fn token(&mut self, token: Token, options: &ReadOptions) {
        let start = self.forgotten + self.transcript.len();
        if options.keep_columns {
            self.transcribe(&token);
        }
        if matches!(token, Token::Colon) && self.take_key() {
            return;
        }
        // In `Some(5)` or `vec![`, the word belongs to the bracket.
        if matches!((&token, &self.scalar), (Token::Open(_), Some(Scalar { is_quoted: false, text })) if text.starts_with(char::is_alphabetic))
        {
            self.scalar = None;
        }
        self.take_scalar(options);
        match token {
            Token::Open(opener) => self.frames.push(Frame {
                opener,
                line: self.line,
                list: List::default(),
                object: None,
                is_json: false,
                start,
                holds_records: false,
            }),
            Token::Close(closer) => self.close(closer, options),
            Token::Scalar(scalar) => self.scalar = Some(scalar),
            Token::Broken => self
                .frames
                .last_mut()
                .into_iter()
                .for_each(|frame| frame.list.push(Value::Word("\"".into()))),
            Token::Comma | Token::Colon => {}
        }
    }

    fn transcribe(&mut self, token: &Token) {
        if self.transcript.len() > 2 * LONGEST_LINE {
            let cut = self.transcript.floor_char_boundary(LONGEST_LINE);
            self.transcript.drain(..cut);
            self.forgotten += cut;
        }
        match token {
            Token::Open(bracket) | Token::Close(bracket) => self.transcript.push(*bracket),
            Token::Comma => self.transcript.push(','),
            Token::Colon => self.transcript.push(':'),
            Token::Scalar(Scalar { text, is_quoted: false }) => self.transcript.push_str(text),
            Token::Scalar(Scalar { text, .. }) => {
                self.transcript += &serde_json::Value::from(&**text).to_string()
            }
            Token::Broken => {}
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

    fn take_scalar(&mut self, options: &ReadOptions) {
        let Some(Scalar { text, is_quoted }) = self.scalar.take() else { return };
        let Some(frame) = self.frames.last() else { return };
        let is_member = frame.object.as_ref().is_some_and(|object| object.key.is_some());
        let value = match (line::field(&text), is_member) {
            (Some(puzzle), _) => Value::Puzzle(puzzle.map_err(|fault| fault.on(self.line, &text))),
            (None, true) => Value::Nothing,
            // Among puzzles, anything else is a damaged one.
            _ if frame.holds_records && frame.opener == '[' && (is_quoted || text == "null") => {
                Value::Puzzle(Err(ReadError::new(
                    self.line,
                    "an element of this list is not a puzzle",
                )))
            }
            _ => element(&text, self.line),
        };
        self.give(value, text, !is_quoted, options);
    }

    fn close(&mut self, closer: char, options: &ReadOptions) {
        let Some(frame) = self.frames.pop() else { return };
        let is_balanced = matches!((frame.opener, closer), ('[', ']') | ('{', '}') | ('(', ')'));
        let text =
            frame.start.checked_sub(self.forgotten).and_then(|start| self.transcript.get(start..));
        let text = text.unwrap_or("null").to_owned();
        let Some(object) = frame.object else {
            let value = frame.list.close(frame.line, frame.opener == '(' && is_balanced);
            return self.give(value, text, true, options);
        };
        let is_among_records = self.frames.last().is_none_or(|outer| {
            outer.object.is_none() && (outer.holds_records || self.frames.len() == 1)
        });
        let must_hold = frame.is_json && is_among_records && !frame.holds_records;
        if !self.is_open() {
            self.is_json_lines = frame.is_json && frame.line == self.line;
        }
        let records = object.close(frame.line, must_hold, options);
        self.emit(records, options);
        self.give(Value::Nothing, text, true, options);
    }

    /// Hands a value to the bracket around it. `text` is the value as it was written.
    fn give(&mut self, value: Value, text: String, is_bare: bool, options: &ReadOptions) {
        if let Some(Frame { object: Some(object), .. }) = self.frames.last_mut()
            && let Some(name) = object.key.take()
        {
            let is_json = is_bare && serde_json::from_str::<serde::de::IgnoredAny>(&text).is_ok();
            let puzzle = if let Value::Puzzle(puzzle) = value { Some(puzzle) } else { None };
            let records = object.push(Column { name, value: text, is_json }, puzzle, options);
            return self.emit(records, options);
        }
        match (value, self.frames.last_mut()) {
            (Value::Puzzle(puzzle), _) => self.emit(vec![puzzle.map(Into::into)], options),
            (value, Some(frame)) => frame.list.push(value),
            (Value::Row(row), None) => self.rows.push(row),
            _ => {}
        }
    }

    fn emit(&mut self, mut records: Vec<Found>, options: &ReadOptions) {
        let mut objects = self.frames.iter().filter_map(|frame| frame.object.as_ref());
        if records.is_empty() || !objects.clone().all(|object| object.may_hold_records(options)) {
            return;
        }
        if self.name.is_none() && self.frames.iter().any(|frame| !frame.holds_records) {
            self.name = objects.find_map(Object::title);
        }
        self.frames.iter_mut().for_each(|frame| frame.holds_records = true);
        self.found.append(&mut records);
    }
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
