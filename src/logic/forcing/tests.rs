//! The propagation against the finders that hints use.

use super::constraints::{CandidateId, CandidateIdSet, Literal};
use super::propagate::{Propagator, Rules};
use super::table::{CandidateTable, Context};
use crate::logic::board::Board;
use crate::logic::search::Stage;
use crate::logic::stages::exhaust;
use crate::random::Random;
use crate::solve::NEVER;
use crate::{Digit, House, Technique, testing};

/// The candidates that are left, placed digits among them.
fn left(board: &Board) -> CandidateIdSet {
    let placed = Digit::all().flat_map(|digit| {
        board.filled(digit).iter().map(move |cell| CandidateId::new(cell, digit))
    });
    let mut left = CandidateTable::new(board).candidates;
    left.extend(placed);
    left
}

fn is_broken(board: &Board) -> bool {
    let homeless = |house: House, digit| {
        ((board.places(digit) | board.filled(digit)) & house.cells()).is_empty()
    };
    board.open().iter().any(|cell| board.digits(cell).is_empty())
        || House::all().any(|house| Digit::all().any(|digit| homeless(house, digit)))
}

/// Where the finders get from an assumption, unless they break the board.
fn by_finders(
    mut board: Board,
    assumption: Literal,
    techniques: &[Technique],
) -> Option<CandidateIdSet> {
    let apply = if assumption.is_on() { Board::place } else { Board::remove };
    apply(&mut board, assumption.candidate().into());
    exhaust(&mut board, |stage: &Stage| techniques.contains(&stage.technique));
    (!is_broken(&board)).then(|| left(&board))
}

#[test]
fn a_propagation_gets_as_far_as_the_finders() {
    use Technique::{Claiming, HiddenPair, NakedPair, Pointing, XWing};
    let patterns = [Pointing, Claiming, NakedPair, HiddenPair, XWing];
    let (mut random, mut outcomes) = (Random::new(11, 0), [0; 2]);
    for _ in 0..60 {
        let mut board = Board::from(&testing::minimal(&mut random));
        exhaust(&mut board, |stage| patterns.contains(&stage.technique));
        let context = Context::new(&board, NEVER);
        for (rules, techniques) in [(Rules::NETS, &[][..]), (Rules::with_patterns(&[]), &patterns)]
        {
            let mut propagator = Propagator::new(&context, rules, &context.table);
            for assumption in context
                .table
                .candidates
                .iter()
                .flat_map(|candidate| [candidate.on(), candidate.off()])
            {
                let closure = propagator.close([assumption]).unwrap();
                let ours = closure.map(|derived| left(&board) - &derived.off);
                assert_eq!(ours, by_finders(board, assumption, techniques), "{assumption:?}");
                outcomes[usize::from(ours.is_some())] += 1;
            }
        }
    }
    assert!(outcomes.iter().all(|&count| count > 1000), "{outcomes:?}");
}
