//! Marks in a cell, between two cells, and where four meet.

use super::{Painter, QUADRUPLE, text_width};
use crate::render::scene::ink::{Hue, Ink};
use crate::render::scene::shape::{Point, Shape, Stroke, chevron, rectangle};
use crate::variant::{CellMark, CellMarkKind, Dot, DotKind, Quadruple, Rule};

const DOT: f32 = 0.115;
const SIGN: Stroke = Stroke::round(Ink::Black, 0.04);

impl Painter<'_> {
    pub(super) fn marks(&mut self) {
        for rule in self.rules.clone() {
            match rule {
                Rule::CellMark(mark) => self.cell_mark(*mark),
                Rule::Dot(dot) => self.dot(*dot),
                Rule::Quadruple(quadruple) => self.quadruple(quadruple),
                _ => {}
            }
        }
    }

    fn cell_mark(&mut self, mark: CellMark) {
        let centre = Point::centre(mark.cell);
        let (fill, stroke) = (Some(Ink::Shade), Some(self.pen(Ink::Trace(Hue::Grey))));
        let inset = 0.5 - 0.05 - self.small() * 0.45;
        let corner = centre + Point(inset, -inset);
        match mark.kind {
            CellMarkKind::Odd => {
                self.layers.under.push(Shape::Circle { centre, radius: 0.36, fill, stroke });
            }
            CellMarkKind::Even => {
                let segments = rectangle(centre, Point(0.34, 0.34));
                self.layers.under.push(Shape::Path { segments, fill, stroke });
            }
            CellMarkKind::Minimum | CellMarkKind::Maximum => {
                self.layers.under.push(Shape::cells([mark.cell], Ink::Shade));
                for pair in mark.rising_pairs(self.sudoku.layout(), self.sudoku.rules()) {
                    let [lesser, greater] = pair.map(Point::centre);
                    let (way, edge) = (greater.way_to(lesser), (lesser + greater) * 0.5);
                    let tip = edge + way * if lesser == centre { 0.16 } else { -0.07 };
                    self.layers.over.push(Shape::line(chevron(tip, way, 0.09, 0.13), SIGN));
                }
            }
            CellMarkKind::RowIndex => self.label(corner, "R"),
            CellMarkKind::ColumnIndex => self.label(corner, "C"),
            CellMarkKind::BoxIndex => self.label(corner, "B"),
            // These stand where the cell's candidates do, and give way to them.
            CellMarkKind::Candidates(_) => {}
        }
    }

    fn dot(&mut self, Dot { kind, cells }: Dot) {
        let [first, second] = cells.map(Point::centre);
        let centre = (first + second) * 0.5;
        match kind {
            DotKind::Difference(1) => self.circle(centre, DOT, Ink::Paper),
            DotKind::Ratio(2) => self.circle(centre, DOT, Ink::Black),
            DotKind::Difference(value) => self.numbered(centre, value, [Ink::Paper, Ink::Black]),
            DotKind::Ratio(value) => self.numbered(centre, value, [Ink::Black, Ink::Paper]),
            DotKind::Sum(sum @ (5 | 10)) => {
                let (text, size) = (if sum == 5 { "V" } else { "X" }.to_owned(), super::SMALL[1]);
                self.layers.over.push(Shape::disc(centre, 0.17, Ink::Paper));
                self.layers.over.push(Shape::Text {
                    centre,
                    text,
                    size,
                    ink: Ink::Black,
                    bold: true,
                });
            }
            DotKind::Sum(sum) => self.label(centre, &format!("+{sum}")),
            DotKind::Greater => {
                let way = first.way_to(second);
                self.layers.over.push(Shape::disc(centre, 0.16, Ink::Paper));
                self.layers
                    .over
                    .push(Shape::line(chevron(centre + way * 0.06, way, 0.12, 0.13), SIGN));
            }
        }
    }

    fn circle(&mut self, centre: Point, radius: f32, fill: Ink) {
        let stroke = Some(Stroke::new(Ink::Black, self.least.line.max(0.028)));
        self.layers.over.push(Shape::Circle { centre, radius, fill: Some(fill), stroke });
    }

    fn numbered(&mut self, centre: Point, value: u8, [fill, ink]: [Ink; 2]) {
        let (text, size) = (value.to_string(), self.small());
        self.circle(centre, 0.3 * size + text_width(&text, size) / 2.0, fill);
        self.layers.over.push(Shape::text(centre, text, size, ink));
    }

    fn quadruple(&mut self, Quadruple { cells, digits }: &Quadruple) {
        let centre = cells.iter().fold(Point::default(), |sum, &it| sum + Point::centre(it)) * 0.25;
        let (size, symbols) = (self.small(), self.sudoku.about.symbols);
        self.circle(centre, QUADRUPLE * size, Ink::Paper);
        // They stand apart, so as not to be read as one number.
        let rows = digits.chunks(2);
        let offset = |place: usize, count: usize| place as f32 - (count as f32 - 1.0) / 2.0;
        for (row, pair) in rows.clone().enumerate() {
            for (column, &digit) in pair.iter().enumerate() {
                let shift = Point(0.8 * offset(column, pair.len()), 0.88 * offset(row, rows.len()));
                let symbol = symbols.symbol(digit);
                self.layers.over.push(Shape::text(centre + shift * size, symbol, size, Ink::Black));
            }
        }
    }
}
