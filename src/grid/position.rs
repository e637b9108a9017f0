use super::{Candidates, Cell, Grid};

/// A puzzle in play: its clues, the digits entered since, and the pencil marks if any are kept.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Position {
    /// The digits that the puzzle gives.
    pub clues: Grid,
    /// The digits that a player entered. One in a clue's cell is ignored.
    pub entries: Grid,
    /// The pencil marks. Those in a filled cell are ignored.
    pub marks: Option<Candidates>,
}

impl Position {
    /// The clues and the entries in one grid.
    pub fn digits(&self) -> Grid {
        let mut digits = self.entries;
        for (cell, clue) in self.clues.digits() {
            digits.set(cell, Some(clue));
        }
        digits
    }

    /// What each cell may hold: what the digits allow, less what the pencil marks leave out.
    pub fn candidates(&self) -> Candidates {
        let digits = self.digits();
        let mut candidates = Candidates::from(&digits);
        if let Some(marks) = &self.marks {
            for cell in Cell::all().filter(|&cell| digits.get(cell).is_none()) {
                candidates[cell] &= marks[cell];
            }
        }
        candidates
    }

    /// Whether the pencil marks are the puzzle, since the clues are too few to be one.
    pub fn is_sukaku(&self) -> bool {
        self.marks.is_some() && self.clues.clue_count() < Grid::FEWEST_CLUES
    }

    /// What [`solve`](crate::solve) should be given. Pencil marks are part of a puzzle, but once
    /// there are entries they are a player's notes, and neither counts unless the clues are too
    /// few to be the puzzle.
    pub fn puzzle(&self) -> Candidates {
        match self.may_give_more_than_clues() {
            true => self.candidates(),
            false => Candidates::from(&self.clues),
        }
    }

    /// Whether there is more than clues, and nothing shows that it is a player's work.
    pub(crate) fn may_give_more_than_clues(&self) -> bool {
        match self.entries == Grid::EMPTY {
            true => self.marks.is_some(),
            false => self.clues.clue_count() < Grid::FEWEST_CLUES,
        }
    }
}

/// The position before any move.
impl From<Grid> for Position {
    fn from(clues: Grid) -> Self {
        Self { clues, ..Self::default() }
    }
}

impl From<&Grid> for Position {
    fn from(clues: &Grid) -> Self {
        Self::from(*clues)
    }
}

impl From<&Position> for Position {
    fn from(position: &Position) -> Self {
        *position
    }
}
