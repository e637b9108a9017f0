//! Whether a pattern is what the name of its technique says.

use shudu::{
    Candidate, CellSet, DigitSet, House, HouseKind, Link, LinkKind, Pattern, Role, Step, Technique,
};

use super::{Verdict, View, require, sees};

pub fn check(view: &View, step: &Step) -> Verdict {
    let parts = Parts { view, step, pattern: &step.pattern };
    require(parts.fit_the_name(), format!("the pattern is no {}", step.technique))
}

struct Parts<'a> {
    view: &'a View<'a>,
    step: &'a Step,
    pattern: &'a Pattern,
}

impl Parts<'_> {
    fn fit_the_name(&self) -> bool {
        use Technique as T;
        let (bases, cells) = (self.houses(Role::Base), self.cells(Role::Base));
        let deadly = self.cells(Role::Deadly);
        let from_box = bases.iter().any(|house| house.kind() == HouseKind::Box);
        let (strong, sets) = (self.strong_links().count(), self.pattern.cells.len());
        let bivalue = cells.iter().all(|cell| self.view.in_cell(cell).len() == 2);
        let turbot = self.is_chain() && strong == 2 && bases.len() == 2 && self.digits().len() == 1;
        match self.step.technique {
            T::FullHouse => bases.len() == 1 && self.empty(bases[0].cells()).len() == 1,
            T::HiddenSingle => self.is_hidden(1) && self.blockers_block(),
            T::NakedSingle => self.is_naked(1),
            T::Pointing => self.is_fish(1, false) && from_box,
            T::Claiming => self.is_fish(1, false) && !from_box,
            T::NakedPair => self.is_naked(2),
            T::NakedTriple => self.is_naked(3),
            T::NakedQuad | T::WxyzWing => self.is_naked(4),
            T::HiddenPair => self.is_hidden(2),
            T::HiddenTriple => self.is_hidden(3),
            T::HiddenQuad => self.is_hidden(4),
            T::XWing => self.is_fish(2, false) && !from_box,
            T::Swordfish => self.is_fish(3, false) && !from_box,
            T::Jellyfish => self.is_fish(4, false) && !from_box,
            T::FinnedFish => self.is_fish(bases.len(), true) && !from_box,
            T::ComplexFish => self.is_fish(bases.len(), true),
            T::Skyscraper => turbot && bases[0].kind() == bases[1].kind(),
            T::TwoStringKite => turbot && bases[0].kind() != bases[1].kind() && !from_box,
            T::TurbotFish => turbot,
            T::EmptyRectangle => turbot && from_box,
            T::XyWing => self.is_naked(3) && bivalue,
            T::XyzWing => self.is_naked(3) && !bivalue,
            T::WWing => self.is_chain() && strong == 3 && self.is_naked(2),
            T::RemotePair => self.is_chain() && strong >= 4 && self.digits().len() == 2,
            T::UniqueRectangle => deadly.len() == 4,
            T::AvoidableRectangle => deadly.len() == 4 && self.empty(deadly) != deadly,
            T::UniqueLoop => deadly.len() >= 6,
            T::Bug => deadly == self.empty(CellSet::ALL),
            T::SimpleColoring | T::MultiColoring => self.is_colored() && self.digits().len() == 1,
            T::Medusa => self.is_colored() && self.digits().len() > 1,
            T::XChain => self.is_chain() && self.digits().len() == 1,
            T::XyChain => self.is_chain() && bivalue && bases.is_empty(),
            T::Aic => self.is_chain(),
            T::AlsXz => sets == 2 && self.sets_are_almost_locked(0),
            T::AlsXyWing => self.is_chain() && strong == 3 && self.sets_are_almost_locked(0),
            T::AlsChain => self.is_chain() && self.sets_are_almost_locked(0),
            T::DeathBlossom => sets >= 2 && self.sets_are_almost_locked(1),
            T::SueDeCoq => sets == 3 && self.houses(Role::Cover).len() == 2,
            T::AlignedExclusion => sets == 2 && self.pattern.cells[0].cells.len() <= 3,
            T::Template => !bases.is_empty() && cells.is_empty() && strong == 0,
            T::Fireworks => {
                bases.len() == 2 && self.cells(Role::Cover).len() == 3 && self.digits().len() == 3
            }
            _ => false,
        }
    }

    fn houses(&self, role: Role) -> Vec<House> {
        self.pattern.houses.iter().filter(|it| it.role == role).map(|it| it.house).collect()
    }

    fn cells(&self, role: Role) -> CellSet {
        self.pattern.cells.iter().filter(|it| it.role == role).flat_map(|it| it.cells).collect()
    }

    fn role(&self, candidate: Candidate) -> Option<Role> {
        self.pattern.candidates.iter().find(|it| it.candidate == candidate).map(|it| it.role)
    }

    fn digits(&self) -> DigitSet {
        self.pattern.candidates.iter().map(|it| it.candidate.digit).collect()
    }

    fn empty(&self, cells: CellSet) -> CellSet {
        cells - self.view.position.digits().filled()
    }

    fn digits_in(&self, cells: CellSet) -> DigitSet {
        self.view.those(|it| cells.contains(it.cell)).iter().map(|it| it.digit).collect()
    }

    fn strong_links(&self) -> impl Iterator<Item = &Link> {
        self.pattern.links.iter().filter(|link| link.kind == LinkKind::Strong)
    }

    fn is_naked(&self, size: usize) -> bool {
        let cells = self.cells(Role::Base);
        cells.len() == size && self.digits_in(cells).len() == size
    }

    fn is_hidden(&self, size: usize) -> bool {
        let [base] = self.pattern.houses[..] else { return false };
        let places = base.digits.iter().flat_map(|digit| self.view.in_house(base.house, digit));
        base.digits.len() == size && places.map(|it| it.cell).collect::<CellSet>().len() == size
    }

    /// If filled cells are cited, they alone keep the digit out of the rest of the house.
    fn blockers_block(&self) -> bool {
        let (blockers, base) = (self.cells(Role::Cover), self.pattern.houses[0]);
        let mut rest = self.empty(base.house.cells()).iter();
        let free = rest.by_ref().filter(|&cell| !blockers.iter().any(|it| sees(it, cell))).count();
        let digits = self.view.position.digits();
        blockers.is_empty()
            || free == 1 && blockers.iter().all(|it| digits.get(it) == base.digits.first())
    }

    /// Each place in a base is a fin, or lies in that base alone and in a cover.
    fn is_fish(&self, size: usize, fins_allowed: bool) -> bool {
        let (bases, covers) = (self.houses(Role::Base), self.houses(Role::Cover));
        let within = |houses: &[House], it: &Candidate| {
            houses.iter().filter(|house| house.cells().contains(it.cell)).count()
        };
        let Some(digit) = self.digits().single() else { return false };
        let places = self.view.those(|it| it.digit == digit && within(&bases, it) > 0);
        let accounted = |place: &Candidate| match self.role(*place) {
            Some(Role::Extra) => fins_allowed,
            role => {
                role == Some(Role::Base) && within(&bases, place) == 1 && within(&covers, place) > 0
            }
        };
        (bases.len(), covers.len()) == (size, size)
            && places.iter().all(accounted)
            && self.step.eliminations.iter().all(|it| within(&covers, it) > 0)
    }

    fn is_chain(&self) -> bool {
        let links = &self.pattern.links;
        let joined = |pair: &[Link]| pair[0].to == pair[1].from && pair[0].kind != pair[1].kind;
        links.len() >= 3 && links[0].kind == LinkKind::Strong && links.windows(2).all(joined)
    }

    fn is_colored(&self) -> bool {
        let differ = |link: &Link| {
            let [from, to] = [link.from, link.to].map(|node| self.role(super::members(node)[0]));
            from.is_some() && to.is_some() && from != to
        };
        self.strong_links().count() >= 2 && self.strong_links().all(differ)
    }

    fn sets_are_almost_locked(&self, skipped: usize) -> bool {
        self.pattern.cells.iter().skip(skipped).all(|set| {
            self.digits_in(set.cells).len() == set.cells.len() + 1
                && House::all().any(|house| (set.cells - house.cells()).is_empty())
        })
    }
}
