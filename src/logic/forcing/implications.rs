//! The static links of a sheet, and where chains along them can get to.

use std::ops::Range;

use super::marks::{Choice, MARKS, Mark, MarkSet, is_pair};
use super::set::Numbered;
use super::sheet::{Context, Sheet};

/// Two links of a chain: a true mark makes `off` false, which makes `on` true.
#[derive(Clone, Copy, Default)]
pub(crate) struct Hop {
    pub(crate) off: Mark,
    pub(crate) on: Mark,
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
    /// Whether the two members of `choice`, if it has just two, make a strong link.
    pub(crate) fn include(self, choice: Choice) -> bool {
        self == Self::All || (self == Self::StrongInCells) == (choice.index() < 81)
    }
}

const UNKNOWN: u16 = u16::MAX;

/// What is known of one mark. Hops and reach are worked out when first asked for.
#[derive(Clone, Copy)]
struct Entry {
    /// The hops that go through this mark being false.
    through: [Hop; 4],
    partners: u8,
    hop_count: u8,
    first_hop: u16,
    reach: u16,
    /// The last search that met this mark.
    visit: u16,
}

/// The graph of implications that hold on a sheet as it stands.
pub(crate) struct Implications<'a> {
    context: &'a Context<'a>,
    sheet: &'a Sheet,
    links: Links,
    entries: Vec<Entry>,
    hops: Vec<Hop>,
    reaches: Vec<MarkSet>,
    stack: Vec<Mark>,
    /// The marks that have a strong link.
    pub(crate) linked: MarkSet,
}

impl<'a> Implications<'a> {
    pub(crate) fn new(context: &'a Context<'a>, sheet: &'a Sheet, links: Links) -> Self {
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
            sheet,
            links,
            entries: vec![blank; MARKS],
            hops: Vec::with_capacity(2048),
            reaches: Vec::with_capacity(256),
            stack: Vec::with_capacity(128),
            linked: MarkSet::EMPTY,
        };
        for choice in Choice::all().filter(|&choice| links.include(choice)) {
            let places = sheet.places(choice);
            if is_pair(places) {
                let (a, b) = (choice.first(places), choice.first(places & (places - 1)));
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

    /// The strong links of `mark`: in its cell, box, row and column.
    pub(crate) fn partners(&self, mark: Mark) -> &[Hop] {
        let entry = &self.entries[mark.index()];
        &entry.through[..entry.partners.into()]
    }

    /// The weak links of `mark`, some of them perhaps to marks that the sheet has lost.
    pub(crate) fn rivals(&self, mark: Mark) -> &'a [Mark] {
        self.context.rivals(mark, self.links == Links::OneDigit)
    }

    /// The hops from `mark` being true, in the order of links.
    pub(crate) fn hops(&mut self, mark: Mark) -> &[Hop] {
        let range = self.hop_range(mark);
        &self.hops[range]
    }

    #[inline]
    fn hop_range(&mut self, mark: Mark) -> Range<usize> {
        if self.entries[mark.index()].first_hop == UNKNOWN {
            self.list_hops(mark);
        }
        let entry = &self.entries[mark.index()];
        entry.first_hop.into()..usize::from(entry.first_hop) + usize::from(entry.hop_count)
    }

    fn list_hops(&mut self, mark: Mark) {
        let first = self.hops.len();
        // Copies all four and drops the unused, which spares a branch for each rival.
        for rival in self.rivals(mark) {
            let entry = &self.entries[rival.index()];
            let len = self.hops.len() + usize::from(entry.partners);
            self.hops.extend_from_slice(&entry.through);
            self.hops.truncate(len);
        }
        let entry = &mut self.entries[mark.index()];
        (entry.first_hop, entry.hop_count) = (first as u16, (self.hops.len() - first) as u8);
    }

    /// The marks that some chain makes false if `mark` is true. Its last link may be any.
    #[inline]
    pub(crate) fn reach(&mut self, mark: Mark) -> &MarkSet {
        if self.entries[mark.index()].reach == UNKNOWN {
            self.explore(mark);
        }
        &self.reaches[usize::from(self.entries[mark.index()].reach)]
    }

    fn explore(&mut self, start: Mark) {
        let visit = self.reaches.len() as u16;
        let mut reach = MarkSet::EMPTY;
        self.entries[start.index()].visit = visit;
        self.stack.push(start);
        while let Some(mark) = self.stack.pop() {
            reach |= mark.rivals();
            let range = self.hop_range(mark);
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
        self.reaches.push(reach & &self.sheet.marks);
    }

    /// The marks that chains make false whichever member of `choice` is true.
    pub(crate) fn excluded_by(&mut self, choice: Choice) -> MarkSet {
        let mut members = self.sheet.members(choice);
        let mut common = members.next().map_or(MarkSet::EMPTY, |first| *self.reach(first));
        for member in members {
            common &= self.reach(member);
            if common.is_empty() {
                break;
            }
        }
        common
    }
}
