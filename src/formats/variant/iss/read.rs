//! The items that shape the grid and fill it.

use super::{LARGEST_SIZE, rules, square};
use crate::formats::variant::sketch::{self, Sketch, number};
use crate::formats::variant::{Reading, Refusal, refuse};
use crate::variant::{Digits, ExtraRegion, Layout, Square};

/// What stands between two full stops.
struct Item<'a> {
    name: &'a str,
    arguments: Vec<&'a str>,
    text: &'a str,
    line: usize,
}

impl Item<'_> {
    fn place<T>(&self, result: Reading<T>) -> Reading<T> {
        result.map_err(|refusal| Refusal {
            line: self.line,
            culprit: Some(self.text.into()),
            ..refusal
        })
    }
}

/// The items, with nothing held for any but the one at hand.
fn items(lines: &[String]) -> impl Iterator<Item = Item<'_>> {
    lines.iter().enumerate().flat_map(|(line, text)| {
        text.split('.').filter(|text| !text.is_empty()).map(move |text| {
            let mut fields = text.split('~');
            Item {
                name: fields.next().unwrap_or_default(),
                arguments: fields.collect(),
                text,
                line,
            }
        })
    })
}

pub fn parse(text: &str) -> Reading {
    let lines = text.lines().map(|line| line.split('#').next().unwrap_or_default());
    let lines: Vec<String> = lines.map(|line| line.split_whitespace().collect()).collect();
    let named = |name| items(&lines).filter(move |item| item.name == name);

    let mut shapes = named("Shape").map(|item| item.place(size(&item.arguments)));
    let size = shapes.next().transpose()?.unwrap_or(9);
    if shapes.any(|other| other.ok() != Some(size)) {
        refuse!("it has two different shapes");
    }
    let usual = Layout::new(size)?;
    let mut jigsaws = named("Jigsaw").map(|item| item.place(regions(&item.arguments, &usual)));
    // The boxes stay beside a jigsaw's regions, unless they are dropped or the size has none.
    let mut sketch =
        Sketch::new(match named("NoBoxes").next().is_some() || usual.region(0).is_none() {
            true => sketch::with_regions(size, jigsaws.next().transpose()?.unwrap_or_default())?,
            false => usual.clone(),
        });
    for regions in jigsaws {
        regions?.into_iter().try_for_each(|cells| sketch.add(ExtraRegion { cells }))?;
    }

    let mut allowed = vec![usual.digits(); usual.squares().len()];
    for item in items(&lines) {
        item.place(match (item.name, &item.arguments[..]) {
            ("Shape" | "Jigsaw" | "NoBoxes", _) => Ok(()),
            ("RegionSize", [cells]) if cells.parse() == Ok(size) => Ok(()),
            ("", givens) => restrict(givens, &mut allowed, &sketch),
            (name, arguments) => rules::add(name, arguments, &mut sketch),
        })?;
    }
    for (cell, digits) in allowed.into_iter().enumerate() {
        match digits.single() {
            Some(digit) => sketch.givens.set(cell, Some(digit)),
            None => sketch.restrict(usual.squares()[cell], digits)?,
        }
    }
    sketch.finish()
}

fn size(arguments: &[&str]) -> Reading<u8> {
    let (rows, columns) = arguments.first().and_then(|it| it.split_once('x')).unwrap_or_default();
    let size = number(rows)?;
    let is_usual = |digits: &&str| digits.strip_prefix("1-").unwrap_or(digits) == rows;
    if rows != columns || size > LARGEST_SIZE || !arguments[1..].iter().all(is_usual) {
        let shape = arguments.join("~");
        refuse!("the Shape {shape} is not supported: only square grids of the digits from 1 are");
    }
    Ok(size)
}

/// One class of cells may have another size, and is then no region.
fn regions(arguments: &[&str], layout: &Layout) -> Reading<Vec<Vec<Square>>> {
    let labels = arguments.last().copied().unwrap_or_default();
    let (count, cells, size) = (labels.chars().count(), layout.squares().len(), layout.size());
    if count != cells {
        refuse!("the Jigsaw has {count} cells, but the grid has {cells}");
    }
    let classes = sketch::groups(layout, labels.chars().map(Some)).into_iter();
    let (regions, others): (Vec<_>, Vec<_>) = classes.partition(|it| it.len() == usize::from(size));
    if let [first, _, ..] = &others[..] {
        refuse!("the region at {} has {} cells, not {size}", first[0], first.len());
    }
    Ok(regions)
}

/// As in `R1C1_5` and `R2C2_1_3`.
fn restrict(givens: &[&str], allowed: &mut [Digits], sketch: &Sketch) -> Reading<()> {
    for given in givens.iter().filter(|given| !given.is_empty()) {
        let mut parts = given.split('_');
        let square = square(parts.next().unwrap_or_default())?;
        let Some(cell) = sketch.layout.index(square) else {
            refuse!("the given at {square} is off the board")
        };
        allowed[cell] &= parts.map(|digit| sketch.digit(digit)).collect::<Reading<Digits>>()?;
    }
    Ok(())
}
