//! A puzzle that is spread over several lines.

use super::{LARGEST_TEXT, Reading, iss, refuse, text};

pub struct Passage {
    text: String,
    kind: Kind,
    is_too_long: bool,
}

enum Kind {
    /// Our own text, which ends at its brace.
    Own { is_closed: bool },
    /// An ISS string with one constraint on each line.
    Iss { has_grid: bool },
}

impl Passage {
    /// The passage that `line` begins, if more lines may belong to it.
    pub fn begin(line: &str) -> Option<Self> {
        let line = line.trim();
        let kind = match text::opens(line) {
            true => (!text::closes(line)).then_some(Kind::Own { is_closed: false }),
            false => iss::is_one_item(line).then(|| Kind::Iss { has_grid: iss::is_grid(line) }),
        };
        Some(Self { kind: kind?, text: line.to_owned(), is_too_long: false })
    }

    /// Adds the line if it belongs to this puzzle.
    pub fn takes(&mut self, line: &str) -> bool {
        let line = line.trim();
        match &mut self.kind {
            // A puzzle that lacks its brace does not swallow the next.
            Kind::Own { is_closed } if *is_closed || text::opens(line) => return false,
            Kind::Own { is_closed } => *is_closed = text::closes(line),
            Kind::Iss { .. } if line.starts_with('#') => {}
            // Two whole grids of givens are two puzzles.
            Kind::Iss { has_grid }
                if !iss::is_one_item(line) || *has_grid && iss::is_grid(line) =>
            {
                return false;
            }
            Kind::Iss { has_grid } => *has_grid |= iss::is_grid(line),
        }
        self.is_too_long |= self.text.len() + line.len() >= LARGEST_TEXT;
        if !self.is_too_long {
            self.text.extend(["\n", line]);
        }
        true
    }

    /// Whether no further line can belong to it.
    pub fn is_whole(&self) -> bool {
        matches!(self.kind, Kind::Own { is_closed: true })
    }

    /// Whether it is known to go on, so that a pause in the input does not end it.
    pub fn needs_end(&self) -> bool {
        matches!(self.kind, Kind::Own { is_closed: false })
    }

    pub fn finish(self) -> Reading {
        match self.kind {
            _ if self.is_too_long => refuse!("this puzzle is over 1 MiB long, which is the limit"),
            Kind::Own { .. } => text::parse(&self.text),
            Kind::Iss { .. } => iss::parse(&self.text),
        }
    }
}
