//! The game IDs of Solo, in Simon Tatham's puzzle collection: `3x3k:givens,cages,sums`.

use super::sketch::{self, Sketch, number};
use super::{Reading, Refusal, refuse};
use crate::variant::{Boxes, Cage, Filling, Layout, Square};

/// What only the generator needs: difficulties and symmetries.
const IGNORED: [&str; 14] =
    ["dt", "db", "di", "da", "de", "du", "a", "r2", "r4", "m2", "md2", "m4", "md4", "m8"];

#[derive(Default)]
struct Parameters {
    height: u8,
    width: u8,
    is_jigsaw: bool,
    is_killer: bool,
    has_diagonals: bool,
}

pub fn read(text: &str) -> Option<Reading> {
    let (head, description) =
        text.split_at(text.bytes().take(24).position(|it| b":#".contains(&it))?);
    let parameters = parameters(head)?;
    let is_number = head.bytes().all(|byte| byte.is_ascii_digit());
    let is_code = |byte: u8| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'_' | b',');
    if !description[1..].bytes().all(is_code) {
        return None;
    }
    if description.starts_with('#') {
        let cause = "this is a seed for Solo's generator; give the game ID, which has a colon";
        return (!is_number && description.len() > 6).then(|| Err(Refusal::new(cause)));
    }
    // A label before a classic line, as in `3:53xx7...`, is no game ID.
    let is_digits = description.bytes().all(|byte| !matches!(byte, b'a'..=b'w'));
    let game = parse(&parameters, &description[1..]);
    (game.is_ok() || !is_number && !is_digits).then_some(game)
}

fn parameters(text: &str) -> Option<Parameters> {
    fn leading_number(text: &str) -> Option<(u8, &str)> {
        let rest = text.trim_start_matches(|c: char| c.is_ascii_digit());
        Some((text[..text.len() - rest.len()].parse().ok()?, rest))
    }
    let (height, rest) = leading_number(text)?;
    let width = rest.strip_prefix('x').and_then(leading_number);
    let mut rest = width.map_or(rest, |(_, rest)| rest);
    let mut found = Parameters { height, ..Parameters::default() };
    while !rest.is_empty() {
        let flag = ["j", "k", "x"].iter().chain(&IGNORED).find(|&flag| rest.starts_with(flag))?;
        found.is_jigsaw |= *flag == "j";
        found.is_killer |= *flag == "k";
        found.has_diagonals |= *flag == "x";
        rest = &rest[flag.len()..];
    }
    found.width = width.map_or(if found.is_jigsaw { 1 } else { height }, |(width, _)| width);
    Some(found)
}

fn parse(parameters: &Parameters, description: &str) -> Reading {
    let &Parameters { height, width, is_jigsaw, is_killer, has_diagonals } = parameters;
    let mut layout =
        Layout::with_boxes(height.saturating_mul(width), Boxes::Rectangles { height, width })?;
    let parts: Vec<_> = description.splitn(5, ',').collect();
    let wanted = 1 + usize::from(is_jigsaw) + 2 * usize::from(is_killer);
    if parts.len() != wanted {
        refuse!("this Solo ID should have {wanted} parts between commas");
    }
    if is_jigsaw {
        layout = sketch::with_regions(layout.size(), areas(parts[1], &layout)?)?;
    }
    let mut sketch = Sketch::new(layout.clone());
    let givens = numbers(parts[0], &layout)?.into_iter();
    sketch.givens = Filling::from(givens.map(|it| it.min(255) as u8).collect::<Vec<_>>());
    if has_diagonals {
        sketch.add_diagonals()?;
    }
    if is_killer {
        let sums = numbers(parts[wanted - 1], &layout)?;
        for cells in areas(parts[wanted - 2], &layout)? {
            sketch.add(cage(cells, &sums, &layout)?)?;
        }
    }
    sketch.finish()
}

/// The cage whose sum, if it has one, stands in one of its cells. The others hold 0.
pub fn cage(cells: Vec<Square>, sums: &[u32], layout: &Layout) -> Reading<Cage> {
    let held = cells.iter().filter_map(|&square| Some(sums[layout.index(square)?]));
    match held.filter(|&sum| sum != 0).collect::<Vec<_>>()[..] {
        [] => Ok(Cage { cells, sum: None }),
        [sum] => Ok(Cage { cells, sum: Some(sum) }),
        _ => refuse!("the cage at {} has more than one sum", cells[0]),
    }
}

/// A number for each cell, where a letter is a run of blanks and `_` parts two numbers.
fn numbers(mut text: &str, layout: &Layout) -> Reading<Vec<u32>> {
    let (mut numbers, count) = (Vec::new(), layout.squares().len());
    while let Some(&first) = text.as_bytes().first().filter(|_| numbers.len() <= count) {
        let digits = text.bytes().take_while(u8::is_ascii_digit).count();
        match first {
            b'a'..=b'z' => numbers.extend((b'a'..=first).map(|_| 0)),
            b'0'..=b'9' => numbers.push(number(&text[..digits])?),
            _ => {}
        }
        text = &text[digits.max(1)..];
    }
    if numbers.len() != count {
        refuse!("this Solo ID does not have a number or a blank for each of its {count} cells");
    }
    Ok(numbers)
}

/// The areas within the walls. The edges between columns come first, row by row, and then those
/// between rows, column by column.
fn areas(text: &str, layout: &Layout) -> Reading<Vec<Vec<Square>>> {
    let size = usize::from(layout.size());
    let each_way = size * (size - 1);
    // Solo writes `z` for 25 open edges, and reads it as 26.
    let edges = [25, 26].into_iter().find_map(|run| open_edges(text, run, 2 * each_way + 1));
    let Some(is_open) = edges else { refuse!("the walls in this Solo ID do not fit its grid") };
    Ok(sketch::areas(layout, |first, second| {
        let (row, column) = (first / size, first % size);
        match second == first + 1 {
            true => is_open[row * (size - 1) + column],
            false => is_open[each_way + column * (size - 1) + row],
        }
    }))
}

fn open_edges(text: &str, longest_run: usize, count: usize) -> Option<Vec<bool>> {
    let mut edges = Vec::new();
    for byte in text.bytes().take(count + 1) {
        let run = match byte {
            b'_' => 0,
            b'a'..=b'y' => usize::from(byte - b'a') + 1,
            b'z' => longest_run,
            _ => return None,
        };
        edges.extend(std::iter::repeat_n(true, run));
        edges.extend((byte != b'z').then_some(false));
    }
    (edges.len() == count).then_some(edges)
}
