//! Pictures of puzzles, from `shudu print` and `pdftoppm`, and what a camera does to them.

use std::ops::Range;

use assert_cmd::Command;
use image::imageops::{self, FilterType};
use image::{DynamicImage, Rgb, RgbImage};
use shudu::photo::{PhotoError, Reading, read_pixels};
use shudu::{Cell, Grid};

/// The side of a cell in a [`board`], and the paper around its grid.
pub const CELL: u32 = 44;
pub const SIDE: u32 = 11 * CELL;

fn shudu(args: &[&str], input: String) -> Vec<u8> {
    let mut command = Command::new(env!("CARGO_BIN_EXE_shudu"));
    command.args(args).write_stdin(input).assert().success().get_output().stdout.clone()
}

pub fn puzzles(count: usize) -> Vec<Grid> {
    let lines = shudu(&["generate", "-n", &count.to_string(), "--seed", "20"], String::new());
    String::from_utf8(lines).unwrap().lines().map(|line| line.parse().unwrap()).collect()
}

/// The first page of a book.
pub fn page(puzzles: &[Grid], options: &[&str], dots_per_inch: u32) -> RgbImage {
    let lines = puzzles.iter().map(|puzzle| format!("{puzzle}\n")).collect();
    let pdf = shudu(&[&["print", "-o", "-"], options].concat(), lines);
    let mut command = Command::new("pdftoppm");
    command.args(["-png", "-singlefile", "-r", &dots_per_inch.to_string(), "-"]).write_stdin(pdf);
    let png = command.output().expect("these tests need Poppler's pdftoppm").stdout;
    image::load_from_memory(&png).unwrap().into_rgb8()
}

/// One grid, with a cell's width of paper around it.
pub fn board(puzzle: &Grid, options: &[&str]) -> RgbImage {
    let page = page(&[*puzzle], &[&["--per-page", "1"], options].concat(), 72);
    // Only the grid has lines that run a long way down the page.
    let is_dark = |x, y| page.get_pixel(x, y)[0] < 128;
    let is_line = |&x: &u32| (0..page.height()).filter(|&y| is_dark(x, y)).count() > 250;
    let lines: Vec<u32> = (0..page.width()).filter(is_line).collect();
    let (left, side) = (lines[0], lines[lines.len() - 1] + 1 - lines[0]);
    let is_top = |&y: &u32| (y + 4..y + 250).chain([y]).all(|y| is_dark(left + 1, y));
    let top = (0..page.height() - 250).filter(is_top).find(|&y| is_dark(left + 1, y + 3)).unwrap();
    let grid = imageops::crop_imm(&page, left, top, side, side).to_image();
    let grid = imageops::resize(&grid, 9 * CELL, 9 * CELL, FilterType::Triangle);
    let mut board = RgbImage::from_pixel(SIDE, SIDE, Rgb([255; 3]));
    imageops::replace(&mut board, &grid, CELL.into(), CELL.into());
    board
}

/// Changes the pixels of a cell of a [`board`] whose places in it, each way, are `within`.
pub fn paint(
    board: &mut RgbImage,
    cell: Cell,
    within: Range<u32>,
    change: impl Fn(u32, u32, Rgb<u8>) -> Rgb<u8>,
) {
    let (left, top) = (CELL * (1 + cell.index() as u32 % 9), CELL * (1 + cell.index() as u32 / 9));
    for (x, y) in within.clone().flat_map(|x| within.clone().map(move |y| (x, y))) {
        let pixel = board.get_pixel_mut(left + x, top + y);
        *pixel = change(x, y, *pixel);
    }
}

/// A grey pixel as it would be in another ink, on other paper.
pub fn inked(pixel: Rgb<u8>, ink: [u8; 3], paper: [u8; 3]) -> Rgb<u8> {
    let share = f32::from(pixel[0]) / 255.0;
    Rgb([0, 1, 2]
        .map(|at| (f32::from(ink[at]) * (1.0 - share) + f32::from(paper[at]) * share) as u8))
}

/// Turned by `angle`, seen at a slant, on curved and yellowed paper, half in shadow, and blurred.
pub fn photographed(board: &RgbImage, angle: f32) -> RgbImage {
    let (sin, cos) = angle.sin_cos();
    let photo = RgbImage::from_fn(640, 600, |x, y| {
        let (x, y) = ((x as f32 - 320.0) / 420.0, (y as f32 - 300.0) / 420.0);
        let distance = 1.0 + 0.2 * y + 0.08 * x;
        let (across, down) = ((x * cos + y * sin) / distance, (y * cos - x * sin) / distance);
        let down = down + 0.02 * (6.0 * across).sin();
        let paper = imageops::sample_bilinear(board, across + 0.5, down + 0.5);
        let light = 0.75 + 0.25 * (12.0 * (x + 0.4 * y)).tanh();
        let pixel = paper.map_or(Rgb([90, 70, 50]), |it| inked(it, [50, 45, 45], [235, 225, 195]));
        Rgb(pixel.0.map(|value| (f32::from(value) * light) as u8))
    });
    imageops::fast_blur(&photo, 1.2)
}

pub fn read(picture: &RgbImage) -> Result<Vec<Reading>, PhotoError> {
    read_pixels(&DynamicImage::from(picture.clone()).into_rgba8(), picture.width() as usize)
}

/// The clues and the entries of the one grid in a picture, which must leave no doubt.
#[track_caller]
pub fn surely(picture: &RgbImage) -> (Grid, Grid) {
    let readings = read(picture).unwrap();
    assert!(readings.len() == 1 && readings[0].unsure.is_empty(), "{readings:?}");
    (readings[0].position.clues, readings[0].position.entries)
}
