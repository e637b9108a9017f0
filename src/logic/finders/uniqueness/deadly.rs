//! The ways to use a deadly rectangle or loop. Its *roof* is the cells that have extra digits.

use std::ops::ControlFlow::Continue;

use crate::logic::board::Board;
use crate::logic::candidate_set::Effect;
use crate::logic::finders::als::{Set, each_set};
use crate::logic::geometry::{houses_holding, seeing_all};
use crate::logic::search::{Finding, Flow};
use crate::logic::wording::{Argument, Phrase};
use crate::logic::{Pattern, Role};
use crate::{Cell, CellSet, Digit, DigitSet, House};

/// Cells that must not all end up with one of two digits.
#[derive(Clone, Copy, Debug)]
pub(super) struct Deadly {
    pub(super) cells: CellSet,
    pub(super) digits: DigitSet,
}

#[derive(Clone, Copy)]
pub(super) struct Use {
    deadly: Deadly,
    roof: CellSet,
    extras: DigitSet,
    rule: Rule,
}

#[derive(Clone, Copy)]
enum Rule {
    /// Type 1.
    OneRoof,
    /// Types 2 and 5.
    OneExtra,
    /// Type 3: the extras form a naked subset with these cells.
    Subset(House, Set),
    /// Type 4: the house has this digit only in the roof.
    Confined(House, Digit),
    /// Type 6: two parallel lines have this digit only in the rectangle.
    Diagonal([House; 2], Digit),
    /// Hidden rectangle: this corner's row and column have this digit only in the rectangle.
    Hidden(Cell, Digit),
}

impl Deadly {
    pub(super) fn uses(self, board: &Board, visit: &mut dyn FnMut(Use) -> Flow) -> Flow {
        let has_extras = |&cell: &Cell| !(board.digits(cell) - self.digits).is_empty();
        let roof: CellSet = self.cells.iter().filter(has_extras).collect();
        let extras = board.digits_in(roof) - self.digits;
        let mut visit = |rule| visit(Use { deadly: self, roof, extras, rule });
        match roof.len() {
            0 => return Continue(()),
            1 => return visit(Rule::OneRoof),
            _ if extras.single().is_some() => visit(Rule::OneExtra)?,
            _ => {}
        }
        for house in houses_holding(roof) {
            for digit in self.digits.iter().filter(|&digit| self.confines(board, house, digit)) {
                visit(Rule::Confined(house, digit))?;
            }
            let mut flow = Continue(());
            let others = house.cells() & (board.open() - roof);
            each_set(board, others, others.len().saturating_sub(1), &mut |set| {
                if flow.is_continue() && (set.digits | extras).len() == set.size + 1 {
                    flow = visit(Rule::Subset(house, set));
                }
            });
            flow?;
        }
        if self.cells.len() == 4 { self.corner_rules(board, roof, visit) } else { Continue(()) }
    }

    /// The rules that look at a corner of a rectangle and the one opposite.
    fn corner_rules(
        self,
        board: &Board,
        roof: CellSet,
        mut visit: impl FnMut(Rule) -> Flow,
    ) -> Flow {
        for corner in self.cells & board.open() {
            let Some(opposite) = (self.cells - corner.peers() - corner.into()).first() else {
                continue;
            };
            let [row, column, _] = corner.houses();
            let [far_row, far_column, _] = opposite.houses();
            for digit in self.digits {
                let confined =
                    |lines: [House; 2]| lines.iter().all(|&it| self.confines(board, it, digit));
                if !roof.contains(opposite) && confined([row, column]) {
                    visit(Rule::Hidden(corner, digit))?;
                } else if roof == CellSet::from_iter([corner, opposite]) && corner < opposite {
                    let parallel = [[row, far_row], [column, far_column]];
                    if let Some(lines) = parallel.into_iter().find(|&lines| confined(lines)) {
                        visit(Rule::Diagonal(lines, digit))?;
                    }
                }
            }
        }
        Continue(())
    }

    /// Whether the `digit` of `house` is in these cells.
    fn confines(self, board: &Board, house: House, digit: Digit) -> bool {
        (((board.places(digit) | board.filled(digit)) & house.cells()) - self.cells).is_empty()
    }
}

impl Use {
    /// The usual number of the rule.
    fn variety(&self) -> &'static str {
        let in_one_house = houses_holding(self.roof).next().is_some();
        match self.rule {
            Rule::OneRoof => "1",
            Rule::OneExtra if in_one_house || self.deadly.cells.len() > 4 => "2",
            Rule::Subset(..) => "3",
            Rule::Confined(..) => "4",
            Rule::OneExtra => "5",
            Rule::Diagonal(..) => "6",
            Rule::Hidden(..) => "hidden",
        }
    }

    /// The rule's own part of the pattern and of the sentence.
    fn argument(&self, board: &Board) -> (Pattern, Phrase) {
        let pattern = Pattern::default();
        let confining = |id, houses: &[House], digit: Digit| {
            let phrase = Phrase::new(id).with("houses", Argument::all(houses.iter().copied()));
            let other = self.deadly.digits - digit.into();
            (
                Pattern::default().houses(Role::Base, houses.iter().copied(), digit),
                phrase.with("digit", digit).with("other", other),
            )
        };
        match self.rule {
            Rule::OneRoof => (pattern, Phrase::new("deadly-one-roof")),
            Rule::OneExtra => (pattern, Phrase::new("deadly-one-extra")),
            Rule::Subset(house, set) => (
                set.cite(board, pattern.houses(Role::Cover, [house], set.digits | self.extras)),
                Phrase::new("deadly-subset")
                    .with("house", house)
                    .with("set", set.cells)
                    .with("locked", set.digits | self.extras),
            ),
            Rule::Confined(house, digit) => confining("deadly-confined", &[house], digit),
            Rule::Diagonal(lines, digit) => confining("deadly-diagonal", &lines, digit),
            Rule::Hidden(corner, digit) => {
                let (pattern, phrase) = confining("deadly-hidden", &corner.houses()[..2], digit);
                let opposite = self.deadly.cells - corner.peers() - corner.into();
                (pattern, phrase.with("corner", corner).with("opposite", opposite))
            }
        }
    }
}

impl Finding for Use {
    fn effect(&self, board: &Board) -> Effect {
        let Self { deadly: Deadly { digits, .. }, roof, extras, .. } = *self;
        Effect::removing(match self.rule {
            Rule::OneRoof => board.select(digits, roof),
            Rule::OneExtra => board.select(extras, seeing_all(roof)),
            Rule::Subset(house, set) => {
                board.select(set.digits | extras, house.cells() - roof - set.cells)
            }
            Rule::Confined(_, digit) => board.select(digits - digit.into(), roof),
            Rule::Diagonal(_, digit) => board.select(digit, roof),
            Rule::Hidden(corner, digit) => board.select(digits - digit.into(), corner),
        })
    }

    fn size(&self) -> usize {
        let rule = match self.rule {
            Rule::OneRoof => 0,
            Rule::OneExtra => self.roof.len() - 1,
            Rule::Confined(..) => 2,
            Rule::Diagonal(..) | Rule::Hidden(..) => 4,
            Rule::Subset(_, set) => 1 + 2 * set.size,
        };
        16 * self.deadly.cells.len() + rule
    }

    fn describe(&self, board: &Board) -> (Pattern, Phrase) {
        let Deadly { cells, digits } = self.deadly;
        let (pattern, argument) = self.argument(board);
        let pattern = pattern
            .cells(Role::Deadly, cells)
            .candidates(Role::Deadly, board.select(digits, cells))
            .candidates(Role::Extra, board.select(self.extras, self.roof));
        let danger = Phrase::new("deadly-danger").with("cells", cells).with("digits", digits);
        let phrase = argument
            .with("danger", danger)
            .with("variety", Phrase::new("deadly-variety").with("type", self.variety()))
            .with("roof", Argument::any(self.roof))
            .with("extras", Argument::any(self.extras));
        (pattern, phrase)
    }
}
