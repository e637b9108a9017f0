//! From a JPEG, PNG or WebP file to pixels.

use std::io::Cursor;

use image::metadata::Orientation;
use image::{DynamicImage, ImageDecoder, ImageError, ImageFormat, ImageReader, RgbImage};

use super::picture::Colour;
use super::{PhotoError, check_size};

fn format(start: &[u8]) -> Option<ImageFormat> {
    use ImageFormat::{Jpeg, Png, WebP};
    image::guess_format(start).ok().filter(|format| matches!(format, Jpeg | Png | WebP))
}

/// Whether a file is a JPEG, PNG or WebP picture, going by its first 12 bytes.
pub fn is_picture(start: &[u8]) -> bool {
    format(start).is_some()
}

pub(super) fn decode(file: &[u8]) -> Result<Colour, PhotoError> {
    let damaged = |error: ImageError| PhotoError::Damaged(error.to_string().trim().into());
    let format =
        format(file).ok_or_else(|| PhotoError::Damaged("it is not JPEG, PNG or WebP".into()))?;
    let mut decoder =
        ImageReader::with_format(Cursor::new(file), format).into_decoder().map_err(damaged)?;
    let (width, height) = decoder.dimensions();
    let width = width as usize;
    check_size(width, height as usize)?;
    let orientation = decoder.orientation().unwrap_or(Orientation::NoTransforms);
    let image = DynamicImage::from_decoder(decoder).map_err(damaged)?;
    let colour = match image.color().has_alpha() {
        true => Colour::new(&image.into_rgba8(), width, 4),
        false => Colour::new(&image.into_rgb8(), width, 3),
    };
    Ok(oriented(colour, orientation))
}

/// This comes after shrinking, which leaves fewer pixels to move.
fn oriented(Colour { width, height, pixels }: Colour, orientation: Orientation) -> Colour {
    let image = RgbImage::from_raw(width as u32, height as u32, pixels.into_flattened());
    let mut image = DynamicImage::from(image.expect("a raster has all its pixels"));
    image.apply_orientation(orientation);
    let (width, height) = (image.width() as usize, image.height() as usize);
    Colour { width, height, pixels: image.as_bytes().as_chunks().0.to_vec() }
}
