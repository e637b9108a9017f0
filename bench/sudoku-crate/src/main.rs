//! The `sudoku` crate as a program. Puzzles come on standard input, one a line.

use std::error::Error;
use std::hint::black_box;
use std::io::{self, BufWriter, Read, Write};
use std::time::Instant;

use sudoku::{Sudoku, Symmetry};

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<_> = std::env::args().skip(1).collect();
    let mut out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
    match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["solve"] => {
            for puzzle in puzzles()? {
                let mut solutions = [[0; 81]; 2];
                match puzzle.solutions_up_to_buffer(&mut solutions, 2) {
                    0 => out.write_all(b"none")?,
                    1 => out.write_all(&solutions[0].map(|digit| b'0' + digit))?,
                    _ => out.write_all(b"multiple")?,
                }
                out.write_all(b"\n")?;
            }
        }
        ["count"] => {
            for puzzle in puzzles()? {
                writeln!(out, "{}", puzzle.solutions_count_up_to(usize::MAX))?;
            }
        }
        ["calls"] => {
            let (puzzles, mut solutions) = (puzzles()?, [[0; 81]; 2]);
            let started = Instant::now();
            for puzzle in puzzles {
                black_box(puzzle.solutions_up_to_buffer(black_box(&mut solutions), 2));
            }
            writeln!(out, "{}", started.elapsed().as_secs_f64())?;
        }
        ["generate", count] => {
            for _ in 0..count.parse()? {
                writeln!(out, "{}", Sudoku::generate_with_symmetry(Symmetry::None).to_str_line())?;
            }
        }
        _ => return Err("usage: sudoku-crate solve | count | calls | generate N".into()),
    }
    Ok(out.flush()?)
}

fn puzzles() -> Result<Vec<Sudoku>, Box<dyn Error>> {
    let mut text = String::new();
    io::stdin().read_to_string(&mut text)?;
    Ok(text.lines().map(Sudoku::from_str_line).collect::<Result<_, _>>()?)
}
