//! Checks a forcing chain or net, one inference at a time.
//!
//! An inference may use only the facts that it cites, and those must have been established in its
//! branch or around it. Cases must cover every possibility that is still open there.

use shudu::{Branch, Candidate, Fact, House, Inference, Reason, Step, Technique};

use super::{Verdict, View, clash, require};

pub fn check(view: &View, step: &Step) -> Verdict {
    let placed = step.placements.iter().map(|&candidate| Fact { candidate, holds: true });
    let removed = step.eliminations.iter().map(|&candidate| Fact { candidate, holds: false });
    let branches = &step.pattern.branches;
    if step.technique == Technique::ForcingChain {
        let mut inferences = branches.iter().flat_map(|branch| &branch.inferences);
        require(inferences.all(|it| it.from.len() == 1), "a chain has one cause for each fact")?;
    }
    placed.chain(removed).try_for_each(|fact| by_cases(view, &[], branches, fact))
}

fn by_cases(view: &View, known: &[Fact], branches: &[Branch], conclusion: Fact) -> Verdict {
    let assumed: Vec<Fact> = branches.iter().map(|branch| branch.assumption).collect();
    if let [branch] = branches {
        let facts = follow(view, known, branch)?;
        require(assumed == [!conclusion], format!("{conclusion} is not what was refuted"))?;
        let last = facts[facts.len() - 1];
        return require(facts.contains(&!last), format!("{last} contradicts nothing"));
    }
    require(is_exhaustive(view, known, &assumed), format!("{assumed:?} leave a case out"))?;
    all_end_in(view, known, branches, conclusion)
}

pub fn all_end_in(view: &View, known: &[Fact], branches: &[Branch], conclusion: Fact) -> Verdict {
    branches.iter().try_for_each(|branch| {
        let reached = follow(view, known, branch)?.last() == Some(&conclusion);
        require(reached, format!("the case {} does not end in {conclusion}", branch.assumption))
    })
}

fn is_exhaustive(view: &View, known: &[Fact], assumed: &[Fact]) -> bool {
    let Some(&first) = assumed.first() else { return false };
    let Candidate { cell, digit } = first.candidate;
    let covered = |options: Vec<Candidate>| {
        let is_assumed =
            |&candidate: &Candidate| assumed.contains(&Fact { candidate, holds: true });
        options.contains(&first.candidate) && without(options, known).iter().all(is_assumed)
    };
    assumed.contains(&!first)
        || covered(view.in_cell(cell))
        || cell.houses().into_iter().any(|house| covered(view.in_house(house, digit)))
}

/// The facts that hold at the end of a branch.
fn follow(view: &View, known: &[Fact], branch: &Branch) -> Result<Vec<Fact>, String> {
    let mut facts = [known, &[branch.assumption]].concat();
    for inference in &branch.inferences {
        let fact = inference.fact;
        require(view.live.contains(&fact.candidate), format!("{fact} is about no candidate"))?;
        let cited = inference.from.iter().all(|it| facts.contains(it));
        require(cited, format!("{fact} cites what was not shown"))?;
        if inference.branches.is_empty() {
            require(is_direct(view, inference), format!("{fact} does not follow"))?;
        } else {
            by_cases(view, &facts, &inference.branches, fact)?;
        }
        facts.push(fact);
    }
    Ok(facts)
}

fn without(mut options: Vec<Candidate>, facts: &[Fact]) -> Vec<Candidate> {
    options.retain(|&candidate| !facts.contains(&Fact { candidate, holds: false }));
    options
}

/// The reason names needs, each of which one candidate must meet. The fact follows if it is the
/// only way to meet its need, or if it leaves no way to meet them all.
fn is_direct(view: &View, inference: &Inference) -> bool {
    let Fact { candidate, holds } = inference.fact;
    let places = |house: House| view.in_house(house, candidate.digit);
    let within = |needs: Vec<Vec<Candidate>>, covers: &[House]| {
        let open = without(needs.concat(), &inference.from);
        let covered = |it: &Candidate| covers.iter().any(|house| house.cells().contains(it.cell));
        if open.iter().all(covered) && covered(&candidate) { needs } else { Vec::new() }
    };
    let needs = match inference.reason {
        Reason::Rival => {
            inference.from.iter().filter(|it| it.holds).map(|it| vec![it.candidate]).collect()
        }
        Reason::LastDigit => vec![view.in_cell(candidate.cell)],
        Reason::LastPlace { house } => vec![places(house)],
        Reason::LockedCandidates { base, cover } => within(vec![places(base)], &[cover]),
        Reason::XWing { bases, covers } => within(bases.map(places).to_vec(), &covers),
        Reason::HiddenPair { house, digits } => {
            digits.iter().map(|it| view.in_house(house, it)).collect()
        }
        Reason::NakedPair { cells, digits } if digits.contains(candidate.digit) => {
            cells.map(|cell| view.in_cell(cell)).to_vec()
        }
        _ => Vec::new(),
    };
    let needs: Vec<_> = needs.into_iter().map(|need| without(need, &inference.from)).collect();
    if holds {
        needs == [[candidate]]
    } else {
        !super::can_meet(&super::keep(&needs, |other| !clash(candidate, other)))
    }
}
