//! Saved games, in which more follows the grid of clues: SadMan's sections, Simple Sudoku's moves,
//! and the stack of grids that Simple Sudoku copies to the clipboard.

use super::block::Drawn;
use crate::formats::error::Fault;
use crate::formats::text::Line;
use crate::formats::{Found, ReadError, Record, cells, marks};
use crate::{Candidates, Cell, Digit, DigitSet, Position};

#[derive(Default)]
enum Section {
    #[default]
    None,
    /// The next grid is the clues and the entries together.
    State(u64),
    /// The notes of the rows so far, and the last line that gave some.
    PencilMarks(Vec<DigitSet>, u64),
    /// This many lines remain of a section that says nothing about the position.
    Skipped(usize),
}

/// Holds the last grid until it is clear that nothing more belongs to it.
#[derive(Default)]
pub struct Saved {
    /// Two only while the second may be the middle of a stack.
    held: Vec<Found>,
    section: Section,
    /// Simple Sudoku's frame, with stars for corners, was seen.
    is_stack: bool,
}

impl Saved {
    pub fn is_empty(&self) -> bool {
        self.held.is_empty()
    }

    pub fn is_in_section(&self) -> bool {
        !matches!(self.section, Section::None)
    }

    /// Whether a grid that comes next is a record of its own.
    pub fn is_plain(&self) -> bool {
        !self.is_in_section() && !self.is_stack
    }

    pub fn rule(&mut self, text: &str) {
        self.is_stack |= text.starts_with("*--") && text.ends_with("--*");
    }

    pub fn grid(&mut self, Drawn { found, is_marked }: Drawn, out: &mut Vec<Found>) {
        if let Section::State(line) = std::mem::take(&mut self.section)
            && !self.held.is_empty()
        {
            return self.amend(|game| with_state(game, &found?.position, line));
        }
        let continues = |held: &Found| match (held, &found) {
            (Ok(held), Ok(next)) => next.name.is_none() && follows(&held.position, &next.position),
            _ => false,
        };
        if !(self.is_stack && self.held.last().is_some_and(continues)) {
            self.release(out);
        } else if let (true, Ok(last)) = (is_marked, &found) {
            let state = self
                .held
                .last()
                .and_then(|held| held.as_ref().ok())
                .map(|held| held.position.clues);
            self.held.truncate(1);
            self.amend(|game| {
                let entries = cells::entries(&game.clues, &state.unwrap_or_default());
                Ok(marks::with(Position { entries, ..game }, &last.position.candidates()))
            });
            return self.release(out);
        } else if self.held.len() == 2 {
            out.push(self.held.remove(0));
        }
        self.held.push(found);
    }

    /// Whether the line is the heading of a section. The rows before it have been given.
    pub fn is_heading(text: &str) -> bool {
        let names = ["[Puzzle]", "[State]", "[PencilMarks]", "[Colours]", "[Colors]", "[Solution]"];
        names.iter().any(|name| name.eq_ignore_ascii_case(text))
    }

    pub fn heading(&mut self, line: Line, out: &mut Vec<Found>) {
        self.close_section();
        match line.folded.trim().to_ascii_lowercase().as_str() {
            "[puzzle]" => self.release(out),
            _ if self.held.is_empty() => {}
            "[state]" => self.section = Section::State(line.number),
            "[pencilmarks]" => self.section = Section::PencilMarks(Vec::new(), line.number),
            _ => self.section = Section::Skipped(9),
        }
    }

    /// Takes the line if it is part of a section that is not a grid.
    pub fn section_line(&mut self, line: Line) -> bool {
        match &mut self.section {
            Section::None | Section::State(_) => return false,
            Section::Skipped(1) => self.section = Section::None,
            Section::Skipped(left) => *left -= 1,
            Section::PencilMarks(notes, last) => {
                let row = line.folded.split(',').map(|field| marks::digit_set(field.trim()));
                let row = row.take(10).collect::<Option<Vec<_>>>().filter(|row| row.len() == 9);
                notes.extend(row.as_deref().unwrap_or(&[DigitSet::EMPTY; 9]));
                *last = line.number;
                if notes.len() == 81 {
                    self.close_section();
                }
                if row.is_none() {
                    let fault = Fault::new("this row is not nine lists of pencil marks");
                    self.amend(|_| Err(line.error(fault)));
                }
            }
        }
        true
    }

    /// Whether the line has the form of a move: `I004` enters 4 in the first cell, and `E01002`
    /// rules out 2 in the second.
    pub fn is_move(text: &str) -> bool {
        let digits = text.strip_prefix(['I', 'E']).unwrap_or_default();
        matches!(digits.len(), 3 | 5) && digits.bytes().all(|byte| byte.is_ascii_digit())
    }

    /// Plays a move, if there is a game to play it in.
    pub fn play(&mut self, line: Line) -> bool {
        let text = line.folded.trim();
        let cell = text[1..3].parse().ok().and_then(|index| Cell::all().nth(index));
        let value = text[3..].parse::<u8>().ok().filter(|&value| value <= 9);
        self.amend(|mut game| {
            let wrong = || line.error(Fault::new("this move is not on the board"));
            let (cell, digit) = cell.zip(value.map(Digit::new)).ok_or_else(wrong)?;
            match (text.starts_with('I'), digit) {
                (true, _) if game.clues.get(cell).is_none() => game.entries.set(cell, digit),
                (false, Some(digit)) => {
                    game.marks.get_or_insert(Candidates::ALL)[cell].remove(digit)
                }
                _ => {}
            }
            Ok(game)
        });
        !self.held.is_empty()
    }

    /// Nothing more belongs to the grids that are held.
    pub fn release(&mut self, out: &mut Vec<Found>) {
        self.close_section();
        self.amend(|game| Ok(game.marks.map_or(game, |kept| marks::with(game, &kept))));
        out.append(&mut self.held);
    }

    fn close_section(&mut self) {
        if let Section::PencilMarks(notes, line) = std::mem::take(&mut self.section)
            && !notes.is_empty()
        {
            let short = |_| ReadError::new(line, "the pencil marks have fewer than 9 rows");
            self.amend(|game| Ok(marks::with_notes(game, notes.try_into().map_err(short)?)));
        }
    }

    fn amend(&mut self, change: impl FnOnce(Position) -> Result<Position, ReadError>) {
        if let Some(held) = self.held.pop() {
            let change = |held: Record| Ok(Record { position: change(held.position)?, ..held });
            self.held.push(held.and_then(change));
        }
    }
}

fn follows(earlier: &Position, later: &Position) -> bool {
    earlier.marks.is_none() && cells::continues(&earlier.clues, &later.candidates().singles())
}

fn with_state(game: Position, state: &Position, line: u64) -> Result<Position, ReadError> {
    if !cells::continues(&game.clues, &state.clues) {
        return Err(ReadError::new(line, "the [State] grid does not keep the clues of the puzzle"));
    }
    Ok(Position { entries: cells::entries(&game.clues, &state.clues), ..game })
}
