//! What is read from pictures that the project draws, in a font that it is not trained on.

use image::imageops;
use image::{Rgb, RgbImage};
use shudu::photo::PhotoError;
use shudu::{Cell, Grid, Outcome};

use crate::studio::{CELL, SIDE, board, inked, page, paint, photographed, puzzles, read, surely};

fn solution(puzzle: &Grid) -> Grid {
    let Outcome::Unique(solution) = shudu::solve(puzzle) else { panic!("{puzzle} is improper") };
    solution
}

fn recoloured(picture: &RgbImage, ink: [u8; 3], paper: [u8; 3]) -> RgbImage {
    let mut picture = picture.clone();
    picture.pixels_mut().for_each(|pixel| *pixel = inked(*pixel, ink, paper));
    picture
}

#[test]
fn a_page_gives_its_puzzles_in_order_either_way_up() {
    for (count, dots_per_inch) in [(1, 40), (4, 80), (6, 90)] {
        let puzzles = puzzles(count);
        let page = page(&puzzles, &["--per-page", &count.to_string()], dots_per_inch);
        for page in [imageops::rotate90(&page), page] {
            let readings = read(&page).unwrap();
            assert_eq!(readings.iter().map(|it| it.position.clues).collect::<Vec<_>>(), puzzles);
        }
    }
}

#[test]
fn a_poor_photo_is_read_at_any_angle() {
    for (puzzle, degrees) in puzzles(5).iter().zip([4f32, 80.0, 187.0, 265.0, 320.0]) {
        let photo = photographed(&board(puzzle, &[]), degrees.to_radians());
        assert_eq!(surely(&photo), (*puzzle, Grid::EMPTY), "at {degrees} degrees");
    }
}

#[test]
fn dark_coloured_shaded_and_tightly_cropped_grids_are_read() {
    let puzzle = puzzles(1)[0];
    let plain = board(&puzzle, &[]);
    let mut shaded = plain.clone();
    for cell in Cell::all().step_by(2) {
        paint(&mut shaded, cell, 0..CELL, |_, _, it| inked(it, [0; 3], [150, 180, 215]));
    }
    let pictures = [
        recoloured(&plain, [230; 3], [25, 28, 35]),
        recoloured(&plain, [210, 40, 50], [250, 240, 170]),
        imageops::crop_imm(&plain, CELL + 3, CELL + 3, 9 * CELL - 6, 9 * CELL - 6).to_image(),
        shaded,
    ];
    for picture in pictures {
        assert_eq!(surely(&picture), (puzzle, Grid::EMPTY));
    }
}

#[test]
fn pencil_marks_are_not_digits() {
    let puzzle = puzzles(1)[0];
    assert_eq!(surely(&board(&puzzle, &["--candidates"])), (puzzle, Grid::EMPTY));
}

#[test]
fn digits_in_another_colour_are_entries_and_a_mistake_is_kept() {
    let puzzle = puzzles(1)[0];
    let (solution, mut entries) = (solution(&puzzle), Grid::EMPTY);
    let (mut picture, solved) = (board(&puzzle, &[]), board(&solution, &[]));
    let blanks: Vec<Cell> = Cell::all().filter(|&cell| puzzle.get(cell).is_none()).collect();
    let other = Cell::all().find(|&cell| solution.get(cell) != solution.get(blanks[0])).unwrap();
    // Each entry is a copy of a cell of the solution, and the first is of the wrong one.
    for (cell, from) in
        blanks[1..].iter().step_by(2).map(|&it| (it, it)).chain([(blanks[0], other)])
    {
        entries.set(cell, solution.get(from));
        let (left, top) = (from.index() as u32 % 9 + 1, from.index() as u32 / 9 + 1);
        paint(&mut picture, cell, 5..CELL - 5, |x, y, _| {
            inked(solved[(left * CELL + x, top * CELL + y)], [36, 87, 184], [255; 3])
        });
    }
    assert_eq!(surely(&picture), (puzzle, entries));
}

#[test]
fn a_blot_over_a_clue_is_never_passed_in_silence() {
    let puzzle = puzzles(1)[0];
    let clean = board(&puzzle, &[]);
    for (cell, _) in puzzle.digits().step_by(4) {
        let mut picture = clean.clone();
        paint(&mut picture, cell, 12..CELL - 12, |_, y, it| if y > 20 { Rgb([40; 3]) } else { it });
        match read(&picture) {
            Ok(readings) if readings[0].position.clues == puzzle => {}
            Ok(readings) => assert!(readings[0].unsure.contains(cell), "{cell}: {readings:?}"),
            Err(error) => assert!(matches!(error, PhotoError::Unsolvable(_)), "{error}"),
        }
    }
}

#[test]
fn clues_without_one_solution_are_refused_with_what_was_read() {
    let mut puzzle = puzzles(1)[0];
    let mut picture = board(&puzzle, &[]);
    for (cell, _) in puzzle.digits().take(4).collect::<Vec<_>>() {
        paint(&mut picture, cell, 4..CELL - 4, |_, _, _| Rgb([255; 3]));
        puzzle.set(cell, None);
    }
    let error = read(&picture).unwrap_err();
    assert!(matches!(&error, PhotoError::Unsolvable(it) if it.position.clues == puzzle), "{error}");
    assert!(error.to_string().ends_with(&puzzle.to_string()));
}

#[test]
fn cages_are_named() {
    let mut picture = board(&puzzles(1)[0], &[]);
    // Each cage is two cells side by side, or the last of a row alone.
    for cell in Cell::all() {
        let column = cell.index() % 9;
        let (left, right) = (column % 2 == 0, column % 2 == 1 || column == 8);
        let across = if left { 5 } else { 0 }..=if right { CELL - 6 } else { CELL };
        paint(&mut picture, cell, 0..CELL, |x, y, pixel| {
            let is_inside = across.contains(&x) && (5..=CELL - 6).contains(&y);
            let is_edge = y == 5 || y == CELL - 6 || (left && x == 5) || (right && x == CELL - 6);
            if is_inside && is_edge && (x + y) % 6 < 3 { Rgb([30; 3]) } else { pixel }
        });
    }
    assert_eq!(read(&picture), Err(PhotoError::Cages));
}

#[test]
fn a_grid_that_is_not_all_there_is_named() {
    let whole = board(&puzzles(1)[0], &[]);
    let part = |width, height| imageops::crop_imm(&whole, 0, 0, width, height).to_image();
    for (width, height) in [(SIDE, 7 * CELL), (9 * CELL + CELL / 2, SIDE), (9 * CELL + 3, SIDE)] {
        assert_eq!(read(&part(width, height)), Err(PhotoError::CutOff), "{width} by {height}");
    }
    let mut six_by_six = RgbImage::from_pixel(SIDE + CELL, SIDE + CELL, Rgb([255; 3]));
    imageops::replace(&mut six_by_six, &part(7 * CELL + 2, 7 * CELL + 2), 90, 90);
    assert_eq!(read(&six_by_six), Err(PhotoError::OtherSize));
    let is_line = |at: u32| at.is_multiple_of(30);
    let sixteen =
        RgbImage::from_fn(481, 481, |x, y| Rgb([255 * u8::from(!is_line(x) && !is_line(y)); 3]));
    assert_eq!(read(&sixteen), Err(PhotoError::OtherSize));
}

#[test]
fn a_picture_without_a_grid_is_named() {
    let mut state = 1u32;
    let mut noise = |_, _| {
        state = state.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        Rgb([(state >> 24) as u8; 3])
    };
    for (width, height) in [(1, 1), (2, 5000), (5000, 1), (13, 13), (400, 300)] {
        assert_eq!(read(&RgbImage::from_fn(width, height, &mut noise)), Err(PhotoError::NoGrid));
    }
}
