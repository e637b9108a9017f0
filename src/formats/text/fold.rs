//! Reduces the many ways to type a digit, a blank or a frame to one each, in ASCII.

use std::borrow::Cow;

pub fn fold(text: &str) -> Cow<'_, str> {
    if text.bytes().all(|byte| matches!(byte, b' '..=b'~' | b'\t')) {
        return text.into();
    }
    text.chars().flat_map(expand).collect::<String>().into()
}

/// The offset in `text` of what has this offset in `fold(text)`.
pub fn unfolded_offset(text: &str, offset: usize) -> usize {
    let mut folded = 0;
    for (unfolded, character) in text.char_indices() {
        if folded >= offset {
            return unfolded;
        }
        folded += expand(character).map(char::len_utf8).sum::<usize>();
    }
    text.len()
}

fn expand(character: char) -> impl Iterator<Item = char> {
    let times = match character {
        '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' => 0,
        // Word processors make this of three dots.
        '…' => 3,
        _ => 1,
    };
    std::iter::repeat_n(fold_character(character), times)
}

pub fn fold_character(character: char) -> char {
    match character {
        ' '..='~' | '\t' => character,
        '！'..='～' => char::from((u32::from(character) - 0xfee0) as u8),
        '·' | '•' | '∙' | '⋅' | '・' | '･' | '。' | '…' | '□' => '.',
        '×' => 'x',
        '〇' => '0',
        '、' => ',',
        '‐'..='―' | '−' => '-',
        '‘' | '’' => '\'',
        '“' | '”' => '"',
        '【' => '[',
        '】' => ']',
        '│' | '┃' | '║' | '┆' | '┇' | '┊' | '┋' | '╎' | '╏' | '¦' => '|',
        // The other box-drawing characters occur only in rules.
        '\u{2500}'..='\u{257f}' => '=',
        _ if character.is_whitespace() || character.is_control() || character == '\u{feff}' => ' ',
        _ => character,
    }
}
