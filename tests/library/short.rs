//! Short explanations and hints.

use std::sync::LazyLock;
use std::sync::atomic::{AtomicUsize, Ordering};

use shudu::{
    Candidates, Ending, Explainer, Generator, Grid, House, Language, Level, Link, LinkKind,
    LogicError, Position, Recipe, Role, Step, Technique,
};

use crate::checker;

const EXPLAINER: Explainer = Explainer::new();

/// A few puzzles of each level from `medium` up.
static PUZZLES: LazyLock<Vec<(Level, Grid)>> = LazyLock::new(|| {
    let generator = Generator::new(&Recipe::default(), 5).unwrap();
    let all: Vec<_> =
        generator.puzzles(0..400).map(|it| (shudu::level(it.puzzle).unwrap(), it.puzzle)).collect();
    let some = |&level: &Level| all.iter().filter(move |it| it.0 == level).take(8).copied();
    Level::ALL[2..].iter().flat_map(some).collect()
});

fn of_level(level: Level) -> impl Iterator<Item = Grid> {
    PUZZLES.iter().filter(move |it| it.0 == level).map(|it| it.1)
}

fn harder(steps: &[Step]) -> impl Iterator<Item = &Step> {
    steps.iter().filter(|step| step.level() > Level::Medium)
}

fn short_and_checked(puzzle: Grid) -> Vec<Step> {
    let short = EXPLAINER.explain_short(puzzle).unwrap();
    assert_eq!((short.ending, Ok(short.level)), (Ending::Solved, shudu::level(puzzle)), "{puzzle}");
    checker::check_all(puzzle, &short.steps);
    short.steps
}

/// The houses in which a strong link's digit has no place outside it.
fn houses_of(link: &Link, candidates: &Candidates) -> Vec<House> {
    let (digit, cells) = (link.from.digit, link.from.cells | link.to.cells);
    let confines = |house: &House| {
        let mut rest = (house.cells() - cells).iter();
        (cells - house.cells()).is_empty() && !rest.any(|cell| candidates[cell].contains(digit))
    };
    let is_about_places = link.kind == LinkKind::Strong && link.to.digit == digit;
    House::all().filter(|house| is_about_places && confines(house)).collect()
}

/// Whether the other steps hold as they are written, without the one at `dropped`: the checker
/// accepts them, the cells that they start from still have just the candidates that they show, and
/// their strong links still hold in the houses that they may name.
fn all_hold(start: Position, steps: &[Step], dropped: usize) -> bool {
    let (mut whole, mut thinned) = (start, start);
    steps.iter().enumerate().all(|(nth, step)| {
        let (shown, actual) = (whole.candidates(), thinned.candidates());
        step.apply(&mut whole);
        if nth == dropped {
            return true;
        }
        let bases = step.pattern.cells.iter().filter(|marked| marked.role == Role::Base);
        let holds = checker::check(&thinned, step).is_ok()
            && bases.flat_map(|marked| marked.cells).all(|cell| shown[cell] == actual[cell])
            && step
                .pattern
                .links
                .iter()
                .all(|link| houses_of(link, &shown) == houses_of(link, &actual));
        step.apply(&mut thinned);
        holds
    })
}

fn expect_all_needed(position: Position, steps: &[Step]) {
    checker::check_all(position, steps);
    for dropped in 0..steps.len() - 1 {
        assert!(
            !all_hold(position, steps, dropped),
            "step {dropped} of {:#?} is needless in {}",
            steps.iter().map(|step| step.text(Language::English)).collect::<Vec<_>>(),
            position.candidates()
        );
    }
}

#[test]
fn a_short_path_is_sound_keeps_the_level_and_has_under_half_the_harder_steps() {
    let (mut short, mut plain) = (0, 0);
    for &(_, puzzle) in PUZZLES.iter() {
        short += harder(&short_and_checked(puzzle)).count();
        plain += harder(&shudu::explain(puzzle).unwrap().steps).count();
    }
    assert!(0 < short && 2 * short < plain, "{short} against {plain}");
}

#[test]
fn a_short_hint_ends_in_a_digit_that_rests_on_each_of_its_steps() {
    let mut longest = 0;
    for &(_, puzzle) in PUZZLES.iter().step_by(2) {
        let mut position = Position::from(puzzle);
        while position.digits().clue_count() < 81 {
            let steps = EXPLAINER.hint_short(position).unwrap();
            let placing = steps.iter().position(|step| !step.placements.is_empty());
            assert_eq!(placing, Some(steps.len() - 1));
            expect_all_needed(position, &steps);
            longest = longest.max(steps.len());
            steps.iter().for_each(|step| step.apply(&mut position));
        }
        assert_eq!(EXPLAINER.hint_short(position), Ok(Vec::new()));
    }
    assert!(longest > 3);
}

#[test]
fn a_hint_about_a_cell_ends_in_that_cell() {
    for (nth, &(_, puzzle)) in PUZZLES.iter().enumerate().step_by(2) {
        let cell = (!puzzle.filled()).iter().nth(nth).unwrap();
        let steps = EXPLAINER.hint_cell(puzzle, cell).unwrap();
        assert!(steps.last().unwrap().placements.iter().any(|it| it.cell == cell));
        expect_all_needed(puzzle.into(), &steps);
        assert_eq!(EXPLAINER.hint_cell(puzzle, puzzle.filled().first().unwrap()), Ok(Vec::new()));
    }
}

#[test]
fn a_technique_that_is_left_out_is_never_used() {
    let banned = [Technique::NakedSingle, Technique::Pointing, Technique::UniqueRectangle];
    let explainer = banned.into_iter().fold(EXPLAINER, Explainer::without);
    for puzzle in of_level(Level::Hard).take(4) {
        for explanation in
            [explainer.explain(puzzle).unwrap(), explainer.explain_short(puzzle).unwrap()]
        {
            assert!(explanation.steps.iter().all(|step| !banned.contains(&step.technique)));
            assert!(!explanation.steps.is_empty());
            checker::check_all(puzzle, &explanation.steps);
        }
    }
}

#[test]
fn a_ceiling_or_a_stop_leaves_sound_steps() {
    let puzzle = of_level(Level::Expert).next().unwrap();
    let stuck = EXPLAINER.up_to(Level::Hard).explain_short(puzzle).unwrap();
    assert_eq!(stuck.ending, Ending::Stuck);
    checker::check_all(puzzle, &stuck.steps);
    assert_eq!(EXPLAINER.up_to(Level::Hard).hint_short(stuck.position), Ok(Vec::new()));
    assert_eq!(EXPLAINER.stop_when(&|| true).hint_short(stuck.position), Err(LogicError::Stopped));
    let extreme = of_level(Level::Extreme).next().unwrap();
    for patience in [0, 30, 300] {
        let asked = AtomicUsize::new(0);
        let stop = || asked.fetch_add(1, Ordering::Relaxed) >= patience;
        let part = EXPLAINER.stop_when(&stop).explain_short(extreme).unwrap();
        assert_eq!(part.ending, Ending::Stopped);
        checker::check_all(extreme, &part.steps);
    }
}

#[test]
#[ignore = "needs SHUDU_CORPUS"]
fn corpus_famous_puzzles_open_with_their_patterns() {
    let famous = crate::corpus("techniques/famous.txt");
    for (name, technique) in [("EasterMonster", Technique::SkLoop), ("Loki", Technique::Tridagon)] {
        let line = famous.lines().find(|line| line.ends_with(name)).unwrap();
        let steps = short_and_checked(line[..81].parse().unwrap());
        assert_eq!(harder(&steps).next().unwrap().technique, technique);
    }
}

#[test]
#[ignore = "needs SHUDU_CORPUS"]
fn corpus_sample_of_the_hardest_puzzles_has_sound_short_paths() {
    for file in ["speed/hardest-375.txt", "techniques/tridagon-200.txt"] {
        for line in crate::corpus(file).lines().step_by(40) {
            short_and_checked(line[..81].parse().unwrap());
        }
    }
}
