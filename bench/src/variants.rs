//! Other sizes and rules: solving and generating, beside a peer.

use std::fs::File;
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use tempfile::NamedTempFile;

use crate::harness::{Program, figure, print_header, print_row, race, speedup};

/// Each kind's options, Solo's parameters for its like, and how many Solo makes in about a second.
/// Solo's givens have a half-turn symmetry unless it is told otherwise.
const KINDS: [(&str, &str, &str, usize); 4] = [
    ("killer", "--rules killer", "3x3kdi", 40),
    ("jigsaw", "--rules jigsaw --symmetry rotate180", "9jdi", 40),
    ("diagonal", "--rules diagonal --symmetry rotate180", "3x3xdi", 150),
    ("16x16", "--size 16 --symmetry rotate180", "4x4di", 15),
];

/// Solving and generating puzzles of other sizes and rules
#[derive(clap::Args)]
pub struct Args {
    #[command(subcommand)]
    work: Work,
    /// Take the median of this many runs
    #[arg(long, default_value_t = 3, global = true)]
    rounds: usize,
}

#[derive(clap::Subcommand)]
enum Work {
    /// Each file's total time, with uniqueness proved
    Solve {
        /// Files of puzzles in any format
        #[arg(required = true)]
        files: Vec<PathBuf>,
        /// A solver that reads puzzles, one a line, and writes 0, 1 or 2 solutions for each
        #[arg(long, value_name = "NAME=COMMAND")]
        peer: Program,
        /// The format that both programs are given, as for `convert --to`
        #[arg(long, default_value = "iss")]
        format: String,
    },
    /// Puzzles a second at `medium`, beside Solo's intermediate level
    Generate {
        /// Solo, from Simon Tatham's puzzles
        #[arg(long, value_name = "NAME=COMMAND", default_value = "Solo=sgt-solo")]
        peer: Program,
    },
}

pub fn run(args: &Args) -> Result<()> {
    let shudu = Program::shudu()?;
    match &args.work {
        Work::Solve { files, peer, format } => {
            let theirs = format!("{}, ms", peer.name);
            print_header(&["Set", "Puzzles", "shudu, ms", "Peak memory, MiB", &theirs, "Ratio"]);
            files.iter().try_for_each(|file| solve(file, format, [&shudu, peer], args.rounds))
        }
        Work::Generate { peer } => generate([&shudu, peer], args.rounds),
    }
}

fn solve(path: &Path, format: &str, [shudu, peer]: [&Program; 2], rounds: usize) -> Result<()> {
    File::open(path).with_context(|| format!("cannot read {}", path.display()))?;
    let converted = shudu.with(&["convert", "--to", format, "{}"]).run(Some(path))?.output()?;
    let puzzles: Vec<_> = converted.lines().filter(|&line| line != "invalid").collect();
    let mut file = NamedTempFile::new()?;
    writeln!(file, "{}", puzzles.join("\n"))?;

    let ours = shudu.with(&["count", "--limit", "2", "--threads", "1"]);
    let mut runs = [None, None];
    // The peer is too slow to run once more just for its answers.
    let entrants = [&ours, peer].into_iter().zip(&mut runs).map(|(program, last)| {
        let path = file.path();
        Box::new(move || Ok(last.insert(program.run(Some(path))?).time)) as _
    });
    let times = race(rounds, entrants.collect())?;
    let peak = runs[0].as_ref().map_or(0, |run| run.peak_bytes) as f64 / f64::from(1 << 20);
    let outputs: Vec<_> =
        runs.into_iter().flatten().map(|run| run.output()).collect::<Result<_>>()?;
    let name = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
    ensure!(outputs[0].replace('+', "") == outputs[1], "the counts of {name} differ");
    let [our_time, their_time] = [times[0], times[1]].map(|time| figure(time * 1e3));
    print_row(&[
        name,
        puzzles.len().to_string(),
        our_time,
        figure(peak),
        their_time,
        speedup(times[0], times[1]),
    ]);
    Ok(())
}

fn generate([shudu, peer]: [&Program; 2], rounds: usize) -> Result<()> {
    print_header(&["Kind", "shudu, a second", &format!("{}, a second", peer.name), "Ratio"]);
    for (name, options, parameters, count) in KINDS {
        let options =
            format!("generate --seed 1 --threads 1 --level medium -n {} {options}", 10 * count);
        let ours = shudu.with(&options.split(' ').collect::<Vec<_>>());
        let theirs = peer.with(&["--generate", &count.to_string(), &format!("{parameters}#1")]);
        let times = race(rounds, vec![ours.entrant(None), theirs.entrant(None)])?;
        let each = [times[0] / (10 * count) as f64, times[1] / count as f64];
        print_row(&[
            name.to_owned(),
            figure(1.0 / each[0]),
            figure(1.0 / each[1]),
            speedup(each[0], each[1]),
        ]);
    }
    Ok(())
}
