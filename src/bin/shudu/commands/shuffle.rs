//! `shudu shuffle`

use shudu::Grid;

use super::making;
use crate::shell::{Common, Input, Item, Out, Result, Run, Status};

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The same seed gives the same forms [default: a random one, which is reported]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
    /// How many forms of each puzzle to write
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..))]
    copies: u32,
    /// Keep the table's columns, and transform this one, such as a solution, with the puzzle
    #[arg(long, value_name = "NAME")]
    along: Vec<String>,
    #[command(flatten)]
    input: Input,
    #[command(flatten)]
    common: Common,
}

const EXAMPLES: &str = "\
Examples:
  shudu shuffle puzzles.txt                  Rename the digits and reorder the rows and columns
  shudu shuffle --copies 30 --seed 1 a.sdk   The same puzzle for a class, each sheet different
  shudu shuffle train.csv --along solution   More training rows, each with its own solution";

pub fn run(args: &Args) -> Result<Status> {
    let (seed, copies) = (making::seed_or_any(args.seed), u64::from(args.copies));
    let keep_columns = args.input.keep_columns || !args.along.is_empty();
    let input = Input { keep_columns, ..args.input.clone() };
    Run::new(&args.common, &["shuffled"]).each(&input, |item, out| {
        if !making::has_clues(item, out) {
            return Ok(());
        }
        let Some(along) = companions(item, &args.along, out)? else { return Ok(()) };
        let first = (item.index - 1).wrapping_mul(copies);
        let mut changed = item.record.filter(|_| !along.is_empty()).cloned();
        for copy in 0..copies {
            let shuffled = |grid: &Grid| grid.shuffled(seed, first.wrapping_add(copy));
            if let Some(record) = &mut changed {
                for (place, grid) in &along {
                    record.columns[*place].value =
                        rewrite(&item.columns()[*place].value, &shuffled(grid));
                }
            }
            let item = Item { record: changed.as_ref().or(item.record), ..item };
            making::answer(item, "ok", &shuffled(item.clues), out);
        }
        Ok(())
    })
}

fn is_cell(symbol: char) -> bool {
    symbol == '.' || symbol.is_ascii_digit()
}

/// The places and the grids of the named columns that are not empty. If one holds something else,
/// the record has been answered as invalid.
fn companions(item: Item, names: &[String], out: &mut Out) -> Result<Option<Vec<(usize, Grid)>>> {
    let mut grids = Vec::new();
    for name in names {
        let Some(place) = item.find_column(name)? else { continue };
        let text = item.columns()[place].value.trim();
        match text.chars().filter(|&symbol| is_cell(symbol)).collect::<String>().parse() {
            Ok(grid) => grids.push((place, grid)),
            Err(_) if matches!(text, "" | "null") => {}
            Err(error) => {
                out.refuse(item, format_args!("its column {name:?} holds no grid: {error}"));
                return Ok(None);
            }
        }
    }
    Ok(Some(grids))
}

/// `text` with the cells of `grid` in the place of its own, so that a list stays a list.
fn rewrite(text: &str, grid: &Grid) -> String {
    let blank = if text.contains('.') { b'.' } else { b'0' };
    let mut cells =
        grid.to_ascii().into_iter().map(|it| char::from(if it == b'.' { blank } else { it }));
    text.chars()
        .filter_map(|symbol| if is_cell(symbol) { cells.next() } else { Some(symbol) })
        .collect()
}
