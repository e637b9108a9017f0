//! Cuts the cells out, straightened, and evens out their paper and ink.

use super::mesh::Mesh;
use super::picture::{Picture, quantile};
use crate::Cell;

/// A crop's width and height, in pixels.
pub(super) const SIDE: usize = 32;
/// The pixels of a row or column that are clear of the lines.
const MIDDLE: std::ops::Range<usize> = 6..SIDE - 6;

pub(super) struct Crop {
    /// Row by row: 0 is paper and about 1 is ink, whether that is darker or lighter.
    pub ink: [f32; SIDE * SIDE],
    /// How many grey levels the ink differs from the paper by.
    pub contrast: f32,
}

/// The pixels of a crop that are clear of the lines.
pub(super) fn middle() -> impl Iterator<Item = usize> {
    MIDDLE.flat_map(|y| MIDDLE.map(move |x| y * SIDE + x))
}

/// Where the centre of a crop's pixel is in its cell, across and down, from 0 to 1.
pub(super) fn place(pixel: usize) -> (f32, f32) {
    let share = |index: usize| (index as f32 + 0.5) / SIDE as f32;
    (share(pixel % SIDE), share(pixel / SIDE))
}

/// One cell's greys, less that of its paper.
struct Cutting {
    greys: [f32; SIDE * SIDE],
    /// How far the darkest and the lightest strokes are from the paper.
    darker: f32,
    lighter: f32,
}

impl Cutting {
    fn new(picture: &Picture, mesh: &Mesh, cell: Cell) -> Self {
        let grey = picture.grey(mesh.pitch(), 2.0 * SIDE as f32);
        let mut greys: [f32; SIDE * SIDE] = std::array::from_fn(|pixel| {
            let (across, down) = place(pixel);
            grey(mesh.at(cell, across, down))
        });
        // A bold digit can cover half of the middle, so the paper is judged from a wider square.
        let wide = (3..SIDE - 3).flat_map(|y| &greys[y * SIDE + 3..][..SIDE - 6]);
        let paper = quantile(&mut wide.copied().collect::<Vec<_>>(), 0.5);
        greys.iter_mut().for_each(|grey| *grey -= paper);
        let mut inside: Vec<f32> = middle().map(|pixel| greys[pixel]).collect();
        Self { greys, darker: -quantile(&mut inside, 0.02), lighter: quantile(&mut inside, 0.98) }
    }
}

/// The 81 cells in reading order.
pub(super) fn crops(picture: &Picture, mesh: &Mesh) -> Vec<Crop> {
    let cuttings: Vec<_> = Cell::all().map(|cell| Cutting::new(picture, mesh, cell)).collect();
    // Seventeen cells at least have a clue, so the ninth strongest shows what print is like.
    let usual = |side: fn(&Cutting) -> f32| {
        quantile(&mut cuttings.iter().map(side).collect::<Vec<_>>(), 0.9)
    };
    let (darker, lighter) = (usual(|it| it.darker), usual(|it| it.lighter));
    let print = darker.max(lighter).max(8.0);
    let crop = |cutting: &Cutting| {
        let (sign, along, against) = match darker >= lighter {
            true => (-1.0, cutting.darker, cutting.lighter),
            false => (1.0, cutting.lighter, cutting.darker),
        };
        // An app may show the chosen cell light on dark, among cells that are dark on light.
        let is_reversed = against > 2.0 * along && against > 0.4 * print;
        let (sign, contrast) = if is_reversed { (-sign, against) } else { (sign, along) };
        // Faint ink is strengthened, but not so far that print from the next page becomes a digit.
        let scale = sign / contrast.max(0.45 * print);
        Crop { ink: cutting.greys.map(|grey| (grey * scale).clamp(-0.5, 1.5)), contrast }
    };
    cuttings.iter().map(crop).collect()
}
