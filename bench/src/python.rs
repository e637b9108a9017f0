//! The Python package beside the library that it wraps.

use std::path::PathBuf;
use std::process::Command;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use rayon::prelude::*;
use shudu::{Generator, Grid, Recipe};

use crate::harness::{Entrant, Set, figure, print_header, print_row, race, timed};

const PUZZLES: usize = 500_000;
/// As many puzzles a call as the package gives the library.
const PART: usize = 8192;

/// Prints the seconds that one call takes.
const SCRIPT: &str = "
import sys, time, shudu
path, dtype, threads = sys.argv[1:]
puzzles = shudu.read_batch(path).astype(dtype)
start = time.perf_counter()
solved = shudu.solve_batch(puzzles, threads=int(threads))
print(time.perf_counter() - start)
assert (solved.status == shudu.Status.UNIQUE).all()
";

/// `solve_batch` on a NumPy array, against the same in Rust
#[derive(clap::Args)]
pub struct Args {
    /// Files of puzzles; without any, the benchmark makes its own
    files: Vec<PathBuf>,
    /// A Python in which a release build of the package is installed
    #[arg(long, default_value = "python3")]
    python: PathBuf,
    /// Take the median of this many runs
    #[arg(long, default_value_t = 5)]
    rounds: usize,
}

pub fn run(args: &Args) -> Result<()> {
    let mut sets = args.files.iter().map(|file| Set::read(file)).collect::<Result<Vec<_>>>()?;
    if sets.is_empty() {
        let generator = Generator::new(&Recipe::default(), 1)?;
        sets.push(Set::new("minimal", generator.puzzles(0..10_000).map(|it| it.puzzle).collect())?);
    }
    print_header(&[
        "Puzzles",
        "Threads",
        "Rust, puzzles/s",
        "`uint8`",
        "of Rust",
        "`int64`",
        "of Rust",
    ]);
    for set in sets {
        let set = set.shuffled(PUZZLES)?;
        for threads in [1, std::thread::available_parallelism()?.get()] {
            let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build()?;
            let solve =
                || set.puzzles.par_chunks(PART).map(shudu::solve_batch::<Grid>).collect::<Vec<_>>();
            let mut entrants = vec![timed(|| pool.install(solve))];
            entrants.extend(["uint8", "int64"].map(|dtype| python(args, &set, dtype, threads)));
            let times = race(args.rounds, entrants)?;
            let rate = |time: f64| figure(set.puzzles.len() as f64 / time);
            let mut row = vec![set.name.clone(), threads.to_string(), rate(times[0])];
            for &time in &times[1..] {
                row.extend([rate(time), format!("{:.0}%", 100.0 * times[0] / time)]);
            }
            print_row(&row);
        }
    }
    Ok(())
}

fn python<'a>(args: &'a Args, set: &'a Set, dtype: &'a str, threads: usize) -> Entrant<'a> {
    Box::new(move || {
        let mut python = Command::new(&args.python);
        python.args(["-c", SCRIPT]).arg(set.path()).args([dtype, &threads.to_string()]);
        let output = python.output().context("cannot run Python")?;
        ensure!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        Ok(Duration::from_secs_f64(String::from_utf8(output.stdout)?.trim().parse()?))
    })
}
