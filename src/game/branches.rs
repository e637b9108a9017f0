//! A forcing step cut into parts that fit a phone: one branch at a time, a few lines of it each.

use serde::Serialize;

use super::drawing::Drawing;
use crate::logic::forcing::words::DetailLine;
use crate::{Fact, Language, Role, Step};

const MOST_LINES: usize = 4;

#[derive(Debug, Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Part {
    lines: Vec<String>,
    drawing: Drawing,
}

impl Part {
    fn under(assumptions: &[Fact]) -> Self {
        let mut part = Self::default();
        for &fact in assumptions {
            part.drawing.outline(fact.candidate.cell, Role::Extra);
            part.drawing.fact(fact);
        }
        part
    }

    fn add(&mut self, DetailLine { text, facts, causes, .. }: DetailLine) {
        self.lines.push(text);
        causes.iter().chain(&facts).for_each(|&fact| self.drawing.fact(fact));
        causes.iter().for_each(|&cause| self.drawing.implication(cause, facts[0]));
    }

    /// The candidate keeps the mark that the line before gave it.
    fn add_clash(&mut self, line: DetailLine) {
        self.lines.push(line.text);
        self.drawing.outline(line.facts[0].candidate.cell, Role::Cover);
    }
}

pub(super) fn parts(step: &Step, language: Language) -> Vec<Part> {
    let (mut parts, mut assumptions, mut last) = (Vec::<Part>::new(), Vec::new(), None);
    for line in step.detail_lines(language) {
        let fact = line.facts[0];
        let is_clash =
            !line.supposes && line.causes.is_empty() && last == Some((!fact, line.depth));
        last = Some((fact, line.depth));
        let has_returned = assumptions.len() > line.depth;
        assumptions.truncate(line.depth);
        assumptions.extend(line.supposes.then_some(fact));
        let is_full = parts.last().is_some_and(|part| part.lines.len() >= MOST_LINES);
        if line.supposes || has_returned || is_full && !is_clash {
            parts.push(Part::under(&assumptions));
        }
        let part = parts.last_mut().expect("the first line is a supposition");
        if is_clash { part.add_clash(line) } else { part.add(line) }
    }
    parts
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Level;
    use crate::game::bank;

    #[test]
    fn the_parts_hold_every_line_and_no_part_holds_two_branches() {
        let puzzles = bank::puzzles(Level::Extreme).into_iter().map(bank::grid);
        let steps = puzzles.flat_map(|puzzle| crate::explain(puzzle).unwrap().steps);
        let forcing: Vec<_> =
            steps.filter(|step| !step.pattern.branches.is_empty()).take(10).collect();
        assert_eq!(forcing.len(), 10);
        for step in forcing {
            let (parts, details) =
                (parts(&step, Language::English), step.details(Language::English));
            let lines = parts.iter().flat_map(|part| &part.lines);
            assert!(lines.eq(details.iter().map(|line| line.trim_start())));
            for part in parts {
                assert!(part.lines.len() <= MOST_LINES + 1);
                assert!(!part.lines[1..].iter().any(|line| line.starts_with("If ")));
            }
        }
    }
}
