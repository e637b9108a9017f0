//! Published puzzles.

use shudu::formats::{ReadOptions, Reader};
use shudu::variant::{Sudoku, explain};
use shudu::{Ending, Level};

/// Explains and confirms every `nth` proper puzzle of a set. Gives the percentages that are solved
/// without a supposition, and at all.
fn shares(set: &str, nth: usize) -> [usize; 2] {
    let text = crate::corpus(&format!("variants/{set}.tsv"));
    let rows = text.lines().skip(1).map(|line| line.split('\t').collect::<Vec<_>>());
    let (mut all, mut plain, mut solved) = (0, 0, 0);
    for row in rows.filter(|row| row[2] == "1").step_by(nth) {
        let mut options = ReadOptions::default();
        options.variants = true;
        let record =
            Reader::with_options(row[1].as_bytes(), options).next().unwrap().expect(row[0]);
        let sudoku = record.variant.map_or_else(|| Sudoku::from(&record.position.clues), |it| *it);
        let explanation = explain(&sudoku).expect(row[0]);
        super::confirm(&sudoku, &explanation.steps);
        let is_solved = explanation.ending == Ending::Solved;
        all += 1;
        solved += usize::from(is_solved);
        plain += usize::from(is_solved && explanation.level < Level::Extreme);
    }
    [plain, solved].map(|count| count * 100 / all)
}

#[test]
#[ignore = "needs SHUDU_CORPUS"]
fn newspaper_puzzles_seldom_need_a_supposition() {
    for set in ["killer", "jigsaw", "16x16", "samurai"] {
        let [plain, solved] = shares(set, 4);
        assert!(plain >= 97 && solved == 100, "{set}: {plain}% and {solved}%");
    }
}

#[test]
#[ignore = "needs SHUDU_CORPUS"]
fn most_setters_puzzles_are_explained_to_the_end() {
    for set in ["fpuzzles", "mixed"] {
        let [_, solved] = shares(set, 5);
        assert!(solved >= 80, "{set}: {solved}%");
    }
}
