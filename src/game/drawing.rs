//! A step's pattern as marks for the page to draw.

use serde::Serialize;

use super::messages::{Spot, indices};
use crate::{
    Candidate, Cell, CellSet, DigitSet, Fact, LinkKind, Node, Pattern, Role, Step, Technique,
};

#[derive(Debug, Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Drawing {
    houses: Vec<HouseMark>,
    cells: Vec<CellMark>,
    candidates: Vec<CandidateMark>,
    links: Vec<Arrow>,
    pub placements: Vec<Spot>,
    pub eliminations: Vec<Spot>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct HouseMark {
    house: usize,
    tone: usize,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct CellMark {
    cell: usize,
    tone: usize,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct CandidateMark {
    #[serde(flatten)]
    spot: Spot,
    tone: usize,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Arrow {
    from: Vec<Spot>,
    to: Vec<Spot>,
    strong: bool,
}

fn tone(role: Role) -> usize {
    match role {
        Role::Base | Role::On | Role::Deadly => 0,
        Role::Cover | Role::Off => 1,
        Role::Extra => 2,
    }
}

fn spots(Node { digit, cells }: Node) -> Vec<Spot> {
    cells.iter().map(|cell| Candidate { cell, digit }.into()).collect()
}

impl Drawing {
    pub(super) fn of(step: &Step) -> Self {
        let listed = |candidates: &[Candidate]| candidates.iter().map(|&it| it.into()).collect();
        // The branches of a forcing step are drawn by themselves; together they are a tangle.
        let mut pattern = step.pattern.clone();
        if !pattern.branches.is_empty() {
            pattern.links.clear();
            pattern.candidates.retain(|marked| marked.role == Role::Base);
        } else if pattern.candidates.iter().any(|marked| marked.role == Role::On) {
            // The other digits of a chain's sets would hide the chain.
            pattern.candidates.retain(|marked| marked.role != Role::Base);
        }
        Self {
            placements: listed(&step.placements),
            eliminations: listed(&step.eliminations),
            ..Self::from(&pattern)
        }
    }

    pub(super) fn outline(&mut self, cell: Cell, role: Role) {
        self.cells.push(CellMark { cell: cell.index(), tone: tone(role) });
    }

    pub(super) fn fact(&mut self, Fact { candidate, holds }: Fact) {
        let spot = Spot::from(candidate);
        self.candidates.retain(|mark| mark.spot != spot);
        self.candidates
            .push(CandidateMark { spot, tone: tone(if holds { Role::On } else { Role::Off }) });
    }

    pub(super) fn implication(&mut self, from: Fact, to: Fact) {
        let [from, to] = [from, to].map(|fact| vec![fact.candidate.into()]);
        self.links.push(Arrow { from, to, strong: true });
    }
}

impl From<&Pattern> for Drawing {
    fn from(pattern: &Pattern) -> Self {
        let mut drawing = Self::default();
        for marked in &pattern.houses {
            drawing.houses.push(HouseMark { house: marked.house.index(), tone: tone(marked.role) });
        }
        // Sets that play the same part, such as almost locked sets, must still be told apart.
        let mut base_tones = [0, 2, 3].into_iter().cycle();
        for set in &pattern.cells {
            let is_set = set.role == Role::Base && set.cells.len() > 1;
            let own = if is_set { base_tones.next() } else { None };
            let tone = own.unwrap_or(tone(set.role));
            drawing
                .cells
                .extend(set.cells.iter().map(|cell| CellMark { cell: cell.index(), tone }));
        }
        for marked in &pattern.candidates {
            let spot = Spot::from(marked.candidate);
            let set = drawing.cells.iter().find(|mark| mark.cell == spot.cell);
            let inherited = set.filter(|_| marked.role == Role::Base).map(|mark| mark.tone);
            drawing
                .candidates
                .push(CandidateMark { spot, tone: inherited.unwrap_or(tone(marked.role)) });
        }
        for link in &pattern.links {
            let strong = link.kind == LinkKind::Strong;
            drawing.links.push(Arrow { from: spots(link.from), to: spots(link.to), strong });
        }
        drawing
    }
}

/// Where to look for a step, without giving it away.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Look {
    houses: Vec<usize>,
    cells: Vec<usize>,
    /// The digit, if the step is about only one and that is not its answer.
    #[cfg_attr(test, ts(type = "Array<number>"))]
    digits: DigitSet,
}

impl Look {
    pub(super) fn at(step: &Step) -> Self {
        let pattern = &step.pattern;
        let bases = pattern.houses.iter().filter(|marked| marked.role == Role::Base);
        let houses: Vec<_> = bases.map(|marked| marked.house.index()).collect();
        let cited = pattern.candidates.iter().map(|marked| marked.candidate);
        let mut cells: CellSet = match pattern.branches.as_slice() {
            _ if !houses.is_empty() => CellSet::EMPTY,
            [] => (pattern.cells.iter().flat_map(|set| set.cells))
                .chain(cited.clone().map(|candidate| candidate.cell))
                .collect(),
            branches => branches.iter().map(|branch| branch.assumption.candidate.cell).collect(),
        };
        if houses.is_empty() && cells.is_empty() {
            cells = step.placements.iter().chain(&step.eliminations).map(|it| it.cell).collect();
        }
        let mut digits: DigitSet = cited.map(|candidate| candidate.digit).collect();
        digits |= pattern.houses.iter().flat_map(|marked| marked.digits).collect();
        let is_answer = matches!(step.technique, Technique::FullHouse | Technique::NakedSingle);
        if is_answer || digits.len() > 1 {
            digits = DigitSet::EMPTY;
        }
        Self { houses, cells: indices(cells), digits }
    }
}
