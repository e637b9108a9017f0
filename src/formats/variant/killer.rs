//! The strings in which forums and solvers pass on killers and jigsaws.

use super::sketch::{self, Sketch, number};
use super::{Reading, Refusal, refuse, solo};
use crate::variant::{Cage, Filling, Layout};

const CELLS: usize = 81;

pub fn read(text: &str) -> Option<Reading> {
    if let Some(numbers) = ["3x3::k:", "3x3:d:k:"].iter().find_map(|it| text.strip_prefix(it)) {
        return Some(numbered(numbers, text.starts_with("3x3:d")));
    }
    if let Some(entries) = text.strip_prefix("SumoCueV1") {
        return Some(sumocue(entries));
    }
    read_pointers(text)
        .or_else(|| read_colours(text).filter(Result::is_ok))
        .or_else(|| read_jigsaw(text))
}

fn ensure_all_cells(count: usize) -> Reading<()> {
    if count != CELLS {
        refuse!("this killer has {count} cells instead of {CELLS}");
    }
    Ok(())
}

/// Perfect Sudoku's: each cell's number is 256 times the sum of its cage, plus the cage's own number.
fn numbered(text: &str, has_diagonals: bool) -> Reading {
    let numbers = text.trim_end_matches(':').split(':').map(|it| number::<u32>(it.trim()));
    let numbers = numbers.collect::<Reading<Vec<_>>>()?;
    ensure_all_cells(numbers.len())?;
    let mut sketch = Sketch::new(Layout::new(9)?);
    if has_diagonals {
        sketch.add_diagonals()?;
    }
    let labels = numbers.iter().map(|&number| (number >= 256).then_some(number));
    for cells in sketch::groups(&sketch.layout, labels) {
        let sum = sketch.layout.index(cells[0]).map(|cell| numbers[cell] / 256);
        sketch.add(Cage { cells, sum })?;
    }
    sketch.finish()
}

/// `=sum` begins a cage, `+k` joins that of cell k, and `Jn` after either names a jigsaw region.
fn sumocue(text: &str) -> Reading {
    let body = text.strip_prefix('D').unwrap_or(text);
    let entries: Vec<_> = body.split(['=', '+']).collect();
    if !entries[0].is_empty() {
        refuse!("this SumoCue string begins with {:?}, not with a cell", entries[0]);
    }
    ensure_all_cells(entries.len() - 1)?;
    let (mut next, mut sums, mut regions) = (Vec::new(), Vec::new(), Vec::new());
    for (cell, (sign, entry)) in body.matches(['=', '+']).zip(&entries[1..]).enumerate() {
        let (value, region) = entry.split_once('J').map_or((*entry, None), |(a, b)| (a, Some(b)));
        regions.push(region.map(number::<u8>).transpose()?);
        next.push(if sign == "=" { cell } else { number(value)? });
        sums.push(if sign == "=" { number(value)? } else { 0 });
    }
    let mut layout = Layout::new(9)?;
    if regions.iter().any(Option::is_some) {
        layout = sketch::with_regions(9, sketch::groups(&layout, regions))?;
    }
    let mut sketch = Sketch::new(layout);
    if text.starts_with('D') {
        sketch.add_diagonals()?;
    }
    let cages = linked_cages(&next, &sums, &sketch.layout)?;
    if cages.iter().all(|cage| cage.cells.len() == 1) {
        sketch.givens = sums.iter().map(|&sum| sum.min(255) as u8).collect::<Vec<_>>().into();
    } else {
        cages.into_iter().filter(|cage| cage.sum.is_some()).try_for_each(|it| sketch.add(it))?;
    }
    sketch.finish()
}

/// ISS's short form: one cell of a cage holds its sum, and the others point at a neighbour in it.
fn read_pointers(text: &str) -> Option<Reading> {
    const SUMS: &str = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghij";
    /// The eight neighbours in reading order, around the cell itself.
    const POINTERS: &str = "`^'< >,v.";
    if text.len() != CELLS || text.contains(' ') || !text.contains('<') || !text.contains('^') {
        return None;
    }
    let (mut next, mut sums) = (Vec::new(), Vec::new());
    for (cell, symbol) in text.chars().enumerate() {
        let way = SUMS.contains(symbol).then_some(4).or(POINTERS.find(symbol))?;
        let place = |at: usize, step: usize| (at + step).checked_sub(1).filter(|&at| at < 9);
        let target = place(cell / 9, way / 3).zip(place(cell % 9, way % 3));
        next.push(target.map_or(CELLS, |(row, column)| 9 * row + column));
        sums.push(SUMS.find(symbol).unwrap_or(0) as u32);
    }
    Some(with_cages(|layout| linked_cages(&next, &sums, layout)))
}

/// The cages of cells that each name another in their cage, but for its head, which names itself.
fn linked_cages(next: &[usize], sums: &[u32], layout: &Layout) -> Reading<Vec<Cage>> {
    let head = |cell: usize| {
        let mut trail = std::iter::successors(Some(cell), |&at| next.get(at).copied()).take(CELLS);
        let lost =
            || Refusal::new(format_args!("{} leads to no cage's sum", layout.squares()[cell]));
        trail.find(|&at| next.get(at) == Some(&at)).map(Some).ok_or_else(lost)
    };
    let heads = (0..CELLS).map(head).collect::<Reading<Vec<_>>>()?;
    sketch::groups(layout, heads).into_iter().map(|cells| solo::cage(cells, sums, layout)).collect()
}

fn with_cages(cages: impl FnOnce(&Layout) -> Reading<Vec<Cage>>) -> Reading {
    let mut sketch = Sketch::new(Layout::new(9)?);
    for cage in cages(&sketch.layout)? {
        if cage.sum.is_some() || cage.cells.len() > 1 {
            sketch.add(cage)?;
        }
    }
    sketch.finish()
}

/// SudokuWiki's: a colour for each cell, a comma, and two digits of a sum for each cell.
pub fn read_colours(text: &str) -> Option<Reading> {
    if text.len() != 3 * CELLS + 1 {
        return None;
    }
    let (colours, sums) = text.split_once(',').map(|(a, b)| (a.as_bytes(), b.as_bytes()))?;
    if colours.len() != CELLS || !colours.iter().chain(sums).all(u8::is_ascii_digit) {
        return None;
    }
    let sum = |digits: &[u8]| u32::from(10 * (digits[0] - b'0') + (digits[1] - b'0'));
    let sums: Vec<_> = sums.chunks(2).map(sum).collect();
    Some(with_cages(|layout| {
        let areas = sketch::areas(layout, |first, second| colours[first] == colours[second]);
        areas.into_iter().map(|cells| solo::cage(cells, &sums, layout)).collect()
    }))
}

/// The givens, and then a character for each cell's region. That each region is in one piece tells
/// this from a puzzle that is followed by its solution.
fn read_jigsaw(text: &str) -> Option<Reading> {
    let size = (4..=9).find(|&size| text.len() == 2 * usize::from(size * size))?;
    let (givens, labels) = text.split_at_checked(text.len() / 2)?;
    let givens =
        givens.parse::<Filling>().ok().filter(|it| it.values().iter().all(|&it| it <= size))?;
    let labels = Some(labels.as_bytes()).filter(|it| it.iter().all(u8::is_ascii_alphanumeric))?;
    let regions = sketch::areas(&Layout::new(size).ok()?, |a, b| labels[a] == labels[b]);
    let mut sketch = Sketch::new(sketch::with_regions(size, regions).ok()?);
    sketch.givens = givens;
    Some(sketch.finish())
}
