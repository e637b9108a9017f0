//! Jigsaw regions: neighbours trade cells, one for one, while each stays in one compact piece.

use super::sketch::beside;
use crate::random::Random;
use crate::variant::{Boxes, Filling, Layout, Square};

/// Trades that are tried, for each cell.
const TRADES: usize = 5;

/// Reshapes the boxes of `layout`. With a `solution`, only cells with the same digit are traded, so
/// that it remains one.
pub(super) fn jigsaw(layout: &Layout, solution: Option<&Filling>, random: &mut Random) -> Layout {
    let mut map = Map::new(layout);
    let cells = layout.squares().len();
    for _ in 0..cells * if solution.is_some() { 4 * TRADES } else { TRADES } {
        let cell = random.below(cells);
        let Some(&neighbour) = map.beside[cell].get(random.below(4)) else { continue };
        let (own, other) = (map.owners[cell], map.owners[neighbour]);
        if own == other || map.grids[own] != map.grids[other] {
            continue;
        }
        let partners = &map.members[other];
        let partner = match solution {
            Some(solution) => {
                partners.iter().copied().find(|&it| solution.get(it) == solution.get(cell))
            }
            None => {
                let start = random.below(partners.len());
                let borders = |&it: &usize| {
                    map.beside[it].iter().any(|&next| next != cell && map.owners[next] == own)
                };
                partners[start..].iter().chain(&partners[..start]).copied().find(borders)
            }
        };
        let Some(partner) = partner else { continue };
        map.trade(cell, partner);
        if !(map.is_shapely(own) && map.is_shapely(other)) {
            map.trade(cell, partner);
        }
    }
    let squares = |cells: &Vec<usize>| cells.iter().map(|&cell| layout.squares()[cell]).collect();
    let regions = Boxes::Jigsaw(map.members.iter().map(squares).collect());
    Layout::overlapping(layout.size(), regions, layout.grids())
        .expect("trades keep the regions' sizes")
}

struct Map {
    /// The region of each cell.
    owners: Vec<usize>,
    /// The cells of each region.
    members: Vec<Vec<usize>>,
    beside: Vec<Vec<usize>>,
    /// For each region, a bit for each grid that it lies in. Trades keep every grid whole.
    grids: Vec<u32>,
}

impl Map {
    fn new(layout: &Layout) -> Self {
        let (size, cells) = (layout.size(), layout.squares().len());
        let mut members: Vec<_> = (0..cells)
            .filter_map(|cell| layout.region(cell).filter(|it| it.cells[0] == cell))
            .map(|house| house.cells.clone())
            .collect();
        if members.is_empty() {
            members = snake(size.into()).chunks(size.into()).map(<[_]>::to_vec).collect();
        }
        let mut owners = vec![0; cells];
        members
            .iter()
            .zip(0..)
            .for_each(|(cells, region)| cells.iter().for_each(|&cell| owners[cell] = region));
        let grids_of = |cells: &Vec<usize>| {
            let Square { row, column } = layout.squares()[cells[0]];
            let holds = |corner: &Square| {
                row.wrapping_sub(corner.row) < size && column.wrapping_sub(corner.column) < size
            };
            layout.grids().iter().fold(0, |bits, corner| bits << 1 | u32::from(holds(corner)))
        };
        let grids = members.iter().map(grids_of).collect();
        Self {
            owners,
            members,
            beside: (0..cells).map(|cell| beside(cell, layout).collect()).collect(),
            grids,
        }
    }

    fn trade(&mut self, first: usize, second: usize) {
        for (leaving, coming) in [(first, second), (second, first)] {
            let members = self.members[self.owners[leaving]].iter_mut();
            members.filter(|cell| **cell == leaving).for_each(|cell| *cell = coming);
        }
        self.owners.swap(first, second);
    }

    /// Whether the region is in one piece, and is no sliver: it has a block of two by two cells for
    /// every five cells or so.
    fn is_shapely(&self, region: usize) -> bool {
        let count = self.members[region].len();
        let (mut reached, mut found, mut joins) = ([self.members[region][0]; 32], 1, 0);
        for next in 0..count {
            if next == found {
                return false;
            }
            for &cell in
                self.beside[reached[next]].iter().filter(|&&cell| self.owners[cell] == region)
            {
                joins += 1;
                if !reached[..found].contains(&cell) {
                    reached[found] = cell;
                    found += 1;
                }
            }
        }
        // A piece without such a block has one join fewer than it has cells, and each block adds one.
        joins / 2 + 1 >= count + count.saturating_sub(4) / 3
    }
}

/// The cells of a grid of odd size along a path that zigzags through bands of rows. Any stretch of
/// it is a compact piece.
fn snake(size: usize) -> Vec<usize> {
    let (bands, mut path) = (size.div_ceil(size.isqrt() + 1), Vec::new());
    for band in 0..bands {
        let (top, end) = (band * size / bands, (band + 1) * size / bands);
        for step in 0..size {
            let column = if band % 2 == 0 { step } else { size - 1 - step };
            let row = |row| if step % 2 == 0 { row } else { top + end - 1 - row };
            path.extend((top..end).map(|place| row(place) * size + column));
        }
    }
    path
}

/// Whether over a third of the regions are still boxes.
pub(super) fn is_hardly_changed(jigsaw: &Layout, usual: &Layout) -> bool {
    let cells = usual.squares().len();
    let is_unchanged = |&cell: &usize| {
        jigsaw.region(cell).map(|it| &it.cells) == usual.region(cell).map(|it| &it.cells)
    };
    3 * (0..cells).filter(is_unchanged).count() > cells
}
