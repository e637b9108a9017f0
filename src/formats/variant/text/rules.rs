//! The statements that are rules: a name, any numbers, and the cells.

use super::DIRECTIONS;
use super::statement::squares;
use crate::formats::variant::sketch::{Sketch, number};
use crate::formats::variant::{Reading, Refusal, refuse};
use crate::variant::{
    Arrow, Cage, CellMarkKind, Clones, Digits, Dot, DotKind, ExtraRegion, Global, Line, LineKind,
    Outside, OutsideKind, Quadruple, Relation, Square, Sum,
};

pub fn add(name: &str, words: &[&str], sketch: &mut Sketch) -> Reading<()> {
    let is_number = |word: &&&str| word.bytes().all(|byte| byte.is_ascii_digit());
    let (numbers, cells) = words.split_at(words.iter().take_while(is_number).count());
    let digits = || numbers.iter().map(|word| sketch.digit(word)).collect::<Reading<Vec<_>>>();
    if let Some(kind) = line(name, numbers, sketch.size())? {
        return sketch.add(Line { kind, cells: squares(cells)? });
    }
    if let Some(kind) = dot(name, numbers)? {
        let Ok(cells) = squares(cells)?.try_into() else { refuse!("{name} takes two cells") };
        return sketch.add(Dot { kind, cells });
    }
    let mark = match name {
        "odd" => CellMarkKind::Odd,
        "even" => CellMarkKind::Even,
        "candidates" => CellMarkKind::Candidates(digits()?.into_iter().collect()),
        "minimum" => CellMarkKind::Minimum,
        "maximum" => CellMarkKind::Maximum,
        "row-index" => CellMarkKind::RowIndex,
        "column-index" => CellMarkKind::ColumnIndex,
        "box-index" => CellMarkKind::BoxIndex,
        "quadruple" => return sketch.add(Quadruple { digits: digits()?, cells: squares(cells)? }),
        "cage" => return sketch.add(Cage { sum: value(name, numbers)?, cells: squares(cells)? }),
        _ => return add_other(name, words, sketch),
    };
    let cells = squares(if name == "candidates" { cells } else { words })?;
    if cells.is_empty() {
        refuse!("{name} takes one cell or more");
    }
    sketch.mark(mark, &cells)
}

fn add_other(name: &str, words: &[&str], sketch: &mut Sketch) -> Reading<()> {
    match (name, words) {
        ("diagonal", []) => sketch.add_diagonals(),
        ("diagonal", ["falling"]) => sketch.add(Global::FallingDiagonal),
        ("diagonal", ["rising"]) => sketch.add(Global::RisingDiagonal),
        ("diagonal", _) => refuse!("diagonal takes falling, rising, or nothing for both"),
        ("windoku", []) => sketch.add(Global::Windoku),
        ("disjoint", []) => sketch.add(Global::Disjoint),
        ("anti-knight", []) => sketch.add(Global::AntiKnight),
        ("anti-king", []) => sketch.add(Global::AntiKing),
        ("non-consecutive", []) => sketch.add(Global::NonConsecutive),
        ("windoku" | "disjoint" | "anti-knight" | "anti-king" | "non-consecutive", _) => {
            refuse!("{name} stands alone; put a semicolon before the next rule")
        }
        ("negative", _) => match words.split_first().map(|(name, rest)| dot(name, rest)) {
            Some(Ok(Some(kind))) => sketch.add(Global::Negative(kind)),
            _ => refuse!("negative takes a mark without its cells, such as ratio 2 or xv 10"),
        },
        ("extra-region", _) => sketch.add(ExtraRegion { cells: squares(words)? }),
        ("arrow", _) => {
            sides(name, words).and_then(|[bulb, shaft]| sketch.add(Arrow { bulb, shaft }))
        }
        ("clone", _) => {
            sides(name, words).and_then(|[cells, copies]| sketch.add(Clones { cells, copies }))
        }
        ("little-killer", _) => sketch.add(outside(OutsideKind::LittleKiller, words)?),
        ("sandwich", _) => sketch.add(outside(OutsideKind::Sandwich, words)?),
        ("x-sum", _) => sketch.add(outside(OutsideKind::XSum, words)?),
        ("skyscraper", _) => sketch.add(outside(OutsideKind::Skyscraper, words)?),
        ("sum", _) => sketch.add(sum(words)?),
        ("relation", _) => sketch.add(relation(words, sketch)?),
        _ => Err(Refusal::unknown_rule(name)),
    }
}

/// The one number that a rule may have.
fn value<T: std::str::FromStr>(name: &str, numbers: &[&str]) -> Reading<Option<T>> {
    match numbers {
        [] => Ok(None),
        [word] => number(word).map(Some),
        _ => refuse!("{name} takes one number at most"),
    }
}

fn line(name: &str, numbers: &[&str], size: u8) -> Reading<Option<LineKind>> {
    let or = |usual| Ok::<_, Refusal>(value(name, numbers)?.unwrap_or(usual));
    let kind = match name {
        "whisper" => return Ok(Some(LineKind::Whisper(or(size.div_ceil(2))?))),
        "lockout" => return Ok(Some(LineKind::Lockout(or(size / 2)?))),
        "modular" => return Ok(Some(LineKind::Modular(or(3)?))),
        "thermo" => LineKind::Thermo,
        "slow-thermo" => LineKind::SlowThermo,
        "renban" => LineKind::Renban,
        "palindrome" => LineKind::Palindrome,
        "between" => LineKind::Between,
        "region-sum" => LineKind::RegionSum,
        "zipper" => LineKind::Zipper,
        "double-arrow" => LineKind::DoubleArrow,
        "entropic" => LineKind::Entropic,
        "nabner" => LineKind::Nabner,
        _ => return Ok(None),
    };
    if !numbers.is_empty() {
        refuse!("{name} takes no number");
    }
    Ok(Some(kind))
}

fn dot(name: &str, numbers: &[&str]) -> Reading<Option<DotKind>> {
    Ok(Some(match (name, numbers) {
        ("difference", _) => DotKind::Difference(value(name, numbers)?.unwrap_or(1)),
        ("ratio", _) => DotKind::Ratio(value(name, numbers)?.unwrap_or(2)),
        ("xv", [sum]) => DotKind::Sum(number(sum)?),
        ("xv", _) => refuse!("xv takes a sum: 10 for an X, and 5 for a V"),
        ("greater-than", []) => DotKind::Greater,
        ("greater-than", _) => refuse!("greater-than takes no number"),
        _ => return Ok(None),
    }))
}

fn sides(name: &str, words: &[&str]) -> Reading<[Vec<Square>; 2]> {
    let Some(at) = words.iter().position(|&word| word == "=") else {
        refuse!("{name} takes two lists of cells with = between them")
    };
    Ok([squares(&words[..at])?, squares(&words[at + 1..])?])
}

fn outside(kind: OutsideKind, words: &[&str]) -> Reading<Outside> {
    let way = DIRECTIONS.iter().find(|(name, _)| words.last() == Some(name));
    let (&[clue, first, _], Some(&(_, direction))) = (words, way) else {
        refuse!("this takes a number, its first cell, and a direction such as down or up-left")
    };
    Ok(Outside { kind, first: first.parse()?, direction, clue: number(clue)? })
}

/// As in `sum 0 r1c1 r1c2 -2*r1c3`.
fn sum(words: &[&str]) -> Reading<Sum> {
    let Some((total, words)) = words.split_first() else { refuse!("sum takes a total and cells") };
    let parts = words.iter().map(|word| word.split_once('*').unwrap_or(("1", word)));
    // The list as a whole is held to the limit first.
    squares(&parts.clone().map(|(_, cells)| cells).collect::<Vec<_>>())?;
    let mut terms = Vec::new();
    for (factor, cells) in parts {
        let factor = number(factor)?;
        terms.extend(squares(&[cells])?.into_iter().map(|square| (square, factor)));
    }
    Ok(Sum { terms, total: number(total)? })
}

/// As in `relation every-pair 1:2,3 2:1 r1c1 r1c2`.
fn relation(words: &[&str], sketch: &Sketch) -> Reading<Relation> {
    let rest = words.strip_prefix(&["every-pair"]);
    let (words, every_pair) = (rest.unwrap_or(words), rest.is_some());
    let mut partners = vec![Digits::EMPTY; sketch.size().into()];
    let rows: Vec<_> = words.iter().map_while(|word| word.split_once(':')).collect();
    for (first, seconds) in &rows {
        let seconds = seconds.split(',').map(|second| sketch.digit(second));
        partners[usize::from(sketch.digit(first)?) - 1] |= seconds.collect::<Reading<Digits>>()?;
    }
    Ok(Relation { cells: squares(&words[rows.len()..])?, partners, every_pair })
}
