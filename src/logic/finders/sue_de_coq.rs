//! Sue de Coq: cells of a line and a box that need every digit that they have between them.

use std::ops::ControlFlow::Continue;

use super::als::{Set, each_set};
use crate::logic::board::Board;
use crate::logic::candidate_set::Effect;
use crate::logic::geometry::{count, crossing};
use crate::logic::search::{Finding, Flow, Search};
use crate::logic::wording::Phrase;
use crate::logic::{Pattern, Role};
use crate::{DigitSet, House, HouseKind};

pub(crate) fn search(search: &mut Search) -> Flow {
    let board = search.board();
    let (mut cores, mut in_line, mut in_box) = (Vec::new(), Vec::new(), Vec::new());
    for line in House::all().take(18) {
        for block in crossing(line, HouseKind::Box) {
            each_set(board, line.cells() & block.cells(), 3, &mut |core| {
                cores.extend((core.size >= 2 && core.slack() >= 2).then_some(core));
            });
            for core in cores.drain(..) {
                collect_wings(board, line, core, &mut in_line);
                collect_wings(board, block, core, &mut in_box);
                for (&one, &other) in
                    in_line.iter().flat_map(|a| in_box.iter().map(move |b| (a, b)))
                {
                    let found = SueDeCoq { core, wings: [(line, one), (block, other)] };
                    if found.is_tight() {
                        search.offer(found)?;
                    }
                }
            }
        }
    }
    Continue(())
}

/// The sets in the rest of `house` that take more of the core's digits than they have to spare.
fn collect_wings(board: &Board, house: House, core: Set, wings: &mut Vec<Set>) {
    wings.clear();
    each_set(board, house.cells() - core.cells, 7, &mut |wing| {
        let taken = count((wing.digits & core.digits).bits());
        if (1..core.size).contains(&wing.slack()) && taken > wing.slack() {
            wings.push(wing);
        }
    });
}

struct SueDeCoq {
    /// Cells of both houses.
    core: Set,
    /// The line and the box, each with its further cells.
    wings: [(House, Set); 2],
}

impl SueDeCoq {
    /// The digits that only the core has.
    fn own_digits(&self) -> DigitSet {
        self.core.digits - self.wings[0].1.digits - self.wings[1].1.digits
    }

    /// Whether there are as many digits as cells, counting those of each wing apart.
    fn is_tight(&self) -> bool {
        let [(_, one), (_, other)] = self.wings;
        one.slack() + other.slack() + count(self.own_digits().bits()) == self.core.size
            && (one.cells & other.cells).is_empty()
    }
}

impl Finding for SueDeCoq {
    fn effect(&self, board: &Board) -> Effect {
        let [in_line, in_box] = self.wings.map(|(house, wing)| {
            board.select(
                wing.digits | self.own_digits(),
                house.cells() - wing.cells - self.core.cells,
            )
        });
        Effect::removing(in_line | in_box)
    }

    fn size(&self) -> usize {
        self.core.size + self.wings[0].1.size + self.wings[1].1.size
    }

    fn describe(&self, board: &Board) -> (Pattern, Phrase) {
        let [(line, in_line), (block, in_box)] = self.wings;
        let own = self.own_digits();
        let pattern = Pattern::default()
            .houses(Role::Cover, [line], in_line.digits | own)
            .houses(Role::Cover, [block], in_box.digits | own)
            .candidates(Role::Cover, board.select(in_box.digits, in_box.cells | self.core.cells));
        let sets = [self.core, in_line, in_box];
        let phrase = Phrase::new("sue-de-coq")
            .with("size", self.size())
            .with("core", self.core.notation())
            .with("inLine", in_line.notation())
            .with("inBox", in_box.notation())
            .with("line", line)
            .with("box", block)
            .with("lineDigits", in_line.digits)
            .with("boxDigits", in_box.digits)
            .with("own", own)
            .with("count", own.len());
        (sets.iter().fold(pattern, |pattern, set| set.cite(board, pattern)), phrase)
    }
}
