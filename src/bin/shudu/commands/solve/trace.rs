//! `solve --trace`: the moves of a textbook method.

use std::ops::ControlFlow;

use shudu::{Candidate, Grid, Language, Move};

use super::{end_list, show};
use crate::commands::search::Searcher;
use crate::commands::words::{self, WORDS};
use crate::shell::{Format, Item, Out};

pub const FIELDS: [&str; 4] = ["solution", "row", "column", "digit"];

/// Lists the moves up to solution number `limit`.
pub fn answer(item: Item, limit: u64, searcher: &Searcher, language: Language, out: &mut Out) {
    let view = (out.format() == Format::Grid).then(|| show::View::new(item, language));
    if view.is_some() {
        words::heading(item, language, out);
    }
    let mut count = 0;
    let ended = searcher.trace(item, |made| {
        if let Some(candidate) = made.candidate() {
            write_move(item, made.id(), candidate, language, out);
        } else if let Move::Solved(solution) = made {
            count += 1;
            match (&view, out.format()) {
                (Some(view), _) => view.listed(count, &(&solution).into(), out),
                (_, Format::Line) => writeln!(out, "{}\t{}\t{solution}", item.index, made.id()),
                _ => out.row(item, made.id(), &[&solution]),
            }
        }
        if count < limit { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    });
    if (count, limit) != (1, 1) {
        end_list(item, ended.map(|()| count), limit, view.as_ref(), out);
    }
}

fn write_move(
    item: Item,
    id: &str,
    Candidate { cell, digit }: Candidate,
    language: Language,
    out: &mut Out,
) {
    match out.format() {
        Format::Line => writeln!(out, "{}\t{id}\t{cell}\t{digit}", item.index),
        Format::Grid => {
            let phrase = WORDS.phrase(format!("move-{id}")).with("cell", cell).with("digit", digit);
            out.line(phrase.text(language));
        }
        Format::Json | Format::Csv => {
            let (row, column) = (cell.index() / 9 + 1, cell.index() % 9 + 1);
            out.row(item, id, &[&None::<Grid>, &row, &column, &digit.get()]);
        }
    }
}
