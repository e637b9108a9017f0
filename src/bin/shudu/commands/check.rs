//! `shudu check`

mod column;

use std::borrow::Cow;

use shudu::formats::Record;
use shudu::variant::{self, Check, Filling, Scorecard, Sudoku};
use shudu::{Language, NEVER};

use super::words::{self, Breach, WORDS};
use crate::shell::{
    Common, Format, Input, Item, Out, Result, Run, Status, draw, language_parser, style,
};

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// Check against the clues and rules of this puzzle (its text, a link or a file)
    #[arg(long, value_name = "PUZZLE", allow_hyphen_values = true)]
    puzzle: Option<std::ffi::OsString>,
    /// Check and score the answer in --column against the puzzle in this column of its row
    #[arg(long, value_name = "NAME", conflicts_with = "puzzle", requires = "column")]
    puzzle_column: Option<String>,
    /// The language of what is said to people: English or Simplified Chinese
    #[arg(long = "lang", value_name = "TAG", default_value = "en", value_parser = language_parser())]
    language: Language,
    #[command(flatten)]
    input: Input,
    #[command(flatten)]
    common: Common,
}

const EXAMPLES: &str = "\
Examples:
  shudu check answer.txt                      Print solved, incomplete or conflict
  shudu check answer.txt --puzzle killer.txt  Check the puzzle's clues and rules too
  shudu check pred.csv --column prediction --puzzle-column puzzle --format csv";

const FIELDS: [&str; 4] = ["conflicts", "right", "blanks", "first_wrong"];

pub fn run(args: &Args) -> Result<Status> {
    let puzzle = args.puzzle.as_deref().map(|it| args.input.read_one(it)).transpose()?;
    let fields = if args.puzzle_column.is_some() { &FIELDS[..] } else { &FIELDS[..1] };
    let run = Run::new(&args.common, fields).variants();
    if let Some(name) = &args.puzzle_column {
        return run.with_columns(true).each(&args.input, |item, out| {
            if let Some(puzzle) = column::puzzle(item, name, &args.input, out)? {
                answer(item, Some(&puzzle), args, out);
            }
            Ok(())
        });
    }
    // Reading the other columns is slow, so where it can be done, only the first row's are read.
    let may_miss_puzzle = puzzle.is_none() && args.input.column.is_some();
    let first = may_miss_puzzle.then(|| args.input.peek()).flatten();
    run.with_columns(may_miss_puzzle && first.is_none()).each(&args.input, |item, out| {
        if may_miss_puzzle && item.index == 1 {
            column::mention(first.as_ref().map_or(item.columns(), |it| &it.columns), &args.input);
        }
        answer(item, puzzle.as_ref(), args, out);
        Ok(())
    })
}

fn answer(item: Item, puzzle: Option<&Record>, args: &Args, out: &mut Out) {
    let is_classic = item.variant().is_none() && puzzle.is_none_or(|it| it.variant.is_none());
    let is_scored = args.puzzle_column.is_some() && out.format() != Format::Line;
    if is_classic && out.format() != Format::Grid && !is_scored {
        // Most classic grids break no rule, and the classic check tells that many times faster.
        let clues = puzzle.map_or(&shudu::Grid::EMPTY, |puzzle| &puzzle.position.clues);
        let check = item.position().digits().check_against(clues);
        if !matches!(check, shudu::Check::Conflict(_)) {
            return write(item, check.status(), Vec::new(), None, out);
        }
    }
    let digits = match item.variant() {
        Some((sudoku, progress)) => sudoku.digits(progress),
        None => (&item.position().digits()).into(),
    };
    let sudoku = match rules_for(item, puzzle) {
        Ok(sudoku) => sudoku,
        Err(cause) => return out.refuse(item, cause),
    };
    let card = is_scored.then(|| variant::score(&sudoku, &digits, NEVER).ok()).flatten();
    let check = card.as_ref().map_or_else(|| sudoku.check(&digits), |card| card.check.clone());
    let breaches = Breach::all(&check, sudoku.about.symbols, args.language);
    if out.format() != Format::Grid {
        let sentences = breaches.into_iter().map(|breach| breach.sentence).collect();
        return write(item, check.status(), sentences, card, out);
    }
    if check != Check::Solved {
        out.fail();
    }
    words::heading(item, args.language, out);
    show(&sudoku, &digits, &breaches, args.language, out);
    card.into_iter().for_each(|card| show_score(&card, args.language, out));
}

/// What an answer is checked against: the puzzle, with the answer's rules if the puzzle has none.
pub(super) fn rules_for<'a>(
    item: Item<'a>,
    puzzle: Option<&'a Record>,
) -> std::result::Result<Cow<'a, Sudoku>, String> {
    let own = item.sudoku();
    let Some(puzzle) = puzzle else { return Ok(own) };
    let puzzle = Item::made(item.index, puzzle).sudoku();
    let [cells, wanted] = [&own, &puzzle].map(|it| it.layout().squares().len());
    if cells != wanted {
        return Err(format!("it has {cells} cells, but its puzzle has {wanted}"));
    } else if own.is_plain() || !puzzle.is_plain() {
        return Ok(puzzle);
    }
    let joined = own.into_owned().with_givens(puzzle.givens().clone());
    joined.map(Cow::Owned).map_err(|error| error.to_string())
}

fn write(item: Item, status: &str, conflicts: Vec<String>, card: Option<Scorecard>, out: &mut Out) {
    if status != Check::Solved.status() {
        out.fail();
    }
    match (out.format(), card) {
        (Format::Line, _) => {
            out.line(status);
            if !conflicts.is_empty() {
                out.message(item, conflicts.join("; "));
            }
        }
        (_, Some(Scorecard { right, blanks, first_wrong, .. })) => {
            let first_wrong = first_wrong.map(|cell| cell.to_string());
            out.row(item, status, &[&conflicts, &right, &blanks, &first_wrong]);
        }
        (_, None) => out.row(item, status, &[&conflicts]),
    }
}

fn show(sudoku: &Sudoku, digits: &Filling, breaches: &[Breach], language: Language, out: &mut Out) {
    let (palette, text) = (out.palette(), |id| WORDS.phrase(id).text(language));
    out.line(draw::variant(sudoku, digits, &Breach::cells_of(breaches), palette));
    draw::rules(sudoku, language).into_iter().for_each(|line| out.line(line));
    for breach in breaches {
        writeln!(out, "{} {}", palette.paint(style::BAD, text("conflict")), breach.sentence);
    }
    match digits.values().len() - digits.digits().count() {
        _ if !breaches.is_empty() => {}
        0 => out.line(palette.paint(style::GOOD, text("solved"))),
        blanks => out.line(WORDS.phrase("incomplete").with("count", blanks).text(language)),
    }
}

fn show_score(card: &Scorecard, language: Language, out: &mut Out) {
    if let Some(right) = card.right {
        out.line(
            WORDS.phrase("marked").with("right", right).with("blanks", card.blanks).text(language),
        );
    }
    if let Some(cell) = card.first_wrong {
        out.line(WORDS.phrase("first-wrong").with("cell", cell.to_string()).text(language));
    }
}
