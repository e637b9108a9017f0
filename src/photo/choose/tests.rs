use super::*;
use crate::random::Random;
use crate::testing::minimal;

/// A puzzle whose every cell is seen rightly and clearly, until a test says otherwise.
struct Scene {
    puzzle: Grid,
    solution: Grid,
    sights: Vec<Sight>,
    entry_odds: [f32; 81],
}

impl Scene {
    fn new() -> Self {
        let puzzle = minimal(&mut Random::new(20, 0));
        let Outcome::Unique(solution) = solve(&puzzle) else { panic!("the puzzle is proper") };
        let blank = Sight { digits: [0.0; 10], turns: [0.0; 4], by_hand: -9.0, caged: -9.0 };
        let mut scene = Self { puzzle, solution, sights: vec![blank; 81], entry_odds: [-12.0; 81] };
        Cell::all().for_each(|cell| scene.see(cell, &[(puzzle.values()[cell.index()], 1.0)]));
        scene
    }

    /// Gives values of `cell` these probabilities, and the others next to none.
    fn see(&mut self, cell: Cell, probabilities: &[(u8, f32)]) {
        self.sights[cell.index()].digits = [16.0; 10];
        for &(value, probability) in probabilities {
            self.sights[cell.index()].digits[value as usize] = -probability.ln();
        }
    }

    /// A cell with or without a clue, its right digit, and one that clashes with a clue.
    fn cell(&self, is_clue: bool) -> (Cell, u8, u8) {
        let cell = Cell::all().find(|&cell| self.puzzle.get(cell).is_some() == is_clue).unwrap();
        let wrong = cell.peers().iter().find_map(|peer| self.puzzle.get(peer)).unwrap();
        (cell, self.solution.values()[cell.index()], wrong.get())
    }

    fn read(&self) -> Result<Reading, PhotoError> {
        choose(&self.sights, &self.entry_odds)
    }

    #[track_caller]
    fn gives_the_puzzle(&self, unsure: CellSet) {
        assert_eq!(self.read(), Ok(Reading { position: self.puzzle.into(), unsure }));
    }
}

#[test]
fn the_rules_mend_a_misread_or_missed_clue_and_name_it() {
    let mut scene = Scene::new();
    scene.gives_the_puzzle(CellSet::EMPTY);
    let (cell, right, wrong) = scene.cell(true);
    for likelier in [wrong, 0] {
        scene.see(cell, &[(likelier, 0.99), (right, 0.01)]);
        scene.gives_the_puzzle(cell.into());
    }
}

#[test]
fn a_slight_doubt_stays_only_if_the_rules_allow_it() {
    let mut scene = Scene::new();
    let (cell, right, _) = scene.cell(false);
    scene.see(cell, &[(0, 0.94), (right, 0.06)]);
    scene.gives_the_puzzle(cell.into());
    let mut scene = Scene::new();
    let (cell, right, other) = scene.cell(true);
    scene.see(cell, &[(right, 0.94), (other, 0.06)]);
    scene.gives_the_puzzle(CellSet::EMPTY);
}

#[test]
fn a_clear_digit_is_not_changed_to_suit_the_rules() {
    let mut scene = Scene::new();
    let (cell, _, wrong) = scene.cell(true);
    scene.see(cell, &[(wrong, 1.0)]);
    let Err(PhotoError::Unsolvable(reading)) = scene.read() else { panic!("it was accepted") };
    assert!(reading.unsure.contains(cell));
}

#[test]
fn the_solution_decides_an_unclear_entry_and_leaves_a_clear_mistake() {
    let mut scene = Scene::new();
    let (cell, right, wrong) = scene.cell(false);
    (scene.entry_odds[cell.index()], scene.sights[cell.index()].by_hand) = (9.0, 9.0);
    for (probability, expected) in [(0.7, right), (0.9999, wrong)] {
        scene.see(cell, &[(wrong, probability), (right, 1.0 - probability)]);
        let Reading { position, unsure } = scene.read().unwrap();
        assert_eq!((position.clues, unsure), (scene.puzzle, cell.into()));
        assert_eq!(position.entries.get(cell), Digit::new(expected));
    }
}

#[test]
fn a_puzzle_copied_out_by_hand_is_all_clues() {
    let mut scene = Scene::new();
    scene.entry_odds = [9.0; 81];
    scene.gives_the_puzzle(CellSet::EMPTY);
}

#[test]
fn too_many_doubts_are_a_refusal() {
    let mut scene = Scene::new();
    for (cell, clue) in scene.puzzle.digits().collect::<Vec<_>>() {
        scene.see(cell, &[(clue.get(), 0.6), (0, 0.4)]);
    }
    assert!(matches!(scene.read(), Err(PhotoError::Blurred(_))));
}
