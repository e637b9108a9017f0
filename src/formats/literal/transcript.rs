//! The latest tokens as JSON, from which a kept column or a variant's reader takes a list or an
//! object.

use super::tokens::{Scalar, Token};
use crate::formats::LONGEST_LINE;

#[derive(Default)]
pub struct Transcript {
    text: String,
    /// How much has been cut from the front.
    forgotten: usize,
}

impl Transcript {
    pub fn position(&self) -> usize {
        self.forgotten + self.text.len()
    }

    /// What came after a position, unless that is past the limit.
    pub fn since(&self, position: usize) -> Option<&str> {
        let text = &self.text[position.checked_sub(self.forgotten)?..];
        (text.len() <= LONGEST_LINE).then_some(text)
    }

    pub fn push(&mut self, token: &Token) {
        if self.text.len() > 2 * LONGEST_LINE {
            let cut = self.text.floor_char_boundary(self.text.len() - LONGEST_LINE);
            self.text.drain(..cut);
            self.forgotten += cut;
        }
        match token {
            Token::Open(bracket) | Token::Close(bracket) => self.text.push(*bracket),
            Token::Comma => self.text.push(','),
            Token::Colon => self.text.push(':'),
            Token::Scalar(Scalar { text, is_quoted: false, .. }) => self.text += text,
            Token::Scalar(Scalar { text, is_quoted: true, .. }) => {
                self.text += &serde_json::Value::from(text.as_str()).to_string();
            }
            Token::Broken => {}
        }
    }
}
