//! The least and the most that one cell of an equation can be.

use std::sync::Arc;

use super::terms::{Term, Terms, premise, times};
use crate::variant::logic::prelude::*;

pub fn bounds_of(board: &Board, equation: &Arc<Equation>) -> Finding {
    let terms = Terms::new(board, equation);
    let cliques = terms.cliques(board.model);
    let mut cases = (0..terms.open.len()).flat_map(|place| [(place, true), (place, false)]);
    let (place, is_upper) = cases.find(|&(place, is_upper)| {
        let kept = Limit::new(board, &terms, &cliques, place, is_upper).kept;
        !(board.digits(terms.open[place].0) - kept).is_empty()
    })?;
    offer(board, Bounds { equation: equation.clone(), cell: terms.open[place].0, is_upper })
}

/// The bound that the other terms set for one.
struct Limit {
    /// The other terms, each with the digit that leaves this one the most room.
    others: Vec<(Term, u8)>,
    bound: i32,
    kept: Digits,
}

impl Limit {
    fn new(board: &Board, terms: &Terms, cliques: &[usize], place: usize, is_upper: bool) -> Self {
        let (factor, mut rest) = (terms.open[place].1, terms.total);
        let others = || (0..cliques.len()).filter(|&other| other != place);
        // The cells of a clique take different digits out of those that any of them can hold.
        let mut free = vec![Digits::EMPTY; cliques.len()];
        others().for_each(|other| free[cliques[other]] |= board.digits(terms.open[other].0));
        let others = others().map(|other| {
            let (term, free) = (terms.open[other], &mut free[cliques[other]]);
            let [low, high] =
                [Digits::first, Digits::last].map(|end| end(board.digits(term.0)).unwrap_or(1));
            let digit = match ((term.1 > 0) == (factor > 0)) == is_upper {
                true => (*free - Digits::up_to(low - 1)).first().unwrap_or(low),
                false => (*free & Digits::up_to(high)).last().unwrap_or(high),
            };
            *free -= Digits::of(digit);
            rest -= term.1 * i32::from(digit);
            (term, digit)
        });
        let others = others.collect();
        let (rest, factor) = (rest * factor.signum(), factor.abs());
        let up_to = |bound: i32| Digits::up_to(bound.clamp(0, 25) as u8);
        let bound = (rest + if is_upper { 0 } else { factor - 1 }).div_euclid(factor);
        let kept = if is_upper { up_to(bound) } else { board.model.digits - up_to(bound - 1) };
        Self { others, bound, kept }
    }
}

/// The bound of one cell, and of the others on its side that have the same.
struct Bounds {
    equation: Arc<Equation>,
    cell: usize,
    is_upper: bool,
}

impl Bounds {
    fn limit(&self, board: &Board) -> Option<(i32, Limit, Vec<usize>)> {
        let terms = Terms::new(board, &self.equation);
        let cliques = terms.cliques(board.model);
        let limit = |place| Limit::new(board, &terms, &cliques, place, self.is_upper);
        let place = terms.open.iter().position(|term| term.0 == self.cell)?;
        let (factor, own) = (terms.open[place].1, limit(place));
        let alike = (0..cliques.len())
            .filter(|&it| terms.open[it].1 == factor && limit(it).bound == own.bound);
        let cells = alike.map(|it| terms.open[it].0).collect();
        Some((factor, own, cells)).filter(|it| !(board.digits(self.cell) - it.1.kept).is_empty())
    }
}

impl Insight for Bounds {
    fn effect(&self, board: &Board) -> Effect {
        let Some((_, limit, cells)) = self.limit(board) else { return Effect::NONE };
        match (board.digits(self.cell) & limit.kept).is_empty() {
            true => Effect::CONTRADICTION,
            false => Effect::keeping(board, cells.into_iter().map(|cell| (cell, limit.kept))),
        }
    }

    fn describe(&self, sketch: &mut Sketch, effect: &Effect) -> Phrase {
        let (factor, limit, _) = self.limit(sketch.board).expect("it has an effect");
        let word = |is_upper| say(if is_upper { "at-most" } else { "at-least" });
        let sides = [false, true].into_iter().filter_map(|is_own| {
            let side =
                limit.others.iter().filter(|((_, it), _)| ((*it > 0) == (factor > 0)) == is_own);
            let cells: Vec<_> =
                side.clone().map(|&((cell, it), _)| times(it, sketch.cell(cell))).collect();
            let mut digits: Vec<_> =
                side.clone().map(|&((_, it), digit)| times(it, digit)).collect();
            let total: i32 = side.map(|&((_, it), digit)| it.abs() * i32::from(digit)).sum();
            digits.retain(|digit| *digit != total.to_string());
            let working =
                if digits.is_empty() { String::new() } else { digits.join(" + ") + " = " };
            let bound = word(self.is_upper != is_own).with("bound", format!("{working}{total}"));
            (!cells.is_empty()).then(|| bound.with("what", cells.join(" + ")))
        });
        let facts = Argument::all(sides);
        let alike: Vec<_> =
            effect.losers().filter(|&it| it != self.cell).map(|it| sketch.cell(it)).collect();
        let bound = word(self.is_upper).with("what", sketch.cell(self.cell));
        say(if effect.is_contradiction { "sum-bounds-passed" } else { "sum-bounds" })
            .with("premise", premise(sketch, &self.equation))
            .with("facts", facts)
            .with("bound", bound.with("bound", limit.bound.to_string()))
            .with("holding", sketch.holding(self.cell))
            .with("count", alike.len())
            .with("alike", Argument::all(alike))
    }
}
