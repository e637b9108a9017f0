//! Decides which assumptions are worth following, and finds the steps among them.

use super::cases::{Cases, Split, Verdict};
use super::closures::Closures;
use super::implications::{Implications, Links};
use super::lemma::{Lemmas, Nested, Selection};
use super::marks::{
    Choice, ChoiceSet, Literal, Literals, MARKS, Mark, MarkSet, is_pair, is_single,
};
use super::propagate::{Linking, Propagator, Rules};
use super::set::Numbered;
use super::sheet::{Context, Sheet, Stopped};

/// A kind of forcing step.
#[derive(Clone, Copy)]
pub(crate) struct Prover<'a> {
    pub(crate) rules: Rules<'a>,
    /// Whether a step may place a digit, or suppose that a mark is false.
    pub(crate) placements: bool,
    /// A static step starts from a cell with at least this many candidates: its own, or that of
    /// the first place in its house.
    pub(crate) least_start: usize,
}

/// For each mark that leads to no clash, at least what follows from its being true.
type Outlooks<'a> = [Option<&'a Literals>; MARKS];

impl<'a> Prover<'a> {
    pub(crate) const fn new(rules: Rules<'a>) -> Self {
        Self { rules, placements: true, least_start: 2 }
    }

    /// The conclusion and the complexity of the simplest step on the context's own sheet.
    pub(crate) fn simplest(
        &self,
        context: &Context,
        closures: &mut Closures,
    ) -> Result<Option<(Literal, u32)>, Stopped> {
        let mut cases = Cases::new(context, self.rules, &context.sheet, Selection::simplest());
        self.search(&mut cases, None, closures)?;
        Ok(cases.selection.best().map(|(rank, verdict)| (verdict.conclusion, rank.complexity)))
    }

    pub(super) fn search(
        &self,
        cases: &mut Cases,
        touched: Option<&ChoiceSet>,
        closures: &mut Closures,
    ) -> Result<(), Stopped> {
        cases.context.check()?;
        match self.rules.linking {
            Linking::Static => self.search_chains(cases, touched),
            Linking::OneDigit => search_digits(cases),
            Linking::Dynamic => self.search_nets(cases, closures),
        }
    }

    fn search_chains(&self, cases: &mut Cases, touched: Option<&ChoiceSet>) -> Result<(), Stopped> {
        let sheet = cases.sheet;
        let mut graph = Implications::new(cases.context, sheet, Links::All);
        let mut excluded = MarkSet::EMPTY;
        for choice in changed_by(sheet, touched) {
            if sheet.cell_size(choice.first(sheet.places(choice))) >= self.least_start {
                let marks = graph.excluded_by(choice);
                if !marks.is_empty() {
                    excluded |= &marks;
                    cases.follow(sheet.members(choice).map(Mark::on))?;
                    self.offer_common(cases, Split::Among(choice));
                }
            }
        }
        for mark in excluded.iter() {
            if graph.reach(mark).contains(mark) {
                cases.follow([mark.on()])?;
                cases.offer_clash(mark.on());
            }
        }
        Ok(())
    }

    /// Clashes come first, since the simplest of them rules out most other steps unseen.
    fn search_nets(&self, cases: &mut Cases, closures: &mut Closures) -> Result<(), Stopped> {
        let sheet = cases.sheet;
        let undecided: Vec<Mark> = undecided(sheet).collect();
        let mut outlooks: Outlooks = [None; MARKS];
        let mut settled = Vec::new();
        if self.rules.nested.is_empty() {
            cases.follow(undecided.iter().map(|mark| mark.on()))?;
            let runs = undecided.iter().filter_map(|&mark| Some((mark, cases.run(mark.on())?)));
            settled.extend(runs.filter(|it| it.1.clash.is_none()).map(|it| (it.0, it.1.derived)));
            settled.iter().for_each(|(mark, derived)| outlooks[mark.index()] = Some(derived));
        } else {
            closures.update(cases.context, self.rules, sheet)?;
            closures.iter().for_each(|(mark, derived)| outlooks[mark.index()] = derived);
            let doubtful = undecided.iter().filter(|mark| outlooks[mark.index()].is_none());
            cases.follow(doubtful.map(|mark| mark.on()))?;
        }
        undecided.iter().for_each(|mark| cases.offer_clash(mark.on()));

        let (mut denials, mut splits) = (Vec::new(), Vec::new());
        for &mark in undecided.iter().filter(|_| self.placements) {
            let (may_clash, may_agree) = prospects_if_false(cases, &outlooks, mark);
            denials.extend(may_clash.then_some(mark.off()));
            splits.extend(may_agree.then_some(Split::Both(mark)));
        }
        for choice in changed_by(sheet, None) {
            let split = Split::Among(choice);
            let common = common_outlook(cases, &outlooks, sheet.members(choice));
            splits.extend(common.filter(|it| cases.is_promising(split, it)).map(|_| split));
        }
        let assumptions = splits.iter().flat_map(|split| split.assumptions(sheet));
        cases.follow(denials.iter().copied().chain(assumptions))?;
        denials.into_iter().for_each(|denial| cases.offer_clash(denial));
        splits.into_iter().for_each(|split| self.offer_common(cases, split));
        Ok(())
    }

    pub(super) fn offer_common(&self, cases: &mut Cases, split: Split) {
        let mut runs = split.assumptions(cases.sheet).filter_map(|literal| cases.run(literal));
        let Some(mut common) = runs.next().map(|run| run.derived) else { return };
        if !self.placements {
            common.on = MarkSet::EMPTY;
        }
        if runs.all(|run| common.narrow(&run.derived)) {
            cases.offer_common(split, &common);
        }
    }

    /// The marks that clash or, if none does, those that all members of a choice make false.
    fn probe(&self, context: &Context, sheet: &Sheet) -> Result<MarkSet, Stopped> {
        let mut propagator = Propagator::new(context, self.rules, sheet);
        let (mut removable, mut closures) = (MarkSet::EMPTY, Vec::with_capacity(256));
        let mut slots = [0; MARKS];
        for mark in undecided(sheet) {
            slots[mark.index()] = closures.len() as u16;
            match propagator.close([mark.on()])? {
                Some(derived) => closures.push(derived.off),
                None => removable.insert(mark),
            }
        }
        if removable.is_empty() {
            for choice in changed_by(sheet, None) {
                let branches =
                    sheet.members(choice).map(|mark| &closures[usize::from(slots[mark.index()])]);
                removable |= &branches.fold(sheet.marks, |common, off| common & off);
            }
        }
        Ok(removable)
    }
}

impl Nested for Prover<'_> {
    fn lemmas(
        &self,
        context: &Context,
        sheet: &Sheet,
        touched: &ChoiceSet,
    ) -> Result<Lemmas, Stopped> {
        let mut cases = Cases::new(context, self.rules, sheet, Selection::for_each_mark());
        self.search(&mut cases, Some(touched), &mut Closures::default())?;
        Ok(cases.selection.lemmas(|rank, &verdict: &Verdict| cases.lemma(rank, verdict)))
    }

    fn removable(
        &self,
        context: &Context,
        sheet: &Sheet,
        touched: &ChoiceSet,
    ) -> Result<MarkSet, Stopped> {
        if self.rules.linking != Linking::Static {
            return self.probe(context, sheet);
        }
        let mut graph = Implications::new(context, sheet, Links::All);
        let mut removable = MarkSet::EMPTY;
        changed_by(sheet, Some(touched)).for_each(|choice| removable |= &graph.excluded_by(choice));
        Ok(removable)
    }
}

/// The marks that have a rival.
pub(super) fn undecided(sheet: &Sheet) -> impl Iterator<Item = Mark> {
    sheet
        .marks
        .iter()
        .filter(|mark| !mark.seats().iter().all(|seat| is_single(sheet.places(seat.0))))
}

/// The undecided choices from which new static steps may start. A new strong link may lengthen
/// any chain; without one, only the `touched` choices have anything new.
fn changed_by(sheet: &Sheet, touched: Option<&ChoiceSet>) -> impl Iterator<Item = Choice> {
    let only = touched.filter(|it| !it.iter().any(|choice| is_pair(sheet.places(choice))));
    Choice::all().filter(move |&choice| {
        let places = sheet.places(choice);
        places & places.wrapping_sub(1) != 0 && only.is_none_or(|only| only.contains(choice))
    })
}

/// Within one digit only clashes count, and nothing that a sound run derives can lead to one.
fn search_digits(cases: &mut Cases) -> Result<(), Stopped> {
    let mut propagator = Propagator::new(cases.context, Rules::ONE_DIGIT, cases.sheet);
    let mut sound = Literals::EMPTY;
    let marks = &cases.sheet.marks;
    for assumption in marks.iter().map(Mark::on).chain(marks.iter().map(Mark::off)) {
        if !sound.contains(assumption) {
            if let Some(derived) = propagator.close([assumption])? {
                sound.add(&derived);
            } else {
                cases.follow([assumption])?;
                cases.offer_clash(assumption);
            }
        }
    }
    Ok(())
}

/// At least what follows from each of `marks` being true, unless that is nothing.
fn common_outlook(
    cases: &Cases,
    outlooks: &Outlooks,
    marks: impl Iterator<Item = Mark>,
) -> Option<Literals> {
    let outlook =
        |mark: Mark| cases.run(mark.on()).map(|run| &run.derived).or(outlooks[mark.index()]);
    let mut branches = marks.filter_map(outlook);
    let mut common = *branches.next()?;
    branches.all(|derived| common.narrow(derived)).then_some(common)
}

/// Whether `mark` being false may clash, and whether it may agree on something with its being
/// true. Whatever follows from it also follows from each true rival, so few need a run.
fn prospects_if_false(cases: &mut Cases, outlooks: &Outlooks, mark: Mark) -> (bool, bool) {
    let rivals = cases.context.rivals(mark, false).iter();
    let mut bounds = rivals.filter_map(|rival| outlooks[rival.index()]).peekable();
    let may_clash = bounds.peek().is_none();
    // With two candidates in the cell, the same step is found by splitting the cell.
    let may_agree = cases.sheet.cell_size(mark) > 2
        && common_outlook(cases, outlooks, [mark].into_iter()).is_some_and(|mut common| {
            bounds.all(|bound| common.narrow(bound))
                && cases.is_promising(Split::Both(mark), &common)
        });
    (may_clash, may_agree)
}
