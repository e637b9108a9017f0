//! Cuts pictures into cells for `train.py`, with the code that does it when a photo is read.
//!
//! Each picture comes on standard input as its width and height, little-endian `u32`s, and then
//! its RGBA. The answer is a count of the same kind and that many `f32`s: none if no grid is found.

use std::io::{self, Read, Write};

fn main() -> io::Result<()> {
    let (mut input, mut output) = (io::stdin().lock(), io::stdout().lock());
    let mut size = [[0; 4]; 2];
    while input.read_exact(size.as_flattened_mut()).is_ok() {
        let [width, height] = size.map(|side| u32::from_le_bytes(side) as usize);
        let mut rgba = vec![0; 4 * width * height];
        input.read_exact(&mut rgba)?;
        let crops = shudu::photo::training_crops(&rgba, width).unwrap_or_default();
        let mut answer = (crops.len() as u32).to_le_bytes().to_vec();
        answer.extend(crops.iter().flat_map(|value| value.to_le_bytes()));
        output.write_all(&answer)?;
        output.flush()?;
    }
    Ok(())
}
