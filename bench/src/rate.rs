//! The Sudoku Explainer rating, beside a peer.

use std::num::NonZeroUsize;
use std::path::PathBuf;

use anyhow::{Context, Result};
use shudu::{Grid, Score};

use crate::harness::{Program, Set, figure, print_header, print_row, race, speedup};

/// Each band's name, and the ER in tenths that it ends before.
const BANDS: [(&str, u8); 5] =
    [("under 4", 40), ("4 to 7", 70), ("7 to 9", 90), ("9 to 10.5", 106), ("above 10.5", u8::MAX)];

/// The time to rate a puzzle in each band of the scale, and how often the peer agrees
#[derive(clap::Args)]
pub struct Args {
    /// Files with lines of `PUZZLE ER/EP/ED`; without any, the benchmark makes its own puzzles
    files: Vec<PathBuf>,
    /// A rater that reads puzzles, one a line, and writes ER/EP/ED for each
    #[arg(long, value_name = "NAME=COMMAND")]
    peer: Option<Program>,
    /// The most puzzles to take from each band, evenly spaced; 0 leaves a band out
    #[arg(long, value_name = "N,...", value_delimiter = ',', default_value = "1000,500,100,30,5")]
    most: Vec<usize>,
    /// Take the median of this many runs
    #[arg(long, default_value = "3")]
    rounds: NonZeroUsize,
}

pub fn run(args: &Args) -> Result<()> {
    let shudu = Program::shudu()?;
    let ours = shudu.with(&["rate", "--scale", "se", "--threads", "1"]);
    let rated = rated_puzzles(&args.files, &shudu, &ours)?;
    let mut header =
        ["ER", "Puzzles", "shudu, ms each", "Peak memory, MiB"].map(String::from).to_vec();
    if let Some(peer) = &args.peer {
        header.extend([format!("{}, ms each", peer.name), "Ratio".into(), "Same rating".into()]);
    }
    print_header(&header);
    for (band, &most) in args.most.iter().enumerate().take(BANDS.len()) {
        let in_band = |er: Score| BANDS.iter().position(|it| er.tenths() < it.1) == Some(band);
        let puzzles: Vec<_> = rated.iter().filter(|it| in_band(it.1)).map(|it| it.0).collect();
        let count = most.min(puzzles.len());
        if count > 0 {
            let spaced = (0..count).map(|nth| puzzles[(2 * nth + 1) * puzzles.len() / (2 * count)]);
            measure(&Set::new(BANDS[band].0, spaced.collect())?, &ours, args)?;
        }
    }
    Ok(())
}

fn rated_puzzles(files: &[PathBuf], shudu: &Program, ours: &Program) -> Result<Vec<(Grid, Score)>> {
    let mut text = String::new();
    for file in files {
        let context = || format!("cannot read {}", file.display());
        text += &std::fs::read_to_string(file).with_context(context)?;
    }
    if files.is_empty() {
        let set = Set::generated("minimal", shudu, &["-n", "3000"])?;
        let ratings = ours.run(Some(set.path()))?.output()?;
        text.extend(
            set.puzzles.iter().zip(ratings.lines()).map(|(it, rating)| format!("{it} {rating}\n")),
        );
    }
    let parse = |line: &str| {
        let mut words = line.split([' ', '/']);
        Some((words.next()?.parse().ok()?, words.next()?.parse().ok()?))
    };
    let lines = text.lines().filter(|line| !line.starts_with('#'));
    lines.map(|line| parse(line).with_context(|| format!("not a rated puzzle: {line}"))).collect()
}

fn measure(set: &Set, ours: &Program, args: &Args) -> Result<()> {
    let programs: Vec<_> = [ours].into_iter().chain(&args.peer).collect();
    let mut runs: Vec<_> = programs.iter().map(|_| None).collect();
    // The peer is too slow to run once more just for its answers.
    let entrants = programs.iter().zip(&mut runs).map(|(program, last)| {
        Box::new(move || Ok(last.insert(program.run(Some(set.path()))?).time)) as _
    });
    let times = race(args.rounds.get(), entrants.collect())?;
    let count = set.puzzles.len();
    let each = |time: f64| format!("{:.3}", time * 1e3 / count as f64);
    let peak = runs[0].as_ref().map_or(0, |run| run.peak_bytes) as f64 / f64::from(1 << 20);
    let mut row = vec![set.name.clone(), count.to_string(), each(times[0]), figure(peak)];
    let outputs: Vec<_> =
        runs.into_iter().flatten().map(|run| run.output()).collect::<Result<_>>()?;
    if let [ours, theirs] = &outputs[..] {
        let same = ours.lines().zip(theirs.lines()).filter(|(a, b)| a == b).count();
        row.extend([each(times[1]), speedup(times[0], times[1]), same.to_string()]);
    }
    print_row(&row);
    Ok(())
}
