//! The order in which techniques are tried, and the two ways to run them: a step at a time, or in
//! bulk. Both look only where something has changed.

use super::board::Board;
use super::finders::{
    between, chains, fish, innies, leftovers, locked, marks, outside, partners, sets, singles,
    skyline, subsets, sums, thermo, wings,
};
use super::insight::{Finding, Move};
use super::model::Model;
use super::technique::Technique;
use crate::Level;

/// A technique, or those of its cases that belong to one level.
pub struct Stage {
    pub technique: Technique,
    pub level: Level,
    scope: Scope,
    /// Looks at the unit of the scope that has this index.
    find: fn(&Board, usize) -> Finding,
}

/// What a stage looks at, one at a time.
#[derive(Clone, Copy)]
enum Scope {
    Cells,
    /// The cells that rules tie to others.
    Bonded,
    Houses,
    /// The houses, and then the other areas in which no digit repeats.
    Areas,
    Groups,
    Sums,
    Clues,
    SingleRegions,
    WideRegions,
    Leftovers,
    /// Units of a number that the function gives, which any change may concern.
    Any(fn(&Model) -> usize),
}

impl Scope {
    fn count(self, model: &Model) -> usize {
        match self {
            Self::Cells => model.start.len(),
            Self::Bonded => bonded(model),
            Self::Houses => model.houses.len(),
            Self::Areas => model.houses.len() + model.areas.len(),
            Self::Groups => model.groups.len(),
            Self::Sums => model.sums.len(),
            Self::Clues => model.clues.len(),
            Self::SingleRegions => model.single_regions().len(),
            Self::WideRegions => model.wide_regions().len(),
            Self::Leftovers => model.leftovers().len(),
            Self::Any(count) => count(model),
        }
    }

    fn has_changed(self, board: &Board, unit: usize, since: u32) -> bool {
        let model = board.model;
        let cells = match self {
            Self::Cells | Self::Bonded => return board.has_changed(unit, since),
            Self::Any(_) => return true,
            Self::Houses | Self::Areas => subsets::area(model, unit),
            Self::Groups => &model.groups[unit].cells,
            Self::Sums => &model.sums[unit].cells,
            Self::Clues => &model.clues[unit].cells,
            Self::SingleRegions => &model.single_regions()[unit].cells,
            Self::WideRegions => &model.wide_regions()[unit].cells,
            Self::Leftovers => &model.leftovers()[unit].cells,
        };
        cells.iter().any(|&cell| board.has_changed(cell, since))
    }
}

fn bonded(model: &Model) -> usize {
    if model.has_bonds() { model.start.len() } else { 0 }
}

macro_rules! stages {
    ($($level:ident $technique:ident $scope:expr, $find:expr;)+) => {{
        use Scope::*;
        [$(Stage { technique: Technique::$technique, level: Level::$level, scope: $scope, find: $find }),+]
    }};
}

const COUNT: usize = 57;
const WHOLE: Scope = Scope::Any(|_| 1);
const DIGITS: Scope = Scope::Any(|model| model.lines().len() * 2 * model.digits.len());

pub static STAGES: [Stage; COUNT] = stages! {
    Beginner FullHouse Houses, singles::full_house;
    Beginner HiddenSingle Houses, singles::hidden_in_box;
    Easy HiddenSingle Houses, singles::hidden_elsewhere;
    Easy NakedSingle Cells, singles::naked;
    Easy LastCell Sums, sums::last_cell;
    Easy Parity Clues, marks::parity;
    Easy Quadruple Clues, marks::quadruple;
    Easy OnlySet Groups, sets::only_set;
    Easy ThermoBounds Clues, thermo::bounds;
    Easy Partner Bonded, partners::partner;
    Easy Sandwich Clues, outside::placed_sandwich;
    Medium InnieOutie SingleRegions, innies::one_cell;
    Medium Pointing Houses, locked::pointing;
    Medium Claiming Houses, locked::claiming;
    Medium DigitSets Groups, sets::allowed;
    Medium SumBounds Sums, sums::bounds;
    Medium CommonPeer Houses, locked::common_peer;
    Medium NakedPair Areas, |board, area| subsets::naked(board, area, 2);
    Medium HiddenPair Houses, |board, house| subsets::hidden(board, house, 2);
    Medium Combinations Groups, |board, group| sets::arranged(board, group, 3);
    Medium Combinations Sums, |board, sum| sums::combinations(board, sum, 3);
    Medium NeededDigit Groups, sets::needed;
    Medium NeededDigit Clues, marks::quadruple_digit;
    Medium SharedPartner Any(bonded), partners::shared;
    Medium LineEnds Clues, between::ends;
    Medium Sandwich Clues, |board, clue| outside::sandwich(board, clue, 3);
    Medium XSum Clues, outside::x_sum;
    Medium Skyline Clues, skyline::bounds;
    Hard NakedTriple Areas, |board, area| subsets::naked(board, area, 3);
    Hard HiddenTriple Houses, |board, house| subsets::hidden(board, house, 3);
    Hard Leftovers Leftovers, leftovers::find;
    Hard InniesOuties WideRegions, |board, region| innies::wide(board, region, 1);
    Hard InniesOuties SingleRegions, |board, region| innies::single(board, region, 4);
    Hard Combinations Groups, |board, group| sets::arranged(board, group, usize::MAX);
    Hard Combinations Sums, |board, sum| sums::combinations(board, sum, 6);
    Hard NeededDigit Sums, sums::needed;
    Hard RivalSets Any(|model| model.groups.len()), sets::rivals;
    Hard InniesOuties WideRegions, |board, region| innies::wide(board, region, 4);
    Hard Sandwich Clues, |board, clue| outside::sandwich(board, clue, usize::MAX);
    Hard Skyline Clues, skyline::counts;
    Hard NoRoom Any(|model| if model.has_bonds() { model.houses.len() } else { 0 }), partners::no_room;
    Hard NakedQuad Areas, |board, area| subsets::naked(board, area, 4);
    Hard HiddenQuad Houses, |board, house| subsets::hidden(board, house, 4);
    Hard XWing DIGITS, |board, unit| fish::find(board, unit, 2);
    Hard Swordfish DIGITS, |board, unit| fish::find(board, unit, 3);
    Hard TurbotFish WHOLE, chains::turbot_fish;
    Hard XyWing Any(|model| model.start.len()), |board, pivot| wings::find(board, pivot, 2);
    Hard XyzWing Any(|model| model.start.len()), |board, pivot| wings::find(board, pivot, 3);
    Expert InnieOutieDifference SingleRegions, innies::single_difference;
    Expert InnieOutieDifference WideRegions, innies::wide_difference;
    Expert InniesOuties SingleRegions, |board, region| innies::single(board, region, 7);
    Expert InniesOuties WideRegions, |board, region| innies::wide(board, region, 6);
    Expert Combinations Sums, |board, sum| sums::combinations(board, sum, 9);
    Expert Jellyfish DIGITS, |board, unit| fish::find(board, unit, 4);
    Expert XChain WHOLE, chains::x_chain;
    Expert Aic WHOLE, chains::aic;
    // It needs the solution and a choice of stages, so the explainer calls its finder.
    Extreme Supposition Any(|_| 0), |_, _| None;
};

pub static SUPPOSITION: &Stage = &STAGES[COUNT - 1];
pub static NAKED_SINGLE: &Stage = &STAGES[3];
pub static HIDDEN_SINGLE: &Stage = &STAGES[2];

impl Stage {
    pub fn is_single(&self) -> bool {
        use Technique::{FullHouse, HiddenSingle, NakedSingle};
        matches!(self.technique, FullHouse | HiddenSingle | NakedSingle)
    }
}

/// Which stages may be used, and how far each has looked.
#[derive(Clone)]
pub struct Agenda {
    pub ceiling: Level,
    /// A bit for each technique that is left out.
    pub banned: u64,
    /// For each stage, the board's clock when the stage last had nothing to give.
    exhausted: [u32; COUNT],
}

impl Agenda {
    pub fn new(ceiling: Level, banned: u64) -> Self {
        Self { ceiling, banned, exhausted: [0; COUNT] }
    }

    pub fn allows(&self, stage: &Stage) -> bool {
        stage.level <= self.ceiling && self.banned & stage.technique.bit() == 0
    }

    /// The moves of the stage with this index, one for each unit that has any, up to `most`.
    pub fn moves(&mut self, board: &Board, index: usize, most: usize) -> Vec<Move> {
        let (stage, since) = (&STAGES[index], self.exhausted[index]);
        if !self.allows(stage) || since == board.clock() {
            return Vec::new();
        }
        let units = (0..stage.scope.count(board.model))
            .filter(|&unit| stage.scope.has_changed(board, unit, since))
            .take_while(|_| stage.level <= Level::Medium || !(board.stop)());
        let found = units.filter_map(|unit| (stage.find)(board, unit)).take(most);
        let moves: Vec<_> = found.map(|(insight, _)| Move { stage, insight }).collect();
        if moves.is_empty() {
            self.exhausted[index] = board.clock();
        }
        moves
    }

    /// The easiest move, short of a supposition.
    pub fn next(&mut self, board: &Board) -> Option<Move> {
        (0..COUNT).find_map(|index| self.moves(board, index, 1).pop())
    }

    /// Makes moves until the board is full or broken, or none is left. Gives the highest level that
    /// was needed. Singles are always allowed.
    pub fn exhaust(&mut self, board: &mut Board) -> Level {
        let mut hardest = Level::Easy;
        board.fill();
        let mut index = 0;
        while index < COUNT && !board.is_broken() {
            if self.is_worth_a_sweep(board, &STAGES[index]) && self.sweep(board, index) {
                hardest = hardest.max(STAGES[index].level);
                board.fill();
                index = 0;
            } else {
                index += 1;
            }
        }
        hardest
    }

    fn is_worth_a_sweep(&self, board: &Board, stage: &Stage) -> bool {
        // Common peers include pointing and claiming.
        let is_covered = matches!(stage.technique, Technique::Pointing | Technique::Claiming)
            && self.banned & Technique::CommonPeer.bit() == 0;
        // These notice a full board that breaks a rule.
        let is_a_check = stage.level == Level::Easy || matches!(stage.scope, Scope::Clues);
        self.allows(stage)
            && !stage.is_single()
            && !is_covered
            && (is_a_check || !board.is_solved())
    }

    /// Makes all the moves of one stage. Says whether there were any.
    fn sweep(&mut self, board: &mut Board, index: usize) -> bool {
        let (stage, start) = (&STAGES[index], board.clock());
        let since = std::mem::replace(&mut self.exhausted[index], start);
        for unit in 0..if since == start { 0 } else { stage.scope.count(board.model) } {
            if stage.scope.has_changed(board, unit, since) {
                if stage.level > Level::Medium && (board.stop)() {
                    break;
                }
                while let Some((_, effect)) = (stage.find)(board, unit) {
                    board.apply(&effect);
                    if board.is_broken() || matches!(stage.scope, Scope::Any(_)) {
                        return true;
                    }
                }
            }
        }
        board.clock() != start
    }
}
