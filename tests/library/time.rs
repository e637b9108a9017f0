//! The estimate of solving time.

use shudu::{
    Candidates, Generator, Grid, Level, LogicError, Position, Rater, Recipe, solving_time,
};

fn puzzles(level: Level) -> Vec<Grid> {
    let mut recipe = Recipe::default();
    recipe.level = Some(level);
    Generator::new(&recipe, 2).unwrap().puzzles(0..12).map(|made| made.puzzle).collect()
}

fn seconds(puzzle: impl Into<Position>) -> u32 {
    solving_time(puzzle).unwrap().seconds
}

#[test]
fn equivalent_puzzles_take_the_same_time() {
    for puzzle in [Level::Easy, Level::Hard, Level::Expert].into_iter().flat_map(puzzles) {
        assert_eq!(solving_time(puzzle.shuffled(1, 0)), solving_time(puzzle));
    }
}

#[test]
fn harder_levels_take_longer_and_untimed_ones_say_so() {
    let levels = [Level::Beginner, Level::Easy, Level::Hard, Level::Expert].map(puzzles);
    let totals = levels.each_ref().map(|it| it.iter().map(seconds).sum::<u32>());
    assert!(totals.is_sorted(), "{totals:?}");
    let extrapolated =
        levels.map(|it| it.iter().all(|it| solving_time(it).unwrap().is_extrapolated));
    assert_eq!(extrapolated, [true, false, false, true]);
}

#[test]
fn pencil_marks_alone_take_longer_than_their_clues_and_a_full_grid_no_time() {
    let puzzle = puzzles(Level::Easy)[0];
    let mut sukaku = Position::from(Grid::EMPTY);
    sukaku.marks = Some(Candidates::from(&puzzle));
    assert!(seconds(sukaku) > seconds(puzzle));
    assert_eq!(seconds(shudu::solutions(&puzzle).next().unwrap()), 0);
}

#[test]
fn an_improper_puzzle_or_a_stop_gives_no_time() {
    assert_eq!(solving_time(Grid::EMPTY), Err(LogicError::MultipleSolutions));
    let stopped = Rater::new().stop_when(&|| true).solving_time(puzzles(Level::Expert)[0]);
    assert_eq!(stopped, Err(LogicError::Stopped));
}

/// Every fourth puzzle was kept out of the fit.
#[test]
#[ignore = "needs SHUDU_CORPUS"]
fn corpus_times_that_were_not_fitted_are_matched() {
    let text = crate::corpus("human/solving-times.tsv");
    let timed = |line: &str| {
        let ours = f64::from(seconds(line[..81].parse::<Grid>().unwrap()));
        (ours, line.rsplit('\t').next().unwrap().parse::<f64>().unwrap())
    };
    let (ours, theirs): (Vec<f64>, Vec<f64>) = text.lines().skip(4).step_by(4).map(timed).unzip();
    let mut errors: Vec<_> = ours.iter().zip(&theirs).map(|(a, b)| (a / b - 1.0).abs()).collect();
    errors.sort_by(f64::total_cmp);
    let rank = |all: &[f64], nth: usize| all.iter().filter(|&&it| it < all[nth]).count() as f64;
    let squares: f64 =
        (0..ours.len()).map(|it| (rank(&ours, it) - rank(&theirs, it)).powi(2)).sum();
    let count = ours.len() as f64;
    let (correlation, error) =
        (1.0 - 6.0 * squares / (count.powi(3) - count), errors[errors.len() / 2]);
    assert!(correlation > 0.68 && error < 0.16, "{correlation} {error}");
}
