//! Where things go on a page. Lengths are in points, from the top left corner inside the margins.

use super::Book;
use crate::render::scene::Point;

pub(super) const MM: f32 = 72.0 / 25.4;
/// No smaller grid can be read.
pub(super) const SMALLEST_GRID: f32 = 25.0 * MM;
/// The smallest type that print services take, and the smallest that counts as large print.
const SMALLEST_TYPE: f32 = 7.0;
const LARGE_TYPE: f32 = 16.0;
/// The room over a grid, for its caption, in units of type size.
const ABOVE: f32 = 1.9;
/// The least room under a grid and its text: enough to part a footnote from the next caption.
const BELOW: f32 = 2.6;
/// From one line of text to the next, in its ems.
pub(super) const LEADING: f32 = 1.35;

/// The part of a page inside the margins.
#[derive(Clone, Copy)]
pub(super) struct Frame {
    pub(super) width: f32,
    pub(super) height: f32,
    /// The size of the page's ordinary type.
    pub(super) em: f32,
    /// No type is smaller than this.
    pub(super) least: f32,
}

/// Grids in rows and columns.
#[derive(Clone, Copy)]
pub(super) struct Arrangement {
    pub(super) columns: usize,
    pub(super) rows: usize,
    /// The room that headings take, between the page's own and the grids.
    pub(super) head: f32,
    pub(super) side: f32,
    /// The width and the height of the text under each grid.
    pub(super) text: Point,
}

/// Printers and guillotines both need about a centimetre.
fn margin(book: &Book) -> f32 {
    (book.paper.width.points().min(book.paper.height.points()) * 0.08).max(10.0 * MM)
}

impl Frame {
    pub(super) fn new(book: &Book) -> Self {
        let (width, height) = (book.paper.width.points(), book.paper.height.points());
        let least = if book.large { LARGE_TYPE } else { SMALLEST_TYPE };
        Self {
            width: width - 2.0 * margin(book) - book.gutter.points(),
            height: height - 2.0 * margin(book),
            em: (width.min(height) / 54.0).max(8.5).max(least),
            least,
        }
    }

    /// Its corner on a page. Odd pages are on the right of the spine, so their gutter is on the left.
    pub(super) fn origin(book: &Book, number: u64) -> (f32, f32) {
        (margin(book) + if number % 2 == 1 { book.gutter.points() } else { 0.0 }, margin(book))
    }

    /// The size of type that is so many times the ordinary size, if that is not too small.
    pub(super) fn size(self, times: f32) -> f32 {
        (times * self.em).max(self.least)
    }

    /// The size of the caption of a grid this wide.
    pub(super) fn caption(self, side: f32) -> f32 {
        self.em * (side / (18.0 * self.em)).sqrt().clamp(0.7, 1.15)
    }

    /// The top and the bottom of what is left between the heading and the page number.
    pub(super) fn body(self) -> (f32, f32) {
        (2.8 * self.em, self.height - 0.4 * self.em)
    }

    /// The least room between two grids in a row.
    fn gap(self) -> f32 {
        2.6 * self.em
    }

    /// The largest grids, up to `widest`, that leave room for the text under them. `text_height`
    /// gives its height for a grid's side and a width to write in.
    pub(super) fn arrange(
        self,
        (columns, rows): (usize, usize),
        head: f32,
        widest: f32,
        text_height: impl Fn(f32, f32) -> f32,
    ) -> Arrangement {
        let (top, bottom) = self.body();
        let across = (self.width + self.gap()) / columns as f32 - self.gap();
        let down = (bottom - top - head) / rows as f32 - (ABOVE + BELOW) * self.em;
        let largest = across.min(down).min(widest);
        let sides =
            || std::iter::successors(Some(largest), |side| Some(side - (side / 100.0).max(2.0)));
        let with = |side, width| Arrangement {
            columns,
            rows,
            head,
            side,
            text: Point(width, text_height(side, width)),
        };
        let fits = |grids: &Arrangement| grids.side + grids.text.1 <= down;
        // Text looks best as wide as its grid, unless that costs the grid too much.
        let narrow = sides().take_while(|&side| side > 0.8 * largest).map(|side| with(side, side));
        let wide = sides().map(|side| with(side, across));
        narrow
            .chain(wide)
            .find(|grids| fits(grids) || grids.side < SMALLEST_GRID)
            .expect("sides fall")
    }
}

impl Arrangement {
    /// The top left corner of the page's grid number `slot`, from 0.
    pub(super) fn corner(self, frame: Frame, slot: usize) -> Point {
        let (column, row) = ((slot % self.columns) as f32, (slot / self.columns) as f32);
        // Columns reach the margins, where that does not leave them far apart.
        let width = self.side.max(self.text.0);
        let (columns, spare) = (self.columns as f32, frame.width - self.columns as f32 * width);
        let gap = (spare / (columns - 1.0).max(1.0)).min(3.0 * frame.gap());
        let indent = (spare - gap * (columns - 1.0) + width - self.side) / 2.0;
        // What is left over is shared out, with a little more below than above.
        let (top, bottom) = (frame.body().0 + self.head, frame.body().1);
        let block = self.side + self.text.1 + (ABOVE + BELOW) * frame.em;
        let slack = (bottom - top - self.rows as f32 * block) / (self.rows as f32 + 0.6);
        let down = slack * 0.6 + row * (block + slack) + ABOVE * frame.em;
        Point(indent + column * (width + gap), top + down)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn grids_and_their_text_keep_inside_the_margins_and_apart() {
        for paper in ["a3", "a4", "letter", "6x9in", "297x210mm"] {
            let (paper, gutter) = (paper.parse().unwrap(), "8mm".parse().unwrap());
            let frame = Frame::new(&Book { paper, gutter, ..Book::default() });
            for (columns, rows) in [(1, 1), (1, 2), (2, 2), (2, 3)] {
                let grids = frame.arrange((columns, rows), 30.0, 400.0, |_, width| 3000.0 / width);
                let size = Point(grids.side, grids.side + grids.text.1);
                let corners: Vec<_> =
                    (0..columns * rows).map(|it| grids.corner(frame, it)).collect();
                for (slot, &a) in corners.iter().enumerate() {
                    assert!(a.0 > -0.01 && a.1 > frame.body().0 + 30.0);
                    assert!(a.0 + size.0 < frame.width + 0.01 && a.1 + size.1 < frame.height);
                    let is_apart =
                        |b: &Point| a.0 - b.0 > size.0 + 10.0 || a.1 - b.1 > size.1 + 10.0;
                    assert!(corners[..slot].iter().all(is_apart));
                }
            }
        }
    }
}
