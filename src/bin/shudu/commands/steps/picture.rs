//! A scene on a terminal, with its step marked in signs as well as in colour.

use anstyle::{AnsiColor, Style};
use shudu::Role;
use shudu::scene::{Overlay, Scene, Spot};
use shudu::variant::{Digits, Square, Symbols};

use crate::shell::draw::{self, Piece};
use crate::shell::style::{self, Palette};

/// The scene: its candidates if it shows them, and else its digits.
pub fn board(scene: &Scene, palette: Palette) -> String {
    let none = Overlay::default();
    let overlay = scene.overlay().unwrap_or(&none);
    let (sudoku, digits) = (scene.sudoku(), scene.digits());
    let squares = sudoku.layout().squares();
    if !scene.shows_candidates() {
        return match scene.overlay() {
            Some(step) => {
                draw::digits(sudoku, &digits, palette, |it| single_style(step, squares[it]))
            }
            None => mistakes(scene, &[], palette),
        };
    }
    let symbols = sudoku.about.symbols;
    let pieces = |(cell, candidates): (usize, Digits)| {
        let style = if sudoku.givens().get(cell).is_some() { style::STRONG } else { style::FOUND };
        let mut pieces = vec![star(overlay, squares[cell])];
        match digits.get(cell) {
            Some(digit) => pieces.push((style, symbols.symbol(digit))),
            None => pieces.extend(open_cell(squares[cell], candidates, overlay, symbols)),
        }
        pieces
    };
    let cells: Vec<_> = scene.candidates().into_iter().enumerate().map(pieces).collect();
    draw::framed(sudoku, &cells, palette)
}

/// The scene's digits, with the `wrong` cells standing out.
pub fn mistakes(scene: &Scene, wrong: &[Square], palette: Palette) -> String {
    draw::variant(scene.sudoku(), &scene.digits(), wrong, palette)
}

fn single_style(overlay: &Overlay, square: Square) -> Style {
    match overlay.cells.iter().find(|area| area.squares.contains(&square)) {
        _ if overlay.placements.iter().any(|placed| placed.square == square) => {
            style::GOOD.invert()
        }
        Some(area) => style_of(area.role),
        None => style::PLAIN,
    }
}

fn star(overlay: &Overlay, square: Square) -> Piece {
    let is_cited = overlay.cells.iter().any(|area| area.squares.contains(&square))
        || overlay.marks.iter().any(|mark| mark.spot.square == square);
    (style::PLAIN, if is_cited { '*' } else { ' ' })
}

/// As in `18-5`: the candidates that stay, then those that the step decides.
fn open_cell(
    square: Square,
    candidates: Digits,
    overlay: &Overlay,
    symbols: Symbols,
) -> Vec<Piece> {
    let here = |list: &[Spot]| -> Digits {
        list.iter().filter(|spot| spot.square == square).map(|spot| spot.digit).collect()
    };
    let (placed, removed) = (here(&overlay.placements), here(&overlay.eliminations));
    let mut pieces = Vec::new();
    for digit in (candidates - placed - removed).iter() {
        let mark = overlay.marks.iter().find(|mark| mark.spot == Spot { square, digit });
        pieces.push((mark.map_or(style::FAINT, |it| style_of(it.role)), symbols.symbol(digit)));
    }
    for (style, sign, digits) in [(style::GOOD, '+', placed), (style::BAD, '-', removed)] {
        pieces.extend((!digits.is_empty()).then_some((style, sign)));
        pieces.extend(digits.iter().map(|digit| (style, symbols.symbol(digit))));
    }
    pieces
}

fn style_of(role: Role) -> Style {
    let colour = match role {
        Role::On => AnsiColor::Green,
        Role::Off | Role::Deadly => AnsiColor::Blue,
        Role::Cover | Role::Extra => AnsiColor::Magenta,
        _ => AnsiColor::Yellow,
    };
    colour.on_default().bold()
}
