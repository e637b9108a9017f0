//! Where to guess: in cells that have few digits left and have been at many dead ends.

use super::model::Model;

/// For each cell, how much trouble it has been in.
#[derive(Clone)]
pub(super) struct Weights(pub(super) Vec<f32>);

impl Weights {
    /// Before any dead end, cells count by how tight their constraints are.
    pub(super) fn new(model: &Model) -> Self {
        let mut weights = vec![1.0; model.start.len()];
        let mut add = |cells: &[u16], weight: f32| {
            cells.iter().for_each(|&cell| weights[usize::from(cell)] += weight)
        };
        for group in &model.groups {
            add(&group.cells, 4.0 / (group.cells.len() * group.cells.len()) as f32);
        }
        for sum in &model.sums {
            let terms: usize = sum.runs.iter().map(|run| run.cells.len()).sum();
            sum.runs.iter().for_each(|run| add(&run.cells, 4.0 / (terms * terms) as f32));
        }
        for arcs in &model.arcs {
            let allowed: u32 =
                model.tables[arcs.table].iter().map(|partners| partners.count_ones()).sum();
            add(&arcs.others, 1.0 - allowed as f32 / (model.size * model.size) as f32);
        }
        Self(weights)
    }

    /// The higher, the better a cell with this many digits is for a guess.
    #[inline]
    pub(super) fn score(&self, cell: usize, digits: u32) -> f32 {
        self.0[cell] / (digits * digits) as f32
    }

    pub(super) fn fade(&mut self, by: f32) {
        self.0.iter_mut().for_each(|weight| *weight = *weight * by + 0.01);
    }
}

/// The digit of `mask` to try first: the one farthest from the middle, which tells a sum the most.
#[inline]
pub(super) fn first_try(mask: u32, size: usize) -> u32 {
    let (lowest, highest) = (mask.trailing_zeros(), 31 - mask.leading_zeros());
    1 << if lowest + highest + 1 < size as u32 { lowest } else { highest }
}
