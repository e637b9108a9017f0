//! How long a puzzle takes a regular player.
//!
//! Radek Pelánek found that the number of moves open to a player matters as much as their kind. So
//! the puzzle is played many times by a model player, who takes a random single, the conspicuous
//! ones more often, and who is slow where there are few to find. The constants were fitted to three
//! quarters of 767 puzzles from Sheng-Wei Wang's Cloud Sudoku records (CC0); `docs/rating.md` has
//! the results on the rest.
//!
//! Only the four basic operations and square roots are used, which round alike on every machine.

use crate::logic::board::Board;
use crate::logic::candidate_set::CandidateSet;
use crate::logic::finders::singles;
use crate::logic::forcing::{
    CandidateId, CandidateIdSet, CandidateTable, Constraint, ConstraintKind, ConstraintSet,
    is_single,
};
use crate::logic::level::next_effect;
use crate::random::Random;
use crate::solve::{Stop, Stopped, solve_until};
use crate::{Candidate, Candidates, Grid, House, HouseKind, Level, Outcome};

/// How readily each kind of single is seen.
const IN_BOX: f64 = 1.0;
const IN_LINE: f64 = 0.41;
const NAKED: f64 = 0.08;

/// How much more readily: in a house with one open cell; in a box, for the digit placed last; and
/// in a cell that sees the cell filled last, unless the two share the single's own house.
const FULL_HOUSE: f64 = 1.46;
const SAME_DIGIT: f64 = 8.2;
const NEARBY: f64 = 2.5;

/// The seconds that it takes to find the only single, a hidden one in a box, among 50 open cells.
const SEARCH: f64 = 35.4;

/// The seconds that any solve takes, however many singles there are to see.
const OVERHEAD: f64 = 130.0;

/// The seconds that pencil marks take, once singles first run out.
const PENCIL_MARKS: f64 = 50.0;

/// The seconds for a step of each level. Too few timed puzzles need an `expert` step, and none an
/// `extreme` one, so those two are guesses. The last is for all the steps that lead to one digit.
const MEDIUM_STEP: f64 = 1.0;
const HARD_STEP: f64 = 27.0;
const EXPERT_STEP: f64 = 60.0;
const EXTREME_DIGIT: f64 = 1200.0;

/// The numbers of open cells that the timed puzzles have.
const TIMED: std::ops::RangeInclusive<usize> = 48..=58;

const PLAYS: usize = 32;

/// An estimate of how long a puzzle takes: see [`solving_time`](crate::solving_time).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct SolvingTime {
    /// The mean time of regular players, in whole seconds.
    pub seconds: u32,
    /// Whether the puzzle is unlike those that people were timed on: above `hard`, with fewer than
    /// 23 or more than 33 digits given, or with entries or pencil marks.
    pub is_extrapolated: bool,
}

/// The time for a puzzle that is known to have one solution. It is played in its canonical form, so
/// that equivalent puzzles get the same time.
fn time_of_puzzle(puzzle: &Grid, stop: Stop) -> Result<SolvingTime, Stopped> {
    estimate(Board::from(&puzzle.canonical()), PLAYS, stop)
}

/// The time for what is left of a board that is known to have one solution.
pub(super) fn time_of_board(board: Board, stop: Stop) -> Result<SolvingTime, Stopped> {
    let digits = board.grid(!board.open());
    if board == Board::from(&digits) {
        return time_of_puzzle(&digits, stop);
    }
    // Pencil marks have no canonical form, so more plays must even out the chance.
    Ok(SolvingTime { is_extrapolated: true, ..estimate(board, 16 * PLAYS, stop)? })
}

fn estimate(board: Board, plays: usize, stop: Stop) -> Result<SolvingTime, Stopped> {
    let open = board.open().len();
    let stalls = Stalls::of(board, stop)?;
    let (start, mut random) = (Play::new(&board), Random::new(0, 0));
    let searching: f64 = (0..plays).map(|_| start.clone().finish(&stalls, &mut random)).sum();
    let overhead = OVERHEAD * (open as f64 / *TIMED.start() as f64).min(1.0);
    Ok(SolvingTime {
        seconds: (overhead + searching / plays as f64 + stalls.seconds).round() as u32,
        is_extrapolated: stalls.level > Level::Hard || !TIMED.contains(&open),
    })
}

/// The places where singles run out. They are the same in whatever order the singles are taken.
struct Stalls {
    /// The candidates that each harder step removes.
    removals: Vec<CandidateIdSet>,
    seconds: f64,
    level: Level,
}

impl Stalls {
    fn of(mut board: Board, stop: Stop) -> Result<Self, Stopped> {
        let mut stalls = Self { removals: Vec::new(), seconds: 0.0, level: Level::Easy };
        loop {
            singles::fill(&mut board);
            if board.is_solved() {
                stalls.seconds += if stalls.level > Level::Easy { PENCIL_MARKS } else { 0.0 };
                return Ok(stalls);
            }
            let (level, removed) = match next_effect(&board, Level::Expert, stop) {
                _ if stop() => return Err(Stopped),
                Some((technique, effect)) => {
                    let cells = board.select(crate::DigitSet::ALL, effect.placed.cells());
                    (technique.level(), effect.removed | (cells - effect.placed))
                }
                None => (Level::Extreme, false_digits_of_a_cell(&board, stop)?),
            };
            stalls.level = stalls.level.max(level);
            stalls.seconds += match level {
                Level::Extreme => EXTREME_DIGIT,
                Level::Expert => EXPERT_STEP,
                Level::Hard => HARD_STEP,
                _ => MEDIUM_STEP,
            };
            removed.iter().for_each(|candidate| board.remove(candidate));
            stalls.removals.push(removed.iter().map(CandidateId::from).collect());
        }
    }
}

/// The false candidates of the first cell that has the fewest.
fn false_digits_of_a_cell(board: &Board, stop: Stop) -> Result<CandidateSet, Stopped> {
    let marks: Candidates = board.position(&Grid::EMPTY.into()).candidates();
    let Outcome::Unique(solution) = solve_until(&marks, stop)? else {
        unreachable!("right steps keep the one solution")
    };
    let cell = board.open().iter().min_by_key(|&cell| board.digits(cell).len());
    let is_false =
        |it: &Candidate| Some(it.cell) == cell && solution.get(it.cell) != Some(it.digit);
    Ok(board.candidates().iter().filter(is_false).collect())
}

/// One solve by the model player.
#[derive(Clone)]
struct Play {
    table: CandidateTable,
    /// The constraints that have one candidate left.
    singles: ConstraintSet,
    open_in: [u8; 27],
    open: usize,
    last: Option<Candidate>,
}

impl Play {
    fn new(board: &Board) -> Self {
        let table = CandidateTable::new(board);
        Self {
            singles: Constraint::all().filter(|&it| is_single(table.places(it))).collect(),
            table,
            open_in: std::array::from_fn(|house| board.open_count(House::from_index(house)) as u8),
            open: board.open().len(),
            last: None,
        }
    }

    /// The seconds spent looking for singles.
    fn finish(mut self, stalls: &Stalls, random: &mut Random) -> f64 {
        let (mut seconds, mut removals) = (0.0, stalls.removals.iter());
        let mut moves = Vec::with_capacity(64);
        while self.open > 0 {
            moves.clear();
            let mut rate = 0.0;
            for constraint in self.singles.iter() {
                let single = constraint.first(self.table.places(constraint));
                rate += self.visibility(constraint, single.into());
                moves.push((rate, single));
            }
            let Some(&(_, last)) = moves.last() else {
                let removed = removals.next().expect("each stall has its steps");
                removed.iter().for_each(|candidate| self.remove(candidate));
                continue;
            };
            // This is SEARCH * share^1.25 / rate^0.75.
            let share = self.open as f64 / 50.0;
            seconds += SEARCH * share / rate * (share * rate).sqrt().sqrt();
            let drawn = rate * random.below(1 << 24) as f64 / f64::from(1 << 24);
            self.place(moves.iter().find(|it| it.0 > drawn).map_or(last, |it| it.1));
        }
        seconds
    }

    fn visibility(&self, constraint: Constraint, single: Candidate) -> f64 {
        let times = |applies: bool, factor: f64| if applies { factor } else { 1.0 };
        let is_near = self.last.is_some_and(|last| last.cell.peers().contains(single.cell));
        let ConstraintKind::Places(house, digit) = constraint.kind() else {
            return NAKED * times(is_near, NEARBY);
        };
        let in_box = house.kind() == HouseKind::Box;
        let is_own = self.last.is_some_and(|last| house.cells().contains(last.cell));
        (if in_box { IN_BOX } else { IN_LINE })
            * times(self.open_in[house.index()] == 1, FULL_HOUSE)
            * times(in_box && self.last.is_some_and(|last| last.digit == digit), SAME_DIGIT)
            * times(is_near && !is_own, NEARBY)
    }

    fn place(&mut self, placed: CandidateId) {
        let gone = *placed.weak_links() & &self.table.candidates;
        gone.iter().chain([placed]).for_each(|candidate| self.remove(candidate));
        placed.cell().houses().iter().for_each(|house| self.open_in[house.index()] -= 1);
        (self.open, self.last) = (self.open - 1, Some(placed.into()));
    }

    fn remove(&mut self, candidate: CandidateId) {
        self.table.remove(candidate);
        for constraint in candidate.constraints() {
            self.singles.set(constraint, is_single(self.table.places(constraint)));
        }
    }
}
