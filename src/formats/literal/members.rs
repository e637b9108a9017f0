//! Which members of an object are puzzles of their own, where no name says so.
//!
//! If all its grids continue one of them, the object describes that one puzzle, and the others are
//! its solution, positions in it or links to it. Otherwise it is a map, and gives each.

use crate::formats::{Column, Found, Gist, ReadError, ReadOptions, Record, fields, relation};

pub struct Member {
    pub column: Column,
    /// The puzzle that the value itself is.
    pub puzzle: Option<Found>,
    /// The records from inside the value.
    pub inner: Vec<Found>,
}

impl Member {
    /// Whether its value may be a record by its name.
    pub fn is_wanted(&self, options: &ReadOptions) -> bool {
        match options.column {
            Some(_) => fields::rank(&self.column.name, options).is_some(),
            None => !fields::is_companion(&self.column.name),
        }
    }

    pub fn into_records(self) -> impl Iterator<Item = Found> {
        let name = self.column.name;
        let named = |record| Record { name: Some(name), ..record };
        self.puzzle.map(|puzzle| puzzle.map(named)).into_iter().chain(self.inner)
    }

    fn records(&self) -> impl Iterator<Item = &Found> + Clone {
        self.puzzle.iter().chain(&self.inner)
    }

    fn only(&self) -> Option<&Found> {
        self.records().next().filter(|_| self.records().count() == 1)
    }

    fn is_link(&self) -> bool {
        self.puzzle.is_some() && self.column.value.contains("://")
    }

    /// Whether it counts only where the object has nothing better: a link without a grid, a mask,
    /// an id. Unless every member `is_meant` as a puzzle, so do numbers that are far from 81.
    fn is_aside(&self, is_meant: bool) -> bool {
        self.records().all(|found| match found.as_ref().map_err(ReadError::gist) {
            Ok(record) => relation::is_weak(record),
            Err(Gist::NotCells) => true,
            Err(Gist::CellCount(count)) => !is_meant && count.abs_diff(81) > 20 || self.is_link(),
            Err(_) => self.is_link() || !is_meant && self.inner.len() == 9,
        })
    }
}

/// The member that has the rules of the puzzle at `place`, if another than itself does.
pub fn with_rules(members: &[Member], place: usize) -> usize {
    let has_its_rules = |member: &Member| match (&member.puzzle, &members[place].puzzle) {
        (Some(Ok(whole)), Some(Ok(givens))) => {
            relation::has_rules(whole)
                && !relation::has_rules(givens)
                && relation::continues(whole, givens)
        }
        _ => false,
    };
    members.iter().position(has_its_rules).unwrap_or(place)
}

/// The places of the members that give records. Solutions are taken out of those.
pub fn puzzles(members: &mut [Member], options: &ReadOptions) -> Vec<usize> {
    let is_candidate =
        |it: &Member| !it.inner.is_empty() || it.puzzle.is_some() && it.is_wanted(options);
    let mut places: Vec<_> = (0..members.len()).filter(|&at| is_candidate(&members[at])).collect();
    if places.len() < 2 {
        return places;
    }
    let is_title =
        |member: &&Member| matches!(&*fields::plain(&member.column.name), "name" | "title");
    let is_pure = places.len() + members.iter().filter(is_title).count() >= members.len();
    let are_links = places.iter().all(|&at| members[at].is_link());
    if places.iter().any(|&at| !members[at].is_aside(is_pure)) && !(is_pure && are_links) {
        places.retain(|&at| !members[at].is_aside(is_pure));
    }
    let size = |found: &Found| {
        found.as_ref().map_or((true, 0), |it| (!relation::has_rules(it), relation::clue_count(it)))
    };
    let singles = places.iter().filter_map(|&at| Some((at, members[at].only()?)));
    let least = singles.min_by_key(|&(at, found)| (size(found), members[at].is_link()));
    if let Some((first, least)) = least {
        let others = places.iter().filter(|&&at| at != first).flat_map(|&at| members[at].records());
        let continues = |other: &Found| match (least, other) {
            (Ok(least), Ok(other)) => relation::continues(least, other),
            (_, other) => other.as_ref().is_ok_and(relation::is_full),
        };
        let names = places.iter().map(|&at| fields::plain(&members[at].column.name));
        let are_twins = others.clone().all(|other| size(other) == size(least))
            && (are_links || !places.iter().any(|&at| members[at].is_link()));
        let is_series = names.clone().all(|name| is_numbered(&name))
            && !others.clone().flatten().any(relation::is_full);
        let is_map = is_pure && (are_twins || is_series) && !names.clone().any(|it| is_stage(&it));
        if !is_map && others.clone().all(continues) {
            return vec![first];
        }
    }
    without_solutions(members, &places);
    places.retain(|&at| members[at].records().next().is_some());
    places
}

/// Takes out each full grid that solves a puzzle in another member.
fn without_solutions(members: &mut [Member], places: &[usize]) {
    let records = places.iter().flat_map(|&at| members[at].records().map(move |found| (at, found)));
    let puzzles = records.filter_map(|(at, found)| Some((at, found.as_ref().ok()?)));
    let puzzles: Vec<_> =
        puzzles.filter(|(_, it)| !relation::is_full(it)).map(|(at, it)| (at, it.clone())).collect();
    for &place in places {
        let solves = |record: &Record| {
            let mut others = puzzles.iter().filter(|&&(at, _)| at != place);
            relation::is_full(record) && others.any(|(_, other)| relation::continues(other, record))
        };
        members[place].puzzle.take_if(|found| found.as_ref().is_ok_and(solves));
        members[place].inner.retain(|found| !found.as_ref().is_ok_and(solves));
    }
}

/// Whether a name is one of a series, by number or by level.
fn is_numbered(name: &str) -> bool {
    name.ends_with(|c: char| c.is_ascii_digit()) || name.parse::<crate::Level>().is_ok()
}

/// Whether a name tells a moment of one game.
fn is_stage(name: &str) -> bool {
    let stages =
        ["init", "start", "orig", "given", "current", "state", "saved", "progress", "step"];
    stages.iter().any(|stage| name.contains(stage))
}
