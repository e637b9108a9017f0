//! Confirms that a step's conclusions follow from the pattern that it cites.
//!
//! It sees only the public data of a step, and knows nothing of how steps are found. The pattern is
//! turned into *needs*: lists of candidates of which one must be true. A conclusion holds if its
//! opposite makes it impossible to meet those needs without a clash. The rest of the grid plays no
//! part, so a conclusion that is true for some other reason is rejected.

mod forcing;
mod needs;
mod openings;
mod shape;
mod tampering;

use shudu::{Candidate, Cell, Digit, House, Language, Node, Position, Step, Technique};

pub type Verdict = Result<(), String>;

pub fn check(position: &Position, step: &Step) -> Verdict {
    let view = View::new(position);
    let conclusions = || step.placements.iter().chain(&step.eliminations);
    require(conclusions().next().is_some(), "there is no conclusion")?;
    let cited = step.pattern.candidates.iter().map(|marked| &marked.candidate);
    for candidate in conclusions().chain(cited) {
        require(view.live.contains(candidate), format!("{candidate} is not a candidate"))?;
    }
    if matches!(step.technique, Technique::ForcingChain | Technique::ForcingNet) {
        return forcing::check(&view, step);
    }
    match step.technique {
        Technique::SkLoop | Technique::Msls => return openings::check_counting(&view, step),
        Technique::Tridagon => return openings::check_tridagon(&view, step),
        Technique::Exocet => return openings::check_exocet(&view, step),
        _ => {}
    }
    let needs = needs::of(&view, step)?;
    shape::check(&view, step)?;
    for &placed in &step.placements {
        let without = keep(&needs, |other| other != placed);
        require(!can_meet(&without), format!("placing {placed} does not follow"))?;
    }
    for &removed in &step.eliminations {
        let with = keep(&needs, |other| !clash(removed, other));
        require(!can_meet(&with), format!("removing {removed} does not follow"))?;
    }
    Ok(())
}

/// Checks each step of a solve in the position where it is made.
pub fn check_all(start: impl Into<Position>, steps: &[Step]) {
    let mut position = start.into();
    for step in steps {
        expect_valid(&position, step);
        step.apply(&mut position);
    }
}

pub fn expect_valid(position: &Position, step: &Step) {
    let text = step.text(Language::English);
    if let Err(fault) = check(position, step) {
        panic!("{fault}\n{text}\nin {}", position.clues);
    }
    for Candidate { cell, .. } in step.placements.iter().chain(&step.eliminations) {
        assert!(text.contains(&cell.to_string()), "{text} leaves out {cell}");
    }
}

fn require(holds: bool, fault: impl Into<String>) -> Verdict {
    if holds { Ok(()) } else { Err(fault.into()) }
}

/// A position as a plain list of the candidates in its empty cells.
struct View<'a> {
    position: &'a Position,
    live: Vec<Candidate>,
}

impl<'a> View<'a> {
    fn new(position: &'a Position) -> Self {
        let (digits, marks) = (position.digits(), position.candidates());
        let empty = Cell::all().filter(|&cell| digits.get(cell).is_none());
        let live =
            empty.flat_map(|cell| marks[cell].iter().map(move |digit| Candidate { cell, digit }));
        Self { position, live: live.collect() }
    }

    fn those(&self, wanted: impl Fn(&Candidate) -> bool) -> Vec<Candidate> {
        self.live.iter().copied().filter(wanted).collect()
    }

    fn in_cell(&self, cell: Cell) -> Vec<Candidate> {
        self.those(|it| it.cell == cell)
    }

    fn in_house(&self, house: House, digit: Digit) -> Vec<Candidate> {
        self.those(|it| it.digit == digit && it.cell.houses().contains(&house))
    }
}

fn members(node: Node) -> Vec<Candidate> {
    node.cells.iter().map(|cell| Candidate { cell, digit: node.digit }).collect()
}

fn sees(one: Cell, other: Cell) -> bool {
    one != other && one.houses().iter().any(|house| other.houses().contains(house))
}

fn clash(one: Candidate, other: Candidate) -> bool {
    if one.digit == other.digit { sees(one.cell, other.cell) } else { one.cell == other.cell }
}

fn keep(needs: &[Vec<Candidate>], kept: impl Fn(Candidate) -> bool) -> Vec<Vec<Candidate>> {
    needs.iter().map(|need| need.iter().copied().filter(|&it| kept(it)).collect()).collect()
}

/// Whether a candidate can be chosen for each need, no two of them clashing.
fn can_meet(needs: &[Vec<Candidate>]) -> bool {
    let Some(tightest) = needs.iter().min_by_key(|need| need.len()) else { return true };
    tightest.iter().any(|&chosen| {
        let mut rest = keep(needs, |other| !clash(chosen, other));
        rest.retain(|need| !need.contains(&chosen));
        can_meet(&rest)
    })
}
