//! What a finder reports.

use std::rc::Rc;

use super::board::Board;
use super::sketch::Sketch;
use super::stages::Stage;
use super::step::Step;
use crate::variant::Digits;
use crate::wording::Phrase;

/// A pattern, known by where it lies and not by what it concludes.
pub trait Insight {
    /// What follows from it on `board`: nothing, if the pattern is not there.
    fn effect(&self, board: &Board) -> Effect;

    /// Cites the pattern in `sketch`, and gives the reason, which will get `$result`.
    fn describe(&self, sketch: &mut Sketch, effect: &Effect) -> Phrase;
}

/// An insight with its effect, which is not empty.
pub type Finding = Option<(Rc<dyn Insight>, Effect)>;

/// The insight, if anything follows from it.
pub fn offer(board: &Board, insight: impl Insight + 'static) -> Finding {
    let effect = insight.effect(board);
    (!effect.is_empty()).then(|| (Rc::new(insight) as Rc<dyn Insight>, effect))
}

/// The conclusions of an insight.
#[derive(Default)]
pub struct Effect {
    pub placed: Option<(usize, u8)>,
    pub removed: Vec<(usize, Digits)>,
    /// The pattern cannot be filled at all.
    pub is_contradiction: bool,
}

impl Effect {
    pub const NONE: Self = Self { placed: None, removed: Vec::new(), is_contradiction: false };
    pub const CONTRADICTION: Self =
        Self { placed: None, removed: Vec::new(), is_contradiction: true };

    pub fn placing(board: &Board, cell: usize, digit: u8) -> Self {
        Self { placed: board.is_open(cell).then_some((cell, digit)), ..Self::NONE }
    }

    /// Removes those of the digits that each cell still has.
    pub fn removing(board: &Board, all: impl IntoIterator<Item = (usize, Digits)>) -> Self {
        let present = all.into_iter().map(|(cell, digits)| (cell, digits & board.digits(cell)));
        Self { removed: present.filter(|(_, digits)| !digits.is_empty()).collect(), ..Self::NONE }
    }

    /// Leaves each cell only the given digits.
    pub fn keeping(board: &Board, all: impl IntoIterator<Item = (usize, Digits)>) -> Self {
        Self::removing(board, all.into_iter().map(|(cell, kept)| (cell, board.digits(cell) - kept)))
    }

    /// What follows if one of `cells` holds `digit`.
    pub fn confining(board: &Board, cells: &[usize], digit: u8) -> Self {
        let places = board.places(cells, digit);
        let mut first_two = places.clone();
        match (first_two.next(), first_two.next()) {
            (None, _) => Self::CONTRADICTION,
            (Some(cell), None) => Self::placing(board, cell, digit),
            _ => {
                let peers = board.model.common_peers(places);
                Self::removing(board, peers.map(|cell| (cell, Digits::of(digit))))
            }
        }
    }

    pub fn is_empty(&self) -> bool {
        self.placed.is_none() && self.removed.is_empty() && !self.is_contradiction
    }

    /// The cells that lose a candidate.
    pub fn losers(&self) -> impl Iterator<Item = usize> + Clone {
        self.removed.iter().map(|&(cell, _)| cell)
    }

    /// The digits that some cell loses.
    pub fn lost(&self) -> Digits {
        self.removed.iter().fold(Digits::EMPTY, |all, &(_, digits)| all | digits)
    }
}

/// An insight and the stage that had it: a step that is not yet in words.
#[derive(Clone)]
pub struct Move {
    pub stage: &'static Stage,
    pub insight: Rc<dyn Insight>,
}

impl Move {
    /// Makes the move. Says whether anything followed from it.
    pub fn play(&self, board: &mut Board) -> bool {
        let effect = self.insight.effect(board);
        board.apply(&effect);
        !effect.is_empty()
    }

    /// Makes the move and tells it, if anything follows from it.
    pub fn tell(&self, board: &mut Board) -> Option<Step> {
        let effect = Some(self.insight.effect(board)).filter(|effect| !effect.is_empty())?;
        let mut sketch = Sketch::new(board);
        let reason = self.insight.describe(&mut sketch, &effect);
        let step = sketch.finish(self.stage, reason, &effect);
        board.apply(&effect);
        Some(step)
    }
}
