//! Puzzles that take nine lines.
//!
//! `row` reads one line as cells. `block` decides which rows belong together, `fit` makes a
//! position of nine, and `saved` joins the grids and moves that make up one saved game.

mod block;
mod fit;
mod row;
mod saved;
mod square;

use super::text::fold;
use crate::Position;

pub(super) use block::Block;
pub(super) use fit::{fit, reject};
pub(super) use row::{Kind, classify};
pub(super) use saved::Saved;
pub(super) use square::{Gap, Labels, Row, Square};

/// The one grid that is drawn in a text of several lines, whatever words surround it.
pub(super) fn drawn_in(text: &str) -> Option<Position> {
    let mut block = Block::default();
    for line in text.lines().take(200) {
        match classify(&fold(line)) {
            Kind::Row(row) => block.push(row),
            Kind::Rule if line.trim().is_empty() => block.gap(),
            Kind::Rule => block.rule(),
            Kind::Text => block.title(),
        }
    }
    block.end();
    let [drawn] = &block.drawn[..] else { return None };
    Some(drawn.found.as_ref().ok()?.position)
}
