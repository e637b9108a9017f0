//! Threads, memory and counting.

use std::io::{BufWriter, Write};
use std::path::PathBuf;

use anyhow::Result;

use crate::harness::{Program, Set, figure, print_header, print_row, race, speedup};
use crate::solve::ensure_same_answers;

/// A grid with 1,350,446 solutions.
const MANY: &str =
    "..3..67....6......7..1.3...2..3.7.......9.5....4....3.......8......3..5.8...4....";

/// Two threads against one, peak memory on long files, and counting one grid's solutions
#[derive(clap::Args)]
pub struct Args {
    /// A file of puzzles; without one, the benchmark makes its own
    file: Option<PathBuf>,
    /// Take the median of this many runs
    #[arg(long, default_value_t = 5)]
    rounds: usize,
}

pub fn run(args: &Args) -> Result<()> {
    let shudu = Program::shudu()?;
    let set = match &args.file {
        Some(file) => Set::read(file)?,
        None => Set::generated("minimal", &shudu, &["-n", "25000"])?,
    };
    long_files(&shudu, &set, args.rounds)?;
    println!();
    counting(&shudu, args.rounds)
}

fn long_files(shudu: &Program, set: &Set, rounds: usize) -> Result<()> {
    let [one, two] = ["1", "2"].map(|threads| shudu.with(&["solve", "--threads", threads, "{}"]));
    print_header(&["Puzzles", "One thread, s", "Two threads, s", "ratio", "Peak memory, MiB"]);
    for count in [1_000_000, 10_000_000] {
        // A child's peak memory starts from this process's, so the file is never held here.
        let file = tempfile::NamedTempFile::new()?;
        let mut lines = BufWriter::new(file.as_file());
        for puzzle in set.puzzles.iter().cycle().take(count) {
            lines.write_all(&puzzle.to_ascii())?;
            lines.write_all(b"\n")?;
        }
        lines.into_inner().map_err(|error| error.into_error())?.sync_all()?;
        let input = Some(file.path());
        let times = race(rounds, vec![one.entrant(input), two.entrant(input)])?;
        let peak = two.run(input)?.peak_bytes as f64 / f64::from(1 << 20);
        let ratio = format!("{:.2}x", times[0] / times[1]);
        print_row(&[figure(count as f64), figure(times[0]), figure(times[1]), ratio, figure(peak)]);
    }
    Ok(())
}

fn counting(shudu: &Program, rounds: usize) -> Result<()> {
    let set = Set::new("1,350,446 solutions", vec![MANY.parse()?])?;
    let count = |threads| shudu.with(&["count", "--limit", "0", "--threads", threads]);
    let programs = [Program::sudoku_crate()?.with(&["count"]), count("1"), count("2")];
    ensure_same_answers(&programs[1], &programs[0], &set)?;
    let times = race(rounds, programs.iter().map(|it| it.entrant(Some(set.path()))).collect())?;
    print_header(&["Count", "crate, ms", "One thread, ms", "ratio", "Two threads, ms", "ratio"]);
    let mut row = vec![set.name.clone(), figure(times[0] * 1e3)];
    row.extend(times[1..].iter().flat_map(|&time| [figure(time * 1e3), speedup(time, times[0])]));
    print_row(&row);
    Ok(())
}
