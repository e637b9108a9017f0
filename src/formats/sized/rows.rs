//! Gathers the rows of a grid that is not 9x9.
//!
//! A row of another width may also be a small puzzle on one line, a 9x9 row with a label or a slip,
//! or a title. So the lines are kept, and are handed back if they do not make a grid.

use super::row::{first_stack, symbols_of_row};
use super::{SAMURAI_SIDE, grid, samurai};
use crate::formats::error::Fault;
use crate::formats::symbol::Symbol;
use crate::formats::text::Line;
use crate::formats::{Found, ReadOptions};
use crate::variant::{Boxes, Symbols};

/// The cells in each band of a samurai whose gaps are spaces.
const SAMURAI_BANDS: [usize; 7] = [18, 18, 21, 9, 21, 18, 18];
const MOST_LINES: usize = 100;

pub struct Rows {
    /// Every line that was taken, with its number.
    lines: Vec<(u64, String)>,
    rows: Vec<Row>,
    /// How many rows came before each blank line or rule.
    gaps: Vec<usize>,
}

struct Row {
    symbols: Vec<Symbol>,
    /// Its place in `lines`.
    line: usize,
    is_word: bool,
    first_stack: usize,
}

pub enum Ending {
    Grid(Box<Found>),
    /// They are something else.
    Lines(Vec<(u64, String)>),
}

impl Rows {
    /// Begins with this line, if it could be the first row.
    pub fn begin(line: Line, options: &ReadOptions) -> Option<Self> {
        let symbols = symbols_of_row(line.folded).filter(|_| !is_rule(line.folded))?;
        let size =
            u8::try_from(symbols.len()).ok().filter(|&it| it != 9 && (4..=25).contains(&it))?;
        let fits = |alphabet| symbols.iter().all(|symbol| symbol.value(alphabet, size).is_some());
        if !(fits(Symbols::FromOne)
            || size > 9 && fits(Symbols::Letters)
            || options.size == Some(size))
        {
            return None;
        }
        let mut rows = Self { lines: Vec::new(), rows: Vec::new(), gaps: Vec::new() };
        rows.push(line, Some(symbols));
        Some(rows)
    }

    /// Takes the line if it is the next row, or stands between two.
    pub fn takes(&mut self, line: Line) -> bool {
        let has_dashes = self.symbols().any(|symbol| symbol == Symbol::Character('-'));
        let is_next = |row: &Vec<Symbol>| {
            self.fits(row) && (!is_rule(line.folded) || has_dashes && row.len() == self.width())
        };
        let row = symbols_of_row(line.folded).filter(is_next);
        let is_gap = line.folded.trim().is_empty() || is_rule(line.folded);
        let is_taken =
            self.lines.len() < MOST_LINES && (row.is_some() || is_gap && self.may_pause());
        if is_taken {
            self.push(line, row);
        }
        is_taken
    }

    pub fn is_whole(&self) -> bool {
        self.rows.len() >= self.height() && !self.has_heading()
    }

    /// Whether the lines may be all that their writer has to say. `is_in_lines` is whether the last
    /// record took one line.
    pub fn may_be_all(&self, is_in_lines: bool) -> bool {
        let are_words =
            self.rows.iter().all(|row| row.is_word) && (is_in_lines || self.width() > 9);
        self.rows.len() == self.height() || !self.has_high() && (are_words || self.rows.len() == 9)
    }

    pub fn end(self, options: &ReadOptions) -> Ending {
        let (width, count) = (self.width(), self.rows.len());
        let symbols: Vec<_> = self.symbols().collect();
        let is_asked = options.size.map(usize::from) == Some(width);
        let uneven = self.rows.iter().find(|row| row.symbols.len() != width);
        let is_square = count == width && uneven.is_none();
        let is_empty = symbols.iter().all(|&it| it == Symbol::Character('.') || it.is_zero());
        let samurai =
            (count == SAMURAI_SIDE && !self.has_high()).then(|| samurai(&symbols, options));
        let (row, puzzle) = match (samurai.flatten(), uneven) {
            (Some(samurai), _) => (&self.rows[0], samurai),
            _ if is_square && self.are_small_puzzles() && options.size.is_some() && !is_asked => {
                return Ending::Lines(self.lines);
            }
            _ if is_square && (is_asked || is_empty || self.is_square_grid(options)) => {
                (&self.rows[0], grid(&symbols, self.boxes(), options))
            }
            _ if self.is_spaced_samurai() => {
                (&self.rows[0], Err(Fault::new("this samurai lacks a row, or has one damaged")))
            }
            _ if !(self.is_surely_grid() || is_asked && count > 1) => {
                return Ending::Lines(self.lines);
            }
            (_, Some(row)) => {
                let cause = format!("this row has {} cells instead of {width}", row.symbols.len());
                (row, Err(Fault::new(cause)))
            }
            (_, None) => {
                let cause = format!("this grid has {count} rows instead of {width}");
                (&self.rows[0], Err(Fault::new(cause)))
            }
        };
        let (number, text) = &self.lines[row.line];
        Ending::Grid(puzzle.map_err(|fault| fault.on(*number, text)).into())
    }

    fn push(&mut self, line: Line, row: Option<Vec<Symbol>>) {
        if let Some(symbols) = row {
            if self.rows.len() == self.height() {
                self.rows.remove(0);
                self.gaps = self.gaps.iter().map(|gap| gap - 1).filter(|&gap| gap > 0).collect();
            }
            let (is_word, first_stack) =
                (line.folded.trim().len() == symbols.len(), first_stack(line.folded));
            self.rows.push(Row { symbols, line: self.lines.len(), is_word, first_stack });
        } else if self.gaps.last() != Some(&self.rows.len()) {
            self.gaps.push(self.rows.len());
        }
        self.lines.push((line.number, line.text.to_owned()));
    }

    fn symbols(&self) -> impl Iterator<Item = Symbol> {
        self.rows.iter().flat_map(|row| row.symbols.iter().copied())
    }

    fn has_high(&self) -> bool {
        self.symbols().any(Symbol::is_high)
    }

    /// That of the first row, unless the next two agree on another.
    fn width(&self) -> usize {
        match &self.rows[..] {
            [_, second, third, ..] if second.symbols.len() == third.symbols.len() => {
                third.symbols.len()
            }
            rows => rows.first().map_or(usize::MAX, |row| row.symbols.len()),
        }
    }

    fn height(&self) -> usize {
        if self.is_spaced_samurai() { SAMURAI_SIDE } else { self.width() }
    }

    fn is_spaced_samurai(&self) -> bool {
        self.width() == SAMURAI_BANDS[0]
            && self.rows.get(6).is_some_and(|row| row.symbols.len() == SAMURAI_SIDE)
    }

    /// Whether the first row is empty or numbers the columns, so that one more row may come.
    fn has_heading(&self) -> bool {
        let first = &self.rows[0];
        let counts_from = |start| {
            first.symbols.iter().zip(start..).all(|(&it, at)| it == Symbol::from_number(at))
        };
        let is_ruler = counts_from(0) || counts_from(1) && self.gaps == [1];
        let is_heading = is_ruler || first.symbols.iter().all(|&symbol| symbol == Symbol::EMPTY);
        is_heading && !first.is_word
    }

    fn fits(&self, row: &[Symbol]) -> bool {
        let (width, count) = (self.width(), self.rows.len());
        let has_high = row.iter().any(|symbol| symbol.is_high());
        let is_slip = row.len().abs_diff(width) <= 1 && row.len() != 9;
        match row.len() {
            _ if self.is_spaced_samurai() => row.len().abs_diff(SAMURAI_BANDS[count / 3]) <= 1,
            _ if count == width => row.len() == width && row.iter().any(|&it| it != Symbol::EMPTY),
            SAMURAI_SIDE if width == SAMURAI_BANDS[0] => count == 6 && !self.has_high(),
            _ if width < 9 => {
                !has_high && (row.len() == width || is_slip && width < 7 && count > 1)
            }
            length => length == width || is_slip && (has_high || self.has_high()),
        }
    }

    /// Whether a blank line or a rule may come here without ending the grid.
    fn may_pause(&self) -> bool {
        let (count, width) = (self.rows.len(), self.width());
        let band = self.gaps.iter().copied().find(|&gap| gap > 1).unwrap_or(count);
        let is_regular = width.is_multiple_of(band) && count.is_multiple_of(band);
        let may_be_samurai = matches!(width, 18 | SAMURAI_SIDE) && !self.has_high();
        let is_within = is_regular
            || self.gaps.first() == Some(&1)
            || may_be_samurai
            || self.is_surely_grid() && count + 2 < width;
        is_within
            && count < self.height() + usize::from(self.has_heading())
            && !self.are_small_puzzles()
    }

    /// Whether each row could be a 4x4 or 5x5 puzzle by itself.
    fn are_small_puzzles(&self) -> bool {
        let side = self.width().isqrt();
        let fits = |symbol: Symbol| symbol.value(Symbols::FromOne, side as u8).is_some();
        let are_words = self.rows.iter().all(|row| row.is_word);
        matches!(self.width(), 16 | 25) && are_words && self.symbols().all(fits)
    }

    /// Whether rows that make a square are a grid. Labels can put letters around a 9x9.
    fn is_square_grid(&self, options: &ReadOptions) -> bool {
        let symbols: Vec<_> = self.symbols().collect();
        let is_sound = || grid(&symbols, self.boxes(), options).is_ok();
        match self.width() {
            ..7 => symbols.iter().any(|symbol| symbol.is_digit()),
            7 | 8 => is_sound(),
            _ => self.is_surely_grid() || self.has_high() && is_sound(),
        }
    }

    /// Whether the rows are of such a grid, even if a damaged one.
    fn is_surely_grid(&self) -> bool {
        let width = self.width();
        let tells = |row: &&Row| {
            let inner = row.symbols.get(2..row.symbols.len() - 2).unwrap_or_default();
            let has = |test: fn(Symbol) -> bool| row.symbols.iter().any(|&symbol| test(symbol));
            match width {
                ..7 => has(Symbol::is_blank) && has(Symbol::is_digit),
                _ => {
                    inner.iter().any(|it| it.is_high())
                        && !row.symbols.iter().all(|it| it.is_high())
                }
            }
        };
        self.rows.iter().filter(tells).count() >= 3 - usize::from(width < 7)
    }

    /// The boxes that the rules and the bars draw, or else the usual ones.
    fn boxes(&self) -> Boxes {
        let (size, band) = (self.width(), self.gaps.first().copied().unwrap_or(0));
        let is_drawn = band > 1 && self.rows.iter().all(|row| row.first_stack * band == size);
        match is_drawn && band < size {
            true => Boxes::Rectangles { height: band as u8, width: (size / band) as u8 },
            false => Boxes::usual(size as u8),
        }
    }
}

/// A line of a frame, or a banner.
fn is_rule(text: &str) -> bool {
    let is_frame = text.chars().all(|character| " \t-+=*_|!.:'".contains(character));
    is_frame
        && (text.contains("--") && !text.contains("-- --")
            || text.contains(['=', '+'])
            || text.contains("**"))
}
