//! What is left of an equation once the filled cells are taken out, and how it is told.

use crate::variant::Rule;
use crate::variant::logic::prelude::*;

/// A cell and its factor.
pub type Term = (usize, i32);

/// The open cells of an equation, and what they must add up to.
pub struct Terms {
    pub open: Vec<Term>,
    pub total: i32,
}

impl Terms {
    pub fn new(board: &Board, equation: &Equation) -> Self {
        let mut terms = Self { open: Vec::new(), total: equation.total };
        for (&cell, &factor) in equation.cells.iter().zip(&equation.factors) {
            match board.filled(cell) {
                Some(digit) => terms.total -= factor * i32::from(digit),
                None => terms.open.push((cell, factor)),
            }
        }
        // Outies alone read best as a plain sum.
        if terms.open.iter().all(|&(_, factor)| factor < 0) {
            terms.open.iter_mut().for_each(|term| term.1 = -term.1);
            terms.total = -terms.total;
        }
        terms
    }

    pub fn cells(&self) -> Vec<usize> {
        self.open.iter().map(|term| term.0).collect()
    }

    /// For each term, a number that it shares with terms of the same factor whose cells all differ.
    pub fn cliques(&self, model: &Model) -> Vec<usize> {
        let mut cliques: Vec<usize> = Vec::with_capacity(self.open.len());
        for (place, &(cell, factor)) in self.open.iter().enumerate() {
            let fits = |&first: &usize| {
                let mut members = (first..place).filter(|&it| cliques[it] == first);
                cliques[first] == first
                    && self.open[first].1 == factor
                    && members.all(|it| model.sees(cell, self.open[it].0))
            };
            cliques.push((0..place).find(fits).unwrap_or(place));
        }
        cliques
    }

    /// "r1c2 + r1c3 = r1c1 + 3"
    fn text(&self, sketch: &Sketch) -> String {
        let side = |sign: i32| {
            let terms = self.open.iter().filter(|term| term.1.signum() == sign);
            let mut parts: Vec<_> = terms.map(|&(cell, it)| times(it, sketch.cell(cell))).collect();
            parts.extend((self.total.signum() == -sign).then(|| self.total.abs().to_string()));
            parts.join(" + ")
        };
        let is_plain = self.open.iter().all(|term| term.1 > 0);
        format!("{} = {}", side(1), if is_plain { self.total.to_string() } else { side(-1) })
    }
}

/// A term without its sign, as in "10×r1c1".
pub fn times(factor: i32, what: impl std::fmt::Display) -> String {
    if factor.abs() == 1 { what.to_string() } else { format!("{}×{what}", factor.abs()) }
}

/// Where an equation comes from, and what is left of it. It ends with a full stop.
pub fn premise(sketch: &mut Sketch, equation: &Equation) -> Phrase {
    let board = sketch.board;
    let side = |sign: i32| {
        let terms = equation.cells.iter().zip(&equation.factors);
        terms.filter(move |term| term.1.signum() == sign).map(|term| *term.0)
    };
    let source = match &equation.source {
        &Source::Rule { rule, .. } => {
            sketch.cells(Role::Base, side(1));
            sketch.cells(Role::Cover, side(-1));
            sketch.law(rule)
        }
        Source::Houses { houses, sums } => {
            let sticking = match (side(1).count(), side(-1).count()) {
                (_, 0) => "innies",
                (0, _) => "outies",
                _ => "both",
            };
            houses_less_sums(sketch, houses, sums)
                .with("sticking", sticking)
                .with("innies", sketch.cells(Role::Base, side(1)))
                .with("outies", sketch.cells(Role::Extra, side(-1)))
        }
    };
    let terms = Terms::new(board, equation);
    let facts =
        equation.cells.iter().filter_map(|&cell| Some(sketch.fact(cell, board.filled(cell)?)));
    let facts: Vec<_> = facts.collect();
    let id = match (facts.is_empty(), terms.open.is_empty()) {
        (_, true) => "equation-full",
        (true, _) => "equation",
        (false, _) => "equation-given",
    };
    say(id)
        .with("source", source)
        .with("facts", Argument::all(facts))
        .with("equation", terms.text(sketch))
}

fn houses_less_sums(sketch: &mut Sketch, houses: &[usize], sums: &[usize]) -> Phrase {
    let model = sketch.model;
    let (mut parts, mut kind) = (Vec::new(), "cages");
    for sum in sums.iter().map(|&sum| &model.sums[sum]) {
        let Source::Rule { rule, .. } = sum.source else { continue };
        if !matches!(model.rule(rule), Rule::Cage(_)) {
            kind = "sums";
        }
        sketch.rule(Role::Cover, rule);
        sketch.cells(Role::Cover, sum.cells.iter().copied());
        let part = say("stated-sum").with("cell", sketch.cell(sum.cells[0]));
        parts.push(part.with("total", sum.total.to_string()));
    }
    let stated: i32 = sums.iter().map(|&sum| model.sums[sum].total).sum();
    say("houses-less-sums")
        .with("houses", sketch.houses(Role::Base, houses, model.digits))
        .with("total", houses.len() * model.digits.sum() as usize)
        .with("count", parts.len())
        .with("kind", kind)
        .with("sums", Argument::all(parts))
        .with("stated", stated.to_string())
}
