//! A position on a terminal, with a step marked in signs as well as in colour.

use anstyle::{AnsiColor, Style};
use shudu::{Candidate, Cell, CellSet, DigitSet, Mistake, Position, Role, Step};

use crate::shell::draw;
use crate::shell::style::{self, Palette};

/// The candidates of each empty cell, with the pattern and conclusions of `step`.
pub fn pencil_marks(position: &Position, step: Option<&Step>, palette: Palette) -> String {
    let (digits, candidates) = (position.digits(), position.candidates());
    let pieces_of = |cell| match digits.get(cell) {
        Some(digit) => {
            let style =
                if position.clues.get(cell).is_some() { style::STRONG } else { style::FOUND };
            vec![star(step, cell), (style, digit.to_string())]
        }
        None => open_cell(cell, candidates[cell], step),
    };
    let cells: Vec<_> = Cell::all().map(pieces_of).collect();
    let width = |pieces: &Vec<Piece>| pieces.iter().map(|piece| piece.1.len()).sum::<usize>();
    let widths: [usize; 9] = std::array::from_fn(|column| {
        cells.iter().skip(column).step_by(9).map(width).max().unwrap_or(1)
    });
    draw::framed(widths, palette, |cell| {
        let pieces = &cells[cell.index()];
        let text: String = pieces.iter().map(|(style, text)| palette.paint(*style, text)).collect();
        text + &" ".repeat(widths[cell.index() % 9] - width(pieces))
    })
}

type Piece = (Style, String);

fn star(step: Option<&Step>, cell: Cell) -> Piece {
    let cited = step.is_some_and(|Step { pattern, .. }| {
        pattern.cells.iter().any(|marked| marked.cells.contains(cell))
            || pattern.candidates.iter().any(|marked| marked.candidate.cell == cell)
    });
    (style::PLAIN, if cited { "*" } else { " " }.to_owned())
}

/// As in `*18-5`: the candidates that stay, then those that the step decides.
fn open_cell(cell: Cell, candidates: DigitSet, step: Option<&Step>) -> Vec<Piece> {
    let here =
        |list: &[Candidate]| list.iter().filter(|it| it.cell == cell).map(|it| it.digit).collect();
    let (placed, removed): (DigitSet, DigitSet) =
        step.map(|step| (here(&step.placements), here(&step.eliminations))).unwrap_or_default();
    let mut pieces = vec![star(step, cell)];
    for digit in candidates - placed - removed {
        let mut marked = step.iter().flat_map(|step| &step.pattern.candidates);
        let role = marked.find(|it| it.candidate == Candidate { cell, digit }).map(|it| it.role);
        pieces.push((role.map_or(style::FAINT, style_of), digit.to_string()));
    }
    for (style, sign, digits) in [(style::GOOD, '+', placed), (style::BAD, '-', removed)] {
        pieces.extend((!digits.is_empty()).then(|| (style, format!("{sign}{digits}"))));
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

/// The digits of a position, with the cells of `mistakes` standing out.
pub fn with_mistakes(position: &Position, mistakes: &[Mistake], palette: Palette) -> String {
    let wrong: CellSet = mistakes.iter().map(|mistake| mistake.candidate().cell).collect();
    let digits = position.digits();
    draw::grid(&digits, palette, |cell| match (position.clues.get(cell), digits.get(cell)) {
        _ if wrong.contains(cell) => style::BAD,
        (None, Some(_)) => style::FOUND,
        _ => style::PLAIN,
    })
}

/// The digits of a position, with the cell of a single and the digits that force it standing out.
pub fn single(position: &Position, step: &Step, palette: Palette) -> String {
    let cited = |cell| step.pattern.cells.iter().find(|marked| marked.cells.contains(cell));
    draw::grid(&position.digits(), palette, |cell| match cited(cell) {
        _ if step.placements.iter().any(|placed| placed.cell == cell) => style::GOOD.invert(),
        Some(marked) => style_of(marked.role),
        None => style::PLAIN,
    })
}
