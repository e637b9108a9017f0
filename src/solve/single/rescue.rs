//! What the search does when it stalls on a board: it takes turns with the learning search, and
//! the first to have a result gives it. Either can be a thousand times faster than the other.

use super::board::Board;
use super::{Bounds, DepthFirst, End};
use crate::solve::learning::Learner;
use crate::solve::{Stop, Stopped};
use crate::{Candidates, Grid};

/// The learning search settles nearly all traps within these turns, so it has them to itself.
const HEAD_START: usize = 12;
/// The guesses that take about as long as one of its turns.
const TURN: u64 = 2048;

impl DepthFirst {
    /// Goes on with `board`, whose search within `bounds` has just stalled.
    #[cold]
    pub(super) fn rescue(
        &mut self,
        board: Board,
        bounds: Bounds,
        stop: Stop,
    ) -> Result<End, Stopped> {
        let marks = board.candidates();
        let mut learner = Box::new(Learner::new(&marks));
        for turn in 0.. {
            let is_settled = learner.take_turn();
            self.guesses += std::mem::take(&mut learner.guesses);
            if is_settled {
                break;
            }
            Stopped::check(stop)?;
            if turn >= HEAD_START
                && let Some(next) = self.pending.pop()
            {
                match self.descend(&next, Bounds { alarm: self.guesses + TURN, ..bounds }) {
                    End::Stalled => {}
                    end => return Ok(end),
                }
            }
        }
        self.pending.truncate(bounds.floor);
        if let [first, second] = &learner.found[..] {
            for part in all_but(&marks, first) {
                match second.digits().all(|(cell, digit)| part[cell].contains(digit)) {
                    true => all_but(&part, second).for_each(|part| self.put_back(&part)),
                    false => self.put_back(&part),
                }
            }
        }
        self.pending.extend(learner.found.iter().map(Board::from_grid));
        Ok(End::Done)
    }
}

/// Parts that share out the solutions of `marks` other than `solution`, by the first cell in which
/// they differ from it.
fn all_but(marks: &Candidates, solution: &Grid) -> impl Iterator<Item = Candidates> {
    let mut agreeing = *marks;
    solution.digits().filter(|&(cell, _)| marks[cell].len() > 1).map(move |(cell, digit)| {
        let mut part = agreeing;
        part[cell].remove(digit);
        agreeing[cell] = digit.into();
        part
    })
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::random::Random;
    use crate::solve::puzzle::Start;
    use crate::solve::tests::mixed_marks;
    use crate::{CodePath, NEVER, solutions};

    #[test]
    fn a_rescue_loses_no_solution_and_repeats_none() {
        let (random, mut several) = (&mut Random::new(7, 0), 0);
        for marks in (0..150).map(|kind| mixed_marks(random, kind)) {
            let expected: BTreeSet<_> = solutions(&marks).take(300).collect();
            let mut search = DepthFirst::new(CodePath::current_or_fastest(), Start::Marks(&marks));
            let board = search.first.take().unwrap();
            search.pending.push(board);
            search.rescue(board, Bounds { most_open: 0, floor: 0, alarm: 0 }, NEVER).unwrap();
            let next = || search.advance(1, NEVER).unwrap().first;
            let mut listed: Vec<_> = std::iter::from_fn(next).take(300).collect();
            listed.sort();
            assert!(
                listed.len() == expected.len()
                    && (listed.len() == 300 || listed.iter().eq(&expected))
            );
            several += usize::from((3..300).contains(&listed.len()));
        }
        assert!(several > 10);
    }
}
