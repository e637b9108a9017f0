//! Dropping the moves that nothing rests on.

use std::collections::VecDeque;

use super::board::Board;
use super::insight::Move;

/// Those of `moves` that are needed to get from `start` to a board that passes `is_goal`, which all
/// of them do. `settle` follows each move, and does what needs no record.
///
/// It goes backwards, and drops a move if the later ones that were kept get there without it. If it
/// is stopped, it keeps the rest.
pub(super) fn trim<'a>(
    start: &Board<'a>,
    moves: Vec<Move>,
    settle: fn(&mut Board<'a>),
    is_goal: impl Fn(&Board) -> bool,
) -> Vec<Move> {
    let advance = |board: &mut Board<'a>, next: &Move| {
        if next.play(board) {
            settle(board);
        }
    };
    let (mut board, mut boards) = (start.clone(), Vec::with_capacity(moves.len()));
    settle(&mut board);
    for next in &moves {
        boards.push(board.clone());
        advance(&mut board, next);
    }
    let mut kept = VecDeque::new();
    for (doubted, mut board) in moves.into_iter().zip(boards).rev() {
        let gets_there = is_goal(&board)
            || !(start.stop)()
                && kept.iter().any(|next| {
                    advance(&mut board, next);
                    is_goal(&board)
                });
        if !gets_there {
            kept.push_front(doubted);
        }
    }
    kept.into()
}
