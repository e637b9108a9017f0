//! Puzzles in brackets: JSON, JSON Lines, and array literals with the source code around them.
//!
//! One lenient parser serves them all. It builds no tree: as each bracket closes, its contents
//! shrink to a cell, a row, a puzzle or nothing, so memory does not grow with the document.

mod frame;
mod list;
mod members;
mod object;
mod tokens;
mod transcript;
mod values;

use self::frame::Frame;
use self::list::Value;
use self::tokens::{Scalar, Token, Tokens};
use self::transcript::Transcript;
use super::grid::Row;
use super::{DEEPEST_NESTING, Found, LARGEST_DOCUMENT, ReadError, ReadOptions};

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
    pub is_json_lines: bool,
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
        // A line of JSON Lines is one record, even if it is cut short.
        if self.is_json_lines
            && self
                .frames
                .first()
                .is_some_and(|frame| frame.object.as_ref().is_some_and(|it| !it.is_collection))
        {
            self.frames.iter_mut().for_each(|frame| frame.holds_records = false);
        } else {
            self.spill();
        }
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
        self.spill();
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
            } else {
                self.is_json_lines = false;
            }
        }
        let code = self.frames.iter().take_while(|frame| !frame.is_json && frame.list.is_wordy());
        let code = code.count();
        if code > 0 {
            self.spill();
            self.frames.drain(..code);
        }
        if !self.is_open() {
            self.tokens = Tokens::default();
        }
    }

    fn token(&mut self, token: Token) {
        let start = self.transcript.position();
        self.transcript.push(&token);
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
        let Some(Scalar { text, is_quoted, .. }) = self.scalar.take() else { return false };
        frame.is_json |= is_quoted;
        frame.object.get_or_insert_default().key = Some(text);
        true
    }
}
