//! Stops, traces and counts of guesses.

use std::ops::ControlFlow::{Break, Continue};
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use super::*;
use crate::random::Random;
use crate::testing::minimal;
use crate::{Candidate, Check, Grid};

const TEXTBOOK: [Method; 3] = [Method::Backtrack, Method::Candidates, Method::BreadthFirst];
const INKALA: &str =
    "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";

#[test]
fn every_endless_search_obeys_its_stop() {
    let (empty, at_once): (_, Stop) = (Grid::EMPTY, &|| true);
    assert_eq!(count_until(&empty, u64::MAX, at_once), Err(Stopped));
    assert_eq!(count_batch_until(&[empty; 600], u64::MAX, at_once), Err(Stopped));
    for method in TEXTBOOK.into_iter().chain([Method::Fast]) {
        let asked = AtomicU32::new(0);
        let later = || asked.fetch_add(1, Relaxed) > 8;
        let found = Solver::new(method).search_until(&[empty], u64::MAX, &later);
        assert_eq!(found, [Err(SearchError::Stopped)], "{method:?}");
        let listed = Solver::new(method).for_each_solution_until(&empty, at_once, |_| Continue(()));
        assert_eq!(listed, Err(SearchError::Stopped), "{method:?}");
    }
}

#[test]
fn a_quick_search_does_not_ask_its_stop() {
    let puzzle: Grid = INKALA.parse().unwrap();
    assert_eq!(solve_until(&puzzle, &|| true), Ok(solve(&puzzle)));
}

#[test]
fn a_listing_goes_on_after_a_stop() {
    let mut puzzle: Grid = INKALA.parse().unwrap();
    let mut clues = puzzle.filled().iter();
    while let Count::Exactly(_) = count(&puzzle, 12_000) {
        puzzle.set(clues.next().unwrap(), None);
    }
    let asked = AtomicU32::new(0);
    let now_and_then = || asked.fetch_add(1, Relaxed) % 7 == 6;
    let (mut solutions, mut listed, mut stops) = (solutions(&puzzle), 0, 0);
    while let Some(next) = solutions.next_until(&now_and_then).transpose() {
        *(if next.is_ok() { &mut listed } else { &mut stops }) += 1;
    }
    assert_eq!(Count::Exactly(listed), count(&puzzle, u64::MAX));
    assert!(stops > 0);
}

#[test]
fn backtracking_takes_the_guesses_of_a_plain_program() {
    let puzzle: Grid = INKALA.parse().unwrap();
    let measured = Solver::new(Method::Backtrack).measure(&puzzle, 2, NEVER).unwrap();
    assert_eq!((measured.guesses_to_first, measured.guesses), (49_558, 2_068_780));
}

#[test]
fn a_puzzles_guesses_are_the_same_on_every_code_path() {
    let puzzle: Grid = INKALA.parse().unwrap();
    let any = Solver::default().measure(&puzzle, 1, NEVER).unwrap();
    let proved = Solver::default().measure(&puzzle, 2, NEVER).unwrap();
    assert!(any.guesses == proved.guesses_to_first && any.guesses < proved.guesses);
    for path in CodePath::available() {
        let mut solver = Solver::default();
        solver.path = path;
        assert_eq!(solver.measure(&puzzle, 2, NEVER), Ok(proved), "on {path}");
    }
}

#[test]
fn a_trace_replays_to_the_solution_with_a_try_for_each_guess() {
    let random = &mut Random::new(8, 0);
    for (puzzle, method) in (0..9).map(|_| minimal(random)).zip(TEXTBOOK.into_iter().cycle()) {
        let (mut board, mut tries, mut solver) = (puzzle, 0, Solver::new(method));
        let replay = |made: Move| {
            match made {
                Move::Try(Candidate { cell, digit }) | Move::Fill(Candidate { cell, digit }) => {
                    assert_eq!(board.get(cell), None);
                    assert!(cell.peers().iter().all(|peer| board.get(peer) != Some(digit)));
                    board.set(cell, Some(digit));
                }
                Move::Undo(Candidate { cell, digit }) => {
                    assert_eq!((board.get(cell), puzzle.get(cell)), (Some(digit), None));
                    board.set(cell, None);
                }
                Move::Solved(solution) => {
                    assert_eq!(board, solution);
                    return Break(());
                }
            }
            tries += u64::from(matches!(made, Move::Try(_)));
            Continue(())
        };
        solver.trace(&puzzle, NEVER, replay).unwrap();
        assert_eq!(board.check_against(&puzzle), Check::Solved, "{method:?}");
        assert_eq!(tries, solver.guesses(), "{method:?}");
    }
}
