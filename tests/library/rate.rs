//! The Sudoku Explainer scale.

use std::sync::atomic::{AtomicUsize, Ordering};

use shudu::{Candidates, Grid, LogicError, Position, Rater, Rating, Score, Settled};

/// Two well-known puzzles that need nested chains, with their published ER: Arto Inkala's of 2012,
/// and mith's "Loki".
pub const NESTED: [(&str, &str); 2] = [
    ("8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..", "10.7"),
    ("57....9..........8.1.........168..4......28.9..2.9416.....2.....6.9.82.4...41.6..", "11.9"),
];

/// The lines of a file of rated puzzles.
pub fn rated(text: &str) -> impl Iterator<Item = (Grid, &str)> {
    text.lines().filter(|line| !line.starts_with('#')).map(|line| {
        let mut words = line.split_whitespace();
        (words.next().unwrap().parse().unwrap(), words.next().unwrap())
    })
}

fn expect_ratings<'a>(puzzles: impl Iterator<Item = (Grid, &'a str)>) {
    for (puzzle, expected) in puzzles {
        assert_eq!(shudu::rate(puzzle).unwrap().to_string(), expected, "{puzzle}");
    }
}

#[test]
fn generated_puzzles_keep_their_ratings() {
    expect_ratings(rated(include_str!("../data/rated.txt")));
}

#[test]
fn famous_puzzles_get_their_published_ratings() {
    for (puzzle, er) in NESTED {
        assert_eq!(shudu::rate(puzzle.parse::<Grid>().unwrap()).unwrap().er.to_string(), er);
    }
}

#[test]
fn below_unique_rectangles_equivalent_puzzles_rate_alike() {
    let easier = rated(include_str!("../data/rated.txt")).filter(|(_, rating)| *rating < "4.5");
    for (puzzle, rating) in easier {
        expect_ratings((0..20).map(|index| (puzzle.shuffled(1, index), rating)));
    }
}

#[test]
fn a_stopped_rating_is_a_lower_bound_and_says_which_numbers_are_final() {
    let puzzle: Grid = NESTED[0].0.parse().unwrap();
    let whole = shudu::rate(puzzle).unwrap();
    let mut reached = Vec::new();
    for patience in (0..).map(|power| 1 << power) {
        let asked = AtomicUsize::new(0);
        let stop = || asked.fetch_add(1, Ordering::Relaxed) + 1 >= patience;
        let part = Rater::new().stop_when(&stop).rate(puzzle).unwrap();
        if part.is_complete() {
            assert_eq!(part, whole);
            break;
        }
        assert!(part.er <= whole.er && part.ep <= whole.ep && part.ed <= whole.ed, "{part}");
        assert!(part.settled < Settled::FirstStep || part.ed == whole.ed, "{part}");
        assert!(part.settled < Settled::FirstPlacement || part.ep == whole.ep, "{part}");
        reached.push(part.to_string());
    }
    assert_eq!(reached[0], "6.5+/6.5+/6.5+");
    assert!(reached.iter().any(|it| it.ends_with("+/9.7")), "{reached:?}");
}

#[test]
fn improper_puzzles_get_no_number() {
    assert_eq!(shudu::rate(Grid::EMPTY), Err(LogicError::MultipleSolutions));
    let clash: Grid = format!("11{}", ".".repeat(79)).parse().unwrap();
    assert_eq!(shudu::rate(clash), Err(LogicError::NoSolution));
}

#[test]
fn a_full_grid_rates_zero() {
    let full = shudu::solutions(&Grid::EMPTY).next().unwrap();
    assert_eq!(shudu::rate(full).unwrap().to_string(), "0.0/0.0/0.0");
}

#[test]
fn pencil_marks_alone_are_rated_once_their_singles_are_placed() {
    for (puzzle, _) in rated(include_str!("../data/rated.txt")).skip(10).step_by(3) {
        let mut sukaku = Position::from(Grid::EMPTY);
        sukaku.marks = Some(Candidates::from(&puzzle));
        assert_eq!(shudu::rate(sukaku).unwrap().er, shudu::rate(puzzle).unwrap().er, "{puzzle}");
    }
}

#[test]
#[ignore = "needs SHUDU_CORPUS"]
fn corpus_ratings_of_the_original_are_matched() {
    expect_ratings(rated(&crate::corpus("rated/se121-rated.txt")));
}

/// Above 9.0 the original does not always agree with itself.
#[test]
#[ignore = "needs SHUDU_CORPUS"]
fn corpus_sample_of_published_hard_ratings_is_matched() {
    let gap = |(puzzle, published): (Grid, &str)| {
        let Rating { er, .. } = shudu::rate(puzzle).unwrap();
        let published: Score = published.split('/').next().unwrap().parse().unwrap();
        er.tenths().abs_diff(published.tenths())
    };
    let text = crate::corpus("rated/se-rated-hard.txt");
    let gaps: Vec<_> = rated(&text).step_by(10).map(gap).collect();
    let exact = gaps.iter().filter(|&&gap| gap == 0).count();
    assert!(exact * 100 >= gaps.len() * 95 && gaps.iter().all(|&gap| gap <= 1), "{gaps:?}");
}
