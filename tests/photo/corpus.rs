//! Phone photos of newspapers, from the Sudoku Dataset of Baptiste Wicht and Jean Hennebert.

use std::path::PathBuf;

use shudu::{Cell, Grid};

/// The network is not trained on these puzzles. `training/gather.py` has the same rule.
fn is_held_out(clues: &Grid) -> bool {
    clues.digits().map(|(_, digit)| u32::from(digit.get())).sum::<u32>() % 4 == 0
}

#[test]
#[ignore = "needs SHUDU_CORPUS"]
fn held_out_photos_are_read_and_no_error_is_silent() {
    let corpus = std::env::var_os("SHUDU_CORPUS").expect("SHUDU_CORPUS names the test data");
    let folder = PathBuf::from(corpus).join("photos");
    let table = std::fs::read_to_string(folder.join("photos.tsv")).unwrap();
    let rows = table.lines().skip(1).map(|line| line.split_once('\t').unwrap());
    let rows = rows.map(|(file, clues)| (file, clues.parse::<Grid>().unwrap()));
    let held_out: Vec<_> = rows.filter(|(_, clues)| is_held_out(clues)).collect();
    let mut right = 0;
    for (file, clues) in &held_out {
        let Ok(readings) = shudu::photo::read(&std::fs::read(folder.join(file)).unwrap()) else {
            continue;
        };
        let [reading] = &readings[..] else { panic!("{file} has one puzzle") };
        let read = [reading.position.clues, reading.position.digits()];
        for cell in
            Cell::all().filter(|&cell| read.iter().any(|it| it.get(cell) != clues.get(cell)))
        {
            assert!(reading.unsure.contains(cell), "{cell} of {file} is silently wrong");
        }
        right += usize::from(read == [*clues; 2]);
    }
    println!("{right} of {} photos were read without an error", held_out.len());
    assert!(held_out.len() >= 30 && right * 100 >= held_out.len() * 95);
}
