//! The tokens that JSON and the array literals of most languages have in common.

use crate::formats::LONGEST_LINE;
use crate::formats::text::fold_character;

pub enum Token {
    Open(char),
    Close(char),
    Comma,
    Colon,
    Scalar(Scalar),
    /// A string that its line does not close.
    Broken,
}

pub struct Scalar {
    pub text: String,
    pub is_quoted: bool,
    /// Whether it was past the limit, so that only its start was kept.
    pub is_cut: bool,
}

impl Scalar {
    pub fn is_identifier(&self) -> bool {
        !self.is_quoted && self.text.starts_with(char::is_alphabetic)
    }
}

#[derive(Clone, Copy, Default)]
enum State {
    #[default]
    Between,
    Slash,
    Quoted {
        quote: char,
        after_backslash: bool,
    },
    LineComment,
    BlockComment {
        after_star: bool,
    },
}

/// Takes a character at a time, so that the text may be cut anywhere.
#[derive(Default)]
pub struct Tokens {
    state: State,
    text: String,
    pub ready: Vec<Token>,
}

impl Tokens {
    pub fn push(&mut self, character: char) {
        self.state = match (self.state, character) {
            (State::LineComment, _) | (State::Slash, '/') => State::LineComment,
            (State::Slash, '*') => State::BlockComment { after_star: false },
            (State::BlockComment { after_star: true }, '/') => State::Between,
            (State::BlockComment { .. }, _) => State::BlockComment { after_star: character == '*' },
            (State::Quoted { quote, after_backslash }, _) => {
                self.quoted(character, quote, after_backslash)
            }
            (State::Between | State::Slash, _) => self.unquoted(character),
        };
    }

    pub fn end_line(&mut self) {
        match self.state {
            State::BlockComment { .. } => return,
            State::Quoted { .. } => {
                self.text.clear();
                self.ready.push(Token::Broken);
            }
            _ => self.end_word(),
        }
        self.state = State::Between;
    }

    fn quoted(&mut self, character: char, quote: char, after_backslash: bool) -> State {
        // A word processor's quotes differ at the two ends.
        let closes = character == quote
            || !quote.is_ascii() && fold_character(character) == fold_character(quote);
        if closes && !after_backslash {
            let text = std::mem::take(&mut self.text);
            let is_cut = text.len() > LONGEST_LINE;
            let unescaped = || serde_json::from_str(&format!("\"{text}\"")).ok();
            let text = text.contains('\\').then(unescaped).flatten().unwrap_or(text);
            self.ready.push(Token::Scalar(Scalar { text, is_quoted: true, is_cut }));
            return State::Between;
        }
        self.keep(character);
        State::Quoted { quote, after_backslash: character == '\\' && !after_backslash }
    }

    fn unquoted(&mut self, character: char) -> State {
        let (token, state) = match fold_character(character) {
            opener @ ('[' | '{' | '(') => (Some(Token::Open(opener)), State::Between),
            closer @ (']' | '}' | ')') => (Some(Token::Close(closer)), State::Between),
            ',' | ';' => (Some(Token::Comma), State::Between),
            ':' => (Some(Token::Colon), State::Between),
            '"' | '\'' => (None, State::Quoted { quote: character, after_backslash: false }),
            '#' => (None, State::LineComment),
            '/' => (None, State::Slash),
            ' ' | '\t' | '|' | '\\' => (None, State::Between),
            other => {
                self.keep(other);
                return State::Between;
            }
        };
        self.end_word();
        self.ready.extend(token);
        state
    }

    fn keep(&mut self, character: char) {
        if self.text.len() <= LONGEST_LINE {
            self.text.push(character);
        }
    }

    fn end_word(&mut self) {
        if !self.text.is_empty() {
            let text = std::mem::take(&mut self.text);
            let is_cut = text.len() > LONGEST_LINE;
            self.ready.push(Token::Scalar(Scalar { text, is_quoted: false, is_cut }));
        }
    }
}
