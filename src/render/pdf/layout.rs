//! Where things go on a page. Lengths are in points, from the top left corner.

use super::{Book, BookError};

const MM: f32 = 72.0 / 25.4;
/// No smaller grid can be read.
const SMALLEST_GRID: f32 = 25.0 * MM;
/// Unless told how many, a page takes as many puzzles as leave this much room to write in.
const ROOMY_GRID: f32 = 65.0 * MM;
/// The same for solutions, which are only read.
const SOLUTION_GRID: f32 = 36.0 * MM;
/// The room over a grid, for its caption, in units of type size.
const ABOVE: f32 = 1.9;
/// The least room under a grid: enough to part a footnote from the next caption.
const BELOW: f32 = 2.6;

/// The part of a page inside the margins.
#[derive(Clone, Copy)]
pub(super) struct Frame {
    pub(super) left: f32,
    pub(super) top: f32,
    pub(super) width: f32,
    pub(super) height: f32,
    /// The size of the page's ordinary type.
    pub(super) em: f32,
}

/// Where a grid goes.
#[derive(Clone, Copy)]
pub(super) struct Square {
    pub(super) left: f32,
    pub(super) top: f32,
    pub(super) side: f32,
}

/// Grids in rows and columns.
#[derive(Clone, Copy)]
pub(super) struct Arrangement {
    columns: usize,
    rows: usize,
    side: f32,
}

impl Frame {
    /// Odd pages are on the right of the spine, so their gutter is on the left.
    pub(super) fn of_page(book: &Book, number: u64) -> Self {
        let (width, height) = (book.paper.width.points(), book.paper.height.points());
        let (short, gutter) = (width.min(height), book.gutter.points());
        // Printers and guillotines both need about a centimetre.
        let margin = (short * 0.08).max(10.0 * MM);
        Self {
            left: margin + if number % 2 == 1 { gutter } else { 0.0 },
            top: margin,
            width: width - 2.0 * margin - gutter,
            height: height - 2.0 * margin,
            em: (short / 54.0).max(8.5),
        }
    }

    /// What is left between the heading and the page number.
    fn body(self) -> Self {
        Self { top: self.top + 2.8 * self.em, height: self.height - 3.2 * self.em, ..self }
    }

    /// The least room between two grids in a row.
    fn gap(self) -> f32 {
        2.6 * self.em
    }

    fn arrange(self, columns: usize, rows: usize) -> Arrangement {
        let body = self.body();
        let across = (body.width + self.gap()) / columns as f32 - self.gap();
        let down = body.height / rows as f32 - (ABOVE + BELOW) * self.em;
        Arrangement { columns, rows, side: across.min(down) }
    }

    /// The rows and columns that make `count` grids largest.
    fn best_for(self, count: usize) -> Arrangement {
        let exact = (2..=count).filter(|&columns| count.is_multiple_of(columns));
        let others = exact.map(|columns| self.arrange(columns, count / columns));
        others.fold(self.arrange(1, count), |a, b| if b.side > a.side { b } else { a })
    }

    pub(super) fn for_puzzles(
        self,
        per_page: Option<usize>,
        puzzles: usize,
    ) -> Result<Arrangement, BookError> {
        let fits = |&count: &usize| count / 2 < puzzles && self.best_for(count).side >= ROOMY_GRID;
        let count = per_page.or_else(|| [4, 2].into_iter().find(fits)).unwrap_or(1);
        let best = Some(self.best_for(count)).filter(|best| best.side >= SMALLEST_GRID);
        best.ok_or(BookError::NoRoom(count))
    }

    pub(super) fn for_solutions(self) -> Arrangement {
        let fits = |columns, rows| self.arrange(columns, rows).side >= SOLUTION_GRID;
        let columns = (2..=3).rev().find(|&columns| fits(columns, 1)).unwrap_or(1);
        self.arrange(columns, (2..=4).rev().find(|&rows| fits(1, rows)).unwrap_or(1))
    }
}

impl Arrangement {
    pub(super) const fn per_page(self) -> usize {
        self.columns * self.rows
    }

    /// The place of the page's grid number `slot`, from 0.
    pub(super) fn square(self, frame: Frame, slot: usize) -> Square {
        let (body, side) = (frame.body(), self.side);
        let (column, row) = ((slot % self.columns) as f32, (slot / self.columns) as f32);
        // Columns reach the margins, where that does not leave them far apart.
        let (columns, spare) = (self.columns as f32, body.width - self.columns as f32 * side);
        let gap = (spare / (columns - 1.0).max(1.0)).min(3.0 * frame.gap());
        let indent = (spare - gap * (columns - 1.0)) / 2.0;
        // What is left over is shared out, with a little more below than above.
        let block = side + (ABOVE + BELOW) * frame.em;
        let slack = (body.height - self.rows as f32 * block) / (self.rows as f32 + 0.6);
        Square {
            left: body.left + indent + column * (side + gap),
            top: body.top + slack * 0.6 + row * (block + slack) + ABOVE * frame.em,
            side,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn grids_keep_inside_the_margins_and_apart() {
        for paper in ["a3", "a4", "a5", "letter", "6x9in", "297x210mm"] {
            let (paper, gutter) = (paper.parse().unwrap(), "8mm".parse().unwrap());
            let frame = Frame::of_page(&Book { paper, gutter, ..Book::default() }, 1);
            let puzzles = [1, 2, 4, 6].map(|count| frame.for_puzzles(Some(count), 9).unwrap());
            for grids in puzzles.into_iter().chain([frame.for_solutions()]) {
                let squares: Vec<_> =
                    (0..grids.per_page()).map(|slot| grids.square(frame, slot)).collect();
                for (slot, a) in squares.iter().enumerate() {
                    assert!(a.left > frame.left - 0.01 && a.top > frame.top);
                    assert!(a.left + a.side < frame.left + frame.width + 0.01);
                    assert!(a.top + a.side < frame.top + frame.height);
                    let apart = |b: &Square| (a.left - b.left).max(a.top - b.top) > a.side + 10.0;
                    assert!(squares[..slot].iter().all(apart));
                }
            }
        }
    }
}
