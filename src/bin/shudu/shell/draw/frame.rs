//! The walls around a puzzle's cells.
//!
//! A plain grid has walls only around its boxes. A puzzle with more to show gets room between all
//! its cells. If it has cages, they take the light walls, and its boxes take heavy ones.

use anstyle::Style;
use shudu::scene::{Border, Borders, Place};
use shudu::variant::{Rule, Square, Sudoku};

use super::canvas::Canvas;
use super::signs;
use crate::shell::style::{self, Palette};

/// A character in its style.
pub type Piece = (Style, char);

/// The character where walls meet. Its index has a ternary digit for each of up, down, left and
/// right: none, light or heavy.
const JUNCTIONS: &str =
    " ╶╺╴─╼╸╾━╷┌┍┐┬┮┑┭┯╻┎┏┒┰┲┓┱┳╵└┕┘┴┶┙┵┷│├┝┤┼┾┥┽┿╽┟┢┧╁╆┪╅╈╹┖┗┚┸┺┛┹┻╿┞┡┦╀╄┩╃╇┃┠┣┨╂╊┫╉╋";
/// The room at the left and at the top, for outside clues.
const MARGIN: (usize, usize) = (5, 1);

#[derive(Clone, Copy, PartialEq)]
enum Wall {
    None,
    Light,
    Heavy,
    /// The edge of a box, with a cage running through it.
    Pierced,
}

/// Where the cells and the walls of one direction are, in characters.
pub struct Axis {
    /// The wall before each cell, and the one after the last. A wall that has no room is `None`
    /// between rows, and a space between columns.
    walls: Vec<Option<usize>>,
    cells: Vec<usize>,
}

/// A puzzle's walls, on a canvas.
pub struct Frame {
    pub canvas: Canvas,
    pub columns: Axis,
    pub rows: Axis,
    pub has_cages: bool,
}

struct Walls<'a> {
    borders: Borders<'a>,
    /// For each cell, the first cage that it is in.
    cages: Vec<Option<usize>>,
    has_cages: bool,
}

/// The puzzle, with these characters in each cell.
pub fn framed(sudoku: &Sudoku, cells: &[Vec<Piece>], palette: Palette) -> String {
    let layout = sudoku.layout();
    let mut widths = vec![1; layout.width().into()];
    for (square, pieces) in layout.squares().iter().zip(cells) {
        let width = &mut widths[usize::from(square.column)];
        *width = pieces.len().max(*width);
    }
    let mut frame = Frame::new(sudoku, &widths);
    signs::draw(sudoku, &mut frame);
    for (&square, pieces) in layout.squares().iter().zip(cells) {
        let (x, y) = frame.cell(square);
        (x..).zip(pieces).for_each(|(x, &piece)| frame.canvas.put((x, y), piece));
    }
    frame.canvas.finish(palette)
}

impl Axis {
    /// The wall before this cell. Where there are signs to draw, every wall has room.
    pub fn wall(&self, cell: u8) -> usize {
        self.walls[usize::from(cell)].unwrap_or_default()
    }
}

impl Frame {
    fn new(sudoku: &Sudoku, widths: &[usize]) -> Self {
        let (walls, layout) = (Walls::new(sudoku), sudoku.layout());
        let (width, height) = (i32::from(layout.width()), i32::from(layout.height()));
        let is_spaced = signs::need_room(sudoku);
        let mut columns = Axis { walls: Vec::new(), cells: Vec::new() };
        let mut x = MARGIN.0;
        for (column, width) in (0..).zip(widths.iter().chain(&[0])) {
            let has_wall = (0..height).any(|row| walls.left_of((row, column)) != Wall::None);
            let padding = usize::from(is_spaced || has_wall);
            columns.walls.push(Some(x + padding));
            columns.cells.push(x + 2 * padding + 1);
            x += 2 * padding + 1 + width;
        }
        let mut rows = Axis { walls: Vec::new(), cells: Vec::new() };
        let mut y = MARGIN.1;
        for row in 0..=height {
            let has_room = is_spaced || (0..width).any(|it| walls.above((row, it)) != Wall::None);
            rows.walls.push(has_room.then_some(y));
            rows.cells.push(y + usize::from(has_room));
            y += usize::from(has_room) + 1;
        }
        let mut frame =
            Self { canvas: Canvas::default(), columns, rows, has_cages: walls.has_cages };
        for square in (0..=layout.height())
            .flat_map(|row| (0..=layout.width()).map(move |column| Square::new(row, column)))
        {
            frame.draw_walls(&walls, square);
        }
        frame
    }

    /// Where the first character of a cell goes.
    pub fn cell(&self, Square { row, column }: Square) -> (usize, usize) {
        (self.columns.cells[usize::from(column)], self.rows.cells[usize::from(row)])
    }

    /// The walls at the left and the top of a square, and the junction between them.
    fn draw_walls(&mut self, walls: &Walls, square: Square) {
        let (row, column) = (square.row.into(), square.column.into());
        let (left, above) = (walls.left_of((row, column)), walls.above((row, column)));
        let (x, middle) = (self.columns.wall(square.column), self.cell(square).1);
        let mut put = |at, character| self.canvas.put(at, (style::FAINT, character));
        put((x, middle), [' ', '│', '┃', '┇'][left as usize]);
        let Some(y) = self.rows.walls[usize::from(square.row)] else { return };
        let arms = [walls.left_of((row - 1, column)), left, walls.above((row, column - 1)), above];
        let index = arms.iter().fold(0, |index, &arm| 3 * index + (arm as usize).min(2));
        put((x, y), JUNCTIONS.chars().nth(index).unwrap_or(' '));
        if let Some(&Some(next)) = self.columns.walls.get(usize::from(square.column) + 1) {
            (x + 1..next).for_each(|x| put((x, y), [' ', '─', '━', '┅'][above as usize]));
        }
    }
}

impl<'a> Walls<'a> {
    fn new(sudoku: &'a Sudoku) -> Self {
        let layout = sudoku.layout();
        let mut cages = vec![None; layout.squares().len()];
        for (number, rule) in sudoku.rules().iter().enumerate().rev() {
            if let Rule::Cage(cage) = rule {
                let cells = cage.cells.iter().filter_map(|&square| layout.index(square));
                cells.for_each(|cell| cages[cell] = Some(number));
            }
        }
        let has_cages = cages.iter().any(Option::is_some);
        Self { borders: Borders::new(layout), cages, has_cages }
    }

    fn left_of(&self, (row, column): Place) -> Wall {
        self.between((row, column - 1), (row, column))
    }

    fn above(&self, (row, column): Place) -> Wall {
        self.between((row - 1, column), (row, column))
    }

    fn between(&self, one: Place, other: Place) -> Wall {
        let [cage, other_cage] = [one, other].map(|it| self.cages[self.borders.cell(it)?]);
        match self.borders.between(one, other) {
            Border::Region if !self.has_cages => Wall::Light,
            Border::Region if cage.is_some() && cage == other_cage => Wall::Pierced,
            Border::Region => Wall::Heavy,
            Border::Cell if cage != other_cage => Wall::Light,
            Border::Cell | Border::None => Wall::None,
        }
    }
}
