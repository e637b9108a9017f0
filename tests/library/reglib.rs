//! HoDoKu's regression library: positions, each with a step to find.

use std::time::{Duration, Instant};

use shudu::{Candidate, Candidates, Cell, Digit, Explainer, Grid, Position, Technique};

use crate::checker;

struct Case<'a> {
    line: usize,
    code: &'a str,
    position: Position,
    eliminations: Vec<Candidate>,
    placements: Vec<Candidate>,
}

fn technique(code: &str) -> Technique {
    use Technique as T;
    match code[..4].parse::<u32>().unwrap() {
        0 => T::FullHouse,
        2 => T::HiddenSingle,
        3 => T::NakedSingle,
        100 => T::Pointing,
        101 => T::Claiming,
        110 | 200 => T::NakedPair,
        111 | 201 => T::NakedTriple,
        202 => T::NakedQuad,
        210 => T::HiddenPair,
        211 => T::HiddenTriple,
        212 => T::HiddenQuad,
        300 => T::XWing,
        301 => T::Swordfish,
        302 => T::Jellyfish,
        310..=322 => T::FinnedFish,
        330..=364 => T::ComplexFish,
        400 => T::Skyscraper,
        401 | 404 => T::TwoStringKite,
        402 | 405 => T::EmptyRectangle,
        403 => T::TurbotFish,
        500 | 501 => T::SimpleColoring,
        502 | 503 => T::MultiColoring,
        600..=606 => T::UniqueRectangle,
        607 | 608 => T::AvoidableRectangle,
        610 => T::Bug,
        701 => T::XChain,
        702 => T::XyChain,
        703 => T::RemotePair,
        706..=711 => T::Aic,
        800 => T::XyWing,
        801 => T::XyzWing,
        803 => T::WWing,
        901 => T::AlsXz,
        902 => T::AlsXyWing,
        903 => T::AlsChain,
        904 => T::DeathBlossom,
        1101 => T::SueDeCoq,
        1201 | 1202 => T::Template,
        _ => panic!("unknown code {code}"),
    }
}

/// Where a symmetry sends a digit, a row and a column, all counted from 0.
type Symmetry = fn([u8; 3]) -> [u8; 3];

const SYMMETRIES: [Symmetry; 4] = [
    |same| same,
    |[digit, row, column]| [8 - digit, column, row],
    |[digit, row, column]| [(digit + 4) % 9, 8 - row, (column + 3) % 9],
    |[digit, row, column]| [digit * 2 % 9, column / 3 * 3 + (column + 1) % 3, (14 - row) % 9],
];

fn parse(line: usize, text: &str, symmetry: Symmetry) -> Case<'_> {
    let candidate = |triple: [u8; 3]| {
        let [digit, row, column] = symmetry(triple).map(|index| index + 1);
        Candidate { cell: Cell::new(row, column).unwrap(), digit: Digit::new(digit).unwrap() }
    };
    let list = |field: &str| -> Vec<_> {
        let triples = field.split_whitespace().map(|it| [0, 1, 2].map(|i| it.as_bytes()[i] - b'1'));
        triples.map(candidate).collect()
    };
    let fields: Vec<_> = text.split(':').collect();
    let mut position = Position::from(Grid::EMPTY);
    for (index, token) in (0..).zip(fields[3].split_inclusive(|it| it != '+')) {
        if let Some(digit @ b'1'..=b'9') = token.bytes().last() {
            let Candidate { cell, digit } = candidate([digit - b'1', index / 9, index % 9]);
            let grid = if token.len() > 1 { &mut position.entries } else { &mut position.clues };
            grid.set(cell, Some(digit));
        }
    }
    let mut marks = Candidates::from(&position.digits());
    list(fields[4]).iter().for_each(|gone| marks[gone.cell].remove(gone.digit));
    position.marks = Some(marks);
    Case {
        line,
        code: fields[1],
        position,
        eliminations: list(fields[5]),
        placements: list(fields[6]),
    }
}

/// Whether the listed steps are as the case expects. Each of them is checked too.
fn passes(case: &Case, spent: &mut Duration) -> bool {
    let start = Instant::now();
    let steps = Explainer::new().only(technique(case.code)).hints(case.position);
    *spent += start.elapsed();
    let steps =
        steps.inspect_err(|error| println!("line {}: {error}", case.line)).unwrap_or_default();
    steps.iter().for_each(|step| checker::expect_valid(&case.position, step));
    if case.code.ends_with('x') {
        return steps.is_empty();
    }
    case.eliminations.iter().all(|it| steps.iter().any(|step| step.eliminations.contains(it)))
        && case.placements.iter().all(|it| steps.iter().any(|step| step.placements.contains(it)))
}

#[test]
#[ignore = "needs SHUDU_CORPUS"]
fn corpus_cases_are_found_under_symmetries() {
    let text = crate::corpus("techniques/reglib-1.3.txt");
    for symmetry in SYMMETRIES {
        let lines = (1..).zip(text.lines()).filter(|(_, line)| line.starts_with(':'));
        let cases: Vec<_> = lines.map(|(number, line)| parse(number, line, symmetry)).collect();
        let mut spent = Duration::ZERO;
        let missed = cases.iter().filter(|case| !passes(case, &mut spent));
        let missed: Vec<_> = missed.map(|case| (case.line, case.code)).collect();
        println!("{} cases in {spent:.2?}; missed: {missed:?}", cases.len());
        assert_eq!(cases.len(), 1112);
        assert!(missed.len() <= 3 && missed.iter().all(|(_, code)| !code.ends_with('x')));
    }
}
