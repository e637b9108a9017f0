//! Short nested nets.
//!
//! The shortest of all would take too long to find. So the likeliest marks are refuted, and the
//! best of those refutations trimmed: a propagation takes every lemma that it can, and its clash
//! then rests on many that a tidier argument would do without.

use std::cmp::Reverse;

use super::cases::Cases;
use super::lemma::{Lemma, Lemmas, Nested, Selection};
use super::marks::{Choice, ChoiceSet, Mark, MarkSet, is_single};
use super::parallel;
use super::propagate::{Linking, Propagator, Rules};
use super::prover::{Prover, undecided};
use super::sheet::{Context, Sheet, Stopped};

/// How many marks are refuted, and how many of those refutations are trimmed.
const TRIALS: usize = 16;
const TRIMMED: usize = 4;

/// Above this complexity, some forty lines, nets inside the net are tried in place of chains.
const LONG: u32 = 80;

/// Refutations of some false marks. There is always one if the sheet has one solution and no
/// single.
pub(super) fn refutations(context: &Context) -> Result<Vec<Lemma>, Stopped> {
    let marks = by_promise(context)?;
    let mut found = refute(context, &within(Rules::CHAINS), &marks, TRIALS)?;
    if found.iter().all(|lemma| lemma.complexity > LONG) {
        found.extend(refute(context, &within(Rules::NETS), &marks, TRIALS)?);
    }
    // A propagation does not see the singles that were open before it began. With one of those
    // left, nothing says that deeper nesting would end soon.
    if found.is_empty() && !Choice::all().any(|choice| is_single(context.sheet.places(choice))) {
        return deepen(
            context,
            &within(Rules::with_patterns(&[])),
            &marks,
            context.unplaced.iter().sum(),
        );
    }
    Ok(found)
}

/// Inside a branch, a step only removes a candidate: a placement then follows as a single.
fn within(rules: Rules) -> Prover {
    Prover { placements: false, ..Prover::new(rules) }
}

/// Nests `inner` ever deeper. With a level for each empty cell, any false mark is refuted. Each
/// level multiplies the work by hundreds, so the first refutation will do.
fn deepen(
    context: &Context,
    inner: &Prover,
    marks: &[Mark],
    levels: usize,
) -> Result<Vec<Lemma>, Stopped> {
    let found = refute(context, inner, marks, 1)?;
    if !found.is_empty() || levels == 0 {
        return Ok(found);
    }
    deepen(context, &within(Rules::with_patterns(&[inner])), marks, levels - 1)
}

/// The marks, those first that get furthest without nesting: they are likeliest to clash soon.
fn by_promise(context: &Context) -> Result<Vec<Mark>, Stopped> {
    let mut propagator = Propagator::new(context, Rules::with_patterns(&[]), &context.sheet);
    let mut marks = Vec::new();
    for mark in undecided(&context.sheet) {
        let progress = propagator.close([mark.on()])?.map(|derived| derived.iter().count());
        marks.push((Reverse(progress), mark));
    }
    marks.sort_unstable();
    Ok(marks.into_iter().map(|(_, mark)| mark).collect())
}

/// Refutes the first `trials` of `marks` that the lemmas of `technique` can.
fn refute(
    context: &Context,
    technique: &Prover,
    marks: &[Mark],
    trials: usize,
) -> Result<Vec<Lemma>, Stopped> {
    let mut attempts = Vec::new();
    for &mark in marks {
        if attempts.len() < trials && clashes(context, technique, mark)? {
            attempts.push((mark, None));
        }
    }
    parallel::each(&mut attempts, |(mark, found)| {
        *found = refutation(context, technique, *mark)?;
        Ok(())
    })?;
    let mut found: Vec<_> =
        attempts.into_iter().filter_map(|(mark, it)| Some((mark, it?))).collect();
    found.sort_by_key(|(_, lemma)| lemma.complexity);
    let best = found.len().min(TRIMMED);
    parallel::each(&mut found[..best], |(mark, lemma)| trim(context, technique, *mark, lemma))?;
    Ok(found.into_iter().map(|(_, lemma)| lemma).collect())
}

fn clashes(context: &Context, technique: &dyn Nested, mark: Mark) -> Result<bool, Stopped> {
    let nested = [technique];
    let mut propagator = Propagator::new(context, Rules::with_patterns(&nested), &context.sheet);
    Ok(propagator.close([mark.on()])?.is_none())
}

fn refutation(
    context: &Context,
    technique: &dyn Nested,
    mark: Mark,
) -> Result<Option<Lemma>, Stopped> {
    let nested = [technique];
    let rules = Rules::with_patterns(&nested);
    let mut cases = Cases::new(context, rules, &context.sheet, Selection::simplest());
    cases.follow([mark.on()])?;
    cases.offer_clash(mark.on());
    Ok(cases.selection.best().map(|&(rank, verdict)| cases.lemma(rank, verdict)))
}

/// Drops each lemma that the clash can do without, and argues again with the rest.
fn trim(
    context: &Context,
    technique: &Prover,
    mark: Mark,
    best: &mut Lemma,
) -> Result<(), Stopped> {
    let inferences = best.proof.iter().flat_map(|proof| &proof.branches[0].inferences);
    let lemmas = inferences.filter(|it| !it.branches.is_empty()).map(|it| it.fact.candidate);
    let targets: Vec<_> = lemmas.map(|it| Mark::new(it.cell, it.digit)).collect();
    let mut sparing = Sparing { technique, allowed: targets.iter().copied().collect() };
    for target in targets {
        sparing.allowed.remove(target);
        if !clashes(context, &sparing, mark)? {
            sparing.allowed.insert(target);
        }
    }
    if let Some(shorter) = refutation(context, &sparing, mark)?
        && shorter.complexity < best.complexity
    {
        *best = shorter;
    }
    Ok(())
}

/// A technique that may remove only some marks. As it leaves steps untaken, it cannot go by what
/// was touched since it last ran.
struct Sparing<'a> {
    technique: &'a Prover<'a>,
    allowed: MarkSet,
}

impl Nested for Sparing<'_> {
    fn lemmas(&self, context: &Context, sheet: &Sheet, _: &ChoiceSet) -> Result<Lemmas, Stopped> {
        let mut lemmas = self.technique.lemmas(context, sheet, &Choice::all().collect())?;
        lemmas.removals.retain(|&(_, mark)| self.allowed.contains(mark));
        Ok(lemmas)
    }

    fn removable(
        &self,
        context: &Context,
        sheet: &Sheet,
        _: &ChoiceSet,
    ) -> Result<MarkSet, Stopped> {
        if self.technique.rules.linking == Linking::Static {
            let removable = self.technique.removable(context, sheet, &Choice::all().collect())?;
            return Ok(removable & &self.allowed);
        }
        let mut propagator = Propagator::new(context, self.technique.rules, sheet);
        let mut removable = MarkSet::EMPTY;
        for mark in (self.allowed & &sheet.marks).iter() {
            if propagator.close([mark.on()])?.is_none() {
                removable.insert(mark);
            }
        }
        Ok(removable)
    }
}
