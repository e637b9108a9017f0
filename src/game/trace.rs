//! The moves of a textbook search, for the page to play back.

use std::ops::ControlFlow;

use serde::{Deserialize, Serialize};

use super::messages::Refusal;
use crate::solve::Stop;
use crate::{Candidate, Grid, Method, Move, SearchError, Solver};

/// The moves that are sent: about a megabyte.
const MOST_SENT: usize = 250_000;
/// The moves that are made to count the guesses: about a second on a phone.
const MOST_MADE: usize = 10_000_000;

#[derive(Clone, Copy, Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub(super) enum Textbook {
    Backtrack,
    Candidates,
    BreadthFirst,
}

#[derive(Debug, Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Trace {
    /// The first moves. Each is 10 times a cell, plus the digit written there or 0 for one that is
    /// taken back; a guess is negative.
    moves: Vec<i16>,
    /// Those up to the solution, or up to where the count was given up.
    guesses: u64,
    is_counted: bool,
}

pub(super) fn trace(clues: &Grid, method: Textbook, stop: Stop) -> Result<Trace, Refusal> {
    let mut solver = Solver::new(match method {
        Textbook::Backtrack => Method::Backtrack,
        Textbook::Candidates => Method::Candidates,
        Textbook::BreadthFirst => Method::BreadthFirst,
    });
    let (mut trace, mut made) = (Trace::default(), 0);
    let end = solver.trace(clues, stop, |next| {
        let Some(Candidate { cell, digit }) = next.candidate() else {
            trace.is_counted = true;
            return ControlFlow::Break(());
        };
        let (place, digit) = (10 * cell.index() as i16, i16::from(digit.get()));
        if made < MOST_SENT {
            trace.moves.push(match next {
                Move::Try(_) => -(place + digit),
                Move::Undo(_) => place,
                _ => place + digit,
            });
        }
        trace.guesses += u64::from(matches!(next, Move::Try(_)));
        made += 1;
        if made < MOST_MADE { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    });
    if matches!(end, Err(SearchError::Stopped)) { Err(Refusal::Timeout) } else { Ok(trace) }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::bank;
    use crate::solve::NEVER;
    use crate::{Cell, Digit};

    #[test]
    fn each_method_s_moves_lead_to_the_solution_with_the_guesses_that_it_counts() {
        let inkala = bank::grid(
            "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..",
        );
        for method in [Textbook::Backtrack, Textbook::Candidates, Textbook::BreadthFirst] {
            let Trace { moves, guesses, is_counted } = trace(&inkala, method, NEVER).unwrap();
            let mut board = inkala;
            for code in moves.iter().map(|code| code.unsigned_abs()) {
                board.set(Cell::from_index(usize::from(code / 10)), Digit::new((code % 10) as u8));
            }
            assert!(
                is_counted && board.check_against(&inkala) == crate::Check::Solved,
                "{method:?}"
            );
            assert_eq!(moves.iter().filter(|&&code| code < 0).count() as u64, guesses);
        }
    }
}
