//! The rules, as far as characters can show them. The words under a drawing give the rest.

use shudu::scene::{is_drawn, mixes_outside_clues};
use shudu::variant::{Boxes, CellMarkKind, Direction, Dot, DotKind, Global, HouseKind};
use shudu::variant::{LineKind, Outside, Rule, Square, Sudoku};

use super::frame::Frame;
use crate::shell::style;

/// Whether every cell needs room around it.
pub fn need_room(sudoku: &Sudoku) -> bool {
    use Global::{FallingDiagonal, RisingDiagonal, Windoku};
    let has_sign = |rule: &Rule| match rule {
        Rule::Global(global) => matches!(global, FallingDiagonal | RisingDiagonal | Windoku),
        _ => true,
    };
    matches!(sudoku.layout().boxes(), Boxes::Jigsaw(_)) || sudoku.rules().iter().any(has_sign)
}

/// The marks that no words repeat come last, so that nothing hides them.
pub fn draw(sudoku: &Sudoku, frame: &mut Frame) {
    if !need_room(sudoku) {
        return;
    }
    for house in sudoku.houses() {
        let squares: Vec<_> = house.cells.iter().map(|&it| sudoku.layout().squares()[it]).collect();
        match house.kind {
            HouseKind::Window => frame.enclose(&squares, ['░', '░']),
            HouseKind::Diagonal => frame.join(&squares, false),
            _ => {}
        }
    }
    let rules = || sudoku.rules().iter().filter(|rule| is_drawn(rule));
    for rule in rules() {
        match rule {
            Rule::ExtraRegion(region) => frame.enclose(&region.cells, ['░', '░']),
            Rule::CellMark(mark) => match mark.kind {
                CellMarkKind::Odd => frame.enclose(&[mark.cell], ['(', ')']),
                CellMarkKind::Even => frame.enclose(&[mark.cell], ['[', ']']),
                _ => {}
            },
            Rule::Line(line) => {
                frame.join(&line.cells, line.kind == LineKind::Thermo);
                if matches!(line.kind, LineKind::Thermo | LineKind::SlowThermo) {
                    frame.enclose(&line.cells[..1], ['(', ')']);
                }
            }
            Rule::Arrow(arrow) => {
                frame.join(&[&arrow.bulb[arrow.bulb.len() - 1..], &arrow.shaft].concat(), false);
                frame.enclose(&arrow.bulb, ['(', ')']);
            }
            _ => {}
        }
    }
    let shows_outside_clues = !mixes_outside_clues(sudoku);
    for rule in rules() {
        match rule {
            Rule::Dot(dot) => frame.dot(*dot),
            Rule::Cage(cage) => cage.sum.into_iter().for_each(|sum| frame.sum(&cage.cells, sum)),
            Rule::Outside(clue) if shows_outside_clues => frame.outside(clue),
            _ => {}
        }
    }
}

/// The sign that points from the greater of two neighbours at the lesser.
fn pointing(greater: Square, lesser: Square) -> char {
    match (greater.row == lesser.row, greater < lesser) {
        (true, true) => '>',
        (true, false) => '<',
        (false, true) => '∨',
        (false, false) => '∧',
    }
}

impl Frame {
    fn enclose(&mut self, squares: &[Square], [left, right]: [char; 2]) {
        for &square in squares {
            let (x, y) = self.cell(square);
            self.canvas.put((x - 1, y), (style::PLAIN, left));
            self.canvas.put((self.columns.wall(square.column + 1) - 1, y), (style::PLAIN, right));
        }
    }

    fn join(&mut self, squares: &[Square], is_rising: bool) {
        for pair in squares.windows(2) {
            let [from, to] = [pair[0], pair[1]];
            match (from.row.abs_diff(to.row), from.column.abs_diff(to.column)) {
                (0, 1) | (1, 0) if is_rising => self.between([from, to], pointing(to, from)),
                (0, 1) => self.between([from, to], '═'),
                (1, 0) => self.between([from, to], '║'),
                (1, 1) => {
                    let x = self.columns.wall(from.column.max(to.column));
                    let at = (x, self.rows.wall(from.row.max(to.row)));
                    let slant = if (from.row < to.row) == (from.column < to.column) {
                        '╲'
                    } else {
                        '╱'
                    };
                    let is_crossed =
                        self.canvas.get(at) != slant && "╲╱╳".contains(self.canvas.get(at));
                    self.canvas.put(at, (style::PLAIN, if is_crossed { '╳' } else { slant }));
                }
                _ => {}
            }
        }
    }

    /// A sign between neighbours. It leaves a wall in sight, and room for a cage's sum.
    fn between(&mut self, [one, other]: [Square; 2], sign: char) {
        let later = one.max(other);
        let (x, y) = self.cell(later);
        let at = if one.row == other.row {
            let wall = self.columns.wall(later.column);
            (wall - usize::from("│┃┇".contains(self.canvas.get((wall, y)))), y)
        } else {
            let wall = self.rows.wall(later.row);
            (x + usize::from(self.canvas.get((x, wall)) != ' ' && self.has_cages), wall)
        };
        self.canvas.put(at, (style::PLAIN, sign));
    }

    fn dot(&mut self, Dot { kind, cells }: Dot) {
        let sign = match kind {
            DotKind::Difference(1) => '○',
            DotKind::Ratio(2) => '●',
            DotKind::Sum(5) => 'V',
            DotKind::Sum(10) => 'X',
            DotKind::Greater => pointing(cells[0], cells[1]),
            _ => return,
        };
        self.between(cells, sign);
    }

    /// In the wall over the cage's first cell.
    fn sum(&mut self, cage: &[Square], sum: u32) {
        let first = cage.iter().copied().min().unwrap_or_default();
        let text = sum.to_string();
        let x = self.cell(first).0 + 1 - text.len().max(2);
        self.canvas.write((x, self.rows.wall(first.row)), style::PLAIN, &text);
    }

    fn outside(&mut self, &Outside { first, direction, clue, .. }: &Outside) {
        let (text, (x, y)) = (clue.to_string(), self.cell(first));
        let at = match direction {
            Direction::Right => (self.columns.wall(first.column) - 1 - text.len(), y),
            Direction::Left => (self.columns.wall(first.column + 1) + 2, y),
            Direction::Down => (x - text.len() / 2, self.rows.wall(first.row) - 1),
            Direction::Up => (x - text.len() / 2, self.rows.wall(first.row + 1) + 1),
            _ => return,
        };
        self.canvas.write(at, style::PLAIN, &text);
    }
}
