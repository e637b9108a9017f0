//! Cuts a stream into lines, with any ending and in any mix of encodings.

use std::borrow::Cow;
use std::io::{self, Read};

use super::decode::{self, Decode};
use super::source::Source;

/// The most that is read at once, and the longest piece.
const PIECE: usize = 64 << 10;

/// A line, or part of a long one.
pub struct Piece<'a> {
    pub number: u64,
    pub text: Cow<'a, str>,
    pub ends_line: bool,
}

pub struct Lines<R> {
    source: Source<R>,
    decode: Decode,
    buffer: Vec<u8>,
    start: usize,
    end: usize,
    /// How many bytes from `start` are known to hold no line ending.
    searched: usize,
    lines_ended: u64,
    /// The last line ended in CR, so an LF that follows belongs to it.
    after_return: bool,
    within_line: bool,
    ended: bool,
}

impl<R: Read> Lines<R> {
    pub fn new(bytes: R, decode: Decode) -> Self {
        Self {
            source: Source::new(bytes, decode),
            decode,
            buffer: Vec::new(),
            start: 0,
            end: 0,
            searched: 0,
            lines_ended: 0,
            after_return: false,
            within_line: false,
            ended: false,
        }
    }

    #[cfg(feature = "images")]
    pub fn take_picture(&mut self) -> Option<Vec<u8>> {
        self.source.picture.take()
    }

    pub fn has_ended(&self) -> bool {
        self.ended
    }

    /// How many lines have been taken.
    pub fn count(&self) -> u64 {
        self.lines_ended
    }

    /// What has been read and not yet taken.
    pub fn waiting(&self) -> &[u8] {
        &self.buffer[self.start..self.end]
    }

    /// Takes whole lines off the front of [`waiting`](Self::waiting).
    pub fn skip(&mut self, bytes: usize, lines: u64) {
        if bytes > 0 {
            self.start += bytes;
            self.lines_ended += lines;
            self.after_return = self.buffer[self.start - 1] == b'\r';
            self.searched = 0;
        }
    }

    /// The next piece, if it has been read.
    pub fn next(&mut self) -> Option<Piece<'_>> {
        self.skip_line_feed();
        let (start, number) = (self.start, self.lines_ended + 1);
        let window = &self.buffer[start..self.end.min(start + PIECE)];
        let ending = memchr::memchr2(b'\n', b'\r', &window[self.searched..]);
        let (length, taken, ends_line) = match ending.map(|at| at + self.searched) {
            Some(at) => (at, at + 1 + usize::from(window[at..].starts_with(b"\r\n")), true),
            None if window.len() == PIECE => (safe_cut(window), safe_cut(window), false),
            None if self.ended && (self.within_line || !window.is_empty()) => {
                (window.len(), window.len(), true)
            }
            None => {
                self.searched = window.len();
                return None;
            }
        };
        self.within_line = !ends_line;
        self.skip(taken, ends_line.into());
        let text = text_of(&self.buffer[start..start + length], self.decode);
        Some(Piece { number, text, ends_line })
    }

    /// Reads once, which may wait. It is for when [`next`](Self::next) has nothing.
    pub fn refill(&mut self) -> io::Result<()> {
        if self.buffer.is_empty() {
            self.buffer = vec![0; 2 * PIECE];
        }
        if self.start > 0 {
            self.buffer.copy_within(self.start..self.end, 0);
            (self.start, self.end) = (0, self.end - self.start);
        }
        let count = self.source.read(&mut self.buffer[self.end..self.end + PIECE])?;
        self.end += count;
        self.ended = count == 0;
        self.skip_line_feed();
        Ok(())
    }

    fn skip_line_feed(&mut self) {
        if self.start < self.end && std::mem::take(&mut self.after_return) {
            self.start += usize::from(self.buffer[self.start] == b'\n');
            self.searched = 0;
        }
    }
}

/// A place near the end that is not inside a character: after a byte too low to be part of one in
/// GBK, or else before the start of one in UTF-8.
fn safe_cut(bytes: &[u8]) -> usize {
    let mut near_end = bytes.len() / 2..bytes.len();
    let after_low = near_end.clone().rfind(|&at| bytes[at - 1] < b'0');
    after_low.or_else(|| near_end.rfind(|&at| bytes[at] & 0xc0 != 0x80)).unwrap_or(bytes.len())
}

fn text_of(bytes: &[u8], decode: Decode) -> Cow<'_, str> {
    let text = std::str::from_utf8(bytes)
        .map_or_else(|_| decode::text_of(bytes, decode).into(), Cow::from);
    if text.contains('\x1b') { without_colours(&text).into() } else { text }
}

/// Text copied from a terminal may keep its colour codes, whose numbers are not cells.
fn without_colours(text: &str) -> String {
    let mut parts = text.split("\x1b[");
    let first = parts.next().unwrap_or_default().to_owned();
    parts.fold(first, |plain, part| {
        let rest = part.trim_start_matches(|c: char| c.is_ascii_digit() || c == ';');
        plain + rest.strip_prefix(['m', 'K']).unwrap_or(part)
    })
}
