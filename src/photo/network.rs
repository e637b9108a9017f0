//! The neural network that tells what is in a cell. `training/` makes its weights.
//!
//! It is a stack of convolutions. The last ones cover their whole input, which makes them dense
//! layers. In `weights.bin`, each layer has its kernel size, stride, padding and number of outputs
//! as a byte each; a scale and a bias for each output, as little-endian `f32`; and then a signed
//! byte for each row, column, input and output, in that order.

use std::sync::LazyLock;

use super::crop::{Crop, SIDE};

static LAYERS: LazyLock<Vec<Layer>> = LazyLock::new(|| layers(include_bytes!("weights.bin")));

/// Outputs are summed this many at a time, which the compiler keeps in vector registers.
const BLOCK: usize = 16;

/// What the network makes of a cell. A cost is the negative logarithm of a probability.
#[derive(Clone, Debug)]
pub(super) struct Sight {
    /// The cost of a blank, and of each digit.
    pub digits: [f32; 10],
    /// The cost of the digit's being upright after each number of [turns](super::mesh::Mesh::turned).
    pub turns: [f32; 4],
    /// The log odds that the digit was written by hand.
    pub by_hand: f32,
    /// The log odds that the outline of a cage runs through the cell.
    pub caged: f32,
}

impl Sight {
    pub fn of(crop: &Crop) -> Self {
        let (mut values, mut side) = (crop.ink.to_vec(), SIDE);
        for (index, layer) in LAYERS.iter().enumerate() {
            if index > 0 {
                values.iter_mut().for_each(|value| *value = value.max(0.0));
            }
            (values, side) = layer.apply(&values, side);
        }
        Self {
            digits: costs(&values[..10]),
            turns: costs(&values[10..14]),
            by_hand: values[14],
            caged: values[15],
        }
    }

    pub fn has_digit(&self) -> bool {
        self.digits[0] > std::f32::consts::LN_2
    }
}

fn costs<const N: usize>(scores: &[f32]) -> [f32; N] {
    let best = scores.iter().copied().fold(f32::MIN, f32::max);
    let total = best + scores.iter().map(|score| (score - best).exp()).sum::<f32>().ln();
    std::array::from_fn(|index| total - scores[index])
}

struct Layer {
    kernel: usize,
    stride: usize,
    padding: usize,
    inputs: usize,
    biases: Vec<[f32; BLOCK]>,
    weights: Vec<[f32; BLOCK]>,
}

fn layers(mut bytes: &[u8]) -> Vec<Layer> {
    let mut layers = Vec::new();
    let mut inputs = 1;
    while let Some((head, rest)) = bytes.split_first_chunk::<4>() {
        let [kernel, stride, padding, outputs] = head.map(usize::from);
        let (numbers, rest) = rest.split_at(8 * outputs);
        let numbers: Vec<f32> =
            numbers.as_chunks().0.iter().map(|&bytes| f32::from_le_bytes(bytes)).collect();
        let (scales, biases) = numbers.split_at(outputs);
        let (weights, rest) = rest.split_at(kernel * kernel * inputs * outputs);
        let scaled = |(&byte, scale): (&u8, &f32)| f32::from(byte.cast_signed()) * scale;
        let weights: Vec<f32> = weights.iter().zip(scales.iter().cycle()).map(scaled).collect();
        let [biases, weights] = [biases, &weights].map(|it| it.as_chunks().0.to_vec());
        layers.push(Layer { kernel, stride, padding, inputs, biases, weights });
        (bytes, inputs) = (rest, outputs);
    }
    layers
}

impl Layer {
    /// `input` is a square of `side` pixels, each with its channels together. So is the output.
    fn apply(&self, input: &[f32], side: usize) -> (Vec<f32>, usize) {
        let new_side = (side + 2 * self.padding - self.kernel) / self.stride + 1;
        let blocks = self.biases.len();
        let mut output = Vec::with_capacity(new_side * new_side * blocks * BLOCK);
        // The inputs under the kernel, each with where its weights start. Most are zero, and are
        // left out.
        let mut terms = vec![(0, 0.0); self.kernel * self.kernel * self.inputs];
        let span = |at: usize| {
            let start = at * self.stride;
            self.padding.saturating_sub(start)..self.kernel.min(side + self.padding - start)
        };
        for pixel in 0..new_side * new_side {
            let (y, x) = (pixel / new_side, pixel % new_side);
            let (columns, mut count) = (span(x), 0);
            for row in span(y) {
                let first = (y * self.stride + row - self.padding) * side
                    + (x * self.stride + columns.start - self.padding);
                let mut weight = (row * self.kernel + columns.start) * self.inputs * blocks;
                for &value in &input[first * self.inputs..][..columns.len() * self.inputs] {
                    terms[count] = (weight, value);
                    count += usize::from(value != 0.0);
                    weight += blocks;
                }
            }
            for (block, mut sums) in self.biases.iter().copied().enumerate() {
                for &(start, value) in &terms[..count] {
                    let weights = &self.weights[start + block];
                    for lane in 0..BLOCK {
                        sums[lane] += weights[lane] * value;
                    }
                }
                output.extend_from_slice(&sums);
            }
        }
        (output, new_side)
    }
}
