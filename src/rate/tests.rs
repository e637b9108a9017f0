//! The shortcuts of the rating against their plain twins.

use super::aligned::Exclusions;
use super::chains::{Chains, PROVERS};
use super::ladder::Move;
use super::order::peers_among;
use super::{Score, basics, cycles, rate_board};
use crate::logic::board::Board;
use crate::logic::candidate_set::CandidateSet;
use crate::logic::finders::aligned::excluded;
use crate::logic::forcing::Context;
use crate::solve::NEVER;
use crate::{Cell, CellSet, Grid};

/// The project's own puzzles that are rated `least` or more.
fn puzzles(least: Score) -> impl Iterator<Item = (Board, Score)> {
    let lines = include_str!("../../tests/data/rated.txt").lines().skip(1);
    let parse = |line: &str| {
        let er = line[82..].split('/').next().unwrap().parse().unwrap();
        (Board::from(&line[..81].parse::<Grid>().unwrap()), er)
    };
    lines.map(parse).filter(move |&(_, er)| er >= least)
}

/// Solves by basics, simple chains and what `harder` gives, which is asked at each stall.
fn walk(mut board: Board, mut harder: impl FnMut(&Board, &Context) -> Move) {
    while !board.is_solved() {
        let step = basics::sweep(&board, Score(0)).unwrap_or_else(|| {
            let context = Context::new(&board, NEVER);
            cycles::simplest(&context).unwrap_or_else(|| harder(&board, &context))
        });
        board.apply(&step.effect);
    }
}

/// Where flat nets fail, the nested techniques are compared too, though an easier one has a step.
#[test]
fn pruning_and_remembered_closures_never_change_the_best_step() {
    let mut compared = [0; PROVERS.len()];
    for (board, _) in puzzles(Score(88)) {
        let mut chains = Chains::default();
        walk(board, |_, context| {
            let mut first = None;
            for (rung, prover) in PROVERS.iter().enumerate().take(7) {
                if first.is_some() && (rung <= 3 || compared[rung] >= 3) {
                    break;
                }
                let found = chains.simplest(rung, context).unwrap();
                assert_eq!(found, prover.simplest_plainly(context), "technique {rung}");
                compared[rung] += usize::from(found.is_some());
                first = first.or(found);
            }
            Move::concluding(Score(0), first.unwrap().0)
        });
    }
    assert!(compared[..7].iter().all(|&count| count >= 3), "{compared:?}");
}

/// The first aligned triple exclusion, with nothing skipped.
fn first_triple(board: &Board) -> Option<CandidateSet> {
    let small = board.cells_with(2) | board.cells_with(3);
    let earlier = |second: Cell| board.open().iter().filter(move |&first| first < second);
    let pairs = board.open().iter().flat_map(|second| earlier(second).map(move |it| (it, second)));
    let triples = pairs.flat_map(|(first, second)| {
        let thirds = peers_among(first, small).chain(peers_among(second, small));
        thirds.map(move |third| [first, second, third])
    });
    triples.filter(|&base| CellSet::from_iter(base).len() == 3).find_map(|base| {
        let common = base.iter().fold(small, |common, cell| common & cell.peers());
        (common.len() >= 2).then(|| excluded(board, &base, common)).filter(|it| !it.is_empty())
    })
}

#[test]
fn skipping_unchanged_and_harmless_cells_never_changes_an_exclusion() {
    let mut found = 0;
    for (board, _) in puzzles(Score(75)).take(14) {
        let (mut exclusions, mut chains) = (Exclusions::default(), Chains::default());
        walk(board, |board, context| {
            exclusions.pair(board).unwrap_or_else(|| {
                let step = exclusions.triple(board);
                assert_eq!(step.as_ref().map(|step| step.effect.removed), first_triple(board));
                found += usize::from(step.is_some());
                let mut net = || chains.simplest(2, context).unwrap().unwrap().0;
                step.unwrap_or_else(|| Move::concluding(Score(0), net()))
            })
        });
    }
    assert!(found > 0);
}

#[test]
fn a_ceiling_stops_only_the_puzzles_above_it() {
    for ceiling in [Score(12), Score(45), Score(72)] {
        for (board, er) in puzzles(Score(0)) {
            let rating = rate_board(board, ceiling, NEVER);
            assert_eq!(rating.is_complete(), er <= ceiling);
            assert!(rating.er <= er && (rating.er == er || rating.er > ceiling));
        }
    }
}
