//! Checks the patterns that open the hardest puzzles. They are too large to try every way to meet
//! their needs, so each is checked by its own proof.

use shudu::{Candidate, Cell, CellSet, Digit, DigitSet, Fact, House, Role, Step, Technique};

use super::{Verdict, View, can_meet, clash, forcing, keep, require, sees};

fn sets(step: &Step, role: Role) -> Vec<CellSet> {
    step.pattern.cells.iter().filter(|it| it.role == role).map(|it| it.cells).collect()
}

fn base_cells(view: &View, step: &Step) -> Result<Vec<Vec<Candidate>>, String> {
    let [cells] = sets(step, Role::Base)[..] else { return Err("there is no one base".into()) };
    let needs: Vec<_> = cells.iter().map(|cell| view.in_cell(cell)).collect();
    require(needs.iter().all(|need| !need.is_empty()), "a base cell is filled")?;
    Ok(needs)
}

/// As many covers as cells: each cell takes at least one, so it takes just one, and none is left.
pub fn check_counting(view: &View, step: &Step) -> Verdict {
    let cells = base_cells(view, step)?;
    let houses = || step.pattern.houses.iter().filter(|it| it.role == Role::Cover);
    let covers: Vec<_> = houses()
        .flat_map(|it| it.digits.iter().map(|digit| view.in_house(it.house, digit)))
        .collect();
    let times = |it: &Candidate| covers.iter().filter(|cover| cover.contains(it)).count();
    require(covers.len() == cells.len(), "covers and cells differ in number")?;
    require(cells.iter().flatten().all(|it| times(it) > 0), "a candidate is not covered")?;
    let is_loop = |cell: Cell| houses().filter(|it| it.house.cells().contains(cell)).count() <= 2;
    let fits = houses().count() <= 8 && cells.iter().all(|it| is_loop(it[0].cell));
    require(step.technique != Technique::SkLoop || fits, "the pattern is no sk-loop")?;
    let follows =
        |it: &Candidate| times(it) > usize::from(cells.iter().flatten().any(|own| own == it));
    require(
        step.placements.is_empty() && step.eliminations.iter().all(follows),
        "a conclusion does not follow",
    )
}

/// The cells cannot be filled without an extra candidate, and each of those gives the conclusion.
pub fn check_tridagon(view: &View, step: &Step) -> Verdict {
    let cells = base_cells(view, step)?;
    let marked = step.pattern.candidates.iter().filter(|it| it.role == Role::Extra);
    let extras: Vec<_> = marked.map(|it| it.candidate).collect();
    let plain = keep(&cells, |it| !extras.contains(&it));
    let digits: DigitSet = plain.iter().flatten().map(|it| it.digit).collect();
    require(cells.len() == 12 && digits.len() == 3, "the pattern is no tridagon")?;
    require(!can_meet(&plain), "the cells can be filled without an extra candidate")?;
    let placed = step.placements.iter().map(|&candidate| Fact { candidate, holds: true });
    let removed = step.eliminations.iter().map(|&candidate| Fact { candidate, holds: false });
    let branches = &step.pattern.branches;
    placed.chain(removed).try_for_each(|fact| {
        forcing::all_end_in(view, &[], branches, fact)?;
        let leads_there = |&candidate: &Candidate| {
            branches.iter().any(|it| it.assumption == Fact { candidate, holds: true })
                || if fact.holds {
                    candidate == fact.candidate
                } else {
                    clash(candidate, fact.candidate)
                }
        };
        require(extras.iter().all(leads_there), format!("{fact} does not follow"))
    })
}

/// Each digit is placed in every way. Its ways show that the targets repeat the base.
pub fn check_exocet(view: &View, step: &Step) -> Verdict {
    let (bases, targets) = (sets(step, Role::Base), sets(step, Role::Cover));
    require(matches!((bases.len(), targets.len()), (1, 1) | (2, 2)), "the pattern is no exocet")?;
    let exocets: Vec<_> = bases.into_iter().zip(targets).collect();
    let digits_in = |cells: CellSet| {
        view.those(|it| cells.contains(it.cell)).iter().map(|it| it.digit).collect::<DigitSet>()
    };
    let mut digits = DigitSet::EMPTY;
    for &(base, targets) in &exocets {
        let open: Vec<_> = base.iter().filter(|&cell| !view.in_cell(cell).is_empty()).collect();
        require(
            matches!(open[..], [one, other] if sees(one, other)) && targets.len() == 2,
            "the pattern is no exocet",
        )?;
        let ways = digits_in(base).iter().flat_map(|digit| ways(view, digit));
        let mut through_base = ways.filter(|&way| !(way & base).is_empty());
        require(
            through_base.all(|way| !(way & targets).is_empty()),
            "a base digit can miss the targets",
        )?;
        digits |= digits_in(base);
    }
    check_cover_lines(view, step)?;
    // Four different digits out of four leave none out.
    let is_double =
        matches!(exocets[..], [one, other] if digits.len() == 4 && are_apart(one, other));
    let agrees = |way: CellSet| {
        exocets.iter().all(|&(base, targets)| (way & base).len() == (way & targets).len())
            && (!is_double || exocets.iter().filter(|it| !(way & it.0).is_empty()).count() == 1)
    };
    let follows = |&Candidate { cell, digit }: &Candidate| match digits.contains(digit) {
        true => !ways(view, digit).into_iter().any(|way| way.contains(cell) && agrees(way)),
        false => exocets.iter().any(|(_, targets)| targets.contains(cell)),
    };
    require(
        step.placements.is_empty() && step.eliminations.iter().all(follows),
        "a conclusion does not follow",
    )
}

fn are_apart(one: (CellSet, CellSet), other: (CellSet, CellSet)) -> bool {
    let see = |a: CellSet, b: CellSet| a.iter().all(|a| b.iter().all(|b| sees(a, b)));
    [one.0, one.1].into_iter().any(|it| see(it, other.0) || see(it, other.1))
}

/// What a junior exocet says: beside a base cell, the cross lines have room for a digit only in a
/// target and in two cover lines.
fn check_cover_lines(view: &View, step: &Step) -> Verdict {
    let houses = |role| step.pattern.houses.iter().filter(move |it| it.role == role);
    let Some(first) = houses(Role::Base).next() else { return Ok(()) };
    let (base, targets) = (sets(step, Role::Base)[0], sets(step, Role::Cover)[0]);
    let marks = view.position.candidates();
    let is_covered = |digit: Digit| {
        let covers: Vec<_> = houses(Role::Cover).filter(|it| it.digits.contains(digit)).collect();
        let mut places = houses(Role::Base)
            .flat_map(|it| it.house.cells())
            .filter(|&it| marks[it].contains(digit));
        covers.len() <= 2
            && places.all(|cell| {
                targets.contains(cell)
                    || base.iter().all(|it| sees(it, cell))
                    || covers.iter().any(|it| it.house.cells().contains(cell))
            })
    };
    require(
        houses(Role::Base).count() == 3 && first.digits.iter().all(is_covered),
        "the cover lines do not cover",
    )
}

/// Each way to give `digit` to all the houses that lack it.
fn ways(view: &View, digit: Digit) -> Vec<CellSet> {
    let mut ways = vec![CellSet::EMPTY];
    for places in House::all().map(|house| view.in_house(house, digit)).filter(|it| !it.is_empty())
    {
        let extend = |way: CellSet| match places.iter().any(|it| way.contains(it.cell)) {
            true => vec![way],
            false => {
                let free = places.iter().filter(|it| !way.iter().any(|cell| sees(cell, it.cell)));
                free.map(|it| way | it.cell.into()).collect()
            }
        };
        ways = ways.into_iter().flat_map(extend).collect();
    }
    ways
}
