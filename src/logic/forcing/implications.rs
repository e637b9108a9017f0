//! The static links of a table, and where chains along them can get to.

use std::ops::Range;

use super::constraints::{CANDIDATES, CandidateId, CandidateIdSet, Constraint, is_pair};
use super::set::Numbered;
use super::table::{CandidateTable, Context};

/// Two links of a chain: a true candidate makes `off` false, which makes `on` true.
#[derive(Clone, Copy, Default)]
pub(crate) struct Hop {
    pub(crate) off: CandidateId,
    pub(crate) on: CandidateId,
}

/// Which links a chain may use.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Links {
    /// Those within one digit.
    OneDigit,
    /// Strong links within cells, and any weak link.
    StrongInCells,
    All,
}

impl Links {
    /// Whether the two members of `constraint`, if it has just two, make a strong link.
    pub(crate) fn include(self, constraint: Constraint) -> bool {
        self == Self::All || (self == Self::StrongInCells) == (constraint.index() < 81)
    }
}

const UNKNOWN: u16 = u16::MAX;

/// What is known of one candidate. Hops and reach are worked out when first asked for.
#[derive(Clone, Copy)]
struct Entry {
    /// The hops that go through this candidate being false.
    through: [Hop; 4],
    partners: u8,
    hop_count: u8,
    first_hop: u16,
    reach: u16,
    /// The last search that met this candidate.
    visit: u16,
}

/// The graph of implications that hold on a table as it stands.
pub(crate) struct Implications<'a> {
    context: &'a Context<'a>,
    table: &'a CandidateTable,
    links: Links,
    entries: Vec<Entry>,
    hops: Vec<Hop>,
    reaches: Vec<CandidateIdSet>,
    stack: Vec<CandidateId>,
    /// The candidates that have a strong link.
    pub(crate) linked: CandidateIdSet,
}

impl<'a> Implications<'a> {
    pub(crate) fn new(context: &'a Context<'a>, table: &'a CandidateTable, links: Links) -> Self {
        let blank = Entry {
            through: [Hop::default(); 4],
            partners: 0,
            hop_count: 0,
            first_hop: UNKNOWN,
            reach: UNKNOWN,
            visit: UNKNOWN,
        };
        let mut graph = Self {
            context,
            table,
            links,
            entries: vec![blank; CANDIDATES],
            hops: Vec::with_capacity(2048),
            reaches: Vec::with_capacity(256),
            stack: Vec::with_capacity(128),
            linked: CandidateIdSet::EMPTY,
        };
        for constraint in Constraint::all().filter(|&constraint| links.include(constraint)) {
            let places = table.places(constraint);
            if is_pair(places) {
                let (a, b) = (constraint.first(places), constraint.first(places & (places - 1)));
                graph.link(Hop { off: a, on: b });
                graph.link(Hop { off: b, on: a });
            }
        }
        graph
    }

    fn link(&mut self, hop: Hop) {
        if self.partners(hop.off).iter().all(|known| known.on != hop.on) {
            let entry = &mut self.entries[hop.off.index()];
            entry.through[usize::from(entry.partners)] = hop;
            entry.partners += 1;
            self.linked.insert(hop.off);
        }
    }

    /// The strong links of `candidate`: in its cell, box, row and column.
    pub(crate) fn partners(&self, candidate: CandidateId) -> &[Hop] {
        let entry = &self.entries[candidate.index()];
        &entry.through[..entry.partners.into()]
    }

    /// The weak links of `candidate`, some of them perhaps to candidates that the table has lost.
    pub(crate) fn weak_links(&self, candidate: CandidateId) -> &'a [CandidateId] {
        self.context.weak_links(candidate, self.links == Links::OneDigit)
    }

    /// The hops from `candidate` being true, in the order of links.
    pub(crate) fn hops(&mut self, candidate: CandidateId) -> &[Hop] {
        let range = self.hop_range(candidate);
        &self.hops[range]
    }

    #[inline]
    fn hop_range(&mut self, candidate: CandidateId) -> Range<usize> {
        if self.entries[candidate.index()].first_hop == UNKNOWN {
            self.list_hops(candidate);
        }
        let entry = &self.entries[candidate.index()];
        entry.first_hop.into()..usize::from(entry.first_hop) + usize::from(entry.hop_count)
    }

    fn list_hops(&mut self, candidate: CandidateId) {
        let first = self.hops.len();
        // Copies all four and drops the unused, which spares a branch for each weak link.
        for linked in self.weak_links(candidate) {
            let entry = &self.entries[linked.index()];
            let len = self.hops.len() + usize::from(entry.partners);
            self.hops.extend_from_slice(&entry.through);
            self.hops.truncate(len);
        }
        let entry = &mut self.entries[candidate.index()];
        (entry.first_hop, entry.hop_count) = (first as u16, (self.hops.len() - first) as u8);
    }

    /// The candidates that some chain makes false if `candidate` is true. Its last link may be any.
    #[inline]
    pub(crate) fn reach(&mut self, candidate: CandidateId) -> &CandidateIdSet {
        if self.entries[candidate.index()].reach == UNKNOWN {
            self.explore(candidate);
        }
        &self.reaches[usize::from(self.entries[candidate.index()].reach)]
    }

    fn explore(&mut self, start: CandidateId) {
        let visit = self.reaches.len() as u16;
        let mut reach = CandidateIdSet::EMPTY;
        self.entries[start.index()].visit = visit;
        self.stack.push(start);
        while let Some(candidate) = self.stack.pop() {
            reach |= candidate.weak_links();
            let range = self.hop_range(candidate);
            for hop in &self.hops[range] {
                let entry = &mut self.entries[hop.on.index()];
                if std::mem::replace(&mut entry.visit, visit) != visit {
                    match self.reaches.get(usize::from(entry.reach)) {
                        Some(known) => reach |= known,
                        None => self.stack.push(hop.on),
                    }
                }
            }
        }
        self.entries[start.index()].reach = visit;
        self.reaches.push(reach & &self.table.candidates);
    }

    /// The candidates that chains make false whichever member of `constraint` is true.
    pub(crate) fn excluded_by(&mut self, constraint: Constraint) -> CandidateIdSet {
        let mut members = self.table.members(constraint);
        let mut common = members.next().map_or(CandidateIdSet::EMPTY, |first| *self.reach(first));
        for member in members {
            common &= self.reach(member);
            if common.is_empty() {
                break;
            }
        }
        common
    }
}
