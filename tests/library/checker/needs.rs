//! What a pattern claims, checked against the position.

use shudu::{Candidate, CellSet, Digit, DigitSet, House, Link, LinkKind, Role, Step, Technique};

use super::{Verdict, View, can_meet, clash, keep, members, require};

/// Lists of candidates of which at least one is true.
pub fn of(view: &View, step: &Step) -> Result<Vec<Vec<Candidate>>, String> {
    let pattern = &step.pattern;
    let mut needs = Vec::new();
    for marked in pattern.houses.iter().filter(|marked| marked.role == Role::Base) {
        let places = marked.digits.iter().map(|digit| view.in_house(marked.house, digit));
        // A house without places for a digit has it already.
        needs.extend(places.filter(|places| !places.is_empty()));
    }
    for marked in pattern.cells.iter().filter(|marked| marked.role == Role::Base) {
        for cell in marked.cells {
            require(!view.in_cell(cell).is_empty(), format!("{cell} is filled"))?;
            needs.push(view.in_cell(cell));
        }
    }
    for link in &pattern.links {
        check_link(view, step, link)?;
        if link.kind == LinkKind::Strong {
            needs.push([members(link.from), members(link.to)].concat());
        }
    }
    for marked in pattern.cells.iter().filter(|marked| marked.role == Role::Deadly) {
        require(step.technique.assumes_uniqueness(), "uniqueness is assumed unannounced")?;
        needs.push(match step.technique {
            Technique::Bug => way_out_of_grave(view, step)?,
            _ => way_out_of_swap(view, step, marked.cells)?,
        });
        needs
            .extend(marked.cells.iter().map(|cell| view.in_cell(cell)).filter(|it| !it.is_empty()));
    }
    Ok(needs)
}

fn check_link(view: &View, step: &Step, link: &Link) -> Verdict {
    let (from, to) = (members(link.from), members(link.to));
    let both = [from.clone(), to.clone()].concat();
    require(both.iter().all(|it| view.live.contains(it)), "a link has a missing candidate")?;
    let outside = |it: Candidate| !both.contains(&it);
    let holds = match link.kind {
        LinkKind::Weak => from.iter().all(|&one| to.iter().all(|&other| clash(one, other))),
        LinkKind::Strong => {
            let Candidate { cell, digit } = both[0];
            let in_house = cell.houses().map(|house| vec![view.in_house(house, digit)]);
            let sets = step.pattern.cells.iter().filter(|marked| marked.role == Role::Base);
            let in_set = sets.map(|set| set.cells.iter().map(|cell| view.in_cell(cell)).collect());
            let mut reasons = in_house.into_iter().chain([vec![view.in_cell(cell)]]).chain(in_set);
            reasons.any(|needs| !can_meet(&keep(&needs, outside)))
        }
    };
    require(holds, format!("{} and {} have no {:?} link", link.from, link.to, link.kind))
}

/// The candidates that keep `cells` from holding just two digits, if those could be swapped.
fn way_out_of_swap(view: &View, step: &Step, cells: CellSet) -> Result<Vec<Candidate>, String> {
    require(cells.iter().all(|cell| view.position.clues.get(cell).is_none()), "a clue is swapped")?;
    let paired = |house: House| matches!((house.cells() & cells).len(), 0 | 2);
    require(House::all().all(paired), "a house does not have two of the deadly cells")?;
    let marked = step.pattern.candidates.iter().filter(|marked| marked.role == Role::Deadly);
    let entered = cells.iter().filter_map(|cell| view.position.entries.get(cell));
    let digits: DigitSet = marked.map(|marked| marked.candidate.digit).chain(entered).collect();
    require(digits.len() == 2, "a swap takes two digits")?;
    Ok(view.those(|it| cells.contains(it.cell) && !digits.contains(it.digit)))
}

/// The cited extra candidates, if without them all cells and places come in twos.
fn way_out_of_grave(view: &View, step: &Step) -> Result<Vec<Candidate>, String> {
    let marked = step.pattern.candidates.iter().filter(|marked| marked.role == Role::Extra);
    let extras: Vec<_> = marked.map(|marked| marked.candidate).collect();
    let cells = view.live.iter().map(|it| view.in_cell(it.cell));
    let places =
        House::all().flat_map(|it| Digit::all().map(move |digit| view.in_house(it, digit)));
    let groups: Vec<_> = cells.chain(places).filter(|group| !group.is_empty()).collect();
    let in_twos = keep(&groups, |it| !extras.contains(&it)).iter().all(|group| group.len() == 2);
    require(in_twos, "the rest is no grave")?;
    Ok(extras)
}
