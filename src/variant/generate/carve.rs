//! Takes givens away from a whole solution.

use super::judge::Judge;
use super::recipe::Recipe;
use super::sketch::orbits;
use crate::random::Random;
use crate::variant::{Digits, Filling, House, Sudoku};
use crate::{Level, Stop, Stopped};

/// Takes away each given in turn that `judge` can spare, down to the fewest that `recipe` allows.
pub(super) fn carve(
    puzzle: &Sudoku,
    solution: &Filling,
    recipe: &Recipe,
    judge: &mut Judge,
    random: &mut Random,
    stop: Stop,
) -> Result<Filling, Stopped> {
    let mut turns = orbits(recipe.symmetry, puzzle.layout());
    random.shuffle(&mut turns);
    let (mut givens, mut count) = (Givens::new(puzzle, solution), solution.values().len());
    let (fewest, is_past_beginner) =
        (recipe.fewest_clues(count), recipe.level != Some(Level::Beginner));
    for orbit in turns {
        if count < fewest + orbit.len() {
            continue;
        }
        orbit.iter().for_each(|&cell| givens.toggle(cell));
        if is_past_beginner && orbit.iter().all(|&cell| givens.is_single(cell)) {
            count -= orbit.len();
        } else if stop() {
            return Err(Stopped);
        } else if judge.accepts(&givens.digits, solution) {
            count -= orbit.len();
        } else {
            orbit.iter().for_each(|&cell| givens.toggle(cell));
        }
    }
    Ok(givens.digits)
}

/// The givens, and which of them each house has.
struct Givens<'a> {
    solution: &'a Filling,
    digits: Filling,
    all: Digits,
    houses: Vec<(House, Digits)>,
    houses_of: Vec<Vec<usize>>,
}

impl<'a> Givens<'a> {
    fn new(puzzle: &Sudoku, solution: &'a Filling) -> Self {
        let all = puzzle.layout().digits();
        let houses: Vec<_> = puzzle.houses().into_iter().map(|house| (house, all)).collect();
        let mut houses_of = vec![Vec::new(); solution.values().len()];
        for (index, (house, _)) in houses.iter().enumerate() {
            house.cells.iter().for_each(|&cell| houses_of[cell].push(index));
        }
        Self { solution, digits: solution.clone(), all, houses, houses_of }
    }

    /// Takes a given away, or puts it back.
    fn toggle(&mut self, cell: usize) {
        let (digit, was_given) = (self.solution.values()[cell], self.digits.get(cell).is_some());
        self.digits.set(cell, (!was_given).then_some(digit));
        for &house in &self.houses_of[cell] {
            let given = &mut self.houses[house].1;
            *given =
                if was_given { *given - Digits::of(digit) } else { *given | Digits::of(digit) };
        }
    }

    fn candidates(&self, cell: usize) -> Digits {
        self.houses_of[cell].iter().fold(self.all, |left, &house| left - self.houses[house].1)
    }

    /// Whether a blank cell can be filled straight back in, so that no judge need be asked.
    fn is_single(&self, cell: usize) -> bool {
        let digit = self.solution.values()[cell];
        let is_rival = |&other: &usize| {
            other != cell
                && self.digits.get(other).is_none()
                && self.candidates(other).contains(digit)
        };
        let is_only_place = |&house: &usize| !self.houses[house].0.cells.iter().any(is_rival);
        self.candidates(cell).len() == 1 || self.houses_of[cell].iter().any(is_only_place)
    }
}
