//! Generating, and the canonical form.

use std::path::PathBuf;

use anyhow::{Result, anyhow};
use shudu::{Level, Technique};

use crate::harness::{Program, Set, figure, print_header, print_row, race, speedup};

/// Enough puzzles of each level to fill the lanes, in a few seconds at most.
const PER_LEVEL: [u32; 6] = [20_000, 10_000, 5_000, 5_000, 2_000, 100];

/// Minimal puzzles and the canonical form beside the `sudoku` crate, levels beside qqwing, memory
#[derive(clap::Args)]
pub struct Args {
    /// Puzzles for the canonical form; without a file, the benchmark makes its own
    file: Option<PathBuf>,
    /// Instead, give the rate for each of these techniques, or for all
    #[arg(long, value_name = "ID", num_args = 0..)]
    techniques: Option<Vec<Technique>>,
    /// Give up on a technique after this many seconds without a puzzle
    #[arg(long, default_value = "60")]
    timeout: String,
    /// Take the median of this many runs
    #[arg(long, default_value_t = 3)]
    rounds: usize,
}

pub fn run(args: &Args) -> Result<()> {
    let shudu = Program::shudu()?;
    let generate = shudu.with(&["generate", "--seed", "1", "--threads", "1"]);
    if let Some(listed) = &args.techniques {
        let generate = generate.with(&["--timeout", &args.timeout]);
        let all: Vec<_> = Technique::ALL.iter().copied().filter(|it| !it.is_opening()).collect();
        return techniques(&generate, if listed.is_empty() { &all } else { listed });
    }
    let set = match &args.file {
        Some(file) => Set::read(file)?,
        None => Set::generated("minimal", &shudu, &["-n", "50000"])?,
    };
    let peer = Program::sudoku_crate()?;
    print_header(&["Work", "shudu, a second", "Peer", "a second", "ratio"]);
    let ours = [("minimal".to_owned(), 50_000, generate.with(&["-n", "50000"]))];
    compare(&ours, (5_000, &peer.with(&["generate", "5000"])), None, args.rounds)?;

    let ours = Level::ALL.into_iter().zip(PER_LEVEL).map(|(level, count)| {
        (
            level.to_string(),
            count,
            generate.with(&["--level", level.id(), "-n", &count.to_string()]),
        )
    });
    let qqwing = "qqwing, expert=qqwing --generate 30 --difficulty expert --one-line";
    let qqwing = qqwing.parse().map_err(|error| anyhow!("{error}"))?;
    compare(&ours.collect::<Vec<_>>(), (30, &qqwing), None, args.rounds)?;

    let (count, mut solve) = (set.puzzles.len() as u32, peer.with(&["solve"]));
    solve.name += ", solving";
    let ours = [("canonical".to_owned(), count, shudu.with(&["canonical", "--threads", "1"]))];
    compare(&ours, (count, &solve), Some(&set), args.rounds)?;
    println!();
    memory(&generate)
}

/// A row for each of `ours`: its name, how many puzzles it does, and its command.
fn compare(
    ours: &[(String, u32, Program)],
    (peer_count, peer): (u32, &Program),
    input: Option<&Set>,
    rounds: usize,
) -> Result<()> {
    let programs = ours.iter().map(|(.., program)| program).chain([peer]);
    let times = race(rounds, programs.map(|it| it.entrant(input.map(Set::path))).collect())?;
    let theirs = times[ours.len()] / f64::from(peer_count);
    for ((name, count, _), time) in ours.iter().zip(times) {
        let each = time / f64::from(*count);
        let [our_rate, their_rate] = [each, theirs].map(|time| figure(time.recip()));
        print_row(&[name, &our_rate, &peer.name, &their_rate, &speedup(each, theirs)]);
    }
    Ok(())
}

fn memory(generate: &Program) -> Result<()> {
    print_header(&["Puzzles", "Peak memory, MiB"]);
    for count in [30_000, 300_000] {
        let peak = generate.with(&["-n", &count.to_string()]).run(None)?.peak_bytes;
        print_row(&[figure(count.into()), figure(peak as f64 / f64::from(1 << 20))]);
    }
    Ok(())
}

/// Asks for more and more puzzles, until a run is long enough to time.
fn techniques(generate: &Program, techniques: &[Technique]) -> Result<()> {
    print_header(&["Technique", "A second", "Puzzles timed"]);
    for technique in techniques {
        let mut count = 2;
        let (found, seconds) = loop {
            let options = ["--technique", technique.id(), "-n", &count.to_string()];
            let run = generate.with(&options).run(None)?;
            let seconds = run.time.as_secs_f64();
            if seconds > 0.25 {
                break (run.output()?.lines().count() as f64, seconds);
            }
            count *= ((0.4 / seconds) as u64).clamp(2, 16);
        };
        print_row(&[format!("`{technique}`"), figure(found / seconds), found.to_string()]);
    }
    Ok(())
}
