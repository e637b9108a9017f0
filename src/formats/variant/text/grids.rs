//! The statements that say something of every cell.

use crate::formats::variant::sketch::{self, Sketch};
use crate::formats::variant::{Reading, refuse};
use crate::variant::{Digits, Filling, Layout, Square};

fn is_frame(symbol: char) -> bool {
    matches!(symbol, '|' | '-' | '+')
}

fn ensure_one_each(count: usize, layout: &Layout) -> Reading<()> {
    let cells = layout.squares().len();
    if count != cells {
        refuse!("this has {count} cells, but the board has {cells}");
    }
    Ok(())
}

/// A character for each cell, however they are spaced and framed.
fn symbols(words: &[&str], layout: &Layout) -> Reading<Vec<char>> {
    let symbols: Vec<_> =
        words.iter().flat_map(|it| it.chars()).filter(|&c| !is_frame(c)).collect();
    ensure_one_each(symbols.len(), layout).map(|()| symbols)
}

fn digit(symbol: char, square: Square, sketch: &Sketch) -> Reading<u8> {
    match sketch.about.symbols.digit(symbol) {
        Some(digit) if digit <= sketch.size() => Ok(digit),
        None if matches!(symbol, '.' | '0') => Ok(0),
        _ => refuse!("{square} holds {symbol:?}, which is not one of its digits or a blank"),
    }
}

pub fn filling(words: &[&str], sketch: &Sketch) -> Reading<Filling> {
    let cells = symbols(words, &sketch.layout)?.into_iter().zip(sketch.layout.squares());
    let digits = cells.map(|(symbol, &square)| digit(symbol, square, sketch));
    Ok(digits.collect::<Reading<Vec<_>>>()?.into())
}

/// A word of pencil marks for each cell.
pub fn marks(words: &[&str], sketch: &Sketch) -> Reading<Vec<Digits>> {
    let words: Vec<_> = words.iter().filter(|word| !word.chars().all(is_frame)).collect();
    ensure_one_each(words.len(), &sketch.layout)?;
    let cells = words.into_iter().zip(sketch.layout.squares());
    cells
        .map(|(word, &square)| word.chars().map(|it| digit(it, square, sketch)).collect())
        .collect()
}

pub fn regions(words: &[&str], layout: &Layout) -> Reading<Vec<Vec<Square>>> {
    let labels = symbols(words, layout)?.into_iter();
    Ok(sketch::groups(layout, labels.map(|label| (label != '.').then_some(label))))
}
