//! How well and how fast pictures are read.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use image::codecs::jpeg::JpegEncoder;
use image::imageops::FilterType;
use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};
use shudu::photo::{Reading, read};
use shudu::{Cell, Grid};

use crate::harness::{figure, print_header, print_row, race, timed};

/// The time that a photo takes at two sizes, and how folders of pictures are read
#[derive(clap::Args)]
pub struct Args {
    /// A photo of a puzzle, to time
    photo: PathBuf,
    /// Folders with a photos.tsv: a heading, then a file, its clues and perhaps all its digits
    folders: Vec<PathBuf>,
    /// Take the median of this many runs
    #[arg(long, default_value_t = 11)]
    rounds: usize,
}

const MEGAPIXELS: [f64; 2] = [1.0, 12.0];
const VERDICTS: [&str; 5] = ["Right", "Right, with doubts", "Wrong, marked", "Wrong", "Refused"];

pub fn run(args: &Args) -> Result<()> {
    let files = MEGAPIXELS.iter().map(|&size| resized(&args.photo, size));
    let files = files.collect::<Result<Vec<_>>>()?;
    ensure!(read(&files[0])?[0].position == read(&files[1])?[0].position, "the sizes disagree");
    let times = race(args.rounds, files.iter().map(|file| timed(move || read(file))).collect())?;
    print_header(&["Megapixels", "JPEG, KB", "ms"]);
    for ((size, file), time) in MEGAPIXELS.iter().zip(&files).zip(times) {
        print_row(&[size.to_string(), figure(file.len() as f64 / 1e3), figure(time * 1e3)]);
    }
    if !args.folders.is_empty() {
        println!();
        print_header(&[&["Folder"], &VERDICTS[..]].concat());
    }
    for folder in &args.folders {
        let counts = survey(folder)?.map(|count| count.to_string());
        print_row(&[&[folder.display().to_string()], &counts[..]].concat());
    }
    Ok(())
}

/// A JPEG with a camera's grain, without which an enlarged photo would decode too quickly.
fn resized(photo: &Path, megapixels: f64) -> Result<Vec<u8>> {
    let image = image::open(photo)?;
    let sides = [image.width(), image.height()].map(f64::from);
    let scale = (megapixels * 1e6 / (sides[0] * sides[1])).sqrt();
    let [width, height] = sides.map(|side| (side * scale) as u32);
    let mut image = image.resize_exact(width, height, FilterType::Triangle).into_rgb8();
    let mut random = ChaCha8Rng::seed_from_u64(1);
    for pixel in image.pixels_mut() {
        let grain = random.random_range(-6..=6);
        pixel.0 = pixel.0.map(|value| value.saturating_add_signed(grain));
    }
    let mut file = Vec::new();
    image.write_with_encoder(JpegEncoder::new_with_quality(&mut file, 90))?;
    Ok(file)
}

/// How many puzzles get each of [`VERDICTS`]. A picture of several has a row for each.
fn survey(folder: &Path) -> Result<[usize; 5]> {
    let table = std::fs::read_to_string(folder.join("photos.tsv"))?;
    let rows: Vec<Vec<&str>> = table.lines().skip(1).map(|it| it.split('\t').collect()).collect();
    let mut counts = [0; 5];
    for rows in rows.chunk_by(|one, other| one[0] == other[0]) {
        let readings = read(&std::fs::read(folder.join(rows[0][0]))?).unwrap_or_default();
        for (index, row) in rows.iter().enumerate() {
            let clues: Grid = row.get(1).context("a row has no clues")?.parse()?;
            let digits = row.get(2).map_or(Ok(clues), |digits| digits.parse())?;
            counts[readings.get(index).map_or(4, |reading| verdict(reading, &clues, &digits))] += 1;
        }
    }
    Ok(counts)
}

fn verdict(Reading { position, unsure, .. }: &Reading, clues: &Grid, digits: &Grid) -> usize {
    let is_wrong = |&cell: &Cell| {
        position.clues.get(cell) != clues.get(cell)
            || position.digits().get(cell) != digits.get(cell)
    };
    let wrong: Vec<Cell> = Cell::all().filter(is_wrong).collect();
    match wrong.is_empty() {
        true => usize::from(!unsure.is_empty()),
        false => 2 + usize::from(!wrong.iter().all(|&cell| unsure.contains(cell))),
    }
}
