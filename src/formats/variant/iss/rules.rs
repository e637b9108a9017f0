//! The items that are rules.

use super::{KEY_SYMBOLS, LINES, SWITCHES, diagonal_from, each_once, has_usual_houses, square};
use crate::formats::variant::sketch::{Sketch, number};
use crate::formats::variant::{Reading, Refusal, meaning, refuse};
use crate::variant::{
    Arrow, Cage, CellMarkKind, Clones, Digits, Direction, Dot, DotKind, ExtraRegion, Global,
    Layout, Line, LineKind, Outside, OutsideKind, Quadruple, Relation, Rule, Square, Sum,
};

/// Longer lists are refused before their pairs are looked at.
const MOST_CELLS: usize = 1000;

pub fn add(name: &str, arguments: &[&str], sketch: &mut Sketch) -> Reading<()> {
    if let Some(kind) = meaning(&LINES, name) {
        return sketch.add(Line { kind, cells: squares(arguments)? });
    }
    if let Some(global) = meaning(&SWITCHES, name) {
        return add_switch(global.into(), sketch);
    }
    let (first, rest) =
        arguments.split_first().map_or(("", &[][..]), |(first, rest)| (first, rest));
    let line = |kind, cells| Ok::<_, Refusal>(Line { kind, cells: squares(cells)? });
    match name {
        "Diagonal" if first == "1" => sketch.add(Global::RisingDiagonal),
        "Diagonal" if first == "-1" => sketch.add(Global::FallingDiagonal),
        "StrictKropki" => add_negatives([DotKind::Difference(1), DotKind::Ratio(2)], sketch),
        "StrictXV" => add_negatives([DotKind::Sum(5), DotKind::Sum(10)], sketch),
        "Cage" => add_cage(first, squares(rest)?, sketch),
        "AllDifferent" => sketch.add(ExtraRegion { cells: squares(arguments)? }),
        "Sum" => sketch.add(sum(first, squares(rest)?)?),
        "Arrow" => sketch.add(Arrow { bulb: vec![square(first)?], shaft: squares(rest)? }),
        "PillArrow" => {
            let mut bulb = squares(rest)?;
            let shaft = bulb.split_off(bulb.len().min(number(first)?));
            bulb.sort();
            sketch.add(Arrow { bulb, shaft })
        }
        "Whisper" if square(first).is_ok() => sketch.add(line(LineKind::Whisper(5), arguments)?),
        "Whisper" => sketch.add(line(LineKind::Whisper(number(first)?), rest)?),
        "Modular" => sketch.add(line(LineKind::Modular(number(first)?), rest)?),
        "Lockout" => sketch.add(line(LineKind::Lockout(number(first)?), rest)?),
        "WhiteDot" => add_dots(DotKind::Difference(1), arguments, sketch),
        "BlackDot" => add_dots(DotKind::Ratio(2), arguments, sketch),
        "X" => add_dots(DotKind::Sum(10), arguments, sketch),
        "V" => add_dots(DotKind::Sum(5), arguments, sketch),
        "GreaterThan" => add_dots(DotKind::Greater, arguments, sketch),
        "Quad" => {
            let corner = square(first)?;
            let cells = [(0, 0), (0, 1), (1, 0), (1, 1)].iter().filter_map(|&it| corner.offset(it));
            sketch.add(Quadruple {
                cells: cells.collect(),
                digits: digits(rest.iter().copied(), sketch)?,
            })
        }
        "ContainAtLeast" if rest.len() <= 4 => sketch
            .add(Quadruple { cells: squares(rest)?, digits: digits(first.split('_'), sketch)? }),
        "SameValues" if first.parse() == Ok(rest.len()) && rest.len() > 1 => {
            let cells = squares(rest)?;
            sketch.add(Clones {
                copies: cells[1..].to_vec(),
                cells: cells[..cells.len() - 1].to_vec(),
            })
        }
        "Indexing" if first == "C" => sketch.mark(CellMarkKind::ColumnIndex, &squares(rest)?),
        "Indexing" if first == "R" => sketch.mark(CellMarkKind::RowIndex, &squares(rest)?),
        "LittleKiller" | "Sandwich" | "XSum" | "Skyscraper" => add_outside(name, arguments, sketch),
        "Pair" | "PairX" => add_relations(first, rest, name == "PairX", sketch),
        "Binary" | "BinaryX" => {
            let swap = |c| {
                if c == '-' {
                    '_'
                } else if c == '_' {
                    '-'
                } else {
                    c
                }
            };
            add_relations(
                &first.chars().map(swap).collect::<String>(),
                rest,
                name == "BinaryX",
                sketch,
            )
        }
        _ => Err(Refusal::unknown_rule(name)),
    }
}

fn squares(words: &[&str]) -> Reading<Vec<Square>> {
    if words.len() > MOST_CELLS {
        refuse!("this lists over {MOST_CELLS} cells, which is the limit");
    }
    words.iter().filter(|word| !word.is_empty()).map(|word| square(word)).collect()
}

fn digits<'a>(words: impl Iterator<Item = &'a str>, sketch: &Sketch) -> Reading<Vec<u8>> {
    words.filter(|word| !word.is_empty()).map(|word| sketch.digit(word)).collect()
}

/// A number of which 0 or nothing means that there is none.
fn clue(text: &str) -> Reading<Option<u32>> {
    Ok(if text.is_empty() { None } else { Some(number(text)?).filter(|&clue| clue != 0) })
}

/// A cell that is listed twice counts twice in the sum.
fn add_cage(total: &str, cells: Vec<Square>, sketch: &mut Sketch) -> Reading<()> {
    let distinct = each_once(&cells);
    if distinct.len() == cells.len() {
        return sketch.add(Cage { sum: clue(total)?, cells });
    }
    if clue(total)?.is_some() {
        sketch.add(sum(total, cells)?)?;
    }
    sketch.add(Cage { sum: None, cells: distinct })
}

fn add_switch(rule: Rule, sketch: &mut Sketch) -> Reading<()> {
    if has_usual_houses(&rule, &sketch.layout) {
        return sketch.add(rule);
    }
    let usual = Layout::new(sketch.size())?;
    rule.validate(&usual)?;
    rule.houses(&usual).into_iter().try_for_each(|house| {
        sketch
            .add(ExtraRegion { cells: house.cells.iter().map(|&it| usual.squares()[it]).collect() })
    })
}

fn add_negatives(kinds: [DotKind; 2], sketch: &mut Sketch) -> Reading<()> {
    // No two digits up to 4 add up to 10.
    let can_occur = |&kind: &DotKind| kind != DotKind::Sum(10) || sketch.size() > 4;
    let kinds: Vec<_> = kinds.into_iter().filter(can_occur).collect();
    kinds.into_iter().try_for_each(|kind| sketch.add(Global::Negative(kind)))
}

/// The mark stands between each two of the cells that touch.
fn add_dots(kind: DotKind, arguments: &[&str], sketch: &mut Sketch) -> Reading<()> {
    let (cells, before) = (squares(arguments)?, sketch.rules().len());
    for (place, &first) in cells.iter().enumerate() {
        let mut touching = cells[place + 1..].iter().filter(|second| second.touches(first));
        touching.try_for_each(|&second| sketch.add(Dot { kind, cells: [first, second] }))?;
    }
    if sketch.rules().len() == before {
        refuse!("no two cells of this mark share a side");
    }
    Ok(())
}

/// The total, perhaps with a factor for each cell, as in `0_=_1_1_-2`.
fn sum(head: &str, cells: Vec<Square>) -> Reading<Sum> {
    let (total, factors) = match head.split_once("_=_") {
        Some((total, factors)) => (total, factors.split('_').map(number).collect::<Reading<_>>()?),
        None => (head, vec![1; cells.len()]),
    };
    if factors.len() != cells.len() {
        refuse!("this Sum has {} factors for {} cells", factors.len(), cells.len());
    }
    Ok(Sum { terms: cells.into_iter().zip(factors).collect(), total: number(total)? })
}

fn add_outside(name: &str, arguments: &[&str], sketch: &mut Sketch) -> Reading<()> {
    let size = sketch.size();
    let (kind, clues) = match (name, arguments) {
        ("LittleKiller", &[sum, first]) => {
            let first = square(first)?;
            (OutsideKind::LittleKiller, vec![((first, diagonal_from(first, size)), number(sum)?)])
        }
        ("Sandwich", &[sum, line]) => {
            (OutsideKind::Sandwich, vec![(ends(line, size)?[0], number(sum)?)])
        }
        ("XSum" | "Skyscraper", [line, values @ ..]) if values.len() <= 2 => {
            let mut clues = Vec::new();
            for (end, value) in ends(line, size)?.into_iter().zip(values) {
                clues.extend(clue(value)?.map(|clue| (end, clue)));
            }
            (if name == "XSum" { OutsideKind::XSum } else { OutsideKind::Skyscraper }, clues)
        }
        _ => refuse!("this {name} has {} values, which is too few or too many", arguments.len()),
    };
    let outside = |((first, direction), clue)| Outside { kind, first, direction, clue };
    clues.into_iter().map(outside).try_for_each(|outside| sketch.add(outside))
}

/// The views into a line such as `R3`: from the left or the top, and from the other end.
fn ends(line: &str, size: u8) -> Reading<[(Square, Direction); 2]> {
    let index = line.get(1..).and_then(|number| number.parse::<u8>().ok()?.checked_sub(1));
    Ok(match (line.bytes().next(), index) {
        (Some(b'R' | b'r'), Some(row)) => {
            [(Square::new(row, 0), Direction::Right), (Square::new(row, size - 1), Direction::Left)]
        }
        (Some(b'C' | b'c'), Some(column)) => [
            (Square::new(0, column), Direction::Down),
            (Square::new(size - 1, column), Direction::Up),
        ],
        _ => refuse!("{line:?} is not a row or a column such as R3"),
    })
}

/// The key is a table of pairs. A name or an empty field begins another line.
fn add_relations(key: &str, fields: &[&str], every_pair: bool, sketch: &mut Sketch) -> Reading<()> {
    let symbols = key.bytes().map(|symbol| KEY_SYMBOLS.iter().position(|&it| it == symbol));
    let Some(symbols) = symbols.collect::<Option<Vec<_>>>() else {
        refuse!("{key:?} is not a table of pairs")
    };
    let size = usize::from(sketch.size());
    let is_set =
        |bit: usize| symbols.get(bit / 6).is_some_and(|symbol| symbol >> (bit % 6) & 1 == 1);
    let row =
        |first| (0..size).filter(|it| is_set(first * size + it)).map(|it| it as u8 + 1).collect();
    let partners: Vec<Digits> = (0..size).map(row).collect();
    let lines = fields.split(|field| field.is_empty() || field.starts_with('_'));
    lines.filter(|line| !line.is_empty()).try_for_each(|line| {
        sketch.add(Relation { cells: squares(line)?, partners: partners.clone(), every_pair })
    })
}
